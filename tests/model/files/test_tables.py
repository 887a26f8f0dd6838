import math
from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from model.files import export
from model.files.importing import open_paths, open_text
from model.sources.ngram.recipe import Ngrams
from model.sources.table import Tables
from model.support import numbers
from model.support.messages import LabError
from tests.support import moment_of, xlsx

CLEAN = {"學校": 2.0, "公司": 1.0, "公園": -0.5}


@pytest.fixture
def read(tmp_path):
    def read(content, name="table.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return as_dict(open_paths([tmp_path / name]))

    return read


def as_dict(opened):
    (table,) = opened.content.tables
    return dict(zip(table.tokens, table.logits, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "學校,2\n公司,1\n公園,-0.5",
        "\ufeffToken,Logit\r\n學校,2.0\r\n\r\n公司,1.0\r\n,\r\n公園,-0.5\r\n",
        "第三週的例子\n\n詞;分數\n學校;2,0\n公司;1,0\n公園;-0,5\n",
        "學校\t２．０\n公司\t１\n公園\t−0.5\n",
        "學校 → 2.0\n公司 → 1.0\n公園 → −0.5\n",
        "Lesson 3\n學校 2\n公司 1\n公園 -0.5\n",
        "\nTABLE 1\n\n學校 2\n公司 1\n公園 -0,500\n",
        "學校：2\n公司：1\n公園：－0.5\n",
        "```csv\nword,logit\n學校,2\n公司,1\n公園,-0.5\nTotal,2.5\n```\n",
        "| word | logit |\n|---|---:|\n| 學校 | 2 |\n| 公司 | 1 |\n| 公園 | -0.5 |\n",
        "count,LOGIT,word\n9,2,學校\n9,1,公司\n9,-.5,公園\n",
    ],
)
def test_tables_as_people_write_them(read, text):
    assert read(text) == read(text, "table.txt") == as_dict(open_text("pasted", text)) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-16", "cp950", "gb18030"])
def test_other_encodings(read, encoding):
    assert read("詞元,分數\n學校,2\n公司,1\n公園,-0.5\n".encode(encoding)) == CLEAN


def test_total_is_a_token_unless_it_is_the_total(read):
    assert list(read("word,count\na,3\nb,2\ntotal,1\n")) == ["a", "b", "total"]


@pytest.mark.parametrize(
    "text",
    [
        "cat 1\nLesson 3\ndog 2",
        "Week 2\nMonth 1\nYear 0",
        "Week 2.5\nmonth 1\nyear 0",
        "练习 2\n考试 1\n作业 0",
        "Lesson 3\ncat 1",
    ],
)
def test_a_row_that_only_resembles_a_title_stays(read, text):
    assert list(read(text)) == text.split()[::2]


def test_a_workbook(read):
    assert read(xlsx([["Week 3"], [], ["word", "logit"], *CLEAN.items()]), "table.xlsx") == CLEAN


def test_counts_and_probabilities_become_logits(read):
    assert read('word,count\na,"1,200"\nb,1\nc,0\n') == {"a": math.log(1200), "b": 0, "c": None}
    assert read("word,probability\na,75%\nb,0.25\n") == {"a": math.log(0.75), "b": math.log(0.25)}
    assert read(xlsx([["word", "count"], ["a", 1.125], ["b", 1]]), "t.xlsx") == {"a": math.log(1.125), "b": 0}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,1\nb,2\n\na,3\n", "Row 4: “a” is already in row 1"),
        ("token,logit\na,1\nb,2x\n", "Row 3: “2x” is not a number"),
        ("a,1..5\nb,2\nc,3\n", "Row 1"),
        ("a,1\nb,nan\n", "Row 2.*NaN"),
        ("token,count\na,-1\n", "Row 2.*from 0 up"),
        ("token,count\na,1.200\n", "whole number or a decimal"),
        ("the\t1,234\ncat\t56\n", "counts or logits"),
        ("the;2,303\ncat;1,609\n", "counts or logits"),
        ("a,1,2\nb,3,4\n", "several columns"),
        ("token,logit\n", "no rows"),
    ],
)
def test_a_bad_table_names_the_row(read, text, cause):
    with pytest.raises(LabError, match=cause):
        read(text)


def test_a_spreadsheet_of_prose_is_a_corpus(tmp_path):
    rows = [["pupil", "answer"], *([n, "I think that the cat sat on the mat."] for n in range(5))]
    (tmp_path / "answers.xlsx").write_bytes(xlsx(rows))
    assert isinstance(open_paths([tmp_path / "answers.xlsx"]).content, Ngrams)


@pytest.mark.parametrize("text", ["0.5", "0,5", " .5 ", "０．５", "5e-1", "50%", "+0,50"])
def test_a_half(text):
    assert numbers.typed_number(text) == 0.5


TOKENS = st.text(st.sampled_from("a1 '\"=+-@,;\t\n\r<>&\\學.|"), min_size=1, max_size=6)


@given(st.dictionaries(TOKENS, st.floats(-1e6, 1e6), min_size=1))
@example({"a b c d": 0.0, "1 1 1": 0.0})
def test_the_export_reads_back(logits):
    assert as_dict(open_text("export", export.table_csv(moment_of(logits)))) == logits


def test_formulas_are_guarded(read):
    logits = {"=1+1": 2.0, "<b>": 1.0, "'=x": 0.0, " -1": -1.0}
    data = export.for_excel(export.table_csv(moment_of(logits)))
    assert data.startswith(b"\xef\xbb\xbftoken,count,logit,model_probability,probability\r\n'=1+1,,2.0,")
    assert read(data) == logits


CELLS = [
    "a",
    "token",
    "count",
    "logit",
    "p",
    "1",
    "1.234",
    "-inf",
    "1e999",
    "%",
    '"',
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    " ",
    "→",
    "\0",
    "²",
]


@given(st.lists(st.sampled_from(CELLS)).map("".join))
def test_any_text_gives_a_usable_table_a_corpus_or_a_message(text):
    with suppress(LabError):
        opened = open_text("fuzz", text)
        if isinstance(opened.content, Tables):
            assert moment_of(as_dict(opened)).trace.final.probabilities.sum() == pytest.approx(1)


@pytest.mark.parametrize(
    "name", ["出现次数", "出現機率", "数量", "Frequencies", "%", "Likelihood", "Times seen"]
)
def test_headers_that_mean_counts_or_shares(read, name):
    assert read(f"word,{name}\ncat,50\ndog,30\n") == {"cat": math.log(50), "dog": math.log(30)}


def test_whole_numbers_under_an_unknown_header_are_ambiguous(read):
    with pytest.raises(LabError, match="counts or logits"):
        read("word,votes\ncat,50\ndog,30\n")


@pytest.mark.parametrize("gap", [" ", " → ", ": "])
def test_decimal_commas_without_a_separator(read, gap):
    assert read(f"學校{gap}2,0\n公司{gap}1,0\n公園{gap}-0,5\n", "a.txt") == CLEAN


def test_the_account_says_what_was_left_out():
    assert (
        str(open_text("", "cat,two\ndog,1\nfox,0.5").account)
        == "Read a table of 2 logits. Left out: “cat two”."
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("book.txt", "".join(f"Chapter {number}\n" for number in range(70)) + "It was a fine day.\n"),
        ("class.txt", "Amy C\nBen P\nCarl W\nDee L\n"),
        ("names.txt", "Count Dracula\nChance Miller\nJay Z\n"),
        ("reviews.csv", "这家餐厅的菜很好吃,5\n服务员的态度不太好,2\n"),
    ],
    ids=["book", "class", "names", "reviews"],
)
def test_prose_that_resembles_a_table(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert isinstance(open_paths([tmp_path / name]).content, Ngrams)
