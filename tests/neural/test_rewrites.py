import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shohoj
from shohoj.errors import ShohojError
from shohoj.neural.pairs import align
from shohoj.neural.rewrites import Inventory, derive

words = st.text("করইওািেু", min_size=1, max_size=6)


@given(words, words)
def test_a_rewrite_reproduces_its_pair(word, replacement):
    assert derive(word, replacement).apply(word) == replacement
    assert replacement in Inventory.learn([(word, replacement)], least=1).choices(word)


@pytest.mark.parametrize(
    ("pair", "word", "result"),
    [
        (("রাখিয়া", "রেখে"), "ডাকিয়া", "ডেকে"),
        (("রাখিয়াও", "রেখেও"), "ডাকিয়াই", "ডেকেই"),
        (("রাখিয়া", "রেখে"), "চলিয়া", None),
        (("করিলেন", "করলেন"), "দেখিলেন", "দেখলেন"),
        (("হইতে", "থেকে"), "হইতেই", "থেকেই"),
        (("হইতে", "থেকে"), "সহইতে", None),
    ],
)
def test_rewrites_generalise_only_to_words_that_they_fit(pair, word, result):
    assert derive(*pair).apply(word) == result


def test_edits_become_a_target_for_each_word():
    text = "তিনি তাহা শুনেন নাই। বেশ।"
    assert list(align(text, shohoj.simplify(text, register_only=True).edits)) == [
        (["তিনি", "তাহা", "শুনেন", "নাই"], ["তিনি", "তা", "শোনেন", "+নি"]),
        (["বেশ"], ["বেশ"]),
    ]


@pytest.mark.parametrize("function", [shohoj.analyze, shohoj.simplify])
def test_without_the_extra_the_message_says_how_to_install_it(function, tmp_path, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("shohoj.neural")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.delattr(shohoj, "neural")
    for name in ("torch", "safetensors"):
        monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(ShohojError, match=r"pip install .*\[neural\]"):
        function("আমি ভাত খাই।", model=tmp_path)
