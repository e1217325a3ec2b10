"""Stores a vault, a card and a character's memory in their present formats: python -m tests.formats.shelf NUMBER"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from lanternkeeper.app import characters, novels
from lanternkeeper.app.conversation import Conversation
from lanternkeeper.ingest.cards import read_card
from lanternkeeper.saves.vault import read_novel
from tests import cards, formats, tales

NOTE = "I think that she is braver than she looks."


def main(number):
    kept = formats.FOLDER / f"shelf-{number}.zip"
    if kept.exists():
        sys.exit(f"{kept} exists, and a release may have written it. Give the next number.")
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "home")
        os.environ.update(LANTERNKEEPER_HOME=str(home), LANTERNKEEPER_EMBEDDINGS="false")
        vault = novels.import_novel(tales.write(Path(folder)), home / "vaults" / "light")
        with (vault / "characters" / "nora-quill.md").open("a", encoding="utf-8") as page:
            page.write(f"\n{NOTE}\n")
        characters.cards().add(read_card(cards.write(Path(folder))))
        novel = read_novel(vault)
        for someone in (characters.FromNovel(novel, novel.page("Nora"), 2), characters.card_named("Mira Voss")):
            with Conversation(someone, "none") as talk:
                list(talk.say("My name is Ada."))
                list(talk.say("My dog is called Biscuit."))
        shutil.make_archive(str(kept.with_suffix("")), "zip", home)


if __name__ == "__main__":
    main(int(sys.argv[1]))
