"""What a game master outside the engine can call for by name and number, with no line to judge. Each call is a turn.

A call that makes no sense raises LanternkeeperError, and nothing is stored. One that the rules refuse is answered in
the story, as a typed line would be.
"""

from collections.abc import Callable
from dataclasses import dataclass

from lanternkeeper.engine import dice, resolve
from lanternkeeper.engine.adventure import Check, Difficulty, Intent, Outcome
from lanternkeeper.engine.combat import health, rounds
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.offers import offers
from lanternkeeper.engine.resolve import effects, fight
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

HERO = "hero"
MOST_DEEDS = 60
"""The hero's deeds and decisions in one round. No round has so many."""


@dataclass(frozen=True)
class Call:
    line: str
    """What stands for it in the transcript."""
    run: Callable[[Step], Ruling]


def fighters(world: World) -> dict[str, Fighter]:
    """The party and the creatures in sight, by handle. An adventure's own ids could give a secret away."""
    found = {f"companion-{n}" if n else HERO: each for n, each in enumerate(world.party())}
    seen = {creature.id for creature in (*world.creatures(), *world.fallen())}
    for band, creature in enumerate(world.adventure.creatures, 1):
        if creature.id in seen and world.state.bands[creature.id].stance != "lurking":
            members = enumerate(world.members(creature), 1)
            found |= {f"creature-{band}-{n}": each for n, each in members if each.body.status != "fled"}
    return found


def _name_of(world: World, fighter: Fighter) -> str:
    return world.name(fighter.creature) if fighter.creature else fighter.sheet.name


def _fault(world: World, key: str, /, **values: object) -> LanternkeeperError:
    return LanternkeeperError(world.language.say(f"call_fault_{key}", **values))


def _fitting(world: World, wanted: str, among: dict[str, Fighter]) -> list[Fighter]:
    """By handle, by name, or by some words of a name."""
    typed = one_line(wanted).casefold()
    words = set(world.language.keywords(typed))
    found = [each for handle, each in among.items() if typed in (handle, each.name.casefold())] or [
        each for each in among.values() if words and words <= set(world.language.keywords(_name_of(world, each)))
    ]
    if not found:
        raise _fault(world, "nobody", what=one_line(wanted), known=_listed(world, among))
    return found


def _listed(world: World, among: dict[str, Fighter]) -> str:
    return ", ".join(f"{handle} ({_name_of(world, each)})" for handle, each in among.items())


def _one(world: World, wanted: str) -> Fighter:
    found = _fitting(world, wanted, known := fighters(world))
    first, *others = [each for each in found if each.body.status != "dead"] or found[:1]
    if others:
        raise _fault(world, "several", what=one_line(wanted), known=_listed(world, known))
    return first


def _go_on(step: Step) -> Ruling:
    """Do nothing, and let all that is due follow."""
    return resolve.resolve(step, Ruling(intent=Intent.OTHER, outcome=Outcome(), source="choice"))


def _make_way(step: Step) -> None:
    """As with a typed line, an open question takes its default answer if it has one."""
    if step.state.pending:
        _go_on(step)
    if step.state.ending:
        raise LanternkeeperError(step.language.say("aside_over"))
    if pending := step.state.pending:
        options = " ".join(f"{n}. {option.label}" for n, option in enumerate(pending.options, 1))
        raise _fault(step, "decide", options=options)


def _decree(line: str, deed: Callable[[Step], object]) -> Call:
    """Something that is none of the hero's doing, so it takes no time and no action."""

    def run(step: Step) -> Ruling:
        _make_way(step)
        deed(step)
        return Ruling(intent=Intent.OTHER, source="choice") if step.state.pending else _go_on(step)

    return Call(line, run)


def _act(line: str, ruling: Callable[[Step], Ruling]) -> Call:
    def run(step: Step) -> Ruling:
        _make_way(step)
        return resolve.resolve(step, ruling(step))

    return Call(line, run)


def check(world: World, who: str, skill: str, difficulty: Difficulty, dc: int | None, is_save: bool, edge: int) -> Call:
    short = {full: each for each, full in world.rules.data.get("full_names", {}).items()}
    skill = "_".join(one_line(skill).lower().split())
    if (skill := short.get(skill, skill)) not in world.rules.skills:
        raise _fault(world, "skill", what=skill, known=", ".join(world.rules.skills))
    if dc is not None and world.rules.main_die != 20:
        raise _fault(world, "no_dc")
    wanted = Check(skills=[skill], difficulty=difficulty, dc=dc, save=is_save)
    edges = [1 if edge > 0 else -1] * abs(edge)

    def deed(step: Step) -> None:
        if (fighter := _living(step, who)).is_hero:
            step.test(wanted, skill, edges)
        else:
            step.rules.check(step, fighter, skill, wanted, edges, is_open=True)

    return _decree(world.language.say("call_check", skill=world.language.term(skill)), deed)


def _living(step: Step, wanted: str) -> Fighter:
    if (fighter := _one(step, wanted)).body.status == "dead":
        raise _fault(step, "dead", who=fighter.name)
    return fighter


def _amount(world: World, text: str) -> dice.Formula:
    try:
        return dice.parse(text)
    except ValueError:
        raise _fault(world, "amount", what=one_line(text), most=dice.MAX_DICE) from None


def damage(world: World, target: str, amount: str, type: str) -> Call:
    """A creature that is hurt turns on the party."""
    formula = _amount(world, amount)

    def deed(step: Step) -> None:
        victim = _living(step, target)
        if victim.creature:
            step.state.bands[victim.creature.id].stance = "hostile"
        points = step.roll(step.you, "damage", formula)
        step.about(victim, "call_harmed", damage=points)
        step.rules.harm(step, victim, points, type)

    return _decree(world.language.say("call_damage", amount=formula, who=_one(world, target).name), deed)


def heal(world: World, target: str, amount: str) -> Call:
    formula = _amount(world, amount)

    def deed(step: Step) -> None:
        patient = _living(step, target)
        step.about(patient, "regains", points=health.heal(step, patient, step.roll(step.you, "healing", formula)))

    return _decree(world.language.say("call_heal", amount=formula, who=_one(world, target).name), deed)


def award(world: World, xp: int) -> Call:
    if not world.hero.level:
        raise _fault(world, "no_levels")
    return _decree(world.language.say("call_xp", xp=xp), lambda step: effects.earn(step, xp))


def level_up(world: World) -> Call:
    """A milestone: the experience that is lacking for the next level."""
    maker = world.rules.maker
    if not world.hero.level:
        raise _fault(world, "no_levels")

    def deed(step: Step) -> None:
        if step.state.fight:
            raise _fault(step, "fighting")
        if maker.level_for(needed := maker.xp_for(step.hero.level + 1)) <= step.hero.level:
            raise _fault(step, "top_level")
        effects.earn(step, max(0, needed - step.hero.xp))

    return _decree(world.language.say("call_level"), deed)


def initiative(world: World, surprised: str) -> Call:
    """`surprised` is party, foes or nothing."""

    def deed(step: Step) -> None:
        if step.state.fight or not step.foes_in_sight():
            raise _fault(step, "fighting" if step.state.fight else "no_foes")
        fight.begin(step, surprised)

    return _decree(world.language.say("call_initiative"), deed)


def attack(world: World, target: str, weapon: str) -> Call:
    """With no target or no weapon named, the engine picks the best."""

    def ruling(step: Step) -> Ruling:
        standing = {handle: each for handle, each in fighters(step).items() if each.is_foe and each.is_up}
        if not (standing if target else step.enemies()):
            raise _fault(step, "no_foes")
        first, *others = _fitting(step, target, standing) if target else step.enemies()
        aim = "" if not target else first.creature.id if others and first.creature else first.id
        arms = [each.name for each in step.rules.weapons(step.you)]
        wanted = one_line(weapon).casefold()
        if not (named := sorted((each for each in arms if wanted in each.casefold()), key=len)):
            raise _fault(step, "weapon", what=one_line(weapon), known=", ".join(arms))
        return Ruling(intent=Intent.ATTACK, target=aim, topic=named[0] if wanted else "", source="choice")

    return _act(world.language.say("call_attack"), ruling)


def rest(world: World, is_long: bool) -> Call:
    line = world.language.say("call_long_rest" if is_long else "call_short_rest")
    return _act(line, lambda _: Ruling(intent=Intent.REST, answer="long" * is_long, source="choice"))


def whole_round(world: World) -> Call:
    """Up to the hero's turn in the next round. The hero takes the best suggestion, and the first of any choices."""
    if not world.state.fight:
        raise _fault(world, "no_fight")
    present = world.state.fight.round

    def run(step: Step) -> Ruling:
        for _ in range(MOST_DEEDS):
            battle, pending = step.state.fight, step.state.pending
            if not battle or (battle.round > present and not pending and rounds.is_heros_turn(step)):
                break
            best = offers(step)[0].ruling
            if resolve.resolve(step, best).form == "question":
                resolve.resolve(step, Ruling(intent=Intent.WAIT))
        return Ruling(intent=Intent.ATTACK, source="choice")

    return Call(world.language.say("call_round"), run)
