"""Names in Chinese, from a segmenter's tags, surnames, titles, and the endings of places and organisations."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import rjieba

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.echo.details import Kind, Span
from lanternkeeper.ingest.echo.vocabulary import either, listed, matches, relation_cues

_TAGGED: dict[str, Kind] = {"ns": "place", "nt": "organisation", "nrt": "person", "nrfg": "person", "nr": "person"}
_GRAMMAR_TAGS = ("r", "p", "c", "d", "u", "x", "y", "t", "e")
LONGEST_STEM = 10


class _Word(NamedTuple):
    text: str
    tag: str
    start: int
    end: int


def _words(text: str, guess: bool) -> list[_Word]:
    """Unless it may guess, a name that the dictionary lacks falls apart into characters. No word spans a relation."""
    cuts = {found.end() for found in matches("zh", relation_cues("zh"), text)}
    words = []
    for start, end in pairwise(sorted({0, *cuts, len(text)})):
        for word, tag in rjieba.tag(text[start:end], guess):
            words.append(_Word(word, tag, start, start := start + len(word)))
    return words


def _guessed(text: str, known: list[_Word]) -> Iterator[Span]:
    in_dictionary = {word.text for word in known}
    for word in _words(text, True):
        is_new = word.text not in in_dictionary and 1 < len(word.text) < 5 and not _has("ordinary", word.text)
        if is_new and word.tag.startswith("nr") and not any(_has("never_given", each) for each in word.text):
            is_likely = len(word.text) > 2 or _has("given", word.text[-1])
            if (
                is_likely
                and not _is_deed(word.text[-1])
                and (surname_of(word.text) or word.tag == "nrt" or _has("given", word.text[0]))
            ):
                yield Span(word.start, word.end, "person")


def _has(name: str, word: str) -> bool:
    return word in listed("zh", name)


def _is_deed(character: str) -> bool:
    """Whether it is more likely what someone did than the end of their name."""
    return not _has("given", character) and rjieba.tag(character, False)[0][1] in ("v", "d", "p")


def surname_of(name: str) -> str:
    found = re.match(rf"[老小阿]?({either('zh', 'surnames')})", name)
    return found[1] if found else ""


def is_full_name(name: str) -> bool:
    return bool(surname_of(name)) and not re.search(rf"^[老小阿]|.{either('zh', 'titles')}$", name)


def _titled(text: str, words: list[_Word]) -> Iterator[Span]:
    """王总, 老张, 小雨, 阿杰 and 婷婷."""
    surname, given = either("zh", "surnames"), either("zh", "given")
    starts, ends = {word.start for word in words}, {word.end for word in words}
    starts -= {at for found in matches("zh", relation_cues("zh"), text) for at in range(found.start() + 1, found.end())}
    big = f"大(?!{either('zh', 'word_surnames')}){surname}"
    shapes = (
        rf"{surname}{either('zh', 'titles')}",
        rf"[老小]{surname}|{big}|[小阿]{given}|({given})\1|{given}{{1,2}}[哥姐叔姨]",
    )
    for shape in shapes:
        for found in re.finditer(shape, text):
            is_whole = found.start() in starts and (found.end() in ends or shape is shapes[0])
            if is_whole and not any(text.startswith(each, found.start()) for each in listed("zh", "ordinary")):
                yield Span(*found.span(), "person")


def _full_names(text: str, words: list[_Word]) -> Iterator[Span]:
    introduced = {found.end() for found in matches("zh", f"{relation_cues('zh')},叫做?,名字是", text)}
    ending_at = {word.end: word for word in words}
    for word in words:
        if not (found := re.match(either("zh", "surnames"), word.text)) or _has("ordinary", word.text):
            continue
        after, is_introduced = word.start + found.end(), word.start in introduced
        is_bare = word.text == found[0]
        for end in (after + 2, after + 1):
            given = text[after:end]
            if end not in ending_at or not re.fullmatch(f"[{HAN}]+", given):
                continue
            if any(_has("never_given", each) for each in given) or re.match(either("zh", "titles"), text[after:]):
                continue
            liked = [_has("given", each) for each in given]
            if _is_deed(given[-1]):
                continue
            is_loose = is_bare and len(ending_at[end].text) == 1
            is_sure = is_introduced and not _has("grammar_surnames", found[0])
            if (
                (all(liked) and (is_bare or is_introduced or end > word.end))
                or (is_loose and not _has("word_surnames", found[0]) and (len(given) == 1 or liked[-1]))
                or (is_sure and is_loose)
                or (is_sure and liked[-1] and (is_bare or end > word.end))
            ):
                yield Span(word.start, end, "person")
                break


def _introduced(text: str, words: list[_Word]) -> Iterator[Span]:
    """What the sentence itself marks as a name: a pet's, anything "called" so, and where one works or lives."""
    other = "".join(listed("zh", "never_given"))
    name, ends = rf"(?:(?![{other}])[{HAN}])", {word.end for word in words}
    known = {word.text for word in words}
    frames: dict[str, Kind] = {
        rf"(?:[猫狗]|(?:[，名字个]|名字)叫做?)({name}{{2,4}}?)(?=[，。、{other}趁跑走丢]|$)": "person",
        rf"(?:[店司校牌]，?名?叫做?)([{HAN}]{{2,6}})(?=[，。]|$)": "organisation",
        rf"[在去进]了?({name}{{3,6}})(?:上班|工作|实习|任职)": "organisation",
    }
    for frame, kind in frames.items():
        for found in re.finditer(frame, text):
            is_common = re.fullmatch(f"(?:{either('zh', 'generic')}|{either('zh', 'organisations')})+", found[1])
            is_word = found[1] in known and not re.search(
                "叫|[的家][猫狗]", text[max(0, found.start() - 1) : found.start(1)]
            )
            if found.end(1) in ends and not is_common and not is_word and not _has("ordinary", found[1]):
                yield Span(*found.span(1), kind)


def _tagged(words: list[_Word]) -> Iterator[Span]:
    for word in words:
        kind = _TAGGED.get(word.tag)
        if kind and len(word.text) > 1 and not _has("ordinary", word.text) and not _is_generic(word.text):
            looks_right = len(word.text) > 2 or _has("given", word.text[-1])
            if kind != "person" or looks_right:
                yield Span(word.start, word.end, kind)


def _is_generic(word: str) -> bool:
    is_relation = any(found[0] == word for found in matches("zh", relation_cues("zh"), word))
    return is_relation or any(_has(name, word) for name in ("organisations", "places", "titles", "generic", "accounts"))


def _stem(words: list[_Word], at: int) -> int:
    """Where the name begins that has its ending at this character: after the nearest word that can't be in a name."""
    start = at
    for word in reversed([word for word in words if at - LONGEST_STEM <= word.start < at]):
        is_grammar = word.tag.startswith(_GRAMMAR_TAGS) and not _has("given", word.text)
        is_verb = word.tag == "v" and len(word.text) > 1 and not _has("generic", word.text)
        if word.end <= at and (is_grammar or is_verb or _has("before_names", word.text)):
            break
        start = word.start
    return start


def _ended(text: str, words: list[_Word]) -> Iterator[Span]:
    """星澜科技有限公司, 翠湖小区 and 文三路138号2单元."""
    numbered = r"(?: ?[A-Za-z]?[\d一二三四五六七八九十-]+ ?(?:号楼|号院|单元|[号栋幢座楼层室弄]))+(?: ?\d{3,4}(?!\d))?"
    ends = {word.end for word in words}
    kinds: dict[Kind, str] = {"organisation": "organisations", "place": "places"}
    for kind, name in kinds.items():
        for found in re.finditer(f"{either('zh', name)}+({numbered})?", text):
            start = _stem(words, found.start())
            stem = text[start : found.start()]
            is_common = re.fullmatch(f"{either('zh', 'generic')}*", stem) or _has("ordinary", text[start : found.end()])
            is_one_word = any(word.start == start and word.end >= found.end() for word in words)
            if found[1] and (stem or len(found[1]) > 2):
                yield Span(start, found.end(), "address")
            elif found.end() in ends and len(stem) > 1 and not is_common and not (is_one_word and len(stem) < 3):
                yield Span(start, found.end(), kind)
    for found in re.finditer(rf"\d+ ?(?:号楼|[栋幢]|单元)(?:{numbered}| ?\d{{3,4}})?|\d{{3,4}}室", text):
        yield Span(*found.span(), "address")


def find(text: str) -> list[Span]:
    if not re.search(f"[{HAN}]", text):
        return []
    words = _words(text, False)
    companies = (Span(*found.span(), "organisation") for found in re.finditer(either("zh", "companies"), text))
    people = [*_titled(text, words), *_full_names(text, words), *_guessed(text, words), *_introduced(text, words)]
    is_place = re.compile(f"..(?:{either('zh', 'places')}|[湖港岛])").fullmatch
    people = [span._replace(kind="place") if is_place(text, span.start, span.end) else span for span in people]
    return [*companies, *people, *_ended(text, words), *_tagged(words)]
