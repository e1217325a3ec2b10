"""A new player's first minutes: one tip a turn, each when there is a use for it."""

from collections.abc import Callable

from lanternkeeper.app.turn import Turn

_LESSONS: dict[str, Callable[[Turn], object]] = {
    "choice": lambda turn: turn.view.choices,
    "fight": lambda turn: turn.view.order,
    "begin": lambda turn: not turn.view.turn,
    "roll": lambda turn: any(each.style == "roll" for each in turn.paragraphs),
    "clue": lambda turn: turn.view.clues,
    "talk": lambda turn: turn.view.people,
    "own_words": lambda turn: turn.view.turn,
    "map": lambda turn: sum(place.explored for place in turn.view.places) > 1,
    "ask": lambda turn: turn.view.turn > 2,
    "complete": lambda turn: turn.view.turn > 3,
    "stuck": lambda turn: turn.view.turn > 5,
    "undo": lambda turn: turn.view.turn > 6 and turn.view.terms.undo,
    "last": lambda turn: turn.view.turn > 11,
}
"""Those that answer something on the screen come first."""


class Coach:
    def __init__(self) -> None:
        self._given: set[str] = set()

    @property
    def is_done(self) -> bool:
        return "last" in self._given

    def lesson(self, turn: Turn, has_suggestions: bool) -> str:
        """The key of its words, or nothing."""
        view = turn.view
        lesson = next((name for name, is_due in _LESSONS.items() if name not in self._given and is_due(turn)), "")
        if not lesson or view.ending:
            return ""
        self._given.add(lesson)
        key = "begin_alone" if lesson == "begin" and not has_suggestions else lesson
        return f"tip_{key}"
