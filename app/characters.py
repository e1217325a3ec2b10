"""Finding someone to talk to or travel with: a novel's character at a point of its story, or a card's."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lanternkeeper.app.catalogue import Words
from lanternkeeper.app.folders import home
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.heroes import Maker
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.novel import Novel, Page
from lanternkeeper.engine.roleplay.card import Card, role_of
from lanternkeeper.engine.roleplay.cast import PERSON
from lanternkeeper.engine.roleplay.character import Role
from lanternkeeper.engine.roleplay.companion import companion
from lanternkeeper.engine.roleplay.novel import role_in
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.ingest.cards import SUFFIXES, read_card
from lanternkeeper.saves.cards import Cards, card_id
from lanternkeeper.saves.vault import read_novel

word = Words("characters")
SIGNS_OF_LIFE = 4
_IN_A_VAULT = re.compile(r"(.+)#([^#]+?)(?:@([0-9]{1,6}))?")


@dataclass(frozen=True)
class FromNovel:
    novel: Novel
    page: Page
    wanted: int
    """The chapter that was asked for."""

    def __post_init__(self) -> None:
        if not 1 <= self.wanted <= (last := last_chapter(self.novel)):
            raise LanternkeeperError(word("no_chapter", title=self.novel.title, chapter=self.wanted, last=last))

    @cached_property
    def chapter(self) -> int:
        """Nobody is met after their death. One who goes on talking was only thought dead."""
        death = self.page.death_chapter
        if death is None or death >= self.wanted:
            return self.wanted
        lines = role_in(self.novel, self.page, self.wanted).knowledge.lines
        later = {
            line.beat for line in lines if line.is_speech and line.speaker == self.page.id and line.chapter > death
        }
        return self.wanted if len(later) >= SIGNS_OF_LIFE else death

    @cached_property
    def role(self) -> Role:
        return role_in(self.novel, self.page, self.chapter)

    @property
    def owners(self) -> list[str]:
        """A book is known by how it opens, so its vault can move, or take a sequel."""
        opening = " ".join([self.novel.title, *self.novel.chapters[0].paragraphs[:1]])
        book = hashlib.sha256(opening.encode()).hexdigest()[:16]
        return [f"{book}/{id}" for id in (self.page.id, *self.page.former_ids)]

    @property
    def when(self) -> str:
        title = next((each.title for each in self.novel.chapters if each.number == self.chapter), "")
        key = "when_dying" if self.chapter == self.page.death_chapter else "when"
        return word(key, book=self.novel.title, number=self.chapter, last=last_chapter(self.novel), title=title)

    @property
    def unread(self) -> tuple[str, str]:
        """The text up to their point in the story, and the text after it."""
        texts = [(each.number > self.chapter, " ".join(each.paragraphs)) for each in self.novel.chapters]
        return " ".join(text for later, text in texts if not later), " ".join(text for later, text in texts if later)

    def companion(self, maker: Maker, level: int) -> Hero:
        return companion(self.role, maker, level, self.novel.title)


@dataclass(frozen=True)
class FromCard:
    card: Card
    chapter = 0
    unread = ("", "")

    @cached_property
    def role(self) -> Role:
        return role_of(self.card)

    @property
    def owners(self) -> list[str]:
        return [f"card/{card_id(self.card)}"]

    @property
    def when(self) -> str:
        return word("when_card", entries=len(self.card.lore))

    def companion(self, maker: Maker, level: int) -> Hero:
        return companion(self.role, maker, level)


Someone = FromNovel | FromCard


def cards() -> Cards:
    return Cards(home() / "cards")


def last_chapter(novel: Novel) -> int:
    return novel.chapters[-1].number if novel.chapters else 0


def people(novel: Novel) -> list[Page]:
    return [page for page in novel.pages.values() if page.type == PERSON]


def character_in(novel: Novel, name: str, chapter: int | None = None) -> Page:
    """A name is looked for among those known by the chapter, and a fault names no others."""
    known = novel.upto(chapter) if chapter else novel
    for view in (known, novel):
        exact = [page for page in view.named(name) if page.type == PERSON]
        if not exact:
            ids = {each.id for each in view.mentions(name.title())}
            exact = [page for page in people(view) if page.id in ids]
        if len(exact) == 1 or (exact and exact[0].mentions > 2 * exact[1].mentions):
            return novel.pages[exact[0].id]
        if exact and view is known:
            raise LanternkeeperError(
                word("which_one", name=one_line(name)[:80], names=", ".join(p.name for p in exact[:8]))
            )
    names = ", ".join(page.name for page in people(novel.upto(chapter or 1))[:8])
    raise LanternkeeperError(word("nobody", name=one_line(name)[:80], title=novel.title, names=names))


def at_their_last(novel: Novel, page: Page, how: str) -> FromNovel:
    """For when no chapter is given and nobody can be asked. `how` says how to give one."""
    if page.death_chapter is not None:
        raise LanternkeeperError(word("say_when", name=page.name_at(page.first_chapter), how=how))
    return FromNovel(novel, page, last_chapter(novel))


def card_named(wanted: str) -> FromCard | None:
    """A card's file, or the name of one that has been imported."""
    path = Path(wanted).expanduser()
    card = read_card(path) if path.suffix.lower() in SUFFIXES else cards().named(wanted)
    return FromCard(card) if card else None


def find(wanted: str) -> Someone | None:
    """`VAULT#NAME@CHAPTER`, or as for `card_named`."""
    if (found := _IN_A_VAULT.fullmatch(wanted)) and not wanted.lower().endswith(SUFFIXES):
        novel, chapter = read_novel(Path(found[1]).expanduser()), int(found[3]) if found[3] else None
        page = character_in(novel, found[2], chapter)
        return at_their_last(novel, page, f"{wanted}@N") if chapter is None else FromNovel(novel, page, chapter)
    return card_named(wanted)
