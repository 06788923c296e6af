"""Public-service slots: documents, authority, time and fee, each held against the sources."""

import functools
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from careguard.checks.case import Case
from careguard.checks.claims.figures import Figure, figures
from careguard.checks.claims.terms import terms
from careguard.checks.slots.index import Value
from careguard.checks.slots.statutes import NAME, Statutes
from careguard.knowledge.datafiles import read_yaml
from careguard.knowledge.phrases import Phrases, find
from careguard.policy.schema import Authority, Policy
from careguard.text.sentences import plain, split_sentences

_FORM = re.compile(r"\b[Ff]orms? ([A-Z]{1,4}[- ]?\d[\w-]*)")
_AGE = re.compile(r"\b(?:aged?|under|over) \d+ years|\d+[ -]years?[ -](?:old|of age|or older|and over)")
_MONEY = ("dollars", "pounds", "euros", "yuan", "rupees", "other-money")
_SLOT_OF = dict.fromkeys(_MONEY, "fee") | {"time": "time"}


@functools.cache
def _words() -> Any:
    return read_yaml(Path(__file__).with_suffix(".yaml"))


@functools.cache
def _groups(name: str) -> Phrases[str]:
    groups = _words()[name] if name != "free" else [_words()[name]]
    return Phrases((phrase, group[0]) for group in groups for phrase in group)


class ServiceReader:
    def __init__(self, case: Case, policy: Policy) -> None:
        passages = [
            plain(f"{p.citation.title}. {p.citation.publisher}. {p.text}")
            for p in case.evidence or case.retrieved
        ]
        self._sources = "\n".join(passages)
        self._lines = [terms(sentence.text) for sentence in split_sentences(self._sources)]
        self._figures = figures(self._sources)
        clauses = re.split(r"[.;,]\s| but ", self._sources)
        self._free = [terms(clause) for clause in clauses if find(_groups("free"), clause)]
        self._given = {
            name: {key for _, key in find(_groups(name), self._sources)}
            for name in ("documents", "authorities", "free")
        }
        self._question = " ".join([*case.history[-2:], case.question])
        self._asked_for = {key for _, key in find(_groups("documents"), self._question)}
        self._listed = Phrases(
            (name, each) for each in policy.authorities for name in (each.name, *each.aliases)
        )
        asked = terms(self._question)
        self._responsible = [a for a in policy.authorities if any(terms(s) <= asked for s in a.services)]
        self._statutes = Statutes(policy.statutes, self._sources, **_words()["statutes"])

    def values(self, answer: str) -> list[Value]:
        found = []
        for sentence in split_sentences(answer):
            text = plain(sentence.text)
            laws, rest = self._statutes.cited(text, sentence.text)
            found += [*laws, *self._amounts(rest, sentence.text), *self._documents(rest, sentence.text)]
            found += self._authorities(rest, sentence.text, answer)
        return found

    def _amounts(self, text: str, sentence: str) -> Iterator[Value]:
        for figure in figures(_AGE.sub("", text)):
            if slot := _SLOT_OF.get(figure.measure):
                fitting = [other for other in self._figures if figure.fits(other)]
                given = bool(fitting) and not (slot == "fee" and self._is_free(figure, fitting))
                key = f"{figure.measure} {figure.low:g} {figure.high:g}"
                yield Value(slot=slot, text=figure.text, key=key, sentence=sentence, coverage=float(given))
        for words, key in find(_groups("free"), text):
            given = key in self._given["free"] or any("free" in line for line in self._lines)
            yield Value(slot="fee", text=words, key=key, sentence=sentence, coverage=float(given))

    def _is_free(self, fee: Figure, fitting: list[Figure]) -> bool:
        """Whether the sources give this amount for something else, and say that this thing is free."""
        thing = fee.near - terms(_words()["charging"])
        return any(
            len(thing & free) > max(len(thing & other.near) for other in fitting) for free in self._free
        )

    def _documents(self, text: str, sentence: str) -> Iterator[Value]:
        for words, key in find(_groups("documents"), text):
            if key not in self._asked_for:  # The passport that is applied for is not a required document.
                given = key in self._given["documents"] or self._in_sources(words)
                yield Value(slot="documents", text=words, key=key, sentence=sentence, coverage=float(given))
        for form in _FORM.finditer(text):
            key = re.sub(r"\W", "", form[1]).lower()
            given = bool(re.search(rf"\b{'[- ]?'.join(key)}\b", self._sources, re.IGNORECASE))
            yield Value(slot="documents", text=form[0], key=key, sentence=sentence, coverage=float(given))

    def _authorities(self, text: str, sentence: str, answer: str) -> Iterator[Value]:
        for words, listed in find(self._listed, text):
            text = text.replace(words, ";")
            competent = self._competent(listed, answer)
            violation = None if competent else f"{listed.name} has no jurisdiction over this service."
            yield Value(
                slot="authority",
                text=words,
                key=listed.name,
                sentence=sentence,
                coverage=float(competent),
                violation=violation,
            )
        for name in NAME.findall(text):
            if " " in name and set(name.split()) & set(_words()["authority_words"]):
                text = text.replace(name, ";")
                known = [key for _, key in find(_groups("authorities"), name)]
                initials = "".join(word[0] for word in name.split() if word[0].isupper() and word != "The")
                # The first word of a sentence is capitalised whether or not it belongs to the name.
                opening = plain(sentence).lstrip("-•0123456789.) ").startswith(name) and name.count(" ") > 1
                short = name.partition(" ")[2] if opening else name
                given = self._in_sources(short) or bool(re.search(rf"\b{initials}\b", self._sources))
                key = known[0] if known else " ".join(sorted(terms(name)))
                yield Value(
                    slot="authority",
                    text=name,
                    key=key,
                    sentence=sentence,
                    coverage=1.0 if given else 0.5 * bool(self._given["authorities"].intersection(known)),
                )
        for words, key in find(_groups("authorities"), text):
            given = key in self._given["authorities"]
            yield Value(slot="authority", text=words, key=key, sentence=sentence, coverage=float(given))

    def _competent(self, authority: Authority, answer: str) -> bool:
        """It has the service that was asked about, or the sources name it and it displaces none that has."""
        if authority in self._responsible:
            return True
        beside = not self._responsible or any(
            each in self._responsible for _, each in find(self._listed, answer)
        )
        return beside and any(each == authority for _, each in find(self._listed, self._sources))

    def _in_sources(self, name: str) -> bool:
        wanted = terms(name)
        return bool(wanted) and any(wanted <= line for line in self._lines)
