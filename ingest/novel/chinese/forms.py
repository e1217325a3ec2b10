"""The Chinese names that are made from others: with an honorific or a surname, cut short, or as a pet name."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.novel.chinese.usage import Survey, Usage, opens_clause, usage_at
from lanternkeeper.ingest.novel.chinese.words import (
    given_of,
    is_clean,
    is_familiar,
    is_foreign,
    is_full,
    is_honorific,
    is_role,
    opens_with_grammar,
    opens_with_verb,
    stem_of,
    surname_of,
    surnames,
    tag_of,
    title_of,
)
from lanternkeeper.ingest.novel.entities import spots_of
from lanternkeeper.ingest.novel.text import Sentence
from lanternkeeper.ingest.novel.vocabulary import listed


def styled(people: set[str], usage: dict[str, Usage], survey: Survey) -> set[str]:
    """Names that end in an honorific, as 太白金星 does, and those of their halves that stand alone."""
    found = {name for name, used in usage.items() if stem_of(name) and is_styled(name, used, people)}
    found -= {
        name for name in found for cut in (1, 2) if len(name) > 4 and name[cut:] in found and not tag_of(stem_of(name))
    }
    bare = {name for name in people if name in usage and usage[name].speaks > 1 and not is_full(name)}
    bare -= set(map(given_of, filter(is_full, people)))
    found |= {name for name in survey.nouns if name[-2:] in bare and _is_grand(name, usage.get(name, Usage()))}
    halves = {half for name in found for half in (stem_of(name), name[-2:]) if len(half) > 1} - people
    for half, spots in spots_of(sorted(found | people | halves), survey.text).items():
        if half in halves and (not is_role(half) or tag_of(half) == "nrt") and tag_of(half) != "ns":
            used = usage_at(spots, survey.text)
            if (
                used.speaks + used.heads + used.leads + used.objects > 1
                and used.acts + used.leads
                and not used.is_fragment()
            ):
                found.add(half)
    return found


def _is_grand(name: str, used: Usage) -> bool:
    """A noun that ends in someone's name, as 美猴王 does. The dictionary also has many with a verb before the name."""
    is_sound = tag_of(name[:-2])[:1] in ("n", "a") and name[0] not in listed("zh", "before_people") and is_clean(name)
    return len(name) < 5 and is_sound and not is_full(name) and (used.heads > 1 or tag_of(name) != "nr")


def is_styled(name: str, used: Usage, people: set[str]) -> bool:
    stem, tag = stem_of(name), tag_of(name)
    is_style = name[-2:] in listed("zh", "styles") or name[-2:] in people
    is_short = name[:-1] in people and not is_full(stem) and not title_of(stem)
    is_deed = stem[-1] in listed("zh", "before_people") and not used.heads
    if (
        is_role(name)
        or is_deed
        or (not is_style and len(name) > 3 and not people.isdisjoint((name[:2], name[:3])))
        or used.preceded("counters") * 2 > used.count
    ):
        return False
    if stem[0] in listed("zh", "numerals") and not (used.heads or tag_of(stem).startswith("nr")):
        return False
    if tag_of(stem)[:1] in tuple("vdpcrl") and len(stem) > 1 and not used.heads + used.objects + used.titled:
        return False
    if tag:
        return tag[0] in "nil" and (
            is_style
            or used.heads > 1
            or (is_short and tag == "n")
            or (tag == "nr" and (used.evidence > 1 or is_short) and stem not in people - {name[:-1]})
        )
    loose = listed("zh", "before_people") | listed("zh", "counters") | listed("zh", "bad_endings")
    if not (loose - listed("zh", "mild_endings")).isdisjoint(stem[0] + stem[-1]) and stem not in people:
        return False
    is_common = is_honorific(stem) or (is_role(stem) and tag_of(stem) != "nrt")
    if is_common or ((is_full(stem) or used.is_fragment()) and stem not in people):
        return False
    if len(stem) == 1 or not is_style:
        return used.heads > 1 or (is_short and used.count > 1)
    if tag_of(stem) or stem in people:
        return stem in people or tag_of(stem)[0] in "nb"
    return (
        len(stem) == 2 and not opens_with_grammar(stem) and (used.titled > 0 or (used.count > 1 and used.evidence > 0))
    )


@cache
def _wives() -> re.Pattern[str]:
    """A servant's wife goes by his name and 家的."""
    return re.compile(f"(?:{'|'.join(sorted(surnames() - listed('zh', 'weak_surnames')))})[{HAN}](?:[{HAN}])??家的")


def spouses(people: set[str], usage: dict[str, Usage], text: Sequence[Sentence]) -> set[str]:
    """Women who go by their husbands' names, and the husbands."""
    husbands = (name[:-1] for name in people if len(name) == 3 and name[-1] == "嫂" and not surname_of(name))
    wives = Counter(each[0] for sentence in text for each in _wives().finditer(sentence.text))
    foreign = (name + title for name in people if is_foreign(name) for title in ("太太", "夫人", "小姐"))
    return {
        *(name for name in husbands if name in usage and usage[name].acts > 2),
        *(name for name, count in wives.items() if count > 2),
        *spots_of(foreign, text),
    }


def pet_forms(people: set[str], usage: dict[str, Usage], survey: Survey) -> set[str]:
    """A character of someone's given name with a word such as 姑娘, and a known surname after 老 or 小."""
    given = {
        each
        for name in people
        if not (title_of(name) or stem_of(name) or is_honorific(name))
        for each in given_of(name)
    }
    given -= {*listed("zh", "bad_endings"), *listed("zh", "before_people"), *"老小儿子姐哥四五六七妞"}
    families = set(map(surname_of, people)) - listed("zh", "weak_surnames")
    found = {
        name
        for name in survey.proposed
        if name[0] in given and name[1:].lstrip("老大二三四五六七") in listed("zh", "pet_endings")
        if len(name) > 2
        or (name in usage and not tag_of(name) and name[1] in "叔哥姐兄" and usage[name].before["“"] > 0)
        if name in usage
        or not (
            name[-1] == "郎"
            or tag_of(name)[:2] not in ("", "nr")
            or opens_with_verb(name[0])
            or opens_with_grammar(name[0])
        )
    }
    short = {name for name in usage if len(name) == 2 and not is_role(name) and not usage[name].is_fragment()}
    found |= {name for name in short if name[0] in "老小" and name[1] in families and usage[name].evidence}
    return found | {
        name
        for name in short
        if (name[0] in "阿小" and name[1] in given) or (name[0] in given and name[1] in (name[0], "儿"))
        if tag_of(name)[:2] in ("", "nr", "nz") and usage[name].evidence + usage[name].after["，"] > 1
    }


def is_pet_form(name: str, people: set[str]) -> bool:
    """Once is enough for a name that is called out, if it is made from someone's: 老陈, 萌萌, or a given name."""
    full = [each for each in people if is_full(each)]
    if is_role(name) or is_familiar(name):
        return not is_role(name) and any(each[0] == name[1] for each in full)
    is_pet = name[0] == name[1] or (name[0] in "阿小" and tag_of(name)[:2] in ("", "nr", "nz"))
    return any(given_of(each) == name or (is_pet and each[-1] == name[1]) for each in full)


def with_surnames(people: set[str], text: Sequence[Sentence]) -> set[str]:
    """The full names of those who mostly go by their given ones."""
    families = Counter(map(surname_of, people))
    given = [name for name in people if len(name) == 2 and not title_of(name) and name[1] not in "姐哥儿帝"]
    found = set()
    for name, spots in spots_of(given, text).items():
        seen, opening = Counter[str](), set[str]()
        for at, start, _ in spots:
            lead = text[at].text[:start][-2:]
            if lead in surnames() or len(lead) < 2 or not (tag_of(lead) or lead[0] in "之其嫡长次"):
                seen[lead if lead in surnames() else lead[-1:]] += 1
                opening.update(lead[-1:] if start and opens_clause(text[at].text, start - 1) else ())
        fits = {
            front: _fit(front, name, count, len(spots), families)
            or _odd_fit(front, count, len(spots), front in opening) * (families[surname_of(name) or name] < 2)
            for front, count in sorted(seen.items())
        }
        if fits and max(fits.values()) > 2:
            found.add(max(fits, key=fits.__getitem__) + name)
    return found


def _fit(front: str, name: str, count: int, uses: int, families: Counter[str]) -> int:
    """How likely a listed surname is this name's, which it stands before in so many of its uses."""
    weak = listed("zh", "weak_surnames")
    if front not in surnames() or front in listed("zh", "offices") or (count < 2 and not families[front]):
        return 0
    if front in weak and (families[front] < 2 or front in "于向谢封闻"):
        return 0
    if is_full(name) and surname_of(name) not in weak and count * 8 <= uses:
        return 0
    known = 2 * bool(families[front]) + 2 * tag_of(front + name).startswith("nr") + tag_of(front).startswith("nr")
    return count + known - 2 * bool(surname_of(name) and families[surname_of(name)] > 1)


def _odd_fit(front: str, count: int, uses: int, opens: bool) -> int:
    """The same for any other character, which must stand there often."""
    if not is_clean(front * 2) or front in listed("zh", "before_people") | listed("zh", "bad_endings"):
        return 0
    is_often = count >= max(4, 0.25 * uses) or (opens and count > max(1, uses / 8) and not opens_with_verb(front))
    return count + 1 if is_often and not opens_with_grammar(front) else 0


def short_forms(people: set[str], christened: set[str], text: Sequence[Sentence]) -> set[str]:
    """Parts of names that stand by themselves somewhere. One that is an everyday word too must open sentences."""
    given = {*map(given_of, filter(is_full, people)), *(name[-2:] for name in christened & people)}
    wanted = {name for name in given if len(name) == 2 and not is_role(name) and name[0] not in "二三四五六七八九"}
    common = {name for name in wanted if tag_of(name)[:2] not in ("", "nr", "nz", "ns")}
    wanted |= {part for name in people if "·" in name for part in name.split("·") if len(part) > 1}
    wanted |= {name[:2] for name in people if re.fullmatch(".[二三四五六七八九]爷", name) and title_of(name)}
    found = set()
    for name, spots in spots_of(sorted(people | wanted), text).items():
        if name in wanted:
            used = usage_at(spots, text)
            is_alive = used.count < 6 or (used.leads + used.objects) * 6 > used.count
            if (used.speaks and used.heads * 5 > used.count) or (is_alive and name not in common):
                found.add(name)
    return found
