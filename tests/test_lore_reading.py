import json

import pytest

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.reference.pages import parse_page
from lanternkeeper.ingest.lore.folder import read_lore
from lanternkeeper.ingest.lore.lorebook import lorebook_pages
from lanternkeeper.ingest.lore.passages import passages_in

MILL = """---
Title: The Old Mill
type: Location
aliases: Gant's Mill, the mill
owner: [[Ada Gant]]
---
# The Old Mill

Built by [[people/Ada Gant#Youth|Ada]] beside the [weir](../The%20Weir.md).

## History
### The fire
It **burned** in 1802.
"""


def test_a_page_gives_its_names_links_and_plain_sections():
    page = parse_page(MILL, "places/mill.md")
    assert (page.title, page.kind, page.aliases) == ("The Old Mill", "place", ("Gant's Mill", "the mill"))
    assert (page.links, page.values("owner")) == (("Ada Gant", "The Weir"), ("Ada Gant",))
    assert [(each.above, each.heading, each.parts) for each in passages_in(page)] == [
        ((), "", ("Built by Ada beside the weir.",)),
        (("History",), "The fire", ("It burned in 1802.",)),
    ]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Just text.", "Weir"),
        ("# The Weir\nText.", "The Weir"),
        ("---\n---\nText.", "Weir"),
        ("---\nname: No\n---", "No"),
    ],
)
def test_front_matter_is_optional(text, title):
    assert parse_page(text, "a/Weir.md").title == title


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_page_saved_on_windows_is_still_secret(tmp_path, encoding):
    text = "---\r\n名称: 沈舟\r\nsecret: yes\r\n---\r\n他是码头上的船夫，每天清晨摆渡过江。\r\n"
    (tmp_path / "a.md").write_bytes(text.encode(encoding))
    [page] = read_lore(tmp_path)
    assert (page.title, page.is_secret, page.text) == ("沈舟", True, "他是码头上的船夫，每天清晨摆渡过江。")


@pytest.mark.parametrize("text", ["---\nsecret: true\na: [\n---\nText.", "---\nsecret: true\nText."])
def test_a_page_with_broken_front_matter_is_named_and_never_read_as_open(tmp_path, text):
    (tmp_path / "bad.md").write_text(text)
    (tmp_path / "good.md").write_text(MILL)
    warnings = []
    assert [page.path for page in read_lore(tmp_path, warnings.append)] == ["good.md"]
    assert "bad.md" in warnings[0]
    with pytest.raises(LanternkeeperError, match=r"bad\.md"):
        read_lore(tmp_path)


def test_world_info_and_a_cards_book_read_alike(tmp_path):
    info = {
        "0": {"key": ["Ash", "/\\b(ranger|scout)s?\\b/i"], "comment": "Ash Varley", "content": "A ranger."},
        "1": {"key": ["off"], "content": "Unused.", "disable": True},
    }
    (tmp_path / "world.json").write_text(json.dumps({"entries": info}))
    entries = [
        {"keys": ["Ash", "ranger", "scout"], "name": "Ash Varley", "content": "A ranger.", "enabled": True},
        {"keys": ["off"], "content": "Unused.", "enabled": False},
    ]
    [page] = read_lore(tmp_path / "world.json")
    assert (page.title, page.aliases, page.text) == ("Ash Varley", ("Ash", "ranger", "scout"), "A ranger.")
    assert lorebook_pages({"data": {"character_book": {"entries": entries}}}, "world.json") == [page]


def test_a_cards_book_names_its_character(tmp_path):
    book = {"entries": [{"keys": ["mill"], "content": "{{Char}} was born at the mill."}]}
    (tmp_path / "card.json").write_text(json.dumps({"data": {"name": "Ash", "character_book": book}}))
    assert read_lore(tmp_path / "card.json")[0].text == "Ash was born at the mill."


@pytest.mark.parametrize(("text", "why"), [("{", "not valid JSON"), ("[]", "entries"), ('{"entries": [3]}', "Entry 1")])
def test_a_bad_lorebook_is_refused_with_its_cause(tmp_path, text, why):
    (tmp_path / "world.json").write_text(text)
    with pytest.raises(LanternkeeperError, match=why):
        read_lore(tmp_path / "world.json")
