"""Percentile investigation behind the interface that the engine knows."""

from collections.abc import Sequence

from lanternkeeper.engine.adventure import Check, Intent
from lanternkeeper.engine.combat import conditions, tactics, zones
from lanternkeeper.engine.dice import Dice, parse
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.mechanics import percentile
from lanternkeeper.engine.mechanics.terms import Terms
from lanternkeeper.engine.rules.base import Advice, Move, RuleSystem, SecondChance
from lanternkeeper.engine.rules.d100 import development, guns, melee, rolls, sanity, turns, wounds
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.sheet import Condition, Hero, Sheet, Weapon
from lanternkeeper.engine.state import Failed
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

READY_GUN = 50
BREATHER = 15


class D100(RuleSystem):
    id = "d100"
    main_die = 100

    def rating(self, sheet: Sheet, skill: str, save: bool = False) -> int:
        return rolls.rating(sheet, skill)

    def show_rating(self, sheet: Sheet, skill: str) -> str:
        return str(self.rating(sheet, skill))

    def roll_check(self, fighter: Fighter, skill: str, check: Check, dice: Dice, edges: Sequence[int] = ()) -> Roll:
        return rolls.check(fighter, skill, dice, check.difficulty, edges)

    def check(
        self, step: Step, fighter: Fighter, skill: str, check: Check, edges: Sequence[int] = (), is_open: bool = False
    ) -> Roll:
        roll = step.log(fighter, self.roll_check(fighter, skill, check, step.dice_of(fighter), edges), is_open)
        if check.against is not None:
            roll = roll.model_copy(update={"is_opposed": True, "success": self._wins(step, roll, check.against)})
            step.emit("opposed_won" if roll.success else "opposed_lost")
        rolls.earn_mark(fighter, roll)
        return roll

    def _wins(self, step: Step, roll: Roll, against: int) -> bool:
        """A tie goes to the lower roll."""
        theirs = rolls.roll("opposing", against, step.dice.of(False))
        step.show([theirs])
        winner = percentile.opposed(roll.level, roll.target or 0, theirs.level, against)
        return winner == "a" or (winner == "tie" and roll.total <= theirs.total)

    def card(self, fighter: Fighter) -> dict[str, Terms]:
        edges = {skill: fighter.edges({"check", skill}) for skill in self.skills}
        return {
            skill: Terms(self.rating(fighter.sheet, skill), own.count(1), own.count(-1)) for skill, own in edges.items()
        }

    def restate(self, sheet: Sheet, check: Check, number: int | None, change: int) -> None:
        """The number is the skill's value."""
        skill = check.skills[0]
        values = sheet.pools if isinstance(sheet, Hero) and skill in sheet.pools else sheet.skills
        values[skill] = max(0, (self.rating(sheet, skill) if number is None else number) + change)

    def sneaking(self, watchers: Sequence[Fighter], is_expected: bool) -> Check:
        """Only those who are looking out get a roll of their own."""
        keenest = max((rolls.rating(each.sheet, "spot_hidden") for each in watchers), default=0)
        return Check(skills=["stealth"], against=keenest if is_expected else None)

    def second_chances(self, hero: Hero, roll: Roll) -> list[SecondChance]:
        kind, luck = rolls.kind_of(roll), hero.pools.get("luck", 0)
        cost = (
            None
            if roll.is_opposed
            else percentile.luck_cost(kind, roll.total, rolls.graded(roll), roll.is_pushed, luck)
        )
        spend = [SecondChance("luck", {"cost": cost, "luck": luck})] if cost else []
        push = [SecondChance("push")] * percentile.can_push(kind, roll.level, roll.is_pushed)
        return spend + push if cost and cost * 4 <= luck else push + spend

    def take_chance(self, step: Step, kind: str, failed: Failed) -> bool:
        if kind == "luck":
            step.change_pool(step.you, "luck", (failed.roll.target or 0) - failed.roll.total)
            return True
        again = self.check(step, step.you, failed.roll.skill, failed.check, is_open=True)
        again.is_pushed = True
        return bool(again.success)

    def initiative(self, step: Step, fighters: Sequence[Fighter], surprised: Sequence[Fighter]) -> list[Fighter]:
        """By Dexterity, and then by skill. The first blow at someone who is surprised has a bonus die."""

        def speed(fighter: Fighter) -> tuple[int, int]:
            weapon = melee.weapons(fighter)[0]
            is_ready = "firearm" in weapon.properties and all(each.id != fighter.id for each in surprised)
            return self.rating(fighter.sheet, "dexterity") + READY_GUN * is_ready, weapon.attack

        for each in surprised:
            if not each.is_foe:
                conditions.give(step, each, Condition(condition="surprised", until="its_turn_ends"), is_told=False)
        return sorted(fighters, key=speed, reverse=True)

    def start_turn(self, step: Step, fighter: Fighter) -> None:
        if fighter.bears("off_balance") and fighter.can_act:
            step.about(fighter, "recovers")
            zones.budget(step).actions = 0

    def end_turn(self, step: Step, fighter: Fighter) -> None:
        """Nothing is owed at the end of a turn."""

    def plan(self, step: Step, fighter: Fighter, target: Fighter) -> list[str]:
        return ["attack"] * fighter.sheet.attacks

    def carry_out(self, step: Step, fighter: Fighter, deed: str) -> None:
        if fight := step.state.fight:
            turns.carry_out(step, fight, fighter)

    def weapons(self, fighter: Fighter) -> list[Weapon]:
        return melee.weapons(fighter)

    def improvised_weapon(self, hero: Hero, name: str) -> Weapon:
        return Weapon(
            name=name,
            damage="1d4",
            attack=self.rating(hero, "throw"),
            skill="throw",
            ranged=True,
            range=max(zones.WIDTH, self.rating(hero, "strength") * 3 // 5),
        )

    def attack(self, step: Step, target: Fighter, weapon: Weapon | None, ruling: Ruling) -> None:
        if fight := step.state.fight:
            turns.attack(
                step, fight, step.you, target, weapon or turns.best_weapon(step, step.you, target), ruling.number or 1
            )

    def parting_blow(self, step: Step, attacker: Fighter, target: Fighter, is_rout: bool) -> None:
        """Stepping out of reach is free. One who is caught running can only dodge."""
        if (fight := step.state.fight) and is_rout and target.is_up:
            fight.habits["melee"], weapon = "dodge", melee.in_hand(attacker)
            melee.exchange(
                step, fight, attacker, target, weapon, melee.open_with(step, fight, attacker, target, weapon)
            )

    def moves(self, world: World) -> list[Move]:
        you, fight = world.you, world.state.fight
        busy = "aside_no_action" * (not zones.budget(world).actions)
        has_gun = any("firearm" in each.properties for each in you.sheet.weapons)
        found = [Move("reload", Intent.USE, refusal=busy or "aside_no_gun" * (not has_gun))]
        if world.foes_in_sight():
            found += [Move(aim, Intent.ATTACK, "foe", refusal=busy) for aim in ("grapple", "shove", "disarm")]
        if fight:
            found += [Move(way) for ways in turns.DEFENCES.values() for way in ways]
            found.append(Move("aim", refusal=busy or "aside_no_gun" * (not has_gun)))
            found.append(Move("escape", refusal=busy or "aside_not_held" * (not you.bears("grappled"))))
        return found

    def advice(self, world: World) -> list[Advice]:
        you, target = world.you, tactics.choose(world, world.you)
        found = [Advice(Move("escape"), 3)] * you.bears("grappled")
        is_empty = any(each.capacity and not guns.rounds_left(you, each) for each in you.sheet.weapons)
        found += [Advice(Move("reload", Intent.USE), 2)] * (is_empty or you.bears("jammed"))
        if target:
            found.insert(0, Advice(Move("", Intent.ATTACK, "foe"), 4, target))
            is_armed = "unarmed" not in melee.weapons(target)[0].properties and target.sheet.speaks
            if (
                world.state.fight
                and is_armed
                and percentile.manoeuvre_penalty(melee.build(you), melee.build(target)) == 0
            ):
                found.append(Advice(Move("disarm", Intent.ATTACK, "foe"), 1, target))
        return found

    def perform(self, step: Step, ruling: Ruling) -> None:
        you, fight, move = step.you, step.state.fight, ruling.move
        grip = you.condition("grappled") if move == "escape" else None
        target = tactics.choose(step, you, grip.source if grip else ruling.target)
        if move == "reload":
            guns.reload(step, you)
        elif fight and move == "aim":
            step.spend(0)
            conditions.give(step, you, Condition(condition="aiming", until="its_turn_ends"))
        elif fight and move not in melee.AIMS:
            fight.habits[next(manner for manner, ways in turns.DEFENCES.items() if move in ways)] = move
            step.refuse(f"note_defence_{move}")
        elif (
            target and move != "escape" and percentile.manoeuvre_penalty(melee.build(you), melee.build(target)) is None
        ):
            step.refuse("aside_too_big", who=target.name)
        elif fight and target:
            turns.attack(step, fight, you, target, melee.in_hand(you), aim=move)

    def decide(self, step: Step, answer: str) -> None:
        if fight := step.state.fight:
            turns.decide(step, fight, answer)

    def threat(self, attacker: Sheet, defender: Sheet) -> float:
        def mean(weapon: Weapon) -> float:
            bonus = 0 if weapon.ranged else parse(attacker.figures.get("damage_bonus", "0")).mean
            stopped = 0 if weapon.ranged else 0.4 * min(100, self.rating(defender, "dodge")) / 100
            damage = max(0.5, (parse(weapon.damage).mean + bonus) * 1.2 - defender.armour)
            return min(99, weapon.attack) / 100 * (1 - stopped) * damage

        return max([0.1, *map(mean, attacker.weapons)]) * attacker.attacks

    def harm(self, step: Step, fighter: Fighter, damage: int, type: str = "") -> None:
        wounds.suffer(step, None, fighter, damage)

    def tend(self, step: Step, helper: Fighter, patient: Fighter) -> bool:
        """In a fight a companion stops only for someone who is down."""
        is_worth_it = helper.is_hero or not (step.state.fight and patient.is_up) or helper.id in step.state.orders
        return is_worth_it and wounds.first_aid(step, helper, patient)

    def cling(self, step: Step, fighter: Fighter) -> None:
        wounds.cling(step, fighter)

    def can_rest(self, world: World, is_long: bool) -> bool:
        you = world.you
        is_hurt = you.wounds * 3 >= you.sheet.max_hp
        return is_hurt and (
            you.is_bloodied and not world.adventure.clock
            if is_long
            else wounds.wants_first_aid(world, you) or wounds.wants_medicine(world, you)
        )

    def short_rest_minutes(self, world: World) -> int:
        return wounds.MEDICINE_TAKES if any(wounds.wants_medicine(world, each) for each in world.party()) else BREATHER

    def before_rest(self, step: Step) -> None:
        for each in zones.side(step, step.you):
            wounds.first_aid(step, wounds.best_at(step, "first_aid"), each)

    def rest(self, step: Step, is_long: bool) -> None:
        step.emit("rest_long" if is_long else "rest_breather")
        for each in zones.side(step, step.you):
            wounds.treat(step, each)
            if is_long:
                wounds.sleep(step, each)
                each.body.used.pop(sanity.LOST_TODAY, None)

    def shock(self, step: Step, loss: str, dice: Dice | None = None) -> None:
        sanity.shock(step, loss, dice or step.dice)

    def is_broken(self, hero: Hero) -> bool:
        return hero.pools["sanity"] <= 0

    def conclude(self, step: Step) -> None:
        development.develop(step)

    def vitals(self, fighter: Fighter) -> dict[str, str]:
        loaded = "/".join(str(guns.rounds_left(fighter, each)) for each in fighter.sheet.weapons if each.capacity)
        return {pool: str(fighter.pools[pool]) for pool in ("sanity", "luck") if pool in fighter.pools} | (
            {"rounds": loaded} if loaded else {}
        )
