import re

import pytest

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.heroes import BAKED_IN, maker, percentile_steps
from lanternkeeper.engine.heroes.fifth_data import abilities, spell_list, tables
from lanternkeeper.engine.heroes.summary import summary
from lanternkeeper.engine.language import language
from lanternkeeper.engine.sheet import Condition, Gear, Hero, Weapon
from tests.conftest import SHARED

FIFTH, D100 = maker("5e"), maker("d100")
CLASSES = list(tables().classes)


def answers(calling=None, **given):
    given |= {"class": calling} if calling else {}
    return {step: [answer] if isinstance(answer, str) else answer for step, answer in given.items()}


def build(calling, level=1, **given):
    return FIFTH.build(answers(calling, **given), level, 7)


def step(system, key, given, level=1, seed=7):
    return next(question for question in system.questions(given, level, seed) if question.id == key)


def carrying(hero, *keys):
    FIFTH.outfit(hero, [FIFTH.item(key).gear() if isinstance(key, str) else key for key in keys])
    return {weapon.name: (weapon.attack, weapon.damage) for weapon in hero.weapons}


def srd(name):
    path = SHARED / "rules" / "srd-5.2.1" / f"{name}.md"
    if not path.is_file():
        pytest.skip("the SRD is not beside the project")
    return path.read_text(encoding="utf-8")


def rows(text):
    return [re.findall(r"<t[dh][^>]*>(.*?)</t[dh]>", row, re.S) for row in re.findall(r"<tr>(.*?)</tr>", text, re.S)]


def snake(name):
    return re.sub(r"[^a-z]+", "_", re.sub(r"['’]| \(.*\)", "", name.lower()))


@pytest.mark.parametrize("calling", CLASSES)
def test_every_class_builds_at_every_level_and_again_from_its_answers(calling):
    for level in range(1, 21):
        hero = build(calling, level)
        assert (hero.level, hero.hp, hero.pools) == (level, hero.max_hp, hero.limits)
        assert FIFTH.level_for(hero.xp) == level
        assert set(hero.spell_uses) <= set(hero.spells) <= set(spell_list())
        assert FIFTH.open_question(hero) is None
        assert FIFTH.build(hero.answers, level, 99) == hero == Hero.model_validate_json(hero.model_dump_json())


@pytest.mark.parametrize("calling", CLASSES)
def test_every_origin_and_package_builds_with_a_light_and_a_potion(calling):
    choices = [
        *({"species": each} for each in tables().species),
        *({"background": each} for each in tables().backgrounds),
        *({"equipment": each} for each in tables().classes[calling].packages),
        *({"method": each} for each in ("four_dice", "point_buy")),
    ]
    for given in choices:
        hero = build(calling, 5, **given)
        assert any(gear.light for gear in hero.gear) and any(gear.heals for gear in hero.gear)
        assert FIFTH.build(hero.answers, 5, 0) == hero


def test_the_data_names_only_spells_that_exist_and_that_the_class_can_learn():
    data = tables()
    lineages = [each for species in data.species.values() for each in species.lineages.values()]
    for grant in [*data.classes.values(), *data.species.values(), *data.options.values(), *lineages]:
        assert {name for names in grant.spells.values() for name in names} <= set(spell_list())
    for key, calling in data.classes.items():
        wanted = [
            *calling.prefers.get("cantrips", []),
            *calling.prefers.get("spells", []),
            *data.initiates.get(key, []),
        ]
        assert [name for name in wanted if key not in spell_list()[name].classes] == []


@pytest.mark.parametrize("calling", CLASSES)
def test_a_class_agrees_with_its_table_in_the_srd(calling):
    table = rows(srd("classes").split(f"\n## {calling.title()}\n")[1].split("\n## ")[0])
    head = next(row for row in table if row[:2] == ["Level", "Proficiency Bonus"])
    levels = [row for row in table if len(row) > 3 and row[0].isdigit() and row[1].startswith("+")]
    assert len(levels) == 20
    pools = {
        "Rages": "rage", "Second Wind": "second_wind", "Channel Divinity": "channel_divinity",
        "Wild Shape": "wild_shape", "Focus Points": "focus", "Sorcery Points": "sorcery_points",
    }  # fmt: skip
    for row in levels:
        hero = build(calling, int(row[0]), species="dwarf", background="soldier")
        cells = dict(zip(head, (cell.replace("—", "0") for cell in row), strict=False))
        features = [snake(name) for name in row[2].split(", ") if "Subclass" not in name and name != "—"]
        assert set(features) <= set(hero.traits)
        assert all(hero.limits.get(pool, 0) == int(cells[name]) for name, pool in pools.items() if name in cells)
        assert len(hero.answers.get("spells", [])) == int(cells.get("Prepared Spells", 0))
        assert hero.figures.get("sneak_attack") == cells.get("Sneak Attack")
        assert hero.figures.get("martial_arts") == cells.get("Martial Arts")
        slots = {key: count for key, count in hero.limits.items() if key.startswith("slot_")}
        if calling == "warlock":
            assert slots == {f"slot_{cells['Slot Level']}": int(cells["Spell Slots"])}
        elif "Prepared Spells" in head:
            listed = row[head.index("Prepared Spells") + 1 :]
            assert slots == {f"slot_{n}": int(cell) for n, cell in enumerate(listed, 1) if cell.isdigit()}


def test_experience_weapons_and_prices_agree_with_the_srd():
    advancement = [row for row in rows(srd("character-creation")) if len(row) == 3 and re.fullmatch(r"\+\d", row[2])]
    assert [FIFTH.xp_for(n) for n in range(1, 21)] == [int(row[1].replace(",", "")) for row in advancement[:20]]
    arms = [row for row in rows(srd("equipment")) if len(row) == 6 and re.fullmatch(r"[\d,]+ [GSC]P", row[5])]
    assert len(arms) == 38 + 13
    for name, damage, _, mastery, _, cost in arms:
        item, (count, coin) = FIFTH.item(snake(name)), cost.replace(",", "").split()
        assert item.price == int(count) * {"GP": 100, "SP": 10, "CP": 1}[coin]
        if item.weapon:
            assert (f"{item.weapon.damage} {item.weapon.type}", item.weapon.mastery) == (
                damage.lower(),
                mastery.lower(),
            )


def test_the_first_ready_made_hero_by_value():
    bryn = FIFTH.ready_made(5)[0]
    assert (bryn.name, bryn.role, bryn.max_hp, bryn.armour, bryn.attacks) == (
        "Bryn Halloway",
        "a dwarf fighter",
        54,
        19,
        2,
    )
    assert list(bryn.scores.values()) == [18, 13, 16, 8, 12, 10]
    assert (bryn.skills["athletics"], bryn.skills["constitution_save"], bryn.skills["initiative"]) == (7, 6, 1)
    assert bryn.limits == {"hit_dice": 5, "second_wind": 3, "action_surge": 1}
    assert (bryn.weapons[0].attack, bryn.weapons[0].damage, bryn.weapons[0].mastery) == (7, "1d8+4", "sap")


def test_features_that_only_change_numbers_are_on_the_sheet():
    rogue, bard, monk = build("rogue"), build("bard", 2, species="dwarf"), build("monk", 5)
    assert (rogue.skills["stealth"], rogue.skills["initiative"], rogue.size) == (7, 5, "small")
    assert (bard.skills["athletics"], bard.limits["bardic_inspiration"], bard.figures["bardic_die"]) == (0, 3, "1d6")
    assert (monk.armour, monk.speed, monk.weapons[-1].damage) == (16, 40, "1d8+4")
    assert (build("sorcerer", 3).armour, build("sorcerer", 3).max_hp) == (14, 23)
    assert build("barbarian", 20).scores["strength"] == 24
    assert build("warlock", 2).spell_uses == {"healing word": 1, "mage armor": 0, "false life": 0}
    assert build("ranger", 5).spell_uses["hunter's mark"] == 3
    assert {"alert", "expertise"} <= BAKED_IN & set(rogue.traits)


@pytest.mark.parametrize("system", [FIFTH, D100])
def test_ready_made_heroes_and_sidekicks_are_distinct_and_equipped(system):
    heroes, sidekicks = system.ready_made(3), system.sidekicks(3)
    assert (len(heroes), len(sidekicks)) == (12 if system is FIFTH else 4, 3)
    assert len({hero.name.split()[0] for hero in heroes + sidekicks}) == len(heroes) + 3
    assert all(
        any(gear.light for gear in hero.gear) and hero.weapons[-1].name == "fists" for hero in heroes + sidekicks
    )
    heroes[0].scores["strength"] = 1
    assert system.ready_made(3)[0].scores["strength"] > 1


def test_there_is_a_ready_made_hero_of_each_class():
    assert [hero.figures["class"] for hero in FIFTH.ready_made(1)] == CLASSES
    assert CLASSES[:4] == ["fighter", "rogue", "cleric", "wizard"]


@pytest.mark.parametrize(
    ("system", "given", "cause"),
    [
        (FIFTH, answers("plumber"), "“plumber” is not one of the choices"),
        (FIFTH, answers(skills=["arcana", "history"]), "Class skills: “arcana”"),
        (FIFTH, answers(skills=["history", "history"]), "History is chosen too often"),
        (FIFTH, answers(skills=["history", "insight", "survival"]), "Choose 2"),
        (FIFTH, answers(background_increases=["strength"] * 3), "The most is 2"),
        (FIFTH, answers(scores=["strength=18"]), "Use each of these once"),
        (FIFTH, answers(scores=["strength=lots"]), "not one of the choices"),
        (FIFTH, answers(method="point_buy", bought_scores=["strength=16"]), "from 8 to 15"),
        (FIFTH, answers(method="point_buy", bought_scores=[f"{each}=14" for each in abilities()]), "15 more"),
        (FIFTH, answers(purchases=["potion_of_healing=2"]), "46 gp more"),
        (FIFTH, answers("wizard", spells=["fireball"]), "“fireball”"),
        (FIFTH, answers(spells=["shield"]), "no step called “spells”"),
        (FIFTH, answers(name=" \x1b[2J "), "Name: Write from 1"),
        (D100, answers(age="age=14"), "from 15 to 89"),
        (D100, answers(age="age=50", age_losses="strength=4"), "6 still to place"),
        (D100, answers(occupation_points=["credit_rating=90"]), "from 10 to 30"),
        (D100, answers(interest_points=["pilot=90", "ride=90"]), "more than you have"),
    ],
)  # fmt: skip
def test_an_illegal_answer_is_refused_with_its_cause(system, given, cause):
    with pytest.raises(LanternkeeperError, match=cause):
        system.build(given, 1, 7)


def test_an_unknown_system_or_level_is_refused():
    with pytest.raises(LanternkeeperError, match="5e or d100"):
        maker("6e")
    with pytest.raises(LanternkeeperError, match="from 1 to 20"):
        build("fighter", 21)


def test_going_back_keeps_the_rolls_and_drops_what_no_longer_fits():
    given = answers("fighter", method="four_dice", skills=["acrobatics", "insight"], fighting_style="archery")
    changed = given | answers("wizard")
    assert step(FIFTH, "scores", given).values == step(FIFTH, "scores", changed).values
    assert step(FIFTH, "scores", given).values != step(FIFTH, "scores", given, seed=8).values
    assert step(FIFTH, "skills", changed).answer == ["insight", "investigation"]
    assert "fighting_style" not in [question.id for question in FIFTH.questions(changed, 1, 7)]


def test_advancing_keeps_what_happened_in_play():
    hero = build("wizard", 2, name="Wren")
    hero.hp, hero.pools["slot_1"], hero.coins, hero.xp = hero.max_hp - 5, 1, 3, 1000
    hero.conditions, hero.gear = [Condition(condition="poisoned")], [FIFTH.item("club").gear()]
    risen = FIFTH.advance(hero, 3)
    assert (risen.level, risen.max_hp - risen.hp, risen.pools["slot_1"], risen.pools["slot_2"]) == (3, 5, 2, 2)
    assert (risen.name, risen.coins, risen.xp, risen.conditions) == ("Wren", 3, 1000, hero.conditions)
    assert [weapon.name for weapon in risen.weapons] == ["club", "fists"]
    assert hero.level == 2 and FIFTH.advance(risen, 2) == risen


def test_spent_pact_slots_stay_spent_as_they_rise():
    hero = build("warlock", 2)
    hero.pools["slot_1"] = 1
    assert {key: left for key, left in FIFTH.advance(hero, 3).pools.items() if "slot" in key} == {"slot_2": 1}


def test_new_choices_stay_open_until_they_are_answered():
    hero = FIFTH.advance(FIFTH.ready_made(3)[0], 4)
    question = FIFTH.open_question(hero)
    assert (question.id, question.count, question.options[0].id, question.options[0].note) == (
        "increases",
        1,
        "strength",
        "17 to 18",
    )
    with pytest.raises(LanternkeeperError, match="“luck”"):
        FIFTH.answer(hero, "increases", "luck")
    hero = FIFTH.answer(FIFTH.answer(hero, "increases", "wisdom"), "increases", "wisdom")
    assert (hero.scores["strength"], hero.scores["wisdom"], hero.hp) == (17, 14, hero.max_hp)
    assert FIFTH.open_question(hero).id == "masteries"
    assert FIFTH.open_question(FIFTH.settle(hero)) is None
    with pytest.raises(LanternkeeperError, match="no open choice"):
        FIFTH.answer(hero, "increases", "wisdom")


@pytest.mark.parametrize("calling", CLASSES)
def test_any_run_of_answers_leads_to_a_legal_hero(calling):
    hero = build(calling)
    for level in (2, 3, 4, 5, 9, 20):
        hero = FIFTH.advance(hero, level)
        assert FIFTH.settle(hero).model_dump(exclude={"answers"}) == hero.model_dump(exclude={"answers"})
        while question := FIFTH.open_question(hero):
            assert question.default == [question.options[0].id]
            hero = FIFTH.answer(hero, question.id, question.options[-1].id)
        assert FIFTH.build(hero.answers, level, 0).skills == hero.skills


def test_a_hero_wears_the_best_armour_that_they_are_trained_in():
    fighter, wizard, barbarian = build("fighter"), build("wizard"), build("barbarian")
    carrying(fighter, "leather_armor", "plate_armor", "shield")
    assert (fighter.armour, fighter.figures["wears"], fighter.figures["shield"]) == (21, "plate armor", "1")
    assert "noisy_armour" in fighter.traits
    carrying(fighter)
    assert (fighter.armour, fighter.figures["armour_weight"], "noisy_armour" in fighter.traits) == (12, "none", False)
    carrying(wizard, "plate_armor", "shield")
    carrying(barbarian, "leather_armor")
    assert (wizard.armour, barbarian.armour, barbarian.figures["wears"]) == (11, 14, "")


def test_heavy_armour_slows_the_weak_while_it_is_worn():
    cleric = build("cleric", divine_order="protector")
    carrying(cleric, "plate_armor")
    assert cleric.speed == 20
    carrying(cleric)
    assert cleric.speed == 30


def test_weapons_follow_the_hands_that_are_free():
    fighter = build("fighter", fighting_style="archery")
    assert carrying(fighter, "longsword", "longbow") == {
        "longsword": (5, "1d10+3"),
        "longbow": (6, "1d8+2"),
        "fists": (5, "4"),
    }
    assert carrying(fighter, "longsword", "longbow", "shield") == {"longsword": (5, "1d8+3"), "fists": (5, "4")}
    assert "greatsword" in carrying(fighter, "greatsword", "shield") and not fighter.figures["shield"]
    assert carrying(build("wizard"), "rapier")["rapier"] == (1, "1d8+1")


def test_magic_and_unlisted_weapons():
    bonus = Weapon(name="edge", damage="1d6", attack=1)
    found = carrying(build("fighter"), Gear(name="Dawn", item="mace", weapon=bonus), Gear(name="poker", weapon=bonus))
    assert (found["Dawn"], found["poker"]) == ((6, "1d6+4"), (6, "1d6+3"))


def test_ready_made_investigators_by_value():
    frances, owen, _, jack = D100.ready_made(0)
    assert (frances.max_hp, frances.pools) == (11, {"sanity": 65, "luck": 60, "magic": 13})
    assert (owen.max_hp, owen.figures["damage_bonus"], owen.weapons[0].damage, owen.weapons[0].attack) == (
        13,
        "1d4",
        "1d6",
        65,
    )
    gun = jack.weapons[0]
    assert (gun.name, gun.skill, gun.attack, gun.capacity, gun.properties) == (
        "revolver",
        "firearms",
        60,
        6,
        ["impales", "firearm"],
    )
    assert D100.advance(jack, 5) == D100.settle(jack) == jack and D100.open_question(jack) is None


@pytest.mark.parametrize("occupation", percentile_steps.tables().occupations)
def test_every_occupation_spends_all_its_points_legally_at_any_age(occupation):
    for seed, method in enumerate(["quick_array", "rolled_in_order", "shared_points"] * 3):
        given = answers(occupation=occupation, method=method, age=f"age={17 + 9 * seed}")
        for question in D100.questions(given, 0, seed):
            assert question.fault(question.default, D100.words) == ""
            assert question.budget is None or question.spent(question.default) == question.budget
        hero = D100.build(given, 0, seed)
        assert min(hero.scores.values()) > 0 and D100.build(hero.answers, 0, 99) == hero


def test_age_takes_its_toll():
    young, old = (D100.build(answers(age=f"age={age}"), 0, 7) for age in (25, 65))
    body = [sum(hero.scores[key] for key in ("strength", "constitution", "dexterity")) for hero in (young, old)]
    assert (body[0] - body[1], young.scores["appearance"] - old.scores["appearance"]) == (20, 15)
    assert old.scores["education"] >= young.scores["education"] and old.figures["move"] < young.figures["move"]


def test_a_summary_shows_either_kind_of_sheet():
    wizard = build("wizard", 3)
    wizard.pools["slot_1"], wizard.exhaustion = 1, 2
    shown = summary(wizard, ["lamp"], language("en"))
    sections = {section.id: dict(section.rows) for section in shown.sections}
    assert shown.standing == "Level 3, 900 of 2,700 XP"
    assert (sections["pools"]["Level 1 slots"], sections["scores"]["Intelligence"]) == ("1/4", "17 (+3)")
    assert "Mage Armor (1 free a day)" in sections["spells"]["Level 1"]
    assert (list(sections["conditions"]), list(sections["inventory"])) == (["Exhaustion 2"], ["Lamp"])
    shown = summary(D100.ready_made(0)[0], [], language("en"))
    sections = {section.id: dict(section.rows) for section in shown.sections}
    assert (shown.standing, sections["pools"]["Sanity"], sections["skills"]["Spot Hidden"]) == ("", "65/99", "65%")
