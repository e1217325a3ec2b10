"""Lines and questions for a model that reads them out of context: with names for "I", "you", "he" and "she"."""

import re
from collections.abc import Callable, Sequence

from lanternkeeper.engine.roleplay.cast import Cast
from lanternkeeper.engine.roleplay.phrasebook import Phrasebook
from lanternkeeper.engine.roleplay.retelling import Edit, edited
from lanternkeeper.engine.roleplay.script import Line
from lanternkeeper.engine.roleplay.speakers import GENDERS
from lanternkeeper.engine.roleplay.traditional import simplified


class Speller:
    def __init__(self, id: str, cast: Cast, words: Phrasebook, name: Callable[[str], str]) -> None:
        self._id, self._cast, self._words, self._name = id, cast, words, name

    def question(self, text: str, meant: Sequence[str] = ()) -> str:
        """`meant` are those whom its "he" or "she" may stand for."""
        words, typed = self._words, self._cast.typed(text)
        edits: list[Edit] = [] if words.space else [(each.start, each.end, self._name(each.id)) for each in typed]
        for gender in GENDERS:
            absent = (id for id in meant if self._cast.may_be(id, gender) and id not in {each.id for each in typed})
            if (found := words[gender].search(text)) and (id := next(absent, "")):
                edits.append((*found.span(), self._for(id, text, found.start())))
        pronouns = words.table["pronouns"].get(self._cast.figures[self._id].gender or "male", {})
        for number, found in enumerate(words["you"].finditer(text)):
            case = "owner" if words["owner"].match(text, found.start()) else "subject"
            later = pronouns.get(case) if number else None
            edits.append((*found.span(), later or self._for(self._id, text, found.start())))
        edits += [(*found.span(1), self._third(found[1])) for found in words["verb_before_you"].finditer(text)]
        return simplified(edited(text, edits))

    def passage(self, lines: Sequence[Line]) -> list[str]:
        spelt = []
        for before, line in zip([Line(""), *lines], lines, strict=False):
            text = self._line(line)
            if line.is_speech and line.speaker and not (before.is_speech and before.speaker == line.speaker):
                text = self._words.say("spelt_speech", name=self._name(line.speaker), said=text)
            spelt.append(simplified(text).replace("’", "'"))
        return spelt

    def _line(self, line: Line) -> str:
        """Each person is named once."""
        words, text, edits, named = self._words, line.text, list[Edit](), set[str]()
        for each in line.mentions:
            if (
                each.id not in named
                and (each.is_pronoun or not words.space)
                and not words["self"].match(text, each.start)
            ):
                edits.append((each.start, each.end, self._for(each.id, text, each.start)))
            named.add(each.id)
        if line.speaker and line.speaker not in named and (found := words["i"].search(text)):
            edits.append((*found.span(), self._for(line.speaker, text, found.start())))
            if words.space and (verb := re.compile(r" (\w+)").match(text, found.end())) and found[0] == "I":
                edits.append((*verb.span(1), self._third(verb[1])))
        return edited(text, edits)

    def _for(self, id: str, text: str, at: int) -> str:
        """A name for the pronoun that starts here."""
        owns = self._words["owner"].match(text, at) and not self._words["object"].match(text, at)
        return self._name(id) + str(self._words.table["owning"]) * bool(owns)

    def _third(self, verb: str) -> str:
        return str(self._words.table["third_person"].get(verb.lower(), verb))
