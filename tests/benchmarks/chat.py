"""The yardstick: a chat game master that is told each turn's facts, and keeps its whole history in the cache."""

import os
import time
from contextlib import closing
from dataclasses import dataclass

CONTEXT = 8192
REPLY_TOKENS = 30


@dataclass
class Reply:
    text: str
    first_token_ms: float


def replies(model, opening, turns):
    """One reply for each (player's line, plain text). It has nothing to read ahead, so a pause wouldn't help it."""
    from llama_cpp import Llama

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    history = [{"role": "system", "content": f"You are the game master. Narrate briefly.\n{opening}"}]
    with closing(Llama(str(model), n_ctx=CONTEXT, n_threads=cores, n_threads_batch=cores, verbose=False)) as llama:
        for line, facts in turns:
            history.append({"role": "user", "content": f"{line}\n(What happens: {facts})"})
            asked = time.monotonic()
            stream = llama.create_chat_completion(history, max_tokens=REPLY_TOKENS, stream=True, seed=1)
            chunks = [next(stream)]
            waited = time.monotonic() - asked
            text = "".join(chunk["choices"][0]["delta"].get("content") or "" for chunk in [*chunks, *stream])
            history.append({"role": "assistant", "content": text})
            yield Reply(text, waited * 1000)
