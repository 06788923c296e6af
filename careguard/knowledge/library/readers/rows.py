"""JSON Lines files, each row read by the fields that it has."""

import itertools
import json
import re
from collections.abc import Callable, Iterator
from typing import IO, Any

from careguard.knowledge.library.entries import Entry, Fact, Label, UnknownFormatError
from careguard.knowledge.library.ingredients import base_name, split_ingredients
from careguard.knowledge.library.readers import labels
from careguard.knowledge.library.readers.faults import at_line
from careguard.knowledge.library.readers.prose import packed, passages, tidy
from careguard.knowledge.library.readers.topics import (
    medlineplus_page,
    read_date,
    service_page,
    topic_page,
    web_address,
)
from careguard.knowledge.library.vocabulary import routes_in, section_for
from careguard.knowledge.search_index import Page
from careguard.knowledge.search_terms import terms
from careguard.knowledge.sources import cite
from careguard.text.sentences import split_sentences

Row = dict[str, Any]
MAX_ROW = 20_000_000
_EXTRACT_FIELDS = {
    "Uses": "indications_and_usage",
    "Purpose": "purpose",
    "Warnings": "warnings",
    "Do Not Use": "do_not_use",
    "Ask a Doctor Before Use If": "ask_doctor",
    "Stop Use and Ask a Doctor If": "stop_use",
    "Dosage": "dosage_and_administration",
    "Overdosage": "overdosage",
    "Pregnancy/Breastfeeding": "pregnancy_or_breast_feeding",
}
_EXTRACT_HEADING = re.compile(f"({'|'.join([*_EXTRACT_FIELDS, 'Generic Name', 'Active Ingredients'])}): ")
_NHS_SECTIONS = ("symptoms", "causes", "self_care", "treatment", "prevention", "lifestyle_tips")


def read_rows(stream: IO[bytes]) -> Iterator[Entry]:
    known = False
    for number, line in enumerate(iter(lambda: stream.readline(MAX_ROW + 1), b""), 1):
        if not line.strip():
            continue
        with at_line(number):
            if len(line) > MAX_ROW:
                raise ValueError(f"a row may be {MAX_ROW // 1_000_000} MB at most")
            row = json.loads(line)
            fields = row.keys() if isinstance(row, dict) else set()
            read = next((read for needed, read in _KINDS if fields >= set(needed.split())), None)
            if read is None:
                fault = ValueError if known else UnknownFormatError
                raise fault("its fields are not those of a source that the library reads")
            known = True
            entries = list(read(row))
        yield from entries
    if not known:
        raise ValueError("it is empty")


def _medlineplus(row: Row) -> Iterator[Entry]:
    # A chunk repeats the last line of the one before.
    lines = dict.fromkeys(line for chunk in row["chunks"] for line in chunk.splitlines())
    yield medlineplus_page(row["title"], row["url"], "\n".join(lines))


def _medquad(row: Row) -> Iterator[Entry]:
    text = re.sub(r"\s{2,}- ", "\n- ", row["answer"] or "")
    text = re.sub(r"^[^.?\n]{0,200}\? ", "", text)  # Many answers begin with their question.
    if row["focus"] and not text.startswith("The Human Phenotype Ontology"):
        lines = filter(None, map(tidy, re.split(r"\n|\s{4,}", text)))
        parts = [(section_for(row["qtype"]), passage) for passage in packed(lines)]
        # Rare diseases go by initials, such as SAD and CHILD, that a question uses for something else.
        names = [name for name in row.get("synonyms") or () if " " in name and not name.split()[0].isupper()]
        citation = cite(f"nih:{web_address(row['url'])}", tidy(row["focus"]))
        yield topic_page(f"medquad:{row['id']}", citation, parts, names)


def _nhs(row: Row) -> Iterator[Entry]:
    """`when_to_seek_help` is left out, as copies of these pages have lost most of their urgent advice."""
    parts = [
        (section_for(field.replace("_", " ")), passage)
        for field in _NHS_SECTIONS
        for _, passage in passages("\n\n".join(["# -", *(row.get(field) or ())]))
    ]
    citation = cite(f"nhs:{web_address(row['source_url'])}", tidy(row["condition"]))
    names = [name for name in re.split(r"[()]", citation.title) if "(" in citation.title and name.strip()]
    yield topic_page(citation.id, citation, parts, names, read_date(row.get("last_reviewed")))


def _lactmed(row: Row) -> Iterator[Entry]:
    """Copies of LactMed file some summaries under another drug, or open with the end of the one before."""
    name = tidy(row["drug"])
    own = set(terms(base_name(name))[:1])
    sentences = [sentence.text for sentence in split_sentences(tidy(row["summary"]))]
    summary = " ".join(itertools.dropwhile(lambda sentence: own.isdisjoint(terms(sentence)), sentences))
    if 2 * len(summary) < sum(map(len, sentences)):
        return
    yield Page(
        key=f"lactmed:{name}",
        kind="medicine",
        citation=cite(f"lactmed:{name}", name),
        grade="reference",
        names=[base_name(name)],
        parts=[("breastfeeding", passage) for passage in packed([summary])],
    )


def _interaction_section(row: Row) -> Iterator[Entry]:
    name, text = tidy(row["name"]), row["drug_interactions"]
    fields = {"drug_interactions": text if isinstance(text, str) else "\n".join(text)}
    ingredients, source = split_ingredients(name), f"label-interactions:{name}"
    page = Page(
        key=source,
        kind="medicine",
        citation=cite(source, name.capitalize()),
        grade="label",
        names=[" and ".join(ingredients)],
        routes=routes_in([name]),
        parts=list(labels.label_parts(fields)),
    )
    facts = []
    if len(ingredients) == 1 and not page.routes:
        facts = [fact._replace(source=source) for fact in labels.hazard_facts(ingredients[0], fields)]
    yield Label(page, facts, f"{page.names[0]} {page.routes} interactions")


def _label_extract(row: Row) -> Iterator[Entry]:
    pieces = _EXTRACT_HEADING.split(row["text_chunk"])
    found = dict(zip(pieces[1::2], pieces[2::2], strict=True))
    # Each field was cut short at a fixed length, and half a sentence can say the opposite of the whole.
    fields = {
        _EXTRACT_FIELDS[name]: text[: text.rfind(".") + 1] if len(text) > 300 else text
        for name, text in found.items()
        if name in _EXTRACT_FIELDS
    }
    ingredients = split_ingredients(tidy(found.get("Generic Name", "")))
    url, title = web_address(row["url"]), tidy(row["title"])
    citation = cite(f"dailymed:{url.rpartition('=')[2]}", title).model_copy(update={"url": url})
    yield Page(
        key=f"extract:{row['id']}",
        kind="medicine",
        citation=citation,
        grade="label",
        names=[" and ".join(ingredients) or title],
        parts=list(labels.label_parts(fields)),
    )
    yield from (Fact("ingredient", name) for name in ingredients)


def _public_service(row: Row) -> Iterator[Entry]:
    key = " ".join([row["url"], *(row.get("answers") or ())])
    yield service_page(key, row["title"], row["url"], row["content"], read_date(row.get("date")))


_KINDS: list[tuple[str, Callable[[Row], Iterator[Entry]]]] = [
    ("set_id", labels.label),
    ("title url chunks", _medlineplus),
    ("id focus qtype answer url", _medquad),
    ("condition source_url", _nhs),
    ("drug summary", _lactmed),
    ("name drug_interactions", _interaction_section),
    ("id title url text_chunk", _label_extract),
    ("title url content", _public_service),
]
