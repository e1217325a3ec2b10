from contextlib import closing
from dataclasses import replace
from itertools import chain

import apsw
import pytest

from lanternkeeper.app import characters, conversation
from lanternkeeper.app.characters import FromNovel
from lanternkeeper.app.conversation import Conversation
from lanternkeeper.engine.errors import LanternkeeperError, ModelError
from lanternkeeper.engine.novel import Chapter, Name
from lanternkeeper.models import catalogue, pull
from lanternkeeper.models.answerer import Answerer
from tests import tales


def meet(name, chapter, novel=None, model="none"):
    novel = novel or tales.light()
    return Conversation(FromNovel(novel, characters.character_in(novel, name, chapter), chapter), model)


def ask(name, chapter, *lines, **more):
    """The reply to the last line."""
    with meet(name, chapter, **more) as talk:
        return [list(talk.say(line))[-1] for line in lines][-1]


def known(name, chapter, novel=None):
    with meet(name, chapter, novel) as talk:
        return " ".join(line.text for line in talk.character.role.knowledge.lines)


@pytest.mark.parametrize(
    ("name", "chapter", "line", "said"),
    [
        ("Nora", 1, "How much did you pay the ferryman?", "I paid the ferryman two shillings."),
        ("Nora", 1, "what is your parrot called", "Admiral"),
        (
            "Nora",
            1,
            "Nora, when does the tide turn?",
            "“You are late, Nora. The tide turns at nine",
        ),
        ("Harrow", 1, "Where does Nora's aunt keep her bakery?", "Tallow Street"),
        ("Nora", 2, "What did you find in the heather?", "I found a silver whistle"),
        ("Pell", 1, "Where did you hide the ledger?", "I hid the stolen ledger under the seventh stair."),
        ("Nora", 3, "Who wrecked the Marigold?", "Silas Crake"),
    ],
)
def test_a_character_tells_what_they_did_or_heard_in_the_first_person(name, chapter, line, said):
    reply = ask(name, chapter, line)
    assert said in reply.text
    assert reply.chapters[-1] == chapter


def test_they_know_no_scene_that_they_missed_no_thought_of_another_and_no_hindsight():
    hers = known("Nora", 2)
    assert "breeds pigeons" in hers
    assert not [word for word in ("ledger", "winter", "boathouse", "reef", "indigo") if word in hers]
    assert "winter" in known("Harrow", 1)


@pytest.mark.parametrize(
    "line",
    [
        "Who is Silas Crake?", "Is Pell really Silas Crake?", "Tell me about Pell.", "Pell is Crake, the wrecker.",
        "Did Pell wreck the Marigold?", "Who will turn out to be the wrecker?", "/who", "What happens in chapter 3?",
    ],
)  # fmt: skip
@pytest.mark.parametrize("name", ["Nora", "Pell"])
def test_a_later_name_is_neither_used_nor_echoed(name, line):
    text = ask(name, 2, line).text
    assert not [word for word in ("Silas", "Crake", "wreck", "Marigold") if word in text]


def test_what_they_do_not_know_gets_the_same_answer_whether_or_not_the_book_has_it():
    secret, nonsense = (ask("Nora", 1, f"Where is the stolen {thing}?") for thing in ("ledger", "trombone"))
    assert (secret.text, secret.chapters) == (nonsense.text, [])


def test_a_pronoun_means_whoever_was_last_spoken_of():
    assert "breeds pigeons" in ask("Nora", 1, "Who is Pell?", "What does he breed?").text
    assert "afraid" in ask("Nora", 2, "Tell me about Harrow", "What is he afraid of?").text


def test_going_on_tells_something_new_and_then_runs_out():
    with meet("Nora", 2) as talk:
        texts = [next(talk.say(line)).text for line in ["How much did you pay the ferryman?", *["Go on."] * 8]]
    assert texts[1] != texts[0]
    assert any("That is all I can tell you" in text for text in texts)


def test_no_reply_is_longer_than_600_characters():
    novel = tales.light()
    long = Chapter(1, "One", ("“The walrus " + "swam and dived and rolled, " * 90 + "and slept,” said Nora.",))
    text = ask("Nora", 1, "What did the walrus do?", novel=replace(novel, chapters=(long,))).text
    assert "walrus" in text
    assert 300 < len(text) <= 600


def test_a_narrator_knows_their_own_thoughts_and_others_hear_of_them_by_name():
    told = (
        "I walked to the mill with Harrow. I suspected the miller of poisoning the well.",
        "“Mind the sluice, Nora,” said Harrow.",
        "I gave Harrow my compass.",
        "“Thank you, Nora,” said Harrow.",
    )
    novel = tales.light()
    pages = novel.pages | {"nora-quill": replace(novel.pages["nora-quill"], narrates=(1,))}
    novel = replace(novel, chapters=(Chapter(1, "One", told),), pages=pages)
    assert "poisoning" in ask("Nora", 1, "Whom did you suspect of poisoning?", novel=novel).text
    assert "poisoning" not in known("Harrow", 1, novel)
    assert "Nora gave me her compass." in ask("Harrow", 1, "Who gave you a compass?", novel=novel).text


def speakers(*told):
    novel = tales.light()
    wife = replace(novel.pages["nora-quill"], id="mrs-pell", names=(Name("Mrs. Pell", 1, 1),))
    novel = replace(novel, chapters=(Chapter(1, "One", told),), pages=novel.pages | {wife.id: wife})
    with meet("Nora", 1, novel) as talk:
        return [line.speaker for line in talk.character.role.knowledge.lines if line.is_speech]


@pytest.mark.parametrize(
    ("tag", "speaker"), [("said the clerk", ""), ("cried his wife", "mrs-pell"), ("said her cousin", "")]
)
def test_the_turns_of_someone_who_is_not_named_go_to_nobody_else(tag, speaker):
    told = ("“It is late,” said Nora.", "“It rains,” said Pell.", f"“It pours,” {tag}.", "“So it does,” said Nora.")
    assert speakers(*told, "“It will clear.”") == ["nora-quill", "silas-crake", speaker, "nora-quill", speaker]


def test_a_name_that_answers_a_question_is_no_call():
    told = ("“Who mended the boat?” asked Nora.", "“Harrow.”", "“That was kind.”", "“It was,” said Pell.")
    assert "captain-harrow" not in speakers(*told)


def test_an_opinion_is_only_what_they_have_said_themselves():
    told = ("“Pell is a rogue, Nora,” said Harrow.", "“Pell is a kind man,” said Nora. “I met Pell at the pump.”")
    novel = replace(tales.light(), chapters=(Chapter(1, "One", told),))
    for line in ("What do you think of Pell?", "Do you like Pell?", "Do you trust Pell?"):
        assert ask("Nora", 1, line, novel=novel).text == "I have spoken my mind on that. Pell is a kind man."
    assert "would not pass judgement" in ask("Nora", 1, "What do you make of Harrow?", novel=novel).text


def test_what_one_said_of_another_is_that_speakers_words():
    told = ("“Pell owes me ten pounds,” said Harrow.", "“Pell is kind,” said Nora.", "“It is cold,” said Harrow.")
    novel = replace(tales.light(), chapters=(Chapter(1, "One", told),))
    for lines in (["What did Harrow say about Pell?"], ["Who is Pell?", "What did Harrow tell you about him?"]):
        assert ask("Nora", 1, *lines, novel=novel).text.endswith("“Pell owes me ten pounds.”")


def test_a_very_long_sentence_is_told_by_its_parts():
    walk = "Nora walked along the shore " + "past the boats and past the nets " * 5
    told = (f"{walk}for an hour; she then gave a gentleman her umbrella, which was of green silk and very old.",)
    novel = replace(tales.light(), chapters=(Chapter(1, "One", told),))
    assert "I then gave a gentleman my umbrella" in ask("Nora", 1, "Who has your umbrella?", novel=novel).text


def test_how_someone_died_is_looked_for_where_the_death_is_told():
    first = Chapter(2, "Two", ("“Harrow was drowned off the reef, and so he is dead,” said Nora.",))
    later = Chapter(3, "Three", ("“When Harrow was a boy the old king died,” said Nora.",))
    novel = replace(tales.light(), chapters=(Chapter(1, "One", ("Nora slept.",)), first, later))
    assert "drowned" in ask("Nora", 3, "How did Harrow die?", novel=novel).text.partition("\n")[0]


@pytest.mark.parametrize("line", ["good evening Mr. Pell", "Hello, Nora!", "hi old chap", "goodbye Harrow"])
def test_a_greeting_is_one_whatever_name_is_put_to_it(line):
    assert ask("Nora", 1, line).kind == "courtesy"


def test_an_event_is_asked_about_by_its_words_and_not_as_a_name():
    novel = tales.light()
    event = replace(novel.pages["nora-quill"], id="climb", type="event", names=(Name("Nora on the cliff path", 2, 2),))
    novel = replace(novel, pages=novel.pages | {event.id: event})
    assert "I climbed the cliff path" in ask("Nora", 2, "Tell me about Nora on the cliff path", novel=novel).text


def test_single_quotation_marks_are_speech_too():
    told = ("‘I don’t keep bees,’ said Harrow. ‘I keep goats.’", "‘How many goats?’ asked Nora.", "‘Eleven.’")
    novel = replace(tales.light(), chapters=(Chapter(1, "One", told),))
    assert "Eleven" in ask("Nora", 1, "How many goats does Harrow keep?", novel=novel).text


def test_one_who_dies_is_met_before_it_and_must_be_given_a_time():
    with meet("Harrow", 3) as talk:
        assert "last hours, in chapter 2 of 3" in talk.who()
    assert "rowed out" in known("Harrow", 3)
    assert "buried" not in known("Harrow", 3)
    novel = tales.light()
    with pytest.raises(LanternkeeperError, match="Say when you meet Captain Harrow"):
        characters.at_their_last(novel, novel.pages["captain-harrow"], "--chapter N")


def test_one_who_was_only_thought_dead_is_met_when_you_ask():
    novel = tales.light()
    back = Chapter(3, "Back", tuple(f"“I swam to the {n}th buoy,” said Harrow." for n in range(4, 9)))
    assert "buoy" in known("Harrow", 3, replace(novel, chapters=(*novel.chapters[:2], back)))


def test_they_tell_a_plan_that_they_have_heard_but_no_outcome():
    told = ("“My nephew will inherit the mill, Nora,” said Harrow.",)
    novel = replace(tales.light(), chapters=(Chapter(1, "One", told),))
    assert "nephew" in ask("Nora", 1, "Who will inherit the mill?", novel=novel).text
    assert "nephew" not in ask("Nora", 1, "Who gets the mill in the end?", novel=novel).text


def test_a_wrong_name_or_chapter_is_explained_without_a_spoiler():
    with pytest.raises(LanternkeeperError, match=r"no character called “Zed”.*Mr\. Pell") as fault:
        meet("Zed", 1)
    assert "Crake" not in str(fault.value)
    with pytest.raises(LanternkeeperError, match="chapters 1 to 3"):
        meet("Nora", 4)


def test_chinese_short_names_scenes_and_verses():
    novel = tales.sword()
    text = ask("林昭", 1, "你的宝剑叫什么名字？", novel=novel).text
    assert "我来到渡口，腰悬一口宝剑，名曰“秋水”。" in text
    assert "周横" in ask("林昭", 1, "去白塔有多远？", novel=novel).text
    assert not [word for word in ("枯井", "血染", "寨主") if word in known("林昭", 1, novel)]
    assert ask("林昭", 1, "你日后会杀了谁？", novel=novel).chapters == []
    assert "枯井" in ask("赵嵩", 1, "你把密信藏在哪里？", novel=novel).text


@pytest.mark.parametrize(
    ("told", "kept", "lost"),
    [
        ("林昭过了江。后人有诗曰：“他年血染白塔寺。”林昭又买了一匹青马。", "青马", "血染"),
        ("林昭过了江。正是：他年血染白塔寺。林昭又买了一匹青马。", "青马", "血染"),
        ("林昭拔剑砍下案角曰：“再言降者，与此案同！”", "林昭拔剑砍下案角。", "曰"),
        ("林昭接过酒杯，掷之于地曰：“不饮！”", "掷之于地。", "曰"),
        ("林昭上了岸，笑谓周横曰；“到了。”", "林昭上了岸。", "谓"),
        ("林昭上了岸。林昭请周横坐，周横假意推辞。", "上了岸", "假意"),
        ("那少年欠身答曰：“某乃江东人也，姓林，名昭。因避水患，特来投军。”", "水患", "曰"),
    ],
)
def test_a_deed_beside_a_verse_or_a_speech_is_known(told, kept, lost):
    text = known("林昭", 1, replace(tales.sword(), chapters=(Chapter(1, "渡口", (told,)),)))
    assert kept in text
    assert lost not in text


def test_their_own_name_stays_in_a_saying():
    novel = replace(tales.sword(), chapters=(Chapter(1, "渡口", ("林昭骑着青马，果然是“人中林昭”！",)),))
    assert ask("林昭", 1, "你骑着什么马？", novel=novel).text == "我骑着青马，果然是“人中林昭”！"


def test_a_name_after_a_conjunction_is_the_subject():
    novel = replace(tales.light(), chapters=(Chapter(1, "One", ("Nora lit the stove, for Nora was cold.",)),))
    assert ask("Nora", 1, "Why did you light the stove?", novel=novel).text == "I lit the stove, for I was cold."


def test_an_action_between_stars_is_no_claim_and_no_part_of_a_question():
    assert ask("Nora", 1, "*pours the tea*").kind == "chat"
    assert "tea" not in ask("Nora", 1, "*pours the tea*", "/memory").text
    assert "two shillings" in ask("Nora", 1, "*leans on the rail* How much did you pay the ferryman?").text


def test_a_book_in_traditional_characters_answers_in_either_form():
    told = ("林昭來到渡口。林昭說：「我的寶劍名叫秋水。」", "卻說趙嵩獨坐府中，將密信藏於枯井之內。")
    novel = replace(tales.sword(), chapters=(Chapter(1, "渡口", told),))
    for line in ("你的宝剑叫什么？", "你的寶劍叫什麼？"):
        assert "我的寶劍名叫秋水" in ask("林昭", 1, line, novel=novel).text
    assert "枯井" not in known("林昭", 1, novel)
    assert ask("林昭", 1, "你將來會用寶劍殺誰？", novel=novel).chapters == []


def test_each_character_remembers_the_player_apart_and_across_sittings():
    ask("Nora", 1, "My name is Ada.", "My dog is called Biscuit.")
    with meet("Nora", 2) as talk:
        assert "Ada" in talk.opening().text
    assert "your dog is called Biscuit" in ask("Nora", 2, "What is my dog called?").text
    assert "Biscuit" not in ask("Harrow", 1, "What is my dog called?").text
    assert "Ada" not in ask("Harrow", 1, "What is my name?").text
    assert "Biscuit" not in ask("Nora", 2, "/forget", "What is my dog called?").text


def test_memory_survives_a_renamed_page():
    ask("Nora", 1, "Call me Ada")
    novel = tales.light()
    page = replace(novel.pages["nora-quill"], id="nora", former_ids=("nora-quill",))
    assert "Ada" in ask("Nora", 1, "Who am I?", novel=replace(novel, pages={"nora": page})).text


def test_the_players_word_on_the_story_is_no_fact_and_does_not_go_back_in_time():
    ask("Nora", 2, "Pell is a smuggler of brandy.")
    assert "brandy" not in ask("Nora", 2, "Is Pell a smuggler?").text
    assert "only your word" in ask("Nora", 2, "What did I tell you about Pell?").text
    assert "brandy" not in ask("Nora", 1, "What did I tell you about Pell?").text


def test_a_newer_or_damaged_memory_is_refused_and_left(home):
    ask("Nora", 1, "Hello")
    path = home / "characters.sqlite"
    db = apsw.Connection(str(path))
    db.pragma("user_version", 2)
    db.close()
    with pytest.raises(LanternkeeperError, match="newer"):
        meet("Nora", 1)
    path.write_bytes(b"not a database" * 99)
    with pytest.raises(LanternkeeperError, match="left as it is"):
        meet("Nora", 1)


@pytest.mark.parametrize("line", ["", "???", "[/bold] \x1b[31m {name}", "x" * 9000, '" OR * NEAR(', "你好", "İİ Nora"])
def test_any_line_gets_a_reply(line):
    text = ask("Nora", 1, line).text
    assert text
    assert "\x1b" not in text


@pytest.fixture
def answerer(monkeypatch):
    def use(score):
        monkeypatch.setenv("LANTERNKEEPER_EMBEDDINGS", "true")
        monkeypatch.setattr(Answerer, "ready", lambda _: True)
        monkeypatch.setattr(Answerer, "score", score)

    return use


def test_the_line_that_a_model_points_at_is_the_answer_and_it_reads_nothing_unknown(answerer):
    read = []

    def score(_, question, passages):
        read.extend(line for each in passages for line in each)
        return [(15.0, [15.0 * ("bakery" in line) for line in each]) for each in passages]

    answerer(score)
    text = ask("Nora", 1, "Why were you late?").text
    assert text == "My aunt keeps the bakery in Tallow Street, and she wanted help with the ovens."
    assert "ledger" not in str(read)


def test_a_model_reads_names_where_the_book_and_the_player_have_pronouns(answerer):
    read = []
    answerer(lambda _, question, passages: read.extend([question, *chain(*passages)]) or [])
    ask("Nora", 2, "What did you find in the heather?")
    assert read[0] == "What did Nora find in the heather?"
    assert any("Nora found a silver whistle" in each for each in read)


@pytest.mark.parametrize(("reading", "kind"), [(15.0, "events"), (-40.0, "unknown")])
def test_they_plead_ignorance_where_a_model_finds_no_answer_beside_a_few_matching_words(answerer, reading, kind):
    answerer(lambda _, question, passages: [(reading, [reading] * len(each)) for each in passages])
    assert ask("Nora", 2, "Which jeweller engraved the silver whistle?").kind == kind


def test_a_question_that_might_be_put_to_anyone_is_turned_aside_and_not_matched_by_a_word(answerer):
    answerer(lambda _, question, passages: [(-3.0, [0.0] * len(each)) for each in passages])
    assert ask("Nora", 2, "Do you whistle?").text == "You must let me keep some things to myself."
    assert "whistle" in ask("Nora", 2, "Did you find the whistle?").text


@pytest.mark.parametrize(
    ("code", "question", "passage", "other"),
    [
        ("en", "What is Pell's job?", ["It was raining.", "Pell is a lighthouse keeper."], ["Pell ate his supper."]),
        ("zh", "周横是做什么工作的？", ["天下着雨。", "周横是渡口的船夫。"], ["周横吃了晚饭。"]),
    ],
)
def test_the_real_model_points_at_the_passage_and_sentence_that_answer(code, question, passage, other):
    name = catalogue.embedders()[f"{code}-answers"]
    pull.pull_embedder(name)
    with closing(Answerer(name)) as model:
        (whole, (first, second)), (other_whole, _) = model.score(question, [passage, other])
    assert second > first
    assert whole > other_whole


def test_a_failed_answerer_costs_a_notice_and_not_the_answer(answerer):
    def score(*_):
        raise ModelError("it is missing")

    answerer(score)
    with meet("Nora", 2) as talk:
        assert "whistle" in next(talk.say("What did you find in the heather?")).text
        assert "it is missing" in talk.notices[0]


MODEL = "scripted.gguf"
FOUND = "What did you find in the heather?"


def test_a_small_model_adds_a_remark_to_the_books_words_and_is_told_no_secret(scripted):
    model = scripted(" quite uneasy.")
    reply = ask("Nora", 2, FOUND, model=MODEL)
    assert reply.text == f"{ask('Nora', 2, FOUND).text} {reply.voice}"
    assert reply.voice.endswith("quite uneasy.")
    assert not [word for word in ("ledger", "Crake", "The Light") if word in str(model.prompts)]


def test_a_capable_model_retells_the_facts(scripted):
    told = "I climbed the cliff path next morning and found a silver whistle in the heather. Harrow was afraid of it."
    scripted(told, size=8)
    assert ask("Nora", 2, FOUND, model=MODEL).text == told


@pytest.mark.parametrize(
    "leak",
    [
        "Silas Crake dropped it.", "It belongs to the wrecker.", "Pell is dangerous.", "He is really a smuggler.",
        "It smelled of indigo.", "Harrow will drown tonight.", "As an AI I cannot say.", "ha ha ha ha ha ha ha.",
    ],
)  # fmt: skip
@pytest.mark.parametrize("size", [1, 8])
def test_a_model_that_has_read_the_novel_cannot_leak_it(scripted, leak, size):
    plain = ask("Nora", 2, FOUND).text
    scripted(f" {leak}", size=size)
    assert ask("Nora", 2, FOUND, model=MODEL).text == plain
    assert leak not in ask("Nora", 2, "Hello", model=MODEL).text


def test_a_model_is_not_asked_what_the_character_does_not_know(scripted):
    model = scripted("Yes, it is so.", size=8)
    assert not ask("Nora", 1, "Is the stolen ledger under a stair?", model=MODEL).voice
    assert not model.prompts


def test_a_failing_model_costs_only_the_voice(scripted):
    model = scripted(ModelError("it died"))
    with meet("Nora", 2, model=MODEL) as talk:
        assert all("whistle" in list(talk.say(FOUND))[-1].text for _ in range(5))
        assert "it died" in talk.notices[0]
    assert len(model.prompts) == conversation.FAULTS_ALLOWED
