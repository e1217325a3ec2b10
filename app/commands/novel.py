"""The commands that turn a novel into a wiki, and read and correct it."""

import sys
from argparse import Namespace
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from lanternkeeper.app import novels
from lanternkeeper.app.novels import words
from lanternkeeper.app.output import Meter, answer, warn
from lanternkeeper.engine.language import clean, one_line
from lanternkeeper.engine.novel import KINDS, Page
from lanternkeeper.engine.novel.markup import plain
from lanternkeeper.saves.vault import read_novel

LONGEST_HIT = 400


def _vault(arguments: Namespace) -> Path:
    return Path(arguments.vault).expanduser()


def _entity(page: Page) -> dict[str, object]:
    fields = ("id", "name", "type", "aliases", "first_chapter", "mentions")
    return {field: getattr(page, field) for field in fields}


def import_book(arguments: Namespace) -> int:
    wanted = _vault(arguments) if arguments.vault else None
    vault = novels.import_novel(
        Path(arguments.file).expanduser(), wanted, Meter(), lambda said: warn(clean(said)), arguments.model
    )
    novel = read_novel(vault)
    counts = Counter(page.type for page in novel.pages.values())
    said = words(
        "imported",
        title=novel.title,
        chapters=len(novel.chapters),
        vault=vault,
        **{kind: counts[kind] for kind in KINDS},
    )
    made = {"title": novel.title, "language": novel.language, "vault": str(vault), "chapters": len(novel.chapters)}
    answer(arguments, made | {"entities": list(map(_entity, novel.pages.values()))}, clean(said))
    return 0


def search(arguments: Namespace) -> int:
    for query in [" ".join(arguments.query)] if arguments.query else sys.stdin:
        found = novels.search_novel(_vault(arguments), one_line(query), arguments.k, arguments.chapter, warn)
        shown = (f"{hit.name} [{hit.id}]\n  {_excerpt(hit.text, query)}\n" for hit in found)
        answer(arguments, {"hits": list(map(asdict, found))}, clean("\n".join(shown)) or words("nothing"))
    return 0


def _excerpt(text: str, query: str) -> str:
    at = text.lower().find(max(query.lower().split(), key=len, default=""))
    start = max(0, min(at - LONGEST_HIT // 2, len(text) - LONGEST_HIT))
    return "…" * bool(start) + text[start : start + LONGEST_HIT] + "…" * (start + LONGEST_HIT < len(text))


def show(arguments: Namespace) -> int:
    novel = read_novel(_vault(arguments), warn)
    novel = novel.upto(arguments.chapter) if arguments.chapter else novel
    page = novel.page(arguments.page)
    linking = novel.backlinks(page.id)
    blocks = [
        f"# {page.name}",
        page.aliases and words("aliases", names=words("comma").join(page.aliases)),
        page.summary not in plain(page.body()) and page.summary,
        plain(page.body()),
        linking and words("backlinks", names=words("comma").join(each.name for each in linking)),
    ]
    more = {
        "summary": page.summary,
        "text": page.body(),
        "links": page.links,
        "backlinks": [each.id for each in linking],
    }
    answer(arguments, _entity(page) | more, clean("\n\n".join(str(block) for block in blocks if block)))
    return 0


def rename(arguments: Namespace) -> int:
    page = novels.rename_page(_vault(arguments), arguments.page, arguments.name, arguments.chapter)
    answer(arguments, _entity(page), clean(words("renamed", name=page.name, path=page.path)))
    return 0


def merge(arguments: Namespace) -> int:
    page = novels.merge_pages(_vault(arguments), arguments.page, arguments.into, arguments.chapter)
    answer(arguments, _entity(page), clean(words("merged", name=page.name, names=words("comma").join(page.aliases))))
    return 0
