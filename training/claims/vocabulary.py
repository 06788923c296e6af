"""Cutting DeBERTa's 128,000 word pieces down to those that lower-case health text needs."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from tokenizers import Tokenizer

SIZE = 17_000
_GENERAL = 7_000
"""The pieces are listed by their frequency in general English, so these first ones are always kept."""
_SPECIAL = 4


def prune(original: Path, texts: Iterable[str]) -> tuple[Tokenizer, list[int]]:
    """The smaller tokenizer, and the original id of each piece that it keeps."""
    spec = json.loads(original.read_text(encoding="utf-8"))
    steps = [
        {"type": "NFKC"},
        {"type": "Lowercase"},
        {"type": "Replace", "pattern": {"Regex": r"\s+"}, "content": " "},
    ]
    spec |= {"normalizer": {"type": "Sequence", "normalizers": steps}, "padding": None, "truncation": None}
    whole, pieces = Tokenizer.from_str(json.dumps(spec)), spec["model"]["vocab"]
    # Counted once a text, so that one page's favourite word does not win a place.
    counts = Counter(piece for text in texts for piece in set(whole.encode(text).ids))
    kept = set(range(_SPECIAL))
    for number, (piece, _) in enumerate(pieces):
        letters = piece.lstrip("▁")
        short = len(letters) <= 1 and (letters.isascii() or letters in "£€°µμ±≥≤αβé")
        if piece == piece.lower() and (short or number < _GENERAL):
            kept.add(number)
    for number, _ in counts.most_common():
        if len(kept) < SIZE and number < len(pieces):
            kept.add(number)
    spec["model"]["vocab"] = [[pieces[number][0], round(pieces[number][1], 2)] for number in sorted(kept)]
    # With no added tokens, a "[SEP]" inside a draft is plain text and cannot end the evidence.
    spec["added_tokens"] = []
    return Tokenizer.from_str(json.dumps(spec)), sorted(kept)
