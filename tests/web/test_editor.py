"""The editor in real Chromium."""

import shutil
import textwrap
from io import BytesIO

import docx
import pytest

import shohoj
from shohoj.web.panel import panel

expect = pytest.importorskip("playwright.sync_api").expect

EASY = "আমি ভাত খাই।"
HARD = (
    "এমতাবস্থায় সংশ্লিষ্ট কর্তৃপক্ষের পূর্বানুমোদন ব্যতিরেকে অবকাঠামোগত "
    "আধুনিকায়ন কার্যক্রম অনতিবিলম্বে স্থগিত করার সিদ্ধান্ত গৃহীত হয়েছে।"
)
SADHU, CHOLITO = "তাহারা মাঠে খেলিতেছিল।", "তারা মাঠে খেলছিল।"
SCRIPT = "<script>alert(1)</script><img src=x onerror=alert(2)>"


def settled(page):
    expect(page.locator("#panel")).to_have_attribute("aria-busy", "false")


def write(page, text):
    page.locator("#text .cm-content").focus()
    page.keyboard.insert_text(text)
    settled(page)


def upload(page, name, data):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": data})
    expect(page.locator("#notices")).not_to_contain_text("পড়া হচ্ছে")
    settled(page)


def download(page, choice):
    page.click("#downloads summary")
    with page.expect_download() as started:
        page.click(choice)
    return started.value.path().read_bytes()


def text_of(page):
    return download(page, "#as-text").decode()


def simplify(page, mode="register"):
    page.click("#simplify")
    page.select_option("#mode", mode)
    expect(page.locator("#progress")).to_contain_text("টি প্রস্তাব")


def assert_panel_is_that_of(page, text, grade=5):
    report = shohoj.analyze(text, reader=f"class-{grade}")
    html = panel(
        report, grade, hard_words=len(report.hard_words), strays=len(report.register.spans)
    )
    parsed = "html => Object.assign(document.createElement('div'), {innerHTML: html}).innerHTML"
    assert page.inner_html("#summary") == page.evaluate(parsed, html)


def novel(examples, copies):
    """One paragraph a line, each different from the rest."""
    lines = [line for text in examples.values() for line in text.splitlines() if line]
    return "\n".join(f"{copy} সালে {line}" for copy in range(copies) for line in lines)


def test_typing_colours_sentences_and_a_click_tells_why(page):
    page.click("#text .cm-content")
    page.keyboard.type(f"{EASY} ")
    page.keyboard.insert_text(HARD)
    expect(page.locator("#text .simple")).to_have_text(EASY)
    expect(page.locator("#text .complex")).to_have_text(HARD)
    page.locator("#text .hard").first.click()
    expect(page.locator(".card")).to_contain_text("কঠিন শব্দ")
    expect(page.locator(".card .change")).to_have_text(page.inner_text("#text .hard"))
    expect(page.locator(".card")).to_contain_text("বাক্যটি লম্বা")
    page.keyboard.press("Escape")
    expect(page.locator(".card")).to_have_count(0)


def test_highlights_and_edits_stay_in_place_after_emoji(page):
    write(page, f"👨‍👩‍👧 😀😀 {EASY} {SADHU}")
    simplify(page)
    assert page.locator(".struck").all_inner_texts() == ["তাহারা", "খেলিতেছিল"]
    expect(page.locator("#original .simple").first).to_have_text(EASY)
    page.click("#accept-all")
    assert text_of(page) == f"👨‍👩‍👧 😀😀 {EASY} {CHOLITO}"


def test_accepting_rejecting_and_undoing_edits(page):
    write(page, SADHU)
    simplify(page)
    page.locator(".proposed").last.click()
    page.click(".card .primary")
    assert text_of(page) == "তাহারা মাঠে খেলছিল।"
    page.click(".struck")
    page.click(".card >> text=বাতিল করুন")
    expect(page.locator(".proposed")).to_have_count(0)
    page.keyboard.press("Control+z")
    expect(page.locator(".proposed")).to_have_text(["তারা"])
    page.click("#undo")
    expect(page.locator(".proposed")).to_have_text(["তারা", "খেলছিল"])
    assert text_of(page) == SADHU
    page.click("#redo")
    expect(page.locator(".proposed")).to_have_text(["তারা"])
    expect(page.locator("#original")).to_have_text(SADHU)


def test_accept_all_gives_the_simplifiers_text_and_both_levels(page, examples):
    write(page, examples["sadhu"])
    simplify(page, "all")
    expect(page.locator("#level-before")).to_contain_text("সহজ")
    expect(page.locator("#level-projected")).to_contain_text("সহজ")
    projected = page.inner_html("#level-projected")
    page.click("#accept-all")
    settled(page)
    assert page.inner_html("#level-now") == projected != page.inner_html("#level-before")
    page.click("#copy")
    assert (
        page.evaluate("navigator.clipboard.readText()") == shohoj.simplify(examples["sadhu"]).text
    )


def test_choosing_an_alternative(page, examples):
    text = examples["notice"]
    index, edit = next(p for p in enumerate(shohoj.simplify(text).edits) if p[1].alternatives)
    write(page, text)
    simplify(page, "all")
    page.locator(".proposed").nth(index).click()
    page.locator(".card .option").first.click()
    assert text_of(page) == text[: edit.start] + edit.alternatives[0] + text[edit.end :]


def test_typing_over_a_word_withdraws_its_edit(page):
    write(page, SADHU)
    simplify(page)
    page.locator("#text .cm-content").press("Control+Home")
    page.keyboard.press("Delete")
    expect(page.locator(".proposed")).to_have_text(["খেলছিল"])


def test_keyboard_alone_reviews_edits(page):
    write(page, SADHU)
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".proposed")).to_have_count(2)
    for key in ("F8", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#text .cm-content")).to_have_text(CHOLITO)
    expect(page.locator("#text .cm-content")).to_be_focused()


def test_first_visit_offers_examples_and_mixed_register_can_be_mended(page, examples):
    expect(page.locator(".example")).to_have_count(len(examples))
    page.click(".example >> text=আমাদের গ্রাম")
    page.click(".cm-line .stray >> text=তাহারা")
    page.click(".card .option")
    assert text_of(page) == examples["essay"].replace("তাহারা", "তারা")


def test_draft_reader_and_language_survive_a_reload(page):
    write(page, HARD)
    page.select_option("#reader", "class-9")
    page.click("#language")
    page.reload()
    settled(page)
    expect(page.locator("#simplify")).to_have_text("Simplify")
    expect(page.locator("#text .cm-content")).to_have_text(HARD)
    assert_panel_is_that_of(page, HARD, 9)


def test_draft_survives_a_stopped_server(blank_page, start_server):
    page, first = blank_page, start_server()
    page.goto(first.url)
    write(page, EASY)
    first.stop()
    page.keyboard.insert_text(f" {HARD}")
    expect(page.locator("#notices")).to_contain_text("shohoj serve")
    start_server(port=first.port)
    expect(page.locator("#text .complex")).to_have_text(HARD)
    expect(page.locator("#notices")).to_be_empty()
    page.reload()
    expect(page.locator("#text .cm-content")).to_have_text(f"{EASY} {HARD}")


def test_markup_in_text_and_file_name_stays_text(page):
    name, text = "<script>alert(3)<img src=x onerror=alert(4)>.txt", f"{SCRIPT} {SADHU} {HARD}"
    upload(page, name, text.encode())
    expect(page.locator("#notices")).to_contain_text(name)
    expect(page.locator("#text .cm-content")).to_have_text(text)
    page.keyboard.press("F8")
    simplify(page)
    expect(page.locator("#original")).to_contain_text(SCRIPT)
    upload(page, name, b"\0\1\2\xff" * 9)
    expect(page.locator("#notices")).to_contain_text(f"খোলা গেল না: {name}")
    assert page.locator("body script, img[src=x]").count() == 0


def test_word_file_comes_back_with_its_formatting(page):
    document, data = docx.Document(), BytesIO()
    document.add_heading("খেলা 😀")
    document.add_paragraph().add_run(SADHU).bold = True
    document.save(data)
    upload(page, "খেলা.docx", data.getvalue())
    simplify(page)
    page.click("#accept-all")
    heading, body = docx.Document(BytesIO(download(page, "#as-opened"))).paragraphs
    assert (heading.text, body.text, body.runs[0].bold) == ("খেলা 😀", CHOLITO, True)


def test_markdown_with_windows_line_ends_comes_back_as_it_was(page):
    markdown = "# খেলা 😀\r\n\r\nএক\r\nদুই।\r\n\r\n**{}**\r\n"
    upload(page, "a.md", markdown.format(SADHU).encode())
    simplify(page)
    page.click("#accept-all")
    assert download(page, "#as-opened").decode() == markdown.format(CHOLITO)


def test_dropped_bijoy_file_can_be_converted(page):
    files = page.evaluate_handle(
        "() => { const t = new DataTransfer(); t.items.add(new File(['Avwg fvZ LvB|'], 'a.txt'));"
        " return t }"
    )
    page.dispatch_event("#text .cm-content", "drop", {"dataTransfer": files})
    page.click("text=বিজয় থেকে")
    expect(page.locator("#text .cm-content")).to_have_text(EASY)


@pytest.mark.skipif(not shutil.which("tesseract"), reason="install tesseract-ocr-ben")
def test_scanned_pdf_is_read_by_ocr_on_request(page):
    write(page, EASY)
    scan = BytesIO()
    picture = pytest.importorskip("PIL.Image").open(BytesIO(page.locator("#text").screenshot()))
    picture.convert("RGB").save(scan, "PDF", resolution=150)
    page.click("#clear")
    upload(page, "scan.pdf", scan.getvalue())
    expect(page.locator("#notices")).to_contain_text("পাতার ছবি আছে")
    page.click("#notices button >> text=OCR")
    expect(page.locator("#text .cm-content")).to_contain_text("ভাত")


def test_pasted_bijoy_text_can_be_converted(page):
    page.evaluate("navigator.clipboard.writeText('Avwg fvZ LvB|')")
    page.locator("#text .cm-content").press("Control+v")
    page.click("text=বিজয় থেকে")
    expect(page.locator("#text .cm-content")).to_have_text(EASY)


def test_composition_is_not_disturbed(page):
    write(page, f"{EASY} ")
    session = page.context.new_cdp_session(page)
    page.evaluate("addEventListener('compositionend', () => window.ended = true, true)")

    def compose(text):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        session.send("Input.imeSetComposition", {"text": text, **caret})

    with page.expect_response("**/summary"):
        compose("কর্")
    page.wait_for_timeout(100)
    compose("কর্তৃপক্ষ")
    assert page.locator("#text .simple, #text .complex").all_inner_texts() == [EASY]
    assert page.evaluate("window.ended") is None
    session.send("Input.insertText", {"text": "কর্তৃপক্ষ"})
    expect(page.locator("#text .simple, #text .complex")).to_have_text([EASY, "কর্তৃপক্ষ"])


def test_late_reply_never_paints_newer_text(page):
    settled(page)
    held = []
    page.route("**/summary", lambda route: held.append(route))

    def next_held():
        for _ in range(600):
            if held:
                return held.pop()
            page.wait_for_timeout(50)
        pytest.fail("the page asked for no summary")

    page.locator("#text .cm-content").focus()
    page.keyboard.insert_text(HARD)
    late = next_held()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(EASY)
    late.continue_()
    fresh = next_held()
    assert page.locator("#text .simple, #text .complex").count() == 0
    fresh.continue_()
    expect(page.locator("#text .simple")).to_have_text(EASY)


@pytest.mark.parametrize("layout", ["paragraphs", "lines", "wrapped", "wrapped without gaps"])
def test_panel_equals_the_analysis_of_the_whole_text(page, examples, layout):
    lines = [line for text in examples.values() for line in text.splitlines() if line]
    if "wrapped" in layout:
        lines = [textwrap.fill(line, 60) for line in lines]
    text = ("\n\n" if layout in ("paragraphs", "wrapped") else "\n").join(lines)
    write(page, text)
    assert_panel_is_that_of(page, text)


def test_only_the_changed_paragraph_of_a_novel_is_sent(page, examples):
    text = novel(examples, 52)
    assert len(text.split()) > 30_000
    upload(page, "novel.txt", text.encode())
    sent = []
    page.on("request", lambda request: sent.append(request.post_data or ""))
    page.locator("#strip button").last.click()
    assert page.eval_on_selector("#text .cm-scroller", "e => e.scrollTop / e.scrollHeight") > 0.9
    page.keyboard.insert_text(f"{EASY} ")
    settled(page)
    assert 0 < sum(map(len, sent)) < 2_000
    assert_panel_is_that_of(page, text_of(page))


def test_original_scrolls_along_with_the_result(page, examples):
    write(page, novel(examples, 4))
    page.locator("#strip button").nth(30).click()
    simplify(page)
    page.eval_on_selector("#text .cm-scroller", "e => e.scrollTop += 900")
    page.wait_for_function(
        """() => new Set(["#original", "#text"].map((pane) => {
          const { top } = document.querySelector(pane).getBoundingClientRect();
          const lines = [...document.querySelectorAll(`${pane} .cm-line`)];
          const line = lines.find((one) => one.getBoundingClientRect().bottom > top + 5);
          return line?.textContent.slice(0, 10) ?? pane;
        })).size === 1"""
    )


@pytest.mark.parametrize("language", ["bn", "en"])
def test_nothing_overflows_a_phone(page, examples, language):
    page.set_viewport_size({"width": 360, "height": 700})
    if language == "en":
        page.click("#language")
    write(page, examples["sadhu"])
    page.click("#brief")
    expect(page.locator("#summary")).to_be_visible()
    page.click("#simplify")
    expect(page.locator("#accept-all")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_api_page_tries_a_route(page, server):
    page.goto(f"{server.url}/docs")
    page.locator("text=Send").first.click()
    expect(page.locator("pre").first).to_contain_text('"sentences"')
