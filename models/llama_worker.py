"""The process that runs llama.cpp, which can abort and so is kept away from the game."""

import codecs
import ctypes
import sys
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from typing import Any

import llama_cpp
import numpy as np

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.ports import Message, Prompt
from lanternkeeper.models.channel import Channel
from lanternkeeper.models.header import DAMAGED
from lanternkeeper.models.prefixes import Prefixes, Snapshot, shared
from lanternkeeper.models.sampling import Sampler, Vocabulary
from lanternkeeper.models.templates import ChatTemplate

CPU_BATCH, GPU_BATCH = 32, 512  # An abort drops the batch that is being read, so where reading is slow it is small.
SNAPSHOT_BYTES = 640 << 20


class _CancelledError(Exception):
    pass


def _load(path: str, context: int, threads: int, gpu_layers: int) -> llama_cpp.Llama:
    layers = gpu_layers if llama_cpp.llama_supports_gpu_offload() else 0
    try:
        # The processor's copy of the weights is repacked, so a mapped file would hold them in memory twice.
        # Flash attention slows a processor by a quarter at the depth of our prompts.
        return llama_cpp.Llama(
            path, n_ctx=context, n_batch=GPU_BATCH if layers else CPU_BATCH, n_threads=threads,
            n_threads_batch=threads, n_gpu_layers=layers, use_mmap=bool(layers), flash_attn=bool(layers), verbose=False,
        )  # fmt: skip
    except (ValueError, RuntimeError):
        if not layers:
            raise
        return _load(path, context, threads, 0)  # The GPU may be missing, or too small.


class Writer:
    def __init__(self, model: llama_cpp.Llama, channel: Channel) -> None:
        self.model, self.channel = model, channel
        self.request = 0
        self.held: list[int] = []
        """The tokens that are in the context's cache."""
        self.memory = llama_cpp.llama_get_memory(model.ctx)
        self.handle = llama_cpp.llama_model_get_vocab(model.model)
        self.vocabulary = Vocabulary([model.detokenize([token]) for token in range(model.n_vocab())])
        is_recurrent = llama_cpp.llama_model_is_recurrent(model.model) or llama_cpp.llama_model_is_hybrid(model.model)
        can_rewind = not is_recurrent and not llama_cpp.llama_model_n_swa(model.model)
        self.prefixes: Prefixes[ctypes.Array[ctypes.c_uint8]] = Prefixes(SNAPSHOT_BYTES, can_rewind)
        self._abort = llama_cpp.ggml_abort_callback(lambda _: self.cancelled())
        llama_cpp.llama_set_abort_callback(model.ctx, self._abort, None)

    def cancelled(self) -> bool:
        return self.channel.cancelled_up_to >= self.request

    def _text_of(self, token: int) -> str:
        return self.model.detokenize([token], special=True).decode(errors="ignore") if token >= 0 else ""

    @cached_property
    def template(self) -> ChatTemplate:
        tokens = range(self.model.n_vocab())
        controls = [self._text_of(token) for token in tokens if llama_cpp.llama_vocab_is_control(self.handle, token)]
        start, end = self._text_of(self.model.token_bos()), self._text_of(self.model.token_eos())
        return ChatTemplate(self.model.metadata.get("tokenizer.chat_template"), start, end, controls)

    def tokens(self, prompt: Prompt) -> tuple[list[int], list[int]]:
        """Those of the prefix, and those of the whole prompt."""
        is_chat = prompt.chat is not None
        head, tail = prompt.prefix, prompt.text
        if prompt.chat is not None:
            head, tail = self.template.render(prompt.chat, head, tail)
        start = self._text_of(self.model.token_bos())
        add_start = not (is_chat and start and head.startswith(start))
        prefix, whole = (
            self.model.tokenize(text.encode(errors="replace"), add_bos=add_start, special=is_chat)
            for text in (head, head + tail)
        )
        if len(whole) + prompt.max_tokens > self.model.n_ctx():
            raise ModelError(f"a prompt of {len(whole)} tokens leaves no room to answer in {self.model.n_ctx()}")
        return prefix[: shared(prefix, whole)], whole

    def _rewind(self, length: int) -> None:
        if not length or not llama_cpp.llama_memory_seq_rm(self.memory, 0, length, -1):
            llama_cpp.llama_memory_clear(self.memory, False)
            length = 0
        del self.held[length:]

    def recall(self, tokens: list[int]) -> None:
        """Bring as much of `tokens` into the cache as has been read before."""
        usable = self.prefixes.usable
        found = self.prefixes.best(tokens)
        if found and usable(found.tokens, tokens) > usable(self.held, tokens):
            self._rewind(0)
            if llama_cpp.llama_state_seq_set_data(self.model.ctx, found.data, found.size, 0):
                self.held = list(found.tokens)
        self._rewind(usable(self.held, tokens))

    def read(self, tokens: list[int]) -> None:
        for start in range(0, len(tokens), self.model.n_batch):
            chunk = tokens[start : start + self.model.n_batch]
            array = (llama_cpp.llama_token * len(chunk))(*chunk)
            if status := llama_cpp.llama_decode(self.model.ctx, llama_cpp.llama_batch_get_one(array, len(chunk))):
                self._rewind(self.prefixes.usable([*self.held, *chunk], self.held))
                raise _CancelledError if self.cancelled() else ModelError(f"llama.cpp failed with status {status}")
            self.held += chunk
            if len(chunk) > 1:
                self.channel.send(id=self.request)  # A long prompt is no hang.

    def keep(self, kind: str) -> None:
        size = llama_cpp.llama_state_seq_get_size(self.model.ctx, 0)
        data = (ctypes.c_uint8 * size)()
        if llama_cpp.llama_state_seq_get_data(self.model.ctx, data, size, 0):
            self.prefixes.add(Snapshot(kind, list(self.held), size, data))

    def prepare(self, prompts: list[Prompt]) -> None:
        """The first is the likeliest to be wanted, so it is left in the cache."""
        for prompt in prompts:
            prefix, _ = self.tokens(prompt)
            if prefix and not self.prefixes.has(prefix) and not self.cancelled():
                self.recall(prefix)
                self.read(prefix[len(self.held) :])
                self.keep(prompt.kind)
        if prompts and not self.cancelled():
            self.vocabulary.banned(prompts[0])
            self.recall(self.tokens(prompts[0])[0])

    def answer(self, prompt: Prompt) -> None:
        prefix, whole = self.tokens(prompt)
        prefix = prefix[: len(whole) - 1]
        self.recall(whole[:-1])
        self.channel.send(id=self.request, prompt_tokens=len(whole), fresh_tokens=len(whole) - len(self.held))
        if len(self.held) < len(prefix):
            self.read(prefix[len(self.held) :])
            self.keep(prompt.kind)
        self.read(whole[len(self.held) :])
        decoder = codecs.getincrementaldecoder("utf-8")("ignore")  # A token can end inside a character.
        with closing(Sampler(prompt, self.vocabulary, self.handle)) as sampler:
            for left in reversed(range(prompt.max_tokens)):
                logits = llama_cpp.llama_get_logits_ith(self.model.ctx, -1)
                token = sampler.pick(np.ctypeslib.as_array(logits, shape=(len(self.vocabulary.pieces),)))
                if llama_cpp.llama_vocab_is_eog(self.handle, token) or self.cancelled():
                    return
                self.channel.send(id=self.request, text=decoder.decode(self.vocabulary.pieces[token]))
                self.read([token] if left else [])

    def serve(self, request: dict[str, Any]) -> None:
        self.request = request["id"]
        try:
            if self.cancelled():
                raise _CancelledError
            if "prepare" in request:
                self.prepare([_prompt(each) for each in request["prepare"]])
            else:
                self.answer(_prompt(request["prompt"]))
        except _CancelledError:
            pass
        except ModelError as error:
            self.channel.send(id=self.request, refused=str(error))
        self.channel.send(id=self.request, done=True)


def _prompt(fields: dict[str, Any]) -> Prompt:
    chat = None if fields["chat"] is None else tuple(Message(**message) for message in fields["chat"])
    return replace(Prompt(**fields), chat=chat)


def main(path: str, context: str, threads: str, gpu_layers: str) -> None:
    channel = Channel()
    try:
        writer = Writer(_load(path, int(context), int(threads), int(gpu_layers)), channel)
    except (ValueError, RuntimeError):
        channel.send(unusable=DAMAGED)
        return
    while True:
        writer.serve(channel.requests.get())


if __name__ == "__main__":
    main(*sys.argv[1:])
