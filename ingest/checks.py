"""Checks as modules print them, and what they do in play."""

import re
from collections.abc import Iterator
from functools import lru_cache

from lanternkeeper.engine.adventure import Action, Beat, Check, Intent, Outcome, Trigger
from lanternkeeper.engine.language import sentences
from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.ingest.places import Place
from lanternkeeper.ingest.prose import Prose

LONGEST_PRINTED = 200


@lru_cache(maxsize=1)
def _skill_names(rules: RuleSystem, prose: Prose) -> tuple[dict[str, str], str]:
    """The skill that each printed name stands for, and a pattern that finds such names."""
    names = {prose.language.term(skill).lower(): skill for skill in rules.skills}
    names |= {name: skill for name, skill in prose.table["skill_names"].items() if skill in rules.skills}
    any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return names, rf"(?<![a-z])({any_name})(?:\s*\(({any_name})(?: or ({any_name}))?\))?(?![a-z])"


def find_checks(sentence: str, rules: RuleSystem, prose: Prose) -> Iterator[Check]:
    """A skill's name counts when a DC, or a word such as "check" or "roll", stands close to it."""
    names, pattern = _skill_names(rules, prose)
    for found in re.finditer(pattern, sentence, re.IGNORECASE):
        before, after = sentence[max(0, found.start() - 16) : found.start()], sentence[found.end() : found.end() + 32]
        dc = prose.find("dc_before", before) or prose.find("dc_after", after)
        if dc or prose.find("check_after", after) or prose.find("check_before", before):
            start = max(0, found.start() - LONGEST_PRINTED // 2) if len(sentence) > LONGEST_PRINTED else 0
            grade = prose.find("grade", before)
            yield Check.model_validate({
                "skills": [names[name.lower()] for name in (found.groups()[1:] if found[2] else [found[1]]) if name],
                "dc": int(dc["dc"]) if dc else None,
                "difficulty": grade["grade"].lower() if grade else "regular",
                "save": bool(prose.find("save_after", after)),
                "printed": sentence[start : start + LONGEST_PRINTED],
            })  # fmt: skip
    if old := prose.find("old_save", sentence):
        skill = prose.table["old_saves"].get(old["kind"].lower(), "dexterity")
        if skill in rules.skills:
            yield Check(skills=[skill], save=True, printed=old[0])


def add_checks(place: Place, rules: RuleSystem, prose: Prose) -> tuple[Beat | None, list[Trigger]]:
    """Make a place's checks playable. Returns the hazard of going on from it, and the horrors of walking in."""
    hazard = None
    triggers: list[Trigger] = []
    for block in place.keeper:
        parts = sentences(block.text)
        for index, sentence in enumerate(parts):
            context = " ".join(parts[index : index + 2])
            if (shock := prose.find("shock", sentence)) and not triggers and "sanity" in rules.skills:
                outcome = Outcome(shock=f"{shock['passed']}/{shock['failed']}".lower())
                triggers.append(Trigger(id=f"{place.scene.id}.shock", needs=[f"at:{place.scene.id}"], outcome=outcome))
            for check in find_checks(sentence, rules, prose):
                place.scene.checks.append(check)
                damage = prose.find("damage", context)
                if damage and (check.save or "dodge" in check.skills) and hazard is None:
                    hazard = _hazard(place, check, damage["dice"], sentence, prose)
                elif not check.save and (gain := prose.find("discovery", context)):
                    _discovery(place, check, gain, rules, prose)
    return hazard, triggers


def _hazard(place: Place, check: Check, damage: str, sentence: str, prose: Prose) -> Beat:
    source = prose.find("hazard_source", sentence)
    what = prose.language.the(source["what"].lower()) if source else prose.say("danger")
    return Beat(
        id=f"{place.scene.id}.hazard",
        check=check,
        outcome=Outcome(say=prose.say("hazard_passed", what=what)),
        failure=Outcome(say=prose.say("hazard_failed", what=what), harm=damage.replace("−", "-")),
    )


def _discovery(place: Place, check: Check, gain: re.Match[str], rules: RuleSystem, prose: Prose) -> None:
    is_search = bool(set(check.skills) & {*rules.skills_for("notice"), "investigation"})
    skill = prose.language.term(check.skills[0])
    place.used.update(s for s in place.sentences() if gain["rest"] in s)
    place.scene.actions.append(
        Action(
            id=f"{place.scene.id}.check{len(place.scene.checks)}",
            label=prose.say("search") if is_search else prose.say("try_skill", skill=skill),
            intents=[Intent.SEARCH, Intent.EXAMINE] if is_search else [Intent.OTHER, Intent.EXAMINE, Intent.USE],
            words=prose.language.keywords(gain["rest"])[:6],
            check=check,
            outcome=Outcome(say=prose.say("discovery", rest=prose.second_person(gain["rest"]))),
            failure=Outcome(say=prose.say("no_discovery")),
        )
    )
