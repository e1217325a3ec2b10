"""Fifth edition behind the interface that the engine knows."""

from collections.abc import Sequence

from lanternkeeper.engine.adventure import Check, Intent
from lanternkeeper.engine.combat import tactics, zones
from lanternkeeper.engine.dice import Dice
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.mechanics import twenty
from lanternkeeper.engine.mechanics.terms import Terms
from lanternkeeper.engine.powers import Spell
from lanternkeeper.engine.rules.base import Advice, Move, RuleSystem, SecondChance
from lanternkeeper.engine.rules.fifth import (
    actions,
    asking,
    attacks,
    d20,
    features,
    harm,
    judgement,
    levels,
    reactions,
    rests,
    spells,
    talents,
    turns,
)
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.sheet import Hero, Sheet, Weapon
from lanternkeeper.engine.state import Failed
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

DCS = {"easy": 10, "regular": 13, "hard": 15, "extreme": 20}


class Fifth(RuleSystem):
    id = "5e"
    main_die = 20

    def rating(self, sheet: Sheet, skill: str, save: bool = False) -> int:
        return d20.rating(sheet, skill, save)

    def show_rating(self, sheet: Sheet, skill: str) -> str:
        return f"{self.rating(sheet, skill):+}"

    def roll_check(self, fighter: Fighter, skill: str, check: Check, dice: Dice, edges: Sequence[int] = ()) -> Roll:
        dc = check.dc or DCS[check.difficulty]
        if check.save:
            return d20.save(fighter, d20.ability_of(skill), dc, dice, edges=edges)
        return d20.check(fighter, skill, dc, dice, edges)

    def check(
        self, step: Step, fighter: Fighter, skill: str, check: Check, edges: Sequence[int] = (), is_open: bool = False
    ) -> Roll:
        """Outside a fight, a companion who has the skill helps."""
        can_be_helped = fighter.is_hero and not check.save and not step.state.fight and skill != "stealth"
        helpers = [
            each
            for each in step.party()[1:]
            if can_be_helped and each.can_act and skill in each.sheet.figures.get("proficient", "").split()
        ]
        if helpers:
            step.about(helpers[0], "log_helps")
        return step.log(
            fighter, self.roll_check(fighter, skill, check, step.dice_of(fighter), [*edges, len(helpers)]), is_open
        )

    def card(self, fighter: Fighter) -> dict[str, Terms]:
        return d20.card(fighter)

    def restate(self, sheet: Sheet, check: Check, number: int | None, change: int) -> None:
        """The number is the DC."""
        skill, check.dc = check.skills[0], number
        sheet.skills[f"{skill}_save" if check.save else skill] = self.rating(sheet, skill, check.save) + change

    def sneaking(self, watchers: Sequence[Fighter], is_expected: bool) -> Check:
        def passive(watcher: Fighter) -> int:
            terms = d20.terms(watcher, {"check", "perception"}, d20.rating(watcher.sheet, "perception"), [is_expected])
            return twenty.passive(terms.value, twenty.net_edge(terms.helps > 0, terms.hinders > 0))

        return Check(skills=["stealth"], dc=max([1, *map(passive, watchers)]))

    def second_chances(self, hero: Hero, roll: Roll) -> list[SecondChance]:
        is_near = (roll.target or 0) - roll.total <= 10 and not roll.is_save
        chances = {
            "heroic_inspiration": hero.pools.get("heroic_inspiration"),
            "tactical_mind": "tactical_mind" in hero.traits and hero.pools.get("second_wind") and is_near,
        }
        return [SecondChance(kind) for kind, is_open in chances.items() if is_open]

    def take_chance(self, step: Step, kind: str, failed: Failed) -> bool:
        you, roll = step.you, failed.roll.model_copy(deep=True)
        dice = step.dice_of(you)
        if kind == "heroic_inspiration":
            step.change_pool(you, kind, -1)
            roll.dice[roll.dice.index(min(roll.dice))] = dice.die(20)
        else:
            roll.extra.append(dice.die(10))
        roll.total, roll.success = twenty.check(roll.dice, roll.edge, roll.modifier + sum(roll.extra), roll.target or 0)
        roll.manual = roll.manual or dice.was_preset
        step.log(you, roll, is_open=True)
        if kind == "tactical_mind" and roll.success:
            step.change_pool(you, "second_wind", -1)
        return roll.success

    def initiative(self, step: Step, fighters: Sequence[Fighter], surprised: Sequence[Fighter]) -> list[Fighter]:
        """Creatures of one kind share a roll."""
        totals: dict[str, int] = {}
        for each in fighters:
            if (group := each.id.partition("#")[0]) not in totals:
                edge = -any(other.id == each.id for other in surprised)
                roll = d20.check(each, "initiative", 0, step.dice_of(each), [edge])
                roll.target = roll.success = None
                totals[group] = step.log(each, roll).total
            features.on_initiative(step, each)
        return sorted(fighters, key=lambda each: -totals[each.id.partition("#")[0]])

    def start_turn(self, step: Step, fighter: Fighter) -> None:
        harm.start_turn(step, fighter)

    def end_turn(self, step: Step, fighter: Fighter) -> None:
        harm.end_turn(step, fighter)

    def plan(self, step: Step, fighter: Fighter, target: Fighter) -> list[str]:
        return turns.plan(step, fighter, target)

    def carry_out(self, step: Step, fighter: Fighter, deed: str) -> None:
        if fight := step.state.fight:
            turns.carry_out(step, fight, fighter, deed)

    def weapons(self, fighter: Fighter) -> list[Weapon]:
        return attacks.weapons(fighter)

    def improvised_weapon(self, hero: Hero, name: str) -> Weapon:
        bonus = max(d20.modifier(hero, "strength"), d20.modifier(hero, "dexterity"))
        return Weapon(
            name=name,
            damage=f"1d4{bonus:+}",
            attack=bonus,
            type="bludgeoning",
            range=20,
            long_range=60,
            properties=["loading"],
        )

    def attack(self, step: Step, target: Fighter, weapon: Weapon | None, ruling: Ruling) -> None:
        actions.attack(step, step.you, target, weapon)

    def parting_blow(self, step: Step, attacker: Fighter, target: Fighter, is_rout: bool) -> None:
        attacks.parting_blow(step, attacker, target)

    def moves(self, world: World) -> list[Move]:
        return [*self.talents(world, world.you), *actions.moves(world)]

    def talents(self, world: World, fighter: Fighter) -> list[Move]:
        return [asking.as_move(world, each) for each in talents.owned(world, fighter)]

    def obey(self, step: Step, fighter: Fighter, request: Ruling) -> None:
        talent = talents.find(step, fighter, request.move)
        if talent and not talent.refusal and talent.time != "reaction":
            asking.use(step, fighter, talent, request)

    def advice(self, world: World) -> list[Advice]:
        you, left = world.you, zones.budget(world)
        found = []
        target = tactics.choose(world, you)
        by_arms = judgement.attack_worth(world, you, target) if target else 0
        for worth, talent, aim in judgement.options(world, you):
            # What is quick comes first, since the action ends the turn.
            is_extra = talent.time != "action" and bool(target)
            if target or talent.is_healing:
                found.append(
                    Advice(asking.as_move(world, talent), worth + (by_arms + 5) * is_extra * (worth >= 2), aim)
                )
        if target and left.actions:
            found.append(Advice(Move("", Intent.ATTACK, "foe"), by_arms + 0.1, target))
        if actions.bond(you):
            found.append(Advice(Move("escape"), 30 if you.bears("restrained") or not by_arms else 1))
        if (
            world.state.fight
            and you.can("cunning_action")
            and left.bonus
            and not zones.engaged(world, you)
            and not you.bears("hidden")
        ):
            found.append(Advice(Move("hide"), by_arms + 1))
        return sorted(found, key=lambda each: -each.worth)

    def perform(self, step: Step, ruling: Ruling) -> None:
        you = step.you
        talent = talents.find(step, you, ruling.move)
        foe = tactics.choose(step, you, ruling.target) if step.state.fight else None
        if talent is None:
            actions.perform(step, you, ruling.move, foe if ruling.target or ruling.move != "dash" else None)
        elif isinstance(talent.power, Spell) and spells.slot_for(step, you, talent.power, ruling.number) is None:
            step.refuse("aside_no_such_slot", level=ruling.number)
        elif ruling.action:
            talents.pay(step, you, talent, ruling.number)
        else:
            asking.use(step, you, talent, ruling)

    def decide(self, step: Step, answer: str) -> None:
        if answer.startswith(levels.PREFIX):
            levels.decide(step, answer)
        elif fight := step.state.fight:
            reactions.decide(step, fight, answer)

    def threat(self, attacker: Sheet, defender: Sheet) -> float:
        return judgement.threat(attacker, defender)

    def budget(self, levels: Sequence[int], is_climax: bool) -> int:
        """The table expects friends to pick you up, so a lone hero gets the grade below."""
        return self.xp_budget(levels, ("low", "moderate", "high")[is_climax + (len(levels) > 1)])

    def xp_budget(self, levels: Sequence[int], difficulty: str) -> int:
        """A companion who has no level counts as one of level 1."""
        return sum(int(self.data["budgets"][difficulty][max(1, level) - 1]) for level in levels)

    def harm(self, step: Step, fighter: Fighter, damage: int, type: str = "") -> None:
        harm.suffer(step, None, fighter, harm.reckon(step, None, fighter, {type: damage}), [type])

    def tend(self, step: Step, helper: Fighter, patient: Fighter) -> bool:
        return actions.tend(step, helper, patient)

    def cling(self, step: Step, fighter: Fighter) -> None:
        harm.cling(step, fighter)

    def can_rest(self, world: World, is_long: bool) -> bool:
        return rests.is_wanted(world, is_long)

    def short_rest_minutes(self, world: World) -> int:
        return rests.SHORT

    def rest(self, step: Step, is_long: bool) -> None:
        step.emit("rest_long" if is_long else "rest_short")
        for each in zones.side(step, step.you):
            (rests.long_rest if is_long else rests.short_rest)(step, each)

    def grow(self, step: Step) -> bool:
        return levels.grow(step)

    def vitals(self, fighter: Fighter) -> dict[str, str]:
        sheet, body = fighter.sheet, fighter.body
        slots = "/".join(str(fighter.pools[pool]) for pool in sorted(sheet.limits) if pool.startswith("slot_"))
        shown = {
            "armour": d20.armour(fighter),
            "level": sheet.level,
            "slots": slots,
            "temp_hp": body.temp_hp,
            "exhaustion": body.exhaustion,
        }
        return {name: str(value) for name, value in shown.items() if value}
