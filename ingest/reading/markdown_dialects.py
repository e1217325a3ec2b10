"""Rewrites what Homebrewery, Pandoc, Obsidian and inline HTML add to Markdown as plain CommonMark."""

import re
from collections.abc import Callable

import yaml

from lanternkeeper.engine.language import HAN

PAGE_BREAK = "<pagebreak>"
_FRONT_MATTER = re.compile(
    r"\s*(?:---|\+\+\+|```metadata)\n((?:[\w#][^\n]*[:=].*?))\n(?:---|\.\.\.|\+\+\+|```)\n", re.S
)
_OPENS = re.compile(r"(?:\{\{|:{3,} *(?=[\w{])|<(?=div|aside|blockquote))([^{}<>]*|\{[^{}]*\})>?$")
_CLOSES = re.compile(r"\}\}|:{3,}|</(?:div|aside|blockquote)>")
_FRAMES = re.compile(r"note|descriptive|monster|quote|aside|read|box|sidebar|tip|info|warning|stat", re.I)
_FURNITURE = r"footnote|pageNumber|toc|artist|watermark|watercolor\w*|imageMask\w*|logo|banner|index"
_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"<!--(?:(?!<!--).)*?-->|<(style|script)\b(?:(?!<\1).)*?</\1>|^```css\n.*?^```", ""),
    (r"^[ \t]*\\(?:page|pagebreak\w*|newpage)[ \t]*$|\f", f"\n\n{PAGE_BREAK}\n\n"),
    (r"^[ \t]*(?:\\column\w*|:{1,2}|\{[^{}\n]*\}|\[\[?_?(?i:toc)_?\]\]?)[ \t]*$", ""),
    (rf"\{{\{{(?:{_FURNITURE})\b[^{{}}\n]*\}}\}}|<div class=.(?:{_FURNITURE})\b[^<]*</div>", ""),
    (r"\{\{[\w,#-]*(?::[^ {}\n]*)? ([^{}\n]*)\}\}", r"\1"),
    (r"(?<=\))\{[^{}\n]*\}| ?\{[#.:-][^{}\n]*\}|\{\{[^{}\n]*\}\}", ""),
    (r"<h([1-6])[^<>]*>([^\n]{0,200}?)</h\1>", lambda found: f"\n{'#' * int(found[1])} {found[2]}\n"),
    (r"</?(?:p|ul|ol)(?: [^<>]*)?>", "\n\n"),
    (r"<li(?: [^<>]*)?>", "\n- "),
    (r"^(> *)\[!\w+\][+-]? *([^\n]*)", lambda found: f"{found[1]}**{found[2]}**\n>" if found[2] else ">"),
    (r"!\[\[([^\[\]|\n]+)[^\[\]\n]*\]\]", r"![](<\1>)"),
    (r"\[\[(?:[^\[\]|\n]*\|)?#?([^\[\]\n]+)\]\]", r"\1"),
    (rf"^(#{{2,6}}(?=[^\s#])|#(?=[{HAN}【]))", r"\1 "),
    (r"(?<=\*\*) *:: *([^\n]*)", r" \1  "),
    # CommonMark takes "**书房：**文字" for no emphasis at all.
    (r"(?<![*\\])\*\*([^*\s][^*\n]{0,80}?[^\w*])\*\*(?=\w)|(?<=\w)\*\*([【（“《][^*\n]{1,80})\*\*", r"<b>\1\2</b>"),
]


def split_front_matter(text: str) -> tuple[str, str]:
    """The title that it states, and the rest of the text."""
    found = _FRONT_MATTER.match(text[:20_000])
    if not found:
        return "", text
    line = re.search(r"^title\s*[:=](.*)", found[1], re.MULTILINE | re.IGNORECASE)
    try:
        title = yaml.load(line[1], yaml.BaseLoader) if line else ""
    except yaml.YAMLError:
        title = ""
    return title if isinstance(title, str) else line[1].strip() if line else "", text[found.end() :]


def common_mark(text: str) -> str:
    text = re.sub(r"<table\b(?:(?!<table).)*?</table>", _table, text, flags=re.DOTALL)
    for expression, replacement in _REWRITES:
        text = re.sub(expression, replacement, text, flags=re.MULTILINE | re.DOTALL)
    lines: list[str] = []
    containers: list[str] = []
    for line in text.split("\n"):
        bare = line.strip()
        if opened := _OPENS.match(bare):
            containers.append(opened[1])
            line = ""
        elif _CLOSES.fullmatch(bare) or bare == PAGE_BREAK:
            del containers[-1 if bare != PAGE_BREAK else 0 :]
            line = bare if bare == PAGE_BREAK else ""
        if not any(re.search(rf"\b(?:{_FURNITURE})\b", kind) for kind in containers[:5]):
            lines.append("> " * any(map(_FRAMES.search, containers[:5])) + line)
    return "\n".join(lines)


def _table(found: re.Match[str]) -> str:
    rows = [re.split(r"<t[dh]\b[^<>]*>", row)[1:] for row in re.split(r"<tr\b", found[0])[1:]]
    width = max(map(len, rows), default=0)
    lines = ["|" + "|".join(" ".join(cell.split()) for cell in row + [""] * (width - len(row))) + "|" for row in rows]
    return "\n\n" + "\n".join([*lines[:1], "|" + "-|" * width, *lines[1:]]) + "\n\n"
