import ast
import subprocess
import sys
import unicodedata
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src/shohoj"
LAYERS = [
    {"errors", "records", "storage"},
    {"text"},
    {"language"},
    {"readability"},
    {"simplification"},
    {"formats"},
    {"rewriting"},
    {"training", "neural"},
    {"cli", "web", "batch"},
]
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names}


def test_imports_point_down():
    upward = []
    for path in SOURCE.rglob("*.py"):
        layer = path.relative_to(SOURCE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_ours = isinstance(node, ast.ImportFrom) and node.module.startswith("shohoj.")
            if is_ours and layer in RANK and RANK[node.module.split(".")[1]] > RANK[layer]:
                upward.append(f"{path.relative_to(SOURCE)} imports {node.module}")
    assert upward == []


def test_bangla_in_the_source_is_in_normal_form():
    """Literals are compared with normalised words, so a precomposed য় would never match."""
    texts = {path: path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py")}
    assert [
        path for path, text in texts.items() if not unicodedata.is_normalized("NFC", text)
    ] == []


def test_the_main_jobs_import_nothing_heavy():
    program = """
import sys, shohoj, shohoj.cli.main
shohoj.analyze("সে আসিল।"), shohoj.simplify("সে আসিল।")
print(*{"sklearn", "scipy", "torch", "fastapi", "docx", "wordfreq"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-X", "utf8", "-c", program]).strip() == b""
