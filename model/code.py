"""The current settings, as code for other engines. Every sampler is set, since engines turn some on."""

from model.moment import Moment
from model.sampling import ORDERS
from model.state import State

_NUMPY_STAGES = {
    "temperature": "z = (z - z[0]) / temperature if temperature > 0 else z[:1]",
    "top_k": "z = z[:top_k] if top_k else z",
    "top_p": "z = z[: np.searchsorted(np.cumsum(softmax(z)), top_p - 1e-12) + 1] if top_p < 1 else z",
    "min_p": "z = z[np.exp(z - z[0]) >= min_p - 1e-12]",
}


def transformers(state: State) -> str:
    settings = state.settings
    arguments: dict[str, object] = {"do_sample": not settings.greedy}
    if not settings.greedy:
        arguments |= {name: getattr(settings, name) for name in ("temperature", "top_k", "top_p", "min_p")}
        arguments |= {"typical_p": 1.0, "epsilon_cutoff": 0.0, "eta_cutoff": 0.0}
    arguments |= {
        "repetition_penalty": settings.repetition_penalty,
        "no_repeat_ngram_size": 0,
        "num_beams": 1,
    }
    lines = "".join(f"    {name}={value!r},\n" for name, value in arguments.items())
    note = "# Transformers applies the temperature before the filters, not after them.\n"
    call = f"model.generate(\n    **inputs,\n{lines}    max_new_tokens={state.length},\n)\n"
    return note * (settings.order != "transformers") + call


def llama_cpp(state: State) -> str:
    settings = state.settings
    order = ";".join(["penalties", *(stage.__name__ for stage in ORDERS[settings.order])])
    return (
        f'--samplers "{order}" --temp {settings.temperature} --top-k {settings.top_k} '
        f"--top-p {settings.top_p} --min-p {settings.min_p} --repeat-penalty {settings.repetition_penalty} "
        f"--repeat-last-n -1 --presence-penalty 0 --frequency-penalty 0 "
        f"--seed {state.seed} --n-predict {state.length}"
    )


def numpy_script(moment: Moment) -> str:
    scores, settings = moment.scores, moment.settings
    logits = repr(scores.logits.tolist()).replace("inf", "np.inf")
    stages = "\n".join(_NUMPY_STAGES[stage.__name__] for stage in ORDERS[settings.order])
    return f"""import numpy as np

tokens = {list(scores.tokens)!r}
z = np.array({logits})
used = {sorted(scores.used(moment.context))}  # rows that are already in the text
temperature, top_k, top_p = {settings.temperature!r}, {settings.top_k!r}, {settings.top_p!r}
min_p, penalty = {settings.min_p!r}, {settings.repetition_penalty!r}


def softmax(z):
    weights = np.exp(z - z.max())
    return weights / weights.sum()


z[used] = np.where(z[used] > 0, z[used] / penalty, z[used] * penalty)
rows = np.argsort(-z, kind="stable")[: np.isfinite(z).sum()]
z = z[rows]
{stages}

for row, probability in zip(rows, softmax(z)):
    print(repr(tokens[row]), probability)
"""
