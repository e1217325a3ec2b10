"""What kind of question a speech is."""

import re
from dataclasses import dataclass
from functools import cached_property

from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.language import Language, language_of, sentences
from lanternkeeper.engine.memory.recall import subject_of


@dataclass(frozen=True)
class Speech:
    """The words that are said, without who they are said to."""

    text: str
    language: Language
    is_asked: bool = False
    """They are reported as a question, as in "ask her about the key"."""

    @cached_property
    def question(self) -> str:
        """The part that wants an answer."""
        parts = sentences(self.text)
        if self.is_asked and len(parts) < 2:
            return self.text
        asked = [part for part in parts if self._asks(part)]
        return " ".join(asked or parts[-1:] * self.is_asked)

    def _asks(self, sentence: str) -> bool:
        line = Line.as_object(sentence, self.language)
        return bool(line.matches("asking") or line.matches("seeking") or line.matches("leading_up"))

    @cached_property
    def line(self) -> Line:
        return Line.as_object(self.question or self.text, self.language)

    @cached_property
    def subject(self) -> frozenset[str]:
        return subject_of(self.line.text, self.language)

    def _kind(self, table: str) -> str:
        patterns = language_of(self.text, self.language.code).words[table]
        plain = self.line.text.lower().strip(" .!?。！？")
        return next((kind for kind, pattern in patterns.items() if re.search(pattern, plain)), "")

    @cached_property
    def kind(self) -> str:
        """A key of the language's `asks` or `remarks`, or nothing."""
        return self._kind("asks" if self.question else "remarks")

    @cached_property
    def is_personal(self) -> bool:
        """The player only tells of themselves, or gives their word."""
        line = self.line
        is_own = any(map(line.matches, ("promising", "stressing", "relating", "preferring", "confiding")))
        return is_own and not self.question
