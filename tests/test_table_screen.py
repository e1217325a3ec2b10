"""The game's screen, used as a player would."""

import re
import threading
from contextlib import asynccontextmanager

import pytest
from rich.cells import cell_len
from textual import events
from textual._xterm_parser import XTermParser
from textual.content import Content
from textual.geometry import Offset

from lanternkeeper import assets
from lanternkeeper.app import adventures
from lanternkeeper.app.settings import load_settings
from lanternkeeper.app.table import Table
from lanternkeeper.app.tui import story
from lanternkeeper.app.tui.application import Lanternkeeper, Launch
from lanternkeeper.app.tui.commands import COMMANDS
from lanternkeeper.app.tui.completion import completions
from lanternkeeper.app.tui.game import GameScreen
from lanternkeeper.app.tui.passage import passage
from lanternkeeper.app.tui.prose import wrap
from lanternkeeper.engine.judge import judge
from lanternkeeper.engine.notebook import notebook
from lanternkeeper.engine.offers import moves
from lanternkeeper.engine.step import Step
from lanternkeeper.saves import library
from tests import pictures
from tests.players import Follower, Sitting, answer
from tests.test_tui import QUICK, say, screen_text, until

BOUNDS = "the-bounds-of-much-owing"
WREN = "Wren [/"
CELLAR = r"""
{id: cellar, title: "[b]Cellar", system: d100, start: yard, opening: "It is [red]late.",
 goals: [{text: "Find [/] it."}],
 scenes: [{id: yard, name: "Yard [@click=app.quit]", text: "A wet \e[31myard.", exits: [{to: vault}]},
          {id: vault, name: "地窖[/]", text: Dark., exits: [{to: yard}]}],
 people: [{id: wren, name: "Wren [/", at: yard,
           greeting: {say: '"Take [/this]." She nods.', gain: [letter], learn: [ink]}}],
 things: [{id: letter, name: "letter [i]", portable: true, handout: true, hidden: true,
           text: "Dear [/sir],\nCome at once."}],
 clues: [{id: ink, title: "The ink is [/wet"}],
 endings: [{id: end, name: End, won: true, text: Done., needs: ["visited:vault", "clue:ink"]}]}
"""


@asynccontextmanager
async def seated(launch=QUICK, size=(80, 24), **options):
    async with Lanternkeeper(launch).run_test(size=size, **options) as pilot:
        await until(pilot, lambda: isinstance(pilot.app.screen, GameScreen) and pilot.app.screen.view)
        game = pilot.app.screen
        await until(pilot, lambda: not game.dealer.is_busy)
        await pilot.pause()
        yield pilot, game


def spot(app, text):
    rows = screen_text(app).split("\n")
    y = max(y for y, row in enumerate(rows) if text in row)
    return Offset(cell_len(rows[y][: rows[y].index(text)]), y)


async def click(pilot, text):
    """Once the screen has stopped moving."""
    await until(pilot, text)
    before = ""
    while before != (before := screen_text(pilot.app)):
        await pilot.pause()
    await pilot.click(offset=spot(pilot.app, text))


def played_until(is_there, adventure=BOUNDS, **terms):
    """A save in which the suggestions have been followed that far."""
    with Table.open(adventure, save="a", seed=1, model="none", **terms) as table:
        follower = Follower()
        while not is_there(view := table.view()):
            answer(table, follower.line(view))
    return Launch(save="a", model="none")


@pytest.fixture
def cellar(tmp_path):
    (tmp_path / "cellar.yaml").write_text(CELLAR, encoding="utf-8")
    Table.open(adventures.load(tmp_path / "cellar.yaml"), save="a", seed=1, model="none").close()
    return Launch(save="a", model="none")


def test_speech_a_handout_and_a_roll_each_have_a_shape_of_their_own(cellar):
    with Table.open(save="a", model="none") as table:
        turns = [answer(table, line) for line in ("talk to Wren", "/handout", ".ra listen")]
        handouts = notebook(table.world()).handouts
    talk, shown, roll = ([row.content.plain for row in passage(turn, 30, handouts)] for turn in turns)
    card = ["╭─ letter [i] " + "─" * 15 + "╮", f"│ {'Dear [/sir],':<27}│", f"│ {'Come at once.':<27}│", f"╰{'─' * 28}╯"]
    assert talk[:2] == ["› talk to Wren", '▎ "Take [/this]." She nods.']
    assert "\n".join(card) in "\n".join(talk)
    assert shown == ["› /handout", *card]
    assert re.fullmatch(r"⚄ Listen.*(success ✓|failure ✗)", " ".join(roll[1:]))


def test_chinese_fills_its_rows_and_no_row_begins_with_a_stop():
    text = "她说：“第 3 间房里，有人敲了三下门。”然后，灯灭了。" * 4
    for width in range(9, 40):
        rows = wrap(text, width, Content("◆ "))
        assert "".join(row.text.plain + row.joint for row in rows) == text + "\n"
        assert all(width - 6 <= row.content.cell_length <= width for row in rows[:-1])
        assert not any(row.text.plain[0] in "，。：”" or row.text.plain[-1] == "“" for row in rows)


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("ask hes", ["ask Hester Quill"]),
        ("ask hester q", ["ask Hester Quill"]),
        ("talk to qui", ["talk to Quill"]),
        ("go to the p", ["go to the Pilot Boat", "go to the Priory"]),
        ("go to priory", []),
        ("this", []),
        ("打开地", ["打开地窖"]),
        ("问hes", ["问Hester Quill"]),
        ("/un", ["/undo"]),
        ("", []),
    ],
)
def test_completion(typed, lines):
    assert completions(typed, ["Hester Quill", "Pilot Boat", "Priory", "地窖"], ["/undo", "/help"]) == lines


@pytest.mark.parametrize("adventure", library.built_in(), ids=lambda each: each.id)
def test_no_name_is_offered_before_it_has_been_shown(adventure):
    sitting, follower, shown = Sitting(adventure), Follower(), ""
    for _ in range(70):
        view = sitting.view
        spells = [move.name for move in moves(sitting.world)]
        party = [each.name for each in (*view.companions, *view.foes)]
        shown += " ".join([*view.exits, view.scene, *view.people, *view.things, *view.inventory, *party, *spells])
        assert all(name in shown or name in sitting.text for name in notebook(sitting.world).names)
        shown += sitting.text
        if not view.ending:
            sitting.say(follower.line(view))


@pytest.mark.parametrize("hero", ["fighter", "wizard", "rogue", "cleric"])
def test_each_move_on_the_screen_is_understood_as_that_move(hero):
    sitting, follower = Sitting(adventures.find(BOUNDS), hero=hero), Follower()
    while not sitting.view.moves:
        sitting.say(follower.line(sitting.view))
    judged = [judge(Step(sitting.book, sitting.state), line).move for line in sitting.view.moves.values()]
    assert judged == [move.id for move in moves(sitting.world) if not move.refusal]


def test_both_languages_have_every_word():
    english, chinese = (assets.load(f"language/{code}/table") for code in ("en", "zh"))
    assert english.keys() == chinese.keys()
    assert {key for key in english if key.startswith("command_")} == {f"command_{each.id}" for each in COMMANDS}
    assert max(cell_len(words[key]) for words in (english, chinese) for key in ("keys", "map_keys")) <= 76


async def test_brackets_from_a_file_and_a_model_show_as_written_everywhere(cellar, scripted):
    async with seated(cellar, (160, 50), tooltips=True) as (pilot, game):
        await pilot.press(*"ask wr", "tab")
        assert game.prompt.value == f"ask {WREN}"
        await say(pilot, "talk to Wren")
        game.turns[-1].voice = "Rain [/bold] falls."
        game.story.rewrite(game.turns[-1])
        for text in (
            "[b]Cellar · Yard [@click=app.quit]",
            "[red]late",
            "A wet yard",
            "? 地窖[/]",
            "Rain [/bold] falls",
        ):
            await until(pilot, text)
        await pilot.hover(offset=spot(pilot.app, "? 地窖"))
        for keys, text in [
            (["f2"], "Letter [i]"),
            (["f3"], "Leads to 地窖[/]"),
            (["f5"], "│ The ink is [/wet"),
            (["f4", "right"], f"· {WREN}"),
            (["f5", "left"], "│ Dear [/sir],"),
            (["ctrl+p", *"n [/"], f"talk to {WREN}"),
            (["ctrl+f", *"[/this"], "1/1"),
        ]:
            await pilot.press(*keys)
            await until(pilot, text)
            await pilot.press("escape")


async def test_what_an_input_method_commits_arrives_once_with_the_cursor_at_its_end():
    async with seated() as (pilot, game):
        for key in XTermParser().feed("打开地窖"):
            pilot.app.post_message(key)
        await until(pilot, "› 打开地窖 ")
        assert pilot.app.cursor_position == spot(pilot.app, "打开地窖") + Offset(8, 0)
        await pilot.resize_terminal(70, 30)
        pilot.app.post_message(events.Paste("门\n\x1b[2J" + "很长" * 30 + "完"))
        await until(
            pilot,
            lambda: (
                "完" in screen_text(pilot.app) and pilot.app.cursor_position == spot(pilot.app, "完") + Offset(2, 0)
            ),
        )
        assert game.prompt.value.startswith("打开地窖门 很长")
        await say(pilot, "３")
        assert game.view.scene == "The Quay"
        await say(pilot, "／ｕｎｄｏ")
        assert game.view.turn == 0


async def test_a_burst_of_keys_keeps_its_order():
    async with seated() as (pilot, game):
        for key in XTermParser().feed("lookk\x7f\rgo to the quay\rwait"):
            pilot.app.post_message(key)
        await until(pilot, lambda: len(game.turns) == 3 and game.prompt.value == "wait")
        assert [turn.line for turn in game.turns] == ["", "look", "go to the quay"]


async def test_a_line_whose_answer_is_slow_is_shown_meanwhile(monkeypatch):
    may_answer, play = threading.Event(), Table.play
    monkeypatch.setattr(Table, "play", lambda *arguments: may_answer.wait(120) and play(*arguments))
    async with seated() as (pilot, game):
        await game.enter("go to the quay")
        await until(pilot, "is thinking")
        assert "› go to the quay" in screen_text(pilot.app)
        may_answer.set()
        await until(pilot, lambda: game.view.turn and "is thinking" not in screen_text(pilot.app))


async def test_a_long_story_scrolls_to_both_ends_and_is_searched_and_copied(monkeypatch):
    monkeypatch.setattr(story, "WINDOW", 2 * story.PAGE)
    with Table.open("low-water", save="a", seed=1, model="none") as table:
        for number in range(100):
            answer(table, f"/roll 1d6 {'needle' if number in (7, 60) else 'straw'} {number}.")
    async with seated(Launch(save="a", model="none")) as (pilot, game):
        for step, end in ((-1, "You are Frances"), (1, "straw 99.")):
            seen = set()
            while end not in screen_text(pilot.app):
                game.action_page(step)
                await pilot.pause()
                seen |= set(map(int, re.findall(r"(?:straw|needle) (\d+)\.", screen_text(pilot.app))))
                assert len(game.story.turns) <= 3 * story.PAGE
            assert seen >= set(range(2, 94))
        await pilot.press("ctrl+f", *"NEEDLE")
        await until(pilot, "2/2")
        await until(pilot, "needle 60.")
        await pilot.press("enter")
        await until(pilot, "needle 7.")
        await pilot.press("ctrl+y", "escape")
        assert "needle 7." in pilot.app.clipboard
        await pilot.press("ctrl+home")
        await until(pilot, "You are Frances")
        start, end = spot(pilot.app, "a newspaper"), spot(pilot.app, " for nine")
        await pilot.mouse_down(offset=start)
        await pilot.hover(offset=end)
        await pilot.mouse_up(offset=end)
        await until(pilot, lambda: pilot.app.clipboard.strip() == "a newspaper reporter. You have covered inquests")
        await say(pilot, "go to the quay")
        await until(pilot, "The whole village")
        assert not game.story.has_newer


async def test_a_long_turn_is_read_from_its_top_and_a_voice_does_not_pull_the_reader_back():
    async with seated() as (pilot, game):
        assert "You are Frances" in screen_text(pilot.app)
        while game.story.has_more:
            await pilot.press("enter")
        game.turns[-1].voice = "The wind drops. " * 6 + "A gull cries."
        game.story.rewrite(game.turns[-1])
        await until(pilot, "cries.")


async def test_the_sheet_marks_a_change_until_the_next_turn(cellar):
    async with seated(cellar) as (pilot, _):
        await say(pilot, "talk to Wren")
        await say(pilot, "what am I carrying?")
        assert "│ + Letter [i]" in screen_text(pilot.app)
        await say(pilot, ".sc 2/2")
        assert re.search(r"Sanity \d+\s▼2", screen_text(pilot.app))
        await say(pilot, "drop the umbrella")
        assert "│ − Umbrella" in screen_text(pilot.app)
        assert "▼2" not in screen_text(pilot.app)


async def test_a_mouse_alone_plays_travels_and_leaves():
    async with Lanternkeeper(Launch(seed=1, model="none")).run_test() as pilot:
        for text in ("New game: Low Water", "Esc back", "New game: Low Water", "Frances", "Begin", "?Quay"):
            await click(pilot, text)
        await until(pilot, "The Quay · ")
        game = pilot.app.screen
        await click(pilot, "F3 map")
        await until(pilot, "● Quay")
        before = spot(pilot.app, "● Quay")
        await pilot.mouse_down(offset=before)
        pilot.app.screen.map.post_message(
            events.MouseMove(None, 0, 0, 0, 0, 1, False, False, False, before.x + 3, before.y + 1)
        )
        await until(pilot, lambda: spot(pilot.app, "● Quay") == before + Offset(3, 1))
        await click(pilot, "? Pilot Boat")
        await click(pilot, "talk to Hester")
        await until(pilot, "Miss Ada's")
        await click(pilot, "^P commands")
        await click(pilot, "Undo the last turn")
        await until(pilot, lambda: game.view.turn == 2)
        await click(pilot, "Sanity")
        await click(pilot, "Esc back")
        await click(pilot, "F10 menu")
        await until(pilot, "Continue: Low Water, turn 2")


async def test_a_keyboard_alone_travels_by_the_map_and_uses_the_palette():
    async with seated() as (pilot, game):
        await pilot.press("f3", "z", "up")
        await until(pilot, "The Quay  You have not been here yet.")
        await pilot.press("enter")
        await until(pilot, lambda: game.view.scene == "The Quay")
        await pilot.press("ctrl+p", *"surg", "enter")
        await until(pilot, lambda: game.view.scene == "The Surgery")
        await pilot.press("ctrl+p", *"note", "enter")
        await until(pilot, lambda: game.prompt.value == "/note ")
        await pilot.press("f1")
        await until(pilot, "Things to type")


async def test_a_fight_shows_its_order_and_takes_a_click():
    async with seated(played_until(lambda view: view.moves)) as (pilot, game):
        rows = re.findall(r"│ ([▶ ])[† ]\S.*?[■·]{4} +(\d+)", screen_text(pilot.app))
        assert rows == [("▶" if each.side == "hero" else " ", str(each.figure.hp)) for each in game.view.order]
        assert {"hero", "foe"} <= {each.side for each in game.view.order}
        await click(pilot, "[end turn]")
        await until(pilot, lambda: game.turns[-1].line == "end turn" and game.view.moves)
        foe = game.view.order[place := max(n for n, each in enumerate(game.view.order) if each.line)]
        await pilot.pause()
        rows = [y for y, row in enumerate(screen_text(pilot.app).split("\n")) if re.search(r"[■·]{4} +\d+", row)]
        await pilot.click(offset=(58, rows[place]))
        await until(pilot, lambda: game.turns[-1].line == foe.line)


async def test_hidden_suggestions_and_a_theme_are_remembered_and_choices_still_show():
    async with seated() as (pilot, game):
        await pilot.press("ctrl+t", "tab")
        assert ("read the notice" in screen_text(pilot.app), game.prompt.value) == (False, "")
        await game.enter("/theme")
        await until(pilot, "Parchment")
        await pilot.press("down", "down", "escape")
        await until(pilot, lambda: pilot.app.theme == "lamplight")
        await game.enter("/theme")
        await until(pilot, "Parchment")
        await pilot.press("down", "enter")
        await until(pilot, lambda: load_settings().theme == "parchment")
    async with seated(played_until(lambda view: view.choices, "low-water")) as (pilot, game):
        assert (pilot.app.theme, pilot.app.settings.suggestions) == ("parchment", False)
        await until(pilot, f"1 {game.view.choices[0].partition(': ')[0]}")


async def test_no_color_leaves_no_colour_and_still_shows_what_is_chosen(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with seated() as (pilot, _):
        for key, chosen in (("f3", "Causeway End"), ("ctrl+p", "Help")):
            await pilot.press(key)
            await pilot.pause()
            styles = [(text, style) for strip in pictures.strips(pilot.app) for text, style, _ in strip]
            assert all(c is None or c.is_default for _, style in styles for c in (style.color, style.bgcolor))
            assert any(chosen in text and (style.reverse or style.underline) for text, style in styles)
            await pilot.press("escape")


async def test_tips_come_when_they_are_of_use_and_then_stop_for_good():
    async with seated(size=(160, 50)) as (pilot, game):
        follower, tips = Follower(), []
        while load_settings().tips:
            tips += [(tip, game.view) for tip in re.findall("✦ (.*)", screen_text(pilot.app))]
            await say(pilot, follower.line(game.view))
        assert "✦" not in screen_text(pilot.app)
    assert "in your own words" in tips[0][0]
    assert "last tip" in tips[-1][0]
    assert len({tip for tip, _ in tips}) == len(tips) > 8
    assert next(view for tip, view in tips if "Talk to people" in tip).people


async def test_every_command_does_something():
    """Those that end the sitting or take more words are left out."""
    async with seated() as (pilot, game):
        for command in (each for each in COMMANDS if each.id not in ("menu", "quit") and each.typed[-1] != " "):
            last = game.turns[-1]
            await game.enter(command.typed)
            if not command.action:
                await until(pilot, lambda last=last: game.turns[-1] is not last)
                assert "/help" not in game.turns[-1].text, command
            elif command.id not in ("copy", "first", "latest", "suggestions", "tips"):
                await until(pilot, lambda: pilot.app.screen is not game or game.has_class("-finding"))
                await pilot.press("escape")
                await until(pilot, lambda: pilot.app.screen is game and game.prompt.has_focus)


async def test_another_game_is_taken_up_from_the_table():
    Table.open(BOUNDS, save="b", model="none").close()
    async with seated() as (pilot, game):
        await game.enter("/games")
        await until(pilot, "Much Owing")
        await pilot.press("down", "enter", "enter")
        await until(pilot, lambda: getattr(pilot.app.screen, "view", None) and pilot.app.screen is not game)
        assert pilot.app.screen.view.scene == "The Green"
