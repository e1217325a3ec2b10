"""One hybrid search for memories, the journal, lore and rulebooks. docs/search.md says how it ranks.

    index = Index(db, "memory", embedder, profile=CONVERSATION)    # any connection; see `connect`
    index.add([Entry("m1", "Ada: I hid the key.", scope="ada", thread="talk", source=Source(turn=5))])
    index.catch_up()                                               # vectors, without waiting
    index.search("where is the key?", 10, scopes=["ada"])          # hits, best first
    index.retire(["m1"]); index.restore(["m1"])                    # undo, and its undoing

Every change joins the caller's transaction, if one is open. With no embedder the index works from words.
"""

from lanternkeeper.saves.search.entries import Entry, Hit, Source
from lanternkeeper.saves.search.index import Index
from lanternkeeper.saves.search.profiles import CONVERSATION, LORE, NOTES, REFERENCE, Profile
from lanternkeeper.saves.search.tables import connect

__all__ = ["CONVERSATION", "LORE", "NOTES", "REFERENCE", "Entry", "Hit", "Index", "Profile", "Source", "connect"]
