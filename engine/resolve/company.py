"""Companions: joining, leaving, and doing as they are told."""

from lanternkeeper.engine.adventure import NOWHERE, Person
from lanternkeeper.engine.combat import tactics
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.offers import offers, waiting_sidekick
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.engine.step import Step

MOST_COMPANIONS = 3


def add(step: Step, companion: Hero) -> bool:
    if len(step.state.party) > MOST_COMPANIONS:
        step.emit("party_full", who=companion.name)
        return False
    step.state.party.append(companion)
    step.state.is_sidekick_waiting = False
    step.about(step.party()[-1], "note_joins")
    return True


def take_sidekick(step: Step, ruling: Ruling) -> None:
    if sidekick := waiting_sidekick(step):
        introduce(step, sidekick.model_copy(deep=True))


def introduce(step: Step, sidekick: Hero) -> None:
    step.emit("with_you", name=sidekick.name, role=sidekick.role, about=sidekick.about)
    add(step, sidekick)


def join(step: Step, id: str) -> None:
    person = step.get(id)
    if isinstance(person, Person) and person.sheet and not step.knows(f"with:{id}"):
        own = {"name": step.name(person), "about": person.text, "figures": person.sheet.figures | {"person": id}}
        if add(step, Hero.model_validate(person.sheet.model_dump() | own | {"hp": person.sheet.max_hp})):
            step.state.places[id] = NOWHERE


def leave(step: Step, id: str, kind: str = "note_leaves") -> None:
    """`id` is a fighter's. Someone from the adventure stays where they are left."""
    for index, fighter in enumerate(step.party()):
        if index and fighter.id == id:
            step.about(fighter, kind)
            del step.state.party[index]
            if (
                (person := fighter.sheet.figures.get("person"))
                and step.state.places.get(person) == NOWHERE
                and fighter.body.status != "dead"
            ):
                step.state.places[person] = step.state.scene


def bury(step: Step) -> None:
    for fighter in step.party()[1:]:
        if fighter.body.status == "dead":
            leave(step, fighter.id, "note_died")


def order(step: Step, ruling: Ruling) -> None:
    """`means` is the companion, and `answer` the order. It stands until the next, and costs no time."""
    companion = step.fighter(ruling.means)
    if companion is None or not companion.can_act:
        step.refuse("aside_cannot_hear")
    elif ruling.answer == "dismiss":
        step.refuse("aside_not_in_a_fight") if step.state.fight else leave(step, companion.id)
    elif ruling.answer == "request":
        _request(step, companion, Ruling(intent=ruling.intent, move=ruling.topic, target=ruling.target))
    elif ruling.answer == "unknown":
        names = [move.name for move in step.rules.talents(step, companion)]
        step.about(companion, "aside_companion_can" if names else "cannot_help", moves=step.language.join(names))
    elif ruling.answer == "chat":
        _chat(step, companion)
    elif ruling.answer == tactics.HEAL and not step.state.fight:
        patient = step.fighter(ruling.target) or max(step.party(), key=lambda each: each.wounds)
        if not step.rules.tend(step, companion, patient):
            step.about(companion, "cannot_help")
    else:
        step.state.orders[companion.id] = ruling.target if ruling.answer == "attack" else ruling.answer
        step.about(companion, f"order_{ruling.answer}")


def _request(step: Step, companion: Fighter, request: Ruling) -> None:
    """At once where there is no fight and nobody to start one with, and otherwise on their turn."""
    move = next(each for each in step.rules.talents(step, companion) if each.id == request.move)
    if move.refusal in ("aside_no_slot", "aside_used_up", "aside_is_reaction") or (
        move.target == "foe" and not step.foes_in_sight()
    ):
        step.about(companion, "cannot_help")
    elif step.state.fight or move.target == "foe":
        step.state.requests[companion.id] = request
        step.about(companion, "order_request", what=move.name)
    else:
        step.rules.obey(step, companion, request)


def _chat(step: Step, companion: Fighter) -> None:
    """They know only what the player does."""
    ideas = [offer.label for offer in offers(step)[:1]]
    swaps = step.language.words["swaps"]
    idea = " ".join(swaps.get(word, word) for word in "".join(ideas).split())
    step.about(companion, "advises" if idea else "cannot_help", idea=idea)


def describe(step: Step, ruling: Ruling) -> None:
    if companion := step.fighter(ruling.means):
        sheet = companion.sheet
        step.about(companion, "aside_companion", about=sheet.about, hp=companion.body.hp, max_hp=sheet.max_hp)
