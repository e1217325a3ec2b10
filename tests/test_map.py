import random
from itertools import combinations

import pytest
from rich.cells import cell_len
from textual.geometry import Offset, Region

from lanternkeeper.app.table import Table
from lanternkeeper.app.tui.atlas import Atlas
from lanternkeeper.app.tui.drawing import FAR, NEAR, TINY, Drawing
from lanternkeeper.engine.notebook import Notebook, Room, Way, notebook
from lanternkeeper.saves import library
from tests.players import Follower, Sitting, answer


def mapped(ways, names=None, here="0"):
    explored = {way.end for way in ways if not way.start}
    rooms = {
        id: Room(id, name, name, id == here, id in explored, f"go to {name}")
        for id in dict.fromkeys(way.end for way in ways)
        for name in [(names or {}).get(id, f"Room {id}")]
    }
    return Notebook(rooms, ways, [], {}, {}, [], [])


def dungeon(seed, size=60, loops=10):
    """Branching passages with some loops, explored depth first."""
    dice, doors, ways = random.Random(seed), {room: [] for room in range(size)}, []
    pairs = [(room, max(0, room - dice.choice([1, 1, 1, 2, 3, 4, 6]))) for room in range(1, size)]
    for one, other in pairs + [(room, room + dice.randint(2, 5)) for room in dice.sample(range(size - 5), loops)]:
        doors[one].append(other)
        doors[other].append(one)

    def enter(room):
        ways.extend([Way("", str(room)), *(Way(str(room), str(other)) for other in doors[room])])
        for other in doors[room]:
            if Way("", str(other)) not in ways:
                enter(other)

    enter(0)
    return mapped(ways)


def picture(notes, scale):
    drawing = Drawing(Atlas().grown(notes.ways), notes, scale)
    return drawing.part(drawing.bounds).plain


@pytest.mark.parametrize("adventure", library.built_in(), ids=lambda each: each.id)
def test_nothing_moves_as_a_game_goes_on_and_nothing_unseen_is_known(adventure):
    sitting, follower, before = Sitting(adventure), Follower(), Atlas()
    for _ in range(90):
        view, notes = sitting.view, notebook(sitting.world)
        atlas = Atlas().grown(notes.ways)
        assert before.spots.items() <= atlas.spots.items()
        assert before.corridors.items() <= atlas.corridors.items()
        assert {room.name for room in notes.rooms.values()} == {place.name for place in view.places}
        assert {ground.title for each in notes.findings for ground in (each, *each.grounds)} == set(view.clues)
        if view.ending:
            break
        before = atlas
        sitting.say(follower.line(view))
    assert len(before.spots) > 6


def test_a_secret_door_found_late_is_added_last():
    sitting = Sitting().go("quay").go("churchyard").go("priory").go("inn")
    before = notebook(sitting.world).ways
    secret = next(exit for exit in sitting.book.scenes["priory"].exits if exit.hidden)
    sitting.state.facts[f"found:{secret.id}"] = 5
    *same, new = notebook(sitting.world).ways
    assert (same, new.start, new.end) == (before, "priory", secret.to)


def test_a_resumed_game_and_an_undone_turn_have_the_same_map():
    with Table.open("low-water", save="a", seed=1, model="none") as table:
        for line in ("go to the quay", "go to the surgery", "go to the inn"):
            answer(table, line)
        before = notebook(table.world())
        answer(table, "go to the churchyard")
        atlas = Atlas().grown(notebook(table.world()).ways)
        table.undo()
        assert atlas.grown(notebook(table.world()).ways).spots == Atlas().grown(before.ways).spots
    with Table.open(save="a", model="none") as table:
        assert picture(notebook(table.world()), NEAR) == picture(before, NEAR)


@pytest.mark.parametrize("seed", range(5))
def test_sixty_rooms_are_all_named_and_no_corridor_runs_along_a_strangers(seed):
    notes = dungeon(seed)
    atlas = Atlas().grown(notes.ways)
    for scale in (NEAR, FAR):
        text = picture(notes, scale)
        assert all(f"Room {id} " in text.replace("]", " ") for id in notes.rooms)
    assert Drawing(atlas, notes, FAR).bounds.height <= 44
    for one, other in combinations(atlas.corridors.values(), 2):
        steps = [{frozenset(pair) for pair in zip(each.points, each.points[1:], strict=False)} for each in (one, other)]
        assert {one.start, one.end} & {other.start, other.end} or not steps[0] & steps[1]


def test_a_hub_with_thirty_ways_out():
    notes = mapped([Way("", "0"), *(Way("0", str(room)) for room in range(1, 31))])
    assert picture(notes, FAR).count("[?Room") == 30


def test_the_marks_and_the_compass():
    ways = [Way("", "0"), Way("0", "1", words=("north",)), Way("0", "2", is_open=False), Way("0", "0"), Way("", "1")]
    notes = mapped(ways, {"0": "Hall", "1": "Tower", "2": "Vault"})
    assert [row.rstrip() for row in picture(notes, NEAR).split("\n")] == [
        "┌────────────────┐",
        "│     Tower      │",
        "└────────┬───────┘",
        "         │",
        "┏━━━━━━━━┷━━━━━━━┓",
        "┃     ● Hall     ┃",
        "┗━━━━━━━━┯━━━━━━━┛",
        "         │",
        "┌╌╌╌╌╌╌╌╌×╌╌╌╌╌╌╌┐",
        "╎    × Vault     ╎",
        "└╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌┘",
    ]


@pytest.mark.parametrize("scale", [NEAR, FAR, TINY])
def test_wide_names_keep_every_row_the_same_width_wherever_it_is_cut(scale):
    notes = mapped(dungeon(1, 8, 1).ways, {str(n): "一间很长很长的地下酒窖[/"[n:] for n in range(8)})
    drawing = Drawing(Atlas().grown(notes.ways), notes, scale)
    for x in range(-12, 12):
        rows = drawing.part(Region(x, -6, 25, 14)).plain.split("\n")
        assert set(map(cell_len, rows)) == {25}
    assert drawing.room_at(scale.at(Offset())) == "0"
