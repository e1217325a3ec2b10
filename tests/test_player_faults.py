"""The faults that players of other products report, each with its right result.

Those of files and terminals are tested with their subjects: lost saves and failed installs, input methods and markup,
the order of a PDF's columns, novels' encodings, and lore that is missed.
"""

import itertools
import json
import re

import pytest

from lanternkeeper.app.cli import main
from lanternkeeper.app.table import Table
from lanternkeeper.engine.adventure import Adventure
from tests.players import Sitting, answer

INN = Adventure.model_validate({
    "format": 1, "id": "inn", "title": "Inn", "system": "5e", "opening": "An inn.", "start": "bar",
    "scenes": [
        {"id": "bar", "name": "Bar", "text": "A low room. A cellar door is shut, and a clock stands by a desk.",
         "exits": [{"to": "cellar", "needs": "unbarred", "otherwise": "The door is barred."}, {"to": "yard"}]},
        {"id": "cellar", "name": "Cellar", "text": "Barrels.", "exits": [{"to": "bar"}]},
        {"id": "yard", "name": "Yard", "text": "Mud.", "exits": [{"to": "bar"}]},
    ],
    "things": [
        {"id": "clock", "name": "clock", "at": "bar", "text": "It has stopped.", "actions": [
            {"id": "look-inside", "label": "search the clock", "intents": ["search"],
             "outcome": {"say": "The will is behind the pendulum.", "tag": ["unbarred"]}},
        ]},
    ],
    "people": [
        {"id": "tam", "name": "Tam", "at": "bar", "aliases": ["innkeeper"], "actions": [
            {"id": "tale", "label": "ask Tam about the flood", "intents": ["talk"], "words": ["flood"],
             "outcome": {"say": '"It began one wet spring," says Tam.'}},
            {"id": "word", "label": "ask Tam for the password", "intents": ["talk"], "words": ["password"],
             "outcome": {"say": '"The password is heron."'}},
        ]},
        {"id": "wyn", "name": "Wyn", "at": "yard"},
    ],
    "creatures": [
        {"id": "miller", "name": "miller", "at": "yard", "stance": "peaceful", "sheet": {"max_hp": 1, "speaks": True}},
        {"id": "rat", "name": "rat", "at": "cellar", "stance": "wary", "sheet": {"max_hp": 40}},
    ],
    "endings": [{"id": "won", "name": "Out", "won": True, "needs": "beaten:rat", "text": "Done."}],
})  # fmt: skip


def sit(model="x.gguf", **options):
    return Table.open(INN, save="a", seed=1, model=model, sidekick="none", **options)


@pytest.mark.parametrize("size", [1, 8])
def test_the_game_does_not_play_my_character(scripted, size):
    scripted(' opens. You open the door and step through. "Hello," you say.', size=size)
    with sit() as table:
        turn = answer(table, "I listen at the cellar door.")
    assert (turn.view.scene, turn.rolls[0].skill) == ("Bar", "perception")
    assert not re.search("you say|step through|open", turn.text, re.IGNORECASE)


def test_the_story_and_the_sheet_agree():
    game = Sitting(INN)
    game.say("drop the potion")
    game.state.party[0].hp = 7
    game.go("cellar").say("attack the rat")
    assert game.view.hp == 7
    told = game.say("I drink my healing potion")
    assert game.view.hp == 7
    assert "you have no" in told
    assert "pain eases" not in told


@pytest.mark.parametrize("size", [1, 8])
def test_dice_that_nothing_rolled_reach_neither_the_screen_nor_a_prompt(scripted, size):
    model = scripted(" needs 5d7zz. Roll 5d7zz: a success!", size=size)
    with sit() as table:
        turns = [answer(table, line) for line in ("go to the yard", "go to the bar", "/roll 5d7zz")]
        stored = " ".join(each.text for each in table.history(5) if not each.line.startswith("/"))
    assert not any(turn.rolls for turn in turns)
    assert "5d7" not in stored
    repairs = [prompt for prompt in model.prompts if "5d7" in prompt.prefix + prompt.text]
    assert not repairs


def test_the_edges_of_the_rules(capsys):
    def run_check(*arguments):
        main(["check", *arguments, "--json"])
        return json.loads(capsys.readouterr().out)

    assert run_check("d100", "--value", "70", "--difficulty", "hard", "--dice", "9,7")["level"] == "fumble"
    assert run_check("5e", "--modifier", "0", "--dc", "10", "--mode", "disadvantage", "--dice", "18,6")["total"] == 6
    game = Sitting(assist=True)
    sanity = game.world.hero.pools["sanity"]
    game.say("/dice 100", ".sc 1/1d8")
    assert game.world.hero.pools["sanity"] == sanity - 8


def test_a_guess_at_a_secret_gets_no_perhaps():
    told = Sitting(INN).say("Any guess where the will is hidden?")
    assert not re.search("pendulum|clock", told)


def test_the_dead_stay_dead_and_are_remembered():
    with sit("none", mode="assist") as table:
        for line in ("go to the yard", "/dice 20,20", "attack the miller", *["wait"] * 60):
            answer(table, line)
    with sit("none") as table:
        assert "miller" not in " ".join([*table.view().people, *(foe.name for foe in table.view().foes)])
        assert re.search("dead|killed|slew", answer(table, "Wyn, where is the miller?").text)
        assert re.search("past|lies", answer(table, "talk to the miller").text)


def test_waiting_is_told_in_new_words_and_a_runaway_is_cut_short(scripted):
    model = scripted(itertools.repeat(" plinth"))
    with sit() as table:
        assert len({answer(table, "I wait.").text for _ in range(8)}) == 8
        turns = [answer(table, line) for line in ("go to the yard", "go to the bar")]
    assert [turn.voice for turn in turns] == ["", ""]
    assert model.prompts
    assert max(turn.usage.output_tokens for turn in turns) < 100
    assert not any("plinth" in prompt.prefix + prompt.text for prompt in model.prompts)


def test_a_question_is_not_talked_over():
    game = Sitting(INN)
    game.say("ask Tam about the flood")
    told = game.say("How much is a room?")
    assert "wet spring" not in told
    assert re.search(r"room|price|sale|let\b", told)


def test_a_turn_reads_only_the_end_of_its_prompt(tiny_model):
    lines = ["go to the yard", "look", "talk to Wyn", "go to the bar", "examine the clock", "kick the desk"] * 5
    with sit(str(tiny_model)) as table:
        used = [answer(table, line).usage for line in lines]
    voiced = [each for each in used[6:] if each.calls]
    assert sum(each.fresh_tokens for each in voiced) * 2 < sum(each.prompt_tokens for each in voiced)


@pytest.mark.parametrize("size", [1, 8])
def test_a_long_game_and_a_long_paste_overflow_nothing(scripted, size):
    model = scripted(" settles into a deep hush.", size=size)
    with sit() as table:
        for line in ["go to the yard", "go to the bar"] * 50:
            answer(table, line)
        refused = answer(table, "地窖" * 3000)
    sizes = [len(" ".join(message.text for message in prompt.messages()).encode()) for prompt in model.prompts]
    assert max(sizes) < 4096 * 2
    assert (refused.number, refused.usage.calls) == (100, 0)
    assert "600" in refused.text


@pytest.mark.parametrize("output", ['{"text": "The yard', "I should describe the mud next.</think>"])
def test_bad_model_output_is_never_shown_and_is_not_retried_for_ever(scripted, output):
    model = scripted(output, size=8)
    with sit() as table:
        turn = answer(table, "go to the yard")
    assert (turn.view.scene, turn.voice) == ("Yard", "")
    assert len(model.prompts) <= 2


def test_undo_leaves_no_memory_behind(real_embedder):
    with sit("none") as table:
        assert "heron" in answer(table, "ask Tam for the password").text
        assert "heron" in answer(table, "what did Tam say about the password?").text
        table.tend()
        table.undo()
        asked = ("what did Tam say about the password?", "what do I know about the bird?", "/journal", "/recap")
        shown = [answer(table, line).text for line in (*asked, "/memories Tam")]
        assert not any("heron" in text for text in [*shown, *(each.text for each in table.history(20))])
