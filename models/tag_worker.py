"""The process that runs a named-entity model."""

import sys
from collections import Counter
from collections.abc import Callable

from lanternkeeper.models.channel import Channel
from lanternkeeper.models.embed_worker import loaded, squeezed


def load(name: str) -> Callable[[str, int, int], str]:
    """Raises OSError or ValueError if the model isn't on this machine."""
    import torch
    from transformers import AutoModelForTokenClassification, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(name, local_files_only=True)
    model = squeezed(AutoModelForTokenClassification.from_pretrained(name, local_files_only=True))

    def label(text: str, start: int, end: int) -> str:
        read = tokenizer(text, return_offsets_mapping=True, return_tensors="pt", truncation=True, max_length=128)
        spans = read.pop("offset_mapping")[0].tolist()
        with torch.inference_mode():
            best = model(**read).logits[0].argmax(-1).tolist()
        inside = (each for each, (a, b) in zip(best, spans, strict=True) if start <= a < b <= end)
        votes = Counter(str(model.config.id2label[each]).rpartition("-")[2] for each in inside)
        return max(votes, key=votes.__getitem__, default="O")

    return label


def main(name: str) -> None:
    channel = Channel()
    if (label := loaded(channel, load, name)) is None:
        return
    while True:
        # One at a time, so that a label doesn't depend on its batch, and a resumed import gives the same.
        channel.send(labels=[label(*sample) for sample in channel.requests.get()["samples"]])


if __name__ == "__main__":
    main(sys.argv[1])
