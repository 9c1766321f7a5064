"""Word vectors made here: fitted to the corpora, or taken once from an encoder and kept."""

from collections import Counter
from pathlib import Path
from zlib import crc32

from gensim.models import FastText, KeyedVectors, Word2Vec
from gensim.models.fasttext import save_facebook_model
from sklearn.decomposition import PCA

from shohoj.neural.classifier import split_task, texts
from shohoj.neural.job import Progress
from shohoj.neural.vectors import load_vectors
from shohoj.storage import atomic_path
from shohoj.text.document import segment
from shohoj.training.corpora import classics, textbooks
from shohoj.training.paper_task import load_paper_task

_ENCODED_WORDS = 25_000
_NGRAM_BUCKETS = 200_000


def make_vectors(
    data: Path, output: Path, method: str, size: int, epochs: int, seed: int, progress: Progress
) -> None:
    """`method` is word2vec, fasttext, or anything that `load_vectors` accepts."""
    with atomic_path(output) as draft:
        draft.touch()
        if method in ("word2vec", "fasttext"):
            sentences = unlabelled_sentences(data)
            progress(f"fitting {method} to {sum(map(len, sentences)):,} words")
            fit_vectors(sentences, draft, method, size, epochs, seed)
        else:
            train = texts(load_paper_task(data).train)
            counts = Counter(word for text in train for word in text.split())
            words = [word for word, _ in counts.most_common(_ENCODED_WORDS)]
            progress(f"encoding {len(words):,} words")
            table = load_vectors(method, words)
            if size < min(table.shape):
                table = PCA(size, random_state=seed).fit_transform(table)
            vectors = KeyedVectors(table.shape[1])
            vectors.add_vectors(words, table)
            _save(vectors, draft)


def fit_vectors(
    sentences: list[list[str]], output: Path, method: str, size: int, epochs: int, seed: int
) -> None:
    """CBOW, as in the published Bangla vectors. One worker, or the seed would not repeat a run."""
    options = {"vector_size": size, "epochs": epochs, "seed": seed, "min_count": 3, "workers": 1}
    if method == "word2vec":
        _save(Word2Vec(sentences, alpha=0.05, **options).wv, output)
    else:
        model = FastText(sentences, alpha=0.05, min_n=4, max_n=5, bucket=_NGRAM_BUCKETS, **options)
        save_facebook_model(model, str(output.resolve()))


def unlabelled_sentences(data: Path) -> list[list[str]]:
    """Prose classics, textbooks and the paper's sentences, less all that anything is tested on."""
    task = load_paper_task(data)
    split = split_task(task, "sources")
    tested = set(texts(task.valid + task.test + split.test))
    books = [book.read() for book in classics(data) if not (book.is_verse or book.is_held_out)]
    books += ["\n\n".join(book.chapters()) for book in textbooks(data)]
    sentences = dict.fromkeys(texts(split.train))
    for book in books:
        document = segment(book)
        for start, end in zip(document.bounds, document.bounds[1:], strict=False):
            sentences[" ".join(document.words[start:end])] = None
    # Sorting by a checksum mixes the books, the same way every time.
    return [
        s.split() for s in sorted(sentences.keys() - tested, key=lambda s: (crc32(s.encode()), s))
    ]


def _save(vectors: KeyedVectors, path: Path) -> None:
    vectors.save_word2vec_format(str(path.resolve()), binary=path.suffix == ".bin")
