"""One improvised deed in hand, with the closed list of effects that it can have."""

import re
from dataclasses import dataclass

from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import Check, Creature, Named, Outcome, Person, Thing
from lanternkeeper.engine.language import tokens
from lanternkeeper.engine.resolve import effects, fight, scenes
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step

MINUTES, WASTED = 3, 10
BRIEF = 3
"""A deed of no more words than this needs no saying back before its roll."""


@dataclass
class Attempt:
    step: Step
    ruling: Ruling
    is_told: bool = False
    """The deed has been said back to the player."""

    @property
    def target(self) -> Named | None:
        return self.step.get(self.ruling.target)

    @property
    def name(self) -> str:
        """Of what it is done to, or nothing."""
        return self.ruling.topic or (self.step.name(self.target) if self.target else "")

    @property
    def traits(self) -> set[str]:
        return set() if isinstance(self.target, Person | Creature) else self.step.traits(self.name)

    @property
    def is_precious(self) -> bool:
        """The adventure has more in store for it, so it can be damaged but not destroyed."""
        target = self.target
        return (
            isinstance(target, Thing)
            and target.id not in self.step.state.props
            and (
                self.step.is_needed(target)
                or target.portable
                or any(not self.step.is_spent(each) for each in target.actions)
            )
        )

    def tell(self, kind: str, /, name: str = "", **values: str | int) -> None:
        """Say something of what it is done to."""
        who = (
            self.step.the(self.target)
            if self.target and not name and not (self.ruling.topic and isinstance(self.target, Thing))
            else self.step.language.the(name or self.name or self.step.language.say("this_place"))
        )
        is_many = (
            self.step.headcount([self.target]) > 1
            if isinstance(self.target, Creature)
            else not isinstance(self.target, Person) and self.step.language.is_plural(who)
        )
        self.step.emit(kind, who=who, person="many" if is_many else "they", **values)

    def say_back(self, kind: str = "gesture") -> None:
        """As it was typed, once."""
        if self.ruling.attempt and not self.is_told:
            is_gerund = re.match(
                r"(?!un)\w*[aeiouy]\w*ing\b", self.ruling.attempt
            )  # "walking off", but not "string a wire"
            self.step.emit("attempt_doing" if is_gerund else kind, attempt=self.ruling.attempt)
        self.is_told = True

    def spend(self) -> None:
        self.step.spend(stuff.deed_rules(self.ruling.deed).get("minutes", MINUTES))

    def _key(self) -> str:
        ruling = self.ruling
        what = f"{ruling.deed}:{ruling.target or ruling.topic}:{ruling.means or ruling.tool}:{ruling.skill}"
        return f"failed:{self.step.state.scene}:{what}"

    def is_worn_out(self, kind: str = "deed_again") -> bool:
        """A failure stands until the player brings another tool or another skill to it."""
        is_worn = self.step.knows(self._key()) and not self.step.state.fight
        if is_worn:
            self.step.is_refused = True
            self.tell(kind)
        return is_worn

    def roll(self, edge: int = 0, check: Check | None = None) -> bool:
        step, ruling = self.step, self.ruling
        self.spend()
        if len(tokens(ruling.attempt)) > BRIEF and ruling.approach not in ("listen", "read_person", "track"):
            self.say_back("attempt")
        if any(ruling.approach in modifiers.passes for modifiers in step.you.modifiers()):
            step.emit("magic_does_it")
            return True
        check = check or Check(skills=step.rules.skills_for(ruling.approach or "think"), difficulty=ruling.difficulty)
        is_disguised = ruling.approach in ("deceive", "sneak") and step.state.facts.pop("disguised", None) is not None
        roll = step.test(check, ruling.skill, [edge, is_disguised, step.regard(ruling.target)])
        stakes = stuff.deed_rules(ruling.deed).get("stakes")
        roll.stakes = step.language.say(f"stakes_{stakes}") if stakes else ""
        if not roll.success:
            step.mark(self._key())
            step.state.minutes += WASTED * (stakes == "wasted" and not step.state.fight)
        return bool(roll.success)

    def miss(self) -> None:
        """What it would be done to isn't here. Something like it may be."""
        step, language = self.step, self.step.language
        if not self.name:
            step.refuse("aside_unclear")
            return
        step.refuse("deed_missing", what=language.a(self.name), bare=self.name)
        wants = stuff.deed_rules(self.ruling.deed).get("wants", "")
        if other := next((word for word in step.shown_nouns() if wants in step.traits(word)), ""):
            step.emit("deed_instead", what=language.the(other))

    # Effects

    def leave_mark(self, state: str, name: str = "") -> None:
        name, step = name or self.name, self.step
        if not name:
            return
        step.state.marks.setdefault(step.state.scene, {})[name] = state
        step.emit("note_mark", who=name, state=step.language.messages["marks"].get(state, state))

    def give_edge(self) -> None:
        """Once for each deed in a scene, so that advantage can't be had for the asking."""
        if self.step.state.fight or self.step.mark(
            f"edge:{self.step.state.scene}:{self.ruling.deed}:{self.ruling.target}"
        ):
            self.step.state.edge = 1
            self.step.emit("note_edge")

    def hurt(self, type: str = "bludgeoning") -> None:
        effects.apply(self.step, Outcome(harm="1d6" if self.ruling.is_grave else "1d3", harm_type=type))

    def be_seen_at_it(self) -> None:
        """Damage to a place offends those who live there."""
        for person in self.step.people()[:1]:
            self.step.emit("witnessed", who=self.step.the(person))
        for person in self.step.people():
            self.step.sway(person, -1)


def be_heard(step: Step) -> bool:
    """A noise wakes whoever is here, and brings the neighbours if a trap is waiting. True if a foe stirred."""
    if step.state.fight:
        return False
    if step.foes_who_are("lurking") and not step.foes_in_sight():
        fight.ambush(step)
    elif woken := step.foes_who_are("unaware"):
        for foe in woken:
            step.state.bands[foe.id].stance = "wary" if foe.sheet.speaks else "hostile"
        scenes.announce(step, "alerted", woken)
    else:
        return step.knows(f"trap:{step.state.scene}") and lure(step)
    return True


def lure(step: Step) -> bool:
    """Foes next door come to look, unless they lead, lie in wait, or have a part to play where they are."""
    for exit in step.exits():
        near = [foe for foe in step.foes(exit.to) if step.state.bands[foe.id].stance != "lurking"]
        is_open = step.holds(exit.needs) and not step.knows(f"barred:{step.state.scene}:{exit.to}")
        if near and is_open and not any(foe.leader or foe.here for foe in near):
            step.state.places |= {foe.id: step.state.scene for foe in near}
            fight.spring_trap(step, step.name(step.book.scenes[exit.to]))
            return True
    return False
