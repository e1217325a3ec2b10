"""The character cards that have been imported: one JSON file for each."""

import hashlib
import json
import re
from collections.abc import Callable
from pathlib import Path

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.roleplay.card import FORMAT, Card
from lanternkeeper.saves.files import write_whole


def card_id(card: Card) -> str:
    """It is safe as a file's name. Cards of one name have one id."""
    name = card.name.casefold()
    letters = "-".join(re.findall("[a-z0-9]+", name))[:40] or "card"
    return f"{letters}-{hashlib.sha256(name.encode()).hexdigest()[:10]}"


class Cards:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def path(self, card: Card) -> Path:
        return self._folder / f"{card_id(card)}.json"

    def add(self, card: Card) -> None:
        write_whole(self.path(card), card.model_dump_json(indent=1))

    def all(self, warn: Callable[[str], None] = lambda _: None) -> list[Card]:
        cards = []
        for path in sorted(self._folder.glob("*.json")):
            try:
                data = json.loads(path.read_bytes())
                if data["format"] > FORMAT:
                    warn(f"The card {path} was stored by a newer Lanternkeeper. Upgrade to open it.")
                else:
                    cards.append(Card.model_validate(data))
            except (ValueError, LookupError, TypeError):
                warn(f"The card {path} is damaged. Import it again.")
        return cards

    def named(self, name: str) -> Card | None:
        """By its whole name, or by a part that only one has."""
        cards, wanted = self.all(), name.strip().casefold()
        whole = [each for each in cards if wanted in (each.name.casefold(), card_id(each))]
        found = whole or [each for each in cards if wanted and wanted in f"{each.name} {each.nickname}".casefold()]
        if len(found) > 1:
            raise LanternkeeperError(f"{name!r} may mean more than one card: {', '.join(each.name for each in found)}.")
        return found[0] if found else None
