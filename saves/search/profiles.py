"""How each kind of text is ranked."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Profile:
    words: float = 1.0
    """This and the next four weigh the routes. At 0 a route is not taken."""
    meaning: float = 1.0
    names: float = 0.5
    graph: float = 0.2
    reranker: float = 1.5
    fusion: int = 10
    """Added to each rank before it is inverted. The higher it is, the more that agreement between routes counts."""
    before: tuple[float, ...] = ()
    """How much the entries before one count as its context, nearest first."""
    after: tuple[float, ...] = ()
    length: float = 0.6
    """BM25's b: how much a long entry is marked down."""
    title: float = 2.0
    """A word of the title counts as this many of the text."""
    speaker: float = 0.3
    """The gain of an entry whose speaker the query names."""
    brevity: float = 0.0
    """How much a line too short to tell much is marked down."""
    timing: float = 0.0
    """The gain of an entry that says when, if the query asks when."""
    is_speech: bool = False
    """Whether a text may open with a date and a speaker, as in "[8 May] Ada: …"."""


NOTES = Profile(before=(0.15,), after=(0.15,))
"""Short entries that each stand alone."""
CONVERSATION = Profile(
    meaning=0.9, fusion=15, before=(0.7, 0.4), after=(0.45, 0.25), length=0.3, brevity=0.4, timing=0.25, is_speech=True
)
"""Lines of talk. An answer often lacks the words of the question that came before it."""
REFERENCE = Profile(meaning=1.3, names=0.3, reranker=2.0, fusion=5, before=(0.1,), after=(0.1,))
"""Passages under headings, as in a rulebook."""
LORE = Profile(reranker=3.0, fusion=5, before=(0.1,), after=(0.1,), title=3.0)
"""Pages that are asked after by name."""
