"""The desk's screen, by its keys."""

import asyncio
import threading

from textual.widgets import Input, Static, TabbedContent, TextArea

from lanternkeeper.app.desk.application import DeskApp
from lanternkeeper.app.desk.screen import ChooseFolder, DeskScreen
from lanternkeeper.app.desk.tab import SkillTab
from lanternkeeper.app.tui.dialogs import Pick
from tests.desk.helpers import MODEL, add_skill, snapshot


async def until(pilot, is_so):
    async with asyncio.timeout(90):
        while not is_so():
            await pilot.pause(0.02)
    await pilot.pause()


def shown(app):
    pane = app.screen.query_one(TabbedContent).active_pane if isinstance(app.screen, DeskScreen) else None
    return "\n".join(str(each.content) for each in pane.query(Static)) if pane else ""


async def open_skill(pilot, place, text):
    app = pilot.app
    await until(pilot, lambda: app.screen.query("#archive"))
    await pilot.press("f2")
    await until(pilot, lambda: app.focused in app.screen.query("#skills OptionList"))
    await pilot.press("home", *["down"] * place, "enter")
    await until(pilot, lambda: isinstance(app.focused, Input | TextArea))
    (app.focused.insert_text_at_cursor if isinstance(app.focused, Input) else app.focused.insert)(text)
    await pilot.press("ctrl+r")


async def test_an_import_is_reviewed_and_reaches_the_setting_only_after_a_yes(setting):
    add_skill("wrong", "title: X\nrun: chat")
    app, before = DeskApp(None, "none"), snapshot(setting)
    async with app.run_test(size=(80, 24)) as pilot:
        await until(pilot, lambda: isinstance(app.screen, ChooseFolder) and app.focused)
        app.focused.value = str(setting)
        await pilot.press("enter")
        await open_skill(pilot, 3, "Karth is a town of [bold]copper[/bold].")
        await until(pilot, lambda: "F3" in shown(app))
        assert any("wrong.yaml" in str(each.prompt) for each in app.screen.query_one("#skills OptionList").options)
        await pilot.press("f3")
        await until(pilot, lambda: "+Karth is a town of [bold]copper[/bold]." in shown(app))
        for keys in (["enter"], ["down", "enter"]):
            assert snapshot(setting) == before
            await pilot.press("enter")
            await until(pilot, lambda: isinstance(app.screen, Pick))
            await pilot.press(*keys)
            await until(pilot, lambda: isinstance(app.screen, DeskScreen))
        await until(pilot, lambda: "No drafts" in shown(app))
        assert "copper" in (setting / "places/karth.md").read_text()
        await pilot.press("f4")
        await until(pilot, lambda: "places/karth.md: a new page" in shown(app))


async def test_one_tab_answers_while_another_streams_and_can_be_stopped(setting, scripted):
    go_on = threading.Event()

    def slowly():
        yield "A first idea"
        go_on.wait(90)

    scripted(slowly())
    app = DeskApp(setting, MODEL)
    async with app.run_test(size=(80, 24)) as pilot:
        await open_skill(pilot, 1, "smugglers")
        await until(pilot, lambda: "A first idea" in shown(app))
        await open_skill(pilot, 0, "Tell me about Dunmere")
        await until(pilot, lambda: "places/dunmere.md" in shown(app))
        assert [each.is_busy for each in app.screen.query(SkillTab)] == [True, False]
        await pilot.press("f5")
        await until(pilot, lambda: "A first idea" in shown(app))
        await pilot.press("escape")
        await pilot.pause()
        go_on.set()
        await until(pilot, lambda: "Stopped." in shown(app))
        await pilot.press("f8")
        await until(pilot, lambda: len(app.screen.query(SkillTab)) == 1)
