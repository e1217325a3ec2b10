"""A novel as a run of sentences, each of which knows its place and what of it is speech."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lanternkeeper.engine.language import HAN
from lanternkeeper.engine.novel import Chapter
from lanternkeeper.engine.roleplay.traditional import simplified

_ENDS = {
    "en": re.compile(r"""[.!?]+["”’')_]*\s+(?=["“‘'(_]*[A-Z])"""),
    "zh": re.compile(r"[。！？!?]+[”」』’）]*|……[”」]"),
}
_VARIANTS = str.maketrans("∶︰﹕:,;．『』著咤•・‧", "：：：：，；。‘’着吒···")
_HAS_HAN = re.compile(f"[{HAN}]").search
_SHORT_FORM = re.compile(
    r"\b(?:Mrs?|Ms|Messrs|Mme|Mlle|Dr|St|Mt|Rev|Prof|Capt|Col|Gen|Lieut|Lt|Sgt|Hon|No|[A-HJ-Z])\.\s*$"
)
_DOUBLE = re.compile(r'“[^”]*”?|「[^」]*」?|"[^"]*"?|(?<=[道曰]：)[^“「"。！？]+[。！？]?')
_HAILED = re.compile(r"""(?:^|, |["“‘「，]|[Dd]ear )@[,!?.，！？。]""")
_SINGLE = re.compile(r"(?<!\w)['‘].*?(?:(?<=[^\w\s])['’](?!\w)|$)")


@dataclass(frozen=True, slots=True)
class Sentence:
    chapter: int
    paragraph: int
    """Counted through the whole book, from 1."""
    printed: str
    text: str
    """Character for character the same, but evened: Chinese is in the form for which the word lists are written."""
    speech: tuple[tuple[int, int], ...]

    def is_spoken(self, at: int) -> bool:
        return any(start <= at < end for start, end in self.speech)

    def hails(self, start: int, end: int) -> bool:
        """Whether the name at this place is called out to its bearer."""
        return self.is_spoken(start) and bool(_HAILED.search(f"{self.text[:start][-5:]}@{self.text[end : end + 1]}"))

    @property
    def is_heading(self) -> bool:
        return not self.paragraph


def evened(text: str) -> str:
    """Chinese in simplified characters and the usual punctuation, character for character. Other text is left alone."""
    return simplified(text).translate(_VARIANTS) if _HAS_HAN(text) else text


def sentences_of(chapters: Sequence[Chapter], language: str) -> list[Sentence]:
    found, number = [], 0
    for chapter in chapters:
        whole = "\n".join(chapter.paragraphs)
        is_single = len(re.findall(r"(?m)^['‘]", whole)) > len(re.findall('(?m)^["“「]', whole))
        if language == "zh":  # A heading may be all that prints a name in full.
            found.append(Sentence(chapter.number, 0, chapter.title, evened(chapter.title), ()))
        for paragraph in chapter.paragraphs:
            number += 1
            text = _curled(evened(paragraph)) if language == "zh" else paragraph
            quotes = [each.span() for each in (_SINGLE if is_single and language == "en" else _DOUBLE).finditer(text)]
            for start, end in _spans(text, language):
                speech = tuple((a - start, b - start) for a, b in quotes if a < end and b > start)
                found.append(Sentence(chapter.number, number, paragraph[start:end], text[start:end], speech))
    return found


def _curled(text: str) -> str:
    """With each straight quotation mark as an opening or a closing one. Some copies mix the two kinds."""
    is_open = False

    def mark(found: re.Match[str]) -> str:
        nonlocal is_open
        is_open = found[0] == "“" or (found[0] == '"' and (not is_open or text[found.start() - 1] == "："))
        return "“" if is_open else "”"

    return re.sub('["“”]', mark, text)


def _spans(text: str, language: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end in _ENDS[language].finditer(text):
        if not _SHORT_FORM.search(text[max(0, end.start() - 8) : end.end()]):
            yield start, end.start() + len(end[0].rstrip())
            start = end.end()
    if start < len(text):
        yield start, len(text)
