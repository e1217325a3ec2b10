"""A character as a companion in an adventure: the calling that fits what is known of them."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from lanternkeeper.engine.dice import mix
from lanternkeeper.engine.heroes import Maker
from lanternkeeper.engine.roleplay.excerpts import shortened
from lanternkeeper.engine.roleplay.phrasebook import phrasebook
from lanternkeeper.engine.roleplay.recall import sayings
from lanternkeeper.engine.roleplay.role import Role
from lanternkeeper.engine.sheet import Hero

LONGEST_NAME, LONGEST_ORIGIN = 40, 160
IN_A_NAME = 20
"""A title, such as Doctor, or the first that a card says of them, counts as so many sentences."""
STEPS = ("class", "occupation", "species")


def _signs(role: Role) -> Iterator[str]:
    """All of a card but its lorebook. Of a novel, what they say they are, and the words around their name."""
    for line in role.knowledge.lines:
        if role.manner:
            yield from [line.text] * all(each.start < each.end for each in line.mentions)
        elif line.is_speech and line.speaker == role.id:
            yield from [line.text] * bool(role.words["self_regard"].match(line.text))
        else:
            edges = [0, *(edge for each in line.mentions for edge in (each.start, each.end)), len(line.text)]
            for n, each in enumerate(line.mentions):
                if each.id == role.id:
                    yield f"{line.text[edges[2 * n] : each.start]} {line.text[each.end : edges[2 * n + 3]]}"


def _from_a_book(role: Role, book: str, maker: Maker) -> str:
    lines, words = role.knowledge.lines, role.words
    said = [lines[place].text for place in sayings(role.id, lines, words)]
    motto = next((each for each in said if words["self_regard"].match(each)), said[0] if said else "")
    origin = phrasebook(maker.words.language.code).say("from_novel", title=shortened(book, LONGEST_ORIGIN))
    return words.join(origin, f"“{motto}”" if motto else "")


def _from_a_card(role: Role) -> str:
    """What they are, and how they look or else behave. What is in the first person is quoted."""
    stock, words = role.stock, role.words
    places = [*stock.get("self", ())[:1], *(stock.get("looks") or stock.get("nature", ()))[:1]]
    texts = [shortened(role.knowledge.lines[place].text, LONGEST_ORIGIN) for place in places]
    runs = ((is_own, words.join(*run)) for is_own, run in groupby(texts, lambda text: bool(words["i"].search(text))))
    return words.join(*(f"“{text}”" if is_own else text for is_own, text in runs))


def companion(role: Role, maker: Maker, level: int, book: str = "") -> Hero:
    """The same role always gets the same sheet. `book` is the title of their novel."""
    figure, words = role.cast.figures[role.id], role.words
    own = list(_signs(role))
    work = [role.knowledge.lines[place].text for place in role.stock.get("self", ())[:1]]
    name, seed = shortened(role.name, LONGEST_NAME), mix(0, role.name) % 2**31
    answers = {"name": [name]}
    for step in (each for each in maker.questions({}, level, seed) if each.id in STEPS):
        votes = Counter[str]()
        for option in step.options:
            signs = words[f"calling_{option.id}"]
            votes[option.id] = sum(bool(signs.search(text)) for text in own) * bool(step.id != "species" or role.manner)
            votes[option.id] += IN_A_NAME * any(map(signs.search, (figure.name, *figure.aliases)))
            votes[option.id] += IN_A_NAME * any(map(signs.search, work))
        best, count = votes.most_common(1)[0]
        answers[step.id] = [best if count else words.table["usual_calling"][step.id]]
    hero = maker.build(answers, level, seed)
    hero.about = (_from_a_book(role, book, maker) if book else _from_a_card(role)) or hero.about
    return hero
