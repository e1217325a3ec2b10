"""What is said about a document, in the interface's language."""

from lanternkeeper.assets.interface import Words
from lanternkeeper.engine.errors import LanternkeeperError

remark = Words("documents")


def fault(key: str, name: str = "", /, **values: object) -> LanternkeeperError:
    return LanternkeeperError(remark(key, name=name, **values))
