"""Drug labels in openFDA's fields. The other forms of label are turned into these first."""

import datetime
import re
from collections.abc import Iterator, Sequence
from typing import IO, Annotated, Any

from pydantic import BaseModel, BeforeValidator, TypeAdapter

from careguard.knowledge.library.entries import SEPARATOR, Entry, Fact, Label, UnknownFormatError
from careguard.knowledge.library.ingredients import base_name, split_ingredients
from careguard.knowledge.library.readers.prose import packed, tidy
from careguard.knowledge.library.vocabulary import cue, routes_in, vocabulary
from careguard.knowledge.search_index import Page
from careguard.knowledge.sources import cite
from careguard.text.sentences import split_sentences

Texts = Annotated[
    list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value or [])
]
_TEXTS: TypeAdapter[list[str]] = TypeAdapter(Texts)
_TITLE = re.compile(
    r"^(?:Purposes?|Uses|Warnings|Directions):? "
    r"|^\s*(?:\d+(?:\.\d+)?\.? )?(?:[A-Z&/,-]{1,30}:?\s){0,6}?(?=[A-Z][a-z]|•)"
)
_SEE = re.compile(r"\[ ?see [^\[\]]{0,300}\]|\(see [^()]{0,200}\)", re.IGNORECASE)
_SECTION_NUMBER = re.compile(r"\( ?\d{1,2}(?:\.\d{1,2})?(?: ?, ?\d{1,2}(?:\.\d{1,2})?){0,8} ?\)")
_BULLET = re.compile(r"\s*[•▪●■·]\s*")


class _Product(BaseModel):
    brand_name: Texts = []
    generic_name: Texts = []
    substance_name: Texts = []
    route: Texts = []
    product_type: Texts = []
    pharm_class_epc: Texts = []
    spl_set_id: Texts = []


class _Heading(BaseModel):
    set_id: str
    effective_time: str | None = None
    openfda: _Product = _Product()


def read_openfda(stream: IO[bytes]) -> Iterator[Entry]:
    """An API response, a bulk file or a bare list, one label at a time."""
    import ijson

    found = False
    start = stream.tell()
    listed = stream.read(64).lstrip().startswith(b"[")
    stream.seek(start)
    for record in ijson.items(stream, "item" if listed else "results.item"):
        if not found and not (isinstance(record, dict) and "set_id" in record):
            break
        found = True
        yield from label(record)
    if not found:
        raise UnknownFormatError("it holds no openFDA drug labels")


def label(record: Any) -> Iterator[Label]:
    heading = _Heading.model_validate(record)
    product = heading.openfda
    # openFDA sometimes attaches another product's names. A label that we cannot name is of no use.
    names = product.substance_name or split_ingredients(" and ".join(product.generic_name[:1]))
    if not names or heading.set_id not in (product.spl_set_id or [heading.set_id]):
        return
    source = f"dailymed:{tidy(heading.set_id)}"
    ingredients = sorted({base_name(tidy(name)) for name in names} - {""})
    routes = routes_in(map(tidy, product.route))
    fields = {
        name: "\n".join(_TEXTS.validate_python(record.get(name))) for name in vocabulary().label_sections
    }
    generic = " and ".join(ingredients)
    brands = [tidy(brand) for brand in product.brand_name]
    own = next((brand for brand in brands if base_name(brand) != generic), "")
    title = f"{generic.capitalize()[:120]} ({own.title()})" if own else generic.capitalize()[:120]
    date = (heading.effective_time or "")[:8]
    page = Page(
        key=source,
        kind="medicine",
        citation=cite(source, title),
        grade="label",
        date=datetime.datetime.strptime(date, "%Y%m%d").date() if date else None,
        names=[generic] if len(ingredients) == 1 else [generic, *brands[:3]],
        keywords=" ".join([*brands[:3], *routes]),
        routes=routes,
        parts=list(dict.fromkeys(label_parts(fields))),
    )
    access = "otc" if "OTC" in " ".join(product.product_type) else "prescription"
    facts = [Fact("ingredient", name, detail=access) for name in ingredients]
    facts += [Fact("brand", brand.lower(), SEPARATOR.join(ingredients)) for brand in brands]
    # What a combination's label forbids cannot be pinned on one of its ingredients.
    if len(ingredients) == 1:
        facts += [Fact("class", generic, group.removesuffix(" [EPC]")) for group in product.pharm_class_epc]
        facts += hazard_facts(generic, fields)
    facts = [fact._replace(routes=SEPARATOR.join(routes), source=source) for fact in facts]
    yield Label(page, facts, f"{generic} {routes} {access}")


def label_parts(fields: dict[str, str]) -> Iterator[tuple[str, str]]:
    for name, text in fields.items():
        section = vocabulary().label_sections[name].section
        yield from ((section, passage) for passage in packed(_lines(_SECTION_NUMBER.sub("", text))))


def hazard_facts(ingredient: str, fields: dict[str, str]) -> Iterator[Fact]:
    for name in ("contraindications", "do_not_use"):
        if text := fields.get(name):
            # The numbers of cross-references are all that parts the items of a flattened list.
            clauses = "\n".join(_lines(_SECTION_NUMBER.sub("\n", _SEE.sub("\n", text))))
            uses = tidy(fields.get("indications_and_usage", ""))[:1500]
            yield Fact("contraindications", ingredient, clauses[:6000], uses)
    for name in ("boxed_warning", "warnings_and_cautions", "warnings", "pregnancy"):
        if found := cue("fetal_harm").search(fields.get(name, "")):
            yield Fact("warning", ingredient, "boxed" if name == "boxed_warning" else "plain", found[0])
            break
    if cue("forbidden").search(mixes := fields.get("drug_interactions", "")):
        for sentence in split_sentences("\n".join(_lines(_SECTION_NUMBER.sub("\n", mixes)))):
            if len(sentence.text) < 240 and cue("forbidden").search(sentence.text):
                yield Fact("mix", ingredient, sentence.text)


def _lines(text: str) -> Sequence[str]:
    text = _BULLET.sub("\n- ", _TITLE.sub("", _SEE.sub("", text), count=1))
    lines = (re.sub(r" ([.,;])", r"\1", tidy(line)) for line in text.splitlines())
    return [line for line in lines if any(map(str.isalpha, line))]
