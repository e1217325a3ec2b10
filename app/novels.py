"""Making a novel's vault, correcting it and searching it."""

import json
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from lanternkeeper.app import roles
from lanternkeeper.app.catalogue import Words
from lanternkeeper.app.folders import home
from lanternkeeper.engine.errors import LanternkeeperError, ModelError
from lanternkeeper.engine.novel import Novel, Page
from lanternkeeper.engine.ports import Progress
from lanternkeeper.models import catalogue
from lanternkeeper.models.tagger import Tagger
from lanternkeeper.saves.vault import is_vault, read_novel, searching
from lanternkeeper.saves.vault.searching import Found
from lanternkeeper.saves.vault.writing import Vault, digest, opened

if TYPE_CHECKING:
    from lanternkeeper.ingest.novel.wiki import Revision

Warn = Callable[[str], None]
RETOLD = 20
"""How many of the most mentioned pages a model writes for."""
LONGEST_ANSWER = 200
words = Words("novel/commands")


def _quietly(*_: object) -> None:
    pass


def vaults_folder() -> Path:
    return home() / "vaults"


def list_vaults() -> list[Path]:
    return sorted(filter(is_vault, vaults_folder().glob("*")))


def import_novel(
    file: Path,
    vault: Path | None = None,
    progress: Progress = _quietly,
    warn: Warn = _quietly,
    model: str | None = None,
) -> Path:
    """Make a vault, go on with one that was stopped, or add a sequel to one. `model` is a `--model` flag."""
    from lanternkeeper.ingest.novel.manuscript import read_manuscript
    from lanternkeeper.ingest.novel.shelf import slug

    book = read_manuscript(file, warn)
    folder = vault or vaults_folder() / slug(book.title, "novel")
    with ExitStack() as stack:
        writer = roles.open_model("smart", model) if model else None
        if writer:
            stack.enter_context(writer)
        store = stack.enter_context(opened(folder, book.title, book.language))
        if store.manifest["language"] != book.language:
            raise LanternkeeperError(words("other_language", file=file.name, vault=folder))
        store.restore(book.chapters)
        unread = store.unread(book.chapters)
        if len(unread) == len(book.chapters) and store.manifest.get("chapters"):
            warn(words("sequel", book=book.title, title=store.manifest["title"]))
        for done, chapter in enumerate(unread):
            progress(words("reading"), done, len(unread))
            store.add(chapter)
        tagger = stack.enter_context(closing(Tagger()))
        _write(store, _Models(store, warn, progress, tagger, writer), progress)
    return folder


class _Models:
    """Each answer is stored in the vault, so that none is asked for twice. A model that fails is done without."""

    def __init__(
        self,
        store: Vault,
        warn: Warn,
        progress: Progress,
        tagger: Tagger | None = None,
        writer: roles.Model | None = None,
    ) -> None:
        self._store, self._warn, self._progress, self._tagger, self._writer = store, warn, progress, tagger, writer

    def label(self, chapter: int, samples: list[tuple[str, int, int]]) -> list[str]:
        self._progress(words("naming"), chapter - 1, len(self._store.manifest["chapters"]))
        if not samples:
            return []
        question = f"labels {self._store.manifest['chapters'][chapter - 1 : chapter]}"
        known = self._store.recall(question) or {}
        keys = [digest(json.dumps(sample)) for sample in samples]
        new = {key: sample for key, sample in zip(keys, samples, strict=True) if key not in known}
        if new and self._tagger:
            try:
                known.update(zip(new, self._tagger.label(list(new.values())), strict=True))
                self._store.remember(question, known)
            except ModelError as error:
                self._tagger = None
                self._warn(words("no_tagger", fault=error))
        return [known.get(key, "") for key in keys]

    def ask(self, prompt: str, may_call: bool) -> str:
        from lanternkeeper.ingest.novel.prose import SCHEMA

        answer = self._store.recall(prompt)
        if answer is None and may_call and self._writer:
            try:
                entry = catalogue.entries().get(self._writer.name)
                if entry and self._store.manifest["language"] not in entry.languages:
                    raise ModelError(words("wrong_language"))
                if not self._writer.is_capable():
                    raise ModelError(words("too_small"))
                answer = self._writer.answer(prompt, SCHEMA, LONGEST_ANSWER)
                self._store.remember(prompt, answer)
            except ModelError as error:
                self._writer = None
                self._warn(words("no_prose", fault=str(error).rstrip(".")))
        return str(answer or "")


def _write(
    store: Vault, models: _Models, progress: Progress, correct: Callable[["Revision", Novel], None] = _quietly
) -> None:
    from lanternkeeper.ingest.novel.prose import Reteller
    from lanternkeeper.ingest.novel.wiki import Book, Revision

    before = store.pages()
    revision = Revision(dict(before), store.records())
    faults: list[str] = []
    novel = read_novel(store.folder, faults.append)
    if len(novel.chapters) < len(store.manifest.get("chapters", [None])):
        raise LanternkeeperError(words("lost_chapters", vault=store.folder, fault=" ".join(faults[:1])).strip())
    correct(revision, novel)
    revision.write(
        Book(novel.title, novel.language, novel.chapters),
        models.label,
        lambda writer: Reteller(writer, models.ask, RETOLD),
        lambda stage, done, total: progress(words(stage), done, total),
    )
    store.commit(before, revision.files, revision.records)


def _corrected(vault: Path, since: int | None, correct: Callable[["Revision", Novel], None]) -> Novel:
    with opened(vault) as store:
        if since and since > len(store.manifest.get("chapters", ())):
            raise LanternkeeperError(words("no_chapter", number=since, vault=vault))
        _write(store, _Models(store, _quietly, _quietly), _quietly, correct)
    return read_novel(vault)


def rename_page(vault: Path, page: str, name: str, since: int | None = None) -> Page:
    from lanternkeeper.ingest.novel.corrections import rename

    old = read_novel(vault).page(page)
    return _corrected(vault, since, lambda revision, _: rename(revision, old, name, since)).page(old.id)


def merge_pages(vault: Path, page: str, into: str, since: int | None = None) -> Page:
    from lanternkeeper.ingest.novel.corrections import merge

    novel = read_novel(vault)
    added, kept = novel.page(page), novel.page(into)
    return _corrected(vault, since, lambda revision, _: merge(revision, added, kept, since)).page(kept.id)


def search_novel(
    vault: Path, query: str, limit: int = 10, upto: int | None = None, warn: Warn = _quietly
) -> list[Found]:
    """The index is kept outside the vault, which may be synced or read-only."""
    index = home() / "vault-indexes" / f"{digest(str(vault.resolve()))}.sqlite"
    return searching.search(read_novel(vault, warn), index, query, limit, upto, warn)
