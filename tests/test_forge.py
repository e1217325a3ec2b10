import json
import re
from dataclasses import replace

import pytest

from lanternkeeper.app import adventures, forging
from lanternkeeper.engine import solver
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError, ModelError
from lanternkeeper.ingest.forge import Anchors, Figure, Order, forge, proof
from lanternkeeper.ingest.forge.order import LANGUAGES, LENGTHS, STRUCTURES, SYSTEMS
from lanternkeeper.ingest.forge.tables import cells, table
from tests.benchmarks.forge import followed
from tests.players import Follower, Sitting

TOLD = {"name", "text", "say", "label", "title", "here", "again", "otherwise", "opening", "blurb"}


def told(value, key=""):
    """All that a player could be shown of an adventure's own words."""
    if isinstance(value, Adventure):
        value = value.model_dump()
    if isinstance(value, dict):
        return "\n".join(told(item, name) for name, item in value.items() if name != "sheet")
    if isinstance(value, list):
        return "\n".join(told(item, key) for item in value)
    return value if key in TOLD else ""


def play_until(sitting, is_there):
    follower = Follower()
    while not is_there(sitting):
        assert not sitting.view.ending
        sitting.say(follower.line(sitting.view))
    return sitting


@pytest.mark.parametrize(("seed", "structure"), list(enumerate(STRUCTURES)))
def test_each_structure_is_won_by_following_the_suggestions(seed, structure):
    order = Order(SYSTEMS[seed % 2], LANGUAGES[seed // 2 % 2], seed=seed, structure=structure)
    adventure = forge(order)
    assert solver.verify(adventure).problems == []
    assert [len(clue.follows) for clue in adventure.clues if clue.follows] == [3, 3, 3]
    assert sorted(ending.won for ending in adventure.endings)[1:4:2] == [False, True]
    assert followed(adventure, order).world.ending().won


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_slot_is_filled_in_the_language_asked_for(language):
    for seed in range(56):
        text = told(
            forge(Order(SYSTEMS[seed % 2], language, 1 + seed % 6, 1 + seed % 20, LENGTHS[seed % 3], seed=seed))
        )
        assert not re.search(r"[$|]|[A-Za-z]" if language == "zh" else r"[$|一-鿿]|\b[Tt]he the\b", text)


@pytest.mark.parametrize("name", ["plots", "settings", "people", "rooms", "story", "wandering"])
def test_the_languages_have_rows_of_the_same_shape(name):
    def shape(value):
        if isinstance(value, dict):
            return {key: shape(item) for key, item in value.items() if key not in ("you", "workplaces")}
        if isinstance(value, list):
            return {shape(item) for item in value}
        return len(cells(value)) if isinstance(value, str) else value

    assert shape(table("zh", name)) == shape(table("en", name))


def test_every_foe_has_a_chinese_name():
    foes = table("zh", "foes")
    kinds = {kind for family in foes["families"].values() for kind in family["ladder"]}
    assert [kind for kind in kinds if foes["names"].get(kind, "").isascii()] == []


@pytest.mark.parametrize(("party", "level", "low", "high"), [(1, 1, 50, 75), (4, 3, 900, 1600), (6, 20, 79200, 132000)])
def test_fights_keep_to_the_budget(party, level, low, high):
    for seed in range(14):
        order = Order(party=party, level=level, length="long", seed=seed)
        fights = list(proof.fights(forge(order), order))
        assert len(fights) >= 3
        assert all(0 < xp <= (high if name == "heart" else low) for name, xp, _ in fights)


def test_the_proof_finds_a_fight_over_budget_and_a_missing_clue():
    adventure = forge(Order(seed=1))
    adventure.creatures[0].count = 50
    adventure.triggers = [each for each in adventure.triggers if each.id != "orders"]
    faults = " ".join(proof.faults(adventure, Order(seed=1)))
    assert "may be worth" in faults
    assert "fewer than 3 ways" in faults


def test_a_seed_repeats_and_ten_seeds_are_ten_stories():
    made = [forge(Order(theme="pirates", seed=seed)) for seed in range(10)]
    assert made[3] == forge(Order(theme="pirates", seed=3))
    assert len({each.id.split("-")[0] for each in made}) == 10
    assert len({forge(Order(theme="a haunted lighthouse", seed=seed)).title for seed in range(10)}) == 10


@pytest.mark.parametrize(
    ("theme", "language", "words"),
    [
        ("a haunted lighthouse", "en", ["The Lighthouse", "the dead of"]),
        ("a desert heist", "en", ["The Great Well", "packing case", "raider"]),
        ("goblins", "en", ["goblin"]),
        ("a travelling circus", "en", ["The Circus"]),
        ("cheese", "en", ["The Cheese House", "the Cheese Society"]),
        ("雪山古寺的命案", "zh", ["悬钟古寺", "账本"]),
    ],
)
def test_the_theme_shapes_places_people_and_plot(theme, language, words):
    text = told(forge(Order(theme=theme, language=language, length="medium", level=2)))
    assert [word for word in words if word not in text] == []


def test_nothing_at_the_start_gives_the_villain_away():
    for seed in range(14):
        adventure = forge(Order(seed=seed))
        villain = next(each for each in adventure.people if each.id == "villain")
        assert villain.aliases[0] not in adventure.title + adventure.blurb + Sitting(adventure).text


def test_anchors_take_their_parts_and_stay_text():
    people = (Figure("Odo $town {x}", "villain", "Odo wants [b]credit[/b]."), Figure("Mirren", "patron"))
    anchors = Anchors(people, ("Quillhaven", "The Quay"), "The $guild is at stake.", ("It turns.",), ("Bram",))
    order = Order(theme="sea $relic {0}", anchors=anchors, structure="rescue")
    adventure = forge(order)
    assert {each.id: each.name for each in adventure.people}["villain"] == "Odo $town {x}"
    assert adventure.scenes[0].name == "Quillhaven"
    assert all(
        each in told(adventure) for each in ("[b]credit[/b]", "The $guild is", "It turns.", "Bram", "$relic {0}")
    )
    assert followed(adventure, order).world.ending().won


def test_a_lore_folder_supplies_names(tmp_path):
    pages = {
        "Queen Maud": "type: npc\nrole: villain\nmotive: She wants the river back.",
        "places/Eastmere": "type: location",
        "key": "type: item\nname: The Bone Key",
        "Hidden Heir": "type: person\nsecret: true",
    }
    for name, matter in pages.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.md").write_text(f"---\n{matter}\n---\nText.\n")
    text = told(forge(forging.order_of("", lore=str(tmp_path), seed=1, structure="heist")))
    assert all(each in text for each in ("It is Queen Maud", "wants the river back", "Eastmere", "the Bone Key"))
    assert "Hidden Heir" not in text
    (tmp_path / "bad.md").write_text("---\na: [\n---\n")
    with pytest.raises(LanternkeeperError, match=r"bad\.md"):
        forging.order_of("", lore=str(tmp_path))
    with pytest.raises(LanternkeeperError, match="no lore folder"):
        forging.order_of("", lore=str(tmp_path / "gone"))


def test_the_clock_runs_out_on_one_who_waits():
    sitting = Sitting(forge(Order(structure="siege")))
    for _ in range(40):
        sitting.say("wait")
    assert (sitting.state.ending, sitting.state.clocks) == ("late", {"plan": 4})


@pytest.mark.parametrize(("choice", "ending"), [("1", "justice"), ("2", "mercy"), ("3", "bought")])
def test_the_last_choice_picks_the_ending(choice, ending):
    sitting = play_until(Sitting(forge(Order(structure="trial"))), lambda s: s.world.knows("done:villain-accused"))
    sitting.say(choice)
    assert sitting.state.ending == ending


def test_the_wrong_person_can_be_blamed_but_not_by_accident():
    sitting = play_until(Sitting(forge(Order(structure="mystery"))), lambda s: s.world.knows("done:prize"))
    suspect = sitting.book.named["suspect"]
    sitting.go(suspect.at).say(f"accuse {suspect.name}", "1")
    assert not sitting.state.ending
    sitting.say(f"accuse {suspect.name}", "2")
    assert sitting.state.ending == "wrong"


def test_an_ally_who_joins_at_once_still_tells_what_they_know():
    sitting = Sitting(forge(Order(structure="siege")))
    ally = sitting.book.named["ally"]
    assert "sweeping up" in sitting.go(ally.at).say(f"{ally.name}, will you come with me?")
    assert sitting.world.holds(["with:ally", "clue:rumour"])


def test_each_obstacle_has_a_way_past_with_no_roll():
    tried = set()
    for seed in range(12):
        adventure = forge(Order(structure="dungeon", length="long", seed=seed))
        for thing in (each for each in adventure.things if each.id.endswith("answer") and each.name not in tried):
            tried.add(thing.name)
            sitting = Sitting(adventure).go(thing.at)
            sitting.say(f"I {thing.actions[0].label}")
            assert sitting.world.knows(f"done:{thing.actions[0].id}"), sitting.text
            if thing.name == "moon":
                for line, is_solved in {"it's the moon": 1, "the moon": 1, "search": 0, "open the door": 0}.items():
                    assert ("The moon, of course" in Sitting(adventure).go(thing.at).say(line)) == is_solved, line
    assert len(tried) == len(table("en", "rooms")["obstacles"])


@pytest.mark.parametrize("terms", [{"party": 0}, {"level": 21}, {"structure": "picnic"}, {"theme": "x" * 401}])
def test_a_bad_order_says_what_is_wrong(terms):
    with pytest.raises(LanternkeeperError, match=next(iter(terms))):
        Order(**terms)


def test_forging_again_keeps_the_owners_edits():
    made = forging.make(Order(seed=5))
    adventures.shelf().add(made.model_copy(update={"title": "Mine"}))
    assert adventures.find(forging.make(Order(seed=5)).id).title == "Mine"


def test_a_capable_model_rewrites_scenes_but_may_not_lose_what_is_searched(scripted):
    order = Order(theme="pirates", seed=1)
    good = "Black flags snap over the quay. The lobster pots stink of old bait."
    answers = [good, "A bare room, with nothing in it at all.", "Captain Zed waits by the sea chest.", "not json"]
    model = scripted(*(json.dumps({"text": each}) for each in answers[:3]), answers[3], size=8)
    plain, made = forge(order), forging.make(order, "large.gguf")
    assert [each.text for each in made.scenes] == [good, *(each.text for each in plain.scenes[1:])]
    assert made.id != plain.id
    assert "maxLength" not in json.dumps(model.prompts[0].schema)
    assert "kept for 1 of" in made.warnings[0]
    assert not any(person.name in prompt.prefix for prompt in model.prompts for person in plain.people)


def test_a_small_model_only_adds_a_sentence_and_a_dead_one_costs_only_its_prose(scripted):
    added = "Wet rope creaks somewhere below."
    scripted(json.dumps({"text": added}), json.dumps({"text": "Wet rope creaks overhead."}), ModelError("it crashed"))
    order = Order(theme="pirates", seed=1)
    plain, made = forge(order), forging.make(order, "smollm2-1.7b")
    assert [each.text for each in made.scenes[:2]] == [f"{plain.scenes[0].text} {added}", plain.scenes[1].text]
    assert "it crashed" in made.warnings[0]
    assert "language" in forging.make(replace(order, language="zh"), "smollm2-1.7b").warnings[0]


def test_a_model_that_was_set_and_is_missing_costs_only_its_prose(monkeypatch):
    monkeypatch.setenv("LANTERNKEEPER_MODEL", "smollm2-1.7b")
    assert "not downloaded" in forging.make(Order(), None).warnings[0]
    with pytest.raises(LanternkeeperError, match="not downloaded"):
        forging.make(Order(), "smollm2-1.7b")


def test_a_theme_of_monsters_is_never_a_lawsuit():
    made = {forge(Order(theme="vampires in a swamp", seed=seed)).id.split("-")[0] for seed in range(14)}
    assert made == set(STRUCTURES) - {"trial", "intrigue"}


def test_plain_talk_and_plain_looking_get_somewhere():
    sitting = Sitting(forge(Order(theme="swamp", structure="trial", length="long")))
    witness, suspect = sitting.book.named["witness"], sitting.book.named["suspect"]
    assert "is the one to ask" in sitting.say("hello", "tell me about the insurance")
    assert "is the one to ask" in sitting.go(suspect.at).say("hello", "what do you know about the witnesses?")
    sitting.go(witness.at).say(f"look in the {sitting.world.things()[0].name}")
    assert sitting.world.knows(f"tried:search-{witness.at}-feature")
    assert "inn" in next(each for each in sitting.book.scenes.values() if each.name == "The Eel and Lantern").aliases


def test_looking_into_the_proof_is_enough():
    sitting = play_until(Sitting(forge(Order(structure="trial"))), lambda s: s.world.knows("beaten:guardian"))
    assert "receipts" in sitting.say("look in the strongbox")
