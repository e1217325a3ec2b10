"""Memories, each in one owner's keeping, and the rules by which they are kept, merged and lost."""

from typing import Literal

from pydantic import ConfigDict, Field

from lanternkeeper.engine.language import Language, tokens
from lanternkeeper.engine.record import Record

PLAYER = "@you"
CAP = 80
"""The most unprotected memories that one owner keeps."""
PROTECTED = 6
"""From this importance up, a memory is never merged or evicted."""
MERGED, GISTS = 8, 4
"""How many small memories make a long one, and how many of them it still quotes."""
Kind = Literal["preference", "promise", "event", "relationship", "fact", "short", "long"]
"""`short` is a passing remark, which expires. `long` is what is left of several small memories."""


class Terms(Record):
    """What a promise binds the player to. The lists are conditions, and an empty one never holds."""

    kept_if: list[str] = []
    broken_if: list[str] = []
    status: Literal["open", "overdue", "kept", "broken"] = "open"
    raised: int = 0
    """The turn on which it last came up, or -1 while its status is news."""


class Memory(Record):
    model_config = ConfigDict(frozen=True)

    id: int = 0
    owner: str
    kind: Kind
    text: str
    importance: int = Field(ge=1, le=10)
    feeling: int = Field(default=0, ge=-2, le=2)
    """How it moved the owner towards the player."""
    turn: int
    expires: int | None = None
    about: str = ""
    """The id of whoever it was done to, or promised to."""
    source: str = ""
    """Who told the owner. Empty for what they saw."""
    origin: int = 0
    """For hearsay, the id of the first-hand memory."""
    is_quote: bool = False
    """The text is the player's own words."""
    is_note: bool = False
    """The player wrote it in the journal."""
    is_private: bool = False
    is_pinned: bool = False
    terms: Terms | None = None

    @property
    def is_protected(self) -> bool:
        return self.is_pinned or self.kind == "promise" or self.importance >= PROTECTED


class Minds(Record):
    """Everyone's memories. A memory is never changed in place, so a copy of `entries` is a copy of the whole."""

    entries: dict[str, Memory] = {}
    made: int = 0

    def of(self, owner: str) -> list[Memory]:
        """Oldest first."""
        return [memory for memory in self.entries.values() if memory.owner == owner]

    def fork(self) -> "Minds":
        return Minds.model_construct(entries=dict(self.entries), made=self.made)

    def remember(self, memory: Memory, language: Language) -> Memory:
        """The same thing again only renews the first memory of it."""
        own, words = self.of(memory.owner), tokens(memory.text)
        same = next((each for each in own if each.about == memory.about and tokens(each.text) == words), None)
        if same and not (same.terms and same.terms.status != "open"):
            return self.change(same, expires=None if same.is_pinned else memory.expires)
        kept = self._add(memory)
        small = [each for each in [*own, kept] if not each.is_protected]
        if len(small) > CAP:
            self._make_room(small, language)
        return kept

    def _add(self, memory: Memory) -> Memory:
        self.made += 1
        return self.change(memory, id=self.made)

    def change(self, memory: Memory, /, **changes: object) -> Memory:
        changed = memory.model_copy(update=changes)
        self.entries[str(changed.id)] = changed
        return changed

    def forget(self, memory: Memory) -> None:
        self.entries.pop(str(memory.id), None)

    def copies(self, memory: Memory) -> list[Memory]:
        """It, the hearsay that came of it, and the other side of a promise."""
        key = (memory.about, memory.turn, memory.text)
        return [
            each
            for each in self.entries.values()
            if memory.id in (each.id, each.origin) or (each.terms and (each.about, each.turn, each.text) == key)
        ]

    def expire(self, turn: int) -> None:
        for memory in [each for each in self.entries.values() if each.expires is not None and each.expires <= turn]:
            if not memory.is_pinned:
                self.forget(memory)

    def _make_room(self, small: list[Memory], language: Language) -> None:
        """The least and oldest become one long memory. Where long ones fill half the room, the oldest of them goes."""
        long = [each for each in small if each.kind == "long"]
        if len(long) * 2 > CAP:
            self.forget(long[0])
            return
        least = sorted((each for each in small if each.kind != "long"), key=lambda each: each.importance)[:MERGED]
        for memory in least:
            self.forget(memory)
        gists = [
            language.say("memory_quoted", text=each.text) if each.is_quote else each.text
            for each in sorted(least[-GISTS:], key=lambda each: each.id)
        ]
        self._add(
            Memory(
                owner=least[0].owner,
                kind="long",
                text=language.say("space").join(gists),
                importance=least[-1].importance,
                feeling=max(-2, min(2, sum(each.feeling for each in least))),
                turn=min(each.turn for each in least),
                is_private=True,
            )
        )
