"""Casting: slots, rituals, higher levels and concentration."""

from functools import cache

from lanternkeeper import assets
from lanternkeeper.engine.combat import conditions, tactics, zones
from lanternkeeper.engine.dice import Formula, parse
from lanternkeeper.engine.fighter import Fighter, condition_modifiers
from lanternkeeper.engine.powers import Spell
from lanternkeeper.engine.rules.fifth import d20, powers
from lanternkeeper.engine.sheet import Condition
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

RITUAL_MINUTES = 10


@cache
def spell(name: str) -> Spell | None:
    data = assets.load("rules/fifth/spells").get(name)
    return Spell.model_validate({"name": name, **data}) if data else None


def known(fighter: Fighter) -> list[Spell]:
    return [
        found for name in dict.fromkeys([*fighter.sheet.spells, *fighter.sheet.spell_uses]) if (found := spell(name))
    ]


def tier(level: int) -> int:
    return 1 + sum(level >= step for step in (5, 11, 17))


def is_mark(cast: Spell) -> bool:
    return any((found := condition_modifiers("5e", each.condition)) and found.marked for each in cast.inflicts)


def is_sustained(caster: Fighter, cast: Spell) -> bool:
    """Whether it is in force, and can be turned on a new target."""
    held = caster.condition(conditions.CONCENTRATING)
    return held is not None and held.spell == cast.name and bool(cast.sustain or is_mark(cast))


def time_of(world: World, caster: Fighter, cast: Spell) -> str:
    time = cast.sustain if cast.sustain and is_sustained(caster, cast) else cast.time
    done = zones.budget(world).done
    return "bonus" if time == "action" and "quickened_spell" in done and f"cast:{caster.id}:bonus" not in done else time


def slot_for(world: World, caster: Fighter, cast: Spell, wanted: int = 0) -> int | None:
    """The level of the slot that it would spend: 0 for none, and None if it can't be paid for."""
    uses = caster.sheet.spell_uses.get(cast.name)
    is_free = uses is not None and wanted <= cast.level and (not uses or caster.body.used.get(cast.name, 0) < uses)
    if not cast.level or is_free or is_sustained(caster, cast) or (cast.ritual and not world.state.fight):
        return 0
    levels = range(max(cast.level, wanted), max(cast.level, wanted) + 1 if wanted else 10)
    return next((level for level in levels if caster.pools.get(f"slot_{level}")), None)


def refusal(world: World, caster: Fighter, cast: Spell) -> str:
    slot = slot_for(world, caster, cast)
    if caster.has("no_spells"):
        return "aside_no_spells_now"
    if slot is None:
        return "aside_no_slot"
    done = zones.budget(world).done
    if is_sustained(caster, cast) and f"cast:{caster.id}:{cast.name}" in done:
        return "aside_in_force"
    if time_of(world, caster, cast) == "action" and f"cast:{caster.id}:action" in done and zones.budget(world).actions:
        return "aside_no_second_spell"
    return "aside_one_slot" if slot and f"slot:{caster.id}" in zones.budget(world).done else ""


def at_level(caster: Fighter, cast: Spell, slot: int) -> Spell:
    """The spell as this caster casts it with this slot."""
    above, tiers = max(0, slot - cast.level), tier(caster.sheet.level)
    more = parse(cast.upcast.dice or "0")
    more = Formula(more.dice * above, more.bonus * above)
    made = cast.model_copy(
        update={"targets": cast.targets + above * cast.upcast.targets, "beams": cast.beams + above * cast.upcast.beams}
    )
    if cast.scales == "beams":
        made.beams *= tiers
    if cast.damage:
        own = parse(cast.damage[0].dice)
        dice = Formula(own.dice * (tiers if cast.scales == "dice" else 1), own.bonus) + more
        made.damage = [cast.damage[0].model_copy(update={"dice": str(dice)}), *cast.damage[1:]]
    elif cast.heal:
        made.heal = str(
            parse(cast.heal) + more + Formula((), (2 + slot) * bool(slot and caster.can("disciple_of_life")))
        )
    elif cast.temp_hp:
        made.temp_hp = str(parse(cast.temp_hp) + more)
    if cast.name == "false life" and made.temp_hp and caster.can("fiendish_vigor") and not slot:
        made.temp_hp = str(parse(made.temp_hp).most)
    if cast.name == "eldritch blast":
        made.plus, made.pushes = "modifier" if caster.can("agonizing_blast") else "", caster.can("repelling_blast")
    return made


def pay(step: Step, caster: Fighter, cast: Spell, wanted: int = 0) -> Spell:
    """Spend what the spell costs, and return it at the level that was paid for."""
    slot, name = slot_for(step, caster, cast, wanted) or 0, step.language.term(cast.name)
    held = caster.condition(conditions.CONCENTRATING)
    if held and is_sustained(caster, cast):
        step.about(caster, "sustains", power=name)
        for other in conditions.everyone(step) if is_mark(cast) else []:
            conditions.remove(step, other, lambda each: (each.source, each.spell) == (caster.id, cast.name), False)
        return at_level(caster, cast, held.amount)
    is_ritual = cast.ritual and not step.state.fight and bool(cast.level)
    step.about(caster, "casts_ritual" if is_ritual else "casts", power=name)
    if slot:
        step.change_pool(caster, f"slot_{slot}", -1)
        zones.budget(step).done.append(f"slot:{caster.id}")
    elif is_ritual:
        step.state.minutes += RITUAL_MINUTES
    elif caster.sheet.spell_uses.get(cast.name):
        caster.body.used[cast.name] = caster.body.used.get(cast.name, 0) + 1
        step.about(caster, "log_free_cast", power=name)
    conditions.age(step)
    tactics.witness(step, f"casts:{caster.id}")
    if not cast.attack:
        conditions.end_on(step, caster, "attacking")
    if cast.concentration:
        conditions.break_concentration(step, caster)
        holding = Condition(condition=conditions.CONCENTRATING, spell=cast.name, rounds=cast.rounds, amount=slot)
        conditions.give(step, caster, holding, is_told=False)
    return at_level(caster, cast, slot)


def holds_something(world: World, caster: Fighter) -> bool:
    """Whether breaking its concentration would lose anything."""
    held = caster.condition(conditions.CONCENTRATING)
    cast = spell(held.spell) if held else None
    borne = (each for other in conditions.everyone(world) if other.is_up for each in other.body.conditions)
    return cast is not None and (
        is_sustained(caster, cast) or any((each.source, each.spell) == (caster.id, cast.name) for each in borne)
    )


def take_effect(step: Step, caster: Fighter, cast: Spell, target: Fighter | None) -> None:
    """`target` is None where the spell is turned on something that has no figures, or on nothing."""
    if cast.does == "teleport" and step.state.fight:
        conditions.remove(step, caster, lambda each: each.condition == "restrained")
        zones.place(step, caster, zones.zone(step, caster) + zones.away(step, caster))
        step.about(caster, "blinks")
    elif cast.does == "detect":
        _detect(step, cast)
    elif target and powers.has_effect(cast) and cast.does not in ("unlock", "teleport"):
        powers.apply(step, caster, cast, target)
    else:
        _improvise(step, caster, cast)
    if cast.concentration and powers.has_effect(cast) and not holds_something(step, caster):
        conditions.break_concentration(step, caster)


def _is_new_here(step: Step, cast: Spell) -> bool:
    """A spell that costs nothing can't be cast over and over for advantage."""
    return bool(cast.level and not cast.ritual) or step.mark(f"cast:{step.state.scene}:{cast.name}")


def _detect(step: Step, cast: Spell) -> None:
    lurkers = step.foes_who_are("lurking")
    for lurker in lurkers:
        step.state.bands[lurker.id].sensed = True
    step.emit("sense_lurker" if lurkers else "spell_senses")
    if _is_new_here(step, cast):
        step.state.edge = 1
        step.emit("note_edge")


def _improvise(step: Step, caster: Fighter, cast: Spell) -> None:
    """A check with the spellcasting ability says whether the magic is turned to account."""
    ability = caster.sheet.casting or "intelligence"
    if (
        _is_new_here(step, cast)
        and step.log(caster, d20.check(caster, ability, 10, step.dice_of(caster)), True).success
    ):
        step.state.edge = 1
        step.emit("spell_helps")
        step.emit("note_edge")
    else:
        step.emit("spell_idle")
