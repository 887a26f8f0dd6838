"""The Llama family: Llama, SmolLM2, Qwen2 and Qwen3, and the block that Granite builds on."""

import math
from collections.abc import Callable

import numpy as np

from model.sources.transformer.checkpoint import Checkpoint, unsupported
from model.sources.transformer.kernels import Attention, Norm
from model.sources.transformer.matrix import Array, Matrix
from model.sources.transformer.network import Block, Network

FeedForward = Callable[[str, int], tuple[Matrix, Matrix]]
"""Takes a block's name and the width, and reads its two matrices: the gate above `up`, and `down`."""

_LLAMA3 = ("factor", "low_freq_factor", "high_freq_factor", "original_max_position_embeddings")


def build(checkpoint: Checkpoint) -> Network:
    inner, biased = checkpoint.count("intermediate_size"), checkpoint.option("mlp_bias", False)
    checkpoint.require("architectures", [f"{checkpoint.option('model_type').capitalize()}ForCausalLM"])

    def feed_forward(name: str, width: int) -> tuple[Matrix, Matrix]:
        up = checkpoint.matrix({f"{name}.mlp.gate_proj": inner, f"{name}.mlp.up_proj": inner}, width, biased)
        return up, checkpoint.matrix({f"{name}.mlp.down_proj": width}, inner, biased)

    return build_with(checkpoint, feed_forward)


def build_with(checkpoint: Checkpoint, feed_forward: FeedForward, *harmless_prefixes: str) -> Network:
    option, count, vector = checkpoint.option, checkpoint.count, checkpoint.vector
    family, width, layers = option("model_type"), count("hidden_size"), count("num_hidden_layers")
    heads, window = count("num_attention_heads"), count("max_position_embeddings")
    key_heads = count("num_key_value_heads", heads)
    head_size = count("head_dim", 128 if family == "qwen3" else width // heads)
    epsilon, biased = option("rms_norm_eps", 1e-6), option("attention_bias", False)
    vocabulary, tied = count("vocab_size"), option("tie_word_embeddings", False)
    frequencies = _rotary_frequencies(checkpoint, head_size)
    checkpoint.require("hidden_act", "silu")
    for kind in option("layer_types", []):
        if kind not in ("full_attention", "attention"):
            raise unsupported("layer_types", kind)
    for switch in ("rope_interleaved", "use_sliding_window", "use_mrope"):
        checkpoint.require(switch, False)
    checkpoint.refuse_other_options(*harmless_prefixes)
    if heads % key_heads:
        raise unsupported("num_key_value_heads", key_heads)
    if head_size % 2:
        raise unsupported("head_dim", head_size)

    def norm(name: str) -> Norm:
        return Norm(vector(f"{name}.weight", width), epsilon)

    def head_norm(name: str) -> Norm:
        query, key = (vector(f"{name}.{part}_norm.weight", head_size) for part in "qk")
        return Norm(np.stack([query] * heads + [key] * key_heads), epsilon)

    def block(name: str) -> Block:
        attention, sizes = f"{name}.self_attn", {"q": heads, "k": key_heads, "v": key_heads}
        projections = {f"{attention}.{part}_proj": size * head_size for part, size in sizes.items()}
        return Block(
            norm(f"{name}.input_layernorm"),
            checkpoint.matrix(projections, width, biased or family == "qwen2"),
            checkpoint.matrix({f"{attention}.o_proj": width}, heads * head_size, biased),
            norm(f"{name}.post_attention_layernorm"),
            *feed_forward(name, width),
            head_norm(attention) if family == "qwen3" else None,
        )

    embedding = checkpoint.matrix({"embed_tokens": vocabulary}, width)
    return Network(
        embedding,
        [block(f"layers.{number}") for number in range(layers)],
        norm("norm"),
        checkpoint.output_head(embedding, tied),
        Attention(heads, key_heads, head_size, head_size**-0.5),
        window,
        rotary_frequencies=frequencies,
    )


def _rotary_frequencies(checkpoint: Checkpoint, head_size: int) -> Array:
    parameters = {
        "rope_theta": checkpoint.option("rope_theta", 10_000.0),
        **checkpoint.option("rope_scaling", {}),
        **checkpoint.option("rope_parameters", {}),
    }
    frequencies = float(parameters.pop("rope_theta")) ** -(np.arange(0, head_size, 2) / head_size)
    kind = parameters.pop("rope_type", parameters.pop("type", "default"))
    if kind == "llama3" and parameters.keys() >= set(_LLAMA3):
        # Waves too slow for the original context are slowed by the factor, fast ones stay, the rest blend.
        factor, low, high, original = (parameters.pop(name) for name in _LLAMA3)
        kept = np.clip((original * frequencies / math.tau - low) / (high - low), 0, 1)
        frequencies *= kept + (1 - kept) / factor
    elif kind != "default":
        raise unsupported("rope_type", kind)
    if parameters:
        raise unsupported(*min(parameters.items()))
    return frequencies.astype(np.float32)
