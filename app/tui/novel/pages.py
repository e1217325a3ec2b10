"""A wiki's page or a chapter as styled text. Only its own links can be clicked, and nothing in it is markup."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from markdown_it import MarkdownIt
from textual.content import Content

from lanternkeeper.app.characters import word
from lanternkeeper.app.tui.prose import Row, typing, wrap
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.novel import Chapter, Novel, Page
from lanternkeeper.engine.novel.markup import LINK, chapter_id, chapter_number, plain, target_of, unescaped

_INLINE = MarkdownIt("zero").enable(["emphasis", "escape", "link", "backticks"])
_EMPHASIS = {"em": "italic", "strong": "bold"}
_ASIDE = "\ue000"
BULLET = "• "


def typeset(text: str) -> str:
    """Plain-text books write a dash as two hyphens."""
    return re.sub("(?<!-)--(?!-)", "—", text)


def emphasised(markdown: str) -> Content:
    """With Markdown's italics and bold, and all else as text."""
    parts, styles = list[Content](), list[str]()
    for token in _INLINE.parseInline(markdown)[0].children or ():
        if token.tag in _EMPHASIS:
            styles = [*styles, _EMPHASIS[token.tag]] if token.nesting > 0 else styles[:-1]
        parts.append(Content.styled(token.content, " ".join(styles)))
    return Content.assemble(*parts)


def laid_out(text: Content, width: int) -> Iterator[Row]:
    """The rows of a list's item hang under its first."""
    for line in text.split(allow_blank=True):
        is_item = line.plain.startswith(BULLET)
        yield from wrap(line[len(BULLET) :], width, Content(BULLET)) if is_item else wrap(line, width)


class Sheet:
    """`targets` are what its links lead to, in their order."""

    def __init__(self, known: Novel) -> None:
        self._known = known
        self.targets: list[str] = []

    def _link(self, label: str, target: str) -> Content:
        number = chapter_number(target)
        pages = (
            [] if number else [self._known.pages[target]] if target in self._known.pages else self._known.named(target)
        )
        if len(pages) != 1 and not any(each.number == number for each in self._known.chapters):
            return Content(label)
        target = chapter_id(number) if number else pages[0].id
        self.targets += [target] * (target not in self.targets)
        return typing(Content.styled(label, "$text-secondary" if number else "underline $text-accent"), target)

    def _inline(self, markdown: str) -> Content:
        links: list[Content] = []

        def set_aside(found: re.Match[str]) -> str:
            links.append(self._link(unescaped(found[3] or found[1]), target_of(found)))
            return _ASIDE

        text = LINK.sub(set_aside, re.sub(r"(?m)^- ", BULLET, clean(markdown).replace(_ASIDE, "")))
        pieces = emphasised(typeset(text)).split(_ASIDE, allow_blank=True)
        return Content.assemble(*(each for pair in zip_longest(pieces, links, fillvalue="") for each in pair))

    def page(self, page: Page) -> Content:
        return Content("\n").join(self._rows(page))

    def _rows(self, page: Page) -> Iterator[Content]:
        yield Content.styled(page.name, "bold $accent")
        facts = [word("since", kind=word(f"kind_{page.type}"), number=page.first_chapter), *page.aliases]
        facts += [word(f"fact_{key}", value=plain(value)) for key, value in page.facts.items()]
        yield Content.styled(" · ".join(facts), "$text-secondary")
        if page.summary and not any(plain(page.summary)[:40] in plain(each.text) for each in page.passages[:2]):
            yield Content.assemble("\n", self._inline(page.summary))
        heading, was_listed = "", False
        for passage in page.passages:
            is_listed = passage.text.startswith("- ")
            if passage.heading != heading:
                yield Content.assemble("\n", self._inline(heading := passage.heading).stylize("bold $text-primary"))
            elif not (is_listed and was_listed):
                yield Content("")
            yield self._inline(passage.text)
            was_listed = is_listed

    def chapter(self, chapter: Chapter) -> Content:
        rows = [Content.styled(chapter.title, "bold $accent")]
        for paragraph in map(typeset, chapter.paragraphs):
            parts, end = list[Content | str](), 0
            for each in self._known.mentions(paragraph):
                parts += [paragraph[end : each.start], self._link(paragraph[each.start : each.end], each.id)]
                end = each.end
            rows.append(Content.assemble(*parts, paragraph[end:]))
        for later in [each for each in self._known.chapters if each.number > chapter.number][:1]:
            rows.append(Content.assemble(word("next_chapter"), self._link(later.title, chapter_id(later.number))))
        return Content("\n\n").join(rows)
