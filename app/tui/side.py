"""What stands beside the story. In a fight, the order of play takes the map's place."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from lanternkeeper.app.tui import panels
from lanternkeeper.app.tui.changes import Changes, changes
from lanternkeeper.app.tui.hints import say
from lanternkeeper.app.tui.maps import MapView
from lanternkeeper.app.tui.panels import Panel
from lanternkeeper.app.tui.words import word
from lanternkeeper.app.turn import Turn
from lanternkeeper.engine.notebook import Notebook
from lanternkeeper.engine.view import PlayerView

RECENT_ROLLS = 30


class Side(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self.map = MapView(id="map")
        self._sheet, self._fight, self._clues, self._log = map(Panel, ("sheet", "fight", "clues", "log"))
        self._view: PlayerView | None = None
        self.changed: Changes = {}

    def compose(self) -> ComposeResult:
        yield from (self._fight, self.map, self._sheet, self._clues, self._log)

    def _compare(self, view: PlayerView) -> None:
        """Marks stay through questions, until the next turn. A turn that is taken back leaves none."""
        before, self._view = self._view, view
        if before is None or view.turn < before.turn:
            self.changed = {}
        elif (changed := changes(before, view)) or view.turn > before.turn:
            self.changed = changed

    def show(self, view: PlayerView, notes: Notebook, turns: Sequence[Turn], is_wide: bool) -> None:
        self._compare(view)
        self._sheet.show(word("sheet"), partial(panels.sheet, view, self.changed, is_wide))
        self._fight.show(say("fight"), partial(panels.fight, view, turns))
        self._clues.show(word("clues"), partial(panels.clues, view))
        self._log.show(word("log"), partial(panels.log, turns, most=RECENT_ROLLS))
        self._log.anchor()
        if self.map.border_title != word("map"):
            self.map.border_title = word("map")
        self.map.show(notes)
