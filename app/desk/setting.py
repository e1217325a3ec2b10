"""The author's folder of Markdown pages. It is the only truth: each search first brings the index up to date."""

import hashlib
import os
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import apsw

from lanternkeeper.app.desk.articles import Article, Statement, article_of
from lanternkeeper.app.desk.names import Names
from lanternkeeper.app.desk.words import language_of_text, word
from lanternkeeper.app.folders import home
from lanternkeeper.app.reference import reranker_of
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine.errors import LanternkeeperError, ModelError
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.ports import Progress
from lanternkeeper.ingest.folders import MOST_FILES
from lanternkeeper.ingest.lore.folder import SUFFIXES
from lanternkeeper.ingest.reading.decoding import read_text
from lanternkeeper.saves.search import REFERENCE, Hit, Index, connect
from lanternkeeper.saves.search.pages import page_entries

SETTLED = 3.0
"""Seconds after which a file's times can be trusted to show a further change. Some file systems count in twos."""
MOST_VECTORS = 5_000


def desk_folder() -> Path:
    return home() / "desk"


def _name(path: Path) -> str:
    """Names that aren't in UTF-8, as an archive from Windows leaves them, must still differ from each other."""
    return clean(os.fsencode(path.as_posix()).decode(errors="backslashreplace"))


class Canon:
    """The setting as it stood at one moment."""

    def __init__(self, articles: dict[str, Article]) -> None:
        self.articles = articles
        self.statements = [each for article in articles.values() for each in article.statements]

    @cached_property
    def uses(self) -> Counter[str]:
        """How many statements hold each topic, themselves or in the names above them."""
        return Counter(topic for each in self.statements for topic in each.topics | each.subject)

    @cached_property
    def names(self) -> Names:
        return Names([article.page for article in self.articles.values()], self.statements)

    @cached_property
    def is_english(self) -> bool:
        return all(language_of_text(article.page.text) == "en" for article in self.articles.values())


class Setting:
    """Several threads may use it at once."""

    def __init__(self, folder: Path, embedders: Embedders, warn: Callable[[str], None]) -> None:
        self.folder = folder.expanduser().resolve()
        self._check()
        self.store = desk_folder() / "settings" / hashlib.sha256(os.fsencode(self.folder)).hexdigest()[:16]
        """Where its index, drafts and archive are kept. Nothing of ours is kept in the folder itself."""
        self._embedders, self._warn = embedders, warn
        self._reading, self._lock = threading.Lock(), threading.RLock()  # A check needn't wait for the index.
        self._files: dict[str, tuple[object, str, Article | None]] = {}
        self._canon = Canon({})
        self._indexes: dict[str, tuple[apsw.Connection, dict[str, Article]]] = {}
        self._vectors: dict[tuple[str, str], list[float]] = {}
        self._is_by_words, self._has_reranker = False, True

    def _check(self) -> None:
        if not self.folder.is_dir():
            raise LanternkeeperError(word("no_folder", path=self.folder))

    def _walk(self) -> Iterator[Path]:
        for count, (folder, below, files) in enumerate(os.walk(self.folder)):
            below[:] = sorted(name for name in below if not name.startswith((".", "__MACOSX")))
            if count > MOST_FILES:
                raise LanternkeeperError(word("too_many", path=self.folder, most=MOST_FILES))
            shown = (name for name in sorted(files) if not name.startswith((".", "~$")))
            yield from (Path(folder, name) for name in shown if name.lower().endswith(SUFFIXES))

    def _reread(self, file: Path, path: str) -> tuple[object, str, Article | None]:
        """What it looked like, its text or its fault, and its article."""
        old_stamp, old_text, article = self._files.get(path, (None, "", None))
        stamp = None
        try:
            status = file.stat()
            if time.time() - max(status.st_mtime, status.st_ctime) > SETTLED:
                stamp = (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
            if stamp and stamp == old_stamp:
                return stamp, old_text, article
            text = read_text(file) if file.is_file() else ""
        except (LanternkeeperError, OSError) as error:
            if (fault := word("left_out", path=path, fault=str(error).rstrip("."))) != old_text:
                self._warn(fault)
            return stamp, fault, None
        return stamp, text, article if article and text == old_text else article_of(text, path, self._warn)

    def now(self) -> Canon:
        """The pages as they are on disk. Only those that changed are read again."""
        with self._reading:
            self._check()
            files = {_name(file.relative_to(self.folder)): file for file in self._walk()}
            if len(files) > MOST_FILES:
                raise LanternkeeperError(word("too_many", path=self.folder, most=MOST_FILES))
            self._files = {path: self._reread(file, path) for path, file in files.items()}
            articles = {path: article for path, (_, _, article) in self._files.items() if article}
            old = self._canon.articles
            if articles.keys() != old.keys() or any(each is not old[path] for path, each in articles.items()):
                self._canon = Canon(articles)
            return self._canon

    def _language(self, query: str) -> str:
        """That of the embedder. The one for Chinese knows English too."""
        return language_of_text(query) if self._canon.is_english else "zh"

    def _embedder_failed(self, message: str) -> None:
        self._is_by_words = True
        self._warn(message)

    @contextmanager
    def _index(self, canon: Canon, language: str) -> Iterator[Index]:
        file = self.store / f"index-{language}.sqlite"
        try:
            try:
                index = self._synced(canon, file, language)
            except (apsw.CorruptError, apsw.NotADBError):
                self._forget(file, language)
                index = self._synced(canon, file, language)
            yield index
        except apsw.Error as error:
            self._forget(file, language)
            raise LanternkeeperError(word("index_failed", path=file, fault=error)) from error

    def _forget(self, file: Path, language: str) -> None:
        if language in self._indexes:
            self._indexes.pop(language)[0].close()
        for ending in ("", "-wal", "-shm"):
            Path(f"{file}{ending}").unlink(missing_ok=True)

    def _synced(self, canon: Canon, file: Path, language: str) -> Index:
        db, indexed = self._indexes.get(language) or self._indexes.setdefault(language, (connect(file), {}))
        embedder = None if self._is_by_words else self._embedders.of(language)
        index = Index(db, "pages", embedder, profile=REFERENCE, warn=self._embedder_failed)
        articles = canon.articles
        changed = [each for path, each in articles.items() if indexed.get(path) is not each]
        if changed or len(indexed) != len(articles):
            index.add(entry for each in changed for entry in page_entries(each.page, each.passages))
            wanted = {entry.key for each in articles.values() for entry in page_entries(each.page, each.passages)}
            index.remove(set(index.keys("")) - wanted)
            self._indexes[language] = db, articles
        return index

    def search(self, query: str, limit: int, progress: Progress) -> tuple[Canon, list[Hit]]:
        with self._lock:
            canon = self.now()
            with self._index(canon, self._language(query)) as index:
                index.finish(progress)
                hits = index.search(query, limit, words_only=self._is_by_words)
            return canon, [hit for hit in hits if hit.entry.source.path in canon.articles]

    def likeness(self, query: str, statements: Sequence[Statement]) -> list[float] | None:
        """The cosine of each with the query, or None with no embedder."""
        with self._lock:
            language = self._language(query)
            if self._is_by_words or not (embedder := self._embedders.of(language)):
                return None
            if len(self._vectors) > MOST_VECTORS:
                self._vectors.clear()
            keys = [(language, text) for text in (query, *(f"{each.place}: {each.text}" for each in statements))]
            new = [key for key in dict.fromkeys(keys) if key not in self._vectors]
            try:
                self._vectors.update(zip(new, embedder.embed([text for _, text in new]), strict=True))
            except ModelError as error:
                self._embedder_failed(word("by_words", fault=error))
                return None
            asked, *others = (self._vectors[key] for key in keys)
            return [sum(a * b for a, b in zip(asked, each, strict=True)) for each in others]

    def verdicts(self, question: str, statements: Sequence[Statement]) -> list[float] | None:
        """The reranker's score of each as an answer, above 0 for a good one. None where the language has none."""
        with self._lock:
            if not self._has_reranker or self._is_by_words:
                return None
            if not statements or not (reranker := reranker_of(self._embedders, self._language(question))):
                return None
            try:
                return reranker.score(question, [f"{each.place}: {each.text}" for each in statements])
            except ModelError as error:
                self._has_reranker = False
                self._warn(word("no_reranker", fault=error))
                return None

    def close(self) -> None:
        with self._lock:
            while self._indexes:
                self._indexes.popitem()[1][0].close()
