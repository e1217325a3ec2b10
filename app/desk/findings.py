"""What a check or a proofreading finds in a draft."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lanternkeeper.app.desk.words import say
from lanternkeeper.engine.language import sentences


@dataclass(frozen=True)
class Finding:
    kind: str
    line: int
    quote: str
    """The draft's own words."""
    message: str
    source: str = ""
    """The path of the page that says otherwise."""


def listed(findings: Sequence[Finding], language: str) -> str:
    return "\n".join(say(language, "finding", line=each.line, message=each.message) for each in findings)


def paragraphs(text: str) -> Iterator[tuple[int, str]]:
    """Each with the number of its first line. Code is left out, and a heading, item or row stands alone."""
    held: list[str] = []
    first, is_code = 0, False
    for number, line in enumerate([*text.split("\n"), ""], 1):
        is_fence = line.lstrip().startswith(("```", "~~~"))
        is_code ^= is_fence
        is_text = bool(line.strip()) and not is_code and not is_fence
        if held and (not is_text or line.lstrip().startswith(("#", "- ", "* ", "|")) or held[-1].startswith("#")):
            yield first, "\n".join(held)
            held = []
        if is_text:
            first = first if held else number
            held.append(line)


def numbered_sentences(text: str) -> Iterator[tuple[int, str]]:
    """Each on one line, with the number of the line that it starts on."""
    for first, paragraph in paragraphs(text):
        flat, at = paragraph.replace("\n", " "), 0
        for sentence in sentences(flat):
            at = max(at, flat.find(sentence.split()[0], at))
            yield first + paragraph.count("\n", 0, at), sentence
            at += len(sentence)
