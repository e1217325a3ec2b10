"""The things that can be bought and carried."""

from typing import Any, Literal

from lanternkeeper.engine.record import DiceText, Names, Record
from lanternkeeper.engine.sheet import Gear, Weapon

_SECTIONS = {"weapons": "weapon", "armour": "armour", "shields": "shield", "tools": "tool", "gear": "gear"}


class Item(Record):
    id: str
    name: str
    kind: Literal["weapon", "armour", "shield", "gear", "tool"]
    price: int = 0
    """In copper, or in cents."""
    text: str = ""
    aliases: Names = []
    heals: DiceText | None = None
    light: bool = False
    group: str = ""
    """The training that it needs: simple or martial, or light, medium or heavy."""
    weapon: Weapon | None = None
    """As it lies on the table, with nothing of a wielder's."""
    versatile: DiceText | None = None
    armour: int = 0
    strength: int = 0
    """A weaker wearer is slowed."""
    noisy: bool = False

    def gear(self, count: int = 1) -> Gear:
        return Gear(
            name=self.name, item=self.id, count=count, text=self.text, aliases=list(self.aliases),
            heals=self.heals, light=self.light,
        )  # fmt: skip


def _item(key: str, kind: str, entry: dict[str, Any], translated: list[str] | None) -> Item:
    fields = {"id": key, "name": key.replace("_", " "), "kind": kind, **entry}
    if translated:
        name, *aliases = translated[0].split()
        fields |= {"name": name, "aliases": [*aliases, fields["name"]], "text": translated[1]}
    if kind == "weapon":
        figures = {name: fields.pop(name) for name in entry if name not in Item.model_fields}
        fields["weapon"] = {"name": fields["name"], "attack": 0, **figures}
    return Item.model_validate(fields)


def read_items(data: dict[str, Any], translations: dict[str, list[str]]) -> dict[str, Item]:
    """A file of equipment, in which a weapon's figures stand beside its price."""
    return {
        key: _item(key, kind, entry, translations.get(key))
        for section, kind in _SECTIONS.items()
        for key, entry in data.get(section, {}).items()
    }
