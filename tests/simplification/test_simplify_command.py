import json

import shohoj

TEXT = "জননী আসিলেন।\r\nসে হাসিল।"


def test_prints_only_the_text(cli):
    done = cli("simplify", "--text", "জননী আসিলেন।")
    assert (done.stdout, done.stderr) == ("মা এলেন।\n", "")


def test_json_mirrors_the_library(cli):
    printed = json.loads(cli("simplify", "--json", "--text", TEXT).stdout)
    assert printed == shohoj.simplify(TEXT).to_dict()
    assert list(printed) == ["text", "edits", "suggestions", "warnings", "before", "after"]


def test_diff_locates_each_edit_and_escapes_controls(cli):
    lines = cli("simplify", "--diff", stdin="ভোর হল।\n\x1b[2Jসে আসিল।").stdout.splitlines()
    assert lines == ["2:8: register: \\u001b[2Jসে [-আসিল-]{+এল+}।", lines[1]]
    assert "before: class" in lines[1]


def test_output_keeps_line_ends_and_never_replaces_the_input(cli, tmp_path):
    source, output = tmp_path / "in.txt", tmp_path / "out.txt"
    source.write_bytes(TEXT.encode())
    assert cli("simplify", source, "-o", output).returncode == 0
    assert output.read_bytes() == "মা এলেন।\r\nসে হাসল।".encode()
    refused = cli("simplify", source, "--json", "-o", source)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert source.read_bytes() == TEXT.encode()
