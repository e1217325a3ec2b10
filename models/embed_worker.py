"""The process that runs sentence-transformers, whose import alone would stall the keyboard."""

import sys

from lanternkeeper.models.channel import Channel, be_polite


def main(name: str) -> None:
    channel = Channel()
    be_polite()
    from sentence_transformers import SentenceTransformer

    try:
        model = SentenceTransformer(name, device="cpu", local_files_only=True)
    except (OSError, ValueError):
        channel.send(error=f"{name} is not downloaded; `lanternkeeper models pull embedders` fetches it")
        return
    channel.send(ready=True)
    while True:
        texts = channel.requests.get()["texts"]
        channel.send(vectors=model.encode(texts, normalize_embeddings=True, show_progress_bar=False).tolist())


if __name__ == "__main__":
    main(sys.argv[1])
