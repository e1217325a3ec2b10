"""An EPUB as lines of text, with `# ` before each heading."""

import posixpath
import re
import zipfile
import zlib
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import one_line
from lanternkeeper.ingest.novel.encodings import text_of
from lanternkeeper.ingest.reading.limits import LARGEST_ARCHIVE, check_size

_HEADINGS = {"h1", "h2", "h3", "h4"}
_BLOCKS = {"p", "div", "li", "tr", "blockquote", "section", "pre", "hr", "h5", "h6", "body", *_HEADINGS}
_UNREAD = {"head", "script", "style", "nav", "rt", "rp", "aside", "sup"}


class _Lines(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._text, self._unread, self._is_heading = "", 0, False
        self.feed(markup)
        self.close()
        self._end_line()

    def _end_line(self) -> None:
        if line := one_line(self._text):
            self.lines.append(f"# {line}" if self._is_heading else line)
        self._text = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unread += tag in _UNREAD
        if tag == "br" and self._is_heading:
            self._text += " "
        elif tag in _BLOCKS or tag == "br":
            self._end_line()
            self._is_heading = self._is_heading or tag in _HEADINGS

    def handle_endtag(self, tag: str) -> None:
        self._unread = max(0, self._unread - (tag in _UNREAD))
        if tag in _BLOCKS:
            self._end_line()
            self._is_heading = self._is_heading and tag not in _HEADINGS

    def handle_data(self, data: str) -> None:
        self._text += "" if self._unread else data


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

    def beside(member: str, href: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(member), unquote(href.partition("#")[0])))

    root = tree("META-INF/container.xml").findall(".//{*}rootfile")[0].attrib["full-path"]
    package = tree(root)
    files = {item.attrib["id"]: beside(root, item.attrib["href"]) for item in package.iterfind(".//{*}item")}
    spine = [files[each.attrib["idref"]] for each in package.iterfind(".//{*}itemref") if each.get("linear") != "no"]
    if "META-INF/encryption.xml" in archive.namelist():
        locked = tree("META-INF/encryption.xml").iterfind(".//{*}CipherReference")
        if {unquote(each.get("URI", "")) for each in locked} & set(spine):
            raise LanternkeeperError(f"{name} is locked with DRM, so its text can't be read.")
    listed: dict[str, str] = {}
    for contents in (file for file in files.values() if file.endswith(".ncx") and file in archive.namelist()):
        for point in tree(contents).iterfind(".//{*}navPoint"):
            for target in point.findall("{*}content"):
                listed.setdefault(beside(contents, target.get("src", "")), point.findtext("{*}navLabel/{*}text", ""))
    lines: list[str] = []
    for member in (member for member in spine if not re.search(r"\.(jpe?g|png|gif|svg)$", member)):
        own = _Lines(text_of(archive.read(member), name)).lines
        if (title := one_line(listed.get(member, ""))) and not any(line.startswith("# ") for line in own):
            own = [f"# {title}", *own[own[:1] == [title] :]]
        lines += own
    return one_line(package.findtext(".//{*}title", "")), "\n\n".join(lines)
