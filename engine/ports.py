"""What the engine needs from the world outside it."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

Progress = Callable[[str, int, int], None]
"""Called with what is being done, the amount done and the total (0 if unknown). It may raise to stop the work."""


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    text: str


@dataclass(frozen=True)
class Prompt:
    """A request to continue `prefix + text`, or with `chat` to answer it as the user's next message."""

    kind: str
    """What it is for. Each kind keeps a cached prefix, which no other kind can evict."""
    prefix: str
    """The part that can be read ahead of time, and is kept."""
    text: str = ""
    chat: tuple[Message, ...] | None = None
    seed: int = 0
    max_tokens: int = 32
    temperature: float = 0.0
    banned_stems: tuple[str, ...] = ()
    banned_marks: str = ""
    """Like the stems, these are kept out where the model's choice of tokens can be reached."""
    schema: dict[str, Any] | None = None
    """The JSON schema that the answer must fit, where the model can be held to one."""

    def messages(self) -> list[Message]:
        return [*(self.chat or ()), Message("user", self.prefix + self.text)]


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


Cancelled = Callable[[], bool]


class LanguageModel(Protocol):
    def prepare(self, prompts: Sequence[Prompt]) -> None:
        """Start to read their prefixes in the background, in place of any that were asked for before."""

    def ready(self) -> bool:
        """Whether the model has loaded, and has no prefix left to read. Raises ModelError."""

    def size(self, cancelled: Cancelled) -> float | None:
        """In billions of parameters, if that can be learned. Raises ModelError."""

    def complete(self, prompt: Prompt, usage: Usage, cancelled: Cancelled) -> Generator[str, None, None]:
        """Stream the answer, counting tokens into `usage`. Raises ModelError."""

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
    speaker: str = ""
    """The id of whoever said it."""
    turn: int = 0
    asked: str = ""
    """The question that it answered, by which it is also found."""


class Journal(Protocol):
    def search(self, query: str, limit: int, speakers: Sequence[str] | None = None) -> list[Note]:
        """What the player was shown that bears on the query, best first. With no query, the speakers' latest."""

    def remembered(self, owner: str, question: str) -> list[str]:
        """The texts of one character's memories that bear on the question, best first."""
