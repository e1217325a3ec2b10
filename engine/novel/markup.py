"""The little Markdown that a vault needs: links, and a book's text kept as text."""

import re
from collections.abc import Callable

LINK = re.compile(r"(?<![\\!])\[\[([^\[\]|#\n]+)(#[^\[\]|\n]*)?(?:\|((?:\\.|[^\[\]\n\\])*))?\]\]")
"""Its groups are the target, the heading in it, and the label."""
_CHAPTER = re.compile(r"chapter-(\d{1,6})")
_ACTIVE = re.compile(r"[\\\[\]<>`*#|$~^]|%(?=%)|=(?==)|&(?=#?\w+;)|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def escaped(text: str) -> str:
    """Text that Markdown and Obsidian will show as it stands. Underscores are left, as books mean italics by them."""
    return _ACTIVE.sub(r"\\\g<0>", text)


def unescaped(text: str) -> str:
    return re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", text)


def link(target: str, label: str) -> str:
    shown = escaped(label.translate(str.maketrans("[]|", "()/")))
    return f"[[{target}|{shown}]]"


def relinked(text: str, change: Callable[[str, str], str | None]) -> str:
    """`change` is given each link's target and label, and returns its new target, or None to leave just the label."""

    def changed(found: re.Match[str]) -> str:
        old, label = target_of(found), found[3] or found[1]
        new = change(old, unescaped(label))
        bar = "\\|" if found[1].endswith("\\") else "|"  # In a table, it is escaped.
        return found[0] if new == old else label if new is None else f"[[{new}{found[2] or ''}{bar}{label}]]"

    return LINK.sub(changed, text)


def target_of(found: re.Match[str]) -> str:
    return found[1].rstrip("\\").strip().rpartition("/")[2].removesuffix(".md")


def targets(text: str) -> list[str]:
    return list(dict.fromkeys(map(target_of, LINK.finditer(text))))


def plain(text: str) -> str:
    """With each link as its label."""
    return unescaped(relinked(text, lambda *_: None))


def chapter_id(number: int) -> str:
    return f"chapter-{number:03}"


def chapter_number(target: str) -> int | None:
    found = _CHAPTER.fullmatch(target)
    return int(found[1]) if found else None


def last_cited(text: str) -> int:
    """The latest chapter that it links to, or 0."""
    return max((chapter_number(target) or 0 for target in targets(text)), default=0)
