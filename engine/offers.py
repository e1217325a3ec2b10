"""Suggestions: lines that can be typed as they stand. They name only what is in sight, and are enough to win."""

from collections.abc import Iterator

from lanternkeeper.engine.adventure import CARRIED, Action, Exit, Intent, Named, Person, Thing
from lanternkeeper.engine.ruling import Option, Ruling
from lanternkeeper.engine.world import World

SHOWN = 6
SHOWN_HERE = 4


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
    care = list(_care(world))
    if world.foes_who_are("wary", "hostile"):
        return care + _standoff(world)
    here = [*care, *_standoff(world), *_things_to_do(world, world.state.scene)]
    away = list(_ways_on(world))
    if not here and not away:
        away = [_go(world, exit) for exit in world.exits() if world.holds(exit.needs)]
        here = [_offer(world, "search", Intent.SEARCH), _offer(world, "wait", Intent.WAIT)]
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
    hero = world.hero
    if hero.hp * 2 <= hero.max_hp:
        yield from [_offer(world, "use", Intent.USE, thing) for thing in world.carried() if thing.heals][:1]
    if hero.hp * 3 <= hero.max_hp * 2 and not world.foes_in_sight() and world.rules.can_rest(hero):
        yield _offer(world, "rest", Intent.REST)


def _standoff(world: World) -> list[Option]:
    foes, state = world.foes_in_sight(), world.state
    found = [_offer(world, "attack", Intent.ATTACK, foe) for foe in foes[:2]]
    if not foes:
        is_sensed = any(state.bands[lurker.id].sensed for lurker in world.foes())
        return [_offer(world, "find_lurker", Intent.SEARCH)] if is_sensed else []
    found += [
        Option(label=action.label, ruling=action_ruling(foe, action))
        for foe in foes
        for action in foe.actions
        if _is_offered(world, action) and world.foes_who_are("wary", "hostile")
    ]
    if talkers := [foe for foe in foes if foe.sheet.speaks and not state.bands[foe.id].parleyed]:
        found.insert(0 if world.foes_who_are("wary") else len(found), _offer(world, "parley", Intent.TALK, talkers[0]))
    if state.came_from and world.foes_who_are("wary", "hostile"):
        if not state.fighting:
            found.append(_offer(world, "go", Intent.MOVE, world.book.scenes[state.came_from]))
        elif world.hero.hp * 3 <= world.hero.max_hp:
            found.append(_offer(world, "flee", Intent.FLEE))
    return found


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
        fresh = [action for action in owner.actions if _is_offered(world, action)]
        if isinstance(owner, Thing) and world.place(owner) != CARRIED:
            is_unseen = bool(owner.text) and not world.knows(f"examined:{owner.id}") and is_here
            if is_unseen and not fresh and not owner.portable:
                yield _offer(world, "examine", Intent.EXAMINE, owner)
            elif owner.portable and not world.knows(f"dropped:{owner.id}"):
                yield _offer(world, "take", Intent.TAKE, owner)
        yield from (Option(label=action.label, ruling=action_ruling(owner, action)) for action in fresh)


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
