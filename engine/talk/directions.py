"""Answers about the places and people around the speaker."""

from lanternkeeper.engine.adventure import Creature, Named, Person, Placed, Scene, Thing
from lanternkeeper.engine.judge.mentions import names_of
from lanternkeeper.engine.language import capital, stems
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.talk.locality import Locality
from lanternkeeper.engine.talk.questions import Speech
from lanternkeeper.engine.talk.speaking import phrase
from lanternkeeper.engine.talk.subjects import named_in
from lanternkeeper.engine.world import World

MOST_PLACES = 3
KINDS = ("where", "leader", "numbers", "hazards", "ahead", "who_there", "neighbours")


def subject(world: World, speaker: Placed, speech: Speech) -> Named | None:
    """What the question names, of all that the speaker knows of."""
    near = Locality(world, speaker)
    ways = [exit.to for exit in world.exits() if any(speech.line.find(stems(word)) >= 0 for word in exit.words)]
    beyond = [scene for scene in near.scenes if scene.id in ways and speech.kind in ("ahead", "who_there")]
    own = set(stems(" ".join(names_of(world, speaker))))
    named = named_in(world, speech.line, near.known())
    others = [each for each in named if (speech.subject - own) & set(stems(" ".join(names_of(world, each))))]
    return next(iter([*(others if speech.subject & own else named), *beyond]), None)


def can_answer(world: World, speaker: Placed, speech: Speech) -> bool:
    if speech.kind in ("where", "who_there"):
        return subject(world, speaker, speech) is not None
    return speech.kind in KINDS and Locality(world, speaker).is_insider


class Guide:
    """Each method gives the speaker's words, or nothing if they can't say."""

    def __init__(self, step: Step, speaker: Placed) -> None:
        self.step, self.speaker, self.near = step, speaker, Locality(step, speaker)

    def answer(self, speech: Speech) -> str:
        named = subject(self.step, self.speaker, speech)
        match speech.kind:
            case "leader":
                return self._leader()
            case "numbers" if self.near.is_insider and not isinstance(named, Scene):
                return self._numbers(named if isinstance(named, Creature) else None)
            case "hazards" if self.near.is_insider:
                places = self.step.language.join([self.step.in_sentence(each) for each in self.near.hazards()], "or")
                return phrase(self.step, "says_hazards" if places else "says_no_hazards", places=places)
            case "where" if named:
                return self.where(named)
            case "ahead" | "who_there" | "numbers" if isinstance(named, Scene) and named.id != self.near.here:
                return self._inside(named) or self.where(named)
            case "ahead" | "who_there":
                return self._ahead()
            case "neighbours":
                return self.others()
        return ""

    def others(self) -> str:
        """Who else there is."""
        return ("" if self.near.is_insider else self._neighbours()) or self._ahead()

    def about(self, named: Named) -> str:
        """All that they can say of it."""
        if isinstance(named, Scene):
            return self._join(self.where(named), self._inside(named))
        if self.near.is_stranger:
            return phrase(self.step, "says_no_wiser", what=self.step.the(named))
        repute = named.repute if isinstance(named, Person) else ""
        if isinstance(named, Creature) and named == self.near.leader():
            return self._leader()
        if not repute or (scene := self._scene_of(named)).id == self.near.here:
            return repute or self.where(named)
        self.step.mark(f"directed:{scene.id}")
        return self._join(repute, phrase(self.step, "says_try", place=self.step.in_sentence(scene)))

    def _join(self, *parts: str) -> str:
        return self.step.language.say("space").join(filter(None, parts))

    def _scene_of(self, named: Named) -> Scene:
        return self.step.book.scenes[self.step.place(named) if isinstance(named, Placed) else named.id]

    def where(self, named: Named) -> str:
        step, scene = self.step, self._scene_of(named)
        what = step.in_sentence(named)
        if scene.id == self.near.here:
            return phrase(step, "says_this_place" if named is scene else "says_right_here", what=what)
        if named is scene:
            return self._join(step.language.say("says_echo", what=what), self.way(scene))
        key = "says_thing_at" if isinstance(named, Thing) else "says_found_at"
        return self._join(phrase(step, key, what=what, place=step.in_sentence(scene)), self.way(scene, is_brief=True))

    def way(self, scene: Scene, is_brief: bool = False) -> str:
        """The hero can now set out for it by name."""
        step, between = self.step, self.near.way_to(scene.id)[:-1]
        step.mark(f"directed:{scene.id}")
        if is_brief and (not between or scene.id in step.routes()):
            return ""
        if not between:
            return phrase(step, "says_next_door")
        names = [step.in_sentence(each) for each in between]
        if len(names) > MOST_PLACES:
            return step.language.say("says_far", first=names[0], last=names[-1])
        return phrase(step, "says_way", places=step.language.say("and_then").join(names))

    def _company(self, scene: Scene) -> str:
        step = self.step
        bands = [step.the(c) if c.shown else step.counted([c]) for c in self.near.creatures(scene)]
        return step.language.join([*bands, *(step.language.a(step.name(p)) for p in self.near.people(scene))])

    def _inside(self, scene: Scene) -> str:
        step, place = self.step, self.step.in_sentence(scene)
        if scene.id == self.near.here:
            return ""
        if who := self._company(scene):
            step.mark(f"directed:{scene.id}")
            return phrase(step, "says_company", who=who, place=place)
        return step.language.say("says_empty", place=place) if self.near.is_insider else ""

    def _ahead(self) -> str:
        step = self.step
        others = self.near.scenes[1:]
        unseen = [scene for scene in others if not step.knows(f"visited:{scene.id}")]
        peopled = [scene for scene in unseen if self._company(scene)]
        if self.near.is_insider:
            peopled.sort(key=lambda scene: not self.near.creatures(scene))
        if peopled:
            return self._join(*map(self._inside, peopled[:MOST_PLACES]))
        for scene in (unseen or others)[:MOST_PLACES]:
            step.mark(f"directed:{scene.id}")
        places = step.language.join([step.in_sentence(scene) for scene in (unseen or others)[:MOST_PLACES]])
        return phrase(step, "says_onward" if unseen else "says_all_seen", places=places) if places else ""

    def _neighbours(self) -> str:
        step = self.step
        folk = [(person, scene) for scene in self.near.scenes for person in self.near.people(scene)]
        folk.sort(key=lambda pair: step.knows(f"met:{pair[0].id}"))
        found = []
        for person, scene in folk[:MOST_PLACES]:
            step.mark(f"directed:{scene.id}")
            key = "someone_here" if scene.id == self.near.here else "someone_at"
            found.append(step.language.say(key, who=step.the(person), place=step.in_sentence(scene)))
        return phrase(step, "says_neighbours", folk=step.language.join(found)) if found else ""

    def _leader(self) -> str:
        step = self.step
        if isinstance(self.speaker, Creature) and self.speaker.leader:
            return phrase(step, "says_i_lead")
        if not (leader := self.near.leader()):
            return ""
        said = phrase(step, "says_leader", who=step.the(leader))
        scene = self._scene_of(leader)
        if scene.id == self.near.here:
            return said
        guards = [each for each in self.near.creatures(scene) if each is not leader]
        key = "says_leader_guarded" if guards else "says_leader_at"
        seat = step.language.say(key, place=step.in_sentence(scene), guards=step.counted(guards))
        return self._join(capital(said), seat, self.way(scene, is_brief=True))

    def _numbers(self, kind: Creature | None) -> str:
        step = self.step
        bands = {
            scene.id: [c for c in self.near.creatures(scene) if (c.name == kind.name if kind else c.sheet.speaks)]
            for scene in self.near.scenes[1:]
        }
        parts = [
            step.language.say(
                "someone_at",
                who=step.language.number(step.headcount(each)),
                place=step.in_sentence(step.book.scenes[id]),
            )
            for id, each in bands.items()
            if each
        ]
        total = sum(map(step.headcount, bands.values()))
        if not total:
            return step.language.say("says_no_others")
        return step.language.say("says_numbers", total=step.language.number(total), parts=step.language.join(parts))
