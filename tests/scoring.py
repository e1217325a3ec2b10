"""An import, measured against a module's answer key (MODULE.gold.json)."""

import json
import re
import unicodedata
from dataclasses import dataclass, field
from itertools import pairwise

from lanternkeeper.app.commands.importing import keepers_view
from lanternkeeper.engine.language import tokens
from lanternkeeper.engine.solver import verify
from tests.players import Sitting


def plain(text):
    return re.sub(r"\W+", "", re.sub(r"^the ", "", unicodedata.normalize("NFKC", str(text)).lower()))


@dataclass
class Score:
    figures: dict = field(default_factory=dict)
    faults: list = field(default_factory=list)

    def share(self, name, hits, misses):
        self.figures[name] = hits / (hits + len(misses)) if hits + len(misses) else None
        self.faults += [f"{name}: {miss}" for miss in misses]


def match_places(key, scenes):
    """Each of the key's locations that is found, by its name, an alias or its printed number."""
    found = {}
    for by_number in (False, True):
        for place in key["locations"]:
            names = {plain(name) for name in [place["name"], *place["aliases"]]}
            free = [scene for scene in scenes if scene not in found.values()]
            fitting = [s for s in free if plain(s["key"] or "-") in names - {""}] if by_number else []
            fitting = fitting or [s for s in free if plain(s["name"]) in names and (by_number or not s["key"])]
            if fitting and place["name"] not in found:
                found[place["name"]] = fitting[0]
    return found


def on_arrival(adventure, scene_id):
    """All that the screen holds after walking into a scene, looking, and asking why."""
    due = [trigger for trigger in adventure.triggers if trigger.needs]
    sitting = Sitting(adventure.model_copy(update={"start": scene_id, "opening": "", "goals": [], "triggers": due}))
    view = sitting.view
    shown = [sitting.text, view.scene, *view.suggestions, *view.things, *view.people, *(p.name for p in view.places)]
    if not sitting.state.fight:
        shown += [sitting.say("look"), sitting.say("/why")]
    return "\n".join(shown)


def _has_check(wanted, scenes):
    words = plain(re.sub(r"^语言：", "", wanted["skill"]))
    for check in (check for scene in scenes for check in scene["checks"]):
        is_shock = check["skill"] == "sanity" and words in ("理智", "sanity", "san")
        is_same = is_shock or words in plain(check["printed"]) or words == plain(check["skill"])
        if is_same and wanted["dc"] in (None, check["dc"]):
            return True
    return False


def score(adventure, key_path):
    key = json.loads(key_path.read_text(encoding="utf-8"))
    scenes, made = keepers_view(adventure)["scenes"], Score()
    found = match_places(key, scenes)
    optional = {plain(name) for name in key["optional_locations"]}
    made.share("recall", len(found), [p["name"] for p in key["locations"] if p["name"] not in found])
    extra = [s["name"] for s in scenes if s not in found.values() and plain(s["name"]) not in optional]
    made.share("precision", len(found), extra)

    stated = {frozenset((s["name"], e["to"])) for s in scenes for e in s["exits"] if e["stated"]}
    pairs = {frozenset(found[n]["name"] if n in found else n for n in pair): pair for pair in key["exits"]}
    made.share("exits", len(pairs.keys() & stated), [pair for ends, pair in pairs.items() if ends not in stated])
    allowed = {frozenset(found[n]["name"] if n in found else n for n in pair) for pair in key["optional_exits"]}
    known = {scene["name"] for scene in found.values()}
    wrong = [sorted(ends) for ends in stated - pairs.keys() - allowed if ends <= known]
    made.share("exits right", len(pairs.keys() & stated), wrong)

    checks = [check for check in key["checks"] if check["location"]]
    missed = [c for c in checks if not _has_check(c, [found[c["location"]]] if c["location"] in found else [])]
    made.share("checks", len(checks) - len(missed), [f"{c['location']}: {c['skill']}" for c in missed])

    bare = [s["name"] for s, own in zip(scenes, adventure.scenes, strict=True) if not _is_described(s, own.notes)]
    made.share("described", len(scenes) - len(bare), bare)
    made.figures["exits a scene"] = sum(len(scene["exits"]) for scene in scenes) / 2 / len(scenes)

    ids, leaks = {scene.name: scene.id for scene in adventure.scenes}, []
    for secret in key["secrets"]:
        shown = on_arrival(adventure, ids[found[secret["location"]]["name"]]) if secret["location"] in found else ""
        shown = "\n".join([shown, *adventure.warnings]).lower()
        leaks += [f"{secret['location']}: {word}" for word in secret["words"] if word.lower() in shown]
    made.figures["leaks"] = len(leaks)
    made.figures["problems"] = len(problems := verify(adventure).problems)
    made.faults += [f"leak: {leak}" for leak in leaks] + problems
    return made


def _is_described(scene, notes):
    """Most of its arrival text is the module's own words for it."""
    words = tokens(scene["arrival"])
    pairs, source = list(pairwise(words)), tokens(notes)
    own = set(pairwise(source))
    return len(pairs) > 1 and sum(pair in own for pair in pairs) >= len(pairs) / 2
