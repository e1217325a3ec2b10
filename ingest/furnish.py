"""What is in a place: things to examine, treasure, locked doors, hazards, and what a search turns up."""

import re

from lanternkeeper.engine.adventure import Action, Beat, Check, Clue, Creature, Exit, Intent, Outcome, Thing
from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.engine.sheet import Weapon
from lanternkeeper.ingest.places import Place, is_plain
from lanternkeeper.ingest.prose import Prose, has_words, slug

MOST_THINGS = 6
MOST_SENTENCES = 3


class Furnisher:
    def __init__(self, rules: RuleSystem, prose: Prose, secrets: list[str]) -> None:
        self.rules = rules
        self.prose = prose
        self.secrets = secrets
        """Names that a look or a search must not give away."""

    def _spare(self, place: Place) -> list[str]:
        """The keeper's sentences that have no part yet, and that a player may earn."""
        return [
            sentence
            for sentence in place.sentences()
            if sentence not in place.used
            and not any(self.prose.find(name, sentence) for name in ("mechanics", "to_keeper", "dangling"))
            and not any(has_words(sentence.lower(), secret.lower()) for secret in self.secrets)
        ]

    def head(self, name: str) -> str:
        """The noun that a name turns on: "statue" in "headless statue of warrior"."""
        return self.prose.pattern("name_tail").sub("", name).split()[-1]

    def things(self, place: Place) -> list[Thing]:
        keywords = self.prose.language.keywords
        names = place.features or [noun.lower() for noun in self.prose.pattern("thing_noun").findall(place.scene.text)]
        things: dict[str, Thing] = {}
        for name in names[:MOST_THINGS]:
            head = keywords(self.head(name))[:1]
            about = [s for s in self._spare(place) if head and head[0] in keywords(s)[:4] and is_plain(s, self.prose)]
            place.used.update(about[:MOST_SENTENCES])
            text = self.prose.to_player(" ".join(about[:MOST_SENTENCES]))
            id = f"{place.scene.id}.the-{slug(name)}"
            short = self.prose.pattern("name_clause").sub("", name)
            things.setdefault(
                " ".join(keywords(name)), Thing(id=id, name=short, at=place.scene.id, text=text, page=place.scene.page)
            )
        return list(things.values())

    def treasure(self, place: Place) -> list[Thing]:
        found: dict[str, Thing] = {}
        for sentence in place.sentences():
            for match in self.prose.pattern("treasure").finditer(sentence):
                if match["coins"] and self.prose.find("price", sentence[: match.start()]):
                    continue
                id = f"{place.scene.id}.loot-{slug(match[0])}"
                thing = Thing(id=id, name=match[0].lower(), at=place.scene.id, hidden=True, portable=True)
                if match["coins"]:
                    thing.name = self.prose.say("coins", amount=match[0])
                    amount, unit = (
                        re.findall(r"[\d,]+|[a-z]", match[0].lower())[:2] if match[0].isascii() else ("0", "")
                    )
                    thing.coins = int(amount.replace(",", "")) * {"s": 0.1, "p": 10}.get(unit, 1)
                elif match["healing"]:
                    thing.heals = "2d4+2"
                elif match["bonus"]:
                    die = self.prose.table["weapons"][match["weapon"].lower()]
                    thing.name = match["called"] or thing.name
                    thing.aliases = [match["weapon"]]
                    thing.weapon = Weapon(name=thing.name, damage=f"{die}+{match['bonus']}", attack=int(match["bonus"]))
                    thing.text = self.prose.say("magic_weapon", bonus=match["bonus"], weapon=match["weapon"])
                found[id] = thing
        return list(found.values())

    def search(self, place: Place, loot: list[Thing]) -> None:
        """Whatever the keeper knows of a place, and nothing else claims, is earned by searching it."""
        told = self._spare(place)[:MOST_SENTENCES]
        text = self.prose.to_player(" ".join(told))
        if loot:
            text += " " + self.prose.say(
                "loot", things=self.prose.language.join([self.prose.language.a(t.name) for t in loot])
            )
        if text:
            action = Action(
                id=f"{place.scene.id}.search",
                label=self.prose.say("search"),
                intents=[Intent.SEARCH],
                words=self.prose.table["search_words"],
                needs=[f"clear:{place.scene.id}"],
                outcome=Outcome(say=text.strip(), gain=[thing.id for thing in loot]),
            )
            place.scene.actions.append(action)

    def lock(self, place: Place, onward: list[Exit], guards: list[Creature]) -> None:
        """A door that is said to be locked or barred shuts one way on: the one through a door, or else the only one."""
        shut = next((found for s in place.sentences() if (found := self.prose.find("locked", s))), None)
        doors = [exit for exit in onward if shut and shut["door"].lower() in exit.words] or onward[: len(onward) == 1]
        if shut is None or not doors:
            return
        id, say, door = place.scene.id, self.prose.say, self.prose.language.the(shut["door"].lower())
        opened = f"opened-{id}"
        doors[0].needs, doors[0].otherwise = [opened], say("shut", door=door, how=shut["how"].lower())
        doors[0].words.append(shut["door"].lower())
        printed = {skill: check for check in place.scene.checks for skill in check.skills}
        ways = ["force"] if shut["how"].lower() != "locked" else ["unlock", "force"]
        for guard in (guard for guard in guards if guard.sheet.speaks):
            outcome = Outcome(say=say("let_in", door=door), tag=[opened])
            needs = [f"spared:{guard.id}", f"not {opened}"]
            label = say("ask_entry", door=door)
            place.scene.actions.append(
                Action(
                    id=f"{guard.id}.opens",
                    label=label,
                    intents=[Intent.OPEN, Intent.TALK],
                    needs=needs,
                    outcome=outcome,
                )
            )
        for way in ways:
            hear = [guard.id for guard in guards if way == "force"]
            skills = self.rules.skills_for(way)
            place.scene.actions.append(
                Action(
                    id=f"{id}.{way}",
                    label=say(way, door=door),
                    intents=[Intent.OPEN, Intent.ATTACK],
                    needs=[f"not {opened}"],
                    retry=True,
                    check=printed.get(skills[0], Check(skills=skills)),
                    outcome=Outcome(say=say(f"{way}_works", door=door), tag=[opened], rouse=hear),
                    failure=Outcome(say=say(f"{way}_fails", door=door), minutes=10, rouse=hear),
                )
            )

    def hazard(self, place: Place, hazard: Beat, onward: list[Exit], clues: list[Clue]) -> None:
        """Put a hazard on the ways on, and let the module's own remedy avoid it with no roll."""
        id = place.scene.id
        remedy = next((found for s in place.sentences() if (found := self.prose.find("remedy", s))), None)
        for number, exit in enumerate(onward):
            exit.crossing = hazard.model_copy(update={"id": f"{hazard.id}{number}"})
            exit.crossing.needs = [f"not tried:{hazard.id}{other}" for other in range(len(onward))]
            exit.crossing.needs += [f"not safe-{id}"] if remedy else []
        if remedy is None:
            return
        place.used.add(remedy.string)
        way = (remedy["doing"] or remedy["by"]).strip()
        way = way[:1].lower() + way[1:]
        words = self.prose.language.keywords(way)
        hints = [c.id for c in clues if len(set(words) & set(self.prose.language.keywords(c.text))) >= 2]
        outcome = Outcome(
            say=self.prose.say("remedy", way=self.prose.pattern("ones").sub("your", way)), tag=[f"safe-{id}"]
        )
        place.scene.actions.append(
            Action(
                id=f"{id}.remedy",
                label=self.prose.say("try", way=self.prose.pattern("ones").sub("my", way)),
                intents=[Intent.OTHER, Intent.USE],
                words=[also for word in words for also in self.prose.table["same_words"].get(word, [])],
                needs=[f"not safe-{id}"],
                suggest=bool(hints),
                suggest_if=[" | ".join(f"clue:{hint}" for hint in hints)] if hints else [],
                outcome=outcome,
            )
        )
