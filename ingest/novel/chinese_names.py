"""The names in a Chinese novel. A segmenter proposes and tags words, and the way that the book uses them decides."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

import rjieba

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.echo import vocabulary as echo
from lanternkeeper.ingest.novel.entities import Spot, spots_of
from lanternkeeper.ingest.novel.text import Sentence
from lanternkeeper.ingest.novel.vocabulary import either, listed, patterns

LONGEST = 5
TITLES = ("offices", "maidens", "matrons", "elders")
_LETTERS = f"{HAN}A-ZＡ-Ｚ"
_IS_LETTER = re.compile(f"[{_LETTERS}]").match
_NOUNS = ("n", "q", "x", "j")


@cache
def surnames() -> frozenset[str]:
    return echo.listed("zh", "surnames") | listed("zh", "surnames")


def surname_of(name: str) -> str:
    return next((name[:size] for size in (2, 1) if name[:size] in surnames() and len(name) > size), "")


@lru_cache(100_000)
def tag_of(word: str) -> str:
    """Its part of speech, or nothing if it is no single word of the dictionary."""
    tagged = rjieba.tag(word, False)
    return str(tagged[0][1]) if len(tagged) == 1 else ""


def title_of(name: str) -> str:
    """The list of titles from which all that follows its surname comes."""
    rest = name.removeprefix(surname_of(name))
    is_ranked = len(rest) > 2 or rest[-1:] in ("郎", "爷", "哥", "姐", "叔", "嫂", "娘")
    forms = (rest, rest.lstrip("老大小二三四五六七八九") if is_ranked else rest) if rest != name else ()
    return next((each for form in forms for each in TITLES if form in listed("zh", each)), "")


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    adverbs, saying = f"{either('zh', 'adverbs')}{{0,2}}", either("zh", "saying")
    written = {
        "speaks": rf"{adverbs}{saying}{{1,3}}[：:，。“「]",
        "acts": rf"{adverbs}{either('zh', 'saying', 'acts')}",
        "opens": rf"(?:^|[^{_LETTERS}]){either('zh', 'openers')}?$",
        "titled": rf"(?=..){either('zh', 'offices')}$",
    }
    return {name: re.compile(each) for name, each in written.items()}


@lru_cache(100_000)
def _opens_with_verb(text: str) -> bool:
    return any(tag[0] in "vdp" for _, tag in rjieba.tag(text, False)[:1])


def speaks(text: str, end: int) -> bool:
    return bool(_cues()["speaks"].match(text, end))


@dataclass
class Usage:
    count: int = 0
    before: Counter[str] = field(default_factory=Counter)
    after: Counter[str] = field(default_factory=Counter)
    speaks: int = 0
    acts: int = 0
    leads: int = 0
    """How often it opens a clause and a verb follows."""
    listed: int = 0
    titled: int = 0

    def add(self, text: str, start: int, end: int) -> None:
        before, after = text[start - 1 : start] if start else "", text[end : end + 1]
        lead = text[max(0, start - 3) : start]
        self.count += 1
        self.before[before] += 1
        self.after[after] += 1
        if _cues()["opens"].search(lead if start <= 3 else f"字{lead}"):
            self.speaks += speaks(text, end)
            self.acts += bool(_cues()["acts"].match(text, end))
            self.leads += _opens_with_verb(text[end : end + 2])
        self.listed += "、" in (before, after)
        self.titled += bool(_cues()["titled"].search(lead))

    def preceded(self, listing: str) -> int:
        return sum(count for each, count in self.before.items() if each in listed("zh", listing))

    def is_fragment(self) -> bool:
        """Whether it nearly always goes on with the same character, on one side or the other."""
        for side, free in ((self.before, frozenset[str]()), (self.after, listed("zh", "saying") | {"的"})):
            each, count = side.most_common(1)[0]
            if _IS_LETTER(each) and each not in free and count > 1 and count >= (0.8 if count > 3 else 1) * self.count:
                return True
        return False


@dataclass
class Found:
    people: set[str]
    others: dict[str, str]
    """Each with its kind."""
    spelled: dict[str, list[Spot]]
    """The people whose surname and given name the book states, and where."""


def names_in(text: Sequence[Sentence]) -> Found:
    spelled: dict[str, list[Spot]] = {}
    called, seeds, inside = set[str](), Counter[str](), []
    for number, sentence in enumerate(text):
        for found in (found for each in patterns("zh", "full_names") for found in each.finditer(sentence.text)):
            spelled.setdefault(found["surname"] + found["given"], []).append(Spot(number, *found.span()))
        called |= {found["name"] for each in patterns("zh", "called") for found in each.finditer(sentence.text)}
        proposed, within = _segmented(sentence.text)
        seeds.update({*proposed, *_seeds(sentence.text)})
        inside.append(within)
    usage = _usage({seed for seed in seeds if _is_clean(seed)} | called, text, inside)
    others = {name: kind for name, used in usage.items() if (kind := _kind(name, used))}
    people = {name for name, used in usage.items() if name not in others and _is_person(name, used, name in called)}
    people = {name for name in people if _is_whole(name, people | set(spelled), usage)} | set(spelled)
    people |= {
        name[:-1]
        for name in people
        if len(name) == 3
        and name[-1] == "嫂"
        and name[:-1] in usage
        and not surname_of(name)
        and usage[name[:-1]].acts > 2
    }
    people |= _pet_forms(people, usage)
    people |= _with_surnames(people, text) | _without_surnames(people, text)
    others = {
        name: kind
        for name, kind in others.items()
        if name not in people and not _is_phrase(name, people, others, usage)
    }
    titles = Counter(each for sentence in text for each in re.findall(f"《([{HAN}]{{2,10}})》", sentence.text))
    return Found(people, others | {title: "item" for title in titles if title not in people}, spelled)


def _segmented(text: str) -> tuple[list[str], frozenset[int]]:
    """The words that are tagged as names, and the places that are inside an ordinary word."""
    names, inside, at = [], set[int](), 0
    for word, tag in rjieba.tag(text, False):
        if tag.startswith(("nr", "ns", "nz")) or word in listed("zh", "objects"):
            names.append(word)
        elif len(word) > 1:
            inside.update(range(at + 1, at + len(word)))
        at += len(word)
    return names, frozenset(inside)


@cache
def _frames() -> tuple[re.Pattern[str], ...]:
    letter, opening = f"[{_LETTERS}]", rf"(?<![{_LETTERS}]){either('zh', 'openers')}?"
    endings = either("zh", "place_endings", "thing_endings", "event_endings")
    return (
        *(re.compile(rf"{opening}(?=({letter}{{{size}}}){_cues()['acts'].pattern})") for size in (2, 3, 4)),
        *(re.compile(rf"(?=({letter}{{{size}}}{endings}))") for size in (1, 2, 3, 4)),
        re.compile(rf"(?=([阿老小]{letter}))"),
        re.compile(rf"(?=({letter}{either('zh', 'pet_endings')}))"),
    )


def _seeds(text: str) -> Iterator[str]:
    for frame in _frames():
        yield from (found[1] for found in frame.finditer(text))
    for at in range(len(text) - 1):
        if surname := surname_of(text[at : at + 3]):
            yield from (text[at : at + len(surname) + size] for size in (1, 2))
            if title_of(longer := text[at : at + len(surname) + 3]):
                yield longer


def _is_clean(word: str) -> bool:
    rest = word.replace("将军", "").removeprefix("未") if len(word) > 1 else "的"
    is_plain = not listed("zh", "grammar").isdisjoint(rest) and not (title_of(word) or tag_of(word) == "ns")
    return len(word) <= LONGEST and all(map(_IS_LETTER, word)) and not is_plain


def _usage(seeds: set[str], text: Sequence[Sentence], inside: Sequence[frozenset[int]]) -> dict[str, Usage]:
    """Of those that are used more than once, or look like a name with a title."""
    starts = {seed[:2] for seed in seeds}
    places: dict[str, list[tuple[str, int]]] = {}
    for sentence, within in zip(text, inside, strict=True):
        said = sentence.text
        for at in range(len(said) - 1):
            if said[at : at + 2] in starts and at not in within:
                for end in range(at + 2, min(at + LONGEST, len(said)) + 1):
                    if said[at:end] in seeds and (
                        end not in within or said[end - 1] + said[end] in ("说道", "道：") or speaks(said, end)
                    ):
                        places.setdefault(said[at:end], []).append((said, at))
    found = {}
    for word, spots in places.items():
        if len(spots) > 1 or title_of(word):
            found[word] = used = Usage()
            for said, at in spots:
                used.add(said, at, at + len(word))
    return found


def _is_role(word: str) -> bool:
    bare = word.lstrip("老大小二三四")
    return word in echo.listed("zh", "ordinary") or any(
        {word, bare} & listed("zh", each) for each in ("roles", *TITLES)
    )


def _kind(name: str, used: Usage) -> str:
    if used.count < 2 or used.speaks * 20 > used.count or used.is_fragment() or _is_role(name) or title_of(name):
        return ""
    tag, is_counted = tag_of(name), used.preceded("counters") * 3 > used.count
    if name.endswith(tuple(listed("zh", "event_endings"))):
        return "event" if len(name) > 3 and tag_of(name[:-2]).startswith("n") else ""
    placed = used.preceded("before_places") - used.before["了"] / 2
    has_ending = name[-1] in listed("zh", "place_endings")
    stem = rjieba.tag(name[:-1], False)
    is_proper = not any(each[0] in "vdmrpcf" for _, each in stem[:1]) or (len(name) == 2 and name[-1] in "庄州县村")
    if (
        tag == "ns"
        and placed >= max(1.5 - has_ending, 0.2 * used.count)
        and (has_ending or used.acts * 4 < used.count)
        and name not in listed("zh", "not_places")
    ):
        return "location"
    if len(name) == 2 and name[-1] in "庄镇村县州" and not tag and used.count > 3 and placed and not is_counted:
        return "location"
    if (
        has_ending
        and placed >= max(1.5, 0.25 * used.count)
        and not is_counted
        and name not in listed("zh", "not_places")
    ):
        if (len(name) > 2 and (tag.startswith("n") or (is_proper and not tag))) or (
            name[-1] in "庄州县村府" and not tag and is_proper
        ):
            return "location"
    if (
        tag.startswith("nr")
        and not used.speaks
        and sum(used.before[each] for each in "在到至往") > max(1, 0.25 * used.count)
    ):
        return "location"
    if name in listed("zh", "objects"):
        return "item" if used.count > 3 else ""
    is_thing = (
        len(name) > 2
        and name.endswith(tuple(listed("zh", "thing_endings")))
        and not patterns("zh", "not_things")[0].search(name)
    )
    is_named = tag.startswith("n") or (not tag and all(each[0] in "nab" for _, each in stem))
    return (
        "item"
        if is_thing
        and is_named
        and not used.acts * 2 > used.count
        and not (surname_of(name) and tag.startswith("nr") and used.acts)
        else ""
    )


def _is_lifelike(name: str, used: Usage) -> bool:
    """Whatever it looks like, a word that often acts and is as often acted upon is someone's name."""
    objects, tag = used.preceded("before_people") + used.listed, tag_of(name)
    is_free = name[-1] not in listed("zh", "bad_endings") or name[-1] in "人好正先心多常知言本二三"
    is_open = tag[:2] in ("", "nr", "nz", "ns", "j", "l") and rjieba.tag(name, False)[0][1][0] not in "dpcrmfu"
    is_placed = sum(used.before[each] for each in "在到至往回入") * 10 > used.count
    is_used = used.acts + used.speaks >= max(3, 0.15 * used.count) and objects >= max(3, 0.15 * used.count)
    is_deed = name[-1] == "人" and name[0] in "吃杀打骂救害找叫派请使差着令"
    return is_free and is_open and not is_deed and is_used and not is_placed


def _is_person(name: str, used: Usage, is_called: bool) -> bool:
    if _is_role(name) or used.is_fragment() or not _is_clean(name):
        return False
    tag, surname, objects = tag_of(name), surname_of(name), used.preceded("before_people")
    is_weak = surname in listed("zh", "weak_surnames")
    if name[1:] in ("大喜", "大怒", "大惊"):
        return False
    if title_of(name):
        is_used = used.speaks > 0 or (used.acts + objects > 1 and not is_weak and tag != "n")
        return (not tag or tag.startswith("n")) and (
            is_used or (len(name) > 2 and (not is_weak or tag.startswith("nr") or used.acts > 2))
        )
    evidence = 2 * used.speaks + used.acts + objects + used.listed + 2 * used.titled
    if used.preceded("counters") > max(1, 0.15 * used.count):
        return False
    if _is_lifelike(name, used):
        return True
    if tag and not tag.startswith(_NOUNS):
        return False
    if is_called and evidence and (not tag or tag.startswith("nr") or used.speaks):
        return True
    if name[-1] in listed("zh", "bad_endings"):
        is_sure = (
            (used.speaks > 2 and objects > 1)
            or (used.listed > 2 and used.acts > 2)
            or (tag.startswith("nr") and used.speaks > 0)
        )
        if not is_sure or name[-1] in "道来见大一":
            return False
    if surname and (not tag or tag.startswith("nr") or len(surname) == 2) and len(name) - len(surname) < 3:
        firm = used.speaks + used.titled + used.listed
        if not tag and (is_weak or (len(name) > 2 and tag_of(name[len(surname) :])[:1] in ("v", "d"))):
            is_subject = (
                len(name) > 2
                and used.acts > max(2, 0.3 * used.count)
                and not tag_of(name[1:])
                and not _opens_with_verb(name[-1])
            )
            return is_subject or (
                evidence >= max(4, 0.5 * used.count) and firm > 0 and objects + used.titled + used.listed > 0
            )
        if (tag_of(surname).startswith("nr") and surname not in "金白黄") or (
            tag and used.speaks + used.acts + used.titled + (objects + used.listed > 4) > 0
        ):
            return evidence >= max(1 if used.count > 3 and not is_weak else 2, 0.15 * used.count)
        return evidence >= max(2 if firm else 3, 0.3 * used.count)
    if (
        len(name) > 2
        and name[-1] in listed("zh", "person_endings")
        and used.count > 4
        and not _opens_with_verb(name[:2])
    ):
        return used.acts > 1 and evidence > 0.25 * used.count
    is_pet = bool(patterns("zh", "pet_names")[0].fullmatch(name)) or tag.startswith("nr")
    if not is_pet and not tag and rjieba.tag(name, False)[0][1][0] in "dpcrmfu":
        return False
    is_new = not tag and (is_pet or not _opens_with_verb(name[-1]))
    is_busy = (
        used.acts > (1 if is_pet else 3)
        and max(used.acts, used.leads) > 0.2 * used.count
        and (is_new or is_pet)
        and tag != "n"
    )
    is_talking = used.speaks > max(1, 0.03 * used.count)
    return (
        (is_busy or is_talking)
        and objects + used.listed >= max(1, 0.04 * used.count)
        and evidence > max(3 if is_pet else 7, 0.25 * used.count)
    )


def _is_whole(name: str, people: set[str], usage: dict[str, Usage]) -> bool:
    """Not another name with a word stuck to it. A surname before a given name is put back later."""
    used = usage[name]
    for cut in range(2, len(name)) if not title_of(name) else ():
        head, tail, rest = name[:cut], name[-cut:], name[cut:]
        if head in people and head in usage and usage[head].count > 2 * used.count and len(surname_of(name)) < cut:
            is_word = tag_of(rest)[:1] in ("v", "d", "p", "") or rest in listed("zh", "adverbs")
            if (
                rest != "儿"
                and rest not in listed("zh", "matrons")
                and (is_word or used.speaks < 2 or used.preceded("before_people") < 2)
            ):
                return False
        if tail in people and tail in usage and usage[tail].count > 1.2 * used.count:
            return False
    return True


def _pet_forms(people: set[str], usage: dict[str, Usage]) -> set[str]:
    """A character of someone's given name before a word such as 姑娘."""
    given = {each for name in people if not title_of(name) for each in name.removeprefix(surname_of(name))}
    given -= {*listed("zh", "bad_endings"), *listed("zh", "before_people"), *"老小儿子姐哥四五六七"}
    return {name for name in usage if len(name) == 3 and name[0] in given and name[1:] in listed("zh", "pet_endings")}


def _with_surnames(people: set[str], text: Sequence[Sentence]) -> set[str]:
    """The full names of those who mostly go by their given ones."""
    families = Counter(map(surname_of, people))
    given = [name for name in people if len(name) == 2 and not title_of(name) and name[1] not in "姐哥儿"]
    fronts: dict[str, Counter[str]] = {}
    for name, spots in spots_of(given, text).items():
        for at, start, _ in spots:
            lead = text[at].text[:start][-2:]
            if lead in surnames() or len(lead) < 2 or not tag_of(lead):
                fronts.setdefault(name, Counter())[lead if lead in surnames() else lead[-1:]] += 1
    found = set()
    for name, seen in fronts.items():
        fits = {
            front: count
            + 2 * bool(families[front])
            + 2 * tag_of(front + name).startswith("nr")
            + tag_of(front).startswith("nr")
            - 2 * bool(surname_of(name) and families[surname_of(name)] > 1)
            for front, count in seen.items()
            if front in surnames() and (count > 1 or families[front]) and front not in listed("zh", "offices")
            if front not in listed("zh", "weak_surnames") or (families[front] > 1 and front not in "于向谢封")
        }
        if fits and max(fits.values()) > 2:
            found.add(max(sorted(fits), key=fits.__getitem__) + name)
    return found


def _without_surnames(people: set[str], text: Sequence[Sentence]) -> set[str]:
    """The given names of two characters that stand by themselves somewhere, unless they are everyday words."""
    given = (name.removeprefix(surname_of(name)) for name in people if len(name) > 2 and not title_of(name))
    wanted = {
        name
        for name in given
        if len(name) == 2
        and not _is_role(name)
        and name[0] not in "二三四五六七八九"
        and tag_of(name)[:2] in ("", "nr", "nz")
    }
    return wanted & spots_of(sorted(people | wanted), text).keys()


def _is_phrase(name: str, people: set[str], others: dict[str, str], usage: dict[str, Usage]) -> bool:
    """Such as "Cao's horse", or a place with the word before it."""
    return any(
        name[:cut] in people
        or name[-cut:] in people
        or (name[-cut:] in others and usage[name[-cut:]].count > 2 * usage[name].count)
        for cut in range(2, len(name))
    )
