"""Pages as a game keeps them, without what is written for the keeper alone."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from lanternkeeper.engine.reference.pages import Page, links_in
from lanternkeeper.engine.reference.ports import Article
from lanternkeeper.ingest.lore.passages import passages_in

_KEEPERS = (
    r"secrets?|spoilers?|(?:gm|dm|keeper)(?:['’]?s)?(?:[ -](?:notes?|only|secrets?|info\w*))?"
    r"|秘密|真相|剧透|(?:守秘人|kp|dm)\w{0,4}"
)
_KEEPERS_HEADING = re.compile(rf"\W*(?:{_KEEPERS})\W*", re.IGNORECASE)
_ASIDES = re.compile(
    rf"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)|^>[ \t]*\[!(?:{_KEEPERS})\][^\n]*(?:\n[^\n]+)*",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_MACRO = re.compile(r"\{\{user\}\}", re.IGNORECASE)


def _article(page: Page, hero: str) -> Article:
    text = _MACRO.sub(lambda _: hero, _ASIDES.sub("", page.text))
    passages = [
        each
        for each in passages_in(replace(page, text=text))
        if not any(map(_KEEPERS_HEADING.fullmatch, (*each.above, each.heading)))
    ]
    told = " ".join(part for each in passages for part in each.parts)
    links = [name for name in links_in(text) if name in told or name.casefold() in told.casefold()]
    return Article(
        page.path,
        page.title,
        tuple(passages),
        page.kind,
        page.aliases,
        (*links, *page.values("place", "places", "location", "era", "地点", "时代")),
        page.values("unlock", "needs"),
        page.value("year", "date", "from", "start", "年份", "日期") if page.kind in ("event", "era") else "",
        page.value("to", "until", "end"),
        page.is_set("constant"),
    )


def articles_of(pages: Iterable[Page], hero: str, warn: Callable[[str], None]) -> list[Article]:
    """A secret page is kept only if it says what unlocks it."""
    pages = list(pages)
    kept = [page for page in pages if not page.is_secret or page.values("unlock", "needs")]
    if left := len(pages) - len(kept):
        warn(f"Secret pages with no `unlock` were left out: {left}.")
    return [article for page in kept if (article := _article(page, hero)).passages]
