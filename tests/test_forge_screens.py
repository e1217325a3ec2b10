from lanternkeeper.app.tui.application import Lanternkeeper, Launch
from tests.test_tui import choose, until

QUICK = Launch(seed=1, model="none", hero="Bryn")


async def test_forging_from_the_start_screen_keeps_the_form_after_a_mistake():
    async with Lanternkeeper(QUICK).run_test(size=(80, 24)) as pilot:
        await choose(pilot, "forge")
        await until(pilot, "Party size")
        form = pilot.app.screen
        form.query_one("#theme").value, form.query_one("#level").value = "[b]pirates", "[high"
        await pilot.press("enter")
        await until(pilot, "Level must be a whole number, not '[high'.")
        form.query_one("#level").value = "2"
        await pilot.press("enter")
        await until(pilot, "The Quay")


async def test_just_play_from_the_start_screen():
    async with Lanternkeeper(QUICK).run_test(size=(80, 24)) as pilot:
        await choose(pilot, "wander")
        await until(pilot, "Premise")
        await pilot.press(*"Lost", "enter")
        await until(pilot, "needs a premise and a goal")
        await pilot.press("tab", *"find Bo", "enter")
        await until(pilot, "Your goal: Find Bo.")
