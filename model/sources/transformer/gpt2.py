"""GPT-2 and DistilGPT-2."""

import math

import numpy as np

from model.sources.transformer.checkpoint import Array, Checkpoint
from model.sources.transformer.network import Block, Linear, Network, Norm, output_head


def gelu(x: Array) -> Array:
    y: Array = 0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)))
    return y


def build(checkpoint: Checkpoint) -> Network:
    option, tensor = checkpoint.option, checkpoint.tensor
    width, heads, layers, window = (
        option("n_embd"),
        option("n_head"),
        option("n_layer"),
        option("n_positions"),
    )
    inner, epsilon = option("n_inner", 4 * width), option("layer_norm_epsilon", 1e-5)
    vocabulary, tied = option("vocab_size"), option("tie_word_embeddings", True)
    checkpoint.require("architectures", ["GPT2LMHeadModel"])
    checkpoint.require("activation_function", "gelu_new", "gelu_pytorch_tanh")
    checkpoint.require("add_cross_attention", False)
    checkpoint.require("scale_attn_by_inverse_layer_idx", False)
    checkpoint.require("scale_attn_weights", True)
    checkpoint.refuse_other_options()

    def norm(name: str) -> Norm:
        return Norm(tensor(f"{name}.weight", width), epsilon, tensor(f"{name}.bias", width))

    def linear(name: str, outputs: int, inputs: int) -> Linear:
        return Linear(
            tensor(f"{name}.weight", outputs, inputs, transposed=True), tensor(f"{name}.bias", outputs)
        )

    def block(name: str) -> Block:
        up, down = linear(f"{name}.mlp.c_fc", inner, width), linear(f"{name}.mlp.c_proj", width, inner)
        return Block(
            norm(f"{name}.ln_1"),
            linear(f"{name}.attn.c_attn", 3 * width, width),
            linear(f"{name}.attn.c_proj", width, width),
            norm(f"{name}.ln_2"),
            lambda x: down(gelu(up(x))),
        )

    embedding = tensor("wte.weight", vocabulary, width)
    return Network(
        embedding,
        [block(f"h.{number}") for number in range(layers)],
        norm("ln_f"),
        output_head(checkpoint, embedding, tied),
        heads,
        heads,
        width // heads,
        window,
        position_embedding=tensor("wpe.weight", window, width),
    )
