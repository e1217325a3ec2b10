"""Finding someone to talk to or travel with: a novel's character at a point of its story, or a card's."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from unicodedata import normalize

from lanternkeeper.app.catalogue import Words
from lanternkeeper.app.folders import home
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.heroes import Maker
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.novel import Novel, Page
from lanternkeeper.engine.novel.finding import folded
from lanternkeeper.engine.roleplay.card import Card, role_of
from lanternkeeper.engine.roleplay.cast import PERSON
from lanternkeeper.engine.roleplay.companion import companion
from lanternkeeper.engine.roleplay.novel import role_in
from lanternkeeper.engine.roleplay.phrasebook import phrasebook
from lanternkeeper.engine.roleplay.role import Role
from lanternkeeper.engine.roleplay.traditional import simplified
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.ingest.cards import SUFFIXES, read_card
from lanternkeeper.saves.cards import Cards, card_id
from lanternkeeper.saves.vault import read_novel

word = Words("characters")
SIGNS_OF_LIFE = 4
MOST_COUNTED = 400_000
"""In characters. Of a longer text, an even sample is counted."""
_WIFE_OF = "mrs"
"""Mrs. John Dashwood is not John Dashwood."""
_IN_A_VAULT = re.compile(r"(.+)#([^#]+?)(?:@([0-9]{1,6}))?")


@dataclass(frozen=True)
class FromNovel:
    novel: Novel
    page: Page
    wanted: int
    """The chapter that was asked for."""

    def __post_init__(self) -> None:
        _check_chapter(self.novel, self.wanted)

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
    def caption(self) -> str:
        """`when`, for a narrow place."""
        key = "caption_dying" if self.chapter == self.page.death_chapter else "caption"
        return word(key, book=self.novel.title, number=self.chapter, last=last_chapter(self.novel))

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

    @property
    def caption(self) -> str:
        return word("card_note", entries=len(self.card.lore))

    def companion(self, maker: Maker, level: int) -> Hero:
        return companion(self.role, maker, level)


Someone = FromNovel | FromCard


def cards() -> Cards:
    return Cards(home() / "cards")


def last_chapter(novel: Novel) -> int:
    return novel.chapters[-1].number if novel.chapters else 0


def _check_chapter(novel: Novel, chapter: int) -> None:
    if not 1 <= chapter <= (last := last_chapter(novel)):
        raise LanternkeeperError(word("no_chapter", title=novel.title, chapter=chapter, last=last))


def by_weight(known: Novel) -> list[Page]:
    """By how often each is named in these chapters. The whole book's count would tell who comes to matter."""
    paragraphs = [each for chapter in known.chapters for each in chapter.paragraphs]
    step = sum(map(len, paragraphs)) // MOST_COUNTED + 1
    counts = Counter(each.id for text in paragraphs[::step] for each in known.mentions(text))
    return sorted(known.pages.values(), key=lambda page: (-counts[page.id], page.first_chapter, page.name))


def people(pages: Iterable[Page]) -> list[Page]:
    return [page for page in pages if page.type == PERSON]


def typeable(name: str) -> str:
    """What two ways of typing a name have in common, whatever their width and script."""
    return folded(simplified(normalize("NFKC", name)))


def listing(names: Iterable[object]) -> str:
    return word("comma").join(map(str, names))


def _called(novel: Novel, name: str) -> list[Page]:
    """Those who have that very name, or else have it but for its titles, or else have it as a part of theirs."""
    cast, words, wanted = people(novel.pages.values()), phrasebook(novel.language), typeable(name)

    def untitled(text: str) -> str:
        return " ".join(part for part in text.split() if not words["title"].fullmatch(part))

    def has(page: Page, text: str, form: Callable[[str], str] = str) -> bool:
        return any(form(typeable(each.text)) == text for each in page.names)

    if exact := [page for page in cast if has(page, wanted)]:
        return [page for page in exact if typeable(page.name) == wanted] or exact
    bare = untitled(wanted)
    alike = [page for page in cast if bare == wanted != "" and has(page, bare, untitled)]
    unwed = [page for page in alike if " " in bare and not has(page, f"{_WIFE_OF} {bare}")]
    return unwed or alike or people(novel.named(name))


def _within(novel: Novel, name: str) -> list[Page]:
    """Of those whose name is a part of what was typed, whoever's names have most of its words, and then its last."""
    ids, typed = {each.id for each in novel.mentions(name.title())}, typeable(name).split()

    def fit(page: Page) -> tuple[int, bool]:
        parts = {part for each in page.names for part in typeable(each.text).split()}
        return len(parts.intersection(typed)), typed[-1] in parts

    fits = {page.id: fit(page) for page in people(novel.pages.values()) if page.id in ids}
    return [novel.pages[id] for id in fits if fits[id] == max(fits.values())]


def character_in(novel: Novel, name: str, chapter: int | None = None, is_discreet: bool = True) -> Page:
    """Among those known by the chapter. Unless `is_discreet`, a later name will do too, which tells whose it is."""
    if chapter:
        _check_chapter(novel, chapter)
    known, typed = novel.upto(chapter) if chapter else novel, one_line(name)[:80]
    found, later = _called(known, name), _called(novel, name)
    if not found and is_discreet:
        found = [page for page in _within(known, name) if not later or page.id in {each.id for each in later}]
    elif not found:
        found = later or _within(known, name) or _within(novel, name)
    if len(found) == 1 or (found and found[0].mentions > 2 * found[1].mentions):
        return novel.pages[found[0].id]
    safe = people(by_weight(known if chapter else novel.upto(1)))
    if found:
        names = (page.name_at(chapter or page.first_chapter) for page in found[:8])
        raise LanternkeeperError(word("which_one", name=typed, names=listing(names)))
    spelt = {each.text.lower(): each.text for page in safe for each in page.names}
    near = [spelt[each] for each in get_close_matches(typed.lower(), spelt, 1, 0.8)]
    fault = word("nobody_yet" if known is not novel else "nobody", name=typed, title=novel.title, chapter=chapter)
    hint = word("did_you_mean" if near else "some_are", names=listing(near or [page.name for page in safe[:8]]))
    raise LanternkeeperError(fault + hint * bool(safe))


def at_their_last(novel: Novel, page: Page, how: str, typed: str = "") -> FromNovel:
    """For when no chapter is given and nobody can be asked. `how` says how to give one, and `typed` is their name."""
    if page.death_chapter is not None:
        raise LanternkeeperError(word("say_when", name=typed or page.name_at(page.first_chapter), how=how))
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
        if chapter is None:
            return at_their_last(novel, page, f"{wanted}@N", found[2])
        return FromNovel(novel, page, chapter)
    return card_named(wanted)
