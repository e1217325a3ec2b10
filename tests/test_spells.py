import re

import pytest

from lanternkeeper import assets
from lanternkeeper.engine.powers import Modifiers, Spell
from lanternkeeper.ingest.stat_actions import ABILITIES
from tests.conftest import SHARED

SPELLS = {name: Spell(name=name, **fields) for name, fields in assets.load("rules/fifth/spells").items()}
EFFECTS = {name: Modifiers(**fields) for name, fields in assets.load("rules/fifth/spell_effects").items()}
CONDITIONS = set(assets.load("rules/fifth/conditions"))


@pytest.fixture(scope="module")
def srd():
    """Each spell's text on one line, in lower case."""
    path = SHARED / "rules" / "srd-5.2.1" / "spells.md"
    if not path.is_file():
        pytest.skip("the SRD is not beside the project")
    pieces = re.split(r"^#+ (.+)\n", path.read_text(encoding="utf-8-sig").lower().replace("’", "'"), flags=re.M)
    return {
        name: " ".join(re.sub(r"<[^>]+>|[*_]", "", text).replace(" + ", "+").split())
        for name, text in zip(pieces[1::2], pieces[2::2], strict=True)
        if "casting time:" in text
    }


def inflicted(spell):
    return {name for each in spell.inflicts for name in (each.condition, each.worsens) if name}


def test_a_spell_has_a_target_exactly_when_it_has_an_effect():
    assert len(SPELLS) == 339
    for name, spell in SPELLS.items():
        effects = (spell.damage, spell.heal, spell.temp_hp, spell.inflicts, spell.cures, spell.pushes, spell.does)
        assert any(effects) == (spell.target != "none"), name
        assert spell.level <= 3 or spell.target == "none", name


def test_the_fields_of_a_spell_agree():
    for name, spell in SPELLS.items():
        assert spell.dc == 0 and spell.save in ("", *ABILITIES), name
        assert spell.save or not spell.half, name
        assert spell.range or spell.target in ("self", "none"), name
        assert spell.rounds or not spell.sustain, name
        assert spell.level == 0 or not spell.scales, name
        assert all(spell.rounds or each.rounds or each.until for each in spell.inflicts), name
        assert all(spell.save or each.save for each in spell.inflicts if each.repeats), name


def test_the_spells_of_low_level_say_briefly_what_they_do():
    assert [name for name, s in SPELLS.items() if s.level <= 3 and not 1 <= len(s.about.split()) <= 12] == []


def test_every_condition_exists_and_every_effect_is_used():
    named = {name for spell in SPELLS.values() for name in (*inflicted(spell), *spell.cures)}
    assert named - CONDITIONS == set(EFFECTS)
    assert {name for effect in EFFECTS.values() for name in effect.implies} <= CONDITIONS
    assert {name for effect in EFFECTS.values() for name in effect.passes} <= set(assets.load("rules/5e")["approaches"])


def test_the_headings_agree_with_the_srd(srd):
    assert list(srd) == list(SPELLS)
    for name, spell in SPELLS.items():
        kind = f"level {spell.level} {spell.school}" if spell.level else f"{spell.school} cantrip"
        assert srd[name].startswith(f"{kind} ({', '.join(spell.classes)})"), name
        assert spell.concentration == ("duration: concentration" in srd[name]), name
        assert spell.ritual == (" or ritual" in srd[name]), name


def test_the_dice_and_saves_agree_with_the_srd(srd):
    for name, spell in SPELLS.items():
        text, _, higher = srd[name].partition("using a higher-level spell slot")
        effects = [EFFECTS[each] for each in inflicted(spell) - CONDITIONS]
        lasting = [damage for each in effects for damage in (each.damage, each.marked, each.ongoing) if damage]
        dice = [damage.dice for damage in spell.damage + lasting] + [spell.heal or "", spell.temp_hp or ""]
        dice += [added.lstrip("-") for each in effects for added in each.adds.values()]
        assert all(each.removeprefix("1") in text for each in dice if "d" in each), name
        assert all(damage.type in text for damage in spell.damage + lasting), name
        assert (spell.upcast.dice or "") in higher, name
        assert not spell.save or f"{spell.save} saving throw" in text, name
        assert not spell.half or "half as much" in text, name
        assert not spell.scales or "cantrip upgrade" in text, name


def test_no_description_borrows_a_phrase_from_the_srd(srd):
    for name, spell in SPELLS.items():
        words = spell.about.lower().split()
        assert not any(" ".join(words[at : at + 5]) in srd[name] for at in range(len(words) - 4)), name
