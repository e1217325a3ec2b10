"""Slips of the fingers, mended towards the words that the scene and the language's tables use."""

import re
from functools import cache

from rapidfuzz.distance import OSA

from lanternkeeper.engine.judge import wordclass
from lanternkeeper.engine.judge.frames import grammar
from lanternkeeper.engine.judge.heads import head
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.mentions import in_reach
from lanternkeeper.engine.language import Language, stem, tokens
from lanternkeeper.engine.world import World

_VOWELS = re.compile("(?<=.)[aeiou]")


@cache
def _common(language: Language) -> list[str]:
    tables = [language.words["filler"], *language.words["verbs"].values(), *language.words["deeds"].values()]
    return list(dict.fromkeys(tokens(" ".join(tables))))


@cache
def _known(language: Language) -> frozenset[str]:
    """The stems of the tables, and of every example that the judge has learned from."""
    seen = {feature for name in ("intents", "deeds", "5e", "d100") for feature in head(language.taught, name).places}
    return frozenset(
        {*seen, *(stem(word) for word in _common(language) + tokens(" ".join(language.stuff["kinds"].values())))}
    )


def is_language(line: Line) -> bool:
    """Whether most of its words are words."""
    return sum(root in _known(line.language) for root in line.stems) * 2 > len(line.stems) > 1


def _is_slip(typed: str, meant: str) -> bool:
    """Two letters swapped, vowels left out, or one letter dropped."""
    if typed[0] != meant[0] or len(meant) < 3 or len(typed) > len(meant):
        return False
    if len(typed) == len(meant):
        return sorted(typed) == sorted(meant) and OSA.distance(typed, meant) == 1
    is_skeleton = (
        _VOWELS.sub("", typed) == _VOWELS.sub("", meant)
        and len(meant) - len(typed) <= 2
        and OSA.distance(typed, meant) == len(meant) - len(typed)
    )
    return len(typed) > 2 and (is_skeleton or (len(typed) > 3 and OSA.distance(typed, meant) == 1))


def expanded(line: Line) -> Line:
    """With "whats" and "u" written out, and a turn of phrase such as "give it a tug" put plainly."""
    forms = line.language.words["short_forms"]
    text = re.sub(r"w/|[A-Za-z']+", lambda found: forms.get(found[0].lower(), found[0]), line.text)
    for idiom, plain in [] if line.matches("quoted") else grammar(line.language)["idioms"].items():
        text = re.sub(idiom, plain, text, flags=re.IGNORECASE)
    return line if text == line.text else Line(text, line.language)


def with_its_thing(world: World, line: Line) -> Line:
    """ "Drink it", where "it" is something that the adventure has no entry for."""
    found = line.matches("just_it")
    if not found or not world.state.thing or world.state.fight:
        return line
    return Line(
        line.text[: found.start("it")] + world.language.the(world.state.thing) + line.text[found.end("it") :],
        line.language,
    )


def mended(world: World, line: Line) -> Line:
    """Only what the player has been shown is used, so a slip can't be mended into a secret."""
    language = line.language
    if not language.words["joiner"] or len(line.words) <= 1:
        return line
    names = [world.name(each) for each in [*in_reach(world), *(world.book.scenes[exit.to] for exit in world.exits())]]
    near = tokens(
        " ".join([*names, *(alias for each in in_reach(world) for alias in each.aliases), world.shown_text()])
    )
    right = {stem(word) for word in near}

    def mend(found: re.Match[str]) -> str:
        typed = found[0].lower()
        if stem(typed) in right or stem(typed) in _known(language):
            return found[0]
        meant = next((word for word in [*near, *_common(language)] if _is_slip(typed, word)), "")
        return meant if meant and not wordclass.classes(typed) else found[0]

    return Line(re.sub(r"[A-Za-z']+", mend, line.text), language)
