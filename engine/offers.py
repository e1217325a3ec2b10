"""Suggestions: lines that can be typed as they stand. They name only what is in sight, and are enough to win."""

from collections.abc import Iterator

from lanternkeeper.engine.adventure import CARRIED, Action, Exit, Intent, Named, Person, Thing
from lanternkeeper.engine.combat import footwork, health, zones
from lanternkeeper.engine.rules.base import Advice, Move
from lanternkeeper.engine.ruling import Option, Ruling
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.engine.world import World

SHOWN = 6
SHOWN_HERE = 4
SHOWN_MOVES = 3
SPARE_MINUTES = 180
"""No rest is suggested that would leave less than this on the clock."""


def moves(world: World) -> list[Move]:
    """All that the rules offer the hero by name."""
    return [*world.rules.moves(world), *footwork.moves(world)]


def waiting_sidekick(world: World) -> Hero | None:
    """The one who would come along, if asked before the hero sets out."""
    if not world.state.is_sidekick_waiting or world.state.fight:
        return None
    return world.rules.maker.sidekicks(world.hero.level or 1)[0]


def _offer(world: World, key: str, intent: Intent, target: Named | None = None, approach: str = "") -> Option:
    values = {"what": world.the(target), "place": world.name(target)} if target else {}
    ruling = Ruling(intent=intent, target=target.id if target else "", approach=approach)
    return Option(label=world.language.say(f"offer_{key}", **values), ruling=ruling)


def _is_offered(world: World, action: Action) -> bool:
    return action.suggest and world.holds(action.suggest_if) and world.is_fresh(action)


def action_ruling(owner: Named, action: Action) -> Ruling:
    return Ruling(intent=action.intents[0], target=owner.id, action=action.id, source="adventure")


def offers(world: World, whole: bool = False) -> list[Option]:
    """The best few next moves, or with `whole` all that would ever be offered now."""
    if world.state.ending:
        return []
    if world.state.pending and world.state.pending.kind != "which" and not whole:
        return list(world.state.pending.options)
    if world.state.fight and not world.you.can_act:
        return [_offer(world, "hold_on", Intent.WAIT)]
    care = list(_care(world))
    if world.foes_who_are("wary", "hostile"):
        return (care + _standoff(world))[: None if whole else SHOWN] or [_offer(world, "wait", Intent.WAIT)]
    here = [*care, *_standoff(world), *_things_to_do(world, world.state.scene)]
    away = list(_ways_on(world))
    if not here and not away:
        away = [_go(world, exit) for exit in world.exits() if world.holds(exit.needs)]
        here = [_offer(world, "search", Intent.SEARCH), _offer(world, "wait", Intent.WAIT)]
    if sidekick := waiting_sidekick(world):
        away.append(
            Option(
                label=world.language.say("offer_sidekick", name=sidekick.name),
                ruling=Ruling(intent=Intent.TALK, move="sidekick"),
            )
        )
    if whole:
        return here + away
    here = [offer for n, offer in enumerate(here) if all(offer.label != other.label for other in here[:n])]
    here = here[: max(SHOWN_HERE, SHOWN - len(away))]
    return (here + away)[:SHOWN]


def _go(world: World, exit: Exit) -> Option:
    is_furtive = bool(world.foes_in_sight()) and not world.knows(f"visited:{exit.to}")
    key, approach = ("sneak", "sneak") if is_furtive else ("go", "")
    return _offer(world, key, Intent.MOVE, world.book.scenes[exit.to], approach)


def _care(world: World) -> Iterator[Option]:
    you, left = world.you, world.minutes_left()
    if you.is_bloodied and zones.budget(world).bonus:
        yield from (_offer(world, "use", Intent.USE, thing) for thing in health.cures(world)[:1])
    if world.foes_in_sight():
        return
    if any(each.is_bloodied for each in world.party()):
        yield from [_advised(world, advice) for advice in world.rules.advice(world) if advice.target][:1]
    for is_long in (False, True):
        has_time = left is None or left - world.rules.rest_minutes(world, is_long) >= SPARE_MINUTES
        if has_time and world.rules.can_rest(world, is_long):
            label = world.language.say("offer_long_rest" if is_long else f"offer_rest_{world.rules.id}")
            yield Option(label=label, ruling=Ruling(intent=Intent.REST, answer="long" * is_long))


def _advised(world: World, advice: Advice) -> Option:
    move, target, language = advice.move, advice.target, world.language
    is_aimed = target is not None and not target.is_hero and move.target in ("foe", "ally")
    kind = "cast" if move.intent == Intent.CAST else "feature" if move.name else move.id or "attack"
    key = f"offer_{kind}_{move.target}" if is_aimed and move.name else f"offer_{kind}"
    label = language.say(key, name=move.name, what=target.name if target else "")
    return Option(label=label, ruling=Ruling(intent=move.intent, move=move.id, target=target.id if target else ""))


def _standoff(world: World) -> list[Option]:
    foes, state = world.foes_in_sight(), world.state
    if not foes:
        is_sensed = any(state.bands[lurker.id].sensed for lurker in world.foes())
        return [_offer(world, "find_lurker", Intent.SEARCH)] if is_sensed else []
    is_faced = bool(world.foes_who_are("wary", "hostile"))
    advice = [each for each in world.rules.advice(world) if state.fight or each.move.target == "foe"]
    best = advice[: SHOWN_MOVES if is_faced else 1]
    best += [each for each in advice if not each.move.id and each not in best]
    found = [_advised(world, each) for each in best]
    aimed_at = {option.ruling.target.partition("#")[0] for option in found if not option.ruling.move}
    others = [_offer(world, "attack", Intent.ATTACK, foe) for foe in foes if aimed_at and foe.id not in aimed_at][:1]
    talk = [
        Option(label=action.label, ruling=action_ruling(foe, action))
        for foe in foes
        for action in foe.actions
        if _is_offered(world, action) and is_faced
    ]
    if talkers := [foe for foe in foes if foe.sheet.speaks and not state.bands[foe.id].parleyed]:
        talk.append(_offer(world, "parley", Intent.TALK, talkers[0]))
    back = []
    if state.came_from and is_faced and not state.fight:
        back = [_offer(world, "go", Intent.MOVE, world.book.scenes[state.came_from])]
    elif state.came_from and is_faced and world.hero.hp * 3 <= world.hero.max_hp and not world.you.has("still"):
        back = [_offer(world, "flee", Intent.FLEE)]
    if state.fight or not is_faced:
        return found + back + talk + others
    return talk[:3] + found[: SHOWN - 1 - len(talk[:3])] + back + talk[3:]


def _things_to_do(world: World, scene: str) -> Iterator[Option]:
    is_here = scene == world.state.scene
    people = sorted(world.people(scene), key=lambda person: person.id != world.state.listener)
    things = world.things(scene) + (world.carried() if is_here else [])
    things.sort(key=lambda thing: thing.id != world.state.focus)
    owners: list[Named] = [*people, *world.creatures(scene), *things, world.book.scenes[scene]]
    for owner in owners:
        if isinstance(owner, Person) and not world.knows(f"met:{owner.id}"):
            yield _offer(world, "talk", Intent.TALK, owner)
            continue
        if isinstance(owner, Person) and world.is_estranged(owner):
            yield Option(
                label=world.language.say("offer_apologise", what=world.the(owner)),
                ruling=Ruling(intent=Intent.TALK, target=owner.id, answer="sorry"),
            )
            continue
        fresh = [action for action in owner.actions if _is_offered(world, action)]
        if isinstance(owner, Person) and is_here:
            yield from _shopping(world, owner)
        if isinstance(owner, Thing) and world.place(owner) != CARRIED:
            is_unseen = bool(owner.text) and not world.knows(f"examined:{owner.id}") and is_here
            if is_unseen and not fresh and not owner.portable:
                yield _offer(world, "examine", Intent.EXAMINE, owner)
            elif owner.portable and not world.knows(f"dropped:{owner.id}"):
                yield _offer(world, "take", Intent.TAKE, owner)
        yield from (Option(label=action.label, ruling=action_ruling(owner, action)) for action in fresh)


def _shopping(world: World, merchant: Person) -> Iterator[Option]:
    """A look at the stock, and then a cure for one who has none."""
    ruling, say = Ruling(intent=Intent.TALK, move="wares", target=merchant.id), world.language.say
    if merchant.sells and not world.knows(f"browsed:{merchant.id}"):
        yield Option(label=say("offer_wares", what=world.the(merchant)), ruling=ruling)
        return
    for id in merchant.sells if not any(thing.heals for thing in world.carried()) else ():
        if (item := world.rules.maker.item(id)) and item.gear().heals and item.price <= world.hero.coins:
            bought = ruling.model_copy(update={"intent": Intent.TAKE, "move": "buy", "means": id})
            yield Option(label=say("offer_buy", what=world.language.a(item.name)), ruling=bought)


def _ways_on(world: World) -> Iterator[Option]:
    """The unexplored exits from here, then the nearest known places where something is left to do."""
    new = [e for e in world.exits() if world.holds(e.needs) and not world.knows(f"visited:{e.to}")]
    yield from (_go(world, exit) for exit in new)
    wanted = 1 if new else 2
    routes, aim = world.routes(), world.goal().scene
    for scene, route in sorted(routes.items(), key=lambda item: item[0] != aim):
        is_new = not world.knows(f"visited:{scene}")
        if scene == world.state.scene or (is_new and len(route) == 2):
            continue
        if is_new or _holds_a_leader(world, scene) or any(_things_to_do(world, scene)):
            yield _offer(world, "go", Intent.MOVE, world.book.scenes[scene])
            wanted -= 1
            if not wanted:
                return


def _holds_a_leader(world: World, scene: str) -> bool:
    return any(foe.leader for foe in world.foes(scene))
