"""One line of a game and its answer, as it was shown."""

from dataclasses import dataclass

from lanternkeeper.engine.events import Event
from lanternkeeper.engine.narration.plain import Paragraph


@dataclass(frozen=True)
class Entry:
    id: int
    turn: int
    line: str
    intent: str
    events: list[Event]
    paragraphs: list[Paragraph]
    voice: str = ""
    is_retold: bool = False
    """The voice stands in place of the plain prose."""

    def shown(self) -> list[Paragraph]:
        """The paragraphs, with the voice in its place among them."""
        if self.is_retold:
            return retold(self.paragraphs, self.voice)
        end = _end_of_prose(self.paragraphs)
        voice = [Paragraph(style="story", text=self.voice)] * bool(self.voice)
        return [*self.paragraphs[:end], *voice, *self.paragraphs[end:]]

    def narration(self) -> str:
        """What the player can edit: all but the rolls, gains and headings. It has a paragraph to a line."""
        return "\n".join(paragraph.text for paragraph in self.shown() if paragraph.style == "story")


def _end_of_prose(paragraphs: list[Paragraph]) -> int:
    return max((n for n, each in enumerate(paragraphs, 1) if each.style == "story"), default=len(paragraphs))


def retold(paragraphs: list[Paragraph], text: str) -> list[Paragraph]:
    """With this text in place of all the prose, where that ended."""
    end = _end_of_prose(paragraphs)
    told = [Paragraph(style="story", text=part) for part in text.split("\n") if part]
    return [*(each for each in paragraphs[:end] if each.style != "story"), *told, *paragraphs[end:]]
