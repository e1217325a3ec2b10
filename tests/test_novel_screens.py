import io
import json
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from rich.cells import cell_len
from textual.app import App
from textual.widgets import OptionList

from lanternkeeper.app import characters, novels
from lanternkeeper.app.cli import main
from lanternkeeper.app.table import Table
from lanternkeeper.app.tui.novel.cast import CastScreen
from lanternkeeper.app.tui.novel.inviting import invite
from lanternkeeper.app.tui.novel.pages import Sheet, laid_out
from lanternkeeper.app.tui.novel.reading import ChapterScreen, Reading, bookmarks
from lanternkeeper.app.tui.novel.shelf import ShelfScreen
from lanternkeeper.app.tui.novel.talk import TalkScreen
from lanternkeeper.app.tui.novel.wiki import WikiScreen
from lanternkeeper.engine import heroes
from lanternkeeper.engine.errors import LanternkeeperError, ModelError
from lanternkeeper.engine.novel import Passage
from lanternkeeper.ingest.cards import read_card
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
        await pilot.press("/", "m", "tab", "enter")
        await until(pilot, TalkScreen, "told them nothing")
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


async def test_the_shelf_adds_a_sequel_and_removes_a_card(vault, tmp_path):
    characters.cards().add(read_card(cards.write(tmp_path)))
    (sequel := tmp_path / "More.txt").write_text(f"Chapter 1. Home\n\n{'Nora went home by the ferry. ' * 30}")
    async with App().run_test(size=(200, 30)) as pilot:
        await pilot.app.push_screen(ShelfScreen("none"))
        await until(pilot, ShelfScreen, "add a sequel")
        await pilot.press("f4")
        await pilot.pause()
        await type_in(pilot, str(sequel))
        await pilot.app.workers.wait_for_complete()
        await until(pilot, ShelfScreen, "Mira")
        await pilot.press("down", "f8")
        await pilot.pause()
        await pilot.press("down", "enter")
        await pilot.app.workers.wait_for_complete()
    assert characters.cards().all() == []
    assert (vault / "chapters" / "chapter-004.md").exists()


@pytest.mark.parametrize(("upto", "is_told"), [(1, False), (2, True)])
async def test_the_cast_tells_of_a_death_only_once_it_has_been_read(tmp_path, upto, is_told):
    async with App().run_test(size=(200, 30)) as pilot:
        await pilot.app.push_screen(CastScreen(Reading(tmp_path, tales.light(), upto), "none", False))
        assert ("dies in chapter 2" in await until(pilot, CastScreen, "Harrow")) == is_told
        await type_in(pilot, "Crake")
        await until(pilot, CastScreen, "Nobody of that name")


async def test_a_cards_actions_are_in_italics_and_its_markup_is_text(tmp_path):
    card = read_card(cards.write(tmp_path, {"name": "[b]Ann[/]", "first_mes": "*She nods.* [red]Hi[/red] [/x]"}))
    async with App().run_test(size=(200, 30)) as pilot:
        await pilot.app.push_screen(TalkScreen(characters.FromCard(card), "none"))
        await until(pilot, TalkScreen, "[b]Ann[/]: She nods. [red]Hi[/red] [/x]")


def test_a_pages_items_hang_and_its_markup_is_text():
    novel = tales.light()
    page = replace(novel.pages["nora-quill"], passages=(Passage("", "- [red]She--and [[marigold|it]] sank[/]", 1),))
    sheet = Sheet(novel)
    assert [row.content.plain for row in laid_out(sheet.page(page), 16)][-2:] == ["• [red]She—and", "  it sank[/]"]
    assert sheet.targets == ["marigold"]


def cast_of(*names):
    pages = [tales._page(str(n), *each.split("|"), mentions=5) for n, each in enumerate(names)]
    return replace(tales.light(), pages=dict(pages))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("john dashwood", "Mr. John Dashwood"),
        ("Mrs John Dashwood", "Mrs. John Dashwood"),
        ("Beryl Stapleton", "Miss Stapleton"),
        ("John Watson", "Dr. Watson"),
        ("阿Ｑ", "阿Q"),
        ("劉備", "刘备"),
    ],
)
def test_a_name_is_found_however_it_is_typed(typed, meant):
    names = ("Mrs. John Dashwood", "Mr. John Dashwood", "Stapleton", "Miss Stapleton|Beryl", "Barrymore|John")
    assert characters.character_in(cast_of(*names, "Dr. Watson|Watson", "阿Q", "刘备"), typed, 1).name == meant


def test_a_later_name_is_not_given_away_but_a_script_may_use_it():
    novel = tales.light()
    with pytest.raises(LanternkeeperError, match="Up to chapter 2, The Light has no character called “Silas Crake”"):
        characters.character_in(novel, "Silas Crake", 2)
    with pytest.raises(LanternkeeperError, match="Did you mean Harrow"):
        characters.character_in(novel, "Harow", 2)
    assert characters.character_in(novel, "Silas Crake", 2, is_discreet=False).id == "silas-crake"


class Terminal(io.StringIO):
    def isatty(self):
        return True


def at_a_terminal(monkeypatch, typed, *arguments):
    monkeypatch.setenv("COLUMNS", "31")
    monkeypatch.setattr(sys, "stdin", Terminal(typed))
    monkeypatch.setattr(sys, "stdout", out := Terminal())
    assert main([*map(str, arguments), "--model", "none"]) == 0
    return out.getvalue().replace("> ", "")


@pytest.mark.parametrize(
    ("greeting", "rows", "help"),
    [
        ("Come aboard, wayfaring stranger.", "Al: Come aboard, wayfaring\nstranger.", "/quit leaves"),
        ("一二三四五六七八九十一二三，四五。", "Al：一二三四五六七八九十一二\n三，四五。", "忘记你"),
    ],
)
def test_a_terminal_gets_whole_words_in_the_characters_language(tmp_path, monkeypatch, greeting, rows, help):
    said = at_a_terminal(monkeypatch, "", "cards", "talk", cards.write(tmp_path, {"name": "Al", "first_mes": greeting}))
    assert rows in said
    assert help in said.replace("\n", " ")
    assert max(map(cell_len, said.splitlines())) <= 30


def test_a_terminal_tells_of_a_death_only_to_one_who_has_read_past_it(vault, monkeypatch):
    page = next(vault.glob("characters/*harrow*.md"))
    page.write_text(page.read_text().replace("---\n", "---\ndeath_chapter: 2\n", 1))
    early, late, gone = (
        at_a_terminal(monkeypatch, typed, "novel", "talk", vault, "--as", "Harrow").replace("\n", " ")
        for typed in ("1\n", "3\n1\n", "")
    )
    assert ["dies in" in each for each in (early, late, gone)] == [False, True, False]
    assert ["chapter 1 of 3" in each for each in (early, late, gone)] == [True, True, False]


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
