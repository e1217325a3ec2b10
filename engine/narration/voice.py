"""A turn's voice: a model's words, cut into sentences as they come, each past the guard before it is shown."""

import re
from collections.abc import Callable, Generator, Iterator
from contextlib import closing

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.language import capital
from lanternkeeper.engine.narration import anchored, free
from lanternkeeper.engine.narration.brief import Brief
from lanternkeeper.engine.narration.guard import RUBBISH, Guard
from lanternkeeper.engine.ports import Cancelled, Prompt

RUNAWAY = 600
"""So many characters with no end of a sentence are no sentence."""
Call = Callable[[Prompt], Generator[str, None, None]]


class Voice:
    """`call` streams a model's answer, and `dropped` hears of each sentence that the guard stops, and why."""

    def __init__(
        self, brief: Brief, call: Call, dropped: Callable[[str, str], None], is_asked_for: bool, cancelled: Cancelled
    ) -> None:
        self._brief, self._call, self._dropped = brief, call, dropped
        self._is_asked_for, self._cancelled = is_asked_for, cancelled
        self.in_place = False
        """Its sentences stand in place of the plain prose."""
        self._faults: list[str] = []
        self._written = ""
        self.scenery: dict[str, str] = {}
        """The ordinary things that a free voice has added to the scene, each with its sentence."""

    def _sentences(self, prompt: Prompt, lead: str, ending: str) -> Generator[str, None, None]:
        text = self._written = lead
        with closing(self._call(prompt)) as pieces:
            for piece in pieces:
                text, self._written = text + piece, self._written + piece
                while end := next((e for e in re.finditer(ending, text) if not _is_in_speech(text[: e.end()])), None):
                    sentence, text = " ".join(text[: end.end()].split()), text[end.end() :]
                    if "cut" in end.groupdict() and end["cut"]:
                        yield capital(sentence.removesuffix(end["cut"])) + "."
                        return
                    yield from [capital(sentence)] if sentence else []
                if len(text) > RUNAWAY:
                    break
        if text.strip() not in ("", lead) and not self._cancelled():
            yield " ".join(text.split())

    def _passed(self, guard: Guard, sentences: Generator[str, None, None], most: int) -> Iterator[str]:
        with closing(sentences):
            for _, sentence in zip(range(most), sentences, strict=False):
                if self._cancelled():
                    return
                if fault := guard.objection(sentence):
                    self._faults.append(fault)
                    self._dropped(sentence, fault)
                    if fault == RUBBISH:
                        return
                else:
                    yield sentence

    def _check_sanity(self) -> None:
        if RUBBISH in self._faults:
            raise ModelError("it wrote rubbish")

    def anchored(self) -> Iterator[str]:
        """A sentence or two after the plain text, from one call."""
        guard, words = Guard(self._brief), self._brief.language.voice[anchored.KIND]
        if asked := anchored.request(self._brief, guard, self._is_asked_for):
            most = words["sentences"][self._brief.manner.length]
            yield from self._passed(guard, self._sentences(*asked, words["sentence_end"]), most)
            self._check_sanity()

    def free(self) -> Iterator[str]:
        """A paragraph, with one repair. One that takes the plain text's place is held back until it has the facts."""
        brief = self._brief
        in_place = self.in_place = free.takes_the_place(brief, self._is_asked_for)
        prompt, most = free.request(brief, Guard(brief, True, in_place), in_place)
        for _ in ("draft", "repair"):
            guard, held, is_shown = Guard(brief, True, in_place), list[str](), False
            self._faults = []
            sentences = self._sentences(prompt, "", brief.language.voice[free.KIND]["sentence_end"])
            for sentence in self._passed(guard, sentences, most):
                held.append(sentence)
                if not in_place or not guard.left_out(free.facts(brief)):
                    self.scenery |= {name: each for each in held for name in guard.new_things(each)}
                    yield from held
                    held, is_shown = [], True
            if is_shown or self._cancelled():
                return
            if in_place and held:
                self._faults.append(f"leaves out {', '.join(guard.left_out(free.facts(brief)))}")
                self._dropped(" ".join(held), self._faults[-1])
            self._faults += [] if self._written.strip() else [RUBBISH]
            prompt = free.repair(prompt, self._faults, brief.language)
        self._check_sanity()


def _is_in_speech(text: str) -> bool:
    return "\n" not in text.strip() and not text.endswith("\n") and len(re.findall('["“”]', text)) % 2 == 1
