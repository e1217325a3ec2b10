"""Dice that the player asks for in play: /roll and /dice, and the dice bots' .r, .ra and .sc."""

import re
import unicodedata

from lanternkeeper import assets
from lanternkeeper.engine import notation
from lanternkeeper.engine.adventure import Check, read_shock
from lanternkeeper.engine.dice import MAX_SIDES, Dice, FormulaError, Preset, mix
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.resolve import upkeep
from lanternkeeper.engine.step import Step

MOST_REPEATS = 10
MOST_PRESETS = 50
_COMMAND = re.compile(r"/(?P<slash>roll|r|dice)(?![a-ce-z])|[.。](?P<dot>ra|rc|sc|r(?![a-ce-z]))", re.IGNORECASE)
_ROLL = re.compile(
    r"(?:(?P<times>[0-9]{1,3})#)?(?P<formula>(?:[0-9(]|d(?![a-z]))(?:[!-~×−]|(?<=[-+*x(])\s|\s(?=[-+*)]))*)?\s*(?P<reason>.*)",
    re.IGNORECASE,
)
_CHECK = re.compile(
    r"\s*(?:(?P<edge>[bp])(?P<count>[0-9]?)(?![a-z]))?\s*(?P<name>\D*?)\s*(?P<number>[0-9]{1,3})?\s*(?P<change>[-+][0-9]{1,3})?"
)


def is_command(line: str) -> bool:
    return _COMMAND.match(unicodedata.normalize("NFKC", line.strip())) is not None


def run(step: Step, line: str) -> None:
    """None of them is a turn. A fault is answered, and changes nothing."""
    plain = unicodedata.normalize("NFKC", line.strip())
    found = _COMMAND.match(plain)
    assert found
    word, rest = (found["slash"] or found["dot"]).lower(), plain[found.end() :].strip()
    state = step.state
    dice = Dice(mix(state.seed, "loose"), state.loose_dice_used, list(state.presets))
    try:
        {"dice": _presets, "ra": _check, "rc": _check, "sc": _sanity}.get(word, _roll)(step, rest, dice)
    except ValueError as error:
        own_words = step.language.messages.get("fault_notation") if isinstance(error, FormulaError) else None
        step.emit("aside_bad_dice", why=own_words or str(error))
        return
    state.loose_dice_used, state.presets[:] = dice.used, dice.presets
    if word == "sc":
        upkeep.settle(step)


def _roll(step: Step, text: str, dice: Dice) -> None:
    found = _ROLL.fullmatch(text)
    assert found
    if not found["formula"] and re.search(r"\d", text):
        raise ValueError(step.language.say("fault_formula", what=text[:40]))
    formula = re.sub(r"(?i)d(?![0-9%lh])", f"d{step.rules.main_die}", found["formula"] or "d")
    times = int(found["times"] or 1)
    if not 0 < times <= MOST_REPEATS:
        raise ValueError(step.language.say("fault_repeats", most=MOST_REPEATS))
    for _ in range(times):
        step.show([_thrown(formula, found["reason"], dice)])


def _thrown(formula: str, reason: str, dice: Dice) -> Roll:
    result = notation.roll(formula, dice.of(True))
    return Roll(
        kind="check",
        skill="roll",
        dice=result.dice,
        total=result.total,
        formula=formula,
        working=result.working,
        reason=reason,
        manual=dice.was_preset,
    )


def _skill(step: Step, name: str) -> tuple[str, bool]:
    """A skill from its name in English or Chinese, and whether a saving throw was meant."""
    wanted = name.lower().replace("_", " ").strip(" :")
    is_save = wanted.endswith((" save", "豁免"))
    wanted = wanted.removesuffix(" save").removesuffix("豁免")
    chinese = assets.load("language/zh/skills")
    for is_exact in (True, False):
        fitting = [
            skill
            for skill in step.rules.skills
            if any(
                each == wanted or (not is_exact and len(wanted) > 2 and each.startswith(wanted))
                for each in (skill.replace("_", " "), *chinese.get(skill, "").split())
            )
        ]
        if len(fitting) == 1:
            return fitting[0], is_save
    return "", is_save


def _check(step: Step, text: str, dice: Dice) -> None:
    found = _CHECK.fullmatch(text.lower())
    name, difficulty = found["name"] if found else "", "regular"
    for word, level in step.language.words["difficulties"].items():
        if name.startswith(word):
            name, difficulty = name.removeprefix(word), level
    skill, is_save = _skill(step, name)
    if not found or not (skill or found["number"]):
        raise ValueError(step.language.say("fault_skill", what=text[:40]))
    you = step.you
    copy = Fighter(you.id, you.name, (hero := step.hero.model_copy(deep=True)), hero, you.system)
    label = skill or name.strip() or "roll"
    check = Check.model_validate({"skills": [label], "difficulty": difficulty, "save": is_save})
    step.rules.restate(hero, check, int(found["number"]) if found["number"] else None, int(found["change"] or 0))
    edge = int(found["count"] or 1) * {"b": 1, "p": -1}.get(found["edge"], 0)
    step.show([step.rules.roll_check(copy, label, check, dice.of(True), [edge])])


def _sanity(step: Step, text: str, dice: Dice) -> None:
    if "sanity" not in step.hero.pools or step.state.ending:
        raise ValueError(step.language.say("fault_no_sanity"))
    loss = re.sub(r"\s*([-+/])\s*", r"\1", text.lower())
    if " " in loss or not loss:
        raise ValueError(step.language.say("fault_own_sanity" if loss else "fault_no_loss"))
    step.rules.shock(step, read_shock(loss if "/" in loss else f"0/{loss}"), dice)


def _presets(step: Step, text: str, dice: Dice) -> None:
    say, words = step.language.say, text.lower().replace(",", " ").split()
    if not step.state.mode.assist:
        raise ValueError(say("fault_not_assist"))
    sides, is_heros = step.rules.main_die, True
    for word in words:
        if word == "clear":
            dice.presets.clear()
        elif word in ("foe", "others"):
            is_heros = False
        elif re.fullmatch(r"d[0-9]{1,4}", word) and 1 < int(word[1:]) <= MAX_SIDES:
            sides = int(word[1:])
        elif re.fullmatch(r"[0-9]{1,4}", word) and 1 <= int(word) <= sides and len(dice.presets) < MOST_PRESETS:
            dice.presets.append(Preset(sides, int(word), is_heros))
        elif word != "list":
            raise ValueError(say("fault_preset", what=word[:20], sides=sides, most=MOST_PRESETS))
    listed = [
        say("preset" if each.is_heros else "preset_others", sides=each.sides, face=each.face) for each in dice.presets
    ]
    step.emit("aside_presets" if listed else "aside_no_presets", presets=say("comma").join(listed))
