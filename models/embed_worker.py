"""The process that runs sentence-transformers, whose import alone would stall the keyboard."""

import sys
import warnings
from collections.abc import Callable
from contextlib import suppress

from lanternkeeper.models.channel import Channel, be_polite

BATCH = 32


def load(name: str) -> Callable[[list[str]], list[list[float]]]:
    """Texts to unit vectors. Raises OSError or ValueError if the model isn't on this machine."""
    import torch
    from sentence_transformers import SentenceTransformer

    warnings.simplefilter("ignore")
    model = SentenceTransformer(name, device="cpu", local_files_only=True).eval()
    # Eight-bit weights halve the time of a line. Where PyTorch can't make them, the full ones serve.
    with suppress(AttributeError, RuntimeError):
        squeeze = torch.ao.quantization
        model = squeeze.quantize_dynamic(model, {torch.nn.Linear: squeeze.per_channel_dynamic_qconfig})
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
        channel.send(vectors=embed(channel.requests.get()["texts"]))


if __name__ == "__main__":
    main(sys.argv[1])
