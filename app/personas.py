"""Keepers' personas: those that come with the game, and the player's own files, which take their place by name."""

from importlib.resources import files
from pathlib import Path

import yaml
from charset_normalizer import from_bytes
from pydantic import ValidationError

from lanternkeeper import assets
from lanternkeeper.app.folders import home, yaml_files
from lanternkeeper.app.settings import AUTO
from lanternkeeper.engine.errors import LanternkeeperError, explain
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.narration.manner import Persona

BY_SYSTEM = {"d100": "dread"}
USUAL = "adventure"


def folder() -> Path:
    return home() / "personas"


def own_files() -> dict[str, Path]:
    return yaml_files(folder())


def names() -> list[str]:
    return sorted({*assets.names("personas"), *own_files()})


def load(name: str, system: str = "") -> Persona:
    """`auto` goes by the adventure's rules. What a file leaves out comes from the built-in one that it stands for."""
    usual = BY_SYSTEM.get(system, USUAL)
    name = usual if name == AUTO else name.lower()
    if name not in names():
        raise LanternkeeperError(f"There is no persona called {name!r}. There are: {', '.join(names())}.")
    base = Persona.model_validate(assets.load(f"personas/{name if name in assets.names('personas') else usual}"))
    if name not in own_files():
        return base
    own = _read(own_files()[name])
    return own.model_copy(
        update={"title": own.title or name, "genre": own.genre or base.genre, "examples": own.examples or base.examples}
    )


def _read(path: Path) -> Persona:
    try:
        data = path.read_bytes()
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = str(from_bytes(data, cp_isolation=["utf_16", "utf_32", "cp1252", "gb18030"]).best() or "")
        fields = yaml.load(text.replace("\xa0", " "), yaml.BaseLoader)
        if not isinstance(fields, dict):
            raise LanternkeeperError(f"The persona {path} has no fields. It needs at least a line `manner: …`.")
        return Persona.model_validate({k.lower(): clean(v) if isinstance(v, str) else v for k, v in fields.items()})
    except ValidationError as error:
        raise LanternkeeperError(f"The persona {path} is wrong: {explain(error)}") from None
    except (OSError, yaml.YAMLError, RecursionError) as error:
        raise LanternkeeperError(f"The persona {path} can't be read: {' '.join(str(error).split())}") from None


def copy(name: str, new_name: str) -> Path:
    """Write a persona into the player's folder, to be edited. A file that is there is never written over."""
    load(name)
    if not new_name.replace("-", "").replace("_", "").isalnum() or new_name.lower() == AUTO:
        raise LanternkeeperError(f"{new_name!r} can't be a persona's name. Use letters, digits and hyphens.")
    if new_name.lower() in own_files():
        raise LanternkeeperError(f"{own_files()[new_name.lower()]} is there already. Edit it, or give a new name.")
    name = USUAL if name == AUTO else name.lower()
    source = own_files().get(name) or files(assets).joinpath(f"personas/{name}.yaml")
    target = folder() / f"{new_name.lower()}.yaml"
    folder().mkdir(parents=True, exist_ok=True)
    target.write_bytes(source.read_bytes())
    return target
