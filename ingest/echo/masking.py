"""Gathering a story's details, with all the ways in which each is written, and putting stand-ins in their place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.echo import chinese, contacts, english
from lanternkeeper.ingest.echo.details import NAMED, Detail, Kind, Span, apart
from lanternkeeper.ingest.echo.story import Story
from lanternkeeper.ingest.echo.vocabulary import either, listed

_HAN = re.compile(f"[{HAN}]")


class Spot(NamedTuple):
    start: int
    end: int
    detail: Detail


@dataclass(frozen=True)
class Masked:
    """The story with its stand-ins, and where each of them is."""

    text: str = field(repr=False)
    language: str
    spots: list[Spot]


def find_details(story: Story) -> list[Detail]:
    shaped = apart(contacts.find(story.text))
    rest = list(story.text)
    for span in shaped:
        rest[span.start : span.end] = "·" * (span.end - span.start)
    spans = apart([*shaped, *english.find("".join(rest)), *chinese.find("".join(rest))])
    details: list[Detail] = []
    for span in sorted(spans, key=lambda span: _is_partial(story.text[span.start : span.end])):
        gather(details, span.kind, story.text[span.start : span.end])
    return sorted(details, key=lambda detail: min(story.text.find(form) for form in detail.forms))


def _is_partial(form: str) -> bool:
    return not (chinese.is_full_name(form) or len(form) > 3) if _HAN.search(form) else " " not in form


def gather(details: list[Detail], kind: Kind, form: str) -> Detail:
    """Add a form to the detail that it is a way of writing, or else as a new detail."""
    detail = next((each for each in details if _is_same(each, kind, form)), None)
    if detail is None:
        details.append(detail := Detail(kind, []))
    if form not in detail.forms:
        detail.forms.append(form)
    return detail


def _is_same(detail: Detail, kind: Kind, form: str) -> bool:
    whole, part = detail.forms[0].casefold(), form.casefold()
    if part in map(str.casefold, detail.forms):
        return True
    if kind not in NAMED or detail.kind not in NAMED:
        return False
    if not _HAN.search(form):
        words = english.WORD.findall(whole)
        return part in words or (detail.kind == "person" and part.removesuffix("s") in words)
    if detail.kind != "person":
        return kind == detail.kind and part in whole
    bare = re.sub(f"^[老小阿]|{either('zh', 'titles')}$", "", part)
    return bool(bare) and (bare == chinese.surname_of(whole) or whole.endswith(bare))


def _parts(detail: Detail, form: str) -> Iterator[str]:
    """The shorter ways in which a name may come again."""
    if detail.kind not in NAMED:
        return
    if not _HAN.search(form):
        for word in english.WORD.findall(form):
            is_telling = detail.kind == "person" or not english.is_ordinary(word)
            if is_telling and len(word) > 1 and word.lower() not in listed("en", "grammar") | listed("en", "titles"):
                yield word
    elif detail.kind == "person":
        if chinese.is_full_name(form) and len(given := form.removeprefix(chinese.surname_of(form))) > 1:
            yield given
    else:
        ending = f"(?:{either('zh', 'organisations')}|{either('zh', 'places')}|{either('zh', 'generic')})+$"
        if len(stem := re.sub(ending, "", form)) > 1:
            yield from {stem, stem[-2:]} if len(stem) == 4 else {stem}


def _occurrences(form: str, text: str) -> Iterator[tuple[int, int]]:
    if _HAN.search(form) or not english.WORD.match(form):
        yield from (found.span() for found in re.finditer(re.escape(form), text, re.IGNORECASE))
        return
    is_word = english.WORD.fullmatch(form) and english.is_ordinary(form)
    letter = rf"[^\W\d_{HAN}]"
    for found in re.finditer(rf"(?<!{letter}){re.escape(form)}(?:e?s)??(?!{letter}|'t)", text, re.IGNORECASE):
        is_written_so = found[0] == form or text.islower()
        if not is_word or found[0][0].isupper() or (is_written_so and english.could_be_name(text[: found.start()])):
            yield found.span()


def mask(story: Story, details: Sequence[Detail]) -> Masked:
    forms = [(form, detail) for detail in details for form in detail.forms]
    forms += [(part, detail) for form, detail in forms for part in _parts(detail, form)]
    owners: dict[Span, Detail] = {}
    for form, detail in forms:
        for start, end in _occurrences(form, story.text):
            owners.setdefault(Span(start, end, detail.kind), detail)
    text, spots, done = "", [], 0
    for span in apart(list(owners)):
        within = (each for each in owners if span.start <= each.start < span.end)
        detail = owners[max(within, key=lambda each: each.end - each.start)]
        text += story.text[done : span.start]
        if detail.stand_in.startswith("the "):
            text = re.sub(r"\b[Tt]he $", "", text)
        spots.append(Spot(len(text), len(text) + len(detail.stand_in), detail))
        text, done = text + detail.stand_in, span.end
    return Masked(text + story.text[done:], story.language, spots)
