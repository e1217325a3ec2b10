"""What a check is called in play. Its name mustn't say what passing it would show."""

from lanternkeeper.engine.adventure import Check, Intent, Named, Person, Thing
from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.ingest.understanding.deeds import is_in_view
from lanternkeeper.ingest.understanding.draft import Moment, Place
from lanternkeeper.ingest.understanding.prose import Prose
from lanternkeeper.ingest.understanding.talk import named_in
from lanternkeeper.ingest.understanding.things import thing_in

TRYING = [Intent.OTHER, Intent.USE, Intent.OPEN, Intent.EXAMINE]
LOOKING = [Intent.SEARCH, Intent.EXAMINE, Intent.OPEN]
_INTENTS = {
    "social": [Intent.TALK, Intent.EXAMINE],
    "listen": [Intent.OTHER, Intent.SEARCH],
    "search": LOOKING,
    "research": [Intent.SEARCH, Intent.EXAMINE, Intent.OTHER],
    "study": [Intent.EXAMINE, Intent.OTHER, Intent.RECALL],
    "feat": TRYING,
}
_LABELS = {
    "listen": ("listen", "listen"),
    "search": ("search_closely", "search_thing_closely"),
    "research": ("research", "research"),
    "study": ("study_place", "study"),
    "feat": ("try_skill", "try_skill_on"),
    "social": ("ask_around", "press"),
}
"""The phrase for each kind, without and with something to do it to."""


def _kind(check: Check, text: str, system: RuleSystem, prose: Prose) -> str:
    skills = set(check.skills)

    def serves(*approaches: str) -> bool:
        return any(skills & set(system.skills_for(approach)) for approach in approaches)

    if serves("persuade", "deceive", "threaten", "read_person") or "credit_rating" in skills:
        return "social"
    if skills == {"listen"} or (serves("listen") and prose.find("listening", text)):
        return "listen"
    if serves("see") or "luck" in skills:
        return "search"
    if "library_use" in skills:
        return "research"
    return "study" if serves("lore", "think", "track") or "computer_use" in skills else "feat"


def add_trial(
    place: Place, check: Check, text: str, end: int, about: Named | None, system: RuleSystem, prose: Prose
) -> Moment:
    """For the check that is printed in `text` up to `end`. `about` is what its passage is about."""
    kind = _kind(check, text, system, prose)
    owner: Named | None
    if kind == "social":
        owner = named_in(text, place) or (about if isinstance(about, Person) else next(iter(place.people), None))
    else:
        owner = about if isinstance(about, Thing) else thing_in(text[:end], place, prose)
    is_sizing_up = owner and kind == "social" and check.skills[0] in system.skills_for("read_person")
    name = prose.the(owner.shown or owner.name) if owner else ""
    skill = prose.language.skill_names(check.skills[0])[:2][-1]
    label = prose.say("size_up" if is_sizing_up else _LABELS[kind][bool(owner)], what=name, who=name, skill=skill)
    moment = place.add_moment(label, _INTENTS[kind], owner)
    moment.check, moment.words = check, [skill.lower()]
    moment.words += prose.table["trial_words"].get(kind, []) if not is_sizing_up else []
    moment.is_feat = kind == "feat" and "power" not in check.skills
    purpose = prose.find("purpose", text[end:])
    if kind == "feat" and purpose and is_in_view(purpose["doing"], place, prose):
        moment.label, doing = (prose.without("ones", purpose["doing"], whose) for whose in ("my", "your"))
        moment.told, moment.failed = [prose.say("you_manage", doing=doing)], [prose.say("you_fail", doing=doing)]
    return moment
