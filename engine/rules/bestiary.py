"""Fifth-edition figures for the creatures that adventures name without printing them."""

from lanternkeeper import assets
from lanternkeeper.engine.sheet import Sheet


def names() -> list[str]:
    """Every name that has a sheet, in lower case, with those of older editions."""
    return [*assets.load("rules/fifth/bestiary"), *assets.load("rules/fifth/older_names")]


def sheet(name: str) -> Sheet | None:
    """A copy that the caller may change."""
    name = name.lower().replace("’", "'")
    entry = assets.load("rules/fifth/bestiary").get(assets.load("rules/fifth/older_names").get(name, name))
    return Sheet.model_validate(entry) if entry else None
