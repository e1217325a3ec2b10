"""The process that runs sentence-transformers, whose import alone would stall the keyboard."""

import re
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from lanternkeeper.models.channel import Channel, be_polite

T = TypeVar("T")
BATCH = 32
LONGEST_PAIR = 256


def squeezed(model: Any, spared: str = "(?!)") -> Any:
    """Eight-bit weights halve the time of a line. Where PyTorch can't make them, the full ones serve.

    The layers whose names match `spared` keep their full weights.
    """
    import torch

    warnings.simplefilter("ignore")
    with suppress(AttributeError, RuntimeError):
        squeeze = torch.ao.quantization
        layers = (name for name, layer in model.named_modules() if isinstance(layer, torch.nn.Linear))
        chosen = {name: squeeze.per_channel_dynamic_qconfig for name in layers if not re.search(spared, name)}
        return squeeze.quantize_dynamic(model.eval(), chosen, inplace=True)
    return model.eval()


def load(name: str) -> Callable[[list[str]], list[list[float]]]:
    """Texts to unit vectors. Raises OSError or ValueError if the model isn't on this machine."""
    import torch
    from sentence_transformers import SentenceTransformer

    model = squeezed(SentenceTransformer(name, device="cpu", local_files_only=True))
    prepare = getattr(model, "preprocess", None) or model.tokenize

    def embed(texts: list[str]) -> list[list[float]]:
        """Without `encode`, whose own work is a quarter of a short line's time."""
        found: list[list[float]] = []
        with torch.inference_mode():
            for start in range(0, len(texts), BATCH):
                vectors = model(prepare(texts[start : start + BATCH]))["sentence_embedding"]
                found += torch.nn.functional.normalize(vectors).tolist()
        return found

    return embed


@cache
def load_reranker(name: str) -> Callable[[str, str], float]:
    """A query and a text to how well the text answers it. Raises OSError or ValueError, as `load` does."""
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(name, local_files_only=True)
    model = squeezed(AutoModelForSequenceClassification.from_pretrained(name, local_files_only=True))

    def score(query: str, text: str) -> float:
        with torch.inference_mode():
            pair = tokenizer(query, text, truncation=True, max_length=LONGEST_PAIR, return_tensors="pt")
            return float(model(**pair).logits[0, 0])

    return score


def _scores(reranker: str, query: str, texts: list[str]) -> list[float] | None:
    try:
        score = load_reranker(reranker)
    except (OSError, ValueError):
        return None
    return [score(query, text) for text in texts]


def loaded(channel: Channel, load: Callable[[str], T], name: str) -> T | None:
    """Load a model, and tell the parent whether it is ready or missing."""
    try:
        model = load(name)
    except (OSError, ValueError):
        channel.send(error=f"{name} is not downloaded; `lanternkeeper models pull embedders` fetches it")
        return None
    channel.send(ready=True)
    return model


def main(name: str) -> None:
    channel = Channel()
    be_polite()
    if (embed := loaded(channel, load, name)) is None:
        return
    while True:
        request = channel.requests.get()
        # One at a time: with eight-bit weights, a text's result would depend a little on the others in its batch.
        if "reranker" in request:
            channel.send(scores=_scores(request["reranker"], request["query"], request["texts"]))
        else:
            channel.send(vectors=[embed([text])[0] for text in request["texts"]])


if __name__ == "__main__":
    main(sys.argv[1])
