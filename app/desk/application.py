"""The desk by itself, in the game's colours and language."""

from pathlib import Path

from lanternkeeper.app.tui import application


class DeskApp(application.Lanternkeeper):
    CSS_PATH = str(Path(application.__file__).with_name("style.tcss"))

    def __init__(self, folder: Path | None, model: str | None) -> None:
        super().__init__(application.Launch(model=model))
        self._desk_terms = folder, model

    def _run_screens(self) -> None:  # type: ignore[override]
        from lanternkeeper.app.desk.screen import DeskScreen

        self.push_screen(DeskScreen(*self._desk_terms), lambda _: self.exit())
