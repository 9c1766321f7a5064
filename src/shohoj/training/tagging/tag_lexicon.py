"""The parts of speech that a word can have, from open word lists and from its shape."""

import re
from collections import Counter
from pathlib import Path

from shohoj.language.nouns import noun_readings, stems
from shohoj.language.parts_of_speech import Tag
from shohoj.language.verbs import verb_readings
from shohoj.text.units import count_visual_units, is_bangla
from shohoj.training.tagging.word_lists import dictionary, word_groups

Tags = tuple[Tag, ...]

_COUNTER = re.compile("(?:টি|টা|টে|টো|জন|খানা|খানি|গুলো|গুলি)[ইও]?$")
_SHAPES = (
    (re.compile("(?:ভাবে|রূপে|ক্রমে|বশত|তঃ|পূর্বক)[ইও]?$"), Tag.ADV),
    (re.compile("..(?:মূলক|পূর্ণ|হীন|শীল|যোগ্য|জনক|ভিত্তিক|যুক্ত|কৃত|বিহীন|প্রাপ্ত)$"), Tag.ADJ),
    (re.compile("..(?:লুম|তুম|চ্চে|চ্চি|েচে|েচি|েচেন)$"), Tag.VERB),
)
_OUTWEIGHS = 15
_NAME_CLASSES = ("given", "surname", "place", "organisation")


class TagLexicon:
    def __init__(self, data: Path, counts: Counter[str]) -> None:
        """`counts` of words in plain text weigh one reading of a word against another."""
        self.own: dict[str, Tags] = {
            word: tuple(Tag[name] for name in names.split())
            for names, words in word_groups("word_classes.tsv").items()
            for word in words
        }
        self.listed: dict[str, Tags] = {}
        for word, names in dictionary(data).items():
            known = ("NOUN" if name == "PROPN" else name for name in names)
            if tags := tuple(dict.fromkeys(Tag[n] for n in known if n not in ("VERBAL", "PART"))):
                self.listed[word] = tags
        names_by_class = word_groups("names.tsv")
        self.listed |= {name: (Tag.NOUN,) for c in _NAME_CLASSES for name in names_by_class[c]}
        self._counts = counts
        # The uses of each verb and each noun in forms that can be nothing else.
        self._as_verb: Counter[str] = Counter()
        self._as_noun: Counter[str] = Counter()
        for word, count in counts.items():
            verbs, stem = verb_readings(word), self._stem(word)
            if verbs and not stem:
                self._as_verb[verbs[0].verb.lemma] += count
            elif stem and not verbs:
                self._as_noun[stem] += count

    def tags(self, word: str) -> Tags:
        """The possible tags, the likeliest first; none for a word that nothing explains."""
        if word in self.own:
            return self.own[word]
        if not is_bangla(word) or word[0].isdigit():
            return (Tag.QUANT,) if word[0].isdigit() else (Tag.NOUN,)
        if word[-1] in "ইও" and word not in self.listed and len(word) > 2 and word[:-1] in self.own:
            return self.own[word[:-1]]
        if self.own.get(_COUNTER.sub("", word)) == (Tag.QUANT,):
            return (Tag.QUANT,)
        nominal = self._nominal(word)
        plain = word.replace("'", "").replace("’", "").rstrip("্")
        if not (verbs := verb_readings(plain)):
            return nominal
        verb_uses = max(self._as_verb[reading.verb.lemma] for reading in verbs)
        noun_uses = self._as_noun[self._stem(word)]
        is_long = count_visual_units(word) > 3 and word not in self.listed
        if is_long or verb_uses > _OUTWEIGHS * noun_uses:
            return (Tag.VERB,)
        return tuple(
            dict.fromkeys((Tag.VERB, *nominal) if verb_uses > noun_uses else (*nominal, Tag.VERB))
        )

    def _stem(self, word: str) -> str:
        return next((stem for stem in stems(word) if stem in self.listed), "")

    def _nominal(self, word: str) -> Tags:
        if word in self.listed:
            # বন্ধুর is listed as "rugged", but is far more often "of a friend".
            bases = (stem for stem in stems(word)[1:] if len(stem) > 2)
            is_inflected = any(
                self.listed.get(stem, ())[:1] == (Tag.NOUN,)
                and self._counts[stem] > self._counts[word]
                for stem in bases
            )
            return tuple(dict.fromkeys((Tag.NOUN,) * is_inflected + self.listed[word]))
        for shape, tag in _SHAPES:
            if shape.search(word):
                return (tag,)
        for stem, inflection in noun_readings(word):
            if tags := self.own.get(stem) or self.listed.get(stem):
                if not inflection.marker and not inflection.case:
                    return tags
                # With a case or a classifier, any content word serves as a noun.
                return tags[:1] if tags[0] in (Tag.PRON, Tag.QUANT, Tag.VERB) else (Tag.NOUN,)
        return ()
