"""A sheet in words, ready to show, whatever its rule system."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from lanternkeeper.engine.heroes.fifth_data import abilities, skill_abilities, spell_list, tables
from lanternkeeper.engine.heroes.words import Words, words
from lanternkeeper.engine.language import Language, capital
from lanternkeeper.engine.mechanics import twenty
from lanternkeeper.engine.sheet import Hero, Weapon

Row = tuple[str, str]
Style = Literal["figures", "lines", "names"]
_STYLES: dict[str, Style] = {
    "vitals": "figures", "scores": "figures", "saves": "figures", "skills": "figures", "attacks": "lines",
    "pools": "figures", "features": "names", "spells": "lines", "conditions": "names", "scars": "names",
    "coins": "names", "inventory": "names",
}  # fmt: skip
_SCALING = {"sneak_attack": "sneak_attack", "martial_arts": "martial_arts", "bardic_inspiration": "bardic_die"}


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    style: Style
    """`figures` have short values, `lines` long ones, and `names` a note that can be left out, or none."""
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Summary:
    name: str
    role: str
    about: str
    level: int
    """0 in a system without levels."""
    xp: int
    standing: str
    """The level and experience in words, or nothing."""
    hp: int
    max_hp: int
    sections: tuple[Section, ...]
    """Only those that have rows."""
    spell_notes: tuple[Row, ...] = ()


def summary(hero: Hero, inventory: list[str], language: Language) -> Summary:
    say = words(language.code)
    rows = _percentile(hero, say) if "power" in hero.scores else _fifth(hero, say)
    rows["vitals"].insert(0, (say.name("hit_points"), _health(hero, say)))
    rows |= {
        "pools": _pools(hero, say),
        "conditions": _conditions(hero, say),
        "scars": [(capital(scar), "") for scar in hero.scars],
        "inventory": [(capital(name), "") for name in inventory],
    }
    titles = say.table["sections"]
    sections = [Section(key, titles[key], style, tuple(rows[key])) for key, style in _STYLES.items() if rows.get(key)]
    spells = [name for name in sorted(hero.spells) if name in spell_list()]
    notes = tuple((say.spell(name), say.spell_note(name, spell_list()[name].about)) for name in spells)
    return Summary(
        hero.name, hero.role, hero.about, hero.level, hero.xp, _standing(hero, say), hero.hp, hero.max_hp,
        tuple(sections), notes,
    )  # fmt: skip


def _named(values: Iterable[tuple[str, object]], say: Words) -> list[Row]:
    return [(say.name(key), str(value)) for key, value in values]


def _standing(hero: Hero, say: Words) -> str:
    if not hero.level:
        return ""
    ahead = tables().xp[hero.level :]
    return say.say("standing" if ahead else "standing_top", level=hero.level, xp=hero.xp, next=min(ahead, default=0))


def _health(hero: Hero, say: Words) -> str:
    return say.say("health_extra" if hero.temp_hp else "left", left=hero.hp, limit=hero.max_hp, extra=hero.temp_hp)


def _pools(hero: Hero, say: Words) -> list[Row]:
    def label(key: str) -> str:
        return say.say("slots", level=key.removeprefix("slot_")) if key.startswith("slot_") else say.name(key)

    return [(label(key), say.say("left", left=hero.pools.get(key, 0), limit=most)) for key, most in hero.limits.items()]


def _conditions(hero: Hero, say: Words) -> list[Row]:
    names = [hero.status] * (hero.status != "conscious") + [each.condition for each in hero.conditions]
    tired = [(say.say("exhaustion", level=hero.exhaustion), "")] if hero.exhaustion else []
    return [(say.name(name), "") for name in dict.fromkeys(names)] + tired


def _attack(weapon: Weapon, chance: str, say: Words) -> Row:
    dealt = [(weapon.damage, weapon.type), *((each.dice, each.type) for each in weapon.extra)]
    damage = [f"{dice} {say.name(type).lower()}".strip() for dice, type in dealt]
    parts = [chance, " + ".join(damage)]
    parts += [say.say("range", feet=weapon.range)] if weapon.range else []
    parts += [say.name(weapon.mastery).lower()] if weapon.mastery else []
    return capital(say.language.own_term(weapon.name) or weapon.name), say.language.say("comma").join(parts)


def _percentile(hero: Hero, say: Words) -> dict[str, list[Row]]:
    figures = [(key, hero.figures[key]) for key in ("damage_bonus", "build", "move", "age") if key in hero.figures]
    return {
        "vitals": _named(figures + ([("armour", str(hero.armour))] if hero.armour else []), say),
        "scores": _named(hero.scores.items(), say),
        "skills": sorted(_named(((key, f"{value}%") for key, value in hero.skills.items()), say)),
        "attacks": [_attack(weapon, f"{weapon.attack}%", say) for weapon in hero.weapons],
    }


def _fifth(hero: Hero, say: Words) -> dict[str, list[Row]]:
    modifiers = {key: twenty.modifier(hero.scores.get(key, 10)) for key in abilities()}
    return {
        "vitals": _named(_fifth_vitals(hero, modifiers, say), say),
        "scores": _named(((key, f"{hero.scores.get(key, 10)} ({each:+})") for key, each in modifiers.items()), say),
        "saves": _named(((key, f"{hero.skills.get(f'{key}_save', each):+}") for key, each in modifiers.items()), say),
        "skills": _named(((key, f"{hero.skills[key]:+}") for key in skill_abilities() if key in hero.skills), say),
        "attacks": [_attack(weapon, say.say("to_hit", bonus=weapon.attack), say) for weapon in hero.weapons],
        "features": _features(hero, say),
        "spells": _spells(hero, say),
        "coins": [(say.money(hero.coins), "")],
    }


def _fifth_vitals(hero: Hero, modifiers: dict[str, int], say: Words) -> list[tuple[str, object]]:
    found: list[tuple[str, object]] = [
        ("armour", hero.armour),
        ("initiative", f"{hero.skills.get('initiative', modifiers['dexterity']):+}"),
        ("speed", say.say("range", feet=hero.speed)),
    ]
    if hero.attacks > 1:
        found.append(("attacks", hero.attacks))
    if "spell_dc" in hero.skills:
        found += [("spell_attack", f"{hero.skills.get('spell_attack', 0):+}"), ("spell_dc", hero.skills["spell_dc"])]
    return found


def _features(hero: Hero, say: Words) -> list[Row]:
    def label(trait: str) -> str:
        return f"{say.name(trait)} {hero.figures.get(_SCALING.get(trait, ''), '')}".strip()

    shown = [
        (label(trait), say.say("idle") if trait in say.table["idle_traits"] else say.note(trait))
        for trait in hero.traits
        if trait not in say.table["unlisted_traits"]
    ]
    return shown + [(say.say("resists", type=say.name(each).lower()), "") for each in hero.resistances]


def _spells(hero: Hero, say: Words) -> list[Row]:
    levels: dict[int, list[str]] = {}
    for name in sorted(hero.spells):
        uses = hero.spell_uses.get(name)
        key = "single" if uses is None else "free_casts" if uses else "at_will"
        level = spell_list()[name].level if name in spell_list() else 1
        levels.setdefault(level, []).append(say.say(key, name=say.spell(name), count=uses))
    return [
        (say.say("spell_level" if level else "cantrips", level=level), say.language.say("comma").join(names))
        for level, names in sorted(levels.items())
    ]
