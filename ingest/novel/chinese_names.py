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


def _opens_with_grammar(word: str) -> bool:
    return str(rjieba.tag(word, False)[0][1][0]) in "dpcrmfu"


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

    @property
    def objects(self) -> int:
        """How often something is done to it."""
        return self.preceded("before_people")

    @property
    def evidence(self) -> int:
        """That it is a person's name."""
        return 2 * self.speaks + self.acts + self.objects + self.listed + 2 * self.titled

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
    grand: dict[str, str]
    """Names that are a person's with something before it, as 美猴王 is, each with the plain one."""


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
    people |= set(spelled)
    people = {name for name in people if name in spelled or _is_whole(name, people, usage)}
    people |= {
        name[:-1]
        for name in people
        if len(name) == 3
        and name[-1] == "嫂"
        and name[:-1] in usage
        and not surname_of(name)
        and usage[name[:-1]].acts > 2
    }
    wives = Counter(each[0] for sentence in text for each in re.finditer(_wives(), sentence.text))
    people |= {name for name, count in wives.items() if count > 2}
    people |= _pet_forms(people, usage)
    people |= _with_surnames(people, text) | _without_surnames(people, text)
    others = {
        name: kind
        for name, kind in others.items()
        if name not in people and not _is_phrase(name, people, others, usage)
    }
    grand = {
        name: name[-2:]
        for name, used in usage.items()
        if name[-2:] in people
        and name not in people
        and used.count > 2
        and not used.is_fragment()
        and tag_of(name)[:1] in ("n", "i", "l")
        if name[0] not in listed("zh", "before_people")
        and name[:-2] not in listed("zh", "offices")
        and not _opens_with_grammar(name[0])
        and not _opens_with_verb(name[0])
        and name[0] not in listed("zh", "bad_endings")
    }
    titles = Counter(each for sentence in text for each in re.findall(f"《([{HAN}]{{2,10}})》", sentence.text))
    return Found(people, others | {title: "item" for title in titles if title not in people}, spelled, grand)


def _segmented(text: str) -> tuple[list[str], frozenset[int]]:
    """The words that are tagged as names, and the places that are inside an ordinary word."""
    names, inside, at = [], set[int](), 0
    for word, tag in rjieba.tag(text, False):
        if (
            tag.startswith(("nr", "ns", "nz"))
            or (len(word) > 2 and tag in ("n", "i", "l") and word[-1] in listed("zh", "person_endings"))
            or word in listed("zh", "objects")
        ):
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
    """Of a name that is no person's."""
    if used.count < 2 or used.speaks * 20 > used.count or used.is_fragment() or _is_role(name) or title_of(name):
        return ""
    if name.endswith(tuple(listed("zh", "event_endings"))):
        return "event" if len(name) > 3 and tag_of(name[:-2]).startswith("n") else ""
    return "location" if _is_place(name, used) else "item" if _is_thing(name, used) else ""


def _is_place(name: str, used: Usage) -> bool:
    tag, has_ending = tag_of(name), name[-1] in listed("zh", "place_endings")
    placed = used.preceded("before_places") - used.before["了"] / 2
    if name in listed("zh", "not_places") or used.preceded("counters") * 3 > used.count:
        return False
    if tag == "ns":
        return placed >= max(1.5 - has_ending, 0.2 * used.count) and (has_ending or used.acts * 4 < used.count)
    if tag.startswith("nr") and not used.speaks and used.preceded("at_places") > max(1, 0.25 * used.count):
        return True
    if len(name) == 2:
        is_town = not tag and name[-1] in listed("zh", "town_endings")
        return is_town and placed > (0 if used.count > 3 else 1) and name[0] not in listed("zh", "before_places")
    is_proper = tag.startswith("n") or (not tag and rjieba.tag(name[:-1], False)[0][1][0] not in "vdmrpcf")
    return has_ending and is_proper and placed >= max(1.5, 0.25 * used.count)


def _is_thing(name: str, used: Usage) -> bool:
    if name in listed("zh", "objects"):
        return used.count > 3
    tag = tag_of(name)
    is_noun = tag.startswith("n") or (not tag and all(each[0] in "nab" for _, each in rjieba.tag(name[:-1], False)))
    is_acting = used.acts * 2 > used.count or (used.acts and surname_of(name) and tag.startswith("nr"))
    has_ending = len(name) > 2 and name.endswith(tuple(listed("zh", "thing_endings")))
    return has_ending and is_noun and not is_acting and not patterns("zh", "not_things")[0].search(name)


def _is_lifelike(name: str, used: Usage) -> bool:
    """Whatever it looks like, a word that often acts and is as often acted upon is someone's name."""
    objects, tag = used.objects + used.listed, tag_of(name)
    is_free = name[-1] not in listed("zh", "bad_endings") or name[-1] in listed("zh", "mild_endings")
    is_open = tag[:2] in ("", "nr", "nz", "ns", "j", "l") and not _opens_with_grammar(name)
    is_placed = used.preceded("at_places") * 10 > used.count
    is_used = used.acts + used.speaks >= max(3, 0.15 * used.count) and objects >= max(3, 0.15 * used.count)
    is_deed = name[-1] == "人" and name[0] in listed("zh", "before_people") | listed("zh", "done_to_people")
    return is_free and is_open and not is_deed and is_used and not is_placed


def _is_person(name: str, used: Usage, is_called: bool) -> bool:
    """`is_called` says that the book gives it as someone's name."""
    if _is_role(name) or used.is_fragment() or not _is_clean(name) or name[1:] in listed("zh", "moods"):
        return False
    tag, surname = tag_of(name), surname_of(name)
    if title_of(name):
        return _is_titled_person(name, used)
    is_prefix = sum(used.after[each] for each in listed("zh", "place_endings")) * 2 > used.count
    if is_prefix or used.preceded("counters") > max(1, 0.15 * used.count):
        return False
    if _is_lifelike(name, used):
        return True
    if tag and not tag.startswith(_NOUNS):
        return False
    if is_called and used.evidence and (not tag or tag.startswith("nr") or used.speaks):
        return True
    if name[-1] in listed("zh", "bad_endings"):
        is_sure = (used.speaks > 2 and used.objects > 1) or (used.listed > 2 and used.acts > 2)
        if not (is_sure or (tag.startswith("nr") and used.speaks)) or name[-1] in listed("zh", "worst_endings"):
            return False
    is_unplaced = tag == "ns" and not used.preceded("at_places") and used.listed + used.acts > 0.3 * used.count > 2
    if surname and (tag[:2] in ("", "nr", "nz") or is_unplaced or len(surname) == 2) and len(name) - len(surname) < 3:
        return _is_full_name(name, used)
    return _is_other_name(name, used)


def _is_titled_person(name: str, used: Usage) -> bool:
    tag, is_weak = tag_of(name), surname_of(name) in listed("zh", "weak_surnames")
    is_used = used.speaks > 0 or (used.acts + used.objects > 1 and not is_weak and tag != "n")
    is_plain = len(name) > 2 and (not is_weak or tag.startswith("nr") or used.acts > 2)
    return tag[:1] in ("", "n") and (is_used or is_plain)


def _is_full_name(name: str, used: Usage) -> bool:
    """The more its surname is an everyday word as well, the more evidence it needs."""
    tag, surname = tag_of(name), surname_of(name)
    is_weak, firm = surname in listed("zh", "weak_surnames"), used.speaks + used.titled + used.listed
    if not tag and (is_weak or (len(name) > 2 and tag_of(name[len(surname) :])[:1] in ("v", "d"))):
        is_new = len(name) > 2 and not tag_of(name[1:]) and not _opens_with_verb(name[-1])
        is_varied = firm > 0 and used.objects + used.titled + used.listed > 0
        is_subject = is_new and used.acts > max(2, 0.3 * used.count)
        return is_subject or (is_varied and used.evidence >= max(4, 0.5 * used.count))
    is_only_surname = tag_of(surname).startswith("nr") and surname not in listed("zh", "colour_surnames")
    if is_only_surname or (tag and (used.speaks + used.acts + used.titled or used.objects + used.listed > 4)):
        return used.evidence >= max(1 if used.count > 3 and not is_weak else 2, 0.15 * used.count)
    return used.evidence >= max(2 if firm else 3, 0.3 * used.count)


def _is_other_name(name: str, used: Usage) -> bool:
    """One with no surname: a given name, a pet name, or what someone is called who has none."""
    tag = tag_of(name)
    if len(name) > 2 and name[-1] in listed("zh", "person_endings") and not _opens_with_verb(name[:2]):
        return used.count > 4 and used.acts > 1 and used.evidence > 0.25 * used.count
    is_pet = bool(patterns("zh", "pet_names")[0].fullmatch(name)) or tag.startswith("nr")
    if not is_pet and not tag and _opens_with_grammar(name):
        return False
    is_new = (is_pet and tag != "n") or (not tag and not _opens_with_verb(name[-1]))
    is_busy = is_new and used.acts > (1 if is_pet else 3) and max(used.acts, used.leads) > 0.2 * used.count
    is_talking = used.speaks > max(1, 0.03 * used.count)
    is_met = used.objects + used.listed >= max(1, 0.04 * used.count)
    return (is_busy or is_talking) and is_met and used.evidence > max(3 if is_pet else 7, 0.25 * used.count)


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
                and (is_word or used.speaks < 2 or used.objects < 2)
            ):
                return False
        if tail in people and tail in usage and usage[tail].count > 1.2 * used.count:
            return False
    return True


@cache
def _wives() -> re.Pattern[str]:
    """A servant's wife goes by his name and 家的."""
    return re.compile(f"(?:{'|'.join(sorted(surnames() - listed('zh', 'weak_surnames')))})[{HAN}](?:[{HAN}])??家的")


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
    given = (
        name.removeprefix(surname_of(name))
        for name in people
        if len(name) > 2 and not title_of(name) and name[-1] != "的"
    )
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
