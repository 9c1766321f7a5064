import pytest
from hypothesis import given
from hypothesis import strategies as st

from shohoj.formats.reading import parse

MARKDOWN = """\
---
title: বাদ
---
# বই *পড়া* #

[বই](বই.md "বই") আর `বই` আর ![বই](বই.png) বই[^১] &amp; \\*
> উদ্ধৃত
> বই

```
বাদ
```

| বই | খাতা \\| বই |
|---|---|
| ১ | বই |

1. [x] বই<br>বই <!-- বাদ --> [বই][সূত্র]

<div title="বই">বই<script>বাদ</script></div>

[সূত্র]: বই.html
"""


def markdown(text):
    return parse(text.encode(), "a.md")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_markdown_prose_and_its_places(newline, edits):
    markup = MARKDOWN.replace("\n", newline)
    source = markdown(markup)
    assert " ".join(source.text.split()) == (
        "বই পড়া বই আর আর বই & * উদ্ধৃত বই বই খাতা | বই ১ বই বই বই বই বই"
    )
    changes = edits(source.text, *[("বই", "পুথি")] * source.text.count("বই"))
    assert [source.locate(edit.start) for edit in changes] == [
        *[(4, 3), (6, 2), (6, 43), (8, 3), (14, 3), (14, 16), (16, 7)],
        *[(18, 8), (18, 14), (18, 31), (20, 17)],
    ]
    edited = source.edited(changes)
    assert edited.replace("পুথি", "বই") == markup
    assert markdown(edited).text == source.text.replace("বই", "পুথি")


@pytest.mark.parametrize(
    ("markup", "old", "new", "expected"),
    [
        ("সে **করিয়া**ছিল।", "করিয়াছিল", "করেছিল", "সে **করে**ছিল।"),
        ("সে গমন **করিল**।", "গমন করিল", "রওনা হলো", "সে রওনা **হলো**।"),
        ("সে গমন **করিল**।", "গমন করিল", "গেল", "সে গেল।"),
        ("> সে গমন\n> করিল।", "গমন করিল", "গেল", "> সে গেল।"),
        ("সে &#2476;ই পড়ে", "বই", "খাতা", "সে খাতা পড়ে"),
        ("সে বই পড়ে", "বই", "*খাতা*", "সে \\*খাতা\\* পড়ে"),
    ],
)
def test_markdown_edits_across_markup(markup, old, new, expected, edits):
    source = markdown(markup)
    assert source.edited(edits(source.text, (old, new))) == expected


FRAGMENTS = [*"*_`[]()<>!#|\\&;:-~\t\n ", "\n\n", "\r\n", "> ", "- ", "](", "<b>", "বই", " বই "]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join))
def test_any_markdown_is_traced_to_its_source(edits, markup):
    source = markdown(markup)
    changes = edits(source.text, *[("বই", "কলম")] * source.text.count("বই"))
    edited = source.edited(changes)
    assert edited.replace("কলম", "বই") == markup
    assert markdown(edited).text == source.text.replace("বই", "কলম")


@pytest.mark.parametrize(
    ("markup", "prose"),
    [
        ("<title>বাদ</title><nav>বাদ</nav><p>এক<script>বাদ</script><p hidden>বাদ", "এক"),
        ("<div>বাদ</div><main><p>এক</p></main><div>বাদ</div>", "এক"),
        ("<p>এ<b>ক</b>\n  দুই<br>\nতিন<sup><a href='#n'>১</a></sup>", "এক দুই\nতিন"),
        ("<table><tr><td>এক<td>দুই</table><ul><li>তিন<li>চার", "এক\n\nদুই\n\nতিন\n\nচার"),
        ("<body>এক<pre><code>বাদ</code></pre></body></html><p>&#2476;ই", "এক\n\nবই"),
        ("<meta charset='windows-1252'><p>এক", "এক"),
        ("<p><span style='font-family:SutonnyMJ'>eB</span> PDF", "বই PDF"),
        ("<p><font>এক" * 600, "\n\n".join(["এক"] * 600)),
        ("", ""),
    ],
    ids=range(9),
)
def test_html_prose(markup, prose):
    assert parse(markup.encode(), "a.html").text == prose
