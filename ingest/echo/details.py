"""What a personal detail is. No `repr` here shows one, so none can reach a log or a traceback that way."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Kind = Literal["person", "place", "organisation", "address", "phone", "email", "link", "handle", "number"]
NAMED: tuple[Kind, ...] = ("person", "place", "organisation")


class Span(NamedTuple):
    start: int
    end: int
    kind: Kind


@dataclass(eq=False)
class Detail:
    """One person, place or number, in each way that the story writes it."""

    kind: Kind
    forms: list[str] = field(repr=False)
    stand_in: str = ""


def apart(spans: list[Span]) -> list[Span]:
    """The spans in the text's order. Those that overlap become one, of the kind of the longest, or else the first."""
    merged: list[tuple[Span, int]] = []
    for span in sorted(spans, key=lambda span: span.start):
        size = span.end - span.start
        if merged and span.start < merged[-1][0].end:
            last, longest = merged.pop()
            span = Span(last.start, max(last.end, span.end), span.kind if size > longest else last.kind)
            size = max(size, longest)
        merged.append((span, size))
    return [span for span, _ in merged]
