"""A novel being made into a vault, with its progress."""

from pathlib import Path
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import ProgressBar, Static
from textual.worker import get_current_worker

from lanternkeeper.app import novels
from lanternkeeper.app.characters import word
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.app.tui.novel.reading import complain
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean


class ImportingScreen(ModalScreen[Path | None]):
    """Dismissed with the vault. Importing the same file again resumes one that was stopped."""

    DEFAULT_CSS = """
    ImportingScreen { background: $background; }
    ImportingScreen ProgressBar { padding: 0 1; }
    ImportingScreen Bar { width: 1fr; }
    ImportingScreen Bar > .bar--bar { background: $foreground 25%; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)")]

    def __init__(self, file: Path, vault: Path | None = None) -> None:
        """With a vault, the file is its sequel."""
        super().__init__()
        self._file, self._vault = file, vault

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = Content(clean(self._file.name))
            yield Static(word("importing"), classes="about", markup=False)
            yield ProgressBar(show_eta=False)
            yield Hints(word("importing_keys"))

    def on_mount(self) -> None:
        self._import()

    @work(thread=True)
    def _import(self) -> None:
        worker, warnings = get_current_worker(), list[str]()

        def progress(stage: str, done: int, total: int) -> None:
            if worker.is_cancelled:
                raise InterruptedError
            self.call_later(self._show, stage, done, total)

        try:
            vault = novels.import_novel(self._file, self._vault, progress, warnings.append)
        except (LanternkeeperError, OSError) as error:
            self.call_later(self._finish, None, [str(error)])
        else:
            self.call_later(self._finish, vault, warnings)

    def _show(self, stage: str, done: int, total: int) -> None:
        self.query_one(".about", Static).update(clean(f"{stage} {done}/{total}" if total else stage))
        self.query_one(ProgressBar).update(total=total or None, progress=done)

    def _finish(self, vault: Path | None, faults: list[str]) -> None:
        for fault in faults[:3]:
            complain(self, fault)
        self.dismiss(vault)
