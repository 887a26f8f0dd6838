"""The current settings, as code for other engines. Every sampler is set, since engines turn some on."""

from model.analysis.moment import Moment
from model.analysis.stages import FILTERS, STAGES
from model.sampling import ORDERS
from model.state.document import State


def transformers(state: State) -> str:
    settings = state.settings
    arguments: dict[str, object] = {"do_sample": not settings.greedy}
    if not settings.greedy:
        arguments |= {name: getattr(settings, name) for name in ("temperature", *FILTERS)}
        for name, neutral in (("typical_p", 1.0), ("epsilon_cutoff", 0.0), ("eta_cutoff", 0.0)):
            arguments.setdefault(name, neutral)
    arguments |= {
        "repetition_penalty": settings.repetition_penalty,
        "no_repeat_ngram_size": 0,
        "num_beams": 1,
    }
    lines = "".join(f"    {name}={value!r},\n" for name, value in arguments.items())
    note = "# Transformers applies the temperature before the filters, not after them.\n"
    call = f"model.generate(\n    **inputs,\n{lines}    max_new_tokens={state.length},\n)\n"
    return call if settings.order == "transformers" else note + call


def llama_cpp(state: State) -> str:
    settings = state.settings
    order = ";".join(["penalties", *(stage.__name__ for stage in ORDERS[settings.order])])
    flags = " ".join(f"{about.flag} {getattr(settings, name)}" for name, about in STAGES.items())
    # The penalty must reach over the whole text: at most a token for each byte, and one to start.
    reach = len(state.prompt.encode()) + 1 + state.length
    return (
        f'--samplers "{order}" {flags} --repeat-last-n {reach} --presence-penalty 0 --frequency-penalty 0 '
        f"--seed {state.seed} --n-predict {state.length}"
    )


def numpy_script(moment: Moment) -> str:
    scores, settings = moment.scores, moment.settings
    logits = repr(scores.logits.tolist()).replace("inf", "np.inf")
    stages = "\n".join(STAGES[stage.__name__].numpy for stage in ORDERS[settings.order])
    values = "\n".join(f"{name} = {getattr(settings, name)!r}" for name in STAGES)
    return f"""import numpy as np

tokens = {list(scores.tokens)!r}
z = np.array({logits})
used = {sorted(scores.used(moment.context))}  # rows that are already in the text
{values}


def softmax(z):
    weights = np.exp(z - z.max())
    return weights / weights.sum()


z[used] = np.where(z[used] > 0, z[used] / repetition_penalty, z[used] * repetition_penalty)
rows = np.argsort(-z, kind="stable")[: np.isfinite(z).sum()]
z = z[rows]
{stages}

for row, probability in zip(rows, softmax(z)):
    print(repr(tokens[row]), probability)
"""
