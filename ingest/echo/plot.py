"""Reading a masked story for its conflict, stakes, turning points and roles. All that it finds is a key of a table."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from lanternkeeper.engine.language import sentences
from lanternkeeper.engine.ports import Embedder
from lanternkeeper.ingest.echo.cast import STRANGER, Cast, Someone
from lanternkeeper.ingest.echo.masking import Masked
from lanternkeeper.ingest.echo.vocabulary import cues, matches, phrases, table
from lanternkeeper.ingest.forge.order import Role

UNKNOWN = "quarrel"
MOST_TURNS = 6
CHANCE = 0.04
"""How much nearer than the average a conflict must be for its meaning to count against a plain quarrel."""
CUE, HINT, FITTING, MEANING = 3.0, 1.0, 0.9, 15.0
"""What a cue, a hint, a fitting relation and a cosine of 1 each add to a conflict's score."""


@dataclass(frozen=True)
class Turn:
    key: str
    who: Someone | None


@dataclass
class Plot:
    conflict: str
    stakes: str
    thing: str
    settings: list[str]
    turns: list[Turn]
    roles: dict[Someone, Role]
    dear: Someone | None
    """Whom a misfortune befell."""


def scores(language: str, name: str, text: str) -> dict[str, float]:
    """A cue that comes again counts for less than a new one."""

    def weight(written: str) -> float:
        return float(sum(len(cue.findall(text)) ** 0.3 for cue in cues(language, written)))

    return {
        key: CUE * weight(each["cues"]) + HINT * weight(each["hints"]) for key, each in table(language, name).items()
    }


def is_plain(masked: Masked) -> bool:
    """Whether the words put one conflict so far ahead that an embedder is not worth the wait."""
    first, second, *_ = sorted(scores(masked.language, "conflicts", masked.text).values(), reverse=True)
    return first - second >= CUE + HINT


def likeness(masked: Masked, embedder: Embedder) -> dict[str, float]:
    """How near the story is in meaning to each conflict, above the average. Raises ModelError."""
    conflicts = {key: each["about"] for key, each in table(masked.language, "conflicts").items() if key != UNKNOWN}
    pieces = sentences(masked.text)[:60]
    pieces = [" ".join(pieces[n : n + 3]) for n in range(0, len(pieces), 2)]
    vectors = np.array(embedder.embed([*conflicts.values(), *pieces]))
    near = (vectors[: len(conflicts)] @ vectors[len(conflicts) :].T).mean(axis=1)
    return dict(zip(conflicts, map(float, near - near.mean()), strict=True))


def likely_conflicts(masked: Masked, cast: Cast, meaning: dict[str, float]) -> list[str]:
    """All of them, the likeliest first: by words, by meaning, and by who the first person is to the writer."""
    found = scores(masked.language, "conflicts", masked.text)
    first = next((who.relation for who in cast.people if who.relation != STRANGER), None)
    for key, conflict in table(masked.language, "conflicts").items():
        found[key] += MEANING * meaning.get(key, 0) + FITTING * (first in conflict.get("foes", "").split())
    found[UNKNOWN] = 1.5 * HINT + (MEANING * CHANCE if meaning else 0)
    return sorted(found, key=found.__getitem__, reverse=True)


def read_plot(masked: Masked, cast: Cast, conflict: str) -> Plot:
    language, usual = masked.language, table(masked.language, "conflicts")[conflict]

    def best(name: str, default: str, lean: float) -> str:
        found = scores(language, name, masked.text)
        found[default] += lean
        return max(found, key=found.__getitem__)

    seen = [
        (found[0].start(), key)
        for key, entry in table(language, "settings").items()
        if (found := matches(language, entry["cues"], masked.text + " ".join(_place_names(masked))))
    ]
    turns = _turns(masked, cast)
    dear = None if "foes" in usual else _befallen(masked, cast, usual["cues"])
    gone = {turn.who for turn in turns if turn.key == "death"} | {dear if usual.get("loss") else None}
    kinds = table(language, "relations")
    present = [who for who in cast.people if who not in gone and not kinds[who.relation].get("animal")]
    roles = _roles(cast, present, turns, language, conflict)
    if dear in roles:
        roles[dear] = "patron"
    return Plot(
        conflict,
        best("stakes", usual["stakes"], CUE + HINT),
        best("things", usual["thing"], HINT),
        list(dict.fromkeys([*(key for _, key in sorted(seen)), usual["setting"]]))[:3],
        _chief(turns, language),
        roles,
        dear,
    )


def _befallen(masked: Masked, cast: Cast, signs: str) -> Someone | None:
    """The subject of the first sign of a misfortune, or else the first loved one. None if it is the writer."""
    dear = [who for who in cast.people if table(masked.language, "relations")[who.relation].get("dear")]
    for sign in matches(masked.language, signs, masked.text)[:1]:
        if (doer := cast.doer(sign.start())) and (
            doer.who in dear or (doer.who is None and sign.start() < doer.end + 12)
        ):
            return doer.who
    return next(iter(dear), None)


def _place_names(masked: Masked) -> list[str]:
    """A place's name is gone from the text, but its last word may say what kind of place it is."""
    return [f" {spot.detail.forms[0]}" for spot in masked.spots if spot.detail.kind in ("place", "organisation")]


def _chief(turns: list[Turn], language: str) -> list[Turn]:
    """Each kind once, in the story's order. If there are too many, those that most stories have are left out."""
    firsts = {turn.key: turn for turn in reversed(turns)}
    once = [turn for turn in turns if firsts[turn.key] is turn]
    kept = sorted(once, key=lambda turn: bool(table(language, "turns")[turn.key].get("common")))[:MOST_TURNS]
    return [turn for turn in once if turn in kept]


def _turns(masked: Masked, cast: Cast) -> list[Turn]:
    grammar, text, found = phrases(masked.language, "grammar"), masked.text, []
    for key, entry in table(masked.language, "turns").items():
        for match in matches(masked.language, entry["cues"], text):
            before, doer = text[: match.start()][-30:], cast.doer(match.start())
            if re.search(grammar["denied"], before, re.IGNORECASE):
                continue
            is_mine = doer is not None and doer.who is None
            is_suffered = re.search(grammar["passive"], before, re.IGNORECASE)
            if entry["by"] in ("foe", "friend") and is_mine and not is_suffered:
                continue
            if entry["by"] == "writer" and doer and not is_mine:
                continue
            found.append((match.start(), Turn(key, doer.who if doer and not is_suffered else None)))
    return [turn for _, turn in sorted(found, key=lambda each: each[0])]


def _roles(cast: Cast, people: list[Someone], turns: list[Turn], language: str, conflict: str) -> dict[Someone, Role]:
    """Nobody is made the villain of a misfortune, such as an illness, and a loved one only on good grounds."""
    usual, kinds = table(language, "conflicts")[conflict], table(language, "turns")
    spoken_of = Counter(mention.who for mention in cast.mentions)

    def deeds(who: Someone, side: str) -> int:
        return len({turn.key for turn in turns if turn.who is who and kinds[turn.key]["by"] == side})

    def is_suspected(who: Someone) -> bool:
        return who.relation in usual.get("foes", "").split()

    def blame(who: Someone) -> float:
        suspected, first = is_suspected(who), who is people[0]
        return 2 * deeds(who, "foe") - 2.5 * deeds(who, "friend") + 2.5 * suspected + spoken_of[who] / 2 + first / 2

    def is_dear(who: Someone) -> bool:
        return bool(table(language, "relations")[who.relation].get("dear"))

    roles: dict[Someone, Role] = {}
    suspects = [who for who in people if not is_dear(who) or is_suspected(who) or deeds(who, "foe") > 1]
    if suspects and "foes" in usual:
        foe = max(suspects, key=blame)
        if blame(foe) >= 1:
            roles[foe] = "villain"
    doers = {turn.who for turn in turns}
    matter = (who for who in people if who.relation != STRANGER or who in doers or spoken_of[who] > 1)
    for who in sorted(matter, key=lambda who: -spoken_of[who]):
        is_ally = deeds(who, "friend") > deeds(who, "foe") or (is_dear(who) and not deeds(who, "foe"))
        roles.setdefault(who, "ally" if is_ally else "witness")
    return roles
