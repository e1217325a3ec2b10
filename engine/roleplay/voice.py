"""A model's part in a character's reply. It may have read the novel, so each sentence must pass a guard."""

import re
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from lanternkeeper.engine.dice import mix
from lanternkeeper.engine.language import capital, one_line, sentences, stems
from lanternkeeper.engine.narration.brief import within
from lanternkeeper.engine.ports import Message, Prompt
from lanternkeeper.engine.roleplay.character import LONGEST_REPLY, Character
from lanternkeeper.engine.roleplay.ports import Search
from lanternkeeper.engine.roleplay.recall import sayings
from lanternkeeper.engine.roleplay.role import Reply

KIND = "roleplay"
SAMPLES, EARLIER = 4, 2
MANNER_TOKENS = {False: 220, True: 1200}
"""How much of a card is read, by whether the model is a capable one."""
LINE_TOKENS, REMARK_TOKENS, ANSWER_TOKENS = 60, 32, 160
RUNAWAY = 500
ENOUGH_WORDS = 4
NEW_WORDS = 0.25
"""The share of a sentence about a person that may be in words that the facts don't have."""
Call = Callable[[Prompt], Generator[str, None, None]]


class Guard:
    """`facts` is what the engine would say. `unread` are the terms that the story has not used yet, and will."""

    def __init__(self, character: Character, search: Search, facts: str, line: str, unread: Collection[str]) -> None:
        self._role, self._search, self._facts, self._line, self._unread = character.role, search, facts, line, unread
        self._words = character.role.words

    def objection(self, sentence: str, is_chat: bool) -> str:
        words, role = self._words, self._role
        terms = self._search.terms(sentence)
        if words["out_of_character"].search(sentence) or not re.search(r"[.!?…。！？][\"”’*]?$|\*$", sentence):
            return "is out of character"
        if not terms or len(set(terms)) * 2 < len(terms):
            return "is rubbish"
        if role.manner:
            return ""
        given = set(self._search.terms(f"{self._facts} {role.name} {self._line if is_chat else ''}"))
        named = {each.id for each in role.cast.typed(sentence)} - {role.id}
        if named - {each.id for each in role.cast.typed(self._facts)}:
            return "names someone else"
        for kind in ("proper", "gives_number", "telling"):
            if any(not given.issuperset(self._search.terms(found[0])) for found in words[kind].finditer(sentence)):
                return "tells something new"
        telling = self._search.asked(sentence)
        new = {term for term in telling if term not in given and (term.isascii() or len(term) == 1)}
        if not new.isdisjoint(self._search.asked(self._line)) or any(
            term in self._unread for term in telling.keys() - given
        ):
            return "tells something new"
        if named or words["another"].search(sentence):
            is_denied = words["denial"].search(sentence) and not words["denial"].search(self._facts)
            return "says more than is known" if is_denied or len(new) > NEW_WORDS * len(telling) else ""
        return ""

    def left_out(self, telling: str) -> bool:
        """Whether a retelling has too few of the facts' words, or none of their names and numbers."""
        asked = set(self._search.terms(f"{self._line} {self._role.name}"))
        held = set(self._search.terms(telling)) - asked
        signs = (found[0] for kind in ("proper", "gives_number") for found in self._words[kind].finditer(self._facts))
        names = (self._facts[each.start : each.end] for each in self._role.cast.typed(self._facts))
        news = set(self._search.terms(" ".join([*signs, *names]))) - asked
        wanted = self._search.asked(self._facts)
        return len(held.intersection(wanted)) < min(ENOUGH_WORDS, len(wanted) / 3) or bool(
            news and news.isdisjoint(held)
        )


class Voice:
    """A small model adds a remark to the facts, and makes small talk. A capable one retells them."""

    def __init__(self, character: Character, search: Search, unread: Collection[str], is_capable: bool) -> None:
        self._character, self._search, self._unread, self._is_capable = character, search, unread, is_capable
        self._role, self._words = character.role, character.role.words
        self._earlier: list[tuple[str, str]] = []
        self._said: set[str] = set()
        self.dropped: list[tuple[str, str]] = []
        """The sentences of the last reply that the guard stopped, each with why."""

    def ahead(self) -> Prompt:
        """What can be read before the player has typed. It doesn't name the book."""
        role, words = self._role, self._words
        lines = role.knowledge.lines
        own = [lines[n].text for n in sayings(role.id, lines, words) if role.manner or not lines[n].mentions]
        own.sort(key=lambda text: not words["i"].search(text))
        values = {
            "name": role.name,
            "manner": within(role.manner, MANNER_TOKENS[self._is_capable]),
            "samples": words.join(*own[:SAMPLES]),
        }
        if self._is_capable:
            return Prompt(
                KIND,
                "",
                chat=(Message("system", words.say("prompt_card" if role.manner else "prompt_free", **values)),),
            )
        return Prompt(KIND, words.say("prompt_anchored", **values), banned_marks=words.table["banned_marks"])

    def speak(self, line: str, reply: Reply, call: Call) -> Iterator[Reply]:
        """The reply as it grows. Where the model gives nothing that can be used, the last is `reply` itself."""
        kind = self._kind(reply)
        line, self.dropped, final = within(one_line(line), LINE_TOKENS), [], reply
        guard = Guard(self._character, self._search, reply.text, line, self._unread)
        if kind in ("remark", "addition"):
            yield reply
            prompt, lead = self._remark(reply) if kind == "remark" else (self._answer(line, "", reply.text), "")
            for remark in self._kept(guard, call, prompt, lead, 1, is_chat=kind == "addition"):
                final = replace(reply, text=self._words.join(reply.text, remark), voice=remark)
        elif kind in ("facts", "chat"):
            told, most = "", 5 if self._is_capable else 2
            for sentence in self._kept(
                guard, call, self._answer(line, reply.text if kind == "facts" else ""), "", most, is_chat=kind == "chat"
            ):
                told = self._words.join(told, sentence)
                if kind == "chat" or self._role.manner or not guard.left_out(told):
                    final = replace(reply, text=told, voice=told)
                    yield final
        self._earlier = [*self._earlier, (line, within(final.text, LINE_TOKENS))][-EARLIER:]
        yield final

    def _kind(self, reply: Reply) -> str:
        """What the model is to write: a `remark` on facts, an `addition` to chat, `facts`, `chat`, or nothing."""
        if self._role.manner and reply.kind in ("chat", "courtesy", "unknown"):
            return "chat"
        if reply.kind == "chat":
            return "chat" if self._is_capable else "addition"
        if self._is_capable:
            return {"events": "facts", "facts": "facts", "courtesy": "chat"}.get(reply.kind, "")
        return "remark" if reply.kind == "events" and not self._role.manner else ""

    def _seed(self, text: str) -> int:
        return mix(len(self._said), text) % 2**31

    def _remark(self, reply: Reply) -> tuple[Prompt, str]:
        """Code starts a sentence of feeling, so that the model has no room for a fact."""
        lead = self._words.say("leads", self._seed(reply.text))
        gist = within(re.sub("[“”]", "", max(sentences(reply.text), key=len)), LINE_TOKENS // 2)
        text = self._words.say("prompt_remark", name=self._role.name, gist=gist, lead=lead)
        banned = tuple(stems(self._words.table["banned_words"]))
        return replace(
            self.ahead(),
            text=text,
            seed=self._seed(text),
            max_tokens=REMARK_TOKENS,
            temperature=0.6,
            banned_stems=banned,
        ), lead

    def _answer(self, line: str, facts: str, begun: str = "") -> Prompt:
        words, ahead, name = self._words, self.ahead(), self._role.name
        if not self._is_capable:
            text = words.join(words.say("prompt_turn", name=name, line=line), begun)
            return replace(ahead, text=text, seed=self._seed(text), max_tokens=REMARK_TOKENS + 8, temperature=0.6)
        earlier = [m for asked, said in self._earlier for m in (Message("user", asked), Message("assistant", said))]
        text = words.say("prompt_facts", line=line, facts=facts) if facts else line
        chat = (*(ahead.chat or ()), *earlier)
        return replace(ahead, text=text, chat=chat, seed=self._seed(text), max_tokens=ANSWER_TOKENS, temperature=0.5)

    def _kept(
        self, guard: Guard, call: Call, prompt: Prompt, lead: str, most: int, is_chat: bool = False
    ) -> Iterator[str]:
        """Up to the first sentence that fails, as those after it would lean on it."""
        size = 0
        with closing(self._sentences(call(prompt), lead)) as written:
            for _, sentence in zip(range(most), written, strict=False):
                size += len(sentence)
                is_stale = not self._is_capable and any(
                    each == sentence or (lead and each.split()[-1] == sentence.split()[-1]) for each in self._said
                )
                if fault := "repeats" if is_stale else guard.objection(sentence, is_chat):
                    self.dropped.append((sentence, fault))
                if fault or size > 2 * LONGEST_REPLY:
                    return
                self._said.add(sentence)
                yield sentence

    def _sentences(self, pieces: Generator[str, None, None], text: str) -> Generator[str, None, None]:
        def tidied(parts: Sequence[str]) -> list[str]:
            bare = (each if self._role.manner else re.sub('["“”]', "", each) for each in map(one_line, parts))
            return [capital(each.removeprefix(f"{self._role.name}:").strip()) for each in bare if each]

        with closing(pieces):
            for piece in pieces:
                text += piece
                if len(text) > RUNAWAY or (not self._is_capable and "\n" in text.strip(" ")):
                    text = text.partition("\n")[0]
                    break
                *whole, rest = sentences(text) or [""]
                yield from tidied(whole)
                text = text[text.rindex(rest) :]
        yield from tidied(sentences(text))
