import json
import zlib

import pytest

from lanternkeeper.app import characters
from lanternkeeper.app.characters import FromCard, FromNovel
from lanternkeeper.app.cli import main
from lanternkeeper.app.conversation import Conversation
from lanternkeeper.app.table import Table
from lanternkeeper.engine import heroes
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.ingest.cards import read_card
from lanternkeeper.saves import library
from tests import cards, tales
from tests.cards import MIRA, SHEN, encoded, png, wrapped

V2, V3 = encoded(wrapped(MIRA)), encoded(wrapped(MIRA, 3))


def read(tmp_path, data, name="card.json"):
    (path := tmp_path / name).write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return read_card(path)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("v1.json", MIRA),
        ("v3.json", wrapped(MIRA, 3)),
        ("utf16.json", json.dumps(wrapped(MIRA)).encode("utf-16")),
        ("nulls.json", wrapped(MIRA | {"nickname": None, "alternate_greetings": None, "extensions": {"x": 1}})),
        ("v2.png", png((b"tEXt", b"chara\0" + V2))),
        ("both.PNG", png((b"tEXt", b"ccv3\0" + V3), (b"tEXt", b"chara\0" + encoded(wrapped(SHEN))))),
        ("packed.png", png((b"zTXt", b"Chara\0\0" + zlib.compress(V2)))),
        ("international.png", png((b"iTXt", b"chara\0\0\0\0\0" + V2.rstrip(b"=")))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_form_of_a_card_reads_the_same(tmp_path, name, data):
    card = read(tmp_path, data, name)
    assert card == read(tmp_path, wrapped(MIRA))
    assert (card.name, [each.title for each in card.lore]) == ("Mira Voss", ["Gull", "Ash"])


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.json", b"", "empty"),
        ("a.json", b"{", "JSON is not valid"),
        ("a.json", [], "no JSON object"),
        ("a.json", {"description": "x"}, 'no "name"'),
        ("a.json", {"name": "Sea", "entries": {}}, "is a lorebook"),
        ("a.json", wrapped(MIRA, 4), "chara_card_v4"),
        ("a.json", MIRA | {"description": {"a": 1}}, '"description" of a.json is not text'),
        ("a.png", b"RIFF....WEBP", "not a PNG"),
        ("a.png", png(), "no character in it"),
        ("a.png", png((b"tEXt", b"chara\0" + V2))[:200], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_card_is_explained(tmp_path, name, data, cause):
    with pytest.raises(LanternkeeperError, match=cause):
        read(tmp_path, data, name)


@pytest.mark.parametrize(
    ("data", "line", "said"),
    [
        (MIRA, "Who are you?", "I am a smuggler"),
        (MIRA, "Do you have a cat?", "I keep a one-eyed cat called Biscuit, and I hate the harbour tax."),
        (MIRA, "How old are you?", "My age is 34."),
        (MIRA, "What do you like?", "I like black tea and storms."),
        (MIRA, "Tell me about your boat", "The Gull is a cutter with tarred sails. She was won at dice."),
        (MIRA, "Is the crossing dangerous?", "Only for those who can't swim."),
        (MIRA, "What is the vault's password?", "I know nothing of that."),
        (MIRA, "Where do I wash?", "You haven't told me that."),
        (SHEN, "你的狗叫什么？", "我养了一只叫阿黄的狗。"),
        (SHEN, "你多大了", "六十二岁"),
        (SHEN, "我想知道白塔在哪里", "江心的沙洲"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_card_answers_from_its_text_and_lorebook(tmp_path, data, line, said):
    with Conversation(FromCard(read(tmp_path, data)), "none") as talk:
        assert said in next(talk.say(line)).text


ILSE = {
    "name": "Ilse",
    "description": "Ilse runs the night ferry. She has red hair. She is rather blunt.\nJob: pilot",
    "scenario": "{{user}} has missed the last boat.",
    "mes_example": "{{user}}: Any rooms?\n{{char}}: You can sleep on the nets.",
}


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Who are you?", "I am Ilse. I am a pilot.\nI run the night ferry."),
        ("What do you look like?", "I have red hair."),
        ("What are you like?", "I am rather blunt."),
        ("What do you do for a living?", "I am a pilot."),
        ("Where am I?", "You have missed the last boat."),
        ("What's going on?", "You have missed the last boat."),
        ("Where can I sleep?", "You can sleep on the nets."),
    ],
)
def test_a_card_answers_the_stock_questions_in_its_own_words(tmp_path, line, said):
    with Conversation(FromCard(read(tmp_path, ILSE)), "none") as talk:
        assert next(talk.say(line)).text == said


def test_a_small_model_greets_in_a_cards_manner(tmp_path, scripted):
    scripted(" Wipe your boots.")
    with Conversation(FromCard(read(tmp_path, ILSE)), "scripted.gguf") as talk:
        assert list(talk.say("Hello"))[-1].text == "Wipe your boots."


def role(tmp_path, **fields):
    return FromCard(read(tmp_path, {"name": "Ilse", "first_mes": "", **fields})).role


@pytest.mark.parametrize(
    ("description", "told"),
    [
        (
            '[Character("Ilse")\n{Species("Elf")\nBody("Tall"+"Scar (left)")\nDescription("She sings"+"Ilse rows")}]',
            "I am an elf.|As to my looks: tall and scar (left).|She sings.|Ilse rows.",
        ),
        (
            "[{{char}}'s appearance: hair(red), goggles; Tags: noir; Ilse's persona: shy, hates(ink), afraid of owls]",
            "As to my looks: goggles.|My hair is red.|By nature I am shy.|I hate ink.|I fear owls.",
        ),
        (
            "# {{char}}\n- **Job:** Cook\n## Likes\n- Figs\n- Rain\n## Past\nLives alone. She ran away.",
            "I am a cook.|I like figs and rain.|Ilse lives alone.|She ran away.",
        ),
        ("<likes>\nfigs\n</likes>\n[System note: Be brief.]\nNever speak for {{user}}. {{// no}}", "I like figs."),
        ("You are Ilse, a robot. Your fern needs you.", "I am Ilse, a robot.|My fern needs me."),
        (
            "{{user}} carries a map and needs a bed. She calls {{user}} names, but {{user}} doesn't mind.",
            "You carry a map and need a bed.|She calls you names, but you don't mind.",
        ),
        ("姓名：伊尔\n外貌：\n  - 青衣\n  - 泪痣\n喜好：桂花糕", "我的模样：青衣、泪痣。|我喜欢桂花糕。"),
        ("Likes: .\nAge:\n#\nHates: ,,\n– Job: cook", "I am a cook."),
    ],
    ids=["W++", "PList", "Markdown", "directions", "second person", "the user", "YAML", "blanks"],
)
def test_each_style_of_description_becomes_sentences(tmp_path, description, told):
    assert [line.text for line in role(tmp_path, description=description).knowledge.lines] == told.split("|")


def test_a_greeting_has_no_macro_or_picture_and_a_model_is_not_told_that_it_is_the_user(tmp_path):
    made = role(
        tmp_path,
        first_mes="<div>![a](https://x.example/a.png)</div>Sit down, {{user}}! {{random:Tea?,Gin?}}",
        system_prompt="{{original}} Never speak for {{user}}.",
        description='Likes("tea" + "gin")',
    )
    assert made.greetings == ("Sit down! Tea?",)
    assert made.manner == "Likes: tea, gin\nNever speak for the visitor."


def test_accents_are_the_same_however_they_are_composed(tmp_path):
    assert read(tmp_path, {"name": "Zoe\u0308", "description": "x"}).name == "Zoë"


def test_example_talks_may_name_their_speakers(tmp_path):
    (line,) = role(tmp_path, mes_example='You: A room?\nIlse: "Five," *she says.* "Six if you snore."').knowledge.lines
    assert (line.text, line.cues) == ("Five. Six if you snore.", "A room?")


def test_a_lorebooks_topics_are_its_keys_and_not_its_authors_notes(tmp_path):
    entries = [
        {"keys": ["karsk"], "comment": "01 - history", "content": "Karsk fell."},
        {"keys": ["cellar"], "secondary_keys": ["key"], "selective": True, "content": "It hangs by the door."},
        {"keys": ["cellar"], "content": "The cellar holds brandy."},
        {"keys": [], "comment": "World rules", "constant": True, "content": "Magic is outlawed."},
    ]
    made = role(tmp_path, character_book={"entries": entries})
    assert [each.name for each in made.cast.figures.values()] == ["Ilse", "Karsk", "cellar"]
    assert "cellar key" in made.knowledge.lines[1].cues
    assert made.manner == "Magic is outlawed."
    with Conversation(
        FromCard(read(tmp_path, {"name": "Ilse", "character_book": {"entries": entries}})), "none"
    ) as talk:
        assert talk.character.topics()[1:] == ["Tell me about Karsk.", "Tell me about the cellar."]


def test_a_companion_is_described_by_what_they_are(tmp_path):
    card = read(tmp_path, {"name": "Ilse", "description": "Sex: female\nJob: nurse\nHair: red\nHer pa was a spy."})
    hero = FromCard(card).companion(heroes.maker("d100"), 1)
    assert (hero.role, hero.about) == ("a nurse", "“I am a nurse. My hair is red.”")


def test_a_model_plays_a_card_freely_where_the_card_is_silent(tmp_path, scripted):
    model = scripted("Paris? Never been there.", size=8)
    with Conversation(FromCard(read(tmp_path, MIRA)), "scripted.gguf") as talk:
        assert talk.opening().text == '*She looks you up and down.* "You are late."'
        assert list(talk.say("Have you seen Paris?"))[-1].text == "Paris? Never been there."
    assert "Mira Voss is a smuggler" in model.prompts[0].chat[0].text


def test_cards_are_kept_listed_and_removed_and_a_name_stays_text(tmp_path, home, capsys):
    assert main(["cards", "import", str(cards.write(tmp_path, MIRA | {"name": "../CON [/"}))]) == 0
    assert [path.parent for path in home.rglob("*.json")] == [home / "cards"]
    (home / "cards" / "new.json").write_text('{"format": 2}')
    capsys.readouterr()
    assert main(["cards", "list", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out) == {"name": "../CON [/", "language": "en", "lore": 2}
    assert "newer" in err
    assert [main(["cards", "remove", "con"]) for _ in range(2)] == [0, 2]


@pytest.mark.parametrize(("system", "role"), [("5e", "rogue"), ("d100", "burglar")])
def test_a_card_joins_an_adventure_under_either_system(tmp_path, system, role):
    characters.cards().add(read(tmp_path, MIRA))
    adventure = next(each for each in library.built_in() if (each.system, each.language) == (system, "en"))
    with Table.open(adventure, save="trip", sidekick="Mira Voss", model="none") as table:
        assert role in next(table.opening()).text.partition("With you is Mira Voss")[2]
    characters.cards().path(read(tmp_path, MIRA)).unlink()
    with Table.open(save="trip", model="none") as table:
        assert "smuggler" in next(table.play("look at Mira")).text


@pytest.mark.parametrize(("system", "role"), [("5e", "fighter"), ("d100", "veteran")])
def test_a_novels_character_joins_under_the_name_that_they_have_by_then(system, role):
    novel, maker = tales.light(), heroes.maker(system)
    assert role in FromNovel(novel, novel.pages["captain-harrow"], 1).companion(maker, 3).role
    keeper = FromNovel(novel, novel.pages["silas-crake"], 2).companion(maker, 3)
    assert keeper.name == "Mr. Pell"
    assert "crake" not in keeper.model_dump_json().lower()
