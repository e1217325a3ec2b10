"""From a place's moments to its actions, and to the clues that they earn."""

from lanternkeeper.engine.adventure import Action, Clue, Creature, Intent, Person
from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.ingest.understanding.draft import Moment, Place
from lanternkeeper.ingest.understanding.prose import Prose
from lanternkeeper.ingest.understanding.talk import pressing, title_of


def finish(place: Place, system: RuleSystem, prose: Prose) -> list[Clue]:
    for creature, sentence in place.sleepers:
        if sentence.moment:
            sentence.moment.outcome.rouse.append(creature.id)
        else:
            creature.hidden, creature.stance = False, "lurking"
    kept = [moment for moment in place.moments if _has_effect(moment)]
    clues = []
    for moment in kept:
        while moment.after and moment.after not in kept:
            moment.after = moment.after.after
        action = _action(moment, place, system, prose)
        (moment.owner or place.scene).actions.append(action)
        is_news = moment.check or isinstance(moment.owner, Person | Creature)
        if is_news and moment.told and not moment.outcome.reveal and not moment.is_feat:
            text = prose.join(moment.told)
            clues.append(Clue(id=f"{moment.id}.clue", title=title_of(text), text=text, page=place.scene.page))
            action.outcome.learn.append(clues[-1].id)
    return clues


def _has_effect(moment: Moment) -> bool:
    outcome = moment.outcome
    return bool(moment.told or outcome.gain or outcome.rouse or outcome.reveal or (outcome.shock and moment.failed))


def _action(moment: Moment, place: Place, system: RuleSystem, prose: Prose) -> Action:
    outcome, failure = moment.outcome, moment.failure
    check = moment.check or (pressing(system) if moment.is_pressed else None)
    outcome.say = prose.join(moment.told)
    unsaid = [t.name for t in place.things if t.id in outcome.gain and not _is_said(t.name, outcome.say, prose)]
    if unsaid:
        outcome.say = prose.join(
            [outcome.say, prose.say("loot", things=prose.listed([prose.a(name) for name in unsaid]))]
        )
    outcome.say = prose.join([outcome.say, *moment.last_words])
    if check:
        is_talk = moment.intents[0] == Intent.TALK and moment.owner
        rebuff = prose.say("rebuffed", who=prose.the(moment.owner.name)) if is_talk and moment.owner else ""
        failure.say = prose.join(moment.failed) or rebuff or prose.say("no_discovery")
    needs = moment.needs + ([f"done:{moment.after.id}"] if moment.after else [])
    is_wielded = any(thing.weapon for thing in place.things if thing.id in outcome.gain)
    return Action(
        id=moment.id,
        label=moment.label,
        intents=moment.intents,
        words=moment.words,
        needs=needs + [f"clear:{place.scene.id}"] * is_wielded,
        check=check,
        retry=bool(check and (outcome.reveal or outcome.gain)),
        suggest=moment.is_suggested,
        outcome=outcome,
        failure=failure,
    )


def _is_said(name: str, text: str, prose: Prose) -> bool:
    return set(prose.language.keywords(name)[-1:]) <= set(prose.language.keywords(text))
