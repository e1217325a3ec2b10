"""Looking at a game. All of it is what the player knows."""

from typing import Literal

from lanternkeeper.app import sheet_page
from lanternkeeper.app.serving import shapes
from lanternkeeper.app.serving.operation import Save, Topic
from lanternkeeper.app.serving.shapes import Shape
from lanternkeeper.app.serving.visit import Visit
from lanternkeeper.engine import calls
from lanternkeeper.engine.combat import zones
from lanternkeeper.engine.view import figure

topic = Topic("world")


class Game(shapes.Moment):
    adventure: str
    title: str
    system: str
    language: str


class Mode(Shape):
    mode: Literal["adventurer", "assist"]
    deadly: bool
    undo: bool


class Way(Shape):
    to: str
    open: bool


class Place(Shape):
    name: str
    here: bool
    explored: bool
    exits: list[Way]


class Map(Shape):
    places: list[Place]


class Row(Shape):
    label: str
    value: str


class Section(Shape):
    id: str
    """Such as scores, skills, attacks, spells or inventory."""
    title: str
    rows: list[Row]


class Sheet(Shape):
    id: str
    """hero, companion-1 and so on."""
    name: str
    role: str
    about: str
    level: int
    """0 under rules with no levels."""
    xp: int
    hp: int
    max_hp: int
    sections: list[Section]


class Party(Shape):
    members: list[Sheet]


class Fighter(shapes.Figure):
    id: str
    """What to give as a target."""
    side: Literal["party", "foe", "neutral"]


class Combat(Shape):
    in_combat: bool
    round: int | None
    acting: str | None
    """The id of whoever's turn it is."""
    order: list[str]
    """Ids, in the order of initiative."""
    fighters: list[Fighter]
    """The party and all creatures in sight, in a fight or not."""
    actions: int
    """Like the next two, what is left of the present turn."""
    bonus_actions: int
    moves: int


@topic("GET /games/{save}")
def get_game(visit: Visit, save: Save) -> Game:
    """The world as it stands: the scene, who and what is in it, the hero's state, clues, goal and suggestions."""
    table = visit.table(save)
    adventure = table.world().adventure
    about = adventure.model_dump(include={"title", "system", "language"})
    return Game(adventure=adventure.id, **about, **table.history(1)[0].to_json())


@topic("GET /games/{save}/mode")
def get_mode(visit: Visit, save: Save) -> Mode:
    """The terms that the game was begun with, which never change. In adventurer mode nothing can change a die. In
    assist mode dice can be set by hand."""
    terms = visit.table(save).world().state.mode
    return Mode(mode="assist" if terms.assist else "adventurer", deadly=terms.deadly, undo=terms.undo)


@topic("GET /games/{save}/map")
def get_map(visit: Visit, save: Save) -> Map:
    """The places that the player has seen or seen a way to, and the ways between them."""
    return Map(
        places=[
            Place.model_validate(
                vars(place) | {"exits": [Way(to=to, open=is_open) for to, is_open in place.exits.items()]}
            )
            for place in visit.table(save).view().places
        ]
    )


@topic("GET /games/{save}/party")
def get_party(visit: Visit, save: Save) -> Party:
    """The character sheets of the hero and the companions."""
    table, members = visit.table(save), []
    for id, sheet in zip(calls.fighters(table.world()), table.view().sheets, strict=False):
        sections = [
            Section(id=each.id, title=each.title, rows=[Row(label=label, value=value) for label, value in each.rows])
            for each in sheet.sections
        ]
        members.append(Sheet.model_validate(vars(sheet) | {"id": id, "sections": sections}))
    return Party(members=members)


@topic("GET /games/{save}/party/page")
def get_party_page(visit: Visit, save: Save) -> shapes.Page:
    """The party's sheets as one web page, to show or print."""
    view = visit.table(save).view()
    return shapes.Page(html=sheet_page.render(view.title, view.sheets))


@topic("GET /games/{save}/combat")
def get_combat(visit: Visit, save: Save) -> Combat:
    """The round, the order of initiative, and everyone's id, hit points, conditions and distance."""
    world = visit.table(save).world()
    fight, fighters, left = world.state.fight, calls.fighters(world), zones.budget(world)
    handles = {each.id: handle for handle, each in fighters.items()}
    sides = {
        handle: "party"
        if not each.creature
        else "neutral"
        if world.state.bands[each.creature.id].stance == "peaceful"
        else "foe"
        for handle, each in fighters.items()
    }
    return Combat(
        in_combat=fight is not None,
        round=fight.round if fight else None,
        acting=handles.get(fight.order[fight.cursor]) if fight else None,
        order=[handles[id] for id in fight.order if id in handles] if fight else [],
        fighters=[
            Fighter.model_validate({"id": handle, "side": sides[handle], **vars(figure(world, each))})
            for handle, each in fighters.items()
        ],
        actions=left.actions,
        bonus_actions=left.bonus if world.hero.level else 0,
        moves=left.moves,
    )
