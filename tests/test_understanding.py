"""What is made of a module's sentences. Each test writes the few rooms that it needs."""

import pytest

from lanternkeeper.app import adventures
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.solver import verify
from tests.players import Sitting, follow
from tests.scoring import on_arrival

HALL = "A bare hall with a stone floor."


@pytest.fixture
def read(tmp_path):
    def read(text, system=None):
        path = tmp_path / f"{len(list(tmp_path.glob('*.md')))}.md"
        path.write_text(text, encoding="utf-8")
        adventure = adventures.load(path, system=system)
        assert verify(adventure).problems == []
        return adventure

    return read


@pytest.fixture
def rooms(read):
    def rooms(first, second="", third="", before="", after="", system="5e"):
        parts = zip(("1. Porch", "2. Kitchen", "3. Cellar"), (first, second, third), strict=True)
        keyed = "".join(f"## {title}\n\n{text or HALL}\n\n" for title, text in parts)
        return read(f"# Cold Harbour\n\nA small dungeon.\n\n{before}\n\n{keyed}{after}", system)

    return rooms


def stated(adventure):
    keys = {scene.id: scene.key for scene in adventure.scenes}
    return {"".join(sorted(s.key + keys[e.to])) for s in adventure.scenes for e in s.exits if e.stated}


@pytest.mark.parametrize(
    "text",
    [
        "A ladder leads down to area 3.",
        "Steps descend into the cellar.",
        "A trapdoor (area 3) is set in the floor.",
        "North: curtain → 3.",
        "**Exits:** 3",
        "The chute ends at #3.",
        "Catwalks lead to (3).",
        "The cellar lies at the end of the passage.",
    ],
)
def test_a_stated_way(rooms, text):
    assert stated(rooms(f"{HALL}\n\n{text}")) == {"13"}


@pytest.mark.parametrize(
    "text",
    [
        "For the ledger, see area 3.",
        "The key to room 3 hangs on a nail.",
        "Noise here alerts the cook in #3.",
        "The passage runs to 3 feet wide.",
        "Smoke drifts in from the cellar.",
    ],
)
def test_a_cross_reference_is_no_way(rooms, text):
    assert stated(rooms(f"{HALL} {text}")) == set()


@pytest.mark.parametrize(
    ("system", "text", "skills", "dc"),
    [
        ("5e", "A DC 14 Wisdom (Perception) check finds a coin.", ["perception"], 14),
        ("5e", "An Intelligence (Arcana) or Wisdom (Medicine) check, DC 11, shows why.", ["arcana", "medicine"], 11),
        ("5e", "It sprays tallow (Dexterity save DC 12).", ["dexterity"], 12),
        ("5e", "Those with a passive Perception of 15 or better see it.", ["perception"], 15),
        ("5e", "Drinkers must save vs. poison or sleep.", ["constitution"], None),
        ("5e", "Sniff them: WIL save or sit down.", ["wisdom"], None),
        ("d100", "A glove lies behind the stove (Spot Hidden).", ["spot_hidden"], None),
        ("d100", "He talks after a Charm or Credit Rating roll.", ["charm", "credit_rating"], None),
        ("d100", "It takes a roll of INT x 3 to see it.", ["intelligence"], None),
        ("d100", "The sight costs 1/1D6 SAN.", ["sanity"], None),
    ],
)
def test_the_spellings_of_a_check(rooms, system, text, skills, dc):
    (check,) = rooms(f"{HALL} {text}", system=system).scenes[0].checks
    assert (check.skills, check.dc, check.printed) == (skills, dc, text)


def test_a_check_brings_its_success_or_its_failure(rooms):
    text = "Make a Spot Hidden roll. On a success, they find a red feather. On a failure, they only sneeze."
    (action,) = [each for each in rooms(text, system="d100").scenes[0].actions if each.check]
    assert (action.outcome.say, action.failure.say) == ("You find a red feather.", "You only sneeze.")


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Dust covers a long table, under which a ruby is hidden.", "ruby"),
        ("A chest stands by the wall. It contains a silver comb.", "comb"),
        ("Ferns fill the room. Two ghouls lurk among them.", "ghoul"),
        ("Rows of tall jars. The jars burst if anyone sings.", "burst"),
        ("The cook is a vampire in disguise. At first the characters see only pots and a cold stove.", "vampire"),
        ("**Pool** (black). **Lilies** (pale).\n\n- A drowned bell lies at the bottom.", "bell"),
        ("Three long tables stand here. One of the benches is a **mimic**.", "mimic"),
        ("Murals line the walls. A scythe swings between the pillars, save vs. paralysis or d8.", "scythe"),
        ("Four sarcophagi line the walls. Two skeletons rise if anything is taken.", "skeleton"),
    ],
)
def test_arrival_describes_and_does_not_spoil(rooms, text, secret):
    adventure = rooms(text)
    assert not adventure.scenes[0].text.startswith("You come to")
    assert secret not in on_arrival(adventure, adventure.start).lower()


def test_a_heading_that_spoils_is_disguised(read):
    adventure = read(f"# Keep\n\nA dungeon.\n\n## 1. Gate\n\n{HALL}\n\n## 2. Pit Trap\n\nA long corridor, swept clean.")
    assert (adventure.scenes[1].shown, "pit" in on_arrival(adventure, adventure.start).lower()) == (
        "The Corridor",
        False,
    )


def test_a_secret_door_is_found_by_searching(rooms):
    sitting = Sitting(rooms(f"{HALL} A door leads to room 2. A secret door opens into room 3."))
    assert "Cellar" not in repr(sitting.view)
    assert "hidden door" in sitting.say("search")
    sitting.say("go to the cellar")
    assert sitting.view.scene == "Cellar"


def test_a_key_opens_its_lock(rooms):
    sitting = Sitting(
        rooms(f"{HALL} A brass key is hidden in the ashes. A locked door leads to room 2; the brass key fits.")
    )
    assert "locked" in sitting.say("go to the kitchen")
    sitting.say("search", "unlock the door with the brass key", "go to the kitchen")
    assert sitting.view.scene == "Kitchen"


def test_a_trapped_chest_springs_unless_the_remedy_is_used(rooms):
    adventure = rooms(
        "A chest stands here. Its lid has a needle trap: save vs. poison or take 1d4 damage. "
        "Pressing the rivet disarms it. The chest contains 40 gp."
    )
    careless, careful = Sitting(adventure), Sitting(adventure)
    coins = careless.state.party[0].coins
    assert "Constitution save" in careless.say("open the chest")
    assert careless.state.party[0].coins == coins + 4000
    assert "save" not in careful.say("press the rivet", "open the chest")


def test_what_a_deed_wakes_waits_for_it(rooms):
    sitting = Sitting(
        rooms("A sarcophagus fills the room. If the sarcophagus is opened, a **mummy** rises and attacks.")
    )
    sitting.say("search", "wait")
    assert not sitting.state.fight
    assert "mummy" in sitting.say("open the sarcophagus")
    assert sitting.state.fight


@pytest.mark.parametrize(
    ("text", "stance"),
    [
        ("Three **goblins** are asleep here.", "unaware"),
        ("Three **goblins** guard the door.", "wary"),
        ("Three **goblins** attack on sight.", "hostile"),
        ("Three **goblins** hide in the rafters.", "lurking"),
        ("Three **goblins** live here. They are harmless.", "peaceful"),
    ],
)
def test_creatures_keep_their_stance(rooms, text, stance):
    assert [(c.count, c.kind, c.stance) for c in rooms(f"{HALL} {text}").creatures] == [(3, "goblin", stance)]


def test_old_school_figures_are_converted(rooms):
    adventure = rooms(f"{HALL} Two **mudlarks** (HD 2, AC 6, 1d8) squat here. Save vs. spells.", system=None)
    sheet = adventure.creatures[0].sheet
    assert (adventure.system, sheet.max_hp, sheet.armour, sheet.weapons[0].damage) == ("5e", 12, 13, "1d8")
    assert any("old-school" in warning for warning in adventure.warnings)


def test_people_tell_what_they_know_and_hold_back_the_rest(rooms):
    cast = "## People\n\n**Ida Crane.** Tall and thin. She saw a boat leave. She admits that she sold the oars."
    adventure = rooms(f"{HALL} Ida Crane sits by the door.", before=cast)
    told, held = adventure.people[0].actions
    assert (told.outcome.say, told.check) == ("Ida Crane saw a boat leave.", None)
    assert ("oars" in held.outcome.say, "persuasion" in held.check.skills) == (True, True)
    assert adventure.people[0].text == "Tall and thin."


def test_a_village_named_in_prose_holds_the_patron_and_the_rumours(rooms):
    adventure = rooms(
        HALL,
        before="## Hook\n\nIn the village of Dunnow, Mayor Pike asks the characters to find the lost bell.\n\n"
        "## Rumours\n\n1. The kitchen chimney smokes at night. (T)\n2. The old cook could fly, they say. (F)",
        third="A damp cellar. A silver bell is hidden under the coal.",
    )
    sitting = Sitting(adventure)
    assert (sitting.view.scene, sitting.view.people) == ("Dunnow", ["Mayor Pike", "a local"])
    assert "The kitchen chimney smokes at night." in sitting.say("ask Mayor Pike for news")
    assert "(T)" not in sitting.text
    assert follow(sitting).ending.won
    assert "silver bell" in sitting.view.inventory


def test_a_handout_is_read_when_it_is_earned(rooms):
    adventure = rooms(
        "A desk stands here. Searching the desk turns up Handout 1.",
        after="## Handouts\n\n### Handout 1: Torn Note\n\n> Meet me under the weir at nine, and come alone this time.",
    )
    sitting = Sitting(adventure)
    assert "weir" not in sitting.text + sitting.say("look")
    assert "Meet me under the weir" in sitting.say("search the desk")


def test_a_closing_decision_is_asked_and_told(rooms):
    adventure = rooms(
        HALL,
        third="A damp cellar. An **ogre** guards the coal.",
        after="## Conclusion\n\nIf the characters return the seal to the abbot, the bells ring for a week.\n\n"
        "If they keep the seal, no door in the valley opens to them again.",
    )
    assert [ending.name for ending in adventure.endings] == ["Return the seal to the abbot", "Keep the seal"]
    sitting = Sitting(adventure)
    assert follow(sitting).ending.name == "Return the seal to the abbot"
    assert "bells ring for a week" in sitting.text


def test_with_no_goal_the_ending_is_labelled_an_exploration(rooms):
    sitting = Sitting(rooms(HALL))
    assert follow(sitting).ending.won
    assert "exploration ending" in sitting.text


def test_titled_paragraphs_with_no_place_words_are_a_point_crawl(read):
    adventure = read(
        "# Dry Year\n\nA crawl for any system, with treasure.\n\n## Out There\n\n"
        "**Last Chance.** Tin roofs and a dry pump, with goats in every doorway. A track leads to Widow's Thumb.\n\n"
        "**Widow's Thumb.** One red rock, taller than a steeple, and warm all night. A path drops to Old Hunger.\n\n"
        "**Old Hunger.** Bones and thistles as far as you can see, and no sound at all but the wind.\n\n"
        "## Things to Carry Off\n\n"
        "**Folding shadow.** It sleeps two, and tears easily. It is worth a good deal to the right buyer.\n\n"
        "**Last word.** It is kept in a jar, and any sailor will obey it once. It is not a polite word."
    )
    assert [scene.name for scene in adventure.scenes] == ["Last Chance", "Widow's Thumb", "Old Hunger"]


def test_a_chinese_investigation(read):
    adventure = read(
        "# 夜船\n\n## 导入\n\n陈老板委托调查员找回失踪的账本。\n\n## 地点\n\n"
        "### 码头\n\n雾很大，岸边堆着许多木箱。\n\n[侦查]成功：木箱后面有一串湿脚印。\n\n"
        "[侦查]失败：你什么也看不清。\n\n"
        "一条小路通向仓库。\n\n### 仓库\n\n屋里摆着一张书桌。墙后藏着一道暗门，通往地窖。\n\n"
        "### 地窖\n\n地面上全是积水。看到水里的脸，sc 0/1d4。抽屉里可以找到一本账本。\n"
    )
    dock, store, _ = adventure.scenes
    assert (adventure.system, dock.text) == ("d100", "雾很大，岸边堆着许多木箱。")
    (search,) = [action for action in dock.actions if action.check]
    assert (search.outcome.say, search.failure.say) == ("木箱后面有一串湿脚印。", "你什么也看不清。")
    assert [(exit.to, exit.stated, exit.hidden) for exit in store.exits] == [
        ("码头", True, False),
        ("地窖", True, True),
    ]
    assert follow(Sitting(adventure)).ending.won


def test_a_numbered_document_that_is_no_adventure_is_refused(read):
    items = "".join(
        f"## {n}. {name}\n\nIt was agreed to put this off.\n\n"
        for n, name in enumerate(["Apologies", "Budget", "Other Business"], 1)
    )
    with pytest.raises(LanternkeeperError, match="doesn't seem to be an adventure"):
        read(f"# Minutes\n\n{items}")


def test_a_table_of_paths_states_ways(rooms):
    assert stated(rooms(HALL, before="## Paths\n\n| From | To |\n|---|---|\n| Porch | Cellar |")) == {"13"}


def test_numbered_chapters_and_running_times_make_no_places(read):
    adventure = read(
        "# The Mule\n\n## 1. Read Me First\n\nRun it in one evening, and do the voices.\n\n"
        "## 2. Cast\n\nThere is a mule.\n\n"
        "## 3. Running the Adventure\n\n"
        "### Scene 1 - Stockyard (20 min)\n\n> Dust, flies, and pens of bored goats as far as the town wall.\n\n"
        "### Scene 2 - Town Hall (40 min)\n\n> Petitioners doze on a long bench beneath a stopped clock.\n\n"
        "## 4. Endings\n\nThe mule is made mayor, and the characters are thanked."
    )
    assert [scene.name for scene in adventure.scenes] == ["Stockyard", "Town Hall"]


def test_a_place_can_be_asked_for_by_its_kind(read):
    sitting = Sitting(
        read(f"# Rest\n\nA dungeon.\n\n## 1. Porch\n\n{HALL}\n\n## 2. Mount Repose\n\nThe cemetery is steep.")
    )
    sitting.say("go to the cemetery")
    assert sitting.view.scene == "Mount Repose"


def test_someone_can_be_pressed_in_other_words(rooms):
    text = f"{HALL} Doctor Royce sits here. If pressed (Hard Intimidate), he admits that the bodies were cold."
    sitting = Sitting(rooms(text, system="d100"))
    assert "Intimidate" in sitting.say("talk to the doctor", "press him for more")
