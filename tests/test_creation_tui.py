from pathlib import Path

import pytest
from textual import events
from textual.app import App

from lanternkeeper.app import tui
from lanternkeeper.app.tui.creation import CreationScreen
from lanternkeeper.engine.heroes import maker

SEED = 7
SMALL = (80, 24)


class Host(App):
    CSS_PATH = Path(tui.__file__).with_name("style.tcss")

    def __init__(self, system, level=1):
        super().__init__()
        self.creation, self.results = CreationScreen(system, level, SEED), []

    def on_mount(self):
        self.push_screen(self.creation, self.results.append)

    @property
    def lines(self):
        return [strip.text for strip in self.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)


async def reach(pilot, step):
    draft = pilot.app.creation.draft
    await pilot.press(*["enter"] * ([question.id for question in draft.questions].index(step) - draft.index))
    await pilot.pause()


async def click(pilot, text, then=""):
    await pilot.pause()
    assert text in pilot.app.text, pilot.app.text
    y, line = next((y, line) for y, line in enumerate(pilot.app.lines) if text in line)
    await pilot.click(offset=(line.index(then, line.index(text)), y))
    await pilot.pause()


async def finish(pilot):
    await pilot.press("ctrl+f", "enter")
    return pilot.app.results[0]


@pytest.mark.parametrize(("system", "level"), [("5e", 5), ("d100", 0)])
async def test_enter_all_the_way_makes_the_recommended_hero(system, level):
    app = Host(system, level)
    async with app.run_test(size=SMALL) as pilot:
        questions = maker(system).questions({}, level, SEED)
        for number, question in enumerate(questions, 1):
            await pilot.pause()
            assert f"Step {number} of {len(questions)} · {question.title}" in app.text
            await pilot.press("enter")
        assert "Your sheet" in app.text and not app.results
        await pilot.press("enter")
    assert app.results == [maker(system).build({}, level, SEED)]


async def test_escape_goes_back_and_the_recommendations_follow_a_new_class():
    app = Host("5e")
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("enter", "enter", "escape", "escape", "down", "down", "down")
        await pilot.pause()
        assert "A gnome wizard" in app.text and "widest choice" in app.text
        await pilot.press("escape")
    assert app.results == [None]


async def test_a_wrong_number_of_picks_is_explained_and_holds_the_step():
    app = Host("5e")
    async with app.run_test(size=SMALL) as pilot:
        await reach(pilot, "skills")
        await pilot.press("space", "enter", "ctrl+f")
        assert "Choose 2. You have chosen 3." in app.text
        await pilot.press("r")
        assert "2 of 2 chosen" in app.text
        await pilot.press("delete", "space", "down", "space")
        hero = await finish(pilot)
    assert hero.answers["skills"] == ["acrobatics", "animal_handling"]


async def test_the_mouse_alone_makes_a_hero():
    app = Host("5e")
    async with app.run_test(size=SMALL) as pilot:
        await click(pilot, "Rogue")
        for _ in range(4):
            await click(pilot, "Enter Next")
        await click(pilot, "Strength     ◂", "▸")
        for _ in range(2):
            await click(pilot, "Enter Next")
        await click(pilot, "[x] Perception")
        await click(pilot, "[ ] Acrobatics")
        await click(pilot, "Ctrl+F")
        await click(pilot, "Enter Begin")
    [hero] = app.results
    assert (hero.figures["class"], hero.scores["strength"], hero.scores["intelligence"]) == ("rogue", 10, 8)
    assert "acrobatics" in hero.answers["skills"] and "perception" not in hero.answers["skills"]


async def test_points_cannot_be_overspent():
    app = Host("d100")
    async with app.run_test(size=SMALL) as pilot:
        await reach(pilot, "age")
        await pilot.press("right", "right", "minus", "enter")
        assert "What age costs you" in app.text
        await reach(pilot, "occupation_points")
        await pilot.press("right", "enter")
        assert "That is 5 more than you have." in app.text
        await pilot.press("down", "left", "minus")
        assert "Left to spend: 1" in app.text
        hero = await finish(pilot)
    assert hero.figures["age"] == "41"


async def test_a_name_is_required_and_is_never_markup():
    app = Host("d100")
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("ctrl+f", "escape", "backspace", "enter")
        assert "Write from 1 to 40 characters." in app.text
        await pilot.press(*"Wren [/", "enter")
        await pilot.pause()
        assert "Wren [/" in app.text
        await pilot.press("enter")
    assert app.results[0].name == "Wren [/"


async def test_a_long_list_leaves_room_for_the_note_and_the_count():
    app = Host("5e", 5)
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("down", "down", "down")
        await reach(pilot, "spells")
        assert "[x] Burning Hands" in app.text and "Level 1. " in app.text and "9 of 9 chosen" in app.text


async def test_keys_that_arrive_together_are_taken_in_order():
    app = Host("5e")
    async with app.run_test(size=SMALL) as pilot:
        for key in ("down", "enter", "down", "enter"):
            app.post_message(events.Key(key, None))
        await pilot.pause(0.2)
        hero = await finish(pilot)
    assert hero.role == "a human rogue"
