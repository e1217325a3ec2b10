"""Passages as the player reads them: each under its source, with a way to the rest."""

from collections.abc import Sequence
from dataclasses import replace

from lanternkeeper.engine.language import Language
from lanternkeeper.engine.reference.ports import Passage
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step

EXCERPT = 800
SCREENFUL = 2_400
MOST = 5


def source(passage: Passage, language: Language) -> str:
    place = " › ".join(dict.fromkeys(filter(None, (passage.book, passage.heading))))
    return language.say("cited_page", place=place, page=passage.page) if passage.page else place


def quote(step: Step, passage: Passage, parts: range) -> None:
    text = "\n".join(passage.parts[n] for n in parts)
    step.emit("pause")
    step.emit("aside_cited", source=source(replace(passage, focus=parts[0]), step.language))
    step.emit("recollection", text="… " * (parts[0] > 0) + text + " …" * (parts[-1] + 1 < len(passage.parts)))


def show(step: Step, found: Sequence[Passage], shown: int, wholes: Sequence[Passage] = ()) -> None:
    """The first few in short, and the rest by name. `wholes` are what they expand to, if not to themselves."""
    offers = []
    for number, (passage, whole) in enumerate(zip(found[:MOST], wholes or found, strict=False), 1):
        span, name = passage.span(EXCERPT), whole.heading or whole.book
        if number <= shown:
            quote(step, passage, span)
        if number > shown or len(span) < len(whole.parts):
            offers.append(step.language.say("more_of" if number <= shown else "more_also", number=number, name=name))
    if offers:
        step.emit("aside_more", offers=" · ".join(offers))


def expand(step: Step, found: Sequence[Passage], ruling: Ruling) -> None:
    """`choice` says which passage, from 1, and `number` which screenful of it, from 0."""
    if ruling.choice > len(found[:MOST]):
        step.emit("aside_more_end")
        return
    passage = found[ruling.choice - 1]
    screens, start, size = [], 0, 0
    for n, part in enumerate(passage.parts):
        if size and size + len(part) > SCREENFUL:
            screens.append(range(start, n))
            start, size = n, 0
        size += len(part)
    screens.append(range(start, len(passage.parts)))
    if ruling.number >= len(screens):
        step.emit("aside_more_end")
        return
    quote(step, passage, screens[ruling.number])
    if ruling.number + 1 < len(screens):
        step.emit("aside_more_follows")
