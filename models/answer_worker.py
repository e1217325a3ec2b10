"""The process that reads passages for the answer to a question, by an extractive model or else a reranking one."""

import os
import sys
from bisect import bisect_right
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from typing import Any

from lanternkeeper.engine.roleplay.ports import Reading
from lanternkeeper.models.channel import Channel, be_polite
from lanternkeeper.models.embed_worker import loaded, squeezed

LONGEST_PAIR, LONGEST_ANSWER = 384, 16
MOST_THREADS = 4
CLOSELY_READ = 4
"""A reranking model reads the sentences of so many passages one by one."""
UNREAD = -10.0
_FRAGILE = r"\d\.output\.dense|qa_outputs"
"""RoBERTa feeds these layers outliers. In eight bits they flatten its scores, and it finds answers in anything."""


class Reader:
    def __init__(self, name: str) -> None:
        """Raises OSError or ValueError if the model isn't on this machine."""
        import transformers

        config = transformers.AutoConfig.from_pretrained(name, local_files_only=True)
        self._points = any("QuestionAnswering" in each for each in config.architectures or ())
        kind = (
            transformers.AutoModelForQuestionAnswering
            if self._points
            else transformers.AutoModelForSequenceClassification
        )
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(name, local_files_only=True)
        self._model = squeezed(kind.from_pretrained(name, local_files_only=True), _FRAGILE)
        self._pool = ThreadPoolExecutor(min(MOST_THREADS, os.cpu_count() or 1))

    def read(self, question: str, passages: list[list[str]]) -> list[Reading]:
        results = self._run(question, [" ".join(each) for each in passages])
        if self._points:
            return [_pointed(sentences, *result) for sentences, result in zip(passages, results, strict=True)]
        logits = [float(output.logits[0, 0]) for _, output in results]
        best = sorted(range(len(passages)), key=lambda n: -logits[n])[:CLOSELY_READ]
        texts = list(dict.fromkeys(text for n in best for text in passages[n]))
        own = {text: float(out.logits[0, 0]) for text, (_, out) in zip(texts, self._run(question, texts), strict=True)}
        return [(logit, [own.get(text, UNREAD) for text in each]) for logit, each in zip(logits, passages, strict=True)]

    def _run(self, question: str, texts: list[str]) -> list[tuple[Any, Any]]:
        """Each text's tokens and the model's output. In a batch, eight-bit results would depend on one another."""
        import torch

        def run(tokens: Any) -> tuple[Any, Any]:
            with torch.inference_mode():
                return tokens, self._model(input_ids=torch.tensor([tokens["input_ids"]]))

        options = {"return_offsets_mapping": True, "truncation": True, "max_length": LONGEST_PAIR}
        return list(self._pool.map(run, [self._tokenizer(question, text, **options) for text in texts]))


def _pointed(sentences: list[str], tokens: Any, output: Any) -> Reading:
    """The first token stands for "no answer here"."""
    starts, ends = output.start_logits[0].tolist(), output.end_logits[0].tolist()
    limits, best = list(accumulate(len(each) + 1 for each in sentences)), [UNREAD] * len(sentences)
    for token, part in enumerate(tokens.sequence_ids()):
        if part == 1:
            sentence = bisect_right(limits, tokens["offset_mapping"][token][0])
            best[sentence] = max(best[sentence], starts[token] + max(ends[token : token + LONGEST_ANSWER]))
    return max(best) - starts[0] - ends[0], best


def main(name: str) -> None:
    channel = Channel()
    be_polite()
    if (reader := loaded(channel, Reader, name)) is None:
        return
    while True:
        request = channel.requests.get()
        channel.send(readings=reader.read(request["question"], request["passages"]))


if __name__ == "__main__":
    main(sys.argv[1])
