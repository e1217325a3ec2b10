"""What a Chinese word's own form says of it: its surname, its title, its part of speech."""

import re
from functools import cache, lru_cache

import rjieba

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.echo import vocabulary as echo
from lanternkeeper.ingest.novel.vocabulary import listed, patterns

LETTERS = f"{HAN}A-ZＡ-Ｚ"
TITLES = ("offices", "styles", "seniors", "maidens", "matrons", "elders")
is_letter = re.compile(f"[{LETTERS}]").match


@cache
def surnames() -> frozenset[str]:
    return echo.listed("zh", "surnames") | listed("zh", "surnames")


def surname_of(name: str) -> str:
    return next((name[:size] for size in (2, 1) if name[:size] in surnames() and len(name) > size), "")


def given_of(name: str) -> str:
    return name.removeprefix(surname_of(name))


@lru_cache(200_000)
def tags_of(text: str) -> tuple[str, ...]:
    return tuple(tag for _, tag in rjieba.tag(text, False))


def tag_of(word: str) -> str:
    """Its part of speech, or nothing if it is no single word of the dictionary."""
    return tags[0] if len(tags := tags_of(word)) == 1 else ""


def opens_with_verb(text: str) -> bool:
    return bool(text) and tags_of(text)[0][0] in "vdp"


def opens_with_grammar(word: str) -> bool:
    return tags_of(word)[0][0] in "dpcrmfu"


def rank_of(words: str) -> str:
    """The list that holds this title. It may start with its bearer's place in the family, as 二爷 does."""
    is_ranked = len(words) > 2 or words[-1:] in listed("zh", "ranked")
    forms = (words, words.lstrip("老大小二三四五六七八九") if is_ranked else words)
    return next((each for form in forms for each in TITLES if form in listed("zh", each)), "")


@lru_cache(200_000)
def title_of(name: str) -> str:
    """The list of titles from which all that follows its surname comes."""
    is_apt = surname_of(name) and name not in listed("zh", "styles") and name[:-1] not in listed("zh", "offices")
    return rank_of(given_of(name)) if is_apt else ""


def is_honorific(word: str) -> bool:
    """Such as 祖师 and 猴王, by which a book calls one holder for chapters on end."""
    is_made = len(word) == 2 and word[1] in listed("zh", "style_endings") and not surname_of(word)
    return (is_made or word in listed("zh", "styles")) and not is_role(word)


def is_office(word: str) -> bool:
    """A title alone, such as 太公."""
    return len(word) > 1 and rank_of(word) in ("offices", "elders") and word not in listed("zh", "roles")


def stem_of(name: str) -> str:
    """What stands before the honorific in a name such as 智真长老, which has no surname."""
    if title_of(name) or name in listed("zh", "styles"):
        return ""
    cuts = (cut for cut in range(1, len(name) - 1) if name[cut:] in listed("zh", "styles"))
    is_made = len(name) > 2 and name[-1] in listed("zh", "style_endings") and (len(name) > 3 or not surname_of(name))
    return next((name[:cut] for cut in cuts), name[: max(2, len(name) - 2)] if is_made else "")


def is_foreign(name: str) -> bool:
    """Whether it is spelled in the characters that are kept for foreign sounds."""
    return (
        "·" in name
        or bool(patterns("zh", "foreign_names")[0].fullmatch(name))
        or (
            len(name) > 2
            and tag_of(name) == "nrt"
            and sum(each not in listed("zh", "sounds") for each in name) == 1
            and name[-1] != "人"
        )
    )


def is_described(name: str) -> bool:
    """Such as 黑衣人: what a stranger is called until the book says who it is."""
    return bool(patterns("zh", "described")[0].fullmatch(name))


def is_full(name: str) -> bool:
    """Whether it looks like a surname and a given name."""
    is_other = title_of(name) or is_honorific(name) or stem_of(name) or is_described(name) or name[-1] == "的"
    return bool(surname_of(name)) and len(given_of(name)) < 3 and not is_other


def is_role(word: str) -> bool:
    """Whether anyone at all might be called so."""
    if word in listed("zh", "styles"):
        return word in listed("zh", "roles")
    is_people = word[-1] == "人" and tag_of(word[:-1]) in ("ns", "s")
    forms = {word, word.lstrip("老大小二三四")}
    is_listed = any(forms & listed("zh", each) for each in ("roles", *TITLES) if each != "styles")
    return is_listed or is_people or word in echo.listed("zh", "ordinary")


def is_familiar(name: str) -> bool:
    """Such as 老陈 and 小李."""
    return name[0] in "老小阿" and name[1:] in surnames()


def is_clean(word: str) -> bool:
    """Whether it is free of the small words that no name holds."""
    if is_foreign(word) or title_of(word) or rank_of(word) or tag_of(word) == "ns":
        return True
    rest = word.replace("将军", "").removeprefix("未")
    return len(word) > 1 and all(map(is_letter, word)) and listed("zh", "grammar").isdisjoint(rest)
