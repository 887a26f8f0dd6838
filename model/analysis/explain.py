"""Puts the calculation into words."""

import math
import re

import numpy as np

from model.analysis.moment import Moment
from model.analysis.stages import FILTERS, STAGES, is_on
from model.sampling import Stage, entropy
from model.sources.base import possible
from model.support.messages import Message, chance, decimal, joined
from model.support.tokens import visible


def possible_chance(probability: float) -> Message | str:
    return chance(possible(probability))


def chance_in(stage: Stage, place: int) -> Message | str:
    return possible_chance(stage.at(place)) if place < len(stage) > 1 else chance(stage.at(place))


def digits(moment: Moment) -> int:
    """Enough decimals to see that the random number lies inside its share."""
    if moment.landed is None or not moment.step or moment.step.number is None:
        return 2
    (low, high), number = moment.share(moment.landed), moment.step.number
    return next((d for d in range(2, 8) if round(low, d) < round(number, d) < round(high, d)), 8)


def sentence(moment: Moment) -> Message:
    """What just happened."""
    if not moment.size:
        return moment.scores.note or Message("The model is working…")
    return joined(_outcome(moment), _tie(moment), _bytes(moment))


def _outcome(moment: Moment) -> Message:
    final, step, landed = moment.trace.final, moment.step, moment.landed
    if step is None:
        if len(final) == 1:
            return Message("Only “{token}” can come next.", token=moment.label(0))
        if tied := int(np.count_nonzero(final.logits[1:] == final.logits[0])):
            return Message(
                "{count:,} tokens share the lead, with {chance} each.",
                count=tied + 1,
                chance=chance_in(final, 0),
            )
        return Message("“{token}” leads with {chance}.", token=moment.label(0), chance=chance_in(final, 0))
    if moment.outdated:
        return Message(
            "The model gave “{token}” {chance} at this step. Its table has changed since.",
            token=visible(step.token),
            chance=chance(step.model_probability),
        )
    if step.number is None or landed is None:
        return Message(
            "You forced “{token}”. Its chance here is {chance}.",
            token=moment.scores.endings.get(step.token) or visible(step.token),
            chance=chance(0) if moment.chosen is None else chance_in(final, moment.chosen),
        )
    token, places = moment.label(landed), digits(moment)
    number, low, high = (f"{value:.{places}f}" for value in (step.number, *moment.share(landed)))
    if moment.what_if:
        return Message(
            "What if: now {number} would pick “{token}”. The text stays as it is.", number=number, token=token
        )
    if len(final) == 1:
        return Message("Only “{token}” was left, so luck played no part.", token=token)
    if _has_no_favourite(final) and _has_no_favourite(moment.trace.stages["model"]):
        return Message(
            "The model has no favourite here: the random number {number} chose “{token}”.",
            number=number,
            token=token,
        )
    fell = Message(
        "The random number {number} fell in the share of “{token}” ({low} to {high}).",
        number=number,
        token=token,
        low=low,
        high=high,
    )
    if 0 < (share := final.at(landed)) < 0.05:
        return joined(
            fell, Message("Expect that once in {odds:,} draws.", odds=int(float(f"{1 / share:.2g}")))
        )
    return fell


def _bytes(moment: Moment) -> Message | None:
    """Only a language model has endings, and names tokens by their bytes."""
    if moment.step is None and moment.scores.endings and re.search("<0x[89A-F][0-9A-F]>", moment.token(0)):
        return Message("Angle brackets show part of a character.")
    return None


def _has_no_favourite(stage: Stage) -> bool:
    """No token reaches a fifth, and the third is at least half as likely as the first."""
    leaders = np.sort(stage.probabilities[:50])[::-1]  # a penalty may have moved the model's own
    return len(leaders) >= 3 and bool(stage.probabilities.max() < min(0.2, 2 * leaders[2]))


def _tie(moment: Moment) -> Message | None:
    kept, logits = len(moment.trace.final), moment.trace.stages["repetition_penalty"].logits
    if kept < len(logits) and logits[kept] == logits[kept - 1]:
        return Message(
            "“{cut}” ties with “{kept}”; the earlier row stays.",
            cut=moment.name(kept),
            kept=moment.name(kept - 1),
        )
    return None


def arithmetic(moment: Moment, place: int) -> list[Message]:
    """From one token's logit to its probability, a line for each operation."""
    trace, temperature = moment.trace, moment.settings.temperature
    z, penalised = (float(trace.stages[name].logits[place]) for name in ("model", "repetition_penalty"))
    lines = [Message("z = {z:.4g}", z=z)]
    if penalised != z:
        lines.append(Message("after the penalty, z = {z:.4g}", z=penalised))
    given, result = trace.before("temperature"), trace.stages["temperature"]
    if temperature and place < len(given):
        scaled, top = penalised / temperature, float(given.logits[0]) / temperature
        lines.append(
            Message(
                "z / T = {z:.4g} / {t} = {scaled:.4g}", z=penalised, t=decimal(temperature), scaled=scaled
            )
        )
        shift = top if abs(top) > 20 else 0.0
        if math.isfinite(top):
            if shift:
                lines.append(Message("less the largest, {top:.4g}: {gap:.4g}", top=top, gap=scaled - shift))
            weight, total = math.exp(scaled - shift), math.exp(top - shift) / result.at(0)
            lines.append(Message("exp({x:.4g}) = {weight:.4g}", x=scaled - shift, weight=weight))
            lines.append(
                Message(
                    "divided by the sum, {total:.4g}: {chance}", total=total, chance=chance_in(result, place)
                )
            )
    if cut := trace.cut_by(place):
        lines.append(Message("cut by {stage}", stage=STAGES[cut].as_cause))
    elif len(trace.final) < len(result):
        lines.append(Message("rescaled after the cuts: {chance}", chance=chance_in(trace.final, place)))
    return lines


def spread(stage: Stage, alone: bool = False) -> tuple[Message, Message]:
    """How open the choice is, in plain words and in bits. `alone` says that other stages were left out."""
    bits = entropy(stage.probabilities)
    if alone:
        words = Message(
            "Temperature alone: like choosing among {count:,.1f} equally likely words.", count=2**bits
        )
    else:
        words = Message("Like choosing among {count:,.1f} equally likely words.", count=2**bits)
    return words, Message("Entropy: {bits:.2f} bits", bits=bits)


def idle_controls(moment: Moment) -> dict[str, Message]:
    """The controls that can have no effect on this step, with the reason."""
    if not moment.size:
        return {}
    trace, settings, idle = moment.trace, moment.settings, {}
    one_left = Message("no effect: one token left")
    tempered = trace.before("temperature").logits
    if len(tempered) == 1 or settings.top_k == 1 or settings.top_p == 0:
        idle["temperature"] = one_left
    elif tempered[0] == tempered[-1] and settings.temperature:
        idle["temperature"] = Message("no effect: equal logits")
    for name in FILTERS:
        if len(trace.before(name)) == 1 or settings.temperature == 0:
            idle[name] = one_left
    if "top_k" not in idle and settings.top_k >= moment.size:
        idle["top_k"] = Message("no effect: only {count:,} tokens", count=moment.size)
    if is_on("repetition_penalty", settings):
        used = moment.scores.logits[moment.scores.used(moment.context)]
        if not (used := used[used > -np.inf]).any():
            zero = Message("no effect on a logit of 0")
            idle["repetition_penalty"] = zero if len(used) else Message("no effect: no repeats")
    return idle
