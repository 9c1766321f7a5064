"""A toy task and a toy encoder, small enough to train in a second or two."""

import random

import pytest

from shohoj.training.paper_task import Example

SHARED = ["আজ", "সেই", "আমাদের", "এখানে", "আবার", "তখন"]
TELLING = {
    False: ["মা", "পাখি", "ফুল", "বল", "মাছ", "ঘর"],
    True: ["রাষ্ট্র", "তত্ত্ব", "বিশ্লেষণ", "সংজ্ঞা", "অস্তিত্ব", "প্রক্রিয়া"],
}


@pytest.fixture(scope="session")
def examples():
    chance = random.Random(0)
    made = {}
    while (number := len(made)) < 400:
        is_complex = number % 2 == 1
        words = chance.sample(SHARED, chance.randint(1, 2)) + chance.sample(TELLING[is_complex], 2)
        text = " ".join(chance.sample(words, len(words)))
        source = f"{'complex' if is_complex else 'simple'}/{number // 2 % 4}"
        made.setdefault(text, Example(text, is_complex, source))
    return list(made.values())


@pytest.fixture(scope="session")
def split(examples):
    from shohoj.neural.classifier import Split

    return Split("paper", examples[:300], examples[300:350], examples[350:])


@pytest.fixture(scope="session")
def toy_corpora(examples, tmp_path_factory):
    data = tmp_path_factory.mktemp("corpora")
    learning = data / "BengaliReadability/Data/Learning"
    for example in examples:
        path = learning / "Initial data after preprocessing" / f"{example.source}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            file.write(example.text + "।\n")
    for name, part in (("valid", examples[300:350]), ("test", examples[350:])):
        rows = "".join(f"{e.text},{int(not e.is_complex)}\n" for e in part)
        (learning / f"{name}.csv").write_text("sentence,class\n" + rows, encoding="utf-8")
    return data


@pytest.fixture(scope="session")
def toy_encoder(tmp_path_factory):
    import torch
    import transformers

    letters = [chr(code) for code in range(0x981, 0x9CF)]
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "unused", *letters]
    pieces += ["##" + letter for letter in letters]
    folder = tmp_path_factory.mktemp("encoder")
    (folder / "vocab.txt").write_text("\n".join(pieces), encoding="utf-8")
    transformers.BertTokenizer.from_pretrained(folder, do_lower_case=False).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    config = transformers.BertConfig(vocab_size=len(pieces), num_hidden_layers=3, **sizes)
    transformers.BertModel(config).save_pretrained(folder)
    return str(folder)
