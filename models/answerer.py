"""A model, in a child process, that points at the words of a passage which answer a question."""

from collections.abc import Sequence

from lanternkeeper.models.encoder import Encoder


class Answerer(Encoder):
    def __init__(self, name: str) -> None:
        super().__init__("answer_worker", name)

    def score(self, question: str, passages: Sequence[Sequence[str]]) -> list[list[float]]:
        """For each sentence of each passage, the logit of the best answer that starts in it. Raises ModelError."""
        return list(self._ask(question=question, passages=[list(each) for each in passages])["scores"])
