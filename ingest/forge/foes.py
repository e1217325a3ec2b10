"""Foes for a forged adventure. In fifth edition each fight is bought from the SRD's XP budget."""

from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.adventure import Action, Creature, Outcome
from lanternkeeper.engine.combat.fitting import SPARE_FOES
from lanternkeeper.engine.rules import bestiary
from lanternkeeper.engine.sheet import Sheet, Weapon
from lanternkeeper.ingest.forge.draft import Draft
from lanternkeeper.ingest.forge.tables import cells

MOST = 7
LEADERS_SHARE = 0.6
PERCENTILE = {"gang": (9, 35, "1d4"), "villain": (11, 45, "1d4+1"), "friend": (11, 45, "1d6"), "beast": (10, 35, "1d6")}
"""Hit points, fighting skill and damage in d100, which has no budget."""


def budget(draft: Draft, is_climax: bool = False) -> int | None:
    return draft.rules.budget([draft.order.level] * draft.order.party, is_climax)


def _xp(kind: str) -> int:
    return int(assets.load("rules/fifth/bestiary")[kind]["xp"])


def _sheet(kind: str) -> Sheet:
    sheet = bestiary.sheet(kind)
    assert sheet, kind
    return sheet


def _percentile(part: str, weapon: str) -> Sheet:
    hp, attack, damage = PERCENTILE[part]
    arms = [Weapon(name=weapon, damage=damage, attack=attack, skill="fighting")]
    return Sheet(max_hp=hp, scores={"dexterity": 45, "power": 45}, weapons=arms, speaks=part != "beast")


def _buy(draft: Draft, ladder: list[str], xp: int, most: int) -> tuple[str, int]:
    """One that the theme names, or else any kind that spends most of the XP."""
    counts = {kind: min(most, xp // _xp(kind)) for kind in ladder if _xp(kind) <= xp}
    best = max(_xp(kind) * count for kind, count in counts.items())
    good = [kind for kind, count in counts.items() if _xp(kind) * count >= 0.7 * best]
    asked = [kind for kind in good if draft.theme.mentions(_names(draft, kind)[0], draft.order.language)]
    kind = draft.pick(asked or good[-2:])
    return kind, counts[kind]


def _names(draft: Draft, kind: str) -> list[str]:
    names = cells(draft.table("foes")["names"].get(kind, f"{kind} | {kind}s"))
    return [names[0], names[-1]]


def _add(draft: Draft, **fields: Any) -> Creature:
    draft.adventure.creatures.append(Creature(**fields))
    return draft.adventure.creatures[-1]


def _most(draft: Draft) -> int:
    return min(MOST, draft.order.party + SPARE_FOES - 1)


def gang(draft: Draft, id: str, at: str) -> Creature:
    """Hirelings, who can be talked out of it."""
    foes, xp = draft.table("foes"), budget(draft)
    if xp is None:
        sheet, count = _percentile("gang", foes["weapons"]["gang"]), 1 + draft.order.party // 2
    else:
        kind, count = _buy(draft, foes["gang"], xp, _most(draft))
        sheet = _sheet(kind)
    name, plural = draft.slots["gang"], draft.slots["gangs"]
    bluff = Action(
        id=f"bluff-{id}",
        label=draft.say("bluff", who=plural if count > 1 else name),
        words=draft.words["bluff_words"],
        needs=[f"not beaten:{id}"],
        check=draft.check("deceive", "persuade"),
        outcome=Outcome(say=draft.say("bluffed"), calm=[id], move={id: "@nowhere"}),
        failure=Outcome(say=draft.say("not_bluffed")),
    )
    text = draft.say("gang_text")
    return _add(
        draft,
        id=id,
        name=name,
        plural=plural,
        text=text,
        at=at,
        count=count,
        sheet=sheet,
        stance="wary",
        actions=[bluff],
    )


def counted(draft: Draft, band: Creature) -> str:
    """Such as "two pirates"."""
    return draft.fill(draft.table("foes")["counts"][band.count - 1], one=band.name, many=band.plural)


def beasts(draft: Draft, id: str, at: str, xp: int | None, most: int = 0, **fields: Any) -> Creature:
    family = draft.table("foes")["families"][draft.family]
    if xp is None:
        name, plural, weapon = cells(family["d100"])
        kind, sheet, count = "", _percentile("beast", weapon), min(most or MOST, (draft.order.party + 1) // 2)
    else:
        kind, count = _buy(draft, family["ladder"], xp, most or _most(draft))
        (name, plural), sheet = _names(draft, kind), _sheet(kind)
    text = draft.say("beast_text")
    return _add(draft, id=id, name=name, plural=plural, kind=kind, text=text, at=at, count=count, sheet=sheet, **fields)


def _strongest(ladder: list[str], xp: float) -> Sheet:
    return _sheet(max((kind for kind in ladder if _xp(kind) <= xp), key=_xp, default=ladder[0]))


def leader(draft: Draft, id: str, at: str, **fields: Any) -> tuple[Creature, int | None]:
    """The villain, and the XP that is left for whatever stands beside them."""
    foes, xp = draft.table("foes"), budget(draft, is_climax=True)
    if xp is None:
        sheet = _percentile("villain", foes["weapons"]["villain"])
    else:
        sheet = _strongest(foes["villain"], xp * LEADERS_SHARE)
    made = _add(draft, id=id, at=at, sheet=sheet, stance="wary", leader=True, **fields)
    return made, None if xp is None else xp - sheet.xp


def friend(draft: Draft) -> Sheet:
    """The figures of someone who may come along, who is never a match for the hero."""
    foes = draft.table("foes")
    xp = draft.rules.budget([draft.order.level], False)
    return _percentile("friend", foes["weapons"]["friend"]) if xp is None else _strongest(foes["friend"], xp / 2)
