"""Where the game keeps things."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lanternkeeper.saves.games import Games
    from lanternkeeper.saves.shelf import Shelf


def home() -> Path:
    """The folder for all that the game stores."""
    if chosen := os.environ.get("LANTERNKEEPER_HOME"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("lanternkeeper", False)


def models_folder() -> Path:
    return home() / "models"


def saved_games() -> "Shelf":
    from lanternkeeper.saves.shelf import Shelf

    return Shelf(home() / "saves")


def kept_games() -> "Games":
    """The same shelf with all that can be done to its games, for which the engine is loaded."""
    from lanternkeeper.saves.games import Games

    return Games(saved_games().folder)


def yaml_files(folder: Path) -> dict[str, Path]:
    """By name, in lower case. Hidden files are left out."""
    found = sorted(folder.glob("[!.]*"))
    return {path.stem.lower(): path for path in found if path.suffix.lower() in (".yaml", ".yml")}
