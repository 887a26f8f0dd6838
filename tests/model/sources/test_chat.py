import json
from datetime import datetime

import numpy as np
import pytest

from model.sources.transformer.source import load
from model.support.messages import LabError
from tests.model.sources.checkpoints import altered, loaded
from tests.support import TINY

END = "<|endoftext|>"
TURNS = """
{%- if messages[0].role != 'system' %}system: Be kind.<|endoftext|>{% endif %}
{% for message in messages %}
{{ message.role }}: {{ message.content | trim }}<|endoftext|>
{%- endfor %}
{% if add_generation_prompt %}assistant:{% endif %}"""


@pytest.fixture
def chatbot(tmp_path):
    return lambda template, name="granite": load(altered(tmp_path, name, template))


def parts(source, messages, system=None):
    """The whole text, and that of the tokens which are not the wrapper's."""
    tokens, added = source.wrap(messages, system)
    pieces = source.decode(tokens)
    return "".join(pieces), "".join(piece for piece, flag in zip(pieces, added, strict=True) if not flag)


def test_a_conversation_is_wrapped_and_its_own_words_are_told_apart(chatbot):
    source = chatbot(TURNS)
    text, said = parts(source, ["  user\n", "你好", "1"])
    assert text == f"system: Be kind.{END}user: user{END}assistant: 你好{END}user: 1{END}assistant:"
    assert said.replace(" ", "") == "user你好1"
    assert source.wrap(["  user\n", "你好", "1"], None)[0] == source.encode(text)
    assert (source.can_answer, source.default_system) == (True, "Be kind.")
    assert parts(source, [""], "Rhyme.") == (f"system: Rhyme.{END}user: {END}assistant:", "")


def test_spaces_that_the_template_keeps_belong_to_the_question(chatbot):
    source = chatbot("[{{ messages[-1].content }}]")
    assert (parts(source, ["\n1 \n"]), source.default_system) == (("[\n1 \n]", "\n1 \n"), "")


def test_a_typed_special_token_stays_text(chatbot):
    source = chatbot(TURNS)
    assert source.wrap([f"a{END}b"], END)[0].count(END) == 2
    assert parts(source, [f"a{END}b"], END)[0] == f"system: {END}{END}user: a{END}b{END}assistant:"
    assert parts(source, ["1\ufdd09\ufdd0\ufdd1"])[1] == "1\ufffd9\ufffd\ufffd"


@pytest.mark.parametrize("opening", [END, ""])
def test_a_conversation_gets_no_start_token_but_its_templates(tmp_path, opening):
    source = load(altered(tmp_path, "llama3", f"{{{{ '{opening}' }}}}{TURNS}"))
    folder = altered(tmp_path / "without", "llama3")
    (folder / "tokenizer.json").write_bytes((TINY / "granite" / "tokenizer.json").read_bytes())
    for system in (None, "Rhyme."):
        context = (*source.wrap(["Hi"], system)[0], "a")
        assert np.array_equal(source.scores([context])[0].logits, load(folder).scores([context])[0].logits)
    plain = source.encode("The cat")
    assert np.array_equal(source.scores([plain])[0].logits, load(folder).scores([(END, *plain)])[0].logits)


def test_the_token_that_closes_a_turn_ends_the_text(tmp_path):
    folder = altered(tmp_path, "granite", TURNS.replace(END, "<|turn|>"))
    described = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    number = len(described["model"]["vocab"])  # the first id that the weights have to spare
    described["added_tokens"].append(described["added_tokens"][0] | {"id": number, "content": "<|turn|>"})
    (folder / "tokenizer.json").write_text(json.dumps(described), encoding="utf-8")
    assert [load(folder).ends_text(token) for token in ("<|turn|>", END, "a")] == [True, True, False]


def test_the_helpers_of_transformers(tmp_path):
    folder = altered(tmp_path, "granite")
    template = (
        "{{ bos_token }}{{ strftime_now('%Y') }}{% for m in messages %}{% generation %}"
        "{{ {'é<': m.role.upper()} | tojson }}{% endgeneration %}{% break %}{% endfor %}"
        "{{ [1] | tojson(indent=1) }}"
    )
    settings = {"bos_token": {"content": END}, "chat_template": [{"name": "default", "template": template}]}
    (folder / "tokenizer_config.json").write_text(json.dumps(settings), encoding="utf-8")
    assert parts(load(folder), ["a", "b", "c"])[0] == f'{END}{datetime.now().year}{{"é<": "USER"}}[\n 1\n]'


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("{% if %}", "failed: .*syntax"),
        ("{{ raise_exception('No system role') }}", "failed: .*No system role"),
        ("{{ strftime_now() }}", "failed"),
        ("{% include 'config.json' %}", "failed"),
        ("{{ strftime_now.__globals__.json }}", "failed"),
        ("{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}", "failed: .*recursion"),
        ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "without end"),
        ("{{ 'a' * 1000000 }}", "without end"),
        (
            "{% set n = namespace(s='a') %}{% for _ in range(26) %}{% set n.s = n.s + n.s %}{% endfor %}",
            "without end",
        ),
        ("{# nothing #}", "no text"),
    ],
)
def test_a_bad_template_gets_a_message_and_the_model_still_continues(chatbot, template, cause):
    source = chatbot(template)
    with pytest.raises(LabError, match=cause):
        source.wrap(["Hi"], None)
    assert len(source.scores([source.encode("Hi")])[0].logits) == 320


def test_a_model_without_a_template():
    source = loaded(TINY / "gpt2")
    assert (source.can_answer, source.default_system, source.speaks_chinese) == (False, "", False)
    assert (source.token_id(END), source.token_id("no such token")) == (0, None)
    with pytest.raises(LabError, match="no chat template"):
        source.wrap(["Hi"], None)
