import itertools

import pytest

from model.sources.table import Table, TableSource
from tests.support import example, scores_after


def test_the_longest_context_wins_whatever_the_spaces():
    source = TableSource(
        [Table("去", ("a",), (0,)), Table("學校 去", ("b",), (0,)), Table("on the", ("c",), (0,))]
    )
    found = [scores_after(source, prompt).tokens for prompt in ("我學校去", "我 去", "sat  On THE ")]
    assert found == [("b",), ("a",), ("c",)]
    assert "No table matches" in str(scores_after(source, "別的").note)


def test_the_three_word_example_has_fixed_text_after_the_blank():
    state, source = example("three", "zh-Hant")
    scores = scores_after(source, state.prompt)
    assert (state.prompt, scores.after) == ("我昨天", "去了")
    assert dict(zip(scores.tokens, scores.logits, strict=True)) == {"學校": 2, "公司": 1, "公園": 0.5}


@pytest.mark.parametrize(
    ("first", "second"), list(itertools.product(["學校", "公司", "公園", "醫院"], "去在從到"))
)
def test_the_three_step_sentence_follows_every_branch(first, second):
    state, source = example("steps", "zh-Hant")
    tables = [scores_after(source, state.prompt + ending) for ending in ("", first, first + second)]
    assert [dict(zip(one.tokens, one.logits, strict=True)) for one in tables] == [
        {"學校": 2, "公司": 1.5, "公園": 0.5, "醫院": -0.5},
        {"去": 3, "在": 1, "從": 0.5, "到": -1},
        {"了": 2.5, "在": 1, "到": 0.8, "回": 0.2},
    ]
    assert state.settings.top_p == 0.8
    assert not scores_after(source, state.prompt + first + second + "了").tokens
