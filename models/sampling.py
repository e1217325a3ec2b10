"""Choosing the next token, in the worker: bans, a penalty on repeats, and a grammar for JSON."""

import ctypes
import json
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import llama_cpp
import numpy as np
from llama_cpp.llama_grammar import json_schema_to_gbnf
from numpy.typing import NDArray

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.language import stem
from lanternkeeper.engine.ports import Prompt

TOP_K = 40
MIN_P = 0.08
REPEAT_PENALTY = 2.0
_CANDIDATE = np.dtype([("id", np.intc), ("logit", np.single), ("p", np.single)], align=True)


class Vocabulary:
    def __init__(self, pieces: Sequence[bytes]) -> None:
        self.pieces = pieces
        self._texts = [piece.decode(errors="ignore") for piece in pieces]
        self._words: dict[str, list[int]] = defaultdict(list)
        for token, text in enumerate(self._texts):
            if text[:1] == " ":  # Any other piece may be the middle of an innocent word.
                self._words[stem(text[1:].lower())].append(token)
        self.joining = np.array([text[:1].isalnum() or text[:1] in "-'’" for text in self._texts])
        """The pieces that would go on with the word before them."""
        self._marked = cache(self._find_marked)

    def _find_marked(self, marks: str) -> list[int]:
        unwanted = set(marks)
        return [token for token, text in enumerate(self._texts) if not unwanted.isdisjoint(text)]

    def banned(self, prompt: Prompt) -> NDArray[np.intp]:
        words = [token for root in prompt.banned_stems for token in self._words.get(root, ())]
        return np.array([*words, *self._marked(prompt.banned_marks)], dtype=np.intp)


class Sampler:
    """For one answer."""

    def __init__(self, prompt: Prompt, vocabulary: Vocabulary, handle: llama_cpp.llama_vocab_p) -> None:
        self._pieces, self._banned = vocabulary.pieces, vocabulary.banned(prompt)
        self._temperature, self._random = prompt.temperature, np.random.default_rng(prompt.seed)
        self._joining = vocabulary.joining if prompt.chat is None and re.search("[a-z]$", prompt.text) else None
        self._written: list[int] = []
        self._grammar = None
        if prompt.schema:
            try:
                rules = json_schema_to_gbnf(json.dumps(prompt.schema))
            except (AssertionError, LookupError, ValueError, TypeError) as error:
                raise ModelError(f"the schema can't be made a grammar ({error})") from None
            self._grammar = llama_cpp.llama_sampler_init_grammar(handle, rules.encode(), b"root")
            if not self._grammar:
                raise ModelError("the schema can't be made a grammar")

    def _allowed(self, tokens: NDArray[np.intp]) -> NDArray[np.intp]:
        if not self._grammar:
            return tokens
        candidates = np.zeros(len(tokens), _CANDIDATE)
        candidates["id"] = tokens
        data = candidates.ctypes.data_as(llama_cpp.llama_token_data_p)
        listed = llama_cpp.llama_token_data_array(data=data, size=len(tokens), selected=-1, sorted=False)
        llama_cpp.llama_sampler_apply(self._grammar, ctypes.byref(listed))
        return np.compress(np.isfinite(candidates["logit"]), tokens)

    def pick(self, logits: NDArray[np.single]) -> int:
        logits = np.nan_to_num(logits, nan=-1e9)
        logits[self._banned] = -1e9
        if self._joining is not None and not self._written:  # The last word of a prompt is a whole one.
            logits[self._joining] = -1e9
        if not self._grammar:
            logits[[token for token in self._written if len(self._pieces[token]) > 4]] -= REPEAT_PENALTY
        # A grammar is slow over the whole vocabulary, so it is tried on the likeliest tokens first.
        best = self._allowed(np.argpartition(logits, -TOP_K)[-TOP_K:])
        best = best if len(best) else self._allowed(np.arange(len(logits)))
        scores = logits[best].astype(np.float64)
        weights = np.exp((scores - scores.max()) / max(self._temperature, 1e-6))
        weights[weights < MIN_P] = 0
        token = int(self._random.choice(best, p=weights / weights.sum()))
        self._written.append(token)
        if self._grammar:
            llama_cpp.llama_sampler_accept(self._grammar, token)
        return token

    def close(self) -> None:
        if self._grammar:
            llama_cpp.llama_sampler_free(self._grammar)
