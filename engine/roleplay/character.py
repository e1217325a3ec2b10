"""A character in conversation. Code chooses all that they say, from what they know and have been told."""

from collections import Counter
from collections.abc import Callable
from itertools import islice

from lanternkeeper.engine.language import capital, language
from lanternkeeper.engine.roleplay import question
from lanternkeeper.engine.roleplay.answering import PLAIN, SURE, Answering, Grasp
from lanternkeeper.engine.roleplay.confidences import Confidences
from lanternkeeper.engine.roleplay.excerpts import MOST_PASSAGES, Excerpts, shortened
from lanternkeeper.engine.roleplay.ports import Acquaintance, Answers, Search
from lanternkeeper.engine.roleplay.question import Question
from lanternkeeper.engine.roleplay.recall import Found, Recall, sayings
from lanternkeeper.engine.roleplay.retelling import Reteller
from lanternkeeper.engine.roleplay.role import Reply, Role
from lanternkeeper.engine.roleplay.speakers import GENDERS
from lanternkeeper.engine.roleplay.spelling_out import Speller

LONGEST_REPLY = 600
FORETOLD = 0.65
"""The share that a question about what is to come needs."""
DESCRIBES = 3.75
"""From this score a line says what someone is, and doesn't merely name them."""
TOPICS = 3
COURTESIES = ("greeting", "farewell", "thanks", "sorry")


class Character:
    def __init__(self, role: Role, search: Search, acquaintance: Acquaintance, answers: Answers) -> None:
        self.role, self._memory, self._words, self._cast = role, acquaintance, role.words, role.cast
        self.recall = Recall(role.id, role.knowledge.lines, role.cast, role.words, search)
        self._reteller = Reteller(role.id, role.knowledge.lines, role.cast, role.words, is_card=bool(role.manner))
        speller = Speller(role.id, role.cast, role.words, self._reteller.name)
        self.answering = Answering(self.recall, speller, role.words, answers)
        self._told = Confidences(role, self.recall, acquaintance, self._say)
        self._sayings = sayings(role.id, role.knowledge.lines, role.words)
        self._uses = Counter[str]()
        self._spent: set[int] = set()
        """The lines that have been told in this sitting."""
        self._last: list[int] = []
        self._found = Found()
        self._in_mind: list[str] = []
        """Whom and what the talk has named, the latest first."""
        self._visited: set[str] = set()

    def _say(self, key: str, **values: str) -> str:
        self._uses[key] += 1
        return self._words.say(
            key, self._uses[key] - 1, **{"name": self.role.name, "you": self._memory.player, **values}
        )

    def opening(self) -> Reply:
        if self.role.greetings and not self._memory.has_met:
            return Reply(self.role.greetings[0], "fixed")
        key = "welcome" + "_back" * self._memory.has_met + "_named" * bool(self._memory.player)
        return Reply(self._say(key), "fixed")

    def topics(self) -> list[str]:
        """Lines that the player might type next."""
        counts = Counter(id for line in self.recall.lines[-150:] for id in sorted(line.named))
        ids = [*self.recall.linked(self._last, self._visited), *(id for id, _ in counts.most_common())]
        fresh = [id for id in dict.fromkeys(ids) if id not in self._visited and id != self.role.id]
        first = self._words.say("ask_more" if self._last else "ask_lately")
        names = map(self._cast.name, fresh[: TOPICS - 1])
        return [
            first,
            *(
                self._words.say("ask_about" + "_thing" * name.islower(), name=name.removeprefix("the "))
                for name in names
            ),
        ]

    def reply(self, line: str) -> Reply:
        asked = question.read(line, self._cast, self.role.id, self._words.code)
        kinds: dict[str, Callable[[Question], Reply]] = {
            **{f"asks_{each}": self._myself for each in question.OF_THEM},
            "asks_situation": self._lately, "my_name": self._told.your_name, "what_i_told": self._told.what_you_told,
            "go_on": self._go_on, "lately": self._lately, "company": self._company, "about": self._about,
            "of_player": self._of_player, "statement": self._listen, "question": self._answer,
            "how_are_you": self._mood, "future": self._future, "said": self._said,
        }  # fmt: skip
        if not any(map(str.isalnum, line)):
            reply = Reply(self._say("silence"), "fixed")
        elif asked.kind in kinds:
            self._resolve_pronouns(asked)
            reply = kinds[asked.kind](asked)
        else:
            key = asked.kind + "_named" * bool(self._memory.player and asked.kind in ("greeting", "farewell"))
            kind = "courtesy" if asked.kind in COURTESIES else "unknown" if asked.kind == "machinery" else "chat"
            reply = Reply(self._say(key), kind)
        reply.text = shortened(reply.text, LONGEST_REPLY)
        return reply

    def _resolve_pronouns(self, asked: Question) -> None:
        """ "He" and "she" are whoever was last spoken of, unless the line names someone who fits and isn't quoted."""
        for gender in filter(asked.has, GENDERS):
            others = [id for id in asked.named[asked.kind == "said" :] if id != self.role.id]
            if not any(self._cast.may_be(id, gender) for id in others):
                fitting = (id for id in self._in_mind if self._cast.may_be(id, gender) and id not in asked.named)
                asked.named += islice(fitting, 1)

    def _excerpts(self, lead: str = "") -> Excerpts:
        room = min(self._words.table["at_most"], LONGEST_REPLY - len(lead) - 1)
        return Excerpts(self.recall, self._reteller, self._words, room, self._uses.total())

    def _tell(self, excerpts: Excerpts, lead: str = "", about: list[str] | None = None, kind: str = "facts") -> Reply:
        lines = [self.recall.lines[place] for place in excerpts.places]
        self._last = excerpts.places
        self._spent.update(excerpts.places)
        self._uses["told"] += 1
        self._visited.update(about or ())
        named = [*(about or ()), *(each.id for line in lines for each in line.mentions), *self._in_mind]
        self._in_mind = [id for id in dict.fromkeys(named) if id != self.role.id]
        chapters = sorted({line.chapter for line in lines} - {0})
        return Reply(self._words.join(lead, excerpts.text()), kind if lines else "fixed", chapters)

    def _unknown(self, asked: Question) -> Reply:
        """It repeats nothing of the question, and is the same whether or not the story has more to tell."""
        self._last, self._found = [], Found()
        self._in_mind = list(dict.fromkeys([*asked.named, *self._in_mind]))
        if asked.is_casual and not asked.has("opinion"):
            return Reply(self._say("private"), "unknown")
        return Reply(self._say("unknown_opinion" if asked.has("opinion") else "unknown"), "unknown")

    def _is_open(self, asked: Question) -> bool:
        """Whether it asks nothing in particular: it has no telling word, and one name at most."""
        is_placing = asked.named and asked.wants in ("place", "time", "number")
        return not self.recall.is_specific(asked) and len(asked.named) < 2 and not is_placing

    def _answer(self, asked: Question) -> Reply:
        if self._is_open(asked):
            return self._about(asked) if asked.named else self._go_on(asked) if self._last else self._unknown(asked)
        if not asked.named and asked.has("refers_back"):
            asked.named = self._in_mind[:1]
            asked.named = asked.named if self.recall.matches(asked).sureness >= SURE else []
        found, grasp = self.answering.find(asked)
        if grasp < Grasp.FIRM and (told := self._memory.told(asked.rest, 1, with_story=False)):
            return self._told.repeat(told)
        if grasp == Grasp.NONE:
            return self._unknown(asked)
        is_hedged = grasp == Grasp.DOUBTFUL
        lead = self._say("unsure" if asked.is_verdict else "doubtful") if is_hedged else ""
        excerpts, self._found = self._excerpts(lead), found
        excerpts.answer(found, 1 if asked.is_verdict else MOST_PASSAGES)
        if not lead and excerpts.places == self._last:
            excerpts.room -= len(lead := self._say("again"))
        return self._tell(excerpts, lead, asked.named, "facts" if is_hedged else "events")

    def _future(self, asked: Question) -> Reply:
        """They can tell only what someone has said is to happen."""
        found = Found() if asked.has("outcome") else self.recall.matches(asked)
        for place in list(found.scores)[:1] if found.sureness >= FORETOLD else ():
            line, excerpts = self.recall.lines[place], self._excerpts()
            if line.is_speech and self._words["plans"].search(line.text) and line.named.issuperset(asked.named):
                excerpts.take(place)
                return self._tell(excerpts, about=asked.named)
        return Reply(self._say("future"), "unknown")

    def _about(self, asked: Question) -> Reply:
        if not self._is_open(asked) or not asked.named:
            is_stranger = not asked.named and asked.has("who_is") and self.recall.matches(asked).sureness < SURE
            return Reply(self._say("stranger"), "unknown") if is_stranger else self._answer(asked)
        id = asked.named[0]
        if id == self.role.id:
            return self._myself(asked)
        is_met = id in self.role.knowledge.met
        if not self.recall.has_heard_of(id) and not is_met:
            return Reply(self._say("stranger"), "unknown")
        if asked.has("asks_view") and self._cast.is_person(id):
            return self._view(id)
        is_news = self._cast.is_person(id) and id not in self._visited
        key = "heard_of" if not is_met else "close" if self.recall.is_close(id) else "met"
        lead = capital(self._say(key, name=self._reteller.name(id))) if is_news else ""
        excerpts, self._found = self._excerpts(lead), self.recall.about(id)
        excerpts.gather(self._found, spent=self._spent if id in self._visited else ())
        return self._tell(excerpts, lead if excerpts.places else self._words.join(lead, self._say("no_more")), [id])

    def _said(self, asked: Question) -> Reply:
        if asked.named and not self.recall.is_specific(asked):
            subject = asked.named[1:2] or [self.role.id] * asked.has("about_you")
            excerpts, self._found = self._excerpts(), self.recall.said_by(asked.named[0], *subject)
            excerpts.gather(self._found)
            if excerpts.places:
                return self._tell(excerpts, about=asked.named[::-1], kind="events")
        return self._answer(asked)

    def _view(self, id: str) -> Reply:
        """Only what they have said of someone is their opinion. Failing that, they give the facts."""
        excerpts, self._found = self._excerpts(lead := self._say("my_view")), self.recall.about(id)
        for place in self.recall.views(id, self._found)[:2]:
            excerpts.take(place)
        if not excerpts.places:
            excerpts = self._excerpts(lead := self._say("no_view", name=self._reteller.name(id)))
            facts = {n: score for n, score in self._found.scores.items() if score > DESCRIBES}
            excerpts.gather(Found(facts), spent=self._spent, most=1)
        return self._tell(excerpts, lead, [id])

    def _from_stock(self, key: str, lead: str = "") -> Excerpts:
        excerpts = self._excerpts(lead)
        for place in self.role.stock.get(key, ()):
            excerpts.take(place)
        return excerpts

    def _myself(self, asked: Question) -> Reply:
        wanted = asked.kind.removeprefix("asks_")
        if wanted != "self" and wanted in self.role.stock:
            return self._tell(self._from_stock(wanted))
        lead = self._say("i_am")
        excerpts, self._found = self._from_stock("self", lead), self.recall.about(self.role.id)
        lines = self.recall.lines
        own = {
            n: score
            for n, score in self._found.scores.items()
            if not lines[n].is_speech or lines[n].speaker == self.role.id
        }
        if not excerpts.places:
            excerpts.gather(Found({n: score for n, score in own.items() if score > DESCRIBES}), most=1)
        if not excerpts.places:
            excerpts.take(*[n for n in reversed(self._sayings) if self._words["self_regard"].match(lines[n].text)][:1])
        if not excerpts.places and self.role.knowledge.met - {self.role.id}:
            return Reply(self._words.join(lead, self._company(asked).text), "fixed")
        return self._tell(excerpts, "" if excerpts.text().startswith(lead[:-1]) else lead)

    def _go_on(self, asked: Question) -> Reply:
        """What came next, or else more on the same subject, or else what the last answer links to."""
        if not self._last:
            return self._lately(asked)
        excerpts, enough = self._excerpts(), self._words.table["passage"]
        end = max(set(self.recall.around(self._last[0], 8)) & set(self._last))
        if end + 1 not in self._spent:
            excerpts.go_on(end, enough)
        if not excerpts.places:
            best = max(self._found.scores.values(), default=0)
            excerpts.gather(Found({n: s for n, s in self._found.scores.items() if s > 0.6 * best}), spent=self._spent)
        if excerpts.places:
            return self._tell(excerpts, kind="events")
        for id in self.recall.linked(self._last, self._visited):
            excerpts = self._excerpts(lead := self._words.say("speaking_of", name=self._cast.name(id)))
            excerpts.gather(self.recall.about(id), spent=self._spent)
            if excerpts.places:
                return self._tell(excerpts, lead, [id])
        return Reply(self._say("no_more"), "fixed")

    def _lately(self, asked: Question) -> Reply:
        """The last things that they did or said. A card has only its scenario."""
        if self.role.manner:
            scenario = self._from_stock("situation")
            return self._tell(scenario) if scenario.places else Reply(self._say("nothing_lately"), "chat")
        excerpts = self._excerpts(lead := self._say("lately"))
        for place in self.recall.news(self._spent)[:MOST_PASSAGES]:
            excerpts.take(place)
        excerpts.runs.sort()
        return (
            self._tell(excerpts, lead, kind="events") if excerpts.places else Reply(self._say("nothing_lately"), "chat")
        )

    def _mood(self, asked: Question) -> Reply:
        lead = self._say("how_are_you")
        excerpts = self._excerpts(lead)
        excerpts.take(*[n for n in self._sayings if n not in self._spent and not self.role.manner][:1])
        if not excerpts.places:
            return Reply(lead, "chat")
        return self._tell(excerpts, self._words.join(lead, self._say("on_my_mind")))

    def _company(self, asked: Question) -> Reply:
        met = [id for id in self.role.knowledge.met - {self.role.id} if self.recall.has_heard_of(id)]
        met.sort(key=lambda id: (-self.recall.counts[f"@{id}"], id))
        names = language(self._words.code).join([self._cast.name(id) for id in met[:5]])
        return Reply(self._say("company", names=names) if met else self._say("unknown"), "fixed")

    def _listen(self, asked: Question) -> Reply:
        """What the player tells them is kept as the player's word, and is never confirmed."""
        given = asked.words["tells_name"].search(asked.text)
        name = next(filter(None, given.groups()), "") if given else ""
        if name:
            self._memory.call(name.title() if name.islower() else name)
            if given and not any(map(str.isalnum, asked.text.replace(given[0], ""))):
                return Reply(self._say("named"), "fixed")
        elif len(asked.text) <= asked.words.table["saying_length"][0] and not asked.has("asserts"):
            return self._answer(asked)
        is_of_the_story = not name and (bool(asked.named) or asked.has("grave") or not asked.has("personal"))
        is_of_the_story &= bool(asked.named) or asked.has("grave") or self.recall.matches(asked).sureness >= SURE
        self._memory.keep(asked.text, is_of_the_story)
        if name:
            return Reply(self._say("named"), "fixed")
        if is_of_the_story:
            self._in_mind = list(dict.fromkeys([*asked.named, *self._in_mind]))
            return Reply(self._say("your_word"), "unknown")
        return Reply(self._say("sympathy" if asked.has("sad") else "noted"), "chat")

    def _of_player(self, asked: Question) -> Reply:
        told = self._memory.told(asked.rest, 1, with_story=False)
        told = told or self._memory.told(asked.text, 1, with_story=False)
        if not told and not asked.has("players_own") and self.recall.matches(asked).sureness >= PLAIN:
            return self._answer(asked)
        return self._told.repeat(told) if told else Reply(self._say("not_told"), "fixed")
