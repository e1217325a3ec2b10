"""What one character knows of a story: the scenes that they were in, less the thoughts of others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from lanternkeeper.engine.roleplay.cast import Cast
from lanternkeeper.engine.roleplay.phrasebook import Phrasebook
from lanternkeeper.engine.roleplay.script import Beat, Line, beats_of
from lanternkeeper.engine.roleplay.speakers import Attribution, addressed, narrators, subjects

NEAR = 3
"""So few beats between two signs of someone are too few for them to have left."""
NEW_PASSAGE = 5
"""The beats that the start of a long paragraph counts as."""
UNBROKEN = 15
"""Nor did they leave in so many beats of talk, unless a parting is told."""
OFF_STAGE = 12
"""Someone who has witnessed fewer lines than this also knows what others tell of their own doings."""


@dataclass
class Knowledge:
    lines: list[Line] = field(default_factory=list)
    met: set[str] = field(default_factory=set)
    """Those who were in a scene with them."""


class Witness:
    def __init__(self, id: str, cast: Cast, words: Phrasebook) -> None:
        self._id, self._cast, self._words = id, cast, words
        self._reach: dict[str, float] = words.table["reach"]

    def read(self, chapters: Sequence[tuple[int, Sequence[str], str]], dies_in: int | None = None) -> Knowledge:
        """Each chapter is its number, its paragraphs and its narrator, if one is known."""
        cast, words = self._cast, self._words
        script = [beats_of(number, paragraphs, cast, words) for number, paragraphs, _ in chapters]
        for count, beat in enumerate(beat for beats in script for beat in beats):
            for line in beat.lines:
                line.beat = count
        known = Knowledge()
        tellers = narrators(script, [narrator for _, _, narrator in chapters], cast, words)
        for (number, _, _), beats, narrator in zip(chapters, script, tellers, strict=True):
            Attribution(cast, words, narrator).run(beats)
            living = beats[: self._death(beats)] if number == dies_in else beats
            for scene in [living] if narrator == self._id else self._attended(living):
                known.lines += [line for beat in scene for line in self._perceived(beat, narrator == self._id)]
                known.met |= {id for beat in scene for id in self._on_stage(beat)} | {narrator or self._id}
        if len(known.lines) < OFF_STAGE:
            seen = set(map(id, known.lines))
            reports = (line for beats in script for beat in beats for line in beat.lines if id(line) not in seen)
            known.lines = sorted([*known.lines, *self._own_doings(reports)], key=lambda line: line.beat)
        return known

    def _on_stage(self, beat: Beat) -> set[str]:
        """Those who speak, are spoken to, or are shown to act."""
        cast, words = self._cast, self._words
        found = {beat.speaker} | self._hailed(beat)
        for line in filter(None, [*beat.narration, beat.tag]):
            opening = subjects(line, cast, words)
            for each in line.mentions:
                before = line.text[: each.start]
                is_shown = each in opening or words["in_company"].search(before)
                is_absent = words["reported"].search(before) or words["elsewhere"].match(line.text, each.end)
                is_sure = not each.is_pronoun or (each in opening and bool(beat.speech))
                if is_shown and is_sure and not is_absent and cast.is_person(each.id):
                    found.add(each.id)
        return found - {""}

    def _hailed(self, beat: Beat) -> set[str]:
        return {each.id for line in beat.speech for each in addressed(line, self._cast, self._words)}

    def _is_only_named(self, beat: Beat) -> bool:
        """A name in mid-sentence, with no "you" and no question, was more likely one of a list than a call."""
        is_call = any(
            each.id == self._id
            and (
                each.end >= len(line.text) - 1
                or any(self._words[sign].search(line.text) for sign in ("you", "is_asking"))
            )
            for line in beat.speech
            for each in line.mentions
        )
        return self._id in self._hailed(beat) and not is_call

    def _opens_scene(self, beat: Beat) -> bool:
        first = beat.lines[0] if beat.lines else None
        if first is None:
            return beat.tag is None
        return not first.is_speech and self._words["new_scene"].match(first.text) is not None

    def _attended(self, beats: Sequence[Beat]) -> Iterator[Sequence[Beat]]:
        """They are there from a little before each sign of them until they leave, or are long unheard of."""
        cuts = [0, *(n for n, beat in enumerate(beats) if n and self._opens_scene(beat)), len(beats)]
        for scene in (beats[start:end] for start, end in pairwise(cuts)):
            signs = [n for n, beat in enumerate(scene) if self._id in self._on_stage(beat)]
            if len(signs) == 1 and self._is_only_named(scene[signs[0]]):
                continue
            there = set(signs)
            for previous, sign, following in zip([-1, *signs], signs, [*signs[1:], len(scene)], strict=False):
                if not self._does(scene[sign], "enters"):
                    there.update(self._stay(scene, range(sign - 1, previous, -1), self._reach["before"]))
                if self._does(scene[sign], "leaves"):
                    continue
                gap = range(sign + 1, following)
                is_bridged = following < len(scene) and not self._does(scene[following], "enters")
                is_one_talk = len(gap) <= UNBROKEN and all(scene[n].speech and not self._parts(scene[n]) for n in gap)
                if is_bridged and (
                    len(gap) <= NEAR or is_one_talk or self._stay(scene, gap, self._reach["between"]) == list(gap)
                ):
                    there.update(gap)
                there.update(self._stay(scene, gap, self._reach["after"]))
            if there:
                yield [scene[n] for n in sorted(there)]

    def _stay(self, scene: Sequence[Beat], way: range, reach: float) -> list[int]:
        """The beats along the way, until the reach is spent, someone leaves, or they are talked of as if absent."""
        stayed: list[int] = []
        for number in way:
            beat = scene[number]
            reach -= self._reach["speech"] if beat.speech and len(beat.narration) < 2 else 1 + len(beat.narration) // 3
            reach -= NEW_PASSAGE * scene[number + (way.step < 0)].opens_passage
            is_talked_of = len(stayed) >= NEAR - 1 and any(self._id in line.named for line in beat.speech)
            if reach < 0 or is_talked_of or self._parts(beat):
                break
            stayed.append(number)
            if way.step < 0 and any(self._words["arrival"].search(line.text) for line in beat.narration):
                break
        return stayed

    def _parts(self, beat: Beat) -> bool:
        return any(self._words["parting"].search(line.text) for line in beat.narration)

    def _does(self, beat: Beat, deed: str) -> bool:
        return any(
            each.id == self._id and self._words[deed].match(line.text, each.end)
            for line in beat.narration
            for each in line.mentions
        )

    def _death(self, beats: Sequence[Beat]) -> int:
        """How many of the chapter's beats they live through: up to their last words, and then until word of a death."""
        spoken = [n for n, beat in enumerate(beats) if beat.speaker == self._id]
        for number in range(spoken[-1] + 1 if spoken else 0, len(beats)):
            near = (line for beat in beats[max(0, number - 2) : number + 1] for line in beat.lines)
            is_death = any(self._words["death"].search(line.text) for line in beats[number].lines)
            if is_death and any(self._id in line.named for line in near):
                return number
        return len(beats)

    def _perceived(self, beat: Beat, is_narrator: bool) -> list[Line]:
        """Of a passage of narration that isn't their own, only what is near a word of them."""
        lines = beat.lines
        if not is_narrator and not beat.speech:
            own = [n for n, line in enumerate(lines) if self._id in line.named]
            is_brief = len(lines) <= NEAR
            lines = [
                line
                for n, line in enumerate(lines)
                if n in own
                or (
                    (is_brief or any(-1 <= n - each <= NEAR for each in own)) and not self._words["i"].search(line.text)
                )
            ]
        return [line for line in lines if self._is_perceived(line)]

    def _is_perceived(self, line: Line) -> bool:
        """Not the teller's hindsight, nor what goes on in another's head or behind their back."""
        if line.is_speech:
            return True
        if self._words["hindsight"].search(line.text):
            return False
        inner = self._words["inner"].search(line.text)
        if not inner:
            return True
        before = [each for each in line.mentions if each.start < inner.start() and self._cast.is_person(each.id)]
        if line.speaker == self._id or not before:
            return line.speaker == self._id
        doers = [each for each in subjects(line, self._cast, self._words) if each in before] or before[:1]
        return doers[-1].id == self._id and not self._words["i"].search(line.text[: inner.start()])

    def _own_doings(self, lines: Iterator[Line]) -> Iterator[Line]:
        for line in lines:
            is_own = any(each.id == self._id for each in subjects(line, self._cast, self._words)[:1])
            is_own = is_own and self._is_perceived(line)
            if is_own and not any(self._words[each].search(line.text) for each in ("death", "hindsight", "is_asking")):
                yield Line(line.text, line.chapter, line.beat, False, line.speaker, line.mentions)
