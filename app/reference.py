"""Rulebooks and lore, put together for a game, the commands and the server."""

from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from lanternkeeper import assets
from lanternkeeper.app.catalogue import spoken
from lanternkeeper.app.folders import home
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine import conditions
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean, language, language_of, one_line
from lanternkeeper.engine.ports import Progress
from lanternkeeper.engine.reference import cards, citing, lore, patterns
from lanternkeeper.engine.reference.ports import Article, Passage, Reranker
from lanternkeeper.engine.world import Book, World
from lanternkeeper.models import catalogue
from lanternkeeper.models.embedder import LocalReranker
from lanternkeeper.saves.faults import reading, writing
from lanternkeeper.saves.game_file import GameFile
from lanternkeeper.saves.lore import SavedLore
from lanternkeeper.saves.rulebooks import Rulebooks

Warn = Callable[[str], None]
SOUGHT = 5
LONGEST_HIT = 2_000
SAMPLE = 25
"""So many pages decide which language the lore is searched in."""


def reranker_of(embedders: Embedders, code: str) -> Reranker | None:
    """Only some languages have one."""
    embedder, name = embedders.of(code), catalogue.reranker_for(code)
    return LocalReranker(name, embedder) if embedder and name else None


def rulebooks(embedders: Embedders, warn: Warn) -> Rulebooks:
    """The player's books. The caller closes them."""
    return Rulebooks(home() / "rulebooks.sqlite", embedders.of, lambda code: reranker_of(embedders, code), warn)


def hit_of(passage: Passage) -> dict[str, Any]:
    """As JSON. A rulebook's `section` is what `Rulebooks.section` takes."""
    place = {"book": passage.book, "heading": passage.heading, "page": passage.page, "path": passage.path or None}
    return {**place, "section": passage.number, "text": passage.excerpt(LONGEST_HIT)}


def cited(found: Sequence[Passage]) -> str:
    said = language(spoken())
    told = (f"{citing.source(each, said)}\n{each.excerpt(LONGEST_HIT)}\n" for each in found)
    return clean("\n".join(told)) or said.say("nothing_found") + "\n"


class Reference:
    """One open game's `Library`. The first time, it attaches the lore that comes with the adventure."""

    def __init__(self, file: GameFile, embedders: Embedders, warn: Warn) -> None:
        self._file, self._embedders, self._warn = file, embedders, warn
        with reading(file.path), writing(file.path):
            saved = SavedLore(file.db)
            saved.mend()
        if saved.is_new:
            self._attach_own()
        self._load()

    def _attach_own(self) -> None:
        id = self._file.adventure.id
        roots = (Path(assets.__file__).parent / "lore", home() / "lore")
        folder = next((each for root in roots for each in root.glob("*") if each.name == id), None)
        try:
            if folder:
                self._store(id, self._read(folder))
        except LanternkeeperError as error:
            self._warn(f"The game goes on without its lore. {error}")

    def _load(self) -> None:
        with reading(self._file.path):
            self.sources = SavedLore(self._file.db).sources
            self._articles = [each for articles in self.sources.values() for each in articles]
            sample = self._articles[:: len(self._articles) // SAMPLE + 1]
            usual = self._file.adventure.language
            codes = [language_of(each.passages[0].parts[0], usual).code for each in sample] or [usual]
            code = max(codes, key=codes.count)
            reranker = reranker_of(self._embedders, code)
            self._lore = SavedLore(self._file.db, self._embedders.of(code), reranker, self._warn)

    def _read(self, path: Path) -> list[Article]:
        # Imported here, so that resuming a game loads no Markdown parser.
        from lanternkeeper.ingest.lore.articles import articles_of
        from lanternkeeper.ingest.lore.folder import read_lore

        articles = articles_of(read_lore(path, self._warn), self._file.state.party[0].name, self._warn)
        if not articles:
            raise LanternkeeperError(f"{path} holds no lore that a player could read.")
        self._check_locks(articles)
        return articles

    def _store(self, source: str, articles: Sequence[Article]) -> None:
        with writing(self._file.path):
            SavedLore(self._file.db).attach(source, articles)

    def attach(self, path: Path, name: str | None, progress: Progress) -> str:
        """Copy a folder, page or lorebook into the save. Returns the name that it is kept under."""
        source = one_line(name or "") or one_line(path.resolve().name if path.is_dir() else path.stem)
        self._store(source, self._read(path))
        self._load()
        with writing(self._file.path):
            self._lore.finish(progress)
        return source

    def _check_locks(self, articles: Sequence[Article]) -> None:
        book = Book(adventure := self._file.adventure)
        ids = {*book.named, *book.clues, *book.beats, *(clock.id for clock in adventure.clocks)}
        for article in articles:
            for fact in conditions.facts_in(article.needs):
                kind, colon, id = fact.partition(":")
                if colon and not (id.isdecimal() and len(id) < 10 if kind == "coins" else id in ids):
                    raise LanternkeeperError(f"{article.path} is unlocked by {fact!r}, which {adventure.title} lacks.")

    def detach(self, source: str) -> None:
        if source not in self.sources:
            known = ", ".join(self.sources) or "none"
            raise LanternkeeperError(f"This game has no lore called {source!r}. It has: {known}.")
        self._store(source, [])
        self._load()

    def _world(self) -> World:
        book = Book(self._file.adventure)
        book.library = self
        return World(book, self._file.state)

    def summary(self, source: str) -> dict[str, Any]:
        articles, world = self.sources[source], self._world()
        return {"name": source, "pages": len(articles), "locked": sum(not world.holds(a.needs) for a in articles)}

    def search(self, question: str) -> list[Passage]:
        """What the player has unlocked that bears on it."""
        return lore.look_up(self._world(), question)

    def catch_up(self) -> None:
        self._lore.catch_up()

    def articles(self) -> Sequence[Article]:
        return self._articles

    def lore(self, question: str, unlocked: Collection[str], words_only: bool = False) -> list[Passage]:
        with writing(self._file.path):
            return self._lore.search(question, unlocked, words_only)

    def rules(self, question: str, system: str, has_card: bool) -> list[Passage]:
        """Rulebooks that can't be opened cost the answer, and never the game."""
        decks = [] if has_card else [cards.deck(system, patterns.code_of(question))]
        try:
            with closing(rulebooks(self._embedders, self._warn)) as books:
                return books.search(question, SOUGHT, system, decks, in_play=True)
        except LanternkeeperError as error:
            self._warn(str(error))
            return []
