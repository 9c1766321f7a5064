"""Labels for books that have none: from name lists, from how words spread, and from a tagger.

News alone would teach that every rare word is a name.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from shohoj.language.entities import KINDS
from shohoj.language.nouns import inflect, noun_readings
from shohoj.language.tagger import Join, Tagger, joins
from shohoj.language.verbs import verb_readings
from shohoj.text.document import Document, Ints
from shohoj.text.units import is_bangla
from shohoj.training.tagging.entity_corpora import runs_to_labels
from shohoj.training.tagging.network import UNLABELLED, Labelled
from shohoj.training.tagging.word_lists import count_words, stems

_PERSON, _PLACE, _ORGANISATION = range(1, len(KINDS) + 1)
_SURE = {"given": _PERSON, "surname": _PERSON, "place": _PLACE, "organisation": _ORGANISATION}
_BURST_COUNT, _CHARACTER_BURST, _STRANGER_BURST = 10, 4, 40
_SPEAKING_SHARE = 0.04
_WIDESPREAD = 0.2
_SHORTEST_PART = 3


class BookLabeller:
    def __init__(
        self, books: Sequence[Document], names: Mapping[str, list[str]], ordinary: Collection[str]
    ) -> None:
        self._classes = dict.fromkeys(ordinary, "ordinary") | {
            name: kind for kind in ("either", "byname", *_SURE) for name in names[kind]
        }
        self._tails = tuple(names["tail"])
        self._name_ends = (*self._tails, *names["place tail"])
        self._speech = frozenset(names["speech"])
        self._counts = count_words(books)
        self._total = sum(self._counts.values())
        spread = Counter(form for book in books for form in book.forms)
        self._widespread = {form for form, n in spread.items() if n > _WIDESPREAD * len(books)}
        self._readings = {form: self._read(form) for form in self._counts}

    def _read(self, word: str) -> tuple[str, str]:
        """The stem of a word, and its class."""
        plain = word.replace("'", "").replace("’", "")
        if word not in self._classes and (not is_bangla(word) or verb_readings(plain)):
            return word, "ordinary"
        for stem in stems(word):
            if stem in self._classes:
                return stem, self._classes[stem]
        for stem in stems(word):
            heads = (stem.removesuffix(tail) for tail in self._tails if stem.endswith(tail))
            if any(self._classes.get(head) in ("given", "either") for head in heads):
                return stem, "given"
        if word in self._widespread or any(map(self._is_compound, stems(word))):
            return word, "ordinary"
        return max(stems(word), key=lambda stem: (len(stem) > 2) * self._counts[stem]), "unknown"

    def _is_compound(self, stem: str) -> bool:
        """Two ordinary words, as in তীব্রস্বর. Names of people and places end in their own ways."""
        return not stem.endswith(self._name_ends) and any(
            self._classes.get(stem[:cut]) in ("ordinary", "either")
            and self._classes.get(stem[cut:]) == "ordinary"
            for cut in range(_SHORTEST_PART, len(stem) - _SHORTEST_PART + 1)
        )

    def label(self, book: Document, teacher: Tagger | None, *, is_literary: bool) -> Labelled:
        """Without a teacher, the words that the lists can't settle stay unlabelled."""
        between = joins(book)
        stem_forms, form_classes = zip(*(self._readings[form] for form in book.forms), strict=True)
        distinct, stem_ids = np.unique(stem_forms, return_inverse=True)
        stem_ids, classes = stem_ids[book.word_ids], np.array(form_classes)[book.word_ids]
        is_bare = (np.array(book.forms) == np.array(stem_forms))[book.word_ids]
        follows_bare = np.roll(is_bare, 1) & (between[:-1] == Join.SPACE)
        burst = self._bursts(book, distinct.tolist())[stem_ids]

        kinds = np.select([classes == name for name in _SURE], list(_SURE.values()), 0)
        kinds[(classes == "unknown") | ((burst > _STRANGER_BURST) & (kinds == 0))] = UNLABELLED
        # A character is frequent in one book, and speaks.
        speaks = np.roll(book.per_word(self._speech.__contains__, bool) & follows_bare, -1)
        speaking = (np.bincount(stem_ids, speaks) / np.bincount(stem_ids))[stem_ids]
        is_character = (burst > _CHARACTER_BURST) & (speaking > _SPEAKING_SHARE)
        is_character &= np.isin(classes, ("given", "either", "unknown"))
        kinds[is_character] = _PERSON
        # ঢাকা দেওয়া is a verb.
        is_verb = book.per_word(lambda word: bool(verb_readings(word)), bool)
        kinds[(kinds == _PLACE) & is_verb & np.roll(is_verb & follows_bare, -1)] = 0
        if teacher:
            kinds = _ask(teacher, book, between, kinds, stem_ids, is_literary)
        may_open = np.isin(classes, ("given", "either")) | (kinds == _PERSON)
        full_names = np.isin(classes, ("surname", "byname")) & follows_bare & np.roll(may_open, 1)
        kinds[full_names | np.roll(full_names, -1)] = _PERSON
        if not is_literary and not teacher:
            kinds[(kinds == 0) & (np.roll(kinds, 1) != 0) & follows_bare] = UNLABELLED
        # Two characters side by side, as in রমেশ কমলাকে বলিল, are two names.
        labels = runs_to_labels(kinds, follows_bare & ~(is_character & is_literary))
        return Labelled(book.words, between[:-1], labels)

    def _bursts(self, book: Document, stem_forms: list[str]) -> np.ndarray:
        """How many times more often each stem occurs in this book than in the others."""
        counts = count_words([book])
        here = np.array([counts[stem] for stem in stem_forms])
        elsewhere = np.array([self._counts[stem] for stem in stem_forms]) - here + 1
        ratios = here / book.word_count / (elsewhere / (self._total - book.word_count))
        return np.where(here >= _BURST_COUNT, ratios, 0)


def _ask(
    teacher: Tagger, book: Document, between: Ints, kinds: Ints, stem_ids: Ints, is_literary: bool
) -> Ints:
    """Settle an open word by the teacher's mean opinion of its stem over the whole book."""
    odds = teacher.probabilities(book, between)
    by_kind = np.column_stack([odds[:, 0], odds[:, 1::2] + odds[:, 2::2]])
    counts = np.bincount(stem_ids)
    means = np.column_stack([np.bincount(stem_ids, column) / counts for column in by_kind.T])
    named = 1 - means[stem_ids, 0]
    # Among the rare words of the classics, one sighting is weak evidence of a name.
    is_rare = (counts[stem_ids] < 3) & is_literary
    verdicts = np.select(
        [named > np.where(is_rare, 0.95, 0.5), named < np.where(is_rare, 0.8, 0.01)],
        [means[stem_ids, 1:].argmax(axis=1) + 1, 0],
        UNLABELLED,
    )
    settled = np.where(kinds == UNLABELLED, verdicts, kinds)
    if is_literary:
        return settled
    # Textbooks name things with ordinary words, as news does: ঢাকা বিশ্ববিদ্যালয়.
    near = np.convolve(settled > 0, np.ones(5), "same") > 0
    return np.where(near & (odds[:, 0] < 0.5), by_kind[:, 1:].argmax(axis=1) + 1, settled)


def with_other_names(
    text: Labelled, names: Mapping[str, list[str]], random: np.random.Generator
) -> Labelled:
    """`text` with its names replaced, so that context alone must show some names."""
    known = {name for kind in (*_SURE, "either") for name in names[kind]}

    def pick(*classes: str) -> str:
        listed = names[classes[random.integers(len(classes))]]
        return listed[random.integers(len(listed))]

    words, before, labels = [], [], []
    following = np.roll(text.labels, -1).tolist()
    for word, join, label, after in zip(
        text.words, text.before.tolist(), text.labels.tolist(), following, strict=True
    ):
        new = [word]
        readings = noun_readings(word) if label in (1, 3) and after != label + 1 else ()
        if inflection := next((found for stem, found in readings if stem in known), None):
            chance = random.random()
            if label == 3:
                new = [pick("place") if chance < 0.7 else pick("either") + pick("place tail")]
            elif chance < 0.5:
                new = [pick("given", "either", "either"), pick("surname", "byname")]
            else:
                new = [pick("given") + (pick("tail") if chance > 0.9 else "")]
            new[-1] = inflect(new[-1], inflection)
        elif label == 5 and after != label + 1 and random.random() < 0.3:
            new = ["".join(pick("letter") for _ in range(random.integers(3, 6)))]
        words += new
        before += [join, Join.SPACE][: len(new)]
        labels += [label, label + 1][: len(new)]
    return Labelled(words, np.array(before, np.int64), np.array(labels, np.int64))
