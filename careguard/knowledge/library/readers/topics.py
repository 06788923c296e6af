"""Pages on health topics and public services, whatever file they came in."""

import datetime
import re
import string
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from urllib.parse import quote

from careguard.knowledge.library.readers.prose import from_html, passages, tidy
from careguard.knowledge.library.vocabulary import section_for
from careguard.knowledge.search_index import Page
from careguard.knowledge.sources import Citation, cite

_DATE_FORMS = ("%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%d %b %Y", "%B %d, %Y", "%b %d, %Y")


def read_date(text: str | None) -> datetime.date | None:
    for form in _DATE_FORMS if text else ():
        try:
            return datetime.datetime.strptime(re.sub(r"T\d.*", "", str(text).strip()), form).date()
        except ValueError:
            continue
    if text:
        raise ValueError(f"'{tidy(text)[:40]}' is not a date such as 2024-08-30")
    return None


def web_address(url: str) -> str:
    """A citation's address becomes a link, so it may only lead to a web page."""
    url = quote(url.strip(), safe=string.punctuation)
    if not re.fullmatch(r"https?://.+", url):
        raise ValueError("a url must start with http:// or https://")
    return url


def topic_page(
    key: str,
    citation: Citation,
    parts: Iterable[tuple[str, str]],
    names: Sequence[str] = (),
    date: datetime.date | None = None,
) -> Page:
    return Page(
        key=key,
        kind="topic",
        citation=citation,
        grade="reference",
        date=date,
        names=[tidy(name) for name in (citation.title, *names)],
        parts=list(parts),
    )


def medlineplus_page(
    title: str, url: str, text: str, names: Sequence[str] = (), date: datetime.date | None = None
) -> Page:
    key = "medlineplus:" + web_address(url).partition("medlineplus.gov/")[2].removesuffix(".html")
    citation = cite(key, tidy(title)).model_copy(update={"url": url})
    return topic_page(key, citation, ((section_for(h), body) for h, body in passages(text)), names, date)


def service_page(key: str, title: str, url: str, content: Any, date: datetime.date | None) -> Page:
    """`content` is text, or an item from GOV.UK's content API."""
    text = content if isinstance(content, str) else from_html("".join(_html_in(content["details"])))
    publisher = web_address(url).split("/")[2].removeprefix("www.")
    if re.fullmatch(r"[a-z]+(?:-[a-z]+)+", title):  # The last part of its address, for want of a title.
        title = title.replace("-", " ").capitalize()
    return Page(
        key=key,
        kind="document",
        citation=Citation(id=url, title=tidy(title.partition(" | ")[0]), publisher=publisher, url=url),
        grade="guideline",
        date=date,
        domain="public-service",
        keywords=publisher,
        parts=list(passages(text)),
    )


def _html_in(details: dict[str, Any]) -> Iterator[str]:
    for part in details.get("parts", ()):
        yield f"<h2>{part['title']}</h2>{part['body']}"
    yield from (value for value in details.values() if isinstance(value, str) and "</p>" in value)
