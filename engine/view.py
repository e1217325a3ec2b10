"""What the player knows. Screens, scripts and the narrator's model see the game only through this."""

from dataclasses import dataclass, replace
from typing import Literal

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.combat import rounds, zones
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.heroes.summary import Summary, summary
from lanternkeeper.engine.offers import moves, offers
from lanternkeeper.engine.reference import lore
from lanternkeeper.engine.state import Mode
from lanternkeeper.engine.world import World


@dataclass(frozen=True)
class Place:
    name: str
    here: bool
    explored: bool
    exits: dict[str, bool]
    """The places that it leads to, and whether each way is open."""


@dataclass(frozen=True)
class Figure:
    """A foe or a companion."""

    name: str
    hp: int
    max_hp: int
    conditions: list[str]
    zones_away: int
    """0 is within reach."""


@dataclass(frozen=True)
class Combatant:
    id: str
    figure: Figure
    side: Literal["hero", "ally", "foe"]
    is_up: bool
    is_acting: bool
    line: str
    """What to type to attack it, or nothing."""


@dataclass(frozen=True)
class Finale:
    name: str
    won: bool


@dataclass(frozen=True)
class Stage:
    """A scene, as a narrator needs to know it."""

    name: str
    description: str
    seen: str = ""
    """What else has been read of its things and people."""
    is_dark: bool = False
    marked: tuple[str, ...] = ()
    """The things that the player has burnt, broken or otherwise changed."""
    scenery: tuple[str, ...] = ()
    """The sentences in which a free voice has added to it."""
    lore: str = ""
    """What the unlocked lore says of it."""


@dataclass(frozen=True)
class PlayerView:
    title: str
    language: str
    turn: int
    time: str
    goal: str
    scene: str
    stage: Stage
    listener: str
    """Whom the player last spoke to."""
    exits: list[str]
    people: list[str]
    things: list[str]
    foes: list[Figure]
    companions: list[Figure]
    inventory: list[str]
    clues: list[str]
    hero: str
    role: str
    hp: int
    max_hp: int
    vitals: dict[str, str]
    conditions: list[str]
    sheets: list[Summary]
    """The hero's, then the companions'."""
    round: str
    """The round of a fight, and what is left of the hero's turn."""
    order: list[Combatant]
    """Those in the fight, in the order in which they act."""
    moves: dict[str, str]
    """What else than attacking the hero can do now in the fight, each with the line that does it."""
    terms: Mode
    mode: str
    quests: list[str]
    clocks: list[str]
    in_combat: bool
    ending: Finale | None
    places: list[Place]
    choices: list[str]
    suggestions: list[str]


def _conditions(world: World, fighter: Fighter) -> list[str]:
    names = [fighter.body.status] * (not fighter.is_up) + [each.condition for each in fighter.body.conditions]
    return [world.language.term(name) for name in names]


def figure(world: World, fighter: Fighter) -> Figure:
    name = world.name(fighter.creature) if fighter.creature else fighter.sheet.name
    return Figure(
        name, fighter.body.hp, fighter.sheet.max_hp, _conditions(world, fighter), zones.gap(world, world.you, fighter)
    )


def _round(world: World) -> str:
    fight, say = world.state.fight, world.language.say
    if fight is None:
        return ""
    left = zones.budget(world)
    parts = {"action": left.actions, "bonus": left.bonus and world.hero.level, "move": left.moves}
    is_free = rounds.is_heros_turn(world) and world.you.can_act
    return say("comma").join(
        [say("round", round=fight.round), *(say(f"left_{part}") for part, has in parts.items() if has and is_free)]
    )


def _order(world: World) -> list[Combatant]:
    """A foe who has been talked down, or has run, is no longer in it."""
    fight, foes = world.state.fight, {each.id for each in world.enemies()}
    if fight is None:
        return []
    found = []
    for place, each in enumerate(map(world.fighter, fight.order)):
        if each and each.body.status != "fled" and (each.id in foes or not (each.is_foe and each.is_up)):
            seen = replace(figure(world, each), name=world.hero.name if each.is_hero else each.name)
            line = world.language.say("offer_attack", what=each.name) if each.id in foes else ""
            side: Literal["hero", "ally", "foe"] = "hero" if each.is_hero else "foe" if each.is_foe else "ally"
            found.append(Combatant(each.id, seen, side, each.is_up, place == fight.cursor, line))
    return found


def _moves(world: World) -> dict[str, str]:
    if not rounds.is_heros_turn(world) or world.state.pending or not world.you.can_act:
        return {}
    language, found = world.language, {}
    for move in (each for each in moves(world) if not each.refusal):
        if move.name:
            found[move.name] = language.say(
                "offer_cast" if move.intent == Intent.CAST else "offer_feature", name=move.name
            )
        elif phrase := language.words["moves"].get(move.id, "").split(",")[0].strip():
            found[phrase] = phrase
    return found


def party_sheets(world: World) -> list[Summary]:
    carried = [[world.listed(thing) for thing in world.carried()]]
    carried += [[gear.name for gear in each.gear] for each in world.state.party[1:]]
    return [summary(each, things, world.language) for each, things in zip(world.state.party, carried, strict=True)]


def stages_ahead(world: World) -> list[Stage]:
    """What would be read on going through each open exit, new places first. It is only for a model to read ahead."""
    ways = [exit.to for exit in world.exits() if world.holds(exit.needs)]
    ways.sort(key=lambda scene: world.knows(f"visited:{scene}"))
    scenes = [world.book.scenes[id] for id in ways]
    return [Stage(world.name(each), each.text, lore=lore.of_scene(world, each.id)) for each in scenes]


def player_view(world: World) -> PlayerView:
    state, hero, term = world.state, world.hero, world.language.term
    graph, ending = world.explored(), world.ending()
    names = {scene: world.name(world.book.scenes[scene]) for scene in graph}
    return PlayerView(
        title=world.adventure.title,
        language=world.adventure.language,
        turn=state.turn,
        time=world.time(),
        goal=world.goal().text,
        scene=world.name(world.scene),
        stage=Stage(
            world.name(world.scene),
            world.scene.text,
            world.shown_text(),
            world.is_in_the_dark(world.you),
            tuple(state.marks.get(state.scene, {})),
            tuple(state.scenery.get(state.scene, [])),
            lore.of_scene(world, state.scene),
        ),
        listener=world.name(listener) if (listener := world.get(state.listener)) else "",
        exits=[names[scene] for scene in graph[state.scene]],
        people=[world.name(person) for person in world.people()],
        things=[world.name(thing) for thing in world.things()],
        foes=[figure(world, each) for each in world.enemies()],
        companions=[figure(world, each) for each in world.party()[1:]],
        inventory=[world.name(thing) for thing in world.carried()],
        clues=[clue.title for clue in world.clues()],
        hero=hero.name,
        role=hero.role,
        hp=hero.hp,
        max_hp=hero.max_hp,
        vitals={term(key): value for key, value in world.rules.vitals(world.you).items()},
        conditions=_conditions(world, world.you),
        sheets=party_sheets(world),
        round=_round(world),
        order=_order(world),
        moves=_moves(world),
        terms=state.mode,
        mode=world.mode(),
        quests=[quest.title for quest in world.quests()],
        clocks=[
            world.language.say("note_clock", name=clock.name, filled=filled, size=clock.size)
            for clock in world.adventure.clocks
            if (filled := state.clocks.get(clock.id))
        ],
        in_combat=state.fight is not None,
        ending=Finale(ending.name, ending.won) if ending else None,
        places=[
            Place(
                name,
                here=scene == state.scene,
                explored=world.knows(f"visited:{scene}"),
                exits={names[to]: edge["open"] for to, edge in graph[scene].items()},
            )
            for scene, name in names.items()
        ],
        choices=[option.label for option in state.pending.options] if state.pending else [],
        suggestions=list(dict.fromkeys(offer.label for offer in offers(world))),
    )
