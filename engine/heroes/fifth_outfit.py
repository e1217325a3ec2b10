"""What a fifth edition hero's gear comes to: armour class, and an attack with each weapon."""

from collections.abc import Mapping, Sequence

from lanternkeeper.engine.dice import parse
from lanternkeeper.engine.heroes.items import Item
from lanternkeeper.engine.mechanics import twenty
from lanternkeeper.engine.sheet import Gear, Hero, Weapon

NOISY = "noisy_armour"
_ALL_TRAINING = "simple martial light medium heavy shield"
_UNARMOURED = {"barbarian": "constitution", "monk": "wisdom"}


def is_trained(training: Sequence[str], item: Item) -> bool:
    """Training such as `martial_light` covers the weapons of a group that have a property."""
    properties = item.weapon.properties if item.weapon else []
    return item.group in training or any(f"{item.group}_{each}" in training for each in properties)


def outfit(hero: Hero, gear: list[Gear], catalogue: Mapping[str, Item], fists: str) -> None:
    training = hero.figures.get("trained", _ALL_TRAINING).split()
    carried = [(each, catalogue.get(each.item)) for each in gear]
    usable = [(each, item) for each, item in carried if item and is_trained(training, item)]
    arms = [(each, item, weapon) for each, item in carried if (weapon := (item and item.weapon) or each.weapon)]
    needs_both_hands = bool(arms) and all("two_handed" in weapon.properties for _, _, weapon in arms)
    has_shield = any(item.kind == "shield" for _, item in usable) and not needs_both_hands
    _dress(hero, [(each, item) for each, item in usable if item.kind == "armour"], has_shield)
    weapons = {
        each.name: _listed(hero, each, item, weapon, training) if item and item.weapon else _found(hero, each, weapon)
        for each, item, weapon in arms
        if not (has_shield and "two_handed" in weapon.properties)
    }
    hero.weapons = [*weapons.values(), _unarmed(hero, fists)]


def _modifier(hero: Hero, ability: str) -> int:
    return twenty.modifier(hero.scores.get(ability, 10))


def _unarmoured(hero: Hero) -> int:
    ability = "charisma" if "draconic_resilience" in hero.traits else _UNARMOURED.get(hero.figures.get("class", ""))
    return 10 + _modifier(hero, "dexterity") + (max(0, _modifier(hero, ability)) if ability else 0)


def _dress(hero: Hero, suits: list[tuple[Gear, Item]], has_shield: bool) -> None:
    def worn(item: Item) -> int:
        return twenty.armour_class(item.armour, item.group, dexterity, False) + ("defense" in hero.traits)

    dexterity, bare = _modifier(hero, "dexterity"), _unarmoured(hero)
    better = [(gear.name, item) for gear, item in suits if worn(item) > bare]
    name, suit = max(better, key=lambda pair: (worn(pair[1]), not pair[1].noisy)) if better else ("", None)
    hero.armour = twenty.armour_class(worn(suit) if suit else bare, "none", 0, has_shield)
    hero.figures |= {"wears": name, "armour_weight": suit.group if suit else "none", "shield": "1" * has_shield}
    hero.traits = [trait for trait in hero.traits if trait != NOISY] + ([NOISY] if suit and suit.noisy else [])
    is_slowed = suit is not None and hero.scores.get("strength", 10) < suit.strength
    hero.speed = int(hero.figures.setdefault("base_speed", str(hero.speed))) - 10 * is_slowed


def _best(hero: Hero) -> str:
    return max(("strength", "dexterity"), key=lambda ability: _modifier(hero, ability))


def _plus(dice: str, bonus: int) -> str:
    if not parse(dice).dice:
        return str(max(1, parse(dice).bonus + bonus))
    return f"{dice}{bonus:+}" if bonus else dice


def _wielded(hero: Hero, weapon: Weapon, ability: str, is_proficient: bool = True, magic: int = 0) -> Weapon:
    bonus = _modifier(hero, ability) + magic
    proficiency = twenty.proficiency_bonus(max(1, hero.level)) * is_proficient
    archery = 2 * (weapon.ranged and "archery" in hero.traits)
    attack = weapon.attack + bonus + proficiency + archery
    update = {"attack": attack, "damage": _plus(weapon.damage, bonus), "ability": ability}
    return weapon.model_copy(update=update, deep=True)


def _listed(hero: Hero, gear: Gear, item: Item, weapon: Weapon, training: list[str]) -> Weapon:
    dice = item.versatile if item.versatile and not hero.figures["shield"] else weapon.damage
    is_nimble = "finesse" in weapon.properties
    martial_arts = hero.figures.get("martial_arts")
    if martial_arts and not weapon.ranged and is_trained(training, item):
        dice, is_nimble = max(dice, martial_arts, key=lambda each: parse(each).mean), True
    is_mastered = item.id in hero.figures.get("masteries", "").split()
    update: dict[str, object] = {"name": gear.name, "damage": dice, "mastery": weapon.mastery if is_mastered else ""}
    if gear.weapon:
        update |= {"extra": gear.weapon.extra, "inflicts": gear.weapon.inflicts}
    ability = _best(hero) if is_nimble else "dexterity" if weapon.ranged else "strength"
    magic = gear.weapon.attack if gear.weapon else 0
    return _wielded(hero, weapon.model_copy(update=update), ability, is_trained(training, item), magic)


def _found(hero: Hero, gear: Gear, weapon: Weapon) -> Weapon:
    """Anyone can use a weapon that is not on the list, with the better ability."""
    return _wielded(hero, weapon.model_copy(update={"name": gear.name}), weapon.ability or _best(hero))


def _unarmed(hero: Hero, name: str) -> Weapon:
    martial_arts = hero.figures.get("martial_arts")
    fists = Weapon(name=name, damage=martial_arts or "1", attack=0, type="bludgeoning", properties=["unarmed"])
    return _wielded(hero, fists, _best(hero) if martial_arts else "strength")
