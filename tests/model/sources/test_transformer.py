import json
import os
import shutil
from functools import cache

import numpy as np
import pytest

from model.sampling import Settings
from model.sources.transformer import catalog
from model.sources.transformer.source import load
from model.support.messages import LabError
from tests.support import DATA, TINY, real_model, scores_after

loaded = cache(load)


def cases(file):
    models = json.loads(file.read_text(encoding="utf-8"))["models"]
    return [
        pytest.param(name, case, id=f"{name}-{n}") for name in models for n, case in enumerate(models[name])
    ]


def check(source, case):
    context = source.encode(case["prompt"])
    assert source.tokenizer.ids(context) == case["ids"]
    scores = source.scores([context])[0]
    rows, model = scores.ranked
    assert rows[:10].tolist() == [one["id"] for one in case["top10"]]
    assert model.probabilities[:10] == pytest.approx([one["p"] for one in case["top10"]], abs=1e-4)
    assert len(scores.trace(Settings(top_p=0.9)).final) == case["kept_by_top_p_0.9"]
    for expected in case["greedy_12"]:
        scores = source.scores([context])[0]
        assert scores.ranked[0][0] == expected
        context += (scores.tokens[expected],)


@pytest.mark.parametrize(("name", "case"), cases(TINY / "expected.json"))
def test_tiny_checkpoints_match_transformers(name, case):
    check(loaded(TINY / name), case)


@pytest.mark.download
@pytest.mark.parametrize(("name", "case"), cases(DATA / "public_models.json"))
def test_public_models_match_transformers(name, case):
    check(loaded(real_model(name)), case)


@pytest.mark.download
def test_the_gpt2_figures_of_the_worked_example():
    scores = scores_after(loaded(real_model("GPT-2")), "After years of hard work, your effort will take you")
    shares = [scores.trace(Settings(temperature=value)).final.at(0) for value in (1, 0.5, 0.45)]
    assert np.round(shares, 3).tolist() == [0.373, 0.880, 0.917]


@pytest.fixture
def altered(tmp_path):
    def alter(name, **options):
        folder = shutil.copytree(TINY / name, tmp_path / name)
        config = json.loads((folder / "config.json").read_text(encoding="utf-8")) | options
        (folder / "config.json").write_text(json.dumps(config), encoding="utf-8")
        return folder

    return alter


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("gpt2", {"model_type": "mamba"}, "model_type = mamba"),
        ("gpt2", {"activation_function": "relu"}, "activation_function"),
        ("llama", {"rope_scaling": {"rope_type": "llama3"}, "rope_parameters": None}, "llama3"),
        ("qwen2", {"use_sliding_window": True}, "use_sliding_window"),
        ("qwen3", {"quantization_config": {"bits": 4}}, "quantization_config"),
        ("qwen3", {"auto_map": {"AutoModel": "code.Model"}}, "auto_map"),
        ("qwen3", {"hidden_size": 48}, "shape"),
    ],
)
def test_what_is_not_implemented_is_refused_by_name(altered, name, options, cause):
    with pytest.raises(LabError, match=cause):
        load(altered(name, **options))


def test_pickles_and_cut_off_weights_are_refused(altered):
    folder = altered("gpt2")
    weights = folder / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:5000])
    with pytest.raises(LabError, match="damaged"):
        load(folder)
    weights.rename(folder / "pytorch_model.bin")
    with pytest.raises(LabError, match="never pickles"):
        load(folder)


def test_weights_that_shrink_while_they_load_are_refused(altered):
    folder = altered("gpt2")
    with pytest.raises(LabError, match="cut short"):
        load(folder, lambda _: os.truncate(folder / "model.safetensors", 5000))


def test_the_cache_serves_back_force_and_an_edited_ending():
    source = load(TINY / "qwen3")
    context = source.encode("The cat sat on the mat")
    source.scores([context])
    for text, new in ((context[:-2], 0), ((*context[:-1], "Q"), 1), ((*context, "a", "b"), 2)):
        before = source.cache.computed
        logits = source.scores([text])[0].logits
        assert source.cache.computed - before == new
        assert logits == pytest.approx(load(TINY / "qwen3").scores([text])[0].logits, abs=1e-4)


def test_a_batch_gives_what_one_at_a_time_gives():
    contexts = [("T", "h", last) for last in "abcde"] + [()]
    for context, scores in zip(contexts, load(TINY / "llama").scores(contexts), strict=True):
        assert scores.logits == pytest.approx(load(TINY / "llama").scores([context])[0].logits, abs=1e-4)


def test_a_text_longer_than_the_context_says_what_fell_out():
    source = load(TINY / "gpt2")
    context = source.encode("The cat sat. " * 200)
    scores = source.scores([context])[0]
    assert f"The first {len(context) - scores.seen:,} tokens" in str(scores.note)
    assert scores.logits == pytest.approx(
        load(TINY / "gpt2").scores([context[-scores.seen :]])[0].logits, abs=1e-4
    )


def test_a_character_appears_once_it_is_whole():
    source = loaded(TINY / "gpt2")
    tokens = source.encode("龜")
    assert tokens == ("<0xE9>", "<0xBE>", "<0x9C>")
    assert source.decode(tokens) == ["", "", "龜"]
    assert source.decode(tokens, 2) == ["龜"]
    assert source.ends_text("<|endoftext|>")


def test_a_copied_model_is_found_beside_the_app(tmp_path):
    catalog.copy(TINY / "llama", "Mine", tmp_path / "app", lambda _: None)
    assert catalog.locate("mine") == tmp_path / "app" / "models" / "Mine"
    assert load(catalog.installed()["Mine"]).encode("a") == ("a",)
