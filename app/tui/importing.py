"""Watching a PDF become a scene graph. Whoever imports it will play it, so the names stay hidden unless asked for."""

from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static
from textual.worker import WorkerCancelled, get_current_worker

from lanternkeeper.app import adventures
from lanternkeeper.app.tui import chart
from lanternkeeper.app.tui.panels import MUTED, stack
from lanternkeeper.app.tui.words import word
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.view import Place


def outline(adventure: Adventure, with_names: bool) -> list[Content]:
    scenes = sorted(adventure.scenes, key=lambda scene: scene.id != adventure.start)
    names = {s.id: s.name if with_names else word("scene_number", number=n) for n, s in enumerate(scenes, 1)}
    places = [Place(names[s.id], s is scenes[0], True, {names[e.to]: True for e in s.exits}) for s in scenes]
    return chart.draw(places)


class ImportScreen(Screen[Adventure | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        Binding("enter", "play"),
        Binding("n", "names"),
    ]

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._stages: dict[str, str] = {}
        self._with_names = False
        self.adventure: Adventure | None = None
        self.fault = ""

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="import") as box:
            box.border_title = Content(word("importing", name=clean(self._path.name)))
            yield Static(id="report", markup=False)
        yield Static(word("import_wait_keys"), classes="keys", markup=False)

    def on_mount(self) -> None:
        self._import()

    @work(thread=True)
    def _import(self) -> None:
        worker = get_current_worker()

        def progress(stage: str, done: int, total: int) -> None:
            if worker.is_cancelled:
                raise WorkerCancelled
            self._stages = self._stages | {stage: word(f"stage_{stage}", done=done, total=total)}
            self.call_later(self._show)

        with suppress(WorkerCancelled):
            try:
                self.adventure = adventures.load(self._path, progress)
            except (LanternkeeperError, OSError) as error:
                self.fault = clean(str(error))
            self.call_later(self._show)

    def _show(self) -> None:
        lines: list[Content | str] = [Content.assemble(("✓ ", "$success"), text) for text in self._stages.values()]
        if self.fault:
            lines.append(Content.styled(self.fault, "$error"))
        elif made := self.adventure:
            counts = {"scenes": len(made.scenes), "people": len(made.people), "creatures": len(made.creatures)}
            lines += [Content.styled(word("imported", title=made.title, system=made.system, **counts), "bold")]
            lines += [
                *(Content.styled(warning, MUTED) for warning in made.warnings),
                "",
                *outline(made, self._with_names),
            ]
        self.query_one("#report", Static).update(stack(lines))
        keys = "back_keys" if self.fault else "import_keys" if self.adventure else "import_wait_keys"
        self.query_one(".keys", Static).update(word(keys))

    def action_names(self) -> None:
        self._with_names = not self._with_names
        self._show()

    def action_play(self) -> None:
        if self.adventure or self.fault:
            self.dismiss(self.adventure)
