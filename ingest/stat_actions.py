"""What the named paragraphs of a stat block do: attacks, saving throws and their order in a turn."""

import re
from dataclasses import dataclass
from functools import cache

from lanternkeeper import assets
from lanternkeeper.engine.powers import Damage, Infliction, Power, Until
from lanternkeeper.engine.sheet import Weapon

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
DAMAGE_TYPES = "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"
CREATURE_TYPES = (
    "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead"
)
MOST_ATTACKS = 10
MOST_TARGETS = 10

_ABILITY = "|".join(ABILITIES)
_DICE = r"[1-9]\d?d[1-9]\d{0,2}(?: ?[+-] ?\d\d?)?"
_DAMAGE = re.compile(
    rf"(?:(?:\d+ ?)?\((?P<dice>{_DICE})\)(?P<more> ?[+-] ?\d\d?)?|\b(?P<bare>{_DICE}|\d{{1,3}}))"
    rf" (?:(?P<type>{DAMAGE_TYPES})\b(?: damage)?|damage)"
)
_ATTACK = re.compile(
    r"(?P<kind>melee or ranged|melee|ranged)?(?: weapon| spell)? ?attack(?: roll)?: ?(?P<bonus>[+-]\d\d?)"
    r"(?P<aim>.{0,200}?)\bhit: ?"
)
_SAVE = re.compile(
    rf"(?P<new>{_ABILITY}) saving throw: dc (?P<new_dc>\d\d?)|dc (?P<old_dc>\d\d?) (?P<old>{_ABILITY}) sav(?:e|ing)"
)
_OTHER_OUTCOME = re.compile(r"success:|failure by|subsequent failures|hit or miss|whenever|if the sav[\w ]* fails by")
_CIRCUMSTANCE = re.compile(
    r"\bmove[ds] (?:at least )?\d|\bif [^,]*(?:0 hit points|hit points or fewer)|had advantage|attach"
    r"|instead of dealing|is possessed|swallow"
)
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_COUNT = "|".join(_COUNTS)
_ROUNDS = {"round": 1, "minute": 10, "hour": 600}


@dataclass(frozen=True)
class Entry:
    """A named paragraph, in lower case."""

    part: str
    """The heading that it is under, such as `traits` or `bonus actions`."""
    name: str
    note: str
    """What follows its name in brackets."""
    text: str

    @property
    def recharge(self) -> int:
        return number(r"recharge ([1-6])", self.note)

    @property
    def uses(self) -> int:
        return number(r"(\d\d?)/day", self.note) or int("rest" in self.note)


def number(pattern: str, text: str) -> int:
    """The first group of the first match, or 0."""
    found = re.search(pattern, text)
    return int(found[1].replace(",", "")) if found else 0


@cache
def condition_pattern() -> str:
    return "|".join(assets.load("rules/fifth/conditions"))


def read_weapon(entry: Entry) -> Weapon | None:
    attack = _ATTACK.search(entry.text)
    if not attack:
        return None
    hit = _OTHER_OUTCOME.split(entry.text[attack.end() :])[0]
    save = _SAVE.search(hit)
    certain = hit[: save.start()] if save else hit
    damage = _damage(certain.partition(". ")[0]) or [Damage(dice="0")]
    inflicts = _inflictions(certain)
    if save and not _CIRCUMSTANCE.search(certain):
        ability, dc = _ability_and_dc(save)
        inflicts += [
            each.model_copy(update={"save": ability, "dc": each.dc or dc}) for each in _inflictions(hit[save.end() :])
        ]
    return Weapon(
        name=entry.name,
        damage=damage[0].dice,
        attack=int(attack["bonus"]),
        ranged=attack["kind"] == "ranged",
        range=number(r"range (\d{1,4})", attack["aim"]),
        long_range=number(r"range \d+(?: ?ft\.?)?/(\d{1,4})", attack["aim"]),
        type=damage[0].type,
        extra=damage[1:],
        inflicts=inflicts,
    )


def read_power(entry: Entry) -> Power | None:
    """An action that forces a saving throw, unless its target must be in some state or it does nothing that we play."""
    save = _SAVE.search(entry.text)
    if not save or _ATTACK.search(entry.text):
        return None
    aim, _, outcome = entry.text.partition("failure:")
    if not outcome:
        aim, outcome = entry.text[: save.start()], entry.text[save.end() :]
    if re.search(rf"\b(?:{condition_pattern()}|grappling|0 hit points)\b|whenever", aim):
        return None
    failure = _OTHER_OUTCOME.split(outcome)[0]
    ability, dc = _ability_and_dc(save)
    targets, length = _area(aim)
    only = re.search(rf"\b(?:one|each|every) ((?:(?:{CREATURE_TYPES})\b(?: and | or )?)+)", aim)
    power = Power(
        name=entry.name,
        time="bonus" if entry.part == "bonus actions" else "action",
        targets=targets,
        area=targets > 1,
        range=number(r"within (\d{1,4}) f", aim) or length or 5,
        only=re.findall(CREATURE_TYPES, only[1]) if only else [],
        save=ability,
        dc=dc,
        half=bool(re.search(r"success: half|half as much|half damage", outcome)),
        damage=next(filter(None, map(_damage, failure.split(". "))), []),
        inflicts=_inflictions(failure),
        pushes=number(r"pushed (?:up to )?(\d\d?) f", failure) >= 10,
        recharge=entry.recharge,
        uses=entry.uses,
    )
    return power if power.damage or power.inflicts or power.pushes else None


def read_multiattack(text: str, weapons: list[str], powers: list[str]) -> tuple[int, list[str]]:
    """How many attack rolls one action makes, and its weapons and powers in order, unless the choice is free."""
    sentence = next((part for part in text.split(". ") if re.search(rf"makes (?:{_COUNT})\b", part)), "")
    sentence = re.split(r",? or (?:it )?(?:makes|uses)\b|,? or (?=one|two|three)", sentence)[0]
    total = re.search(rf"makes ({_COUNT})\b", sentence)
    if not total:
        return 1, []
    steps: list[str] = []
    # Each count, and each "uses", opens a clause. One that offers a choice is taken to mean the first that we play.
    clauses = re.split(rf"\b(?=(?:{_COUNT}|uses?) )", sentence.partition(":")[2] or sentence)[1:]
    for clause in clauses:
        word = clause.split()[0]
        named = _named(clause, weapons if word in _COUNTS else weapons + powers)
        if len(clauses) == 1 and len(named) > 1:
            break
        steps += named[:1] * _COUNTS.get(word, 2 if "twice" in clause else 1)
    attacks = sum(step in weapons for step in steps)
    if attacks < _COUNTS[total[1]]:
        return _COUNTS[total[1]], []
    return min(attacks, MOST_ATTACKS), steps[:MOST_ATTACKS]


def _named(text: str, names: list[str]) -> list[str]:
    """Those of `names` that the text has, singular or plural, in its order."""
    found = ((re.search(rf"\b{re.escape(name.removesuffix('s'))}s?\b", text), name) for name in names)
    return [name for *_, name in sorted((at.start(), -len(name), name) for at, name in found if at)]


def _ability_and_dc(save: re.Match[str]) -> tuple[str, int]:
    return save["new"] or save["old"], int(save["new_dc"] or save["old_dc"])


def _damage(sentence: str) -> list[Damage]:
    """The first damage in a sentence, and whatever is always added to it."""
    parts: list[Damage] = []
    for found in _DAMAGE.finditer(sentence):
        is_added = sentence[: found.start()].endswith("plus ")
        is_certain = not sentence[found.end() :].startswith((" if ", " at the ", " every "))
        if is_certain and (is_added or not parts):
            dice = (found["dice"] or found["bare"]) + (found["more"] or "")
            parts.append(Damage(dice=dice.replace(" ", ""), type=found["type"] or ""))
    return parts


def _area(aim: str) -> tuple[int, int]:
    """About how many it catches, and its length in feet."""
    shape = re.search(r"(\d{1,3})[- ]f(?:oo|ee)?t\.?[- ](?:long, [\w-]+ )?(cone|line|radius|emanation|cube)", aim)
    if shape:
        length = int(shape[1])
        count = {"cone": length // 10, "line": 1 + length // 30}.get(shape[2], length // 5)
    elif re.search(r"\b(?:each|every) ", aim):
        length, count = 0, 2 if "space" in aim else number(r"within (\d{1,4}) f", aim) // 5
    else:
        return 1, 0
    return max(2, min(MOST_TARGETS, count)), length


def _inflictions(outcome: str) -> list[Infliction]:
    """The conditions of a hit or a failed save, as far as the first that depends on something we can't see."""
    names = condition_pattern()
    given = re.compile(rf"\b(?:has the|is|be|becomes?|falls?|knocked)(?: also)? ({names})(?: and ({names}))?\b")
    first, _, second = outcome.partition("second failure:")
    worse = given.search(second)
    repeats = bool(worse or re.search(r"repeats? the sav[\w ]* at the end of|turns, the target repeats", first))
    found: dict[str, Infliction] = {}
    escape = 0
    for sentence in first.split(". "):
        if _CIRCUMSTANCE.search(sentence):
            break
        sentence = re.sub(r"\bif (?:it|the target) is \w+", "", sentence)
        escape = escape or number(r"escape dc (\d\d?)", sentence)
        for name in (name for pair in given.findall(sentence) for name in pair if name and name not in found):
            if found and sentence.startswith(("while", "until")):
                found[name] = [*found.values()][-1].model_copy(update={"condition": name})
                continue
            until = "" if worse else _until(sentence)
            found[name] = Infliction(
                condition=name,
                rounds=0 if until or escape or name == "prone" else _rounds(second or first),
                until=until,
                dc=0 if name == "prone" else escape,
                # Webs and ropes hold until they are broken, and a repeated save stands in for breaking them.
                repeats=name != "prone" and not (until or escape) and (repeats or name == "restrained"),
                worsens=worse[1] if worse else "",
            )
    return list(found.values())


def _until(sentence: str) -> Until:
    found = re.search(r"until the (start|end) of (its|the target's|the [\w' -]+?) next turn", sentence)
    if not found:
        return ""
    if found[2] in ("its", "the target's"):
        return "its_turn_ends"
    return "your_turn_starts" if found[1] == "start" else "your_turn_ends"


def _rounds(text: str) -> int:
    found = re.search(r"\b(?:for|after) (\d\d?) (round|minute|hour)", re.sub(r"(?:immune|every)[^.]*", "", text))
    return int(found[1]) * _ROUNDS[found[2]] if found else 0
