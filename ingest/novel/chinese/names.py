"""The names in a Chinese novel. The way that the book uses a word decides whether it is one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.novel.chinese.things import is_phrase, kind_of
from lanternkeeper.ingest.novel.chinese.usage import Survey, Usage, usage_at
from lanternkeeper.ingest.novel.chinese.words import (
    given_of,
    is_clean,
    is_described,
    is_familiar,
    is_foreign,
    is_full,
    is_honorific,
    is_role,
    opens_with_grammar,
    opens_with_verb,
    rank_of,
    stem_of,
    surname_of,
    surnames,
    tag_of,
    title_of,
)
from lanternkeeper.ingest.novel.entities import Spot, spots_of
from lanternkeeper.ingest.novel.text import Sentence
from lanternkeeper.ingest.novel.vocabulary import listed, patterns

_NOUNS = ("n", "q", "x", "j")


@dataclass
class Found:
    people: set[str]
    others: dict[str, str]
    """Each with its kind."""
    spelled: dict[str, list[Spot]]
    """The people whose surname and given name the book states, and where."""


def names_in(text: Sequence[Sentence]) -> Found:
    spelled: dict[str, list[Spot]] = {}
    cued: dict[str, set[str]] = {"called": set(), "presented": set(), "christenings": set()}
    for number, sentence in enumerate(text):
        for found in (found for each in patterns("zh", "full_names") for found in each.finditer(sentence.text)):
            if is_clean(found["given"] * 2) and not is_role(found["given"]):
                spelled.setdefault(found["surname"] + found["given"], []).append(Spot(number, *found.span()))
        for cue, names in cued.items():
            names.update(found["name"] for found in patterns("zh", cue)[0].finditer(sentence.text))
    survey = Survey(text)
    usage = survey.usage(survey.proposed | cued["called"])
    others = {name: kind for name, used in usage.items() if (kind := kind_of(name, used))}
    people = {name for name, used in usage.items() if title_of(name) and _is_titled_person(name, used)}
    families = set(map(surname_of, people)) - listed("zh", "weak_surnames")
    people |= {
        name
        for name, used in usage.items()
        if name not in others and not title_of(name) and _is_person(name, used, name in cued["called"], families)
    }
    people |= set(spelled)
    people = {name for name in people if name in spelled or _is_whole(name, people, usage)}
    people |= {name for name in cued["presented"] - others.keys() if _is_presentable(name, people)}
    people |= {name for name in cued["christenings"] if is_clean(name) and not is_role(name)}
    people |= {
        name for name in survey.nouns if people.isdisjoint((name[:-1], name[1:])) and _is_named_once(name, usage)
    }
    people |= _styled(people, usage, survey)
    people |= {name for name, used in usage.items() if stem_of(name) in people and _is_styled(name, used, people)}
    people |= _spouses(people, usage, text) | _pet_forms(people, usage, survey)
    people |= _with_surnames(people, text) | _short_forms(people, cued["christenings"], text)
    others = {name: kind for name, kind in others.items() if not is_phrase(name, people, others, usage)}
    people = {name for name in people if name not in listed("zh", "roles")}
    titles = Counter(each for sentence in text for each in re.findall(f"《([{HAN}]{{2,10}})》", sentence.text))
    others |= {title: "item" for title, count in titles.items() if count > 2}
    return Found(people, {name: kind for name, kind in others.items() if name not in people}, spelled)


def _is_lifelike(name: str, used: Usage) -> bool:
    """Whatever it looks like, a word that often acts and is as often acted upon is someone's name."""
    objects, tag = used.objects + used.listed, tag_of(name)
    is_free = name[-1] not in listed("zh", "bad_endings") or name[-1] in listed("zh", "mild_endings")
    is_open = tag[:2] in ("", "nr", "nz", "ns", "j", "l") and not opens_with_grammar(name)
    is_placed = used.preceded("at_places") * 10 > used.count
    is_used = used.acts + used.speaks >= max(3, 0.15 * used.count) and objects >= max(3, 0.15 * used.count)
    is_deed = name[-1] == "人" and name[0] in listed("zh", "before_people") | listed("zh", "done_to_people")
    return is_free and is_open and not is_deed and is_used and not is_placed


def _is_speaker(name: str, used: Usage) -> bool:
    """A word that opens sentences and speaks is someone, even one that the dictionary has as a common noun."""
    tag = tag_of(name)
    if is_honorific(name) and tag[:1] in ("", "n"):
        is_plain = name in listed("zh", "styles") or tag[:2] in ("nr", "nz")
        return used.speaks > 1 or (
            is_plain and used.count > 2 and used.heads + used.leads + used.objects > 1 + (tag == "n")
        )
    if (
        (len(name) > 3 and not tag)
        or (tag[:1] not in ("", "n", "t") and used.objects < 2)
        or (tag == "t" and used.speaks < 3)
    ):
        return False
    endings = listed("zh", "bad_endings") | listed("zh", "adverbs") | listed("zh", "saying")
    is_mild = is_full(name) and name[-1] in listed("zh", "mild_endings")
    is_open = bool(tag) or not (name[-1] in endings and not is_mild)
    is_open = is_open and bool(tag or is_full(name) or not (opens_with_grammar(name) or opens_with_verb(name[-1])))
    is_met = used.objects + used.listed + used.titled + used.after["的"] > 0 or used.heads > 2
    speaks = used.speaks + (used.speaks > 0 and used.objects > 1 and not tag)
    return is_open and is_met and min(speaks, used.heads) >= max(2, 0.1 * used.count)


def _is_named_once(name: str, usage: dict[str, Usage]) -> bool:
    """A full name that the dictionary knows, of someone whom the book then calls by the given name."""
    given = given_of(name)
    if not is_full(name) or surname_of(name) in listed("zh", "weak_surnames") or given not in usage:
        return False
    is_new = tag_of(name).startswith("nr") and not tag_of(given) and not is_full(given)
    used = usage[given]
    return is_new and given[1] not in listed("zh", "bad_endings") and used.speaks > 0 and 3 * used.heads >= used.count


def _is_person(name: str, used: Usage, is_called: bool, families: set[str]) -> bool:
    """`is_called` says that the book gives it as someone's name. `families` are surnames that it puts titles to."""
    if is_role(name) or used.is_fragment() or not is_clean(name) or name[1:] in listed("zh", "moods"):
        return False
    tag, surname = tag_of(name), surname_of(name)
    if _is_speaker(name, used):
        return True
    is_prefix = sum(used.after[each] for each in listed("zh", "place_endings")) * 2 > used.count
    if is_prefix or used.preceded("counters") > max(1, 0.15 * used.count):
        return False
    if _is_lifelike(name, used):
        return True
    if is_foreign(name) or is_described(name):
        return used.acts + used.leads > 0 and used.evidence + used.leads >= max(3, 0.25 * used.count)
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
        return _is_full_name(name, used, families)
    return _is_other_name(name, used)


def _is_titled_person(name: str, used: Usage) -> bool:
    tag, is_weak = tag_of(name), surname_of(name) in listed("zh", "weak_surnames")
    is_used = used.speaks > 0 or (used.acts + used.objects > 1 and not is_weak and tag != "n")
    is_plain = len(name) > 2 and (not is_weak or tag.startswith("nr") or used.acts > 2)
    is_hailed = not is_weak and not tag and used.count > 1 and name[-1] in "公兄某"
    is_word = is_role(name) or (used.is_fragment() and (len(name) < 3 or is_weak))
    return tag[:1] in ("", "n") and not is_word and (is_used or is_plain or is_hailed)


def _is_full_name(name: str, used: Usage, families: set[str]) -> bool:
    """The more its surname is an everyday word as well, the more evidence it needs."""
    tag, surname = tag_of(name), surname_of(name)
    is_weak, firm = surname in listed("zh", "weak_surnames"), used.speaks + used.titled + used.listed
    if not tag and (is_role(given_of(name)) or name[1] in "和与跟同"):
        return False
    if not tag and (is_weak or (len(name) > 2 and tag_of(given_of(name))[:1] in ("v", "d"))):
        is_new = len(name) > 2 and not tag_of(name[1:]) and not opens_with_verb(name[-1])
        is_varied = firm > 0 and used.objects + used.titled + used.listed > 0
        is_subject = is_new and max(used.acts, used.leads) > max(2, 0.3 * used.count)
        return is_subject or (is_varied and used.evidence >= max(4, 0.5 * used.count))
    is_only_surname = tag_of(surname).startswith("nr") or surname in families
    is_only_surname = is_only_surname and surname not in listed("zh", "colour_surnames")
    if is_only_surname or (tag and (used.speaks + used.acts + used.titled or used.objects + used.listed > 4)):
        evidence = used.evidence + used.leads * (is_only_surname and not tag)
        return evidence >= max(1 if used.count > 3 and not is_weak else 2, 0.15 * used.count)
    return used.evidence + used.leads * (len(name) > 2) >= max(2 if firm else 3, 0.3 * used.count)


def _is_other_name(name: str, used: Usage) -> bool:
    """One with no surname: a given name, a pet name, or what someone is called who has none."""
    tag = tag_of(name)
    if len(name) > 2 and name[-1] in listed("zh", "person_endings") and not opens_with_verb(name[:2]):
        return used.count > 3 and used.acts > 1 and used.evidence > 0.25 * used.count
    is_pet = bool(patterns("zh", "pet_names")[0].fullmatch(name)) or tag.startswith("nr")
    if not is_pet and not tag and opens_with_grammar(name):
        return False
    is_sure = bool(patterns("zh", "pet_names")[1].fullmatch(name)) or (is_familiar(name) and used.speaks > 0)
    is_new = is_sure or (is_pet and tag != "n") or (not tag and not opens_with_verb(name[-1]))
    is_busy = is_new and used.acts > (1 if is_pet else 3) - is_sure and max(used.acts, used.leads) > 0.2 * used.count
    is_talking = used.speaks > max(1, 0.03 * used.count) and (is_new or used.heads > 1)
    is_met = used.objects + used.listed >= max(1, 0.04 * used.count) or (is_sure and used.heads > 1)
    return (is_busy or is_talking) and is_met and used.evidence > max((3 if is_pet else 7) - is_sure, 0.25 * used.count)


def _is_whole(name: str, people: set[str], usage: dict[str, Usage]) -> bool:
    """Not another name with a word stuck to it. A surname or a style before a name is put back later."""
    used = usage[name]
    for cut in range(2, len(name)) if not title_of(name) and not is_foreign(name) else ():
        head, tail, rest = name[:cut], name[-cut:], name[cut:]
        if head in people and head in usage and usage[head].count > 2 * used.count and len(surname_of(name)) < cut:
            is_word = tag_of(rest)[:1] in ("v", "d", "p", "") or rest in listed("zh", "adverbs")
            is_kin = rest == "儿" or rest in listed("zh", "matrons")
            if not is_kin and (is_word or used.speaks < 2 or used.objects < 2):
                return False
        if tail in people and tail in usage and usage[tail].count > 1.2 * used.count:
            return False
    return True


def _is_presentable(name: str, people: set[str]) -> bool:
    """One use is enough for a full name that follows an office or a word of naming."""
    is_part = any(name[:cut] in people for cut in range(2, len(name))) or name[1:] in people
    is_weak = surname_of(name) in listed("zh", "weak_surnames")
    is_known = tag_of(name).startswith("nr") or (not tag_of(name) and name[-1] not in listed("zh", "bad_endings"))
    has_kin = is_weak and any(title_of(each) and surname_of(each) == surname_of(name) for each in people)
    return is_full(name) and is_clean(name) and is_known and not is_part and (has_kin or not is_weak)


def _styled(people: set[str], usage: dict[str, Usage], survey: Survey) -> set[str]:
    """Names that end in an honorific, as 太白金星 does, and those of their halves that stand alone."""
    found = {name for name, used in usage.items() if stem_of(name) and _is_styled(name, used, people)}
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
            if used.heads + used.leads + used.objects > 1 and used.acts + used.leads and not used.is_fragment():
                found.add(half)
    return found


def _is_grand(name: str, used: Usage) -> bool:
    """A noun that ends in someone's name, as 美猴王 does. The dictionary also has many with a verb before the name."""
    is_sound = tag_of(name[:-2])[:1] in ("n", "a") and name[0] not in listed("zh", "before_people") and is_clean(name)
    return len(name) < 5 and is_sound and not is_full(name) and (used.heads > 1 or tag_of(name) != "nr")


def _is_styled(name: str, used: Usage, people: set[str]) -> bool:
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


def _spouses(people: set[str], usage: dict[str, Usage], text: Sequence[Sentence]) -> set[str]:
    """Women who go by their husbands' names, and the husbands."""
    husbands = (name[:-1] for name in people if len(name) == 3 and name[-1] == "嫂" and not surname_of(name))
    wives = Counter(each[0] for sentence in text for each in _wives().finditer(sentence.text))
    foreign = (name + title for name in people if is_foreign(name) for title in ("太太", "夫人", "小姐"))
    return {
        *(name for name in husbands if name in usage and usage[name].acts > 2),
        *(name for name, count in wives.items() if count > 2),
        *spots_of(foreign, text),
    }


def _pet_forms(people: set[str], usage: dict[str, Usage], survey: Survey) -> set[str]:
    """A character of someone's given name with a word such as 姑娘, and a known surname after 老 or 小."""
    given = {each for name in people if not title_of(name) and not stem_of(name) for each in given_of(name)}
    given -= {*listed("zh", "bad_endings"), *listed("zh", "before_people"), *"老小儿子姐哥四五六七妞"}
    families = set(map(surname_of, people)) - listed("zh", "weak_surnames")
    found = {name for name in survey.proposed if name[0] in given and len(name) > 2 and rank_of(name[1:])}
    found = {
        name for name in found if name in usage and name[1:].lstrip("老大二三四五六七") in listed("zh", "pet_endings")
    }
    short = {name for name in usage if len(name) == 2 and not is_role(name) and not usage[name].is_fragment()}
    found |= {name for name in short if name[0] in "老小" and name[1] in families and usage[name].evidence}
    return found | {
        name
        for name in short
        if (name[0] in "阿小" and name[1] in given) or (name[0] in given and name[1] in (name[0], "儿"))
        if tag_of(name)[:2] in ("", "nr", "nz") and usage[name].evidence + usage[name].after["，"] > 1
    }


def _with_surnames(people: set[str], text: Sequence[Sentence]) -> set[str]:
    """The full names of those who mostly go by their given ones."""
    families = Counter(map(surname_of, people))
    given = [name for name in people if len(name) == 2 and not title_of(name) and name[1] not in "姐哥儿帝"]
    fronts: dict[str, Counter[str]] = {}
    for name, spots in spots_of(given, text).items():
        for at, start, _ in spots:
            lead = text[at].text[:start][-2:]
            if lead in surnames() or len(lead) < 2 or not (tag_of(lead) or lead[0] in "之其嫡长次"):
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
            if front in surnames() and front not in listed("zh", "offices")
            if count > 1 or families[front]
            if front not in listed("zh", "weak_surnames") or (families[front] > 1 and front not in "于向谢封")
        }
        if fits and max(fits.values()) > 2:
            found.add(max(sorted(fits), key=fits.__getitem__) + name)
    return found


def _short_forms(people: set[str], christened: set[str], text: Sequence[Sentence]) -> set[str]:
    """Parts of names that stand by themselves somewhere, unless they are everyday words."""
    given = {*map(given_of, filter(is_full, people)), *(name[-2:] for name in christened & people)}
    wanted = {
        name
        for name in given
        if len(name) == 2 and not is_role(name) and name[0] not in "二三四五六七八九"
        if tag_of(name)[:2] in ("", "nr", "nz", "ns")
    }
    wanted |= {part for name in people if "·" in name for part in name.split("·") if len(part) > 1}
    wanted |= {name[:2] for name in people if re.fullmatch(".[二三四五六七八九]爷", name) and title_of(name)}
    alone = {
        name: usage_at(spots, text) for name, spots in spots_of(sorted(people | wanted), text).items() if name in wanted
    }
    return {name for name, used in alone.items() if used.count < 6 or (used.leads + used.objects) * 6 > used.count}
