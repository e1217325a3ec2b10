"""What goes into an index, and what comes out."""

from dataclasses import dataclass, field

CLOSE_MEANING = 0.42
CLOSE_WORDS = 0.5
ANSWERS, BESIDE_THE_POINT = -1.0, -8.0


@dataclass(frozen=True)
class Source:
    """Where an entry came from: a turn of a game, or a place in a book or a file."""

    book: str = ""
    heading: str = ""
    page: int | None = None
    turn: int | None = None
    path: str = ""


@dataclass(frozen=True)
class Entry:
    key: str
    """The caller's name for it, unique in the index. Adding a key again replaces its entry."""
    text: str
    scope: str = ""
    """Whose it is, such as a character's id. A search names the scopes that it may see."""
    lock: str = ""
    """If set, only a search that lists it as unlocked sees the entry."""
    thread: str = ""
    """Entries of one scope and thread are neighbours, in the order in which they were added."""
    title: str = ""
    """What it is about."""
    aliases: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    """The people, places and things that it mentions, by title or alias. They are the edges of the entity graph."""
    context: str = ""
    """Words that help to find it and are no part of its text, such as the headings above it."""
    speaker: str = ""
    """Who said it. A query that names them favours it."""
    source: Source = Source()
    weight: float = 1.0
    """Above 0. It scales the entry's score in each route, unless the query names the entry."""


@dataclass(frozen=True)
class Hit:
    entry: Entry
    score: float
    """From 0 to about 1. It orders the hits of one search, and says little about how good the best is."""
    coverage: float = 0.0
    """The share of the query's words that the entry holds, with rare words counting for more."""
    similarity: float = 0.0
    """The cosine of the two vectors, or 0 without them."""
    is_named: bool = False
    """Whether the query holds its title or an alias."""
    ranks: dict[str, int] = field(default_factory=dict)
    """Its place, from 1, in each route that found it."""
    relevance: float | None = None
    """The reranker's logit, if it read the entry."""

    @property
    def is_close(self) -> bool:
        """Whether it bears on the query, or is only the best of a poor lot."""
        if self.relevance is not None and not BESIDE_THE_POINT < self.relevance < ANSWERS:
            return self.relevance >= ANSWERS
        return self.is_named or self.coverage >= CLOSE_WORDS or self.similarity >= CLOSE_MEANING
