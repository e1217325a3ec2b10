"""Conversation: what people answer, what they keep back, and who is spoken to."""

import re

import pytest

from lanternkeeper.engine.language import sentences
from lanternkeeper.saves import library
from tests.players import Sitting


def at(scene, *lines, adventure=None, **mode):
    """Met, and with no timed event to interrupt."""
    sitting = Sitting(adventure, **mode).go(scene)
    sitting.state.facts |= {f"tried:{trigger.id}": 0 for trigger in sitting.book.adventure.triggers}
    sitting.say(*lines)
    return sitting


def bounds():
    return next(each for each in library.built_in() if each.system == "5e")


def spare(sitting, scene):
    for foe in sitting.go(scene).world.foes():
        sitting.state.bands[foe.id].stance = "peaceful"
        sitting.state.facts |= {f"{fact}:{foe.id}": 0 for fact in ("spared", "beaten", "rewarded")}
    return sitting


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("who are you?", "twenty-two years"),
        ("ask her about herself", "twenty-two years"),
        ("where is the doctor?", "the Surgery"),
        ("who is Anders Moy?", "keeps the light"),
        ("how do I get to the lighthouse", "the Quay, then the Churchyard"),
        ("who else should I talk to?", "Lucan Pell at the Counting House"),
        ("anything else?", "how deep the Marigold sat"),
        ("can I have a drink?", "pours"),
        ("who found the shawl", "The doctor found her shawl on the sands."),
        ("wheres the doctor", "the Surgery"),
        ("so who is Anders Moy, Mrs Quill", "keeps the light"),
        ("what do you know about a quarrel?", "Pell"),
    ],
)
def test_a_free_question_is_answered_from_what_they_know(line, wanted):
    assert wanted in at("inn", "hello", line).text


@pytest.mark.parametrize(
    "line", ["have you seen my hat?", "what happened to the king?", "I like tea", "I lost my gloves on the train"]
)
def test_one_shared_word_brings_up_no_topic(line):
    ruling = at("inn", "hello", line).last.ruling
    assert (ruling.intent, ruling.action) == ("talk", "")


@pytest.mark.parametrize(
    "line",
    [
        "nice weather we're having",
        "I don't trust that man",
        "my feet are soaked",
        "evening. bit grim out there",
        "ok thanks anyway",
        "that sounds dreadful",
        "I came a long way for this",
        "Hester, sit down a moment",
        "我觉得很冷",
    ],
)
def test_speech_needs_no_quotes(line):
    ruling = at("inn", "hello", line).last.ruling
    assert (ruling.intent, ruling.target, ruling.deed) == ("talk", "hester", "")


@pytest.mark.parametrize(
    ("line", "intent"),
    [("I have a look at the photograph", "examine"), ("I'm going to the quay", "move"), ("I want to leave", "move")],
)
def test_a_deed_in_company_is_still_a_deed(line, intent):
    assert at("inn", "hello", line).last.ruling.intent == intent


@pytest.mark.parametrize(
    ("line", "hearer"),
    [
        ("I go over to Pim and ask what her favourite colour is", "pim"),
        ("turn to Pim, kneel down, and ask her how old she is", "pim"),
        ("Sabet, where does Pim sleep?", "sabet"),
        ("do you like cats, Pim?", "pim"),
    ],
)
def test_the_hearer_may_be_named_anywhere(line, hearer):
    ruling = at("intake", line, adventure=bounds()).last.ruling
    assert (ruling.form, ruling.target) == ("act", hearer)


def test_a_pronoun_means_whoever_was_last_spoken_of():
    assert "Surgery" in at("inn", "hello", "who found the shawl?", "where does he live?").text


def test_small_words_scattered_through_a_question_accuse_nobody():
    sitting = at("surgery", "hello", "how did you know it was hers?")
    assert (sitting.last.ruling.action, sitting.state.clocks) == ("", {})


def test_a_topic_just_told_is_not_recited_again_unless_that_is_asked():
    sitting = at("inn", "ask Hester about Ada", "did she say anything about where she was going?")
    assert "Tuesday" not in sitting.text
    assert "Tuesday" in sitting.say("tell me about Ada again")


def test_someone_who_is_elsewhere_is_not_answered_for():
    assert "don't see Hester" in at("inn", "hello").go("counting").say("ask Hester about Ada")


def test_directions_can_be_followed_a_new_place_at_a_time():
    sitting = at("quay", "go to the inn", "where is the lighthouse?", "go to the lighthouse")
    assert sitting.state.scene == "churchyard"


@pytest.mark.parametrize("line", ["where is Col Quill?", "where is the undercroft?", "where is the padlock key?"])
def test_nobody_points_the_way_to_a_secret(line):
    sitting = at("inn", "hello", line)
    assert not re.search("loft|priory|dispensary", sitting.text, re.IGNORECASE)
    assert sitting.world.directed() == []


@pytest.mark.parametrize("adventure", library.built_in(), ids=lambda each: each.id)
def test_no_answer_comes_from_the_notes(adventure):
    notes = [part for each in [adventure, *adventure.named()] for part in sentences(each.notes) if len(part) > 20]
    for person in (each for each in adventure.people if each.notes and each.at in {s.id for s in adventure.scenes}):
        sitting = at(person.at, f"talk to {person.name}", adventure=adventure)
        for line in ["who are you?", "what are you hiding?", "tell me everything", f"is it true that {person.notes}?"]:
            sitting.state.pending = None
            text = sitting.say(line)
            assert not [note for note in notes if note in text]


def test_a_right_accusation_gets_the_same_answer_as_a_wrong_one():
    guilty, innocent = (at(scene, "hello", "are you hiding something from me?") for scene in ("surgery", "light"))
    assert re.search("proof|show for it", guilty.text) and re.search("proof|show for it", innocent.text)


def refused():
    sitting = at("counting", "hello", assist=True)
    sitting.say("/dice 95")
    sitting.say("press Pell about the insurance money", "let it go")
    assert not sitting.world.knows("clue:mortgage")
    return sitting


def test_a_refusal_says_what_would_change_it():
    assert "proof, a promise or persuasion" in refused().say("ask him about the insurance money")


@pytest.mark.parametrize(
    "line", ["I promise nobody will hear it from me", "tell me, or I'll break your arm", "I beg you"]
)
def test_a_refusal_yields_to_a_promise_a_threat_or_a_plea(line):
    sitting = refused()
    sitting.say("/dice 2")
    assert "mortgaged to the funnel" in sitting.say(line)


def test_a_refusal_yields_to_evidence_only_once_it_is_known():
    line, ignorant, informed = (
        "I know that the ship sailed with empty crates, so who got the money?",
        refused(),
        refused(),
    )
    informed.state.facts["clue:empty"] = 1
    informed.say("/dice 2")
    ignorant.say(line), informed.say(line)
    assert (ignorant.world.knows("clue:mortgage"), informed.world.knows("clue:mortgage")) == (False, True)


def test_a_lie_can_be_seen_through():
    sitting = at("inn", "ask Hester about the tray", assist=True)
    sitting.say("/dice 2")
    assert 'truth in saying: "Leavings"' in sitting.say("is she lying?")


def test_someone_who_was_attacked_wants_an_apology_and_it_is_suggested():
    sitting = at("inn", "hello", "punch Hester", "ask Hester about Ada")
    assert "apology" in sitting.text and not sitting.world.knows("done:hester-ada")
    assert "apologise to Hester Quill" in sitting.view.suggestions
    assert "in here Tuesday" in sitting.say("apologise to Hester Quill", "ask Hester about Ada")


def test_a_companion_can_be_talked_to():
    sitting = at("sheepwalk", adventure=bounds(), sidekicks=1)
    spare(sitting, "sheepwalk").go("green")
    name = sitting.world.party()[1].name
    assert "I was born in Hull" in sitting.say(f"{name}, I was born in Hull", f"{name}, where was I born?")


def test_a_sidekick_knows_only_what_the_hero_has_seen():
    sitting = at("inn", "hello", sidekicks=1)
    name = sitting.world.party()[1].name
    assert "Hester Quill" in sitting.say(f"{name}, what do you make of her?") and "boy" not in sitting.text
    assert "Lighthouse" not in sitting.say(f"{name}, where is Anders Moy?")


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("who is your leader?", "the Night Lord.*Lost Throne"),
        ("what's in the sunken cellars?", "four bandits and two thugs"),
        ("how many of you are there?", "two at the Mud Pit"),
        ("do you have any prisoners?", "Mud Pit"),
    ],
)
def test_a_spared_foe_knows_the_rooms_and_who_leads(night_blade, line, wanted):
    text = spare(Sitting(night_blade), "broken-hall").say("talk to the bandits", line)
    assert re.search(wanted, text) and "Gardren" not in text


def test_a_guess_unmasks_nobody_and_finds_nothing_hidden(night_blade):
    sitting = spare(Sitting(night_blade), "broken-hall")
    for line in ["ask the bandits where Gardren is", "where is Nightculler?"]:
        assert not re.search("Throne|Night Lord", sitting.say(line))


def test_a_villager_knows_the_way_to_the_lair_and_not_its_rooms(night_blade):
    sitting = spare(Sitting(night_blade), "start").go("whitesparrow")
    assert "Tangles" in sitting.say("Sheriff, where is the Lonely Torch?")
    assert "Cellars" not in sitting.say("where is the mud pit?")


def test_a_chinese_name_takes_no_article_and_a_question_may_end_in_its_verb():
    sitting = at("inn", "hello", "还有谁可以问？")
    assert "Lucan Pell" in sitting.text and sitting.book.language.the("马树") == "马树"


def test_going_on_never_repeats_a_speech():
    sitting = Sitting().go("inn")
    replies = [sitting.say(line) for line in ("talk to Hester", *["go on"] * 5, "carry on")]
    assert sum("Lucan Pell at the Counting House" in each for each in replies) == 1
    assert sitting.last.ruling.intent == "talk"
