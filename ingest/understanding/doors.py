"""Ways that are locked, or hidden."""

from lanternkeeper.engine.adventure import Action, Check, Exit, Intent, Outcome
from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.ingest.understanding.draft import Place, Sentence
from lanternkeeper.ingest.understanding.exits import Way, exit_to
from lanternkeeper.ingest.understanding.prose import Prose


class Doors:
    def __init__(self, places: list[Place], told: list[Way], system: RuleSystem, prose: Prose) -> None:
        self.system, self.prose = system, prose
        self.places = {place.scene.id: place for place in places}
        self.order = {place.scene.id: number for number, place in enumerate(places)}
        self.told: dict[Sentence, list[Way]] = {}
        for way in told:
            self.told.setdefault(way.sentence, []).append(way)
        self.locks: list[tuple[Place, Place, str, str]] = []
        """Each lock's two sides, its door, and the tag that opens it."""

    def onward(self, place: Place) -> list[Exit]:
        return [exit for exit in place.scene.exits if self.order[exit.to] > self.order[place.scene.id]]

    def read(self, place: Place) -> None:
        if self.prose.find("hidden_place", place.scene.name):
            for exit in [exit for exit in place.scene.exits if exit not in self.onward(place)]:
                self._conceal(self.places[exit.to], place, None, self.prose.say("way"))
        for sentence in place.keepers():
            text = f"{sentence.passage.label}. {sentence.text}" if sentence.passage.label else sentence.text
            if self.prose.find("secret_way", text) and not self.prose.find("no_secret", sentence.text):
                self._hide(place, sentence, text)
            elif (shut := self.prose.find("locked", text)) and not self.prose.find(
                "heading_deed", sentence.passage.label
            ):
                self._lock(place, sentence, shut["door"].lower(), shut["how"].lower())

    def _ways(self, place: Place, sentence: Sentence, pattern: str) -> list[Way]:
        """The ways that a sentence, or the next, tells of. Of several, those whose own words fit the pattern."""
        ways = next((self.told[s] for s in [sentence, *place.following(sentence, 2)] if s in self.told), [])
        return ways if len(ways) == 1 else [way for way in ways if self.prose.find(pattern, way.clause)]

    def _printed(self, place: Place, sentence: Sentence, approach: str) -> Check | None:
        skills = {*self.system.skills_for(approach), *self.prose.table["approach_scores"][approach]}
        for each in [sentence, *place.following(sentence, 2)]:
            for check, _, _ in each.checks:
                if fitting := [skill for skill in check.skills if skill in skills and not check.save]:
                    each.is_used = True
                    return check.model_copy(update={"skills": fitting})
        return None

    def _hide(self, place: Place, sentence: Sentence, text: str) -> None:
        beyond = [way.there for way in self._ways(place, sentence, "secret_way")]
        guessed = [self.places[exit.to] for exit in self.onward(place) if not exit.stated]
        if not beyond and not any(exit.hidden for exit in place.scene.exits):
            beyond = guessed[-1:]
        for there in beyond:
            noun = self.prose.find("way_noun", text)
            way = noun["noun"].lower() if noun else self.prose.say("way")
            self._conceal(place, there, self._printed(place, sentence, "see"), way)
            sentence.is_used = True

    def _conceal(self, place: Place, there: Place, check: Check | None, noun: str) -> None:
        out, back = exit_to(place, there), exit_to(there, place)
        if out and back and not out.hidden and not out.needs:
            numbers = self.order[place.scene.id], self.order[there.scene.id]
            ids = ["way-{}-{}".format(*numbers), "way-{1}-{0}".format(*numbers)]
            (out.id, back.id), out.hidden, back.hidden = ids, True, True
            self._finding(place, there, ids, check, noun)
            self._finding(there, place, ids, check, noun)

    def _finding(self, place: Place, there: Place, ids: list[str], check: Check | None, noun: str) -> None:
        prose = self.prose
        # Once the way is found from one side, there is nothing to find from the other.
        label = prose.say("search_closely")
        moment = place.add_moment(label, [Intent.SEARCH, Intent.EXAMINE])
        moment.check, moment.words, moment.needs = check, list(prose.table["search_words"]), [f"not found:{ids[0]}"]
        moment.last_words.append(
            prose.say(
                "secret_way",
                way=prose.a(prose.say("hidden_way", way=noun)),
                place=there.scene.shown or there.scene.name,
            )
        )
        moment.outcome.reveal += ids

    def _lock(self, place: Place, sentence: Sentence, noun: str, how: str) -> None:
        prose, onward = self.prose, self.onward(place)
        beyond = [way.there for way in self._ways(place, sentence, "locked")]
        inward = [self.places[exit.to] for exit in place.scene.exits if exit not in onward]
        is_gateway = prose.find("gateway", place.scene.name) or not inward
        is_early = sentence in place.keepers()[:2] and not place.sentences[0].is_aloud
        if beyond:
            here, there = sorted((place, beyond[0]), key=lambda each: self.order[each.scene.id])
        elif (
            doors := [exit for exit in onward if noun in exit.words] or onward[: bool(is_gateway) and len(onward) == 1]
        ):
            here, there = place, self.places[doors[0].to]
        elif (
            inward and (prose.find("way_in", sentence.text) or is_early) and not prose.find("direction", sentence.text)
        ):
            here, there = inward[0], place
        elif len(onward) == 1:
            here, there = place, self.places[onward[0].to]
        else:
            return
        if (exit := exit_to(here, there)) and not exit.needs and not exit.hidden:
            checks = {way: self._printed(place, sentence, way) for way in ("unlock", "force")}
            self._bar(here, there, exit, noun, how, checks)
            sentence.is_used = sentence.is_used or not sentence.creature_word

    def _bar(self, here: Place, there: Place, exit: Exit, noun: str, how: str, checks: dict[str, Check | None]) -> None:
        prose, say = self.prose, self.prose.say
        is_another = any(each.needs for each in here.scene.exits) or len(here.scene.exits) > 2
        door = say("door_to", door=noun, place=there.scene.shown or there.scene.name) if is_another else prose.the(noun)
        opened = f"opened-{self.order[here.scene.id]}-{self.order[there.scene.id]}"
        exit.needs, exit.otherwise = [f"{opened} | visited:{there.scene.id}"], say("shut", door=door, how=how)
        exit.words = list(dict.fromkeys([*exit.words, noun]))
        self.locks.append((here, there, door, opened))
        needs = [f"not {opened}", f"not visited:{there.scene.id}"]
        guards = [each for each in here.creatures if each.stance != "peaceful" and not each.hidden]
        for guard in [guard for guard in guards if guard.sheet.speaks][:1]:
            outcome = Outcome(say=say("let_in", door=door), tag=[opened])
            label, intents = say("ask_entry", door=door), [Intent.OPEN, Intent.TALK]
            action = Action(
                id=f"{opened}.asked",
                label=label,
                intents=intents,
                needs=[f"spared:{guard.id}", *needs],
                outcome=outcome,
            )
            here.scene.actions.append(action)
        for way in ["force"] if prose.find("no_keyhole", how) and not checks["unlock"] else ["unlock", "force"]:
            hear = [guard.id for guard in guards if way == "force"]
            here.scene.actions.append(
                Action(
                    id=f"{opened}.{way}",
                    label=say(way, door=door),
                    intents=[Intent.OPEN, Intent.ATTACK],
                    spells=["knock"] if way == "unlock" else [],
                    needs=needs,
                    retry=True,
                    check=checks[way] or Check(skills=self.system.skills_for(way)),
                    outcome=Outcome(say=say(f"{way}_works", door=door), tag=[opened], rouse=hear),
                    failure=Outcome(say=say(f"{way}_fails", door=door), minutes=10, rouse=hear),
                )
            )

    def fit_keys(self) -> None:
        """A key opens the lock whose text names it, or whose place is named where the key is found."""
        prose = self.prose
        keys = [
            thing for place in self.places.values() for thing in place.things if prose.find("unlocking", thing.name)
        ]
        for here, there, door, opened in self.locks:
            told = f"{here.scene.notes}\n{there.scene.notes}".lower()
            calls = [
                there.scene.name.lower(),
                *(f"{word}{there.scene.key}" for word in ("area ", "room ", "#") if there.scene.key),
            ]
            fitting = (k for k in keys if (len(keys) == 1 or " " in k.name) and k.name in told)
            if key := next(fitting, None) or next(
                (k for k in keys if any(call in k.notes.lower() for call in calls)), None
            ):
                name = prose.the(key.name)
                action = Action(
                    id=f"{opened}.key",
                    label=prose.say("use_key", door=door, key=name),
                    intents=[Intent.OPEN, Intent.USE],
                    needs=[f"has:{key.id}", f"not {opened}"],
                    outcome=Outcome(say=prose.say("key_works", door=door, key=name), tag=[opened]),
                )
                here.scene.actions.insert(0, action)
