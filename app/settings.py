"""Settings: flags, then the environment, then settings.toml, then the defaults."""

import json
import tomllib
from typing import Any

from pydantic import Field, ValidationError
from pydantic_settings import (
    BaseSettings,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    SettingsError,
    TomlConfigSettingsSource,
)

from lanternkeeper.app.folders import home
from lanternkeeper.engine.errors import LanternkeeperError, explain
from lanternkeeper.saves.files import write_whole

AUTO, NONE = "auto", "none"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="LANTERNKEEPER_", env_ignore_empty=True, extra="forbid")

    model: str = Field(default=AUTO, min_length=1)
    """auto (what was chosen on screen, else the default model if it is here), none, a name, a path or a URL."""
    threads: int = Field(default=0, ge=0, le=256)
    """For the language model. 0 picks a number from the processor."""
    embeddings: bool = True
    """Whether the judge and recall go by meaning as well as by words."""
    model_judges: bool = False
    """Whether the language model is asked about lines that the judge is unsure of. It needs 3B parameters or more."""

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, env_settings, _TomlFile(settings_cls, home() / "settings.toml")


class _TomlFile(TomlConfigSettingsSource):
    def _read_file(self, file_path: Any) -> dict[str, Any]:
        """Editors on Windows write a byte order mark, and some write UTF-16."""
        data = file_path.read_bytes()
        return tomllib.loads(data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"))


def load_settings(**flags: Any) -> Settings:
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        raise LanternkeeperError(
            f"A setting is wrong (flags, environment or settings.toml): {explain(error)}"
        ) from None
    except (tomllib.TOMLDecodeError, UnicodeError, SettingsError, OSError) as error:
        raise LanternkeeperError(f"{home() / 'settings.toml'} can't be read: {error}") from None


def chosen_model() -> str | None:
    """The voice that the player last picked on screen. It has a file of its own, as settings.toml is the player's."""
    try:
        chosen = json.loads((home() / "chosen.json").read_text(encoding="utf-8"))["model"]
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return chosen if isinstance(chosen, str) else None


def choose_model(model: str) -> None:
    write_whole(home() / "chosen.json", json.dumps({"model": model}))
