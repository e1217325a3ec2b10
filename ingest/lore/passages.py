"""A page of lore as plain text under its headings."""

from lanternkeeper.engine.reference.pages import Page
from lanternkeeper.engine.reference.ports import Passage
from lanternkeeper.ingest.passages import cut, line_of
from lanternkeeper.ingest.reading.markdown import read_markdown


def passages_in(page: Page) -> list[Passage]:
    """Each has the page's title as its `book`. The text above the first heading has no `heading`."""
    sections: list[tuple[list[str], list[tuple[str, int]]]] = [([], [])]
    above: dict[int, str] = {}
    for block in read_markdown(f"<!---->\n{page.text}\n", None)[0]:  # The comment keeps a rule from being front matter.
        if not block.level:
            sections[-1][1].append(line_of(block))
        elif above or block.text != page.title:
            above = {level: text for level, text in above.items() if level < block.level} | {block.level: block.text}
            sections.append((list(above.values()), []))
    written = [(path, parts) for path, lines in sections if (parts := tuple(text for text, _ in cut(lines)))]
    return [
        Passage(page.title, "".join(path[-1:]), parts, above=tuple(path[:-1]), path=page.path, number=number)
        for number, (path, parts) in enumerate(written)
    ]
