"""What people remember, the journal, and the commands that reach both."""

import json
import subprocess

import pytest

from lanternkeeper.app.table import Table
from lanternkeeper.engine.language import language, tokens
from lanternkeeper.engine.memory import minds
from lanternkeeper.engine.memory.hearing import hear
from lanternkeeper.engine.memory.minds import Memory, Minds
from lanternkeeper.engine.talk.reminiscence import in_the_air
from tests.players import COMMAND
from tests.test_talk import at, bounds, spare

EN = language("en")


def say(table, *lines):
    return [next(iter(list(table.play(line)))) for line in lines][-1].text


def texts(sitting, owner):
    return [each.text for each in sitting.state.minds.of(owner)]


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        ("I can't stand eels.", "preference"),
        ("I swear I'll be back by dawn.", "promise"),
        ("My brother went to sea.", "relationship"),
        ("The password is heron.", "fact"),
        ("Between us, I'm carrying her letter.", "fact"),
        ("That is a pity.", "short"),
        ("Where is the key?", None),
        ("我最喜欢喝茶。", "preference"),
        ("我保证把她带回来。", "promise"),
        ("我妹妹住在上海。", "relationship"),
    ],
)
def test_memories_are_drawn_from_speech(said, kind):
    assert [each.kind for each in hear("a", said, 1, EN)] == [kind] * bool(kind)


def test_small_memories_merge_past_the_cap_and_protected_ones_stay():
    kept = Minds()
    fact = kept.remember(hear("a", "My sister is called Nora.", 5, EN)[0], EN)
    pinned = kept.remember(Memory(owner="a", kind="short", text="Pinned.", importance=1, turn=6, is_pinned=True), EN)
    for turn in range(7, 600):
        kept.remember(Memory(owner="a", kind="event", text=f"Deed {turn}.", importance=3, turn=turn), EN)
    own = kept.of("a")
    assert own[:2] == [fact, pinned] and len(own) <= minds.CAP + 2
    assert {"long", "event"} <= {each.kind for each in own} and "Deed 599." in [each.text for each in own]


def test_a_fact_outlasts_small_talk_by_two_thousand_turns():
    sitting = at("inn", "hello", "my sister Nora lives in Leeds", "that is a fine fire")
    sitting.state.turn = 1998
    sitting.say("wait")
    assert texts(sitting, "hester") == ["my sister Nora lives in Leeds"]
    assert "My sister Nora lives in Leeds." in sitting.say("Hester, where does my sister live?")


def test_a_told_fact_is_kept_letter_for_letter():
    sitting = at("inn", "hello", "tell Hester that my dog is called Lanturn", "what is my dog's name?")
    assert "My dog is called Lanturn." in sitting.text


@pytest.mark.parametrize("line", ["my name is Nell", "im Nell", "call me Nell"])
def test_a_name_is_remembered_however_it_is_given(line):
    assert "Nell" in at("inn", "hello", line, "what's my name?").text


def test_what_one_is_told_another_does_not_know():
    sitting = at("inn", "hello", "my sister Nora lives in Leeds", *["wait"] * 8)
    assert "Leeds" not in sitting.go("counting").say("hello", "where does my sister live?")


@pytest.mark.parametrize(("lead", "is_passed_on"), [("", True), ("between us, ", False)])
def test_those_who_are_together_share_all_but_secrets(lead, is_passed_on):
    sitting = at("intake", f"Sabet, {lead}my brother is a smuggler", *["wait"] * 7, adventure=bounds())
    assert ("smuggler" in sitting.say("Pim, what do you remember about my brother?")) == is_passed_on


def test_a_deed_travels_to_the_neighbours_who_bring_it_up():
    sitting = at("counting", "hello").go("inn")
    sitting.say("punch Hester", *["wait"] * 6)
    assert "I had it from Hester Quill. You attacked Hester Quill." in sitting.go("quay").say(
        "go to the counting house"
    ).replace('," says Pell shortly. "', ". ").replace('," says Pell, with no warmth. "', ". ")
    assert sitting.state.attitudes["pell"] == -1 and texts(sitting, "col") == texts(sitting, "moy") == []


def test_a_kept_promise_comes_up_two_hundred_turns_later():
    sitting = at("green", "talk to the reeve", "I promise to deal with the wolves", adventure=bounds())
    assert "will remember your promise" in sitting.text
    spare(sitting, "sheepwalk").state.turn += 200
    assert "Promise kept" in sitting.say("go to the green") and "deal with the wolves" in sitting.text
    assert sitting.state.attitudes["reeve"] > 0


def test_a_forgotten_promise_comes_up_too():
    sitting = at("inn", "hello", "I promise to bring you a crowbar").go("quay")
    sitting.state.turn += 200
    assert "Promise overdue" in sitting.say("go to the inn") and sitting.state.attitudes["hester"] < 0
    sitting.state.places["crowbar"] = "@hero"
    assert "Promise kept" in sitting.say("give Hester the crowbar")


@pytest.mark.parametrize(
    ("promise", "deed"),
    [
        ("I promise I won't hurt Pell", "punch Pell"),
        ("I swear I won't tell anyone about the smuggling", "Pell, the landlady has been smuggling brandy"),
    ],
)
def test_a_promise_can_be_broken(promise, deed):
    sitting = at("inn", "hello", promise).go("counting")
    sitting.say("hello", deed)
    assert "Promise broken" in sitting.go("quay").say("go to the inn")
    assert "(broken, turn 2)" in sitting.say("/journal promises")


def test_the_narrator_is_reminded_only_of_what_the_player_knows():
    sitting = at("counting", "hello").go("inn")
    sitting.say("I promise to bring you a crowbar", "punch Hester", *["wait"] * 5)
    assert in_the_air(sitting.world)[0] == "You attacked Hester Quill." and "crowbar" in in_the_air(sitting.world)[1]
    assert texts(sitting, "pell") and in_the_air(sitting.go("counting").world) == []


def test_memories_can_be_listed_pinned_corrected_and_forgotten():
    sitting = at("inn", "hello", "my sister lives in Leeds")
    assert "1. You said: my sister lives in Leeds (relationship, importance 7, turn 2)" in sitting.say(
        "/memories hester"
    )
    assert "pinned" in sitting.say("/pin 1", "/memories the landlady")
    assert "York" in sitting.say("/correct 1 my sister lives in York", "where does my sister live?")
    assert "York" not in sitting.say("/forget 1", "where does my sister live?")
    assert "no memory 1" in sitting.say("/forget 1") and "haven't met" in sitting.say("/memories Col")


def test_the_journal_quotes_with_the_turn_and_recaps_on_return():
    with Table.open(save="a", seed=1) as table:
        say(table, "go to the quay", "go to the surgery", "talk to the doctor", "ask him where he found the shawl")
        say(table, "I promise to bring you a crowbar", "/note the [b]nettle[/] rash is odd", "go to the inn", "hello")
        assert 'Turn 4: "On the sands, by the third marker post' in say(
            table, "what did the doctor say about the post?"
        )
        assert "third marker post" in say(table, "what did the doctor say about the shawl?")
        assert "said nothing to you about the post" in say(table, "what did Hester tell me about the post?")
        assert "Hester Quill: " in say(table, "who mentioned the shawl?")
        assert "haven't spoken" in say(table, "what did Moy say about the light?")
        assert "your note: the [b]nettle[/] rash" in say(table, "what do I know about the rash?")
        journal = say(table, "/journal")
        assert all(part in journal for part in ("Find Ada", "(turn 4)", "Dr Loveday, at the Surgery", "The Quay"))
        assert table.view().turn == 7
        assert "Anders Moy" in say(table, "who is the lighthouse keeper?", "what did she say about the keeper?")
    with Table.open(save="a") as table:
        text = next(iter(table.opening())).text
        assert all(part in text for part in ("Find Ada", "unhurt", "Loveday and Hester", "Still open", "a crowbar"))
        assert (text.count("you met"), text.count("learned")) == (1, 1)
        assert len(tokens(say(table, "/recap"))) <= 120


def memory(action, character, lines, save="a"):
    arguments = [*COMMAND, "memory", action, "--save", save, "--character", character, "--json"]
    done = subprocess.run(arguments, input="\n".join(lines) + "\n", capture_output=True, encoding="utf-8")
    return done, [json.loads(line) for line in done.stdout.splitlines()]


def test_undo_takes_a_memory_out_of_mind_and_index():
    with Table.open(save="a", seed=1) as table:
        say(table, "go to the quay", "go to the inn", "hello", "I like eels", "the password is heron")
        assert "heron" in say(table, "what did I tell you about the password?")
        table.undo(), table.undo()
        assert "heron" not in say(table, "what did I tell you about the password?") + say(table, "/memories Hester")
    assert memory("search", "Hester", ["heron", "eels"])[1] == [{"ids": []}, {"ids": ["memory-1"]}]


def test_added_memories_belong_to_one_character_of_one_save():
    entries = [{"id": "D1:1", "text": "I keep bees on the roof."}, {"id": 2, "text": "我把钥匙藏在井里"}]
    assert memory("add", "Mara", map(json.dumps, entries))[1] == [{"id": "D1:1"}, {"id": 2}]
    done, added = memory("add", "Mara", ['{"id": "b", "text": "Figs."}', "bees"], save="b")
    assert (done.returncode, added, "Line 2" in done.stderr) == (2, [{"id": "b"}], True)
    found = memory("search", "mara", ["who keeps bees?", "钥匙在哪", ""])[1]
    assert [each["ids"][:1] for each in found] == [["D1:1"], [2], []]
    assert memory("search", "Hester", ["bees"])[1] == memory("search", "Mara", ["bees"], save="b")[1] == [{"ids": []}]
