"""Pages of lore as entries of an index."""

import json
from collections.abc import Iterator, Sequence

from lanternkeeper.engine.reference.pages import Page
from lanternkeeper.engine.reference.ports import Article, Passage
from lanternkeeper.saves.search.entries import Entry, Source


def page_entries(page: Page | Article, passages: Sequence[Passage], scope: str = "", lock: str = "") -> Iterator[Entry]:
    """One for each part of each passage. Its key is the JSON list of the scope, path, passage and part."""
    for number, passage in enumerate(passages):
        for part, text in enumerate(passage.parts):
            yield Entry(
                json.dumps([scope, page.path, number, part]),
                text,
                scope=scope,
                lock=lock,
                thread=page.path,
                title=page.title,
                aliases=page.aliases,
                links=page.links,
                context=" > ".join(filter(None, (*passage.above, passage.heading))),
                source=Source(page.title, passage.heading, path=page.path),
            )
