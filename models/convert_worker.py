"""The process that turns a SmolLM2 or SmolLM3 model in safetensors into a quantised GGUF file."""

import ctypes
import json
import os
import sys
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import numpy as np
from numpy.typing import NDArray

from lanternkeeper.models.channel import Channel, be_polite

CHATML = (
    "{% for m in messages %}<|im_start|>{{ m['role'] }}\n{{ m['content'] }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "llama-bpe"}


def read_tensors(path: Path) -> dict[str, NDArray[np.uint16]]:
    """Each bfloat16 tensor as raw bits, mapped from the file: numpy has no such type for safetensors to return."""
    with path.open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(size))
    header.pop("__metadata__", None)
    if any(tensor["dtype"] != "BF16" for tensor in header.values()):
        raise ValueError("only bfloat16 weights can be converted")
    return {
        name: np.memmap(path, np.uint16, "r", 8 + size + tensor["data_offsets"][0], tuple(tensor["shape"]))
        for name, tensor in header.items()
    }


def describe(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    added = tokenizer["added_tokens"]
    kinds = {t["content"]: gguf.TokenType.CONTROL if t["special"] else gguf.TokenType.USER_DEFINED for t in added}
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    tokens = sorted(ids, key=ids.__getitem__)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(PRE_TOKENIZERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def write(
    config: dict[str, Any], tokenizer: dict[str, Any], template: str, shards: list[Path], target: Path, channel: Channel
) -> None:
    """Write half-precision GGUF, a tensor at a time so that memory stays small."""
    writer = gguf.GGUFWriter(target, config["model_type"])
    describe(writer, config, tokenizer)
    writer.add_chat_template(template)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    tensors = {name: bits for shard in shards for name, bits in read_tensors(shard).items()}
    kinds = {name: np.dtype(np.float32 if bits.ndim == 1 else np.float16) for name, bits in tensors.items()}
    for name, bits in tensors.items():
        known_as = names.get_name(name, try_suffixes=(".weight",))
        if known_as is None:
            raise ValueError(f"the tensor {name} is not one of a llama model")
        writer.add_tensor_info(known_as, bits.shape, kinds[name], bits.size * kinds[name].itemsize)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for done, (name, bits) in enumerate(tensors.items(), 1):
        values = (np.asarray(bits).astype(np.uint32) << 16).view(np.float32)
        if "q_proj" in name or "k_proj" in name:  # llama.cpp pairs the rotary dimensions differently.
            heads = config["num_attention_heads" if "q_proj" in name else "num_key_value_heads"]
            values = values.reshape(heads, 2, -1, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
        writer.write_tensor_data(values.astype(kinds[name]))
        channel.send(step=["Converting", done, len(tensors)])
    writer.close()


def quantise(source: Path, target: Path, kind: str) -> None:
    options = llama_cpp.llama_model_quantize_default_params()
    options.ftype = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{kind}")
    if llama_cpp.llama_model_quantize(os.fsencode(source), os.fsencode(target), ctypes.pointer(options)):
        raise ValueError("quantising failed; the disk may be full")


def main(target: str, kind: str, config: str, tokenizer: str, template: str, *shards: str) -> None:
    channel = Channel()
    be_polite()
    half = Path(target).with_suffix(".f16")
    try:
        write(
            json.loads(Path(config).read_bytes()),
            json.loads(Path(tokenizer).read_bytes()),
            Path(template).read_text(encoding="utf-8") if template else CHATML,
            [Path(shard) for shard in shards],
            half,
            channel,
        )
        channel.send(step=["Quantising", 0, 0])
        quantise(half, Path(target), kind)
    except (OSError, ValueError) as error:
        half.unlink(missing_ok=True)
        channel.send(error=str(error))
    else:
        channel.send(done=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
