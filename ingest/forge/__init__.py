"""Makes adventures from tables. docs/forge.md says how."""

from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.ingest.forge import assembly, proof, wandering
from lanternkeeper.ingest.forge.order import Anchors, Figure, Order

__all__ = ["Anchors", "Figure", "Order", "forge", "wander"]


def forge(order: Order) -> Adventure:
    """The same order always gives the same adventure, which has been proved. Raises LanternkeeperError."""
    return _proved(assembly.assemble(order), order)


def wander(order: Order, goal: str) -> Adventure:
    """An adventure that is dealt out as the player moves. The order's theme is its premise."""
    return _proved(wandering.grow(order, goal), order)


def _proved(adventure: Adventure, order: Order) -> Adventure:
    if fault := next(proof.faults(adventure, order), None):
        raise LanternkeeperError(f"The forge made a faulty adventure. {fault} Try another seed.")
    return adventure
