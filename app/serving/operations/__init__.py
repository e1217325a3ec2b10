"""All that the doors offer. Every name, route and field here is listed in docs/serving.md, and must go on working."""

from importlib import metadata

from lanternkeeper.app.serving.operation import Operation, Topic
from lanternkeeper.app.serving.operations import adventures, dice, games, keeper, lore, referee, rules, saves, world
from lanternkeeper.app.serving.shapes import Shape
from lanternkeeper.app.serving.visit import Visit

topic = Topic("server")


def version() -> str:
    return metadata.version("lanternkeeper")


class Health(Shape):
    status: str
    """Always ok."""
    version: str
    keeper: bool
    """Whether the keeper's view is offered."""


@topic("GET /health")
def get_health(visit: Visit) -> Health:
    """Whether Lanternkeeper is answering, and its version."""
    return Health(status="ok", version=version(), keeper=visit.terms.keeper)


def offered(has_keeper: bool) -> list[Operation]:
    modules = (games, world, referee, dice, saves, adventures, rules, lore, *[keeper] * has_keeper)
    return [*(operation for module in modules for operation in module.topic), *topic]
