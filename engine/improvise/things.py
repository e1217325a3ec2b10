"""Deeds that are done to things."""

from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import NOWHERE, Creature, Exit, Intent, Person, Thing
from lanternkeeper.engine.improvise.attempt import Attempt, be_heard
from lanternkeeper.engine.keeper import clues
from lanternkeeper.engine.resolve import fight, people, scenes


def _is_violence(attempt: Attempt, move: str = "") -> bool:
    """Done to someone, it is an attack."""
    step, ruling, target = attempt.step, attempt.ruling, attempt.target
    if isinstance(target, Person):
        people.assault(step, target)
    elif isinstance(target, Creature) and move and target in step.foes_in_sight():
        fight.make_move(step, ruling.model_copy(update={"move": move}))
    elif isinstance(target, Creature):
        is_thrown = ruling.deed in ("throw", "burn") or not ruling.means
        blow = {"intent": Intent.ATTACK, "approach": "throw" * is_thrown, "topic": ruling.tool, "deed": ""}
        fight.attack(step, ruling.model_copy(update=blow))
    return isinstance(target, Person | Creature)


def _consume(attempt: Attempt) -> None:
    if isinstance(attempt.target, Thing) and attempt.target.id in attempt.step.state.props:
        attempt.step.put(attempt.target, NOWHERE)


def burn(attempt: Attempt) -> None:
    step = attempt.step
    if _is_violence(attempt):
        return
    if not attempt.name or (attempt.traits & {"flame"} and not attempt.traits & {"burns"}):
        attempt.spend()
        step.emit("burn_small")
    elif "burns" not in attempt.traits or attempt.is_precious:
        attempt.spend()
        attempt.tell("burn_spared" if "burns" in attempt.traits else "burn_wont")
        attempt.leave_mark("scorched")
        attempt.be_seen_at_it()
        return
    else:
        is_in_hand = attempt.roll()
        attempt.tell("burn_works" if is_in_hand else "burn_fails")
        attempt.leave_mark("burnt")
        _consume(attempt)
        if not is_in_hand:
            attempt.hurt("fire")
        attempt.be_seen_at_it()
    step.mark(f"lit:{step.state.scene}")
    for beast in [foe for foe in step.foes_in_sight() if not foe.sheet.speaks][:1]:
        Attempt(step, attempt.ruling.model_copy(update={"target": beast.id})).tell("burn_scatters")
        attempt.give_edge()
    be_heard(step)


def douse(attempt: Attempt) -> None:
    step = attempt.step
    carried = step.get(attempt.ruling.means)
    name = attempt.name if "flame" in attempt.traits else step.name(carried) if carried else ""
    if not name:
        step.refuse("douse_nothing")
        return
    attempt.spend()
    step.state.facts.pop(f"lit:{step.state.scene}", None)
    attempt.tell("douse_works", name=name)
    if "flame" in attempt.traits:
        attempt.leave_mark("doused")
    attempt.give_edge()


def _locked_way(attempt: Attempt) -> Exit | None:
    shut = [exit for exit in attempt.step.exits() if not attempt.step.holds(exit.needs)]
    is_any = not attempt.ruling.way and ("way" in attempt.traits or not attempt.name)
    return next((exit for exit in shut if is_any or exit.to == attempt.ruling.way), None)


def _hold_fast(attempt: Attempt, exit: Exit) -> None:
    """What the adventure has shut, only the adventure opens."""
    attempt.spend()
    attempt.step.emit("force_holds", place=attempt.step.name(attempt.step.book.scenes[exit.to]))
    attempt.step.tell(exit.otherwise)


def break_up(attempt: Attempt) -> None:
    step = attempt.step
    if _is_violence(attempt) or attempt.is_worn_out():
        return
    if exit := _locked_way(attempt):
        _hold_fast(attempt, exit)
    elif not attempt.roll(edge=bool(attempt.traits & {"glass", "pottery", "paper", "cloth"})):
        attempt.tell("break_fails")
    elif "breaks" not in attempt.traits or attempt.is_precious:
        attempt.tell("break_spared" if attempt.is_precious else "break_dents")
        attempt.leave_mark("battered")
    else:
        attempt.tell("break_works")
        attempt.leave_mark("broken")
        _consume(attempt)
        shard = step.language.messages["shards"].get(stuff.material(attempt.name, step.language))
        if shard and step.mark(f"shard:{step.state.scene}:{shard}"):
            step.make_prop(shard)
    if "plant" not in attempt.traits:
        attempt.be_seen_at_it()
    be_heard(step)


def force(attempt: Attempt) -> None:
    if _is_violence(attempt, "shove"):
        return
    if exit := _locked_way(attempt):
        _hold_fast(attempt, exit)
    elif attempt.traits & {"way", "container"}:
        attempt.spend()
        attempt.tell("force_opens")
        attempt.leave_mark("open")
        clues.turn_up(attempt.step, attempt.name)
    else:
        shift(attempt)


def shift(attempt: Attempt) -> None:
    step, traits = attempt.step, attempt.traits
    if _is_violence(attempt, "shove") or attempt.is_worn_out():
        return
    if "way" in traits:
        force(attempt)
    elif not attempt.name or (
        not traits & {"heavy", "loose"} and not traits & {"wood", "cloth", "paper", "glass", "pottery"}
    ):
        attempt.spend()
        attempt.tell("shift_fixed")
    elif "heavy" in traits and not attempt.roll():
        attempt.tell("shift_fails")
        be_heard(step)
    else:
        if "heavy" not in traits:
            step.spend(1)
        attempt.tell("shift_works" if "heavy" in traits else "shift_light")
        attempt.leave_mark("moved")
        if not clues.turn_up(step, attempt.name) and step.foes_in_sight():
            attempt.give_edge()


def barricade(attempt: Attempt) -> None:
    step, ruling = attempt.step, attempt.ruling
    ways = [exit.to for exit in step.exits()]
    way = next((each for each in (ruling.way, step.state.came_from, *ways) if each in ways), None)
    is_stuff = (
        attempt.name
        and "way" not in attempt.traits
        and not ruling.is_absent
        and not isinstance(attempt.target, Person | Creature)
    )
    held = step.get(ruling.means)
    used = step.name(held) if held else attempt.name if is_stuff else ruling.tool
    what = step.language.the(used) if used else step.language.say("barricade_stuff")
    if not used and "way" in attempt.traits and ruling.answer == "shut":
        step.spend(1)
        attempt.tell("shuts")
    elif way is None:
        step.refuse("no_exits")
    elif attempt.is_worn_out():
        return
    elif attempt.roll():
        place = step.name(step.book.scenes[way])
        step.mark(f"barred:{step.state.scene}:{way}")
        step.emit("barricade_works", what=what, place=place)
        step.emit("note_barred", place=place)
        attempt.be_seen_at_it()
    else:
        step.emit("barricade_fails", what=what)
        be_heard(step)


def throw(attempt: Attempt) -> None:
    step, ruling, language = attempt.step, attempt.ruling, attempt.step.language
    if _is_violence(attempt):
        return
    held = step.get(ruling.means)
    is_missile = not held and not ruling.tool and "loose" in attempt.traits and not attempt.is_precious
    what = (
        step.the(held) if held else language.a(attempt.name if is_missile else ruling.tool or language.say("missile"))
    )
    attempt.spend()
    is_aimed = bool(attempt.name) and not is_missile and not ruling.is_absent
    attempt.tell(
        "throw_away" if not is_aimed else "throw_splash" if "water" in attempt.traits else "throw_hits", what=what
    )
    if isinstance(held, Thing):
        step.put(held, step.state.scene)
        step.mark(f"dropped:{held.id}")
    if is_aimed and attempt.traits & {"glass", "pottery"} and not attempt.is_precious:
        attempt.leave_mark("broken")
        attempt.be_seen_at_it()
    if step.foes_who_are("unaware"):
        Attempt(step, ruling.model_copy(update={"target": step.foes_who_are("unaware")[0].id})).tell("distract_works")
        attempt.give_edge()
    elif not be_heard(step):
        scenes.hear_neighbours(step)


def dig(attempt: Attempt) -> None:
    step = attempt.step
    kinds = stuff.place_kinds(step.place_text(), step.language)
    if "soil" not in attempt.traits and not {"outdoors", "underground"} & set(kinds):
        step.spend(1)
        step.emit("dig_hard")
        return
    name = attempt.name if "soil" in attempt.traits else step.language.say("ground")
    attempt.spend()
    if not clues.turn_up(step, name):
        attempt.tell("dig_works", name=name)
    attempt.leave_mark("dug", name)
    attempt.be_seen_at_it()


def tie(attempt: Attempt) -> None:
    step, target = attempt.step, attempt.target
    if isinstance(target, Creature) and step.knows(f"spared:{target.id}"):
        attempt.spend()
        attempt.tell("tie_captive")
        attempt.leave_mark("bound")
    elif not _is_violence(attempt, "grapple"):
        name = attempt.name if attempt.name and "loose" not in attempt.traits else step.language.say("the_firmest")
        attempt.spend()
        attempt.tell("tie_works", name=name)
        attempt.leave_mark("roped", name)
        attempt.give_edge()


def craft(attempt: Attempt) -> None:
    step = attempt.step
    if attempt.is_worn_out():
        return
    if not attempt.roll():
        step.emit("craft_fails")
    elif attempt.ruling.answer and attempt.name:
        name = step.language.say("makeshift", name=attempt.name)
        step.emit("craft_makes", what=step.language.a(name))
        step.make_prop(name)
    else:
        attempt.tell("craft_mends")
        attempt.leave_mark("mended", attempt.name or step.language.say("this_place"))
        for person in step.people()[:1] if step.mark(f"mended:{step.state.scene}") else []:
            step.sway(person, 1)


def mark(attempt: Attempt) -> None:
    name = attempt.name if attempt.name and "loose" not in attempt.traits else attempt.step.language.say("ground")
    attempt.spend()
    attempt.tell("mark_works", name=name)
    attempt.leave_mark("marked", name)


def stash(attempt: Attempt) -> None:
    step = attempt.step
    held = step.get(attempt.ruling.means)
    attempt.spend()
    step.emit(
        "stash_works", what=step.the(held) if held else step.language.the(attempt.name or step.language.say("thing"))
    )
    if isinstance(held, Thing):
        step.put(held, step.state.scene)
        step.mark(f"dropped:{held.id}")


DEEDS = {
    "burn": burn, "douse": douse, "break": break_up, "force": force, "unlock": force, "shift": shift,
    "barricade": barricade, "throw": throw, "dig": dig, "tie": tie, "craft": craft, "mark": mark, "stash": stash,
}  # fmt: skip
