"""The process that runs sentence-transformers, whose import alone would stall the keyboard."""

import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from lanternkeeper.models.channel import Channel, be_polite

BATCH = 32


def squeezed(model: Any) -> Any:
    """Eight-bit weights halve the time of a line. Where PyTorch can't make them, the full ones serve."""
    import torch

    warnings.simplefilter("ignore")
    with suppress(AttributeError, RuntimeError):
        squeeze = torch.ao.quantization
        return squeeze.quantize_dynamic(model.eval(), {torch.nn.Linear: squeeze.per_channel_dynamic_qconfig})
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


def main(name: str) -> None:
    channel = Channel()
    be_polite()
    try:
        embed = load(name)
    except (OSError, ValueError):
        channel.send(error=f"{name} is not downloaded; `lanternkeeper models pull embedders` fetches it")
        return
    channel.send(ready=True)
    while True:
        # One at a time: with eight-bit weights, a text's vector would depend a little on the others in its batch.
        channel.send(vectors=[embed([text])[0] for text in channel.requests.get()["texts"]])


if __name__ == "__main__":
    main(sys.argv[1])
