"""Finding checks, in the many ways that modules spell them."""

import re
from collections.abc import Iterator

from lanternkeeper.engine import rules
from lanternkeeper.engine.adventure import Check
from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.ingest.understanding.draft import Place, Sentence
from lanternkeeper.ingest.understanding.prose import Prose, whole

LONGEST_PRINTED = 200
OLD_SAVE_DC = 12
SANITY = "sanity"


class CheckReader:
    def __init__(self, system: RuleSystem, prose: Prose) -> None:
        self.system, self.prose = system, prose
        others = [skill for id in rules.SYSTEMS for skill in rules.system(id).skills]
        self.names = {
            name.lower(): skill for skill in [*others, *system.skills] for name in prose.language.skill_names(skill)
        }
        self.names |= {
            name: skill
            for name, skill in prose.table["skill_names"].items()
            if self.names.get(name) not in system.skills
        }
        self.pattern = whole(self.names, re.IGNORECASE)

    def read(self, place: Place) -> None:
        for sentence in place.keepers():
            label = sentence.passage.label
            is_first = label and next(s for s in place.sentences if s.passage is sentence.passage) is sentence
            sentence.checks = list(self._find(sentence))
            if is_first and not sentence.checks:
                heading = Sentence(f"{label}: {sentence.text}", sentence.passage, 0, [label])
                sentence.checks = [(check, 0, 0) for check, start, _ in self._find(heading) if start < len(label)]
            place.scene.checks += [check for check, _, _ in sentence.checks]
            if shock := self.prose.find("shock", sentence.text):
                place.scene.checks.append(Check(skills=[SANITY], printed=_around(sentence.text, *shock.span())))
            sentence.checks = [
                (played, start, end) for check, start, end in sentence.checks if (played := self._playable(check))
            ]

    def _playable(self, check: Check) -> Check | None:
        """With skills that the system in play has. A sanity roll is a shock, and no check."""
        stand_ins, known = self.prose.table["stand_in_skills"], self.system.skills
        skills = [next((s for s in [skill, *stand_ins.get(skill, [])] if s in known), "") for skill in check.skills]
        skills = [skill for skill in dict.fromkeys(skills) if skill and skill != SANITY]
        dc = check.dc if self.system.budget([1], True) else None
        return check.model_copy(update={"skills": skills, "dc": dc or self._usual_dc(check)}) if skills else None

    def _usual_dc(self, check: Check) -> int | None:
        return OLD_SAVE_DC if check.save and self.system.budget([1], True) else None

    def _find(self, sentence: Sentence) -> Iterator[tuple[Check, int, int]]:
        prose, text = self.prose, sentence.text
        for run in self._runs(text):
            start, end = run[0].start(), run[-1].end()
            before, after = text[max(0, start - 28) : start], text[end : end + 48]
            dc = prose.find("dc_before", before) or prose.find("dc_after", after)
            closing = prose.find("check_after", after)
            if not (dc or closing or self._is_marked(run, before, after, sentence)):
                continue
            if not (dc or closing) and run[0][0] in text[:start]:
                continue
            if SANITY in (self.names[found[0].lower()] for found in run) and prose.find("shock", text):
                continue
            skills = [self.names[found[0].lower()] for found in run if not self._is_bracket_head(found, run)]
            grade = next(
                (g for g in ("extreme", "hard") if any(prose.find(f"grade_{g}", t) for t in (before, after))), ""
            )
            check = Check.model_validate({
                "skills": list(dict.fromkeys(skills)),
                "dc": int(dc["dc"]) if dc else None,
                "difficulty": grade or "regular",
                "save": bool(prose.find("save_after", after)),
                "printed": _around(text, start, end),
            })  # fmt: skip
            stated = prose.find("dc_after", after)
            yield check, start, end + max((found.end() for found in (closing, stated) if found), default=0)
        for old in prose.every("old_save", text):
            kind = (old["kind"] or "").lower()
            skill = prose.table["old_saves"].get(
                kind, "constitution" if prose.find("deadly", text) and kind in ("", "save") else "dexterity"
            )
            if kind not in ("", "save") or not self.pattern.search(text[max(0, old.start() - 14) : old.end()]):
                yield Check(skills=[skill], save=True, printed=_around(text, *old.span())), *old.span()

    def _runs(self, text: str) -> Iterator[list[re.Match[str]]]:
        """Skills that are named together, as in "Persuade or Charm" and "Wisdom (Insight)"."""
        run: list[re.Match[str]] = []
        for found in self.pattern.finditer(text):
            between = text[run[-1].end() : found.start()] if run else ""
            if run and self.prose.without("skill_joint", between):
                yield run
                run = []
            run.append(found)
        if run:
            yield run

    def _is_bracket_head(self, found: re.Match[str], run: list[re.Match[str]]) -> bool:
        is_score = self.names[found[0].lower()] in self.system.data["scores"]
        return is_score and found is not run[-1] and found.string[found.end() :].lstrip()[:1] in "(（"

    def _is_marked(self, run: list[re.Match[str]], before: str, after: str, sentence: Sentence) -> bool:
        """Whether skills with no "check" after them are still being called for."""
        prose, name = self.prose, run[0][0]
        is_own = all(self.names[found[0].lower()] in [*self.system.skills, "cthulhu_mythos"] for found in run)
        if not is_own or prose.find("skill_value", after) or name in prose.table.get("everyday_skills", []):
            return False
        is_bold = any(
            name in bold and len(bold) < len(run[0].string[run[0].start() : run[-1].end()]) + 9
            for bold in sentence.bold
        )
        if prose.is_spaced and not name[0].isupper():
            return " " in name or bool(prose.find("check_before", before) and len(name) > 5)
        is_telling = prose.is_spaced and (" " in name or len(run) > 1)
        is_hinted = prose.find("check_hinted", before) and (
            before or not prose.is_spaced or after[:1] in ":—" or prose.find("result_after", after[:30])
        )
        return bool(is_bold or is_telling or is_hinted or prose.find("check_before", before))


def _around(text: str, start: int, end: int) -> str:
    first = max(0, min((start + end - LONGEST_PRINTED) // 2, len(text) - LONGEST_PRINTED))
    return text[first : first + LONGEST_PRINTED]
