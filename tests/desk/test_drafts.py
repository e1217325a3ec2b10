"""Importing: pasted text, draft pages, a diff, and a yes."""

import json
from contextlib import closing

import pytest

from lanternkeeper.app.desk.desk import Desk
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import tokens
from tests.desk.helpers import perform, snapshot
from tests.players import answers, run

MAREN = "people/maren-voss.md"
LAYOUTS = {
    "# World\n\n## Karth\n\nA mining town.\n\n### History\n\nIt burned.\n\n## Ysolde Brandt\n\nShe rules it.": [
        "people/ysolde-brandt.md", "places/karth.md"],
    "PLACES\n\nGull Rock\nIt has a ruined beacon.\n\nHistory\nIt was lit once.\n\n"
    "CHARACTERS\nCorm: a steward\nAge: 51\nNessa Pike - sells eels": [
        "people/corm.md", "people/nessa-pike.md", "places/gull-rock.md"],
    "Karth is a mining town.\nLady Ysolde Brandt rules Karth. She hates priests.\n"
    "Ysolde was born in 260.\nThe Ember Guild owns the furnaces.": [
        "factions/the-ember-guild.md", "people/lady-ysolde-brandt.md", "places/karth.md"],
    "黑水寨位于西岸，是水匪的老巢。\n赵无咎是大当家，他原本是个书生。\n【雾市】\n每月十五开市。": [
        "人物/赵无咎.md", "地点/黑水寨.md", "雾市.md"],
    "# Karth Mines\n\nThey are deep.\n\n# Karth\n\nIt is a town.": ["karth-mines.md", "places/karth.md"],
    "# 白鹭城主\n\n他很老。\n\n# 白鹭城\n\n是一座城。": ["人物/白鹭城主.md", "白鹭城.md"],
    "黑水寨\n水匪的老巢\n易守难攻\n\n赵无咎\n大当家\n他原本是个书生。": ["人物/赵无咎.md", "黑水寨.md"],
    "it always rains, and nobody minds": ["notes.md"],
    "# ../../Escape\n\nText.\n\n# CON\n\nMore.": ["con-page.md", "escape.md"],
}  # fmt: skip


@pytest.mark.parametrize(("notes", "paths"), LAYOUTS.items(), ids=range(len(LAYOUTS)))
def test_notes_become_pages_and_no_sentence_is_lost(tmp_path, notes, paths):
    (empty := tmp_path / "new").mkdir()
    with closing(Desk(empty, "none", pytest.fail)) as opened:
        assert sorted(perform(opened, "import", notes).drafts) == paths
        drafted = " ".join(each.new for each in opened.drafts.all())
    assert set(tokens(notes)) - set(tokens(drafted)) <= {"world", "places", "characters"}
    assert not snapshot(empty)


def test_a_page_gains_only_what_it_lacks_and_a_clash_is_pointed_out(desk):
    notes = "Maren keeps a tame heron. She cannot swim. She was born in 380."
    for _ in range(2):
        found = perform(desk, "import", notes)
    (draft,) = desk.drafts.all()
    assert draft.path == MAREN
    assert draft.new.removeprefix(draft.old) == "\n## Notes\n\nMaren keeps a tame heron. She was born in 380.\n"
    assert [(each.kind, each.source) for each in found.findings] == [("date", MAREN)]


def test_a_heading_that_makes_no_page_is_named(desk):
    found = perform(desk, "import", "Gull Rock\nEmber Guild")
    assert not found.drafts and "Gull Rock, Ember Guild" in found.text and "already has" not in found.text
    assert perform(desk, "import", "# Dun\n\n# Vale\n\nIt is green.").text.endswith(": Dun")


def test_nothing_reaches_the_setting_without_a_yes(setting):
    before, where = snapshot(setting), ("--setting", setting)
    answers("desk", "run", "import", *where, "--model", "none", "--yes", lines=["Karth is a town that exports copper."])
    (draft,) = answers("desk", "drafts", *where)
    assert (draft["path"], draft["state"]) == ("places/karth.md", "new") and "+# Karth" in draft["diff"]
    refused = run("desk", "promote", *where, lines=["y"])
    assert refused.returncode == 2 and "--yes" in refused.stderr and snapshot(setting) == before
    assert answers("desk", "promote", *where, "--yes") == [{"path": "places/karth.md"}]
    assert snapshot(setting).keys() - before.keys() == {setting / "places/karth.md"}


@pytest.mark.parametrize(
    "path",
    ["../x.md", "a/../../x.md", "ABSOLUTE", ".git/x.md", "x.sh", "a\\..\\x.md", "out/x.md", "", "x" * 300 + ".md"],
)
def test_a_draft_cannot_be_written_outside_its_folder(desk, setting, tmp_path, path):
    (tmp_path / "elsewhere").mkdir()
    (setting / "out").symlink_to(tmp_path / "elsewhere")
    before = snapshot(tmp_path)
    with pytest.raises(LanternkeeperError, match="can't be a page"):
        desk.drafts.write(path.replace("ABSOLUTE", str(setting / "x.md")), "text")
    assert snapshot(tmp_path) == before


def test_an_addition_follows_the_authors_later_edit_and_keeps_the_pages_bytes(desk, setting):
    perform(desk, "import", "Maren Voss keeps a tame heron.")
    (shown,) = desk.drafts.all()
    edited = b"\xef\xbb\xbf" + (setting / MAREN).read_bytes().replace(b" tall", "\xa0short".encode()).replace(
        b"\n", b"\r\n"
    )
    (setting / MAREN).write_bytes(edited)
    with pytest.raises(LanternkeeperError, match="changed since it was shown"):
        desk.drafts.promote(shown)
    desk.drafts.promote(desk.drafts.get(MAREN))
    assert (setting / MAREN).read_bytes() == edited + b"\r\n## Notes\r\n\r\nMaren Voss keeps a tame heron.\r\n"
    assert list(snapshot(desk.setting.store / "replaced").values()) == [edited]
    assert desk.drafts.all() == []


def test_a_draft_that_would_undo_an_edit_is_not_promoted_unseen(desk, setting):
    desk.drafts.write(MAREN, "# Maren\n\nRewritten.\n")
    (setting / MAREN).write_text("# Maren\n\nThe author's own.\n")
    done = run("desk", "promote", "--setting", setting, "--yes")
    assert done.returncode == 2 and "would undo" in done.stderr
    assert "author's own" in (setting / MAREN).read_text()


def test_drafts_of_a_newer_version_are_refused_and_kept(desk):
    desk.drafts.write("a.md", "text")
    (desk.setting.store / "drafts.json").write_text(json.dumps({"version": 2}))
    with pytest.raises(LanternkeeperError, match="newer"):
        desk.drafts.discard("a.md")
    assert (desk.drafts.folder / "a.md").exists()
