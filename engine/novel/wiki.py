"""A whole novel with its pages, and what of it a reader knows at a given chapter."""

from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.novel.finding import Finder, folded
from lanternkeeper.engine.novel.markup import chapter_number, relinked
from lanternkeeper.engine.novel.pages import Chapter, Page


@dataclass(frozen=True)
class Mention:
    id: str
    start: int
    end: int


@dataclass(frozen=True)
class Novel:
    title: str
    language: str
    chapters: tuple[Chapter, ...]
    pages: dict[str, Page]
    """By id, the most mentioned first."""

    def upto(self, chapter: int) -> "Novel":
        """As it is known at the end of a chapter: with no later chapter, page, name, passage, link or death.

        Ids and counts of mentions are those of the whole book, so they aren't for showing.
        """
        if not self.chapters or chapter >= self.chapters[-1].number:
            return self
        pages = {id: self._cut(page, chapter) for id, page in self.pages.items() if page.first_chapter <= chapter}
        return replace(self, chapters=tuple(each for each in self.chapters if each.number <= chapter), pages=pages)

    def _cut(self, page: Page, chapter: int) -> Page:
        def target_if_known(target: str, label: str) -> str | None:
            if (other := self.pages.get(target)) is None:
                return target if chapter_number(target) is not None else None
            is_secret = any(name.text == label and name.known > chapter for name in other.names)
            return None if is_secret or other.first_chapter > chapter else target

        is_dead = page.death_chapter is not None and page.death_chapter <= chapter
        return replace(
            page,
            names=tuple(name for name in page.names if name.known <= chapter or name.text == page.name_at(chapter)),
            summary=page.summary if page.summary_chapter <= chapter else "",
            passages=tuple(
                replace(passage, text=relinked(passage.text, target_if_known))
                for passage in page.passages
                if passage.chapter <= chapter
            ),
            death_chapter=page.death_chapter if is_dead else None,
            narrates=tuple(number for number in page.narrates if number <= chapter),
            facts=page.facts if is_dead else {},
        )

    def named(self, name: str) -> list[Page]:
        """The pages that a typed name or a link's target may mean: one if it is exact, else all that hold it."""
        wanted, pages = folded(name), self.pages.values()
        inside = f" {wanted} " if wanted.isascii() else wanted
        found = (
            [page for page in pages if page.id == name]
            or [page for page in pages if folded(page.name) == wanted]
            or [page for page in pages if wanted in map(folded, page.aliases)]
            or [page for page in pages if name in page.former_ids]
            or [page for page in pages if any(inside in f" {folded(each.text)} " for each in page.names)]
        )
        return found if wanted else []

    def page(self, name: str) -> Page:
        """The one page of that name, or an error that says what to type."""
        found = self.named(name)
        if not found:
            names = [each.text for page in self.pages.values() for each in page.names]
            hint = "".join(f" Did you mean {each}?" for each in get_close_matches(name[:80], names, 1))
            raise LanternkeeperError(f"{self.title} has no page called {one_line(name)[:80]!r}.{hint}")
        if len(found) > 1:
            choices = ", ".join(page.name for page in found[:8])
            raise LanternkeeperError(f"{one_line(name)[:80]!r} may mean more than one page: {choices}.")
        return found[0]

    def backlinks(self, id: str) -> list[Page]:
        return self._backlinks.get(id, [])

    def narrator(self, chapter: int) -> Page | None:
        return next((page for page in self.pages.values() if chapter in page.narrates), None)

    def mentions(self, text: str) -> list[Mention]:
        """Where a text names the pages' subjects. A name that two share goes to the more mentioned."""
        return [Mention(self._owners[name], start, start + len(name)) for start, name in self._finder.find(text)]

    @cached_property
    def _backlinks(self) -> dict[str, list[Page]]:
        found: dict[str, list[Page]] = {}
        for page in self.pages.values():
            for target in page.links:
                found.setdefault(target, []).append(page)
        return found

    @cached_property
    def _owners(self) -> dict[str, str]:
        return {name.text: page.id for page in reversed(self.pages.values()) for name in page.names}

    @cached_property
    def _finder(self) -> Finder:
        return Finder(self._owners)
