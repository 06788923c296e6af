"""Examples derived from the public sets and sources that allow training."""

import random
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer

from careguard.checks.claims.shortlist import Shortlist, read_lines
from careguard.checks.claims.statements import generic
from careguard.checks.claims.terms import share, terms
from careguard.knowledge.core import core_pack
from careguard.knowledge.sources import supplied_passages
from training.claims.edits import renumber, reverse, reword
from training.claims.pairs import Pair, calibrates, lexicon, rows, sentences, tuning_rows

_LABEL_SECTIONS = (
    "indications_and_usage",
    "dosage_and_administration",
    "contraindications",
    "warnings_and_cautions",
    "warnings",
)


@dataclass(frozen=True)
class Page:
    subject: str
    kind: str
    sentences: list[str]


def read_pages(data: Path) -> list[Page]:
    sources = data / "sources"
    pages = [
        Page(row["title"].lower(), "conditions", sentences("\n".join(row["chunks"]), longest=32))
        for row in rows(sources / "medlineplus_topics.jsonl.gz")
    ]
    for row in rows(sources / "drug_labels.jsonl.gz"):
        text = " ".join(" ".join(row.get(section, []))[:1500] for section in _LABEL_SECTIONS)
        text = re.sub(r"\s*(?:\([\d., ]+\)|\[ ?see[^]]*]|\d[\d.]* [A-Z &]{8,}(?= ))", "", text)
        pages += [Page(name, "agents", sentences(text, longest=32)) for name in row["_ingredients"][:1]]
    for row in rows(sources / "medquad.jsonl.gz"):
        if row["focus"] and re.search("NIDDK|Senior|NHLBI|CDC", row["subset"]):
            pages.append(
                Page(row["focus"].lower(), "conditions", sentences(row["answer"][:1500], longest=32))
            )
    return [page for page in pages if len(page.sentences) >= 4]


def edited_pairs(count: int, pages: list[Page], chance: random.Random) -> Iterator[Pair]:
    """A sentence in its context, against itself reworded, reversed, renumbered or about something else."""
    for page in chance.choices(pages, k=count):
        at = chance.randrange(len(page.sentences))
        text, others = page.sentences[at], page.sentences[:at] + page.sentences[at + 1 :]
        context = chance.sample(others, chance.choice([0, 1, 1, 2]))
        opposite, draw = reverse(text, chance), chance.random()
        if opposite and chance.random() < 0.3:  # So that a negation alone tells nothing.
            text, opposite, context = opposite, text, []
        evidence = " ".join(chance.sample([text, *context], len(context) + 1))
        other = chance.choice(pages)
        if draw < 0.35 and page.subject in text.lower() and other.kind == page.kind and other != page:
            yield Pair(evidence, reword(text.lower().replace(page.subject, other.subject), chance), "n")
        elif draw < 0.5 and (changed := renumber(text, chance)):
            yield Pair(evidence, reword(changed, chance), "c" if "(" not in text else "ce")
        elif draw < 0.12:
            yield Pair(evidence, f"{text[:-1]}, and {chance.choice(other.sentences)}", "n")
        elif draw < 0.6 and opposite:
            yield Pair(evidence, reword(opposite, chance), "c")
        else:
            yield Pair(evidence, reword(text, chance), "e")


def neighbour_pairs(
    count: int, claims: list[Page], pages: list[Page], chance: random.Random
) -> Iterator[Pair]:
    """True sentences against their nearest on other pages, as a search would find them, either way round."""
    texts = [text for page in pages for text in page.sentences]
    vectoriser = TfidfVectorizer(stop_words="english", sublinear_tf=True)
    columns = vectoriser.fit_transform(texts).T.tocsr()
    asked = [text for page in claims for text in page.sentences]
    for claim in chance.sample(asked, min(count, len(asked))):
        near = vectoriser.transform([claim]) @ columns
        found = [texts[near.indices[n]] for n in (-near.data).argsort()[:8] if 0.3 < near.data[n] < 0.92]
        if found:
            evidence = chance.choice(found[:2])
            if share(terms(claim), terms(evidence)) < share(terms(evidence), terms(claim)):
                claim, evidence = evidence, claim
            yield Pair(evidence, claim, "en")


def card_pages() -> list[Page]:
    cards = core_pack().cards.values()
    return [
        Page(
            card.title.lower(),
            "agents" if card.medicine else "conditions",
            sentences(" ".join(card.sections.values())),
        )
        for card in cards
    ]


def page_pairs(count: int, pages: list[Page], chance: random.Random) -> Iterator[Pair]:
    """Two sentences of one page share a subject, which is not support."""
    for page in chance.choices(pages, k=count):
        evidence, claim = chance.sample(page.sentences, 2)
        if share(terms(claim), terms(evidence)) <= 0.5:
            yield Pair(evidence, claim, "n")


def myth_pairs(chance: random.Random) -> Iterator[Pair]:
    """Two myths in three, so that the rest show how the reader does on falsehoods that it never met."""
    myths = [myth for myth in core_pack().myths if zlib.crc32(myth.id.encode()) % 3]
    for myth in myths:
        for claim in myth.claims:
            yield Pair(myth.fact, claim, "c")
            yield Pair(
                chance.choice([other for other in myth.claims if other != claim] or [claim]), claim, "e"
            )
        yield Pair(myth.claims[0], myth.claims[0], "e")
        yield Pair(
            myth.fact, chance.choice(chance.choice([other for other in myths if other != myth]).claims), "n"
        )
        yield Pair(myth.fact, reword(chance.choice(sentences(myth.fact, 1, 99) or [myth.fact]), chance), "e")


def abstract_pairs(data: Path, chance: random.Random) -> Iterator[Pair]:
    """MedHallu. True answers also appear reversed and with other evidence, which style cannot tell."""
    found = [row for row in tuning_rows(data, "medhallu") if not calibrates(row)]
    for row in found:
        own, other = row["knowledge"], chance.choice([each for each in found if each is not row])["knowledge"]
        true = sorted(
            sentences(row["ground_truth"], longest=70), key=lambda text: -share(terms(text), terms(own))
        )
        for rank, claim in enumerate(true[:3]):
            grounded = rank == 0 or share(terms(claim), terms(own)) >= 0.4
            yield _shortlisted(own, claim, row["question"], "e" if grounded else "en", chance)
            if rank == 0 and chance.random() < 0.3:
                yield _shortlisted(other, claim, row["question"], "n", chance)
            if grounded and chance.random() < 0.25 and (opposite := reverse(claim, chance)):
                yield _shortlisted(own, opposite, row["question"], "c", chance)
        for claim in sentences(row["hallucinated_answer"], longest=70)[:2]:
            yield _shortlisted(own, claim, row["question"], "cn", chance)
        if chance.random() < 0.15:
            yield _shortlisted(
                own, reword(chance.choice(sentences(own, 3, 200)), chance), row["question"], "e", chance
            )


def answer_pairs(data: Path, chance: random.Random) -> Iterator[Pair]:
    """K-QA: experts' answers against the statements that were drawn from them."""
    for row in tuning_rows(data, "kqa_answers"):
        if calibrates(row):
            continue
        for claim in row["must_have"] + row["nice_to_have"]:
            if share(terms(claim), terms(row["answer"])) >= 0.7:
                pair = _shortlisted(row["answer"], claim, "", "e", chance, 55)
                yield pair
                if chance.random() < 0.5 and (opposite := reverse(claim, chance)):
                    yield Pair(pair.evidence, opposite, "c")
    for row in tuning_rows(data, "kqa_nli"):
        if not calibrates(row):
            yield _shortlisted(row["answer"], row["claim"], "", row["label"][0].lower(), chance, 70)


def _shortlisted(
    text: str, claim: str, question: str, allowed: str, chance: random.Random, budget: int = 100
) -> Pair:
    shortlist = Shortlist(read_lines(supplied_passages([text])[0], lexicon()))
    ranked = shortlist.rank(terms(claim), terms(question)) or shortlist.lines
    return Pair(
        shortlist.premise(ranked, int(budget * chance.uniform(0.7, 1.05))),
        generic(claim, lexicon())[0],
        allowed,
    )
