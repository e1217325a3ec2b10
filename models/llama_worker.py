"""The process that runs llama.cpp, which can abort and so is kept away from the game."""

import codecs
import json
import sys
from functools import cache
from itertools import islice
from typing import Any

import llama_cpp
import numpy as np
from llama_cpp.llama_grammar import LlamaGrammar
from numpy.typing import NDArray

from lanternkeeper.models.channel import Channel

CONTEXT = 1536
CHUNK = 32  # An abort drops the batch that is being read, so batches are small.
TOP_K = 40
MIN_P = 0.08
REPEAT_PENALTY = 2.0


class Writer:
    def __init__(self, path: str, threads: int, channel: Channel) -> None:
        self.channel = channel
        self.request = 0
        self.is_preparing = True
        self.model = llama_cpp.Llama(
            path, n_ctx=CONTEXT, n_batch=CHUNK, n_threads=threads, n_threads_batch=threads, verbose=False
        )
        self._abort = llama_cpp.ggml_abort_callback(lambda _: self.cancelled())
        llama_cpp.llama_set_abort_callback(self.model.ctx, self._abort, None)
        self.vocabulary = llama_cpp.llama_model_get_vocab(self.model.model)
        self.pieces = [self.model.detokenize([token]) for token in range(self.model.n_vocab())]
        self.banned = cache(self._banned)

    def cancelled(self) -> bool:
        """A prefix is read to its end whatever happens, since every later prompt needs it."""
        return self.channel.cancelled_up_to >= self.request and not self.is_preparing

    def tokens(self, text: str, first: bool) -> list[int]:
        # special=False: words from a player or a module must never become control tokens.
        return self.model.tokenize(text.encode(errors="replace"), add_bos=first, special=False)

    def _banned(self, words: tuple[str, ...], marks: str) -> NDArray[np.bool_]:
        pieces = (piece.decode(errors="ignore") for piece in self.pieces)
        return np.array([p.strip().lower() in words or any(mark in p for mark in marks) for p in pieces])

    def read(self, tokens: list[int]) -> int:
        """Bring the cache to `tokens`, keeping the prefix that it shares with them. Returns how many were read."""
        shared = self.model.longest_token_prefix(self.model.input_ids[: self.model.n_tokens].tolist(), tokens[:-1])
        memory = llama_cpp.llama_get_memory(self.model.ctx)
        if not llama_cpp.llama_memory_seq_rm(memory, 0, shared, -1):  # Recurrent models can't rewind.
            llama_cpp.llama_memory_clear(memory, True)
            shared = 0
        self.model.n_tokens = shared
        self.model.eval(tokens[shared:])
        return len(tokens) - int(shared)

    def sample(self, request: dict[str, Any], written: list[int], random: np.random.Generator) -> int:
        pointer = llama_cpp.llama_get_logits_ith(self.model.ctx, -1)
        logits = np.ctypeslib.as_array(pointer, shape=(len(self.pieces),)).astype(np.float64)
        logits[self.banned(tuple(request["banned_words"]), request["banned_marks"])] = -np.inf
        logits[[token for token in written if len(self.pieces[token]) > 4]] -= REPEAT_PENALTY
        best = np.argpartition(logits, -TOP_K)[-TOP_K:]
        weights = np.exp((logits[best] - logits[best].max()) / request["temperature"])
        weights[weights < MIN_P] = 0
        return int(random.choice(best, p=weights / weights.sum()))

    def fill_in(self, request: dict[str, Any], tokens: list[int]) -> None:
        """Write JSON that a grammar holds to the schema."""
        grammar = LlamaGrammar.from_json_schema(json.dumps(request["schema"]), verbose=False)
        for token in islice(self.model.generate(tokens, temp=0, grammar=grammar), request["max_tokens"]):
            if self.cancelled() or llama_cpp.llama_vocab_is_eog(self.vocabulary, token):
                return
            self.channel.send(id=self.request, text=self.pieces[token].decode(errors="ignore"))

    def serve(self, request: dict[str, Any]) -> None:
        tokens = self.tokens(request["prefix"], first=True)
        if self.is_preparing:
            self.read(tokens[:CONTEXT])
            return
        room = CONTEXT - request["max_tokens"]
        tokens = (tokens + self.tokens(request["text"], first=False))[-room:]
        self.channel.send(id=self.request, prompt_tokens=len(tokens), fresh_tokens=self.read(tokens))
        if request["schema"]:
            self.fill_in(request, tokens)
            return
        random = np.random.default_rng(request["seed"])
        decoder = codecs.getincrementaldecoder("utf-8")("ignore")  # A token can end inside a character.
        written: list[int] = []
        while len(written) < request["max_tokens"] and not self.cancelled():
            token = self.sample(request, written, random)
            if llama_cpp.llama_vocab_is_eog(self.vocabulary, token):
                return
            written.append(token)
            text, line_end, _ = decoder.decode(self.pieces[token]).partition("\n")
            self.channel.send(id=self.request, text=text)
            if line_end:
                return
            self.model.eval([token])


def main(path: str, threads: str) -> None:
    channel = Channel()
    try:
        writer = Writer(path, int(threads), channel)
    except (ValueError, RuntimeError):
        channel.send(error="the file is cut off or damaged, or is a kind of model that llama.cpp can't load")
        return
    while True:
        request = channel.requests.get()
        writer.request, writer.is_preparing = request["id"], "text" not in request
        try:
            if not writer.cancelled():
                writer.serve(request)
        except RuntimeError:
            if not writer.cancelled():
                raise
        channel.send(id=request["id"], done=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
