import doctest
import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from model import sampling
from model.sampling import Settings, probabilities, random_numbers, sample
from model.support.messages import LabError
from tests.support import DATA, by_hand

CASES = json.loads((DATA / "sampler_cases.json").read_text(encoding="utf-8"))["cases"]
THREE, FIVE = [2, 1, 0.5], [2, 1, 0.5, -0.5, -1]


def kept(logits, **settings):
    return np.flatnonzero(probabilities(logits, Settings(**settings))).tolist()


def test_there_are_eighty_reference_cases():
    assert len(CASES) == 80


@pytest.mark.parametrize("case", CASES)
def test_matches_transformers(case):
    logits = [-math.inf if logit is None else logit for logit in case["logits"]]
    result = probabilities(logits, Settings(**case["settings"], order=case["order"]), case["history"])
    assert result == pytest.approx(case["expected"], abs=1e-9)


@pytest.mark.parametrize(
    ("logits", "settings", "expected"),
    [
        (THREE, {"temperature": 0.5}, [0.844, 0.114, 0.042]),
        (THREE, {}, [0.629, 0.231, 0.140]),
        (THREE, {"temperature": 2}, [0.481, 0.292, 0.227]),
        (THREE, {"top_k": 2}, [0.731, 0.269, 0]),
        (FIVE, {}, [0.580, 0.214, 0.130, 0.048, 0.029]),
        ([1000, 999], {}, [0.731, 0.269]),
        ([-1000, -1001], {}, [0.731, 0.269]),
        ([8, 1], {"temperature": 0.01}, [1, 0]),
        ([1e308, -1e308], {"temperature": 1e-300}, [1, 0]),
        ([5], {"temperature": 3, "top_k": 4, "top_p": 0.1}, [1]),
        ([0, -math.inf], {"temperature": 1e9}, [1, 0]),
    ],
)
def test_known_values(logits, settings, expected):
    assert probabilities(logits, Settings(**settings)).round(3).tolist() == expected


@pytest.mark.parametrize(
    ("logits", "settings", "rows"),
    [
        ([0, -40, -700], {"top_p": 1}, [0, 1, 2]),
        (THREE, {"top_k": 99}, [0, 1, 2]),
        ([1, 1, 0], {"temperature": 0}, [0]),
        ([1, 1, 0], {"top_k": 1}, [0]),
        ([1, 1, 0], {"top_p": 0}, [0]),
        ([1, 2, 2, 2, 3], {"top_k": 3}, [1, 2, 4]),
        (np.log([0.3, 0.1, 0.1, 0.5]), {"top_p": 0.8}, [0, 3]),
        ([0] * 10, {"top_p": 0.8}, list(range(8))),
        (np.log([0.5, 0.3, 0.2]), {"top_p": 0.8}, [0, 1]),
        (np.log([10, 3, 1]), {"min_p": 0.1}, [0, 1, 2]),
        (FIVE, {"top_p": 0.8}, [0, 1, 2]),
        (FIVE, {"temperature": 0.5, "top_p": 0.8}, [0]),
        (FIVE, {"temperature": 0.5, "top_p": 0.8, "order": "llama.cpp"}, [0, 1, 2]),
    ],
)
def test_boundaries_and_ties(logits, settings, rows):
    assert kept(logits, **settings) == rows


@pytest.mark.parametrize(
    ("logits", "settings", "cause"),
    [
        ([1, math.nan], {}, "NaN"),
        ([1, math.inf], {}, r"\+inf"),
        ([-math.inf], {}, "No token is possible"),
        ([], {}, "No token is possible"),
        (THREE, {"temperature": -1}, "temperature"),
        (THREE, {"temperature": math.nan}, "temperature"),
        (THREE, {"top_k": -1}, "Top-k"),
        (THREE, {"top_p": 1.5}, "Top-p"),
        (THREE, {"order": "other"}, "order"),
    ],
)
def test_bad_input_names_its_cause(logits, settings, cause):
    with pytest.raises(LabError, match=cause):
        kept(logits, **settings)


def test_the_penalty_counts_a_token_once():
    result = probabilities([2, -1, 0.5], Settings(repetition_penalty=2), [0, 0, 1])
    assert result == pytest.approx(probabilities([1, -2, 0.5], Settings()))


@given(
    st.lists(st.integers(-12, 12).map(lambda value: value / 2) | st.just(-math.inf), max_size=12),
    st.builds(
        Settings,
        st.sampled_from([0, 0.1, 0.7, 1, 3]),
        st.integers(0, 8),
        st.integers(0, 10).map(lambda value: value / 10),
        st.sampled_from([0, 0.1, 0.5, 1]),
        st.sampled_from([0.5, 1, 1.3]),
        st.sampled_from(list(sampling.ORDERS)),
    ),
    st.lists(st.integers(0, 12)),
)
def test_agrees_with_a_calculation_by_hand(logits, settings, used):
    logits = [*logits, 0.0]
    used = [row for row in used if row < len(logits)]
    assert probabilities(logits, settings, used) == pytest.approx(by_hand(logits, settings, used), abs=1e-12)


def test_a_number_picks_the_share_that_holds_it():
    trace = sample(np.log([0.2, 0.5, 0.3]), Settings(top_k=2))
    assert trace.rows[trace.pick([0, 0.62, 0.63, np.nextafter(1, 0)])].tolist() == [1, 1, 2, 2]


def test_a_number_depends_on_seed_run_and_step_alone():
    assert random_numbers(42, 0, 3, 5)[2] == random_numbers(42, 2, 3)[0]
    assert len({random_numbers(*key)[0] for key in [(1, 0, 0), (2, 0, 0), (1, 1, 0), (1, 0, 1)]}) == 4


def test_saved_seeds_keep_their_numbers():
    assert random_numbers(42, 0, 0)[0] == pytest.approx(0.7739560485559633, abs=1e-15)


def test_the_worked_example_in_the_source_holds():
    assert tuple(doctest.testmod(sampling)) == (0, 1)
