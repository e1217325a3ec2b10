"""Names in Latin letters. A word is a name if it has a capital that it needn't, or is no ordinary word."""

import re
from collections.abc import Mapping
from functools import cache

import lemminflect
from simplemma.strategies import DefaultDictionaryFactory

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.echo.details import Kind, Span
from lanternkeeper.ingest.echo.vocabulary import either, listed, matches, relation_cues

_LETTERS = rf"[^\W\d_{HAN}]+"
WORD = re.compile(rf"(?:[OoDd]')?{_LETTERS}(?:'t\b)?")
NEAR = 60
"""How many characters on each side of a word can bear on it."""


@cache
def _dictionary() -> Mapping[str, str]:
    return DefaultDictionaryFactory().get_dictionary("en")


def _is(word: str, *lists: str) -> bool:
    return any(word.lower() in listed("en", name) for name in lists)


def is_ordinary(word: str) -> bool:
    """The large dictionary knows many names in lower case too, so it counts only where it has no capital form."""
    word = word.lower()
    if _is(word, "grammar", "informal", "calendar", "titles", "measures") or word.endswith("n't") or len(word) < 2:
        return True
    if _is(word, "given_names"):
        return False
    known = _dictionary()
    return bool(lemminflect.getAllLemmas(word)) or (known.get(word, "").islower() and word.title() not in known)


def could_be_name(before: str) -> bool:
    """Whether a word such as "mark" or "will" can be someone, after this text."""
    return not re.search(rf"\b{either('en', 'not_before_names')} $", before[-NEAR:], re.IGNORECASE)


def _follows_relation(before: str) -> bool:
    before = before.rstrip(" ,(")
    return any(found.end() == len(before) for found in matches("en", relation_cues("en"), before))


def _follows_title(before: str) -> bool:
    return re.search(rf"\b{either('en', 'titles')}\.? $", before, re.IGNORECASE) is not None


def _is_name(word: str, before: str, after: str, shouts: bool) -> bool:
    if _is(word, "grammar", "informal", "titles", "measures") or len(word) < 2:
        return False
    is_first = re.search(rf"(?:^|[.!?:\n\"“…*#>{HAN}，。-])[\s'(]*$", before) and not _follows_title(before)
    has_capital = word[0].isupper() and not is_first and not shouts
    if _is(word, "calendar"):
        is_date = re.search(rf"(?:\b{either('en', 'before_dates')}|\d\w*)[ -]$", before, re.IGNORECASE)
        return _is(word, "word_names") and has_capital and not is_date and not re.match(r" \d", after)
    if has_capital:
        return before.endswith("& ") or not _follows_relation(word)
    if not is_ordinary(word):
        return True
    if not _is(word, "word_names"):
        is_proper = word.title() in _dictionary() and not lemminflect.getAllLemmas(word.lower(), "VERB")
        return (is_proper and _follows_title(before)) or bool(re.search(r"\bnamed $", before))
    acts = re.match(rf"'s\b| (?:and (?:i|me)\b|\w+ed\b|{either('en', 'acts')}\b)|, (?:my|our|who)\b", after, re.I)
    introduced = _follows_title(before) or _follows_relation(before) or re.search(r"\b(?:called|named) $", before)
    is_modal = word.lower() == "will" and not acts and re.match(rf" (?!{either('en', 'grammar')}\b)|.(?:not|be)", after)
    is_object = re.search(r"\b(?:told|asked|texted|emailed|with) $", before)
    return bool((introduced and not is_modal) or is_object or (acts and could_be_name(before)))


def _kind(name: str, before: str) -> Kind:
    words = name.lower().split()
    if _follows_title(before) or (_follows_relation(before) and not _is(words[-1], "organisations")):
        return "person"
    if _is(words[-1], "streets", "places") and len(words) > 1 and not _is(words[0], "given_names", "word_names"):
        return "place"
    if any(_is(word, "organisations") for word in words) or name.isupper() or "&" in name:
        return "organisation"
    if _is(words[0], "given_names", "word_names") and not re.search(r"\bin $", before):
        return "person"
    if re.search(
        r"\b(?:at|work\w* for|joined|started|founded|opened|(?:company|firm|agency|startup|shop),?(?: called)?|the) $",
        before,
        re.I,
    ):
        return "organisation"
    moved = r"(?:mov|fl[eyi]|dr[oi]v|went|go|trip|back|train|flight|way|travel|got|relocat)\w* to"
    return "place" if re.search(rf"\b(?:in|near|from|outside|on|around|{moved}) $|·,? $", before, re.I) else "person"


def _widen(text: str, start: int, end: int) -> tuple[int, int]:
    """A name takes in what is part of it though it is an ordinary word: "Blue" in "Blue Heron", "priya stone"."""
    first = re.search(rf"({_LETTERS})[ -]$", text[max(0, start - NEAR) : start])
    if first and not _is(first[1], "grammar", "titles", "informal", "calendar") and not _follows_relation(first[1]):
        is_verb = first[1].endswith(("ed", "ing", "ly")) or _is(first[1], "acts", "openers")
        if (first[1].istitle() and not is_verb) or (_is(first[1], "word_names") and text[start].islower()):
            start -= len(first[0])
    if hyphened := re.match(rf"-{_LETTERS}", text[end : end + NEAR]):
        end += 0 if lemminflect.getAllLemmas(hyphened[0][1:], "VERB") else hyphened.end()
    ending = rf"(?:{either('en', 'organisations')}|{either('en', 'streets')}|{either('en', 'surname_words')})"
    if text[start].islower() and (last := re.match(rf"(?:'s)?(?: {ending}\b)+", text[end : end + NEAR])):
        end += last.end()
    return start, end


def find(text: str) -> list[Span]:
    shouts = text.isupper() and not re.search(f"[{HAN}]", text)
    joint = re.compile(rf"[ -]|'s | ?& ?| [A-Z]\.? |(?<=St)\. | {either('en', 'particles')} ")
    runs: list[tuple[int, int]] = []
    for found in WORD.finditer(text):
        start, end = found.span()
        if text[max(0, start - 2) : start].endswith("'") and len(found[0]) <= 2:
            continue
        is_stressed = found[0].isupper() and len(found[0]) > 3
        if _is_name(found[0], text[max(0, start - NEAR) : start], text[end : end + NEAR], shouts or is_stressed):
            start, end = _widen(text, start, end)
            is_title = (
                runs and text[runs[-1][1] : start] == " of " and _is(text[: runs[-1][1]].split()[-1], "organisations")
            )
            if runs and (start <= runs[-1][1] or is_title or joint.fullmatch(text, runs[-1][1], start)):
                start, last = runs.pop()
                end = max(end, last)
            runs.append((start, end))
    return [Span(start, end, _kind(text[start:end], text[max(0, start - NEAR) : start])) for start, end in runs]
