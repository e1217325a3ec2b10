"""From a ruling to the code that carries it out."""

from lanternkeeper.engine.adventure import Action, Creature, Intent, Named, Outcome, Person, Thing
from lanternkeeper.engine.combat import zones
from lanternkeeper.engine.improvise import improvise
from lanternkeeper.engine.keeper import answers, leads
from lanternkeeper.engine.resolve import (
    company,
    effects,
    fight,
    movement,
    people,
    resting,
    scenes,
    things,
    trade,
)
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step

MINUTES = {Intent.SEARCH: 10, Intent.EXAMINE: 4}
THOROUGH, LONGEST_WAIT = 30, 60
_HANDS_ON = (Intent.SEARCH, Intent.TAKE, Intent.OPEN, Intent.USE)
_SLOW = ("dig", "craft", "disguise", "unlock")
_FOR_EVERY_SYSTEM = {
    "sidekick": company.take_sidekick,
    "order": company.order,
    "chat": people.chat,
    "describe": company.describe,
    "idea": leads.idea,
    "wares": trade.wares,
    "buy": trade.buy,
    "sell": trade.sell,
}


def act(step: Step, ruling: Ruling) -> None:
    if step.state.fight and not _has_time(step, ruling):
        return
    if ruling.move:
        _FOR_EVERY_SYSTEM.get(ruling.move, fight.make_move)(step, ruling)
        return
    if _is_interrupted(step, ruling):
        return
    target = step.get(ruling.target)
    if isinstance(target, Thing | Person | Creature):
        step.state.focus, step.state.thing = target.id, ""
    elif ruling.topic and ruling.intent != Intent.TALK:
        step.state.thing = ruling.topic
    if ruling.action:
        _perform(step, *step.book.actions[ruling.action], ruling)
    elif ruling.deed:
        improvise(step, ruling)
    else:
        _by_intent(step, target, ruling)
    if ruling.query and not step.state.pending:
        answers.give(step, ruling)


def _by_intent(step: Step, target: Named | None, ruling: Ruling) -> None:
    match ruling.intent:
        case Intent.MOVE:
            movement.move(step, ruling)
        case Intent.FLEE:
            movement.flee(step, ruling)
        case Intent.LOOK:
            scenes.look(step)
        case Intent.EXAMINE:
            things.examine(step, ruling)
        case Intent.SEARCH:
            things.search(step, ruling)
        case Intent.TAKE:
            things.take(step, ruling)
        case Intent.DROP:
            things.drop(step, ruling)
        case Intent.USE:
            things.use(step, ruling)
        case Intent.OPEN:
            things.open_up(step, ruling)
        case Intent.GIVE:
            people.give(step, ruling)
        case Intent.TALK:
            people.talk(step, ruling)
        case Intent.ATTACK:
            _attack(step, target, ruling)
        case Intent.REST:
            resting.rest(step, ruling.answer == "long")
        case Intent.WAIT if ruling.number and not step.state.fight:
            step.spend(minutes := min(ruling.number, LONGEST_WAIT))
            step.emit("wait_long", minutes=minutes)
        case Intent.WAIT:
            step.spend(15)
            step.emit("wait_fight" if step.state.fight else "wait")
        case _:
            step.refuse("aside_unclear")


def _has_time(step: Step, ruling: Ruling) -> bool:
    """A move, or something carried, has its own cost. All else takes the action."""
    if not step.you.can_act:
        step.spend(0)
        step.emit("helpless")
        return False
    if ruling.move or (ruling.intent == Intent.USE and not ruling.action) or zones.budget(step).actions:
        return True
    step.refuse("aside_no_action")
    return False


def _is_interrupted(step: Step, ruling: Ruling) -> bool:
    """Those who are hiding or on guard don't let the hero rummage in peace."""
    if ruling.intent in (Intent.LOOK, Intent.MOVE, Intent.FLEE) or step.knows(f"has:{ruling.target}"):
        return False
    if step.foes_who_are("lurking") and not step.foes_in_sight() and not _is_on_guard(step, ruling):
        if ruling.intent != Intent.TALK:
            step.emit("interrupted")
        fight.ambush(step)
        return True
    guards = step.foes_who_are("wary", "hostile")
    is_about_them = isinstance(step.get(ruling.target), Creature)
    is_hands_on = (
        (ruling.intent in _HANDS_ON and not ruling.topic)
        or (ruling.intent == Intent.SEARCH)
        or ruling.deed in _SLOW
        or (ruling.action and ruling.intent != Intent.EXAMINE)
    )
    if guards and is_hands_on and not is_about_them:
        scenes.announce(step, "prevents", guards)
        return True
    return False


def _is_on_guard(step: Step, ruling: Ruling) -> bool:
    """Whether the hero is dealing with the lurkers, and not walking into them."""
    is_sensed = any(step.state.bands[lurker.id].sensed for lurker in step.foes())
    if ruling.intent == Intent.SEARCH:
        return is_sensed or step.try_to("notice")
    return ruling.approach in ("listen", "sneak", "track") or (is_sensed and ruling.intent == Intent.ATTACK)


def _attack(step: Step, target: Named | None, ruling: Ruling) -> None:
    if isinstance(target, Person):
        people.assault(step, target)
    elif isinstance(target, Creature) or step.foes():
        fight.attack(step, ruling)
    else:
        step.emit("attack_no_foe" if step.creatures() or step.people() else "attack_nothing")


def _perform(step: Step, owner: Named, action: Action, ruling: Ruling) -> None:
    if isinstance(owner, Person | Creature) and ruling.intent in (Intent.TALK, Intent.GIVE):
        if people.raise_topic(step, owner, action, ruling):
            return
    elif isinstance(owner, Person):
        people.greet(step, owner)
    elif isinstance(owner, Thing) and step.mark(f"examined:{owner.id}"):
        if ruling.intent == Intent.SEARCH:
            step.emit("turn_to", what=step.the(owner))
        step.tell(owner.text, step.name(owner), "detail")
    if step.is_spent(action):
        was_done = step.knows(f"done:{action.id}")
        step.emit("done_before" if was_done else "tried_before")
        if was_done and ruling.intent in (Intent.TALK, Intent.EXAMINE):
            effects.apply(step, Outcome(say=action.outcome.say))
    elif not step.holds(action.needs):
        step.tell(action.otherwise, step.name(owner))
    elif (
        action.check
        and step.knows(f"tried:{action.id}")
        and not action.repeat
        and action.intents[0] in MINUTES
        and not step.state.fight
    ):
        # A search is never rolled twice. The second time it is slow and sure.
        step.spend(THOROUGH)
        step.emit("search_slowly")
        effects.conclude(step, action, True)
    else:
        step.spend(MINUTES.get(ruling.intent, 5))
        effects.attempt(step, action, ruling.skill, edge=step.regard(owner.id))
