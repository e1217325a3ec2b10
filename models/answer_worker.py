"""The process that runs an extractive question-answering model."""

import sys
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate

from lanternkeeper.models.channel import Channel, be_polite
from lanternkeeper.models.embed_worker import loaded, squeezed

LONGEST_PAIR, LONGEST_ANSWER = 384, 16
UNREAD = -30.0


def load(name: str) -> Callable[[str, list[str]], list[float]]:
    """Raises OSError or ValueError if the model isn't on this machine."""
    import torch
    from transformers import AutoModelForQuestionAnswering, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(name, local_files_only=True)
    model = squeezed(AutoModelForQuestionAnswering.from_pretrained(name, local_files_only=True))

    def score(question: str, sentences: list[str]) -> list[float]:
        read = tokenizer(
            question, " ".join(sentences), return_offsets_mapping=True, truncation=True, max_length=LONGEST_PAIR
        )
        with torch.inference_mode():
            logits = model(input_ids=torch.tensor([read["input_ids"]]))
        starts, ends = logits.start_logits[0].tolist(), logits.end_logits[0].tolist()
        limits, best = list(accumulate(len(each) + 1 for each in sentences)), [UNREAD] * len(sentences)
        for token, part in enumerate(read.sequence_ids()):
            if part == 1:
                sentence = bisect_right(limits, read["offset_mapping"][token][0])
                best[sentence] = max(best[sentence], starts[token] + max(ends[token : token + LONGEST_ANSWER]))
        return best

    return score


def main(name: str) -> None:
    channel = Channel()
    be_polite()
    if (score := loaded(channel, load, name)) is None:
        return
    while True:
        request = channel.requests.get()
        channel.send(scores=[score(request["question"], each) for each in request["passages"]])


if __name__ == "__main__":
    main(sys.argv[1])
