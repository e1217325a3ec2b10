"""A language model for a role: `fast` judges lines, `standard` narrates, `smart` does long work such as imports."""

import time
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, Self

from lanternkeeper.app import ledger, sharing
from lanternkeeper.app.folders import models_folder
from lanternkeeper.app.log import Log
from lanternkeeper.app.settings import AUTO, NONE, Settings, chosen_model, load_settings
from lanternkeeper.engine.errors import LanternkeeperError, ModelError
from lanternkeeper.engine.ports import Cancelled, LanguageModel, Message, Prompt, Usage
from lanternkeeper.models import catalogue, installing, machine, thinking
from lanternkeeper.models.header import UnusableError
from lanternkeeper.models.llama import LocalModel
from lanternkeeper.models.urls import is_url, shown

Role = Literal["fast", "standard", "smart"]
ROLES: tuple[Role, ...] = ("standard", "fast", "smart")
CAPABLE = 2.7
"""The billions of parameters from which a model can be trusted with whole paragraphs and rulings."""
CONTEXT = 4096


def never() -> bool:
    return False


def is_downloaded(entry: catalogue.Entry) -> bool:
    return entry.path(models_folder()).exists()


def settle(wanted: str) -> str:
    """What `auto` stands for now. Anything else must be none, a catalogue name, a path or a URL."""
    if wanted == AUTO:
        return chosen_model() or _best_here()
    is_path = wanted.lower().endswith(".gguf") or Path(wanted).expanduser().is_file()
    if wanted != NONE and not is_url(wanted) and not is_path and wanted not in catalogue.entries():
        names = ", ".join(catalogue.entries())
        raise LanternkeeperError(
            f"There is no model called {shown(wanted)!r}. Give none, a .gguf file, a URL, or one of: {names}."
        )
    return wanted


def _best_here() -> str:
    here = [entry for entry in catalogue.entries().values() if is_downloaded(entry) and not entry.is_for_tests]
    computer = machine.this_machine()
    return (
        next((each for each in here if each.fits(computer) and each.is_quick(computer)), here[-1]).name
        if here
        else NONE
    )


def assigned(role: Role, settings: Settings) -> tuple[str, str]:
    """A role's model and key. A key goes only to the model that it is set beside."""
    own = f"{role}_" if role != "standard" and getattr(settings, f"{role}_model") else ""
    return settle(getattr(settings, f"{own}model")), getattr(settings, f"{own}api_key").get_secret_value().strip()


def _connect(name: str, key: str, settings: Settings, context: int) -> LanguageModel:
    if is_url(name):
        from lanternkeeper.models.server import ServerModel

        return ServerModel(name, key, settings.timeout)
    entry = catalogue.entries().get(name)
    if entry and not is_downloaded(entry):
        raise UnusableError("it is not downloaded")
    path = entry.path(models_folder()) if entry else Path(name).expanduser()
    terms = (path, context, settings.timeout, settings.threads, settings.gpu_layers)
    return sharing.model(terms, lambda: LocalModel(*terms))


class Model:
    """Every call is counted in the ledger, and logged. Use it from one thread. Its methods raise ModelError."""

    def __init__(self, role: Role, name: str, backend: LanguageModel, log: Log) -> None:
        self.role, self.name, self.backend = role, shown(name) if is_url(name) else name, backend
        self.usage = Usage()
        """Where `answer` and `chat` count their calls."""
        self._log = log
        self._is_capable: bool | None = None

    def is_capable(self, cancelled: Cancelled = never) -> bool:
        """Whether it has about 3B parameters or more. A server's model of unknown size is taken to have."""
        if self._is_capable is None:
            entry = catalogue.entries().get(self.name)
            size = entry.parameters if entry else self.backend.size(cancelled)
            if cancelled():
                return False
            self._is_capable = size is None or size >= CAPABLE
        return self._is_capable

    def answer(self, prompt: str, schema: dict[str, Any], max_tokens: int = 512, cancelled: Cancelled = never) -> str:
        """As a `Counsel`: JSON that should fit the schema, and may not. Prompts that begin alike are read once."""
        asked = Prompt("counsel", prompt, chat=(), max_tokens=max_tokens, schema=schema)
        return thinking.without_thoughts("".join(self.complete(asked, self.usage, cancelled)))

    def chat(
        self,
        messages: Sequence[Message],
        max_tokens: int = 512,
        temperature: float = 0.7,
        seed: int = 0,
        cancelled: Cancelled = never,
    ) -> Generator[str, None, None]:
        """Stream the answer to the last message, which is the user's."""
        *earlier, last = messages
        asked = Prompt("chat", last.text, "", tuple(earlier), seed, max_tokens, temperature)
        return self.complete(asked, self.usage, cancelled)

    def complete(self, prompt: Prompt, usage: Usage, cancelled: Cancelled) -> Generator[str, None, None]:
        usage.calls += 1
        cost, pieces, waited, fault = Usage(), [], None, ""
        started = time.monotonic()
        try:
            with closing(thinking.spoken(self.backend.complete(prompt, cost, cancelled))) as stream:
                for piece in stream:
                    waited = since(started) if waited is None else waited
                    pieces.append(piece)
                    yield piece
        except ModelError as error:
            fault = str(error)
            raise
        finally:
            counts = {name: getattr(cost, name) for name in ("prompt_tokens", "fresh_tokens", "output_tokens")}
            for name, count in counts.items():
                setattr(usage, name, getattr(usage, name) + count)
            call = ledger.Call(
                time=datetime.now(UTC), role=self.role, model=self.name, kind=prompt.kind, **counts,
                first_token_ms=waited, total_ms=since(started), failed=bool(fault),
            )  # fmt: skip
            ledger.record(call)
            self._log.write("calls", "call", **call.model_dump(exclude={"time"}), fault=fault)
            self._log.write("audit", "prompt", prompt=asdict(prompt), answer="".join(pieces))

    def close(self) -> None:
        self.backend.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_model(
    role: Role, wanted: str | None = None, context: int = CONTEXT, settings: Settings | None = None
) -> Model | None:
    """The role's model, or None if it has none. `wanted` is a `--model` flag, which takes the role's place.

    A local model loads at its first call, with room for `context` tokens. Raises LanternkeeperError.
    """
    settings = settings or load_settings()
    name, key = (
        assigned("standard", settings.model_copy(update={"model": wanted})) if wanted else assigned(role, settings)
    )
    if name == NONE:
        return None
    try:
        return Model(role, name, _connect(name, key, settings, context), Log(settings.log))
    except ModelError as error:
        raise UnusableError(cannot_be_used(name, error)) from None


def cannot_be_used(name: str, error: ModelError) -> str:
    can_be_fetched = name in catalogue.entries() and not installing.lack(installing.LLAMA)
    cure = f" `lanternkeeper models pull {name}` fetches it." if can_be_fetched else ""
    return f"The model {shown(name) if is_url(name) else name} can't be used: {error}.{cure}"


def since(started: float) -> int:
    """In milliseconds, and never 0, which stands for "never"."""
    return max(1, round((time.monotonic() - started) * 1000))
