"""What the player knows. Screens, scripts and the narrator's model see the game only through this."""

from dataclasses import dataclass

from lanternkeeper.engine.offers import offers
from lanternkeeper.engine.world import World


@dataclass(frozen=True)
class Place:
    name: str
    here: bool
    explored: bool
    exits: dict[str, bool]
    """The places that it leads to, and whether each way is open."""


@dataclass(frozen=True)
class Foe:
    name: str
    hp: int
    max_hp: int


@dataclass(frozen=True)
class Finale:
    name: str
    won: bool


@dataclass(frozen=True)
class PlayerView:
    title: str
    language: str
    turn: int
    time: str
    goal: str
    scene: str
    description: str
    exits: list[str]
    people: list[str]
    things: list[str]
    foes: list[Foe]
    inventory: list[str]
    clues: list[str]
    hero: str
    role: str
    hp: int
    max_hp: int
    vitals: dict[str, int]
    scores: dict[str, int]
    skills: dict[str, str]
    in_combat: bool
    ending: Finale | None
    places: list[Place]
    choices: list[str]
    suggestions: list[str]


def player_view(world: World) -> PlayerView:
    state, hero, term = world.state, world.hero, world.language.term
    graph, ending = world.explored(), world.ending()
    names = {scene: world.name(world.book.scenes[scene]) for scene in graph}
    skills = [skill for skill in hero.skills if skill in world.rules.skills]
    return PlayerView(
        title=world.adventure.title,
        language=world.adventure.language,
        turn=state.turn,
        time=world.time(),
        goal=world.goal().text,
        scene=world.name(world.scene),
        description=world.scene.text,
        exits=[names[scene] for scene in graph[state.scene]],
        people=[world.name(person) for person in world.people()],
        things=[world.name(thing) for thing in world.things()],
        foes=[
            Foe(world.name(foe), hp, state.bands[foe.id].sheet.max_hp)
            for foe in world.foes_in_sight()
            for hp in state.bands[foe.id].hp
        ],
        inventory=[world.name(thing) for thing in world.carried()],
        clues=[clue.title for clue in world.clues()],
        hero=hero.name,
        role=hero.role,
        hp=hero.hp,
        max_hp=hero.max_hp,
        vitals={term(key): value for key, value in world.rules.vitals(hero).items()},
        scores={term(key): value for key, value in hero.scores.items() if key in world.rules.skills},
        skills={term(skill): world.rules.show_rating(hero, skill) for skill in skills},
        in_combat=state.fighting,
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
