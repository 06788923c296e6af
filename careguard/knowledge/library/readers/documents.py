"""A clinic's or an agency's own documents. This is the only module that uses langchain-community."""

import logging
import warnings
from pathlib import Path

from careguard.knowledge.library.readers.prose import from_html, marked_lines, passages, tidy
from careguard.knowledge.search_index import Page
from careguard.knowledge.sources import Citation

SUFFIXES = (".pdf", ".docx", ".html", ".htm", ".md", ".markdown", ".txt")
MAX_BYTES = 50_000_000


def read_document(path: Path, name: str) -> Page:
    """`name` is the document's identity: a later file of that name replaces it."""
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"a document may be {MAX_BYTES // 1_000_000} MB at most")
    text = _load(path)
    if "\0" in text and path.suffix.lower() != ".pdf":
        raise UnicodeError
    parts = list(passages(text))
    if not parts:
        raise ValueError("it has no text; a scanned page needs OCR first")
    first = marked_lines(text[:2000])[:1]
    titled = first and first[0].startswith("#")
    title = first[0].strip("# ") if titled else tidy(path.stem.replace("_", " ").replace("-", " "))
    citation = Citation(id=f"local:{tidy(name)}", title=title[:200], publisher=tidy(name))
    return Page(key=citation.id, kind="document", citation=citation, grade="local", domain="any", parts=parts)


def _load(path: Path) -> str:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # The package announces its own sunset.
        from langchain_community.document_loaders import Docx2txtLoader, PyPDFLoader, TextLoader

    path, suffix = path.absolute(), path.suffix.lower()
    if suffix == ".pdf":
        logging.getLogger("pypdf").setLevel(logging.ERROR)  # Its warnings are about repairs that it made.
        return "\n".join(page.page_content for page in PyPDFLoader(path).lazy_load())
    loader = Docx2txtLoader(path) if suffix == ".docx" else TextLoader(path, encoding="utf-8-sig")
    text = "\n".join(document.page_content for document in loader.lazy_load())
    # BSHTMLLoader would run headings, list items and cells together, so the structure is read here.
    return from_html(text) if suffix in (".html", ".htm") else text
