import threading
import time
from contextlib import asynccontextmanager

import pytest
from textual import events
from textual.app import App

from lanternkeeper.app import adventures
from lanternkeeper.app.tui import application
from lanternkeeper.app.tui.dialogs import dropped_file
from lanternkeeper.app.tui.wizard.author import AuthorScreen
from lanternkeeper.app.tui.wizard.draft import Draft
from lanternkeeper.app.tui.wizard.steps import ImportScreen
from lanternkeeper.ingest import reading
from lanternkeeper.saves import library
from tests.test_revising import collection, house  # noqa: F401


class Host(App):
    CSS_PATH = application.__file__.replace("application.py", "style.tcss")

    def __init__(self, screen):
        super().__init__()
        self.first, self.results = screen, []

    def on_mount(self):
        self.push_screen(self.first, self.results.append)


def text(pilot):
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


async def until(pilot, wanted):
    give_up = time.monotonic() + 120
    while not (wanted() if callable(wanted) else wanted in text(pilot)):
        assert time.monotonic() < give_up, text(pilot)
        await pilot.pause(0.02)


async def click(pilot, words):
    await until(pilot, words)
    await pilot.pause()
    y, line = next((y, line) for y, line in enumerate(text(pilot).split("\n")) if words in line)
    await pilot.click(offset=(line.index(words), y))


async def enter(pilot, label, value):
    await until(pilot, label)
    pilot.app.screen.query("Input").first().value = value
    await pilot.press("enter")


@asynccontextmanager
async def showing(screen, size=(80, 24)):
    async with Host(screen).run_test(size=size) as pilot:
        yield pilot


@pytest.mark.parametrize(
    "dropped",
    [
        "{0}/it's (a) 书.pdf",
        "'{0}/it'\\''s (a) 书.pdf' ",
        '"{0}/it\'s (a) 书.pdf"',
        "{0}/it\\'s\\ \\(a\\)\\ 书.pdf ",
        "file://{0}/it's%20(a)%20%E4%B9%A6.pdf\r\nfile:///other.pdf",
        "file://localhost{0}/it%27s%20(a)%20%E4%B9%A6.pdf",
        "{0}/it\\'s\\ \\(a\\)\\ 书.pdf /other.pdf",
    ],
)
def test_a_dropped_path_in_each_terminals_spelling(tmp_path, dropped):
    (path := tmp_path / "it's (a) 书.pdf").touch()
    assert dropped_file(dropped.format(tmp_path)) == path


@pytest.mark.parametrize("pasted", ["", "go north", "'", "\0", "x" * 5000, "~nobody/x", "/"])
def test_a_paste_that_is_no_file(pasted):
    assert dropped_file(pasted) is None


async def test_from_a_dropped_file_to_play_with_nothing_spoiled(mill_pdf):
    async with showing(ImportScreen()) as pilot:
        await until(pilot, "Drop a module")
        pilot.app.post_message(events.Paste(f"'{mill_pdf}' "))
        await until(pilot, "can be won.")
        mill = adventures.load(mill_pdf)
        assert not [each.name for each in mill.named() if each.name in text(pilot)]
        await click(pilot, "Author's view")
        await until(pilot, "Spoilers ahead")
        await pilot.press("enter")
        await until(
            pilot, lambda: isinstance(pilot.app.screen, ImportScreen) and pilot.app.screen._menu.highlighted == 0
        )
        await pilot.press("enter")
        await until(pilot, lambda: pilot.app.results)
        assert pilot.app.results == [mill]


async def test_a_part_or_pages_of_a_collection(collection):  # noqa: F811
    async with showing(ImportScreen(collection)) as pilot:
        await click(pilot, "[b]Second")
        await until(pilot, "can be won.")
        assert adventures.shelf().imported()[0] == [adventures.load(collection, pages=(2, 3))]
        await click(pilot, "Choose pages")
        await enter(pilot, "Which pages?", "9-[2")
        await enter(pilot, "'9-[2' is not a range", "2-99")
        await until(pilot, "no pages 2-99")


async def test_cancelling_leaves_nothing(mill_pdf, home, monkeypatch):
    stopped = threading.Event()

    def endless(path, pages, progress):
        try:
            while not stopped.wait(0.01):
                progress("pages", 3, 40)
        finally:
            stopped.set()

    monkeypatch.setattr(reading, "read_book", endless)
    async with showing(ImportScreen(mill_pdf)) as pilot:
        await until(pilot, "Reading page 3 of 40")
        await click(pilot, "cancel")
        await until(pilot, lambda: pilot.app.results and stopped.is_set())
        assert (pilot.app.results, home.exists()) == ([None], False)


async def test_a_bad_file_is_explained_and_another_can_be_chosen(tmp_path, mill_pdf):
    (tmp_path / "[red]x.pdf").write_text("a shopping list")
    async with showing(ImportScreen(tmp_path / "[red]x.pdf")) as pilot:
        await until(pilot, "✗ [red]x.pdf")
        await pilot.press("enter")
        await enter(pilot, "Drop a module", str(mill_pdf))
        await until(pilot, "The Sour Mill")


async def test_the_authors_view_is_reached_from_the_start_screen(mill):
    async with application.Lanternkeeper(application.Launch(model="none")).run_test(size=(150, 40)) as pilot:
        await click(pilot, "Edit an imported")
        await until(pilot, "Which adventure?")
        await pilot.press("enter")
        await click(pilot, "Show me everything")
        await click(pilot, "○ Wheel Pit")
        await until(pilot, "A niche holds 30 gp")
        assert "Page 1" in text(pilot)


async def test_every_edit_can_be_made_and_taken_back(house, tmp_path):  # noqa: F811
    adventures.shelf().add(house)
    async with showing(AuthorScreen(Draft("house"))) as pilot:

        async def keys(wanted, *pressed):
            await until(pilot, wanted)
            await pilot.press(*pressed)

        await keys("On arrival", "r")
        await enter(pilot, "Rename Porch", "[b]Stoop[/")
        await keys("Renamed Porch to [b]Stoop[/.", "t")
        await keys("Who reads what", "down", "space", "enter")
        await keys("Moved text", "e")
        await keys("Exits of", "enter")
        await click(pilot, "Remove it")
        await keys("✗ Not changed", "e")
        await click(pilot, "Add a secret way")
        await keys("to where?", "enter")
        await until(pilot, "Attic (secret)")
        await click(pilot, "○ Hall")
        await pilot.press("s")
        await click(pilot, "· A gallery")
        await enter(pilot, "The new scene's name", "Gallery")
        await keys("Split Gallery from Hall", "b")
        await keys("Made Hall the start", "m")
        await keys("becomes part of Hall", "enter")
        await until(pilot, "Merged")
        await click(pilot, "○ Attic")
        await click(pilot, "G goal")
        await click(pilot, "By reaching Attic")
        await enter(pilot, "as the player reads it", "Climb.")
        await click(pilot, "Set the goal")
        await click(pilot, "○ Study")
        await pilot.press("d")
        await keys("Dropped Study", "u")
        await keys("Taken back: Dropped Study", "x")
        await keys("as Mermaid", "enter")
        await enter(pilot, "house.yaml", str(tmp_path / "out.yaml"))
        await keys("Written to", "h")
        await keys("latest first", "enter")
        await until(pilot, "Taken back: Set the goal")
    out = library.read_file(tmp_path / "out.yaml")
    assert ([s.name for s in out.scenes], out.start) == (["Hall", "Gallery", "Attic", "Study"], "hall")
    assert ("You can hear a clock." in out.scenes[0].text, out.goals[0].text) == (True, "Climb.")
    assert adventures.find("house").goals[0].text == "Find the will."
