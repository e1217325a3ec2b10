"""What a reader stored with any release opens whole."""

import shutil

import pytest

from lanternkeeper.app import characters, novels
from lanternkeeper.app.conversation import Conversation
from lanternkeeper.saves.vault import read_novel
from tests import formats, tales
from tests.formats.shelf import NOTE
from tests.novels import NoTagger, broken_links


@pytest.fixture(params=sorted(formats.FOLDER.glob("shelf-*.zip")), ids=lambda path: path.stem)
def vault(request, home):
    shutil.unpack_archive(request.param, home)
    return home / "vaults" / "light"


def test_a_novels_character_and_a_card_still_know_their_story_and_the_player(vault):
    novel = read_novel(vault)
    nora, mira = characters.FromNovel(novel, novel.page("Nora"), 2), characters.card_named("Mira Voss")
    for someone, line, said in (
        (nora, "What did you find in the heather?", "whistle"),
        (mira, "Who is Ash?", "oranges"),
    ):
        with Conversation(someone, "none") as talk:
            assert "Ada" in talk.opening().text
            assert "Biscuit" in next(talk.say("What is my dog called?")).text
            assert said in next(talk.say(line)).text


def test_a_readers_note_outlives_another_import(vault, tmp_path, monkeypatch):
    monkeypatch.setattr(novels, "Tagger", NoTagger)
    novels.import_novel(tales.write(tmp_path), vault)
    assert NOTE in (vault / "characters" / "nora-quill.md").read_text("utf-8")
    assert len(read_novel(vault).chapters) == 3
    assert not broken_links(vault)
