"""Settings: flags, then the environment, then settings.toml, then what was chosen on screen, then the defaults."""

import json
import re
import tomllib
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    SettingsError,
    TomlConfigSettingsSource,
)

from lanternkeeper.app.folders import home
from lanternkeeper.engine.errors import LanternkeeperError, explain
from lanternkeeper.saves.files import write_whole

AUTO, NONE = "auto", "none"
Level = Literal["auto", "plain", "anchored", "free"]
Length = Literal["short", "medium", "long"]
Tone = Literal["even", "grim", "light"]
LogLevel = Literal["minimal", "calls", "audit"]
Spoken = Literal["auto", "en", "zh"]
SWITCH = ("true", "false")
OPTIONS = {
    "level": get_args(Level),
    "length": get_args(Length),
    "tone": get_args(Tone),
    "language": get_args(Spoken),
    "suggestions": SWITCH,
    "tips": SWITCH,
    "embeddings": SWITCH,
}
"""What `choose` takes for each setting that has a few values."""
_CHOSEN_AS_TEXT = ("persona", "fast_model", "smart_model", "theme")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="LANTERNKEEPER_", env_ignore_empty=True, extra="forbid")

    model: str = Field(default=AUTO, min_length=1)
    """auto (what was chosen on screen, else the best model that is here), none, a name, a path or a URL."""
    fast_model: str = ""
    smart_model: str = ""
    """A role that names no model shares `model`, and its key."""
    api_key: SecretStr = SecretStr("")
    fast_api_key: SecretStr = SecretStr("")
    smart_api_key: SecretStr = SecretStr("")
    threads: int = Field(default=0, ge=0, le=256)
    """For the language model. 0 picks a number from the processor."""
    gpu_layers: int = Field(default=-1, ge=-1, le=1000)
    """-1 puts all of a model on the GPU, where llama.cpp was built for one."""
    timeout: float = Field(default=60, gt=0, le=3600)
    """Seconds of silence after which a model counts as hung."""
    level: Level = "auto"
    persona: str = Field(default=AUTO, min_length=1)
    length: Length = "medium"
    tone: Tone = "even"
    lines: Annotated[list[str], NoDecode] = []
    """The subjects that the model must keep off."""
    language: Spoken = "auto"
    """Of the interface. auto follows the adventure."""
    theme: str = Field(default="lamplight", min_length=1)
    suggestions: bool = True
    """Whether lines to try are shown. JSON always has them."""
    tips: bool = True
    """Whether the screen coaches a new player."""
    log: LogLevel = "minimal"
    embeddings: bool = True
    """Whether the judge and recall go by meaning as well as by words."""
    model_judges: bool = False
    """Whether the fast model is asked about lines that the judge is unsure of. It needs 3B parameters or more."""

    @field_validator("lines", mode="before")
    @classmethod
    def _from_one_text(cls, value: object) -> object:
        return (
            [part.strip() for part in re.split("[,;\n，、]", value) if part.strip()]
            if isinstance(value, str)
            else value
        )

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        picked = {k: v for k, v in _chosen().items() if (v and k in _CHOSEN_AS_TEXT) or v in OPTIONS.get(k, ())}
        written = _TomlFile(settings_cls, home() / "settings.toml")
        return init_settings, env_settings, written, InitSettingsSource(settings_cls, picked)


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


def _chosen() -> dict[str, str]:
    """What the player last picked on screen. It has a file of its own, as settings.toml is the player's."""
    try:
        stored = json.loads((home() / "chosen.json").read_text(encoding="utf-8"))
        return {name: value for name, value in stored.items() if isinstance(value, str)}
    except (OSError, ValueError, AttributeError):
        return {}


def chosen_model() -> str | None:
    return _chosen().get("model")


def choose(**choices: str) -> None:
    write_whole(home() / "chosen.json", json.dumps(_chosen() | choices))
