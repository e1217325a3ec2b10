"""A page of lore: Markdown under front matter, or an entry of a lorebook."""

import re
from dataclasses import dataclass, field
from itertools import islice
from typing import Any
from urllib.parse import unquote

import yaml

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.reference.naming import longest_named, spelled

KINDS = {
    "person": ("people", "character", "npc", "人物", "角色"),
    "place": ("location", "settlement", "region", "地点", "地方"),
    "thing": ("item", "object", "artifact", "artefact", "物品", "道具"),
    "faction": ("organisation", "organization", "group", "组织", "势力"),
    "event": ("history", "事件", "历史"),
    "era": ("age", "period", "时代", "年代"),
}
LONGEST_MATTER = 50_000
MOST_VALUES = 200
_MATTER = re.compile(r"\s*---[ \t]*\n((?:.*?\n)??)(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_FIELD = re.compile(r"^[\w\"'][^\n:]{0,60}:", re.MULTILINE)
_LINK = re.compile(r"(?<!!)\[\[([^\[\]|#\n]+)[^\[\]\n]*\]\]|\]\(<?([^()<>:#\n]+)\.md[^()\n]*\)")
_TITLE = re.compile(r"\s*#[ \t]+(.+)")
_NO = ("", "false", "no", "off", "0", "null", "~", "否")


@dataclass(frozen=True)
class Page:
    path: str
    """Where it is in its folder, with forward slashes. A lorebook's entry is `FILE#NUMBER`."""
    title: str
    text: str
    """Its Markdown as written, without the front matter."""
    kind: str = ""
    """A key of KINDS, or else its own `type` in lower case."""
    aliases: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    """The names of the pages that it links to."""
    is_secret: bool = False
    matter: dict[str, Any] = field(default_factory=dict, compare=False)
    """All of the front matter, with its keys in lower case. Every scalar is a string."""

    def value(self, *keys: str) -> str:
        """The first of these fields that holds a single value."""
        found = (self.matter.get(key) for key in keys)
        return next((said for each in found if isinstance(each, str) and (said := _unlinked(each))), "")

    def values(self, *keys: str) -> tuple[str, ...]:
        """All that these fields hold, whether as lists or with commas between."""
        return tuple(dict.fromkeys(name for key in keys for name in _listed(self.matter.get(key))))

    def is_set(self, *keys: str) -> bool:
        return any(self.value(key).lower() not in _NO for key in keys)

    def is_named_in(self, text: str) -> bool:
        """By its title or an alias."""
        return bool(longest_named(spelled([self.title, *self.aliases]), text))


def _unlinked(value: str) -> str:
    return one_line(re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", value))


def _listed(value: object) -> list[str]:
    items = re.split("[,，、;；]", value) if isinstance(value, str) else value if isinstance(value, list) else []
    names = []
    for item in islice(items, MOST_VALUES):
        for _ in range(2):  # To YAML, an unquoted [[link]] is a list in a list.
            item = item[0] if isinstance(item, list) and item else item
        if isinstance(item, str) and (name := _unlinked(item)) not in ("", "null", "~"):
            names.append(name)
    return names


def split_matter(text: str, path: str) -> tuple[dict[str, Any], str]:
    """The front matter and the rest. `path` is for the error, if the front matter is broken."""
    found = _MATTER.match(text[:LONGEST_MATTER])
    if not found and re.match(r"\s*---[ \t]*\n\s*[\w-]+:", text):
        raise LanternkeeperError(f"The front matter of {path} has no closing `---`.")
    if not found or (found[1].strip() and not _FIELD.search(found[1])):
        return {}, text
    try:
        matter = yaml.load(found[1].expandtabs(2), yaml.BaseLoader) or {}
    except (yaml.YAMLError, RecursionError) as error:
        raise LanternkeeperError(
            f"The front matter of {path} is not valid YAML: {one_line(str(error))[:200]}"
        ) from None
    if not isinstance(matter, dict):
        raise LanternkeeperError(f"The front matter of {path} is not a list of `name: value` lines.")
    return {key.strip().lower(): value for key, value in matter.items()}, text[found.end() :]


def links_in(text: str) -> tuple[str, ...]:
    """What `[[wiki links]]` and links to other Markdown files point at, without folders or headings."""
    targets = (wiki.rstrip("\\") or unquote(file) for wiki, file in _LINK.findall(text))
    return tuple(
        dict.fromkeys(filter(None, (one_line(each.rpartition("/")[2]).removesuffix(".md") for each in targets)))
    )


def parse_page(text: str, path: str) -> Page:
    """Its title is its `name` or `title`, or else the heading that it opens with, or else its file's name."""
    matter, body = split_matter(text, path)
    said = Page(path, "", body, matter=matter)
    file = one_line(path.rpartition("/")[2].rsplit(".", 1)[0])
    heading = _TITLE.match(body)
    title = said.value("name", "title", "名称", "标题") or (heading and _unlinked(heading[1]).strip("#*_ ")) or file
    kind = said.value("type", "kind", "类型").lower()
    tags = {tag.lower().lstrip("#") for tag in said.values("tags")}
    return Page(
        path,
        title,
        body.strip(),
        next((each for each, words in KINDS.items() if kind in words), kind),
        tuple(name for name in said.values("aliases", "alias", "keys", "别名") if name != title),
        links_in(text),
        said.is_set("secret", "hidden", "spoiler", "秘密") or bool(tags & {"secret", "spoiler", "秘密"}),
        matter,
    )
