"""The people, places and things that can be named at one point of a story, and finding them in a text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from lanternkeeper.engine.language import HAN
from lanternkeeper.engine.novel.finding import Finder
from lanternkeeper.engine.roleplay.phrasebook import Phrasebook
from lanternkeeper.engine.roleplay.traditional import simplified

PERSON, PLACE = "character", "location"
_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
_CHINESE_NAME = re.compile(f"[{HAN}]{{2,3}}")


@dataclass(frozen=True)
class Figure:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    kind: str = PERSON
    gender: str = ""
    """`male`, `female`, or empty where it isn't known."""
    weight: int = 0
    """Of two who share a name, the weightier is meant."""
    dies_in: int | None = None
    """The chapter that tells of their death, if it has been read."""


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    id: str
    is_pronoun: bool = False


class Cast:
    def __init__(self, figures: Iterable[Figure], words: Phrasebook) -> None:
        self.figures = {each.id: each for each in sorted(figures, key=lambda each: -each.weight)}
        self._words = words
        lightest_first = list(reversed(self.figures.values()))
        self._owners = {name: each.id for each in lightest_first for name in (*each.aliases, each.name)}
        self._shorts = {each.id: self._parts(each) for each in lightest_first}
        self._finder = Finder(self._owners)
        typed = {part: id for id, parts in self._shorts.items() for part in parts if len(part) > 2} | self._owners
        self._typed = {
            spelling: id
            for name, id in typed.items()
            for spelling in (_typeable(name), _typeable(name).replace(". ", " "))
            if not words["common"].fullmatch(name)
        }
        self._typed_finder = Finder(self._typed)

    def _parts(self, figure: Figure) -> list[str]:
        """What a person may be called for short once they have been named: one word, or the last character."""
        names, title = (figure.name, *figure.aliases), self._words["title"]
        if figure.kind != PERSON:
            return []
        if _CHINESE_NAME.fullmatch(figure.name):
            return [] if title.search(figure.name) or figure.name[1:] in names else [figure.name[-1]]
        parts = (part for name in names if name.istitle() for part in name.split())
        return [part for part in parts if part.isalpha() and not title.fullmatch(part)]

    def name(self, id: str) -> str:
        return self.figures[id].name

    def of_family(self, id: str, title: str) -> str:
        """Whoever bears this title with that person's surname."""
        names = (self.figures[id].name, *self.figures[id].aliases)
        return next(filter(None, (self._owners.get(f"{title} {name.split()[-1]}") for name in names)), "")

    def is_person(self, id: str) -> bool:
        return id in self.figures and self.figures[id].kind == PERSON

    def may_be(self, id: str, gender: str) -> bool:
        return self.is_person(id) and self.figures[id].gender in ("", gender)

    def typed(self, line: str) -> list[Mention]:
        """In a player's line, where capitals are optional and half a name will do."""
        return [
            Mention(at, at + len(name), self._typed[name])
            for at, name in self._typed_finder.find(_typeable(line))
            if not (
                line[at].islower() and self._words["any_such"].search(line[:at]) and self.is_person(self._typed[name])
            )
        ]

    def mentions(self, text: str, recent: dict[str, str] | None = None) -> list[Mention]:
        """`recent` holds whom each short name last stood for, and is brought up to date. Without it, none counts."""
        whole = {at: Mention(at, at + len(name), self._owners[name]) for at, name in self._finder.find(text)}
        for spelt in self._words["spelt_name"].finditer(text):
            if id := self._owners.get("".join(spelt.groups())):
                whole[spelt.start()] = Mention(*spelt.span(), id)
        found: list[Mention] = []
        for word in _WORD.finditer(text):
            if found and word.start() < found[-1].end:
                continue
            if mention := whole.get(word.start()):
                found.append(mention)
                if recent is not None:
                    recent |= dict.fromkeys(self._shorts[mention.id], mention.id)
            elif recent and word[0] in recent and self._stands_alone(text, *word.span()):
                found.append(Mention(*word.span(), recent[word[0]]))
        return found

    def _stands_alone(self, text: str, start: int, end: int) -> bool:
        """Not a part of a longer name or word."""
        if self._words.space:
            return not re.match(" [A-Z][a-z]", text[end : end + 3]) and not re.search(r"[A-Z]\w+\.? $", text[:start])
        if self._words["speaks_next"].match(text, end):
            return True
        before = text[start - 1 : start] if start else ""
        is_apart = not before or self._words["before_short_name"].match(before)
        if self._words["no_name_next"].match(text, end) or (
            not is_apart and self._words["everyday"].match(text, start)
        ):
            return False
        import rjieba  # It takes a while to load its dictionary.

        return text[start] in rjieba.cut(text[start if is_apart else start - 1 : end + 1], False)


def _typeable(text: str) -> str:
    """In lower case, letter for letter."""
    return "".join(letter.lower()[0] for letter in simplified(text)).replace("’", "'")
