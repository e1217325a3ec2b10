"""Pasted notes, sorted into pages. Code only moves the author's sentences, and never rewrites one."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from lanternkeeper.app.desk.names import names_in
from lanternkeeper.app.desk.setting import Canon
from lanternkeeper.app.desk.words import HAS_HAN, LANGUAGES, cue, cues, language_of_text, said_in, say
from lanternkeeper.engine.language import one_line, sentences, tokens
from lanternkeeper.engine.reference.pages import KINDS
from lanternkeeper.ingest.reading.numbering import FINISHED
from lanternkeeper.saves.search.terms import name_key

LONGEST_TITLE = 60
TYPED = 7
"""The depth of a heading that has no marks, below any that has."""
_HEADING = re.compile(r"(#{1,6})\s+(.+?)[\s#]*|\*\*([^*]+?)[:：]?\*\*[:：]?|【(.+)】|={2,}\s*(.+?)\s*={2,}")
_ENTRY = re.compile(
    r"(?:[-*•]\s+|\d+[.、]\s*)?\**([^\W\d][^:：.。,，!?*|]{1,40}?)\**(?::\**\s+|：\**|\s[-–—]\s|——)(\S.*)"
)
_ITEM = re.compile(r"\s*(?:[-*•|>]|\d+[.、])")


@dataclass
class Part:
    title: str
    kind: str = ""
    paragraphs: list[str] = field(default_factory=list)
    is_headed: bool = False
    """The author gave it its title, in a heading."""


def _kind_called(heading: str) -> str:
    """The kind of page that a heading such as "Characters" gathers."""
    bare = re.sub(cue("gathering"), "", heading.lower()).strip()
    return next((kind for kind, words in KINDS.items() if {bare, bare.removesuffix("s")} & {kind, *words}), "")


def _is_title(line: str) -> bool:
    if len(line) > LONGEST_TITLE or re.search(r"[.!?,;。！？，；|]|[:：].", line) or _ITEM.match(line):
        return False
    if HAS_HAN.search(line):
        return len(line) <= 12
    return line[0].isupper() and all(each[0].isupper() or len(each) < 4 for each in line.split())


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """Headings with their depth, and paragraphs with 0."""
    held: list[str] = []
    lines = [*text.split("\n"), ""]
    for above, line in zip(["", *lines], lines, strict=False):
        bare = line.strip()
        is_rule = bool(re.fullmatch(r"([-=*_])(?: ?\1){2,}", bare))
        marked = _HEADING.fullmatch(bare) if len(bare) < 200 else None
        is_after_end = not held or bool(FINISHED.search(held[-1]) or _ENTRY.fullmatch(held[-1]))
        is_typed = bool(bare) and not is_rule and is_after_end and _is_title(bare.rstrip(":：") or ".")
        is_typed = is_typed and (bool(held) or not _is_jotted(bare, above.strip()))
        is_new = bool(_ENTRY.fullmatch(bare) or (is_after_end and _ITEM.match(line) is None and _is_alone(held, bare)))
        if held and (not bare or is_rule or marked or is_typed or is_new):
            yield 0, "\n".join(held)
            held = []
        if marked:
            yield len(marked[1] or "") or TYPED, marked[marked.lastindex or 0].strip("*_ ")
        elif is_typed:
            yield TYPED, bare.rstrip(":：").title() if bare.isupper() else bare.rstrip(":：")
        elif bare and not is_rule:
            held.append(line.rstrip().lstrip("\u3000"))


def _is_jotted(line: str, above: str) -> bool:
    """Chinese has no capitals to tell a title by, so a short line right below a name is a note on it."""
    is_below_name = above and _is_title(above) and above[0] != "#" and not _kind_called(above)
    bare = line.rstrip(":：")
    return bool(is_below_name and HAS_HAN.match(line) and not _kind_called(bare) and not _is_label(bare))


def _is_alone(held: list[str], line: str) -> bool:
    """Whether a line starts a paragraph of its own, as in text that is pasted with no blank lines."""
    return all(map(FINISHED.search, held)) and not cue("pronoun").match(line)


def _subject(paragraph: str, canon: Canon) -> str:
    """The name that it opens with, if it does."""
    first = sentences(paragraph.replace("\n", " "))[0]
    if (found := cue("subject").match(first)) and not cue("pronoun").match(first):
        name = found[found.lastindex or 0]
        known = canon.names.known_in(name)
        if known and known[0].start == 0 and HAS_HAN.match(name):
            return known[0].text
        if HAS_HAN.match(name) or " " in name or names_in(name) or known:
            return name
    opening = [each for each in canon.names.known_in(first) if each.start == 0]
    spans = [first[:end] for start, end in names_in(first) if start == 0]
    return max([*(each.text for each in opening), *spans], key=len, default="")


def _is_label(name: str) -> bool:
    return bool(cue("labels").fullmatch(name.strip()))


def _parts(text: str, canon: Canon) -> Iterator[Part]:
    blocks = list(_blocks(text))
    depths = Counter(depth for depth, title in blocks if depth and not _kind_called(title) and not _is_label(title))
    level = min((depth for depth, count in depths.items() if count > 1), default=min(depths, default=TYPED))
    part = Part(say(language_of_text(text), "notes_title"))
    kind, is_headed = "", False
    for depth, said in blocks:
        title = ""
        is_section = is_headed and (depth > level or _is_label(said))
        if depth and _kind_called(said) and not is_section:
            yield part
            kind, is_headed = _kind_called(said), False
            part = Part(said)
        elif depth and depth <= level and not is_section:
            title, is_headed = said, True
        elif depth:
            part.paragraphs.append(f"{'#' * (2 if depth == TYPED else max(2, depth - level + 1))} {said}")
        elif (entry := _ENTRY.match(said)) and _is_title(entry[1]) and not _is_label(entry[1]):
            title = entry[1] if not is_headed or sum(depths.values()) == 1 else ""
        elif not is_headed or (sum(depths.values()) == 1 and part.paragraphs):
            title = _subject(said, canon)
        if title and (depth or not set(tokens(title)) <= set(tokens(part.title))):
            yield part
            part = Part(one_line(title)[:LONGEST_TITLE], kind, is_headed=bool(depth))
        if not depth:
            part.paragraphs.append(said)
    yield part


def _kind_of(part: Part) -> str:
    opening = sentences(" ".join(part.paragraphs))[:2]
    for text in (part.title, *opening):
        kinds = [
            (kind, re.search(pattern, text, re.I))
            for code in LANGUAGES
            for kind, pattern in cues(code, "kinds").items()
        ]
        if found := [(each.start(), kind) for kind, each in kinds if each]:
            return str((max if text is part.title else min)(found)[1])  # A title's last word is its head.
    return ""


def _path(part: Part, canon: Canon, language: str) -> str:
    """Beside the pages of its kind, where the setting has some."""
    kin = Counter(path.rpartition("/")[0] for path, each in canon.articles.items() if each.page.kind == part.kind)
    folders = (path.rpartition("/")[0] for path in canon.articles)
    named = next((each for each in folders if _kind_called(each.rpartition("/")[2]) == part.kind), None)
    folder = kin.most_common(1)[0][0] if kin else named or said_in(language, "folders").get(part.kind, "")
    name = re.sub(r"[\W_]+", "-", re.sub("['’]", "", part.title.lower())).strip("-") or "page"
    name += "-page" * bool(re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", name))  # Windows keeps these for devices.
    return f"{folder}/{name}.md" if folder and part.kind else f"{name}.md"


def split(text: str, canon: Canon) -> tuple[list[tuple[str, Part]], list[str]]:
    """Each part with the path of its page, the one that has its name or else a new one; and the titles with no text."""
    paths = {name_key(each.page.title) or path: path for path, each in canon.articles.items()}
    found, bare = [], []
    for part in _parts(text, canon):
        if not part.paragraphs:
            bare += [part.title] * part.is_headed
            continue
        part.kind = part.kind or _kind_of(part)
        whole = [each.name for each in canon.names.known_in(part.title) if name_key(each.text) == name_key(part.title)]
        key = name_key(whole[0] if whole else part.title) or part.title
        fuller = [each for each in paths if key in each.split() and not HAS_HAN.match(key) and not part.is_headed]
        if key not in paths and len(fuller) == 1 and paths[fuller[0]] not in canon.articles:
            key = fuller[0]  # "Maren" goes to the page that these same notes began for Maren Voss.
        found.append((paths.setdefault(key, _path(part, canon, language_of_text(text))), part))
    return found, bare


def page_with(page: str, part: Part) -> str:
    """The page, which may be empty, with the sentences that it lacks added at its end."""
    had = f" {' '.join(tokens(page))} "
    added: list[str] = []
    for paragraph in part.paragraphs:
        is_prose = not _ITEM.match(paragraph) and not paragraph.startswith("#")
        pieces = sentences(paragraph.replace("\n", " ")) if is_prose else paragraph.split("\n")
        new = [each for each in pieces if not page or not tokens(each) or f" {' '.join(tokens(each))} " not in had]
        if new == pieces:
            added.append(paragraph)
        elif any(map(tokens, new)):
            added.append(("\n" if not is_prose else "" if HAS_HAN.search(paragraph) else " ").join(new))
    if not any(not each.startswith("#") for each in added) and page:
        return page
    notes = f"## {say(language_of_text(page), 'notes_title')}"
    if re.findall(r"(?m)^#{2,} .*", page)[-1:] not in ([], [notes]) and page and not added[0].startswith("#"):
        added.insert(0, notes)  # Or they would seem to belong to the page's last section.
    matter = f"---\ntype: {part.kind}\n---\n" * bool(part.kind)
    start = page + "\n" * (not page.endswith("\n")) if page else f"{matter}# {part.title}\n"
    return start + "\n" + "\n\n".join(added) + "\n"
