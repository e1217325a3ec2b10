"""What the engine needs from the world outside it."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

Progress = Callable[[str, int, int], None]
"""Called with what is being done, the amount done and the total (0 if unknown). It may raise to stop the work."""


@dataclass(frozen=True)
class Prompt:
    """A request to continue one line of text."""

    prefix: str
    """The part that rarely changes, which a model reads once and keeps."""
    text: str
    seed: int
    max_tokens: int = 32
    temperature: float = 0.6
    banned_words: tuple[str, ...] = ()
    banned_marks: str = ""
    schema: dict[str, Any] | None = None
    """The JSON schema that the line must fit, where the model can be held to one."""


@dataclass
class Usage:
    """What one line cost. The times run from the moment that it was entered."""

    calls: int = 0
    prompt_tokens: int = 0
    fresh_tokens: int = 0
    output_tokens: int = 0
    first_text_ms: int = 0
    first_token_ms: int = 0
    total_ms: int = 0


class LanguageModel(Protocol):
    def prepare(self, prefix: str) -> None:
        """Start to read a prefix in the background, and return at once."""

    def ready(self) -> bool:
        """Whether a call would be answered without waiting for the model to load."""

    def complete(self, prompt: Prompt, usage: Usage, cancelled: Callable[[], bool]) -> Generator[str, None, None]:
        """Stream the rest of the line, counting tokens into `usage`. Raises ModelError."""

    def close(self) -> None: ...


class Counsel(Protocol):
    def answer(self, prompt: str, schema: dict[str, Any]) -> str:
        """JSON that should fit the schema, and may not. Raises ModelError."""


class Embedder(Protocol):
    name: str

    def ready(self) -> bool:
        """Whether a call would be answered without waiting for the embedder to load."""

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """One unit vector for each text. Raises ModelError."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class Note:
    """Something that the player was shown, as the journal keeps it."""

    subject: str
    text: str


class Journal(Protocol):
    def search(self, query: str, limit: int) -> list[Note]:
        """What the player was shown that bears on the query, best first."""
