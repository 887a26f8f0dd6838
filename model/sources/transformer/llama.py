"""The Llama family: Llama, SmolLM2, Qwen2 and Qwen3."""

import numpy as np

from model.sources.transformer.checkpoint import Array, Checkpoint, unsupported
from model.sources.transformer.network import Block, Linear, Network, Norm, output_head


def gated(x: Array) -> Array:
    """SiLU of the first half, times the second half. The tanh form of the sigmoid cannot overflow."""
    half = x.shape[1] // 2
    gate = 0.5 * x[:, :half]
    y: Array = (gate + gate * np.tanh(gate)) * x[:, half:]
    return y


def _rotary_base(checkpoint: Checkpoint) -> float:
    parameters = {
        "rope_theta": checkpoint.option("rope_theta", 10_000.0),
        **checkpoint.option("rope_scaling", {}),
        **checkpoint.option("rope_parameters", {}),
    }
    base = parameters.pop("rope_theta")
    for name, value in sorted(parameters.items(), key=lambda item: not item[0].endswith("type")):
        if not (name in ("rope_type", "type") and value == "default"):
            raise unsupported(name, value)
    return float(base)


def build(checkpoint: Checkpoint) -> Network:
    option, tensor = checkpoint.option, checkpoint.tensor
    family = option("model_type")
    width, inner, layers = option("hidden_size"), option("intermediate_size"), option("num_hidden_layers")
    heads, window = option("num_attention_heads"), option("max_position_embeddings")
    key_heads = option("num_key_value_heads", heads)
    head_size = option("head_dim", 128 if family == "qwen3" else width // heads)
    epsilon, base = option("rms_norm_eps", 1e-6), _rotary_base(checkpoint)
    attention_bias, mlp_bias = option("attention_bias", False), option("mlp_bias", False)
    vocabulary, tied = option("vocab_size"), option("tie_word_embeddings", False)
    checkpoint.require("architectures", [f"{family.capitalize()}ForCausalLM"])
    checkpoint.require("hidden_act", "silu")
    checkpoint.require("layer_types", ["full_attention"] * layers)
    for switch in ("rope_interleaved", "use_sliding_window", "use_mrope"):
        checkpoint.require(switch, False)
    checkpoint.refuse_other_options()

    def norm(name: str) -> Norm:
        return Norm(tensor(f"{name}.weight", width), epsilon)

    def linear(name: str, inputs: int, biased: bool, **outputs: int) -> Linear:
        """Several projections of the same input, as one product."""
        weights, biases = (
            {f"{name}.{part}_proj.{kind}": size for part, size in outputs.items()}
            for kind in ("weight", "bias")
        )
        return Linear(checkpoint.stacked(weights, inputs), checkpoint.stacked(biases) if biased else None)

    def head_norm(name: str) -> Norm:
        query, key = (tensor(f"{name}.{part}_norm.weight", head_size) for part in "qk")
        return Norm(np.stack([query] * heads + [key] * key_heads), epsilon)

    def block(name: str) -> Block:
        attention, queries, keys = f"{name}.self_attn", heads * head_size, key_heads * head_size
        up = linear(f"{name}.mlp", width, mlp_bias, gate=inner, up=inner)
        down = linear(f"{name}.mlp", inner, mlp_bias, down=width)
        return Block(
            norm(f"{name}.input_layernorm"),
            linear(attention, width, attention_bias or family == "qwen2", q=queries, k=keys, v=keys),
            linear(attention, queries, attention_bias, o=width),
            norm(f"{name}.post_attention_layernorm"),
            lambda x: down(gated(up(x))),
            head_norm(attention) if family == "qwen3" else None,
        )

    embedding = tensor("embed_tokens.weight", vocabulary, width)
    return Network(
        embedding,
        [block(f"layers.{number}") for number in range(layers)],
        norm("norm"),
        output_head(checkpoint, embedding, tied),
        heads,
        key_heads,
        head_size,
        window,
        rotary_frequencies=(base ** -(np.arange(0, head_size, 2) / head_size)).astype(np.float32),
    )
