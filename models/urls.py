"""Models that are named by a server's address."""

import re


def is_url(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


def shown(url: str) -> str:
    """A URL without the parts that may hold a key."""
    return re.sub(r"\?[^#]*", "", re.sub(r"//[^/]*@", "//", url))
