"""The publishers' XML: SPL labels, MedlinePlus health topics and MED-RT."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from typing import IO, Any
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse

from careguard.knowledge.library.entries import Entry, Fact, UnknownFormatError
from careguard.knowledge.library.readers.labels import label
from careguard.knowledge.library.readers.prose import from_html
from careguard.knowledge.library.readers.topics import medlineplus_page
from careguard.knowledge.library.vocabulary import vocabulary

Events = Iterator[tuple[str, Element]]
_SPL = "{urn:hl7-org:v3}"
_ACTIVE = ("ACTIB", "ACTIM", "ACTIR")
_BREAKS = {"paragraph": "\n", "item": "\n• ", "tr": "\n", "br": "\n", "td": " ", "th": " ", "caption": " "}


def read_xml(stream: IO[bytes]) -> Iterator[Entry]:
    events = iterparse(stream, events=("start", "end"))
    _, root = next(events)
    if root.tag == f"{_SPL}document":
        for _ in events:
            pass
        yield from label(_spl_record(root))
    elif root.tag == "health-topics":
        yield from _health_topics(root, events)
    elif root.tag == "terminology":
        yield from _medrt(root, events)
    else:
        raise UnknownFormatError("it is not SPL, MedlinePlus or MED-RT XML")


def _each(tag: str, root: Element, events: Events) -> Iterator[Element]:
    """The root's children of one tag. Every child is dropped once read, so memory stays flat."""
    depth = 0
    for event, element in events:
        depth += 1 if event == "start" else -1
        if event == "end" and depth == 0:
            if element.tag == tag:
                yield element
            root.remove(element)


def _health_topics(root: Element, events: Events) -> Iterator[Entry]:
    generated = root.get("date-generated", "")[:10]
    date = datetime.datetime.strptime(generated, "%m/%d/%Y").date() if generated else None
    for topic in _each("health-topic", root, events):
        if topic.get("language", "English") == "English":
            names = [name.text or "" for name in topic.findall("also-called")]
            text = from_html(topic.findtext("full-summary", ""))
            yield medlineplus_page(topic.attrib["title"], topic.attrib["url"], text, names, date)


def _medrt(root: Element, events: Events) -> Iterator[Entry]:
    for link in _each("association", root, events):
        name, start, end = (link.findtext(tag, "") for tag in ("name", "from_name", "to_name"))
        if link.findtext("from_namespace") == "RxNorm":
            rxcui = link.findtext("from_code", "")
            yield Fact("ingredient", start.lower(), rxcui)
            if name == "CI_with":
                yield Fact("condition", start.lower(), end, source=f"medrt:{rxcui}")
        elif name == "Parent Of" and link.findtext("to_namespace") == "RxNorm" and start.endswith("[EPC]"):
            yield Fact("class", end.lower(), start.removesuffix(" [EPC]"))


def _spl_record(root: Element) -> dict[str, Any]:
    """The label in openFDA's fields."""

    def attributes(path: str, name: str) -> list[str]:
        return [element.get(name, "") for element in root.iterfind(path)]

    def names(parent: Element, path: str) -> list[str]:
        return list(dict.fromkeys("".join(found.itertext()).strip() for found in parent.iterfind(path)))

    substances = [
        name
        for ingredient in root.iter(f"{_SPL}ingredient")
        if ingredient.get("classCode") in _ACTIVE
        for name in names(ingredient, "{*}ingredientSubstance/{*}name")
    ]
    fields = defaultdict[str, list[str]](list)
    by_code = {code: name for name, entry in vocabulary().label_sections.items() for code in entry.loinc}
    _gather(root.iterfind("{*}component/{*}structuredBody/{*}component/{*}section"), "", by_code, fields)
    return {
        **fields,
        "set_id": next(iter(attributes("{*}setId", "root")), None),
        "effective_time": next(iter(attributes("{*}effectiveTime", "value")), None),
        "openfda": {
            "substance_name": substances or names(root, ".//{*}activeIngredientSubstance/{*}name"),
            "brand_name": names(root, ".//{*}subject/{*}manufacturedProduct/*/{*}name"),
            "generic_name": names(root, ".//{*}genericMedicine/{*}name"),
            "route": attributes(".//{*}routeCode", "displayName"),
            "product_type": attributes("{*}code", "displayName"),
        },
    }


def _gather(
    sections: Iterator[Element], field: str, by_code: dict[str, str], into: dict[str, list[str]]
) -> None:
    """A subsection with no code that we know belongs to the field of the section around it."""
    for section in sections:
        code = section.find("{*}code")
        own = by_code.get(code.get("code", "") if code is not None else "", field)
        text = section.find("{*}text")
        if own and text is not None:
            body = "".join(_text(text)).strip()
            title = " ".join((section.findtext("{*}title") or "").split())
            # An over-the-counter label's heading begins the sentence that its text finishes.
            runs_on = body.lstrip("• ")[:1].islower() and title
            into[own].append(f"{title.rstrip(':')}:\n{body}" if runs_on else body)
        _gather(section.iterfind("{*}component/{*}section"), own, by_code, into)


def _text(element: Element) -> Iterator[str]:
    yield _BREAKS.get(element.tag.removeprefix(_SPL), "")
    yield (element.text or "").replace("\n", " ")
    for child in element:
        yield from _text(child)
        yield (child.tail or "").replace("\n", " ")
