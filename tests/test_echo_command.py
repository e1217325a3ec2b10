"""The whole way from a story to an adventure, by command and on screen. Every story here is invented."""

import argparse
import io
import json
import sys
from pathlib import Path

import pytest
from textual.app import App
from textual.widgets import OptionList, Static, TextArea

from lanternkeeper.app import adventures, echoing
from lanternkeeper.app.arguments import echo as echo_arguments
from lanternkeeper.app.arguments.base import Commands
from lanternkeeper.app.commands.echo import echo
from lanternkeeper.app.tui.echo import EchoScreen, ReviewScreen
from lanternkeeper.engine import solver
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.ingest.echo.story import story_of
from lanternkeeper.ingest.echo.vocabulary import table
from lanternkeeper.ingest.forge.lore import read_anchors
from tests.benchmarks.echo import all_written
from tests.benchmarks.echo_stories import cases, count, is_ours

STORY = "My client Dana Whitlock promised to pay the invoice. [b]Then[/b] pickle and my friend Priya helped me."


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*words, typed="", at_terminal=False):
        stdin = io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8")
        stdin.isatty = lambda: at_terminal
        monkeypatch.setattr(sys, "stdin", stdin)
        parser = argparse.ArgumentParser()
        echo_arguments.add(Commands(parser))
        return echo(parser.parse_args(["echo", *words])), *capsys.readouterr()

    return run


@pytest.mark.parametrize("case", cases("held_back")[::2], ids=lambda case: case.conflict)
def test_no_planted_detail_is_in_the_output_or_on_disk(case, run, home):
    status, out, err = run("--json", "--seed", "3", typed=case.text)
    made = json.loads(out)
    assert status == 0 and solver.verify(adventures.find(made["id"])).finishable
    written = "\n".join([out, err, all_written(home)])
    assert made["echo"]["premise"] in written and f"{made['title']}.md" in written
    assert [detail for detail in case.planted if count(detail, written) and not is_ours(detail)] == []


def test_the_adventure_tells_the_writers_story(run):
    made = json.loads(run("--json", "--system", "d100", typed=STORY)[1])
    adventure, told = adventures.find(made["id"]), made["echo"]
    assert adventure.system == "d100" and told["premise"] in adventure.opening and told["stakes"] in adventure.opening
    people = {person.id: person.name for person in adventure.people}
    assert [people["villain"], people["ally"]] == [each["stand_in"] for each in told["replaced"]]
    assert [chapter.text for chapter in adventure.chapters if chapter.text] == told["turning_points"]


@pytest.mark.parametrize("text", [STORY, "客户王建国答应付尾款，后来一直拖欠。"], ids=["en", "zh"])
def test_every_conflict_can_be_forged(text):
    request = echoing.Request()
    draft = echoing.draft_of(story_of(text), request)
    for key, conflict in table(draft.language, "conflicts").items():
        draft.choose("conflicts", key)
        assert echoing.forge(draft.retelling().order(request.terms)).language == draft.language, conflict["title"]


def test_the_lore_can_be_forged_from_again(run):
    made = json.loads(run("--json", typed=STORY)[1])
    people = read_anchors(Path(made["lore"]), 0).people
    assert sorted(map(vars, people), key=str) == sorted(made["echo"]["people"], key=str)


def test_the_same_seed_gives_the_same_adventure_from_a_file_or_a_pipe(run, tmp_path):
    (path := tmp_path / "about Dana.txt").write_text(STORY)
    assert run(str(path), "--json", "--seed", "5") == run("--json", "--seed", "5", typed=STORY)


def test_a_story_on_the_command_line_is_taken_with_a_warning(run):
    status, out, err = run("my", "quarrel", "with", "Dana", "--yes", "--names", "Zed,Dana")
    assert status == 0 and "lanternkeeper play" in out
    assert "history" in err and "not in the story: 1" in err and "Dana" not in out + err and "Zed" not in err


def test_a_missing_file_is_not_taken_for_a_story_or_named(run):
    with pytest.raises(LanternkeeperError, match=r"^The story's file can't be read: No such file or directory\.$"):
        run("my row with Dana.txt", "--json")


def test_with_json_nothing_prompts(run):
    with pytest.raises(LanternkeeperError, match="There is no story"):
        run("--json", typed=STORY, at_terminal=True)


def test_the_review_line_by_line(run):
    status, out, err = run("--plain", typed=f"{STORY}\n.\n99\nname nobody\nname pickle\n\n", at_terminal=True)
    assert status == 0 and "replaced: 3" in out
    assert "none of those" in err and "not in the story" in err and "person: pickle → " in err


@pytest.mark.parametrize("ending", ["quit\n", ""])
def test_a_review_that_is_left_makes_nothing(run, home, ending):
    assert run("--plain", typed=f"{STORY}\n.\n{ending}", at_terminal=True)[0] == 1
    assert not home.exists()


def test_lore_never_replaces_a_page_and_a_bad_folder_shelves_nothing(run, tmp_path):
    (page := tmp_path / "The Unpaid Account.md").write_text("mine")
    with pytest.raises(LanternkeeperError, match="lore can't be written"):
        run("--json", "--lore", str(page), typed=STORY)
    assert adventures.shelf().imported() == ([], [])
    run("--json", "--lore", str(tmp_path), typed=STORY)
    assert page.read_text() == "mine" and len(list(tmp_path.glob("*.md"))) > 4


async def test_the_screens_write_review_and_forge(home):
    made, app = [], App()

    async def until(holds):
        for _ in range(400):
            if holds():
                return await pilot.pause()
            await pilot.pause(0.05)
        pytest.fail("the screen never got there")

    async with app.run_test() as pilot:
        await app.push_screen(EchoScreen(), made.append)
        await pilot.press("ctrl+s")
        await until(lambda: "too short" in str(app.screen.query_one("#state", Static).content))
        app.screen.query_one(TextArea).text = STORY
        await pilot.press("ctrl+s")
        await until(lambda: isinstance(app.screen, ReviewScreen))
        masked, rows = app.screen.query_one("#masked Static", Static), app.screen.query_one(OptionList)
        assert "[b]Then[/b] pickle" in masked.content.plain and "Dana" not in masked.content.plain
        await pilot.press("n", *"pickle", "enter")
        await until(lambda: "pickle" not in masked.content.plain)
        before = rows.highlighted_option.prompt.plain
        await pilot.press("enter", "enter")
        await until(lambda: rows.highlighted_option.prompt.plain != before)
        await pilot.press("f")
        await until(lambda: made)
    assert len(made[0].replaced) == 3 and adventures.find(made[0].adventure.id) == made[0].adventure
    assert not any(word in all_written(home) for word in ("Dana", "Whitlock", "Priya", "pickle"))
