"""What an investigator takes from a finished adventure."""

from lanternkeeper.engine.mechanics import percentile
from lanternkeeper.engine.rules.d100 import rolls
from lanternkeeper.engine.step import Step


def develop(step: Step) -> None:
    you, hero = step.you, step.hero
    for skill in hero.marks:
        before = rolls.rating(hero, skill)
        if percentile.improves(before, step.roll(you, skill, "1d100")):
            after = hero.skills[skill] = before + step.roll(you, "improvement", "1d10")
            step.emit("note_improved", skill=step.language.term(skill), before=before, after=after)
            if percentile.reaches_mastery(before, after):
                step.change_pool(you, "sanity", step.roll(you, "sanity", "2d6"))
    hero.marks = []
    if step.roll(you, "luck", "1d100") > hero.pools["luck"]:
        step.change_pool(you, "luck", step.roll(you, "improvement", "1d10"))
