import re
from itertools import chain

import pytest

from lanternkeeper import assets
from lanternkeeper.app import catalogue
from lanternkeeper.assets import interface
from lanternkeeper.engine import rules
from lanternkeeper.engine.heroes.fifth_data import tables
from lanternkeeper.engine.heroes.words import words
from lanternkeeper.engine.language import language
from lanternkeeper.engine.solver import verify
from lanternkeeper.ingest.forge import Order, forge
from lanternkeeper.saves import library
from tests.players import Sensible, Sitting, follow

PROSE = {
    "title",
    "blurb",
    "notes",
    "opening",
    "text",
    "name",
    "shown",
    "again",
    "otherwise",
    "label",
    "say",
    "here",
    "about",
    "repute",
    "fallback",
    "shrugs",
}


def mystery(id="zh-low-water"):
    return next(each for each in library.built_in() if each.id == id)


def skeleton(data, key=""):
    """An adventure without its words. An outcome's `name` is an id, and stays."""
    if isinstance(data, dict):
        is_outcome = key in ("greeting", "outcome", "failure")
        return {
            name: bool(value) if name in PROSE and not (is_outcome and name == "name") else skeleton(value, name)
            for name, value in data.items()
            if name not in ("aliases", "words")
        }
    return [skeleton(each, key) for each in data] if isinstance(data, list) else data


def test_the_two_editions_of_the_mystery_differ_only_in_their_words():
    english, chinese = (skeleton(assets.load(f"adventures/{id}")) for id in ("low-water", "zh-low-water"))
    assert chinese == english | {"id": "zh-low-water", "language": "zh"}


def test_the_chinese_edition_verifies_and_is_not_the_default():
    assert verify(mystery()).problems == []
    assert library.built_in()[0].id == "low-water"


@pytest.mark.parametrize("seed", [1, 2])
def test_the_suggestions_win_the_chinese_edition(seed):
    assert follow(Sitting(mystery(), seed, seed)).ending.won


LATIN = re.compile(r"(?<![/.\w])(?!d\d)[A-Za-z]{2,}|(?<=[\u4e00-\u9fff\d])[A-Za-z]{2,}", re.ASCII)
STRAY_SPACE = re.compile(r"[。！？，；”] +[\u4e00-\u9fff“]")


def faults(sitting):
    view = sitting.view
    sheets = [(each.title, each.rows) for sheet in view.sheets for each in sheet.sections]
    figures = [(each.name, each.conditions) for each in view.foes + view.companions]
    shown = f"{sitting.text}\n{view.suggestions}{view.vitals}{view.conditions}{view.round}{view.role}{sheets}{figures}"
    return [
        shown[max(0, found.start() - 15) : found.end() + 15]
        for each in (LATIN, STRAY_SPACE)
        for found in each.finditer(shown)
    ]


@pytest.mark.parametrize(("system", "hero", "level"), [("d100", 3, 1), ("5e", 0, 1), ("5e", 3, 5), ("5e", 8, 3)])
def test_a_forged_chinese_game_shows_no_english(system, hero, level):
    sitting, player = Sitting(forge(Order(system, "zh", level=level, seed=hero)), hero, hero, 1), Sensible()
    while not sitting.state.ending and sitting.state.turn < 150:
        sitting.say(player.line(sitting.world))
        assert faults(sitting) == []
    assert sitting.state.ending


@pytest.mark.parametrize(
    ("system", "hero", "line", "told"),
    [
        ("5e", 3, "施放法师护甲", "法师护甲"),
        ("5e", 2, "我施放神导术", "神导术"),
        ("d100", 3, "看看左轮", "你擦它的次数"),
        ("d100", 0, ".ra 侦查", "侦查 65"),
    ],
)
def test_chinese_names_can_be_typed(system, hero, line, told):
    sitting = Sitting(forge(Order(system, "zh")), 1, hero)
    assert told in sitting.say(line)
    assert faults(sitting) == []


def test_everything_that_the_rules_name_has_a_chinese_name():
    fifth, chinese = tables(), words("zh")
    grants = [*fifth.classes.values(), *fifth.species.values(), *fifth.options.values(), *fifth.feats.values()]
    ids = {id for grant in grants for id in (*grant.pools, *chain(*grant.traits.values()))}
    for name in ("fifth/conditions", "fifth/stances", "fifth/spell_effects", "fifth/features", "fifth/spells"):
        ids |= set(assets.load(f"rules/{name}"))
    ids |= {*assets.load("rules/percentile/conditions"), *assets.load("language/en/messages")["terms"]}
    ids |= {skill for system in rules.SYSTEMS for skill in rules.system(system).skills}
    for creature in assets.load("rules/fifth/bestiary").values():
        ids |= {each["name"] for each in creature.get("weapons", []) + creature.get("powers", [])}
    names = [*map(chinese.language.term, ids), *map(chinese.name, words("en").table["notes"])]
    for maker in (rules.system(system, "zh").maker for system in rules.SYSTEMS):
        names += [item.name + item.text for item in maker.items()]
        names += [hero.name + hero.role + hero.about for hero in maker.ready_made(1) + maker.sidekicks(1)]
    assert [name for name in names if LATIN.search(name)] == []


@pytest.mark.parametrize(("name", "counted"), [("冬狼", "两头冬狼"), ("巨鼠", "两只巨鼠"), ("山贼", "两个山贼")])
def test_a_counted_name_takes_its_measure_word(name, counted):
    chinese = language("zh")
    assert chinese.say("counted", number=chinese.number(2), name=name) == counted


def test_chinese_is_typeset_without_stray_spaces_and_english_is_left_alone():
    assert language("zh").typeset("门开了。 楼有5 层; 用 /hint 试试") == "门开了。楼有5层；用 /hint 试试"
    assert language("en").typeset("门开了。 楼有5 层") == "门开了。 楼有5 层"


@pytest.mark.parametrize(
    ("setting", "adventure", "system", "quit"),
    [
        ("auto", None, "zh_CN", "退出"),
        ("auto", None, "de_DE", "Quit"),
        ("auto", "en", "zh_CN", "Quit"),
        ("auto", "zh", "en_GB", "退出"),
        ("en", "zh", "zh_TW", "Quit"),
        ("zh", "en", "en_GB", "退出"),
        ("auto", "fr", "zh_CN", "Quit"),
    ],
)
def test_the_interface_follows_the_setting_then_the_adventure_then_the_system(
    monkeypatch, setting, adventure, system, quit
):
    monkeypatch.setenv("LANGUAGE", system)
    monkeypatch.setattr(interface, "_spoken", "en")
    catalogue.follow(setting, adventure)
    assert catalogue.Words("table")("menu_quit") == quit
