import re

import pytest

from lanternkeeper import assets
from lanternkeeper.app import adventures
from lanternkeeper.engine.dice import parse
from lanternkeeper.engine.powers import Damage, Infliction, Power
from lanternkeeper.engine.rules import bestiary
from lanternkeeper.engine.sheet import Weapon
from lanternkeeper.ingest.bestiary import CORRECTIONS, main, srd_blocks
from lanternkeeper.ingest.stat_block import read_stat_block
from tests import modules
from tests.conftest import SHARED

OLDER = """
Large undead, neutral evil
Armor Class 15 (wet leather)
Hit Points 52 (7d10 + 14)
Speed 20 ft., climb 50 ft., swim 40 ft.
STR DEX CON INT WIS CHA
17 (+3) 8 (−1) 14 (+2) 10 (+0) 15 (+2) 7 (−2)
Saving Throws Con +4, Wis +2
Skills Sleight of Hand +1, Stealth +3
Damage Vulnerabilities ﬁre
Damage Resistances cold
Damage Immunities poison; bludgeoning and piercing from nonmagical attacks
Condition Immunities exhaustion, poisoned
Senses darkvision 60 ft., passive Perception 12
Languages understands Common but can’t speak
Challenge 4 (1,100 XP)
Regeneration. The warden regains 5 hit points each turn, unless ﬁre or radiant damage has dried it.
Spellcasting. Its spellcasting ability is Wisdom (spell save DC 12, +5 to hit with spell attacks).
Cantrips (at will): chill touch
1st level (3 slots): bane, inﬂict wounds
Actions
Multiattack. The warden makes three attacks: one with its bite and two with its hooks.
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage plus
3 (1d6) cold damage. The target must succeed on a DC 12 Constitution saving throw or be poisoned for 1 minute.
It can repeat the saving throw at the end of each of its turns.
Hook. Melee or Ranged Weapon Attack: +5 to hit, reach 5 ft. or range 20/60 ft., one target. Hit: 6 (1d6 + 3)
slashing damage, and the target is grappled (escape DC 13). Until it gets free, the target is restrained.
Bilge (Recharge 5–6). The warden spews a 30-foot cone. Each creature there must make a DC 12 Dexterity saving
throw, taking 14 (4d6) acid damage on a failed save, or half as much on a successful one.
Drown. One creature grappled by the warden must succeed on a DC 13 Strength saving throw or take 9 (2d8) cold damage.
Reactions
Duck Under. The warden sinks out of sight.
"""

NEWER = """
Medium Swarm of Tiny Fiends, Chaotic Evil
AC 13 Initiative +5 (15)
HP 27 (6d8)
Speed 5 ft., Fly 40 ft. (hover)
MOD SAVE MOD SAVE MOD SAVE
Str 6 −2 −2 Dex 16 +3 +5 Con 10 +0 +0
Int 9 −1 −1 Wis 12 +1 +1 Cha 14 +2 +2
Immunities Fire; Charmed, Prone
Senses Blindsight 30 ft.; Passive Perception 11
Languages Infernal (can’t speak in daylight)
CR 1/2 (XP 100; PB +2)
Traits
Legendary Resistance (2/Day). The moths shrug it off.
Actions
Multiattack. The moths makes two attacks, using Singe or Spark in any combination.
Singe. Melee Attack Roll: +5, reach 5 ft. Hit: 8 (2d4 + 3) Fire damage, plus 2 (1d4) Fire damage if the attack roll
had Advantage. If the moths moved 20+ feet first, the target has the Prone condition.
Spark. Ranged Attack Roll: +5, range 60 ft. Hit: 1 Radiant damage, and the target has the Blinded condition until
the start of the moths’ next turn.
Spellcasting. The moths casts these, using Charisma as the spellcasting ability:
At Will: Light
2/Day Each: Faerie Fire, Burning Hands (level 2 version)
Bonus Actions
Ash Fall (1/Day). Constitution Saving Throw: DC 12, each creature in a 20-foot-radius Sphere within 60 feet.
First Failure: The target has the Restrained condition. Second Failure: The target has the Petrified condition.
Legendary Actions
Flare. Dexterity Saving Throw: DC 12, one creature within 10 feet. Failure: 3 (1d6) Fire damage.
"""


@pytest.fixture
def srd():
    paths = [SHARED / "rules" / "srd-5.2.1" / name for name in ("monsters-A-Z.md", "animals.md")]
    if not all(path.is_file() for path in paths):
        pytest.skip("the SRD is not beside the project")
    return paths


@pytest.fixture
def blocks(srd):
    return {name: text for path in srd for name, text in srd_blocks(path.read_text(encoding="utf-8"))}


def test_the_older_wording_gives_its_figures():
    sheet = read_stat_block(OLDER)
    assert (sheet.size, sheet.type, sheet.challenge, sheet.xp) == ("large", "undead", "4", 1100)
    assert (sheet.armour, sheet.max_hp, sheet.speed, sheet.speaks) == (15, 52, 40, False)
    assert list(sheet.scores.values()) == [17, 8, 14, 10, 15, 7]
    assert sheet.skills == {
        "constitution_save": 4,
        "sleight_of_hand": 1,
        "stealth": 3,
        "spell_dc": 12,
        "spell_attack": 5,
    }
    assert sheet.resistances == ["cold", "bludgeoning", "piercing"]
    assert (sheet.immunities, sheet.vulnerabilities) == (["poison", "poisoned"], ["fire"])
    assert sheet.traits == ["darkvision", "regeneration", "spellcasting", "duck_under"]
    assert sheet.figures == {"regeneration": "5", "regeneration_stopped_by": "fire radiant"}
    assert (sheet.spells, sheet.casting) == (["chill touch", "bane", "inflict wounds"], "wisdom")
    assert (sheet.spell_uses, sheet.limits) == ({"chill touch": 0}, {"slot_1": 3})


@pytest.mark.parametrize("text", [OLDER, OLDER.replace(".\n", ". ")], ids=["in lines", "run together"])
def test_the_older_wording_gives_its_actions(text):
    sheet = read_stat_block(text)
    assert (sheet.attacks, sheet.multiattack) == (3, ["bite", "hook", "hook"])
    poison = Infliction(condition="poisoned", rounds=10, save="constitution", dc=12, repeats=True)
    held = [Infliction(condition="grappled", dc=13), Infliction(condition="restrained", dc=13)]
    cold, acid = Damage(dice="1d6", type="cold"), Damage(dice="4d6", type="acid")
    assert sheet.weapons == [
        Weapon(name="bite", damage="1d8+3", attack=5, type="piercing", extra=[cold], inflicts=[poison]),
        Weapon(name="hook", damage="1d6+3", attack=5, type="slashing", range=20, long_range=60, inflicts=held),
    ]
    assert sheet.powers == [
        Power(
            name="bilge", targets=3, area=True, range=30, save="dexterity", dc=12, half=True, damage=[acid], recharge=5
        )
    ]


def test_the_newer_wording_gives_its_figures():
    sheet = read_stat_block(NEWER)
    assert (sheet.size, sheet.type, sheet.challenge, sheet.xp) == ("medium", "fiend", "1/2", 100)
    assert (sheet.armour, sheet.max_hp, sheet.speed, sheet.speaks) == (13, 27, 40, True)
    assert list(sheet.scores.values()) == [6, 16, 10, 9, 12, 14]
    assert sheet.skills == {"dexterity_save": 5, "initiative": 5, "spell_dc": 12, "spell_attack": 4}
    assert sheet.immunities == ["fire", "charmed", "prone"]
    assert sheet.traits == ["blindsight", "legendary_resistance", "ash_fall"]
    assert sheet.limits == {"legendary_resistance": 2}
    assert sheet.spell_uses == {"light": 0, "faerie fire": 2, "burning hands": 2}


def test_the_newer_wording_gives_its_actions():
    sheet = read_stat_block(NEWER)
    assert (sheet.attacks, sheet.multiattack) == (2, [])
    blind = Infliction(condition="blinded", until="your_turn_starts")
    assert sheet.weapons == [
        Weapon(name="singe", damage="2d4+3", attack=5, type="fire"),
        Weapon(name="spark", damage="1", attack=5, type="radiant", ranged=True, range=60, inflicts=[blind]),
    ]
    (ash,) = sheet.powers
    assert (ash.name, ash.time, ash.targets, ash.range, ash.uses) == ("ash fall", "bonus", 4, 60, 1)
    assert ash.inflicts == [Infliction(condition="restrained", repeats=True, worsens="petrified")]


@pytest.mark.parametrize("name", ["Cudgel. ", ""])
def test_a_block_of_one_line_is_enough(name):
    sheet = read_stat_block(f"AC 11, HP 9. {name}Melee Weapon Attack: +3 to hit. Hit: 4 (1d6 + 1) bludgeoning damage.")
    assert [(w.name, w.attack, w.damage) for w in sheet.weapons] == [("cudgel" if name else "attack", 3, "1d6+1")]


@pytest.mark.parametrize("text", ["", "A quiet room.", "The door has AC 15 and HP 20.", "AC 12 HP 0 CR 1"])
def test_other_text_is_no_stat_block(text):
    assert read_stat_block(text) is None


@pytest.mark.parametrize("text", [OLDER, NEWER], ids=["older", "newer"])
def test_a_block_that_is_cut_short_keeps_what_it_has(text):
    sheets = [read_stat_block(text[:end]) for end in range(text.index("Senses"), len(text), 7)]
    assert {sheet.max_hp for sheet in sheets} == {read_stat_block(text).max_hp}


def test_a_module_s_own_block_is_read_across_its_headings(tmp_path):
    appendix = """<h2>Appendix</h2><h3>Goblin</h3><p>Small fey</p><p>Armor Class 9</p><p>Hit Points 31</p>
    <p>Challenge 1 (200 XP)</p><h4>Actions</h4><p>Ladle. Melee Weapon Attack: +3 to hit. Hit: 3 (1d4 + 1) damage.</p>"""
    text = modules.MILL.replace("Five <b>wolves</b>", "Five <b>shriekers</b>") + appendix
    sheets = {c.kind: c.sheet for c in adventures.load(modules.write(tmp_path / "mill.pdf", text)).creatures}
    assert (sheets["goblin"].max_hp, sheets["goblin"].weapons[0].name) == (31, "ladle")
    assert sheets["shrieker"].max_hp == bestiary.sheet("shrieker").max_hp
    assert sheets["shrieker"].weapons and not bestiary.sheet("shrieker").weapons


def test_a_sheet_is_a_fresh_copy_under_any_of_its_names():
    bestiary.sheet("Goblin").weapons[0].inflicts.append(Infliction(condition="prone"))
    assert bestiary.sheet("goblin") == bestiary.sheet("goblin warrior")
    assert not bestiary.sheet("goblin").weapons[0].inflicts
    assert bestiary.sheet("tax collector") is None


def test_every_sheet_names_only_what_exists():
    assert len(set(bestiary.names())) == 330 + len(assets.load("rules/fifth/older_names"))
    for name in bestiary.names():
        sheet = bestiary.sheet(name)
        actions = sheet.weapons + sheet.powers
        given = {each for action in actions for i in action.inflicts for each in (i.condition, i.worsens) if each}
        assert given <= set(assets.load("rules/fifth/conditions")), name
        assert set(sheet.multiattack) <= {action.name for action in actions}, name
        assert set(sheet.spells) <= set(assets.load("rules/fifth/spells")), name
        assert len(sheet.scores) == 6 and "initiative" in sheet.skills, name


def test_spot_values():
    dragon, troll = bestiary.sheet("ancient red dragon"), bestiary.sheet("troll")
    assert list(dragon.scores.values()) == [30, 10, 29, 18, 15, 27]
    assert (dragon.skills["wisdom_save"], dragon.powers[0].damage[0].dice, dragon.powers[0].dc) == (9, "26d6", 24)
    assert troll.figures == {"regeneration": "15", "regeneration_stopped_by": "acid fire"}
    assert bestiary.sheet("will-o’-wisp").scores["strength"] == 1
    assert bestiary.sheet("wolf").weapons[0].inflicts == [Infliction(condition="prone")]
    assert bestiary.sheet("roper").multiattack == ["tentacle", "tentacle", "bite", "bite"]
    assert bestiary.sheet("mimic").weapons[0].inflicts == bestiary.sheet("boar").weapons[0].inflicts == []
    assert bestiary.sheet("priest").spell_uses["spirit guardians"] == 1


def test_the_bestiary_is_what_the_srd_gives(srd, capsys):
    main([str(path) for path in srd])
    committed = assets.files(assets.__name__).joinpath("rules/fifth/bestiary.yaml").read_text(encoding="utf-8")
    assert capsys.readouterr().out.splitlines() == committed.splitlines()


def test_every_correction_mends_something(srd, blocks, monkeypatch):
    names = list(CORRECTIONS)
    monkeypatch.setattr("lanternkeeper.ingest.bestiary.CORRECTIONS", {})
    faulty = {name: text for path in srd for name, text in srd_blocks(path.read_text(encoding="utf-8"))}
    assert [name for name in blocks if blocks[name] != faulty[name]] == [name for name in blocks if name in names]


def test_every_attack_has_its_printed_bonus_and_average(blocks):
    assert len(blocks) == 330
    for name, text in blocks.items():
        attacks = re.findall(r"Attack Roll: \+(\d+).*?Hit: (\d*)", text)
        read = [(weapon.attack, int(parse(weapon.damage).mean)) for weapon in bestiary.sheet(name).weapons]
        assert read == [(int(bonus), int(average or 0)) for bonus, average in attacks], name


def test_every_other_damage_has_its_printed_average(blocks):
    for name, text in blocks.items():
        sheet = bestiary.sheet(name)
        for damage in [d for w in sheet.weapons for d in w.extra] + [d for p in sheet.powers for d in p.damage]:
            assert re.search(rf"\b{int(parse(damage.dice).mean)}(?: \([^)]*\))? {damage.type.title()}", text), name
