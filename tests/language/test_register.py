import pytest

from shohoj.language.register import find_register
from shohoj.text.document import segment


@pytest.mark.parametrize(
    ("text", "label", "strays"),
    [
        ("তাহারা মাঠে গিয়া খেলিতেছিল।", "sadhu", []),
        ("তাদের দল মাঠে গিয়ে খেলছিল।", "cholito", []),
        ("তাদের দল মাঠে গিয়া খেলছিল।", "mixed", [("গিয়া", "গিয়ে")]),
        ("তাহারা মাঠে গিয়া খেলছিল।", "mixed", [("খেলছিল", "খেলিতেছিল")]),
        ("সে হাসিয়া কহিল, “আমি যাচ্ছি।” তাহার পর উঠিল।", "sadhu", []),
        ("সে হাসিয়া কহিল, আমি যাচ্ছি।\nতাহার পর উঠিল।", "sadhu", []),
        ("আকাশ নীল।", None, []),
        ("", None, []),
    ],
)
def test_register(text, label, strays):
    register = find_register(segment(text))
    assert register.label == label
    assert [(text[s.start : s.end], s.suggestion) for s in register.spans] == strays
