"""Reading what a sentence says that a player might do, and what comes of it."""

import re
from dataclasses import dataclass

from lanternkeeper.ingest.understanding.draft import Place, Sentence
from lanternkeeper.ingest.understanding.prose import Prose

LONGEST_DEED = 6
"""In words after the verb."""


@dataclass(frozen=True)
class Deed:
    doing: str
    """As a line that could be typed: "pull the lever"."""
    result: str
    """In the keeper's words, or where they needed a subject, the player's."""


def bare(doing: str, prose: Prose) -> str:
    """ "Digging in the mud" and "digs in the mud" become "dig in the mud"."""
    verb, space, rest = doing.strip().partition(" ")
    verb = verb.lower() if prose.is_spaced else verb
    return str(prose.table["verbs"].get(verb) or prose.inflect("bare_verb", verb)) + space + rest


def read_deed(text: str, prose: Prose) -> Deed | None:
    if found := prose.find("deed", text):
        doing = bare(found["doing"], prose)
    elif found := prose.find("deed_passive", text):
        doing = f"{bare(found['done'], prose)} {prose.the(found['what'].lower()) if found['what'] else 'it'}"
    else:
        return None
    rest = found["rest"]
    if part := prose.find("bare_result", rest):
        rest = prose.say("discovery", rest=part["rest"])
    elif part := prose.find("own_result", rest):
        rest = prose.say("you_verb", verb=part["verb"].lower(), rest=part["rest"])
    elif found.string[found.start("rest") - 2 : found.start("rest")] != ", ":
        rest = prose.say("doing_it", rest=rest)
    return Deed(doing, re.sub(r"(?i)^they\b", "you", rest))


def result_of(text: str, start: int, end: int, prose: Prose) -> tuple[str, str]:
    """What a sentence says that the check printed from `start` to `end` earns, and what failing it brings."""
    before, after, failure = text[:start], text[end:], ""
    if prose.find("failing", before) or prose.find("failed_mark", text[start : end + 9]):
        return "", after.lstrip(" ,:，：")
    if failing := prose.find("on_failure", after):
        after, failure = after[: failing.start()], after[failing.end() :]
    if not end:
        return prose.without("on_success", after), failure
    if prose.find("aside_check", before) and ")" in after[:30]:
        whole = prose.without("aside_check", before) + after[after.index(")") + 1 :]
        return prose.without("if_asked", whole), failure
    if found := prose.find("result_listed", after):
        return prose.without("on_success", found["rest"]), failure
    before = prose.without("result_tail", before)
    if prose.find("can_be_found", before):
        return prose.without("can_be_found", before, " comes to light"), failure
    for part in (after, before):
        if (found := prose.find("result_after", part)) and not prose.find("no_result", part[: found.end("verb")][-8:]):
            verb = prose.table["verbs"].get(found["verb"].lower(), found["verb"].lower())
            return prose.say("you_verb" if verb else "discovery", verb=verb, rest=found["rest"]), failure
    return prose.without("granted", before) if prose.find("granted", before) else "", failure


def is_figures(place: Place, sentence: Sentence, prose: Prose) -> bool:
    """Whether it is part of a creature's figures. Unless they are in brackets, those run on for a while."""
    earlier = [each for each in [*place.preceding(sentence, 2), sentence] if each.paragraph == sentence.paragraph]
    figured = (each.text for each in earlier if prose.find("stat_block", each.text))
    return any(prose.find("stat_block", prose.without("reference", text)) for text in figured)


def is_in_view(doing: str, place: Place, prose: Prose, more: str = "") -> bool:
    """Whether a deed names only what the player has read of, so that suggesting it gives nothing away."""
    words = prose.language.keywords(doing)[1 if prose.is_spaced else 2 :]
    things = (thing.name for thing in place.things if not thing.hidden)
    seen = set(prose.language.keywords(" ".join([place.scene.text, place.scene.name, more, *things])))
    is_known = len(words) <= LONGEST_DEED and sum(word not in seen for word in words) <= len(words) // 3
    return is_known and not prose.has(doing, "secret", "trap", "pointing_back")
