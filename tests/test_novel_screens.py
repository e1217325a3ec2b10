import json
import shutil
import subprocess
import sys

import pytest
from textual.app import App
from textual.widgets import OptionList

from lanternkeeper.app import novels
from lanternkeeper.app.table import Table
from lanternkeeper.app.tui.novel.cast import CastScreen
from lanternkeeper.app.tui.novel.inviting import invite
from lanternkeeper.app.tui.novel.reading import ChapterScreen, bookmarks
from lanternkeeper.app.tui.novel.shelf import ShelfScreen
from lanternkeeper.app.tui.novel.talk import TalkScreen
from lanternkeeper.app.tui.novel.wiki import WikiScreen
from lanternkeeper.engine import heroes
from lanternkeeper.engine.errors import ModelError
from lanternkeeper.models.tagger import Tagger
from tests import cards, tales


@pytest.fixture(autouse=True)
def no_tagger(monkeypatch):
    def label(*_):
        raise ModelError("it is left out of this test")

    monkeypatch.setattr(Tagger, "label", label)


@pytest.fixture
def vault(tmp_path):
    return novels.import_novel(tales.write(tmp_path))


def shown(app):
    texts = [str(each.render()) for each in app.screen.query("Static, Prose")]
    return "\n".join([*texts, *(str(row.prompt) for menu in app.screen.query(OptionList) for row in menu.options)])


async def until(pilot, kind, text=""):
    for _ in range(600):
        await pilot.pause(0.05)
        if isinstance(pilot.app.screen, kind) and text in shown(pilot.app):
            return shown(pilot.app)
    raise AssertionError(f"No {kind.__name__} with {text!r}, but: {shown(pilot.app)}")


async def type_in(pilot, line):
    pilot.app.focused.value = line
    await pilot.pause()
    await pilot.press("enter")


async def test_import_a_novel_and_talk_to_one_of_its_people(tmp_path):
    async with App().run_test(size=(200, 30)) as pilot:
        await pilot.app.push_screen(ShelfScreen("none"))
        await until(pilot, ShelfScreen, "Import a novel")
        await pilot.press("enter")
        await pilot.pause()
        await type_in(pilot, str(tales.write(tmp_path)))
        assert "The Ledger" not in await until(pilot, ChapterScreen)
        await pilot.press("2", "enter")
        assert "Crake" not in await until(pilot, CastScreen, "Nora")
        await type_in(pilot, "nora")
        await until(pilot, ChapterScreen, "Nora Quill will know")
        await pilot.press("enter")
        await until(pilot, TalkScreen, "chapter 2 of 3")
        await type_in(pilot, "What did you find in the heather? [/bold]")
        assert "[/bold]" in await until(pilot, TalkScreen, "I found a silver whistle")
    assert list(bookmarks().all().values()) == [2]


async def test_the_wiki_follows_links_searches_and_keeps_to_the_bookmark(vault):
    bookmarks().put(vault, 1)
    async with App().run_test(size=(200, 30)) as pilot:
        await pilot.app.push_screen(ShelfScreen("none"))
        await until(pilot, ShelfScreen, "read up to chapter 1")
        await pilot.press("enter")
        await until(pilot, CastScreen, "Nora")
        await pilot.press("f2")
        first = await until(pilot, WikiScreen, "Nora")
        assert not [word for word in ("whistle", "Crake", "The Storm") if word in first]
        await pilot.press("tab", "enter")
        assert await until(pilot, WikiScreen) != first
        await pilot.press("f2", "shift+tab")
        assert await until(pilot, WikiScreen) == first
        await pilot.press(*"whistle")
        await until(pilot, WikiScreen, "Nothing so far")
        await pilot.press("f3")
        await until(pilot, ChapterScreen)
        await pilot.press("2", "enter")
        await until(pilot, WikiScreen, "silver whistle")
        assert pilot.app.screen.query(OptionList).last().option_count, "no backlinks"


async def test_a_card_is_invited_along(tmp_path):
    async with App().run_test(size=(200, 30)) as pilot:
        worker = pilot.app.run_worker(invite(pilot.app, heroes.maker("5e"), 2))
        await until(pilot, ShelfScreen, "Import a character card")
        await pilot.press("down", "enter")
        await pilot.pause()
        await type_in(pilot, str(cards.write(tmp_path)))
        hero = await worker.wait()
    assert (hero.name, hero.level) == ("Mira Voss", 2)


def talk(vault, *flags, lines=""):
    command = [sys.executable, "-m", "lanternkeeper.app", "novel", "talk", str(vault), "--model", "none", *flags]
    return subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", check=False)


def test_each_line_gets_one_object_and_the_vault_is_not_written_to(vault, tmp_path):
    before = {path: path.read_bytes() for path in vault.rglob("*") if path.is_file()}
    done = talk(
        vault, "--as", "Nora", "--chapter", "2", "--json", lines="My name is Ada\n\nWhat was in the heather?\n/who"
    )
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [each["chapters"] for each in answers] == [[], [], [2], []]
    assert "chapter 2 of 3" in answers[3]["text"]
    assert before == {path: path.read_bytes() for path in vault.rglob("*") if path.is_file()}
    moved = shutil.move(vault, tmp_path / "moved")
    assert "Ada" in talk(moved, "--as", "Nora", "--chapter", "1", "--plain").stdout


def test_line_mode_asks_when_to_meet_one_who_dies(vault):
    page = next(vault.glob("characters/*harrow*.md"))
    page.write_text(page.read_text().replace("---\n", "---\ndeath_chapter: 2\n", 1))
    said = talk(vault, "--as", "Harrow", "--plain", lines="soon\n1\n").stdout
    assert "When do you meet" in said
    assert "chapter 1 of 3" in said
    refused = talk(vault, "--as", "Harrow", "--json")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "--chapter" in refused.stderr


def test_a_novels_character_is_a_sidekick(vault):
    with Table.open(sidekick=f"{vault}#Nora@2", model="none") as table:
        assert "With you is Nora" in next(table.opening()).text
