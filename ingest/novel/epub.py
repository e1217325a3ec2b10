"""An EPUB as lines of text, with `# ` before each heading."""

import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import one_line
from lanternkeeper.ingest.novel.encodings import text_of
from lanternkeeper.ingest.novel.headings import is_like
from lanternkeeper.ingest.reading.limits import LARGEST_ARCHIVE, check_size

_HEADINGS = {"h1", "h2", "h3", "h4"}
_BLOCKS = {"p", "div", "li", "tr", "blockquote", "section", "pre", "hr", "h5", "h6", "body", *_HEADINGS}
_UNREAD = {"head", "script", "style", "nav", "rt", "rp", "aside"}
_APPARATUS = {
    *("cover", "titlepage", "halftitlepage", "copyright-page", "imprint", "dedication", "toc", "foreword", "preface"),
    *("afterword", "acknowledgments", "colophon", "endnotes", "footnotes"),
}
"""Values of `epub:type`."""


class _Lines(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.types: set[str] = set()
        """What the document says that it is, before its first words."""
        self._text, self._unread, self._is_heading, self._is_raised = "", 0, False, False
        self.feed(markup)
        self.close()
        self._end_line()

    def _end_line(self) -> None:
        if line := one_line(self._text):
            self.lines.append(f"# {line}" if self._is_heading and re.search(r"[^\W_]", line) else line)
        self._text = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unread += tag in _UNREAD
        self._is_raised = self._is_raised or tag == "sup"
        if tag in ("body", "section") and not self.lines:
            self.types.update((dict(attrs).get("epub:type") or "").split())
        if tag == "br" and self._is_heading:
            self._text += " "
        elif tag in _BLOCKS or tag == "br":
            self._end_line()
            self._is_heading = self._is_heading or tag in _HEADINGS

    def handle_endtag(self, tag: str) -> None:
        self._unread = max(0, self._unread - (tag in _UNREAD))
        self._is_raised = self._is_raised and tag != "sup" and tag not in _BLOCKS
        if tag in _BLOCKS:
            self._end_line()
            self._is_heading = self._is_heading and tag not in _HEADINGS

    def handle_data(self, data: str) -> None:
        is_note_mark = self._is_raised and not re.fullmatch("[a-z]{2,4}", data)
        self._text += "" if self._unread or is_note_mark else data


class _Links(HTMLParser):
    """The targets and labels of the first `nav`, which is the table of contents."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.links: list[tuple[str, str]] = []
        self._is_open = False
        self.feed("".join(re.findall(r"<nav\b.*?</nav>", markup, re.DOTALL)[:1]))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a":
            self._is_open = True
            self.links.append((dict(attrs).get("href") or "", ""))

    def handle_endtag(self, tag: str) -> None:
        self._is_open = self._is_open and tag != "a"

    def handle_data(self, data: str) -> None:
        if self._is_open:
            self.links[-1] = (self.links[-1][0], self.links[-1][1] + data)


def read_epub(path: Path) -> tuple[str, str]:
    """Its title and its text."""
    try:
        with zipfile.ZipFile(path) as archive:
            check_size(path, sum(each.file_size for each in archive.infolist()), LARGEST_ARCHIVE, "contents")
            if "META-INF/container.xml" not in archive.namelist():
                raise LanternkeeperError(f"{path.name} is an archive, and no EPUB. Give a .txt or an .epub file.")
            return _read(archive, path.name)
    except (zipfile.BadZipFile, zlib.error, ElementTree.ParseError, LookupError, EOFError, RuntimeError, ValueError):
        raise LanternkeeperError(f"{path.name} is a damaged or cut-off EPUB, and can't be read.") from None


def _read(archive: zipfile.ZipFile, name: str) -> tuple[str, str]:
    def tree(member: str) -> ElementTree.Element:
        return ElementTree.fromstring(archive.read(member))

    root = tree("META-INF/container.xml").findall(".//{*}rootfile")[0].attrib["full-path"]
    package = tree(root)
    files = {item.attrib["id"]: _beside(root, item.attrib["href"]) for item in package.iterfind(".//{*}item")}
    spine = [files[each.attrib["idref"]] for each in package.iterfind(".//{*}itemref") if each.get("linear") != "no"]
    if "META-INF/encryption.xml" in archive.namelist():
        locked = tree("META-INF/encryption.xml").iterfind(".//{*}CipherReference")
        if {unquote(each.get("URI", "")) for each in locked} & set(spine):
            raise LanternkeeperError(f"{name} is locked with DRM, so its text can't be read.")
    navs = [files[each.attrib["id"]] for each in package.iterfind(".//{*}item") if "nav" in each.get("properties", "")]
    listed: dict[str, list[str]] = {}
    for contents in [*navs, *(file for file in files.values() if file.endswith(".ncx"))]:
        if not listed and contents in archive.namelist():
            for href, label in _entries(archive.read(contents), contents):
                listed.setdefault(_beside(contents, href), []).append(one_line(label))
    documents = {
        member: _Lines(text_of(archive.read(member), name))
        for member in spine
        if not re.search(r"\.(jpe?g|png|gif|svg)$", member)
    }
    size = sum(len(line) for each in documents.values() for line in each.lines)
    lines: list[str] = []
    for member, document in documents.items():
        labels = listed.get(member, [])
        if not _is_apparatus(document, labels, size):
            lines += _headed(document.lines, labels if len(listed) > 1 else [])
    return one_line(package.findtext(".//{*}title", "")), "\n\n".join(lines)


def _beside(member: str, href: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(member), unquote(href.partition("#")[0])))


def _entries(data: bytes, member: str) -> Iterator[tuple[str, str]]:
    """The targets and labels of a table of contents, of EPUB 3 or of EPUB 2."""
    if not member.endswith(".ncx"):
        yield from _Links(text_of(data, member)).links
        return
    for point in ElementTree.fromstring(data).iterfind(".//{*}navPoint"):
        for target in point.findall("{*}content"):
            yield target.get("src", ""), point.findtext("{*}navLabel/{*}text", "")


def _is_apparatus(document: _Lines, labels: list[str], size: int) -> bool:
    """A cover, a copyright page or the like. One that may run on into the story is kept. `size` is the book's."""
    names = [*labels, *document.lines[:1]]
    is_called = document.types & _APPARATUS or any(is_like(k, n) for k in ("apparatus", "afterwords") for n in names)
    runs_on = len(labels) > 1 or any(line.startswith("# ") for line in document.lines[3:])
    headings = [*labels, *(line for line in document.lines if line.startswith("# "))]
    has_chapter = any(is_like("chapter_headings", each) for each in headings)
    return bool(is_called) and not runs_on and not has_chapter and sum(map(len, document.lines)) * 4 < size


def _headed(lines: list[str], labels: list[str]) -> list[str]:
    """A document that the contents list once is one chapter, whatever headings it has further down."""
    marked = [at for at, line in enumerate(lines) if line.startswith("# ")]
    if labels and labels[0] and not (marked and (marked[0] < 3 or len(labels) > 1)):
        lines, marked = [f"# {labels[0]}", *lines[lines[:1] == labels[:1] :]], [0]
    if len(labels) != 1 or not marked:
        return lines
    return [line.removeprefix("# ") if at > marked[0] else line for at, line in enumerate(lines)]
