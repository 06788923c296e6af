"""What a reader finds in a file: pages to search, and facts about medicines."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from careguard.knowledge.search_index import Page

FactKind = Literal["ingredient", "brand", "class", "pair", "condition", "contraindications", "warning", "mix"]
SEPARATOR = "; "
"""Between the items of a list that a fact holds in one field."""


class Fact(NamedTuple):
    """A statement in its source's own terms, so that it can be matched again when the core pack changes.

    | kind              | subject    | object              | detail                 |
    |-------------------|------------|---------------------|------------------------|
    | ingredient        | its name   | its RxCUI           | otc or prescription    |
    | brand             | the brand  | its ingredients     |                        |
    | class             | ingredient | the class           |                        |
    | pair              | ingredient | another             | critical or significant|
    | condition         | ingredient | a contraindication  |                        |
    | contraindications | ingredient | the label's section | the label's uses       |
    | warning           | ingredient | boxed or plain      | on harm in pregnancy   |
    | mix               | ingredient | a sentence that forbids a combination |      |
    """

    kind: FactKind
    subject: str
    object: str = ""
    detail: str = ""
    routes: str = ""
    source: str = ""


@dataclass(frozen=True)
class Label:
    """A page with the facts that stand or fall with it."""

    page: Page
    facts: list[Fact]
    formula: str
    """Its ingredients and routes, which every maker's label for the same medicine shares."""


Entry = Page | Fact | Label


class UnknownFormatError(Exception):
    """The file is none that the library reads."""
