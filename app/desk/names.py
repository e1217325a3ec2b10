"""The names in a text, and which of the setting's each one is, or is a slip for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lanternkeeper.app.desk.articles import Statement
from lanternkeeper.app.desk.topics import content_words
from lanternkeeper.app.desk.words import HAS_HAN, cue
from lanternkeeper.engine.language import HAN
from lanternkeeper.engine.reference.pages import Page
from lanternkeeper.ingest.echo.vocabulary import listed
from lanternkeeper.saves.search.terms import name_key

_WORD = rf"[A-ZÀ-ÖØ-Þ][^\W\d_{HAN}]+(?:['’-](?!s\b|ll\b|d\b|t\b|re\b|ve\b)[^\W\d_{HAN}]+)*"
_RUN = re.compile(rf"(?<![^\W{HAN}]){_WORD}(?:(?:(?<=s)['’])? {_WORD})*")
_OPENS = re.compile(r"""(?:^|[.!?:…\n"“‘(|#>*—–•-])[\s*_\['"]*$""")


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    text: str
    name: str
    """The setting's name for it: a page's title where it has a page. A stranger keeps its own."""
    is_known: bool = True
    meant: str = ""
    """The spelling in the setting, if this looks like a slip for it."""


@cache
def is_ordinary(word: str) -> bool:
    from lanternkeeper.ingest.echo import english  # Its dictionaries are slow to load.

    return all(map(english.is_ordinary, word.replace("’", "'").split("-")))


def _name_in(run: re.Match[str]) -> str:
    """A run of capitalised words, less a first that has its capital only because it opens a sentence."""
    first, _, rest = run[0].partition(" ")
    opens = _OPENS.search(run.string[max(0, run.start() - 6) : run.start()])
    is_idle = not content_words(first) or cue("calendar").fullmatch(run[0]) or (opens and is_ordinary(first))
    name = rest if is_idle else run[0]
    return "" if name.isupper() else name


@lru_cache(maxsize=10_000)
def _is_likely(name: str, kind: str) -> bool:
    """The finder would rather take too much than miss a name. Here a wrong one would be a false alarm."""
    import rjieba

    if len(name) < 3 or cue("no_name").search(name) or cue("particles").search(name[1:]):
        return False
    (first, first_tag), *rest = rjieba.tag(name, False)
    if not rest:
        return bool(first_tag.startswith(("nr", "ns")))
    if kind != "person":
        return len(name) > 3
    is_name_and_more = len(first) > 1 and rjieba.tag(name)[0][0] != name
    return len(name) == 3 and not is_name_and_more and (rest[-1][1][0] in "nxtg" or name[-1] in listed("zh", "given"))


def chinese_names(text: str) -> Iterator[tuple[int, int]]:
    if not HAS_HAN.search(text):
        return
    from lanternkeeper.ingest.echo import chinese  # As above.

    spans = [
        (each.start, each.end) for each in chinese.find(text) if _is_likely(text[each.start : each.end], each.kind)
    ]
    yield from spans + [found.span(found.lastindex or 0) for found in cue("named").finditer(text)]


def _is_chinese_name(heading: str) -> bool:
    """A heading that the dictionary knows as one word is more likely a topic."""
    if not re.fullmatch(f"[{HAN}·]{{3,7}}", heading):
        return False
    import rjieba

    words = rjieba.tag(heading, False)
    return any(len(word) == 1 or tag.startswith(("nr", "ns")) for word, tag in words) and not cue("particles").search(
        heading
    )


def names_in(text: str) -> list[tuple[int, int]]:
    """Where a text has what look like names, with no setting to go by."""
    latin = ((run.end() - len(name), run.end()) for run in _RUN.finditer(text) if (name := _name_in(run)))
    return sorted({*latin, *chinese_names(text)}, key=lambda span: (span[0], -span[1]))


@cache
def _sounds(character: str) -> frozenset[str]:
    """Its readings, without the differences that typists most often miss."""
    from pypinyin import Style, pinyin

    readings = pinyin(character, Style.NORMAL, heteronym=True)[0][:2]
    return frozenset(re.sub("(?<=[zcs])h|(?<=n)g$", "", each) for each in readings)


def _is_chinese_slip(written: str, name: str, after: str, is_titled: bool) -> bool:
    """A name that was only guessed from the text is matched by sound alone, and only by what looks like a name."""
    import rjieba

    if not is_titled and len(name) > 2 and not _is_likely(written, "person" if len(name) == 3 else "place"):
        return False
    wrong = [n for n in range(len(name)) if written[n] != name[n]]
    if all(_sounds(written[n]) & _sounds(name[n]) for n in wrong):
        return len(name) > 2 or len(rjieba.cut(written, False)) > 1
    if not is_titled:
        return False
    if len(name) < 3 or len(wrong) > 1:
        return len(name) > 2 and sorted(written) == sorted(name)
    if 0 < wrong[0] < len(name) - 1:
        return not cue("particles").match(written[wrong[0]])
    last, tag = rjieba.tag(written[-1] + after, False)[0]
    return wrong[0] > 0 and len(last) == 1 and tag[0] in "nx" and not cue("particles").match(last)


class Names:
    def __init__(self, pages: Sequence[Page], statements: Sequence[Statement]) -> None:
        texts = [*(each.text for each in statements), *dict.fromkeys(each.heading for each in statements)]
        titled = {name: page.title for page in pages for name in page.aliases} | {p.title: p.title for p in pages}
        self._text = "\n".join([*texts, *titled])
        titled = {re.sub(r"^(?:[Tt]he|An?) ", "", name): title for name, title in titled.items() if len(name) > 1}
        found = {text[start:end] for text in texts for start, end in names_in(text)}
        found = {name for name in found if not any(HAS_HAN.match(each) and each in name for each in titled)}
        headings = {part for each in statements for part in each.heading.split(" › ")}
        self._titled = {*titled, *filter(_is_chinese_name, headings)}
        found |= self._titled - titled.keys()
        bare = (re.sub(r"^The ", "", each) for each in headings)
        found |= {each for each in bare if " " in each and _RUN.fullmatch(each) and not self._is_covered(each, found)}
        self._spellings = {name: name for name in sorted(found)} | titled
        bearers: dict[str, set[str]] = {}
        for name, title in self._spellings.items():
            for part in re.findall(_WORD, name) if " " in name else ():
                if part not in titled and (part in found or not is_ordinary(part)):
                    bearers.setdefault(part, set()).add(title)
        # "Maren" is Maren Voss. "Voss" is nobody in particular once she has a brother.
        self._spellings |= {part: min(titles) if len(titles) == 1 else part for part, titles in bearers.items()}
        self._by_key = {name_key(name): title for name, title in self._spellings.items()}

    @staticmethod
    def _is_covered(heading: str, found: set[str]) -> bool:
        """Whether a full name was found in it already, behind a word such as "Sheriff"."""
        return heading.count(" ") > 1 and heading.partition(" ")[2] in found

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self._spellings, key=len, reverse=True)
        either = "|".join(re.sub("['’]", "['’]", re.escape(name)) for name in longest_first) or "(?!)"
        return re.compile(rf"(?:(?<![A-Za-z])|(?![A-Za-z]))(?:{either})(?:(?<![A-Za-z])|s?(?![A-Za-z]))")

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word in Latin letters that the setting uses, in lower case."""
        return frozenset(re.findall(rf"[^\W\d_{HAN}]+", self._text.lower()))

    @cached_property
    def _name_words(self) -> list[str]:
        return sorted({part for name in self._spellings for part in name.split() if part[0].isupper()})

    def known_in(self, text: str) -> list[Mention]:
        return [
            Mention(*found.span(), found[0], self._by_key.get(name_key(found[0])) or found[0])
            for found in self._pattern.finditer(text)
        ]

    def _mended(self, word: str, is_lenient: bool) -> str:
        if all(part in self.words or part.removesuffix("s") in self.words for part in re.split("['’-]", word.lower())):
            return word
        size = len(word) + is_lenient
        most = 0 if size < 4 else 1 if size < 7 or is_ordinary(word) else 2
        # A slip seldom falls on a short name's first letter: Karen is someone other than Maren.
        alike = [each for each in self._name_words if each[0] == word[0] or len(word) > 6]
        near = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=most)
        return near[0] if near else word

    def _latin_oddities(self, text: str) -> Iterator[Mention]:
        for run in _RUN.finditer(text):
            whole = " ".join(self._mended(each, is_lenient=True) for each in run[0].split())
            is_full_name = " " in whole and whole in self._spellings  # Its other words vouch for a rougher match.
            written = run[0] if is_full_name else _name_in(run)
            start, words = run.end() - len(written), written.split()
            mended = [self._mended(each, is_full_name) for each in words]
            meant = " ".join(mended)
            is_doubtful = len(words) == 1 and is_ordinary(written) and meant not in self._spellings
            if meant != written and not is_doubtful and (len(words) == 1 or meant in self._text or self._has(mended)):
                known = self.known_in(meant)
                yield Mention(start, run.end(), written, known[0].name if known else meant, meant=meant)
            elif self._is_stranger(words):
                yield Mention(start, run.end(), written, written, is_known=False)

    def _has(self, words: list[str]) -> bool:
        """Whether the setting has the name, perhaps without a word such as "Sheriff" before it."""
        return " ".join(words[1:] if is_ordinary(words[0]) and words[0] not in self._spellings else words) in self._text

    def _is_stranger(self, words: list[str]) -> bool:
        words = [each for each in words if not cue("ranks").fullmatch(each) and not cue("calendar").fullmatch(each)]
        written = " ".join(words)
        if not words or name_key(written) in self._by_key or written.lower() in self._text.lower():
            return False
        return not all(map(is_ordinary, words)) or (len(words) > 1 and not self.known_in(written))

    def _chinese_oddities(self, text: str, known: list[Mention]) -> Iterator[Mention]:
        if not HAS_HAN.search(text):
            return
        for name, title in self._spellings.items():
            if not re.fullmatch(f"[{HAN}]{{2,8}}", name) or len(set(name) - set(text)) > 2:
                continue
            for start in range(len(text) - len(name) + 1):
                end = start + len(name)
                written = text[start:end]
                if (
                    sum(each not in name for each in written) <= 1 + (len(name) > 3)
                    and re.fullmatch(f"[{HAN}]+", written)
                    and written not in self._text
                    and not any(
                        each.start < end and start < each.end and each.end - each.start >= len(name) for each in known
                    )
                    and _is_chinese_slip(written, name, text[end : end + 3], name in self._titled)
                ):
                    yield Mention(start, end, written, title, meant=name)
        for start, end in chinese_names(text):
            is_new = text[start:end] not in self._text and self._text.count(text[start : start + 2]) < 2
            if is_new and not any(m.start < end and start < m.end for m in known):
                yield Mention(start, end, text[start:end], text[start:end], is_known=False)

    def mentions(self, text: str) -> list[Mention]:
        """The setting's names, slips for them, and names that it lacks. None overlaps another."""
        known = self.known_in(text)
        kept: list[Mention] = []
        for each in (*self._latin_oddities(text), *self._chinese_oddities(text, known), *known):
            if not any(other.start < each.end and each.start < other.end for other in kept):
                kept.append(each)
        return sorted(kept, key=lambda each: each.start)
