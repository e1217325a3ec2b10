"""Ligatures, and the stray signs that a font with a broken table gives for them."""

import re
import unicodedata
from collections import defaultdict
from functools import cache

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.reading.book import Span
from lanternkeeper.ingest.reading.vocabulary import words

LIGATURES = ("fi", "fl", "ff", "ffi", "ffl", "ti", "tt", "ft")
_WHOLE = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_STRAY = rf"[^A-Za-z \n\t\xa0\xad.,;:'’‘“”()\[\]/–—…\-À-ÿ{HAN}\u3000-\u303f\uff00-\uffef]"
_BROKEN = re.compile(rf"(?<![A-Za-z0-9])([A-Za-z]*)({_STRAY})([a-z]*)(?![A-Z0-9])")
UNKNOWN = "\ufffd"


def mend_ligatures(spans: list[Span]) -> None:
    """A sign stands for a ligature if that makes words of most of the places where it comes before a small letter."""
    for span in spans:
        if not span.text.isascii():
            span.text = span.text.translate(_WHOLE)
    text = " ".join(span.text for span in spans)
    uses: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for before, sign, after in _BROKEN.findall(text):
        if before or after:
            uses[sign].add((before.lower(), after))
    known = set(re.findall("[a-z]{3,}", text.lower())) if uses else set()

    def is_word(before: str, ligature: str, after: str) -> bool:
        word = before + ligature + after
        stem = _stems().match(word)
        return word in known or bool(stem and stem.end() > len(before))

    meanings: dict[str, str] = {}
    doubtful: dict[str, str] = {}
    for sign, places in uses.items():
        inner = [place for place in places if place[1]] or list(places)
        score, _, ligature = max(
            (sum(is_word(before, each, after) for before, after in inner), -n, each) for n, each in enumerate(LIGATURES)
        )
        if score and score >= 0.4 * len(inner):
            is_sure = not sign.isascii() or not sign.isprintable() or (score > 1 and bool(inner[0][1]))
            (meanings if is_sure else doubtful)[sign] = ligature
    if not meanings:
        return

    def mend(found: re.Match[str]) -> str:
        before, sign, after = found.groups()
        ligature = meanings.get(sign) or doubtful.get(sign)
        if sign == UNKNOWN:
            ligature = next((each for each in LIGATURES if is_word(before.lower(), each, after)), ligature)
        is_likely = after and sign in meanings and (before or sign not in '"#0123456789')
        if ligature and (before or after) and (is_likely or is_word(before.lower(), ligature, after)):
            return before + ligature + after
        return found[0]

    for span in spans:
        span.text = _BROKEN.sub(mend, span.text)


@cache
def _stems() -> re.Pattern[str]:
    return re.compile("|".join(sorted(words("ligature_words"), key=len, reverse=True)))
