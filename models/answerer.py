"""A model, in a child process, that finds the sentences of a passage which answer a question."""

from collections.abc import Sequence

from lanternkeeper.engine.roleplay.ports import Reading
from lanternkeeper.models.encoder import Encoder


class Answerer(Encoder):
    def __init__(self, name: str) -> None:
        super().__init__("answer_worker", name)

    def score(self, question: str, passages: Sequence[Sequence[str]]) -> list[Reading]:
        """For each passage, a logit that it holds the answer, and one for each sentence. Raises ModelError."""
        answer = self._ask(question=question, passages=[list(each) for each in passages])
        return [(whole, sentences) for whole, sentences in answer["readings"]]
