"""From a string to a model that has given its first table. The peer counts pairs with `re.findall` and a
Counter (after rjieba, for Chinese)."""

import re
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

import rjieba

from model.files.importing import open_paths
from model.sources.library import Library
from model.sources.ngram.source import NgramSource
from tests.benchmarks import inputs
from tests.benchmarks.measure import AGAINST_A_PEER, compared, duration, in_turns
from tests.support import ngrams, scores_after

TITLE, COLUMNS = "Corpus", AGAINST_A_PEER


def counter(text):
    return Counter(pairwise(re.findall(r"\w+(?:'\w+)*|[^\w\s]", text.lower())))


def chinese_counter(text):
    return Counter(pairwise(rjieba.cut(text, True)))


def race(name, text, peer, goal=None, rounds=3):
    return compared(
        name, *in_turns(lambda: scores_after(ngrams(text), ""), lambda: peer(text), rounds=rounds), goal
    )


def from_file(path):
    opened = open_paths([path])
    return scores_after(Library(opened.corpora).source(opened.content), "the")


def rows():
    ten = inputs.english(10)
    yield race("English 10 MB, against Counter", ten, counter, 5, rounds=5)
    yield race("English 40 MB, against Counter", inputs.english(40), counter, 5)
    yield race("The Bible, 4 MB", inputs.bible(), counter)
    yield race("Cyrillic, 8 MB", inputs.cyrillic(), counter)
    yield race("Simplified Chinese, 2 MB", inputs.chinese(), chinese_counter, 1)
    yield race("Traditional Chinese, 2 MB", inputs.traditional(), chinese_counter, 1)
    for name, text in inputs.awkward():
        yield race(name[0].upper() + name[1:], text, counter)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "a.txt")).write_text(ten, encoding="utf-8")
        times = in_turns(lambda: from_file(path), lambda: counter(path.read_text(encoding="utf-8")), rounds=3)
        yield compared("English 10 MB, from the file", *times)
    index = ngrams(ten)._index
    commonest = index.tokens[index.counts.argmax()]
    context = (*index.tokens[index.text[index.positions(index.counts.argmax())[99] - 6 :][:6]], commonest)
    times = in_turns(
        *(lambda n=n: NgramSource(index, n).scores([context])[0].ranked for n in range(1, 9)), rounds=5
    )
    yield "Table after the commonest token of 10 MB, n = 2 to 8", duration(max(times[1:])), "", "", "16.7 ms"
    yield "The same, n = 1", duration(times[0]), "", "", "16.7 ms"
