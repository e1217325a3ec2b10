"""Asking a novel's or a card's character along on an adventure."""

import asyncio
from typing import Any

from textual.app import App

from lanternkeeper.app.tui.novel.shelf import ShelfScreen
from lanternkeeper.engine.heroes import Maker
from lanternkeeper.engine.sheet import Hero


async def invite(app: App[Any], maker: Maker, level: int) -> Hero | None:
    """Call it from a worker."""
    someone = await app.push_screen_wait(ShelfScreen(is_choosing=True))
    return await asyncio.to_thread(someone.companion, maker, level) if someone else None
