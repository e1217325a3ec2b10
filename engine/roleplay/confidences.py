"""What a character says back of the things that the player has told them."""

from collections.abc import Callable

from lanternkeeper.engine.language import capital
from lanternkeeper.engine.roleplay import question
from lanternkeeper.engine.roleplay.ports import Acquaintance
from lanternkeeper.engine.roleplay.question import Question
from lanternkeeper.engine.roleplay.recall import Recall
from lanternkeeper.engine.roleplay.retelling import to_second_person
from lanternkeeper.engine.roleplay.role import Reply, Role


class Confidences:
    def __init__(self, role: Role, recall: Recall, memory: Acquaintance, say: Callable[..., str]) -> None:
        self._words, self._cast, self._recall, self._memory, self._say = role.words, role.cast, recall, memory, say

    def your_name(self, asked: Question) -> Reply:
        return Reply(self._say("your_name" if self._memory.player else "no_name"), "fixed")

    def repeat(self, told: list[str]) -> Reply:
        parts = []
        for each in told:
            words = question.phrasebook_of(each, self._words.code)
            is_plain = words is self._words and not words["you"].search(each) and not self._cast.typed(each)
            said = to_second_person(each, words) if is_plain else capital(each)
            parts.append(self._say("you_told" if is_plain else "you_said", said=said))
        return Reply(self._words.join(*parts), "fixed")

    def what_you_told(self, asked: Question) -> Reply:
        subject = " ".join([asked.rest, *map(self._cast.name, asked.named)])
        is_open = not asked.named and not self._recall.is_specific(asked)
        if told := self._memory.told("" if is_open else subject, 3 if is_open else 1, with_story=True):
            return self.repeat(told)
        return self.your_name(asked) if is_open and self._memory.player else Reply(self._say("not_told"), "fixed")
