"""Which of a Chinese novel's names are of places, things and events."""

from lanternkeeper.ingest.novel.chinese.usage import Usage
from lanternkeeper.ingest.novel.chinese.words import is_role, surname_of, tag_of, tags_of, title_of
from lanternkeeper.ingest.novel.vocabulary import listed, patterns


def kind_of(name: str, used: Usage) -> str:
    """Nothing, if it may be a person's or is no name."""
    is_alive = used.speaks * 20 > used.count or used.heads > max(2, used.count / 6)
    if used.count < 2 or is_alive or is_role(name) or title_of(name):
        return ""
    if used.is_fragment() and not (len(name) > 2 and tag_of(name) and name[-1] in listed("zh", "place_endings")):
        return ""
    if name.endswith(tuple(listed("zh", "event_endings"))):
        return "event" if len(name) > 3 and tag_of(name[:-2]).startswith("n") else ""
    return "location" if _is_place(name, used) else "item" if _is_thing(name, used) else ""


def _is_place(name: str, used: Usage) -> bool:
    tag, has_ending = tag_of(name), name[-1] in listed("zh", "place_endings")
    placed = used.preceded("before_places") - used.before["了"] / 2
    if (
        name in listed("zh", "not_places")
        or (len(name) > 2 and name[-1] in "里中房来")
        or used.preceded("counters") * 3 > used.count
    ):
        return False
    if len(name) > 2 and has_ending and tag[:2] in ("nr", "ns", "nz") and used.heads * 8 < used.count:
        is_idle = used.count > 3 and used.evidence * 4 < used.count
        return (
            not surname_of(name)
            or is_idle
            or name[-1] in listed("zh", "site_endings")
            or placed > 0.2 * used.count
            or name[1] == "家"
            or (len(name) > 3 and placed > 0)
        )
    if tag == "ns":
        return placed >= max(1.5 - has_ending, 0.2 * used.count) and (has_ending or used.acts * 4 < used.count)
    if tag.startswith("nr") and not used.speaks and used.preceded("at_places") > max(1, 0.25 * used.count):
        return True
    if len(name) == 2:
        is_town = not tag and name[-1] in listed("zh", "town_endings")
        return is_town and placed > (0 if used.count > 3 else 1) and name[0] not in listed("zh", "before_places")
    is_proper = not tag and tags_of(name[:-1])[0][0] not in "vdmrpcf"
    return has_ending and is_proper and placed + used.titled >= max(1.5, 0.25 * used.count)


def _is_thing(name: str, used: Usage) -> bool:
    if name in listed("zh", "objects"):
        return used.count > 3
    tag = tag_of(name)
    is_noun = tag.startswith("n") or (not tag and all(each[0] in "nab" for each in tags_of(name[:-1])))
    is_acting = used.acts * 2 > used.count or (used.acts and surname_of(name) and tag.startswith("nr"))
    has_ending = len(name) > 2 and name.endswith(tuple(listed("zh", "thing_endings")))
    return has_ending and is_noun and not is_acting and not patterns("zh", "not_things")[0].search(name)


def is_phrase(name: str, people: set[str], others: dict[str, str], usage: dict[str, Usage]) -> bool:
    """Such as "Cao's horse", or a place with the word before it."""
    return any(
        (name[:cut] in people and not tag_of(name))
        or name[-cut:] in people
        or (name[-cut:] in others and usage[name[-cut:]].count > 2 * usage[name].count)
        or (name[:cut] in others and name[cut:] in others)
        for cut in range(2, len(name))
    )
