"""Whether a Chinese word is someone's name, by how the book uses it."""

from lanternkeeper.ingest.novel.chinese.usage import Usage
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
    surname_of,
    tag_of,
    tags_of,
    title_of,
)
from lanternkeeper.ingest.novel.vocabulary import listed, patterns

_NOUNS = ("n", "q", "x", "j")


def is_person(name: str, used: Usage, is_called: bool, families: set[str]) -> bool:
    """`is_called` says that the book gives it as someone's name. `families` are surnames that it puts titles to."""
    if is_role(name) or used.is_fragment() or not is_clean(name) or name[1:] in listed("zh", "moods"):
        return False
    if name in listed("zh", "adverbs"):
        return False
    tag, surname = tag_of(name), surname_of(name)
    if _is_speaker(name, used):
        return True
    is_prefix = sum(used.after[each] for each in listed("zh", "place_endings")) * 2 > used.count
    if is_prefix or used.preceded("counters") > max(1, 0.15 * used.count):
        return False
    if _is_lifelike(name, used):
        return True
    is_ranked = (
        len(name) == 2 and name[1] in "大二三四五六七八九" and surname and surname not in listed("zh", "weak_surnames")
    )
    if is_ranked and used.objects + used.before["那"] + used.before["这"] >= max(3, 0.3 * used.count):
        return True
    if is_foreign(name) or is_described(name):
        return used.acts + used.leads > 0 and used.evidence + used.leads >= max(3, 0.25 * used.count)
    if tag and not tag.startswith(_NOUNS):
        return False
    if (
        is_called
        and used.evidence
        and name[-1] not in listed("zh", "worst_endings")
        and (not tag or tag.startswith("nr") or used.speaks)
    ):
        return True
    if name[-1] in listed("zh", "bad_endings"):
        is_sure = (used.speaks > 2 and used.objects > 1) or (used.listed > 2 and used.acts > 2)
        is_mild = len(name) == 3 and is_full(name) and name[-1] in listed("zh", "mild_endings")
        is_sure = is_sure or (is_mild and used.heads > 0 and used.heads + used.speaks + used.objects > 2)
        if not (is_sure or (tag.startswith("nr") and used.speaks)) or name[-1] in listed("zh", "worst_endings"):
            return False
    is_unplaced = tag == "ns" and not used.preceded("at_places") and used.listed + used.acts > 0.3 * used.count > 2
    if surname and (tag[:2] in ("", "nr", "nz") or is_unplaced or len(surname) == 2) and len(name) - len(surname) < 3:
        return _is_full_name(name, used, families)
    return _is_other_name(name, used)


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
    if not tag and len(name) == 2 and set(tags_of(name)) == {"nr"} and used.speaks and used.heads * 4 > used.count > 3:
        return True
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
    is_open = is_open and bool(
        tag or is_full(name) or not (opens_with_grammar(name) or (opens_with_verb(name[-1]) and used.speaks < 4))
    )
    is_met = used.objects + used.listed + used.titled + used.after["的"] > 0 or used.heads > 2
    speaks = used.speaks + (used.speaks > 0 and used.objects > 1 and not tag)
    return is_open and is_met and min(speaks, used.heads) >= max(2, 0.1 * used.count)


def is_titled_person(name: str, used: Usage) -> bool:
    tag, is_weak = tag_of(name), surname_of(name) in listed("zh", "weak_surnames")
    is_used = used.speaks > 0 or (used.acts + used.objects > 1 and not is_weak and tag != "n")
    is_plain = len(name) > 2 and (not is_weak or tag.startswith("nr") or used.acts > 2)
    is_hailed = not is_weak and not tag and used.count > 1 and name[-1] in "公兄某母贼"
    is_heard_of = surname_of(name) in listed("zh", "acts") and not used.speaks  # Such as 闻丞相.
    is_word = is_role(name) or is_heard_of or (used.is_fragment() and (len(name) < 3 or is_weak))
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
    if tag.startswith("nr") and used.titled and used.count > 2 and used.objects + used.titled >= 0.6 * used.count:
        return True
    is_sure = bool(patterns("zh", "pet_names")[1].fullmatch(name)) or (is_familiar(name) and used.speaks > 0)
    is_new = is_sure or (is_pet and tag != "n") or (not tag and not opens_with_verb(name[-1]))
    is_busy = is_new and used.acts > (1 if is_pet else 3) - is_sure and max(used.acts, used.leads) > 0.2 * used.count
    is_talking = used.speaks > max(1, 0.03 * used.count) and (is_new or used.heads > 1)
    is_met = used.objects + used.listed >= max(1, 0.04 * used.count) or (is_sure and used.heads > 1)
    return (is_busy or is_talking) and is_met and used.evidence > max((3 if is_pet else 7) - is_sure, 0.25 * used.count)


def is_whole(name: str, people: set[str], usage: dict[str, Usage]) -> bool:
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


def is_named_once(name: str, usage: dict[str, Usage]) -> bool:
    """A full name that the dictionary knows, of someone whom the book then calls by the given name."""
    given = given_of(name)
    if not is_full(name) or surname_of(name) in listed("zh", "weak_surnames") or given not in usage:
        return False
    is_new = tag_of(name).startswith("nr") and not tag_of(given) and not is_full(given)
    used = usage[given]
    return is_new and given[1] not in listed("zh", "bad_endings") and used.speaks > 0 and 3 * used.heads >= used.count


def is_presentable(name: str, people: set[str]) -> bool:
    """One use is enough for a full name that follows an office or a word of naming."""
    is_part = any(name[:cut] in people for cut in range(2, len(name))) or name[1:] in people
    is_weak = surname_of(name) in listed("zh", "weak_surnames")
    is_known = tag_of(name).startswith("nr") or (not tag_of(name) and name[-1] not in listed("zh", "bad_endings"))
    has_kin = is_weak and any(title_of(each) and surname_of(each) == surname_of(name) for each in people)
    return is_full(name) and is_clean(name) and is_known and not is_part and (has_kin or not is_weak)
