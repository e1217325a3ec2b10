"""Rules and lore, asked about in play."""

import json
import shutil

import pytest

from lanternkeeper import assets
from lanternkeeper.app.folders import saved_games
from lanternkeeper.app.table import Table
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.reference import cards, chronicle
from lanternkeeper.engine.reference.pages import parse_page
from lanternkeeper.ingest.lore.articles import articles_of
from tests.players import answers

BOUNDS = "the-bounds-of-much-owing"


def say(table, *lines):
    return [next(iter(table.play(line))) for line in lines][-1].text


def attach(table, folder, **pages):
    folder.mkdir(exist_ok=True)
    for name, text in pages.items():
        (folder / f"{name}.md").write_text(text, encoding="utf-8")
    return table.reference.attach(folder, None, lambda *_: None)


@pytest.fixture
def table():
    with Table.open("low-water", save="a", seed=1, model="none") as opened:
        yield opened


@pytest.mark.parametrize("deck", ["d100", "5e", "both"])
def test_both_languages_have_the_same_cards(deck):
    assert list(assets.load(f"language/en/cards/{deck}")) == list(assets.load(f"language/zh/cards/{deck}"))


@pytest.mark.parametrize("code", ["en", "zh"])
def test_every_condition_feature_and_spell_has_a_card(code):
    assert all(cards.called(id, "5e", code) for id in assets.load("rules/fifth/spells"))
    assert all(cards.called(id, "5e", "en") for id in assets.load("rules/fifth/conditions"))
    features = {"healing_spark": "divine spark", "lands_aid": "land's aid"}
    assert all(cards.called(features.get(id, id), "5e", "en") for id in assets.load("rules/fifth/features"))


def test_rules_questions_get_their_card_and_cost_no_turn(table):
    say(table, "go to the quay", "go to the inn", "talk to Hester")
    for question, card in [
        ("how does luck work?", "Spending Luck"),
        ("what happens if I fail a sanity roll?", "Sanity rolls"),
        ("what's a bonus die?", "Bonus and penalty dice"),
        ("/rules first aid", "First Aid and healing"),
        ("孤注一掷怎么用？", "孤注一掷"),
    ]:
        assert f"› {card}" in say(table, question)
    assert "Diving for cover" in say(table, "/rules")
    assert "No card or rulebook" in say(table, "/rules zeppelins")
    assert table.view().turn == 3
    assert "Tuesday" in say(table, "how does luck work?", "tell me more")


@pytest.mark.parametrize("line", ["how does the notice work?", "I roll the jar over", "who took advantage of Ada?"])
def test_a_line_of_the_story_is_no_rules_question(table, line):
    assert "Rule cards" not in say(table, line)


def test_a_spells_card_is_made_from_its_data():
    with Table.open(BOUNDS, seed=1, model="none") as table:
        assert "heals 2d8 plus your spellcasting modifier" in say(table, "what does cure wounds do?")
        assert "› Cure Wounds" in say(table, "does cure wounds work on undead?")
        assert "Rule cards" not in say(table, "is there any light in the darkness?")


def test_a_book_is_cited_with_its_page_and_can_be_expanded(table, mill_pdf, tmp_path):
    long = " ".join(f"Rule {n} of sailing is to keep the water on the outside." for n in range(70))
    (tmp_path / "sea.md").write_text(f"# Sea\n\n## Sailing\n\n{long}\n\n### Reefs\n\nGo round.\n")
    answers("rules", "add", tmp_path / "sea.md")
    short = say(table, "what are the rules for sailing?")
    assert ("sea › Sailing" in short, "/more 1" in short, "Go round" in short) == (True, True, False)
    assert "Rule 0 " in say(table, "more")
    assert "Go round." in say(table, "/more")
    assert "all of it" in say(table, "/more")
    answers("rules", "add", tmp_path / "sea.md", "--system", "5e")
    assert "Sailing" not in say(table, "what are the rules for sailing?")
    answers("rules", "add", mill_pdf, "--system", "any")
    assert ", page 1" in say(table, "/rules mill")
    assert table.view().turn == 0


def test_damaged_rulebooks_cost_no_card(table, home):
    (home / "rulebooks.sqlite").write_bytes(b"junk" * 2000)
    turn = next(iter(table.play("how does luck work?")))
    assert ("Spending Luck" in turn.text, "damaged" in turn.notices[0]) == (True, True)


def test_lore_is_cited_and_chronicled(table):
    assert "The Lighthouse › History" in (text := say(table, "when was the lighthouse built?"))
    assert "1847" in text
    assert "whitewashed" in say(table, "more")
    told = say(table, "tell me the history of the priory")
    assert told.index("1138") < told.index("1537") < told.index("1786 · Saint Orrin's Holm")
    assert "1811" not in told
    assert table.view().turn == 0
    assert "1847" in say(table, "go to the quay", "go to the inn", "hello", "who built the lighthouse?")


def test_a_locked_page_waits_for_its_condition_and_undo_locks_it_again(table, tmp_path):
    attach(table, tmp_path / "more", Heron="---\nunlock: visited:quay\n---\nThe heron was carved in 1701.")
    asked = ["/lore", "/lore heron", "/chronicle", "what do I know about carved things?"]
    assert not any("1701" in (text := say(table, line)) or "Heron" in text for line in asked)
    assert "1701" in say(table, "go to the quay", "/lore heron")
    assert "1701" not in say(table, "/undo", "/lore heron")
    with pytest.raises(LanternkeeperError, match="clue:nope"):
        attach(table, tmp_path / "bad", Gull="---\nunlock: clue:nope\n---\nA gull.")


def test_what_is_for_the_keeper_never_enters_the_game():
    text = "Open. %%zebra%%\n\n> [!secret] A\n> zebra\n\n## GM notes\n[[zebra]]\n### More\nzebra\n## Trade\nWool."
    pages = [parse_page(text, "a.md"), parse_page("---\nsecret: true\n---\nzebra", "b.md")]
    [article] = articles_of(pages, "Ann", lambda _: None)
    assert ("zebra" in repr(article), [each.parts for each in article.passages]) == (False, [("Open.",), ("Wool.",)])


def test_an_era_has_the_events_of_its_years():
    texts = {
        "Long Winter": "---\ntype: era\nfrom: 100\nto: 120\n---\nIt snowed.",
        "Harl": "- 40 BC: Harl is founded.\n- 110: The harbour freezes.\n\nIt had a fleet of 300 ships.",
        "Thaw": "---\ntype: event\ndate: 3 May 120\n---\nThe ice breaks.",
    }
    articles = articles_of([parse_page(text, f"{name}.md") for name, text in texts.items()], "", print)
    assert [each.year for each in chronicle.annals(articles, "the Long Winter")] == [100, 110, 120]
    assert [each.year for each in chronicle.annals(articles, "Harl")] == [-40, 110]


def test_the_narrator_gets_the_pages_that_are_named_and_no_others(scripted, tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERNKEEPER_LEVEL", "free")
    model = scripted("The wind drops.", size=8)
    entries = [{"keys": ["沈舟"], "content": "沈舟是码头的船夫。"}, {"keys": ["Ash"], "content": "Ash is a ranger."}]
    (tmp_path / "world.json").write_text(json.dumps({"entries": entries}), encoding="utf-8")
    with Table.open("low-water", seed=1, model="smollm2-135m") as table:
        table.reference.attach(tmp_path / "world.json", None, lambda *_: None)
        for line, known in [("I wash my hands.", ""), ("I shout for Ash.", "ranger"), ("我大喊着找沈舟问话", "船夫")]:
            model.prompts.clear()
            list(table.play(line))
            prompt = model.prompts[0].prefix + model.prompts[0].text
            assert [each for each in ("ranger", "船夫") if each in prompt] == [known] * bool(known)
            assert "ribbed sand" in model.prompts[0].prefix


def test_a_scene_never_gets_the_lore_of_the_place_next_door(table):
    say(table, "go to the quay", "go to the churchyard")
    assert table.view().stage.lore == ""
    say(table, "go to the lighthouse")
    assert "paraffin" in table.view().stage.lore


def test_lore_travels_with_its_save_and_no_other(tmp_path):
    for save in "ab":
        Table.open("low-water", save=save, model="none").close()
    (tmp_path / "world").mkdir()
    (tmp_path / "world" / "沈舟.md").write_text("沈舟是码头上的船夫。", encoding="utf-8")
    assert answers("lore", "add", tmp_path / "world", "--save", "a") == [{"name": "world", "pages": 1, "locked": 0}]
    shutil.rmtree(tmp_path / "world")
    shutil.copy(saved_games().path("a"), saved_games().path("copy"))
    for save, books in [("copy", ["沈舟"]), ("b", [])]:
        [found] = answers("lore", "search", "--save", save, lines=["我去码头找沈舟问话"])
        assert [hit["book"] for hit in found["hits"]] == books
    answers("lore", "remove", "low-water", "--save", "a")
    assert [each["name"] for each in answers("lore", "list", "--save", "a")] == ["world"]


def test_the_real_reranker_knows_an_answer_from_a_mention(real_embedder):
    with Table.open(BOUNDS, seed=1, model="none") as other:
        assert "nothing to gain" in say(other, "/lore why must the walker be a stranger?")
