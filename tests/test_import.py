import shutil

import pymupdf
import pytest

from lanternkeeper.app import adventures
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.solver import verify
from lanternkeeper.ingest import importer
from tests import modules
from tests.players import Follower, Sitting, follow
from tests.scoring import score


def ways(adventure, stated=(True, False)):
    names = {scene.id: scene.name for scene in adventure.scenes}
    return {frozenset((s.name, names[e.to])) for s in adventure.scenes for e in s.exits if e.stated in stated}


@pytest.mark.parametrize("layout", [{}, {"columns": 2, "height": 400}, {"height": 300}, {"columns": 3}])
def test_a_module_imports_alike_in_any_layout(tmp_path, layout):
    mill = adventures.load(modules.write(tmp_path / "m.pdf", modules.MILL, **layout))
    assert (mill.title, mill.system) == ("The Sour Mill", "5e")
    assert [(s.key, s.name) for s in mill.scenes if s.key] == [
        ("1", "Weir Path"), ("2", "Mill Yard"), ("3", "Grinding Floor"), ("4", "Wheel Pit"), ("5", "Sack Loft"),
    ]  # fmt: skip
    pairs = [
        ("Weir Path", "Mill Yard"),
        ("Mill Yard", "Grinding Floor"),
        ("Grinding Floor", "Wheel Pit"),
        ("Grinding Floor", "Sack Loft"),
    ]
    assert ways(mill, stated=[True]) == set(map(frozenset, pairs))
    assert (
        mill.scenes[-1].text
        == "Sacks are heaped to the rafters, around a table that is covered with other people's silver."
    )
    assert "Wet Evening" not in mill.model_dump_json()
    assert verify(mill).problems == []


def test_creatures_checks_and_story_are_read(mill):
    assert [(c.count, c.name, c.stance, c.leader) for c in mill.creatures] == [
        (5, "wolf", "lurking", False), (3, "goblin", "unaware", False),
        (1, "Korrin", "wary", True), (6, "bandit", "wary", False),
    ]  # fmt: skip
    assert [(c.skills, c.dc, c.save) for s in mill.scenes for c in s.checks] == [
        (["dexterity"], 12, True),
        (["perception"], 10, False),
    ]
    assert mill.goals[0].text == "Get the mill turning again."
    assert "Mayor Edda Prowse" in mill.opening
    assert "front" not in mill.opening


def test_what_the_module_says_of_a_room_can_be_played(mill):
    def upstairs(*lines):
        sitting = Sitting(mill, seed=3).go("3-grinding-floor")
        sitting.say(*lines, "go to the wheel pit")
        return sitting

    assert "Dexterity save" in upstairs().text
    sitting = upstairs("I hug the wall")
    assert "save" not in sitting.text
    assert sitting.view.people == ["a captive"]
    assert "paid to look the other way" in sitting.say("let him go", "ask him what happened")
    coins = sitting.state.party[0].coins
    sitting.say("search")
    assert (sitting.state.party[0].coins - coins, sitting.view.inventory.count("potion of healing")) == (3000, 2)


@pytest.mark.parametrize("seed", range(3))
def test_following_suggestions_wins_an_import(mill, seed):
    assert follow(Sitting(mill, seed, seed)).ending.name == "Justice"


def test_numbered_paragraphs_with_no_read_aloud_text(tmp_path):
    cellars = adventures.load(modules.write(tmp_path / "c.pdf", modules.CELLARS, columns=2, height=300))
    assert [scene.name for scene in cellars.scenes] == [
        "Coal Hole",
        "Buttery",
        "Pit Trap",
        "Wash House",
        "Dead Room",
        "Old Chapel",
    ]
    trap = cellars.scenes[2]
    assert trap.text.startswith("A bare corridor")
    assert "pit" not in (trap.text + trap.shown).lower()
    assert "zombie" not in cellars.scenes[3].text
    assert follow(Sitting(cellars)).ending.won


def test_the_language_and_the_system_are_found(tmp_path):
    school = adventures.load(modules.write(tmp_path / "s.pdf", modules.SCHOOL))
    assert (school.language, school.system, [scene.name for scene in school.scenes]) == (
        "zh",
        "d100",
        ["门厅", "图书室"],
    )


def test_imports_are_cached_by_content(mill, mill_pdf, tmp_path, monkeypatch):
    as_d100 = adventures.load(mill_pdf, system="d100")
    assert (as_d100.system, as_d100.id == mill.id) == ("d100", False)
    monkeypatch.setattr(importer, "understand", None)
    assert adventures.load(shutil.copy(mill_pdf, tmp_path / "renamed.pdf")) == mill


def blank(path):
    with pymupdf.open() as document:
        document.new_page()
        document.save(path)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_text("a shopping list"), "not a PDF"),
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_bytes(b"%PDF-1.7\n1 0 obj"), "damaged"),
        (
            lambda path: modules.write(path, modules.MILL, encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="x"),
            "password",
        ),
        (blank, "no text"),
        (
            lambda path: modules.write(
                path, "<h1>Minutes</h1><p>The committee met, and agreed to meet again soon.</p>"
            ),
            "No places",
        ),
        (lambda path: path.mkdir(), "is a folder"),
        (lambda path: None, "no file"),
    ],
)
def test_a_bad_file_is_named_and_leaves_nothing(tmp_path, home, make, cause):
    make(tmp_path / "bad.pdf")
    with pytest.raises(LanternkeeperError, match=cause):
        adventures.load(tmp_path / "bad.pdf")
    assert not home.exists()


def test_night_blade_matches_its_answer_key(night_blade, shared_modules):
    assert score(night_blade, shared_modules / "night-blade.gold.json").faults == ["described: Whitesparrow"]


@pytest.mark.parametrize("seed", range(5))
def test_night_blade_is_won_by_suggestions_and_spoils_nothing_on_arrival(night_blade, seed):
    sitting, follower = Sitting(night_blade, seed, seed % 3), Follower()
    while not sitting.view.ending and sitting.view.turn < 600:
        seen = [place.name for place in sitting.view.places if place.explored]
        sitting.say(follower.line(sitting.view))
        if sitting.view.scene not in seen:
            shown = sitting.text + repr((sitting.view.suggestions, sitting.view.things, sitting.view.foes))
            assert not any(secret in shown for secret in ("stirge", "Gardren", "Nightculler", "rats", "Osgood"))
    assert sitting.view.ending.won


def test_every_real_module_spoils_nothing_and_can_be_won(shared_modules):
    for path in sorted(shared_modules.glob("*.pdf")):
        adventure = adventures.load(path)
        figures = score(adventure, path.with_suffix(".gold.json")).figures
        assert (figures["leaks"], figures["problems"]) == (0, 0), path.name
        assert any(follow(Sitting(adventure, seed)).ending.won for seed in range(3)), path.name
