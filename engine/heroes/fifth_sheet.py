"""A fifth edition sheet, worked out from what was chosen."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from lanternkeeper.engine.heroes.fifth_data import abilities, at, skill_abilities, tables
from lanternkeeper.engine.heroes.fifth_plan import Plan
from lanternkeeper.engine.mechanics import twenty
from lanternkeeper.engine.sheet import Hero

BAKED_IN = frozenset({
    "ability_score_improvement", "additional_fighting_style", "alert", "archery", "arid_land", "armor_of_shadows",
    "aura_of_protection", "body_and_mind", "bonus_proficiencies", "circle_of_the_land_spells", "contact_patron",
    "damage_resistance", "defense", "deft_explorer", "disciplined_survivor", "divine_order", "draconic_ancestry",
    "draconic_resilience", "draconic_spells", "druidic", "dwarven_toughness", "eldritch_invocations",
    "elven_lineage", "epic_boon", "expertise", "extra_attack", "faithful_steed", "fast_movement", "favored_enemy",
    "fiend_spells", "fiendish_legacy", "fiendish_vigor", "fighting_style", "giant_ancestry", "gnomish_lineage",
    "hunters_prey", "jack_of_all_trades", "keen_senses", "life_domain_spells", "magic_initiate", "magician",
    "metamagic", "oath_of_devotion_spells", "otherworldly_presence", "paladins_smite", "polar_land",
    "primal_champion", "primal_knowledge", "primal_order", "protector", "roving", "scholar", "skilled", "skillful",
    "slippery_mind", "spellcasting", "temperate_land", "thaumaturge", "three_extra_attacks", "tropical_land",
    "two_extra_attacks", "unarmored_defense", "unarmored_movement", "versatile", "warden", "weapon_mastery",
    "words_of_creation",
})  # fmt: skip
"""Traits whose effect is already in the sheet's numbers, spells and other traits."""

WALKING_SPEED = 30
_CAPSTONES = {"primal_champion": ("strength", "constitution"), "body_and_mind": ("dexterity", "wisdom")}
_LORE = {"thaumaturge": ("arcana", "religion"), "magician": ("arcana", "nature")}
_A_HIT_POINT_A_LEVEL = ("dwarven_toughness", "draconic_resilience")


def draw_up(plan: Plan) -> Hero:
    """The sheet, but for what depends on gear."""
    plan = replace(plan, scores=_scores(plan))
    max_hp, casting = _hit_points(plan), _casting(plan)
    limits = {
        "hit_dice": plan.level,
        **{f"slot_{level}": count for level, count in plan.slots.items()},
        **_amounts(plan, (grant.pools for grant in plan.grants)),
    }
    return Hero(
        name=plan.name, size=tables().species[plan.species].size, level=plan.level, xp=tables().xp[plan.level - 1],
        max_hp=max_hp, hp=max_hp, speed=_speed(plan), attacks=at(plan.calling.attacks, plan.level, 1),
        scores=plan.scores, skills={**_skills(plan), **_saves(plan), **_combat_bonuses(plan, casting)},
        limits=limits, pools=dict(limits), figures=_figures(plan), traits=plan.traits,
        resistances=list(dict.fromkeys(name for grant in plan.grants for name in grant.resistances)),
        casting=casting, spells=plan.spells, spell_uses=_spell_uses(plan), coins=plan.coins,
    )  # fmt: skip


def _scores(plan: Plan) -> dict[str, int]:
    raised = [ability for trait in plan.traits for ability in _CAPSTONES.get(trait, ())]
    return {ability: score + 4 * (ability in raised) for ability, score in plan.scores.items()}


def _hit_points(plan: Plan) -> int:
    die, constitution = plan.calling.hit_die, plan.modifier("constitution")
    toughness = sum(trait in plan.traits for trait in _A_HIT_POINT_A_LEVEL)
    return die + constitution + max(1, die // 2 + 1 + constitution) * (plan.level - 1) + toughness * plan.level


def _speed(plan: Plan) -> int:
    return WALKING_SPEED + sum(at(grant.speed, plan.level, 0) for grant in plan.grants)


def _casting(plan: Plan) -> str:
    """Spells from a species or a feat use the class's ability, or else the best one."""
    best = max(("intelligence", "wisdom", "charisma"), key=plan.modifier)
    return plan.calling.casting or (best if plan.spells else "")


def _skills(plan: Plan) -> dict[str, int]:
    bonus, traits = twenty.proficiency_bonus(plan.level), plan.traits
    untrained = bonus // 2 if "jack_of_all_trades" in traits else 0
    lore = [skill for trait in traits for skill in _LORE.get(trait, ())]
    skills = {}
    for skill, ability in skill_abilities().items():
        extra = bonus * (1 + (skill in plan.expertise)) if skill in plan.proficient else untrained
        extra += max(1, plan.modifier("wisdom")) if skill in lore else 0
        if extra:
            skills[skill] = plan.modifier(ability) + extra
    return skills


def _saves(plan: Plan) -> dict[str, int]:
    traits = plan.traits
    proficient = [
        *plan.calling.saves,
        *(("wisdom", "charisma") if "slippery_mind" in traits else ()),
        *(abilities() if "disciplined_survivor" in traits else ()),
    ]
    aura = max(1, plan.modifier("charisma")) if "aura_of_protection" in traits else 0
    extras = {each: twenty.proficiency_bonus(plan.level) * (each in proficient) + aura for each in abilities()}
    return {f"{ability}_save": plan.modifier(ability) + extra for ability, extra in extras.items() if extra}


def _combat_bonuses(plan: Plan, casting: str) -> dict[str, int]:
    bonus = twenty.proficiency_bonus(plan.level)
    found = {"initiative": plan.modifier("dexterity") + bonus * ("alert" in plan.traits)}
    if casting:
        found |= {"spell_attack": bonus + plan.modifier(casting), "spell_dc": 8 + bonus + plan.modifier(casting)}
    return found


def _amounts(plan: Plan, columns: Iterable[Mapping[str, Mapping[int, int | str]]]) -> dict[str, int]:
    named = {
        "level": plan.level,
        "five_a_level": 5 * plan.level,
        "proficiency": twenty.proficiency_bonus(plan.level),
        **{ability: max(1, plan.modifier(ability)) for ability in plan.scores},
    }
    reached = {key: at(steps, plan.level, "") for each in columns for key, steps in each.items()}
    return {key: named[value] if isinstance(value, str) else value for key, value in reached.items() if value != ""}


def _spell_uses(plan: Plan) -> dict[str, int]:
    uses = _amounts(plan, (grant.uses for grant in plan.grants))
    for name, count in Counter(plan.free_casts).items():
        if uses.get(name) != 0:
            uses[name] = uses.get(name, 0) + count
    return uses


def _figures(plan: Plan) -> dict[str, str]:
    columns = {key: at(steps, plan.level, "") for grant in plan.grants for key, steps in grant.figures.items()}
    return {
        "class": plan.calling_id,
        "species": plan.species,
        "hit_die": f"1d{plan.calling.hit_die}",
        "proficient": " ".join(sorted(plan.proficient)),
        "trained": " ".join(plan.trained),
        "masteries": " ".join(plan.masteries),
        "base_speed": str(_speed(plan)),
        **{key: value for key, value in columns.items() if value},
    }
