import pytest

from lanternkeeper.app import forging
from lanternkeeper.app.table import Table
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.ingest.forge import Order, wander
from tests.benchmarks.forge import PREMISES, wandered
from tests.players import Follower, Sitting, answer
from tests.test_forge import told

SHIP = Order(theme="My brother's ship came home without him", seed=1)


@pytest.mark.parametrize("seed", range(4))
def test_sixty_turns_meet_no_dead_end_and_contradict_nothing(seed):
    faults, sitting = wandered(seed)
    assert faults == []
    assert sitting.world.ending().won


def test_nothing_is_placed_until_the_player_moves_and_the_route_decides():
    adventure = wander(SHIP, "find my brother")
    assert [each.at for each in adventure.people if each.at != "@nowhere"] == ["start"]
    maps = []
    for way in (0, 1):
        sitting = Sitting(adventure)
        assert len(sitting.world.exits()) == 2
        sitting.say(f"go to {sitting.view.exits[way]}")
        maps.append(set(sitting.world.explored().edges))
    assert [edge for edge in maps[0] if edge[1] == "place-3"] == [("place-1", "place-3")]
    assert [edge for edge in maps[1] if edge[1] == "place-3"] == [("place-2", "place-3")]


def test_it_survives_undo_and_resuming():
    adventure, follower, lines = forging.just_play(SHIP, "find my brother"), Follower(), []
    with Table.open(adventure, save="whole", seed=1, model="none") as table:
        for _ in range(24):
            lines.append(follower.line(table.view()))
            answer(table, lines[-1])
        whole = table.view()
    with Table.open(adventure, save="broken", seed=1, model="none") as table:
        answer(table, f"go to {table.view().exits[1]}")
        table.undo()
        for line in lines[:12]:
            answer(table, line)
    with Table.open(save="broken", model="none") as table:
        for line in lines[12:]:
            answer(table, line)
        assert table.view() == whole


@pytest.mark.parametrize(
    ("goal", "wanted"),
    [
        ("I want to find my brother before winter.", "asking about your brother."),
        ("find out why the bells stopped", "asking just what you are asking"),
        ("stop the flood", "go up against the flood."),
        ("escape", "one way left"),
        ("become mayor of $town {0}", "You set out to become mayor of $town {0}."),
    ],
)
def test_the_goal_shapes_the_leads(goal, wanted):
    assert wanted in told(wander(SHIP, goal))


def test_chinese_has_no_english_in_it():
    premise, goal = PREMISES["zh"][0]
    text = told(wander(Order(language="zh", theme=premise), goal))
    assert "来打听你的哥哥的" in text
    assert not any(char.isascii() and char.isalpha() for char in text)


@pytest.mark.parametrize(("premise", "goal"), [("", "win"), ("A storm", " ")])
def test_it_needs_both_lines(premise, goal):
    with pytest.raises(LanternkeeperError, match="a premise and a goal"):
        wander(Order(theme=premise), goal)


def test_asking_twice_gives_one_lead_and_points_onward():
    sitting = Sitting(wander(SHIP, "find my brother"))
    assert "on the right trail" in sitting.say("hello", "have you seen my brother?")
    assert "farther on" in sitting.say("have you heard anything?")
    assert len(sitting.world.clues()) == 1
