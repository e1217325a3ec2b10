import io
import json
import shutil

import networkx as nx
import pytest
import yaml

from lanternkeeper.app import adventures, cli
from lanternkeeper.app.table import Table
from lanternkeeper.app.tui.wizard.draft import Draft
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.solver import verify
from lanternkeeper.engine.validation import read_adventure
from lanternkeeper.ingest import importer, reading
from lanternkeeper.ingest.reading.parts import Part
from lanternkeeper.ingest.revising import edits, passages
from lanternkeeper.ingest.revising.history import Entry, replay, revise
from lanternkeeper.ingest.revising.surgery import scene_of, way
from lanternkeeper.saves import export, imports, library
from tests import modules
from tests.players import Sitting, answers, follow, run

HOUSE = """
id: house
title: The House
system: d100
start: porch
goals: [{text: Find the will., scene: study}]
scenes:
  - id: porch
    name: Porch
    text: Rain drips from the porch roof.
    notes: Rain drips from the porch roof. The characters can hear a clock. The bell is broken.
    exits: [{to: hall}]
  - id: hall
    name: Hall
    page: 2
    text: Coats hang along the hall. A gallery runs round the top of the stairs.
    notes: |-
      Coats hang along the hall. A clock hides the key.
      A gallery runs round the top of the stairs. A portrait hangs there. A door leads to the attic.
    actions:
      - {id: clock, label: search the clock, intents: search, outcome: {say: A key., gain: key}}
      - {id: coats, label: search the coats, intents: search, outcome: {say: Lint.}}
    exits:
      - {to: porch}
      - {to: attic}
      - {to: study, needs: "has:key", crossing: {id: step, outcome: {say: You trip on the step.}}}
  - {id: attic, name: Attic, text: Dust., notes: Dust., exits: [{to: hall}]}
  - {id: study, name: Study, text: Books., notes: Books., exits: [{to: hall}]}
things:
  - {id: key, name: key, at: hall, hidden: true, portable: true}
  - {id: portrait, name: portrait, at: hall}
  - {id: will, name: will, at: study, portable: true}
triggers:
  - {id: creak, needs: "at:attic", outcome: {say: The beams creak.}}
  - {id: limp, needs: ["tried:step", "visited:hall"], outcome: {say: Your ankle aches., move: {portrait: attic}}}
endings:
  - {id: found, name: Found, won: true, needs: "has:will", text: It leaves you everything.}
"""


@pytest.fixture
def house():
    return read_adventure(yaml.safe_load(HOUSE), "house")


def edited(adventure, *changes):
    for change in changes:
        adventure = revise(adventure, Entry.of(adventure, change)).adventure
    return adventure


def ways(adventure):
    return {scene.id: [exit.to for exit in scene.exits] for scene in adventure.scenes}


def test_an_edit_leaves_its_input_alone(house):
    before = house.model_copy(deep=True)
    renamed = edited(
        house, edits.Rename(scene="study", name="Murder Room", shown="Back Room"), edits.Drop(scene="hall")
    )
    assert (renamed.scenes[-1].name, renamed.scenes[-1].shown) == ("Murder Room", "Back Room")
    assert house == before


def test_a_merge_carries_every_reference_along(house):
    merged = edited(house, edits.Merge(scene="attic", other="hall"))
    assert ways(merged) == {"porch": ["attic"], "attic": ["porch", "study"], "study": ["attic"]}
    assert merged.scenes[1].text.startswith("Dust.\nCoats hang")
    assert ([thing.at for thing in merged.things], merged.triggers[1].needs) == (
        ["attic", "attic", "study"],
        ["tried:step", "visited:attic"],
    )
    assert follow(Sitting(merged)).ending.won


def test_a_hazard_between_merged_scenes_is_met_inside(house):
    sitting = Sitting(edited(house, edits.Merge(scene="hall", other="study")))
    assert "You trip on the step" in sitting.say("go to the hall")


def test_a_drop_keeps_what_the_story_needs_and_nothing_else(house):
    revised = revise(house, Entry.of(house, edits.Drop(scene="hall")))
    dropped = revised.adventure
    assert ways(dropped) == {"porch": ["attic", "study"], "attic": ["porch"], "study": ["porch"]}
    assert [action.id for action in dropped.scenes[0].actions] == ["clock"]
    assert way(dropped.scenes[0], "study").needs == ["has:key"]
    assert ([thing.id for thing in dropped.things], "key" in revised.mended[0]) == (["key", "will"], True)
    assert "A clock hides the key." in dropped.notes
    assert [trigger.id for trigger in edited(house, edits.Drop(scene="attic")).triggers] == ["limp"]


def test_dropping_a_secret_passage_keeps_what_lies_beyond_it_secret(house):
    dropped = edited(house, edits.MarkExit(scene="porch", other="hall", secret=True), edits.Drop(scene="hall"))
    assert Sitting(dropped).view.exits == []
    assert follow(Sitting(dropped)).ending.won


def test_a_split_shares_out_text_things_and_ways(house):
    first = "A gallery runs round the top of the stairs."
    split = edited(house, edits.Split(scene="hall", first=first, name="Gallery"))
    hall, gallery = split.scenes[1:3]
    assert (hall.text, gallery.text, gallery.page) == ("Coats hang along the hall.", first, 2)
    assert hall.notes == "Coats hang along the hall. A clock hides the key."
    assert (ways(split)[gallery.id], ways(split)["attic"]) == (["hall", "attic"], [gallery.id])
    assert [thing.at for thing in split.things] == ["hall", gallery.id, "study"]


def test_a_secret_way_is_found_by_searching_and_can_be_made_plain_again(house):
    secret = edited(house, edits.AddExit(scene="porch", other="attic", secret=True))
    sitting = Sitting(secret)
    assert sitting.view.exits == ["Hall"]
    sitting.say("search")
    assert sitting.view.exits == ["Hall", "Attic"]
    plain = edited(secret, edits.MarkExit(scene="porch", other="attic", secret=False, stated=False))
    assert (Sitting(plain).view.exits, plain.scenes[0].actions) == (["Hall", "Attic"], [])
    assert not way(scene_of(plain, "attic"), "porch").stated
    assert edited(secret, edits.RemoveExit(scene="attic", other="porch")) == house


def test_text_moves_between_player_and_keeper(house):
    told = edited(house, edits.MoveText(scene="porch", to_player=["The characters can hear a clock."]))
    assert told.scenes[0].text == "Rain drips from the porch roof. You can hear a clock."
    assert [is_read for _, is_read in passages.divided(told.scenes[0], "en")] == [True, True, False]
    assert edited(told, edits.MoveText(scene="porch", to_keeper=["You can hear a clock."])) == house


def test_the_start_and_the_goal(house):
    goal = edits.SetGoal(scene="attic", text="Get under the roof.", win="visited")
    sitting = Sitting(edited(house, edits.SetStart(scene="hall"), goal))
    assert (sitting.view.scene, sitting.view.goal) == ("Hall", "Get under the roof.")
    sitting.say("go to the attic")
    assert sitting.view.ending.won
    reworded = edited(house, edits.SetGoal(scene="porch", text="Inherit."))
    assert (reworded.goals[0].text, reworded.endings) == ("Inherit.", house.endings)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (edits.RemoveExit(scene="hall", other="study"), "No winning ending"),
        (edits.RemoveExit(scene="hall", other="attic"), "'Attic' can't be reached"),
        (edits.Rename(scene="hall", name="Attic"), "Another scene is called Attic"),
        (edits.Rename(scene="hall", name="Lobby", shown="Attic"), "Another scene is called Attic"),
        (edits.Rename(scene="hall", name="  "), "needs a name"),
        (edits.Merge(scene="hall", other="hall"), "two different"),
        (edits.MoveText(scene="attic", to_keeper=["Dust."]), "nothing to read"),
        (edits.MoveText(scene="attic", to_player=["A dragon sleeps here."]), "sentence is not"),
        (edits.SetGoal(scene="porch", text="Stay.", win="visited"), "before its first turn"),
        (edits.SetGoal(scene="hall", text="Win.", win="beaten", target="nobody"), "no creature"),
    ],
)
def test_an_edit_that_would_break_the_game_is_refused(house, change, reason):
    with pytest.raises(LanternkeeperError, match=reason):
        edited(house, change)


def test_any_scene_of_a_real_adventure_can_be_dropped_or_merged(mill):
    for adventure in (mill, library.built_in()[0]):
        for scene in adventure.scenes:
            for change in (edits.Drop(scene=scene.id), edits.Merge(scene=scene.exits[0].to, other=scene.id)):
                after = edited(adventure, change)
                assert (len(after.scenes), verify(after).problems) == (len(adventure.scenes) - 1, [])


def test_an_edit_follows_its_scene_and_not_its_id(house):
    entries = [Entry.of(house, edits.Rename(scene=id, name=f"Old {id}")) for id in ("porch", "hall")]
    other = read_adventure(
        yaml.safe_load(HOUSE.replace("hall\n", "h2\n").replace(": hall", ": h2").replace(":hall", ":h2")), ""
    )
    other.scenes[0].notes = "Seven ogres keep a ferry on the black river, and take their toll in teeth."
    revised = replay(other, entries)
    assert [scene.name for scene in revised.adventure.scenes[:2]] == ["Porch", "Old hall"]
    assert [entry for entry, _ in revised.skipped] == entries[:1]


def rename(adventure, key, name):
    scene = next(scene for scene in adventure.scenes if scene.key == key)
    Draft(adventure.id).make(edits.Rename(scene=scene.id, name=name))


def names(adventure):
    return {scene.key: scene.name for scene in adventure.scenes}


def test_edits_survive_each_kind_of_reimport(mill, mill_pdf, tmp_path, monkeypatch):
    rename(mill, "4", "Race")
    rename(mill, "1", "Nettle Walk")
    assert names(adventures.find(mill.id))["4"] == names(adventures.load(mill_pdf, system="d100"))["4"] == "Race"
    monkeypatch.setattr(importer, "VERSION", importer.VERSION + 1)
    assert names(adventures.load(mill_pdf))["4"] == "Race"
    assert len(adventures.shelf().imported()[0]) == 2
    start, end = modules.MILL.index("<h3>1."), modules.MILL.index("<h3>2.")
    changed = adventures.load(modules.write(tmp_path / "v2.pdf", modules.MILL[:start] + modules.MILL[end:]))
    assert names(changed)["4"] == "Race"
    (warning,) = [each for each in changed.warnings if "1 of 2" in each]
    assert not any(name in warning for name in ("Nettle", "Weir"))
    assert names(adventures.find(mill.id))["1"] == "Nettle Walk"


def test_another_module_under_the_same_name_gets_nothing_of_the_first(tmp_path):
    rename(adventures.load(modules.write(tmp_path / "m.pdf", modules.MILL)), "1", "Nettle Walk")
    cellars = adventures.load(modules.write(tmp_path / "m.pdf", modules.CELLARS))
    assert (names(cellars)["1"], Draft(cellars.id).history.edits) == ("Coal Hole", [])


def test_the_cache_goes_by_the_whole_digest(mill, mill_pdf, home, monkeypatch):
    def refuse(*_):
        raise LanternkeeperError("read again")

    monkeypatch.setattr(reading, "read_book", refuse)
    assert adventures.load(shutil.copy(mill_pdf, home / "copy.pdf")) == mill
    (path,) = (home / "sources").iterdir()
    source = json.loads(path.read_bytes())
    path.write_text(json.dumps(source | {"key": source["key"][:10] + "0" * 54}))
    with pytest.raises(LanternkeeperError, match="read again"):
        adventures.load(mill_pdf)


def test_a_file_with_unread_pages_is_read_again_once_tesseract_is_there(mill_pdf, monkeypatch):
    book = reading.read_book(mill_pdf, None, adventures.quietly)
    for scripts, warning, shown in (([], "first", "first"), ([], "second", "first"), (["eng"], "third", "third")):
        book.warnings = [warning]
        monkeypatch.setattr(reading, "read_book", lambda *_: book)
        monkeypatch.setattr(adventures.scans, "installed_languages", scripts.copy)
        assert shown in adventures.load(mill_pdf).warnings


def test_a_file_changed_by_hand_is_kept_when_a_new_importer_replaces_it(mill, mill_pdf, monkeypatch):
    adventures.shelf().add(mill.model_copy(update={"blurb": "My own words."}))
    assert adventures.load(mill_pdf).blurb == "My own words."
    monkeypatch.setattr(importer, "VERSION", importer.VERSION + 1)
    assert ".yaml.1.bak" in adventures.load(mill_pdf).warnings[-1]
    assert b"My own words." in next(adventures.shelf().folder.glob("*.bak")).read_bytes()


def test_a_saved_game_keeps_its_own_copy(mill):
    with Table.open(mill.id, save="a", model="none") as table:
        before = table.view().scene
    Draft(mill.id).make(edits.Rename(scene=mill.start, name="Somewhere Else"))
    with Table.open(save="a", model="none") as old, Table.open(mill.id, save="b", model="none") as new:
        assert (old.view().scene, new.view().scene) == (before, "Somewhere Else")


def test_two_editors_lose_nothing_of_each_other(mill):
    first, second = Draft(mill.id), Draft(mill.id)
    first.make(edits.Rename(scene=mill.scenes[0].id, name="One"))
    second.make(edits.Rename(scene=mill.scenes[1].id, name="Two"))
    first.take_back(first.history.edits[0])
    assert [scene.name for scene in adventures.find(mill.id).scenes[:2]] == [mill.scenes[0].name, "Two"]


@pytest.mark.parametrize(
    ("text", "cause"), [("{", "not valid JSON"), ('{"format": 2}', "newer"), ('{"edits": [{}]}', "damaged")]
)
def test_edits_that_cannot_be_read_are_named_and_left_alone(mill, home, text, cause):
    draft = Draft(mill.id)
    rename(mill, "1", "Nettle Walk")
    (path,) = (home / "edits").glob("*.json")
    path.write_text(text)
    for attempt in (lambda: adventures.find(mill.id), lambda: draft.make(edits.Drop(scene=mill.start))):
        with pytest.raises(LanternkeeperError, match=cause):
            attempt()
    assert path.read_text() == text


def test_a_cancelled_or_failed_import_leaves_nothing(mill_pdf, home, monkeypatch):
    def cancel(stage, done, total):
        if stage == "saving":
            raise KeyboardInterrupt

    def full(*_):
        raise OSError("No space left on device")

    with pytest.raises(KeyboardInterrupt):
        adventures.load(mill_pdf, cancel)
    assert not home.exists()
    monkeypatch.setattr(imports, "write_whole", full)
    with pytest.raises(OSError, match="No space"):
        adventures.load(mill_pdf)
    assert [path for path in home.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize("suffix", [".yaml", ".json"])
def test_deep_nesting_is_an_error_and_no_crash(tmp_path, suffix):
    (path := tmp_path / f"a{suffix}").write_text("[" * 200_000 + "]" * 200_000)
    with pytest.raises(LanternkeeperError, match=r"too much|not valid"):
        library.read_file(path)


def test_names_stay_text_in_a_graph(house):
    name = 'A "b" <i>&amp;</i> ]) `x` %% 地窖'
    odd = edited(house, edits.Rename(scene="hall", name=name), edits.MarkExit(scene="hall", other="attic", secret=True))
    graph = nx.parse_graphml(export.render(odd, "graphml"))
    assert (graph.nodes["hall"]["label"], graph.edges["hall", "attic"]["secret"], len(graph.edges)) == (name, True, 6)
    assert export.render(odd, "mermaid").split("\n    ") == [
        "flowchart TD",
        's1(["Porch"])',
        's2["A #34;b#34; #60;i#62;#38;amp#59;#60;#47;i#62; #93;#41; #96;x#96; #37;#37; 地窖"]',
        's3["Attic"]',
        's4["Study"]',
        "s1 <--> s2",
        "s2 -->|secret| s3",
        "s2 -->|shut| s4",
        "s3 --> s2",
        "s4 --> s2\n",
    ]


def test_the_export_command(mill, tmp_path):
    rename(mill, "4", "Race")
    (written,) = answers("export", mill.id, "--out", tmp_path / "mill.yaml")
    assert library.read_file(tmp_path / "mill.yaml") == adventures.find(mill.id)
    assert answers("import", written["path"])[0]["id"] == mill.id
    assert '["Race"]' in run("export", mill.id, "--format", "mermaid").stdout
    assert answers("export", mill.id, "--out", tmp_path / "m.graphml")[0]["format"] == "graphml"
    for out, cause in ((tmp_path, "is a folder"), (written["path"], "is being exported")):
        done = run("export", written["path"], "--out", out)
        assert (done.returncode, cause in done.stderr) == (2, True)


def test_the_import_command_shows_progress_and_spoils_nothing(mill_pdf):
    done = run("import", mill_pdf)
    assert ("Reading page 1 of" in done.stderr, "The Sour Mill" in done.stdout) == (True, True)
    assert not [each.name for each in adventures.load(mill_pdf).named() if each.name in done.stdout + done.stderr]


@pytest.fixture
def collection(tmp_path, monkeypatch):
    """A book in which two adventures are found, whatever is in it."""
    monkeypatch.setattr(adventures, "find_parts", lambda _: [Part("First", 1, 1), Part("[b]Second", 2, 3)])
    return modules.write(tmp_path / "book.pdf", modules.MILL, height=300)


@pytest.mark.parametrize(
    ("flags", "typed", "pages"),
    [([], "9\nx\n2\n", (2, 3)), ([], "2 - 4\n", (2, 4)), ([], "all\n", None), (["--yes"], "2\n", None)],
)
def test_the_import_command_offers_the_parts_only_when_it_may_ask(collection, monkeypatch, capsys, flags, typed, pages):
    keyboard = io.StringIO(typed)
    keyboard.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", keyboard)
    assert cli.main(["import", str(collection), *flags]) == 0
    out, err = capsys.readouterr()
    assert adventures.load(collection, pages=pages).id in out
    assert ("[b]Second (pages 2-3)" in err, "on pages 1-1, 2-3" in out) == (not flags, pages is None)
