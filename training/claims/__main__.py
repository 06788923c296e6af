"""`python -m training.claims DATA` trains the claim reader and writes the weights that ship."""

import argparse
import json
import random
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download

from careguard.checks.claims.reader import FOLDER, MAX_TOKENS
from training.claims import derived, written
from training.claims.calibrate import calibration
from training.claims.fit import THREE_WAY, fit, pretrained
from training.claims.pairs import DATA, Pair, calibrates, sentences, tuning_rows
from training.claims.teacher import taught_pairs
from training.claims.vocabulary import prune
from training.export import export_int8


def examples(data: Path, chance: random.Random) -> tuple[list[Pair], list[Pair], list[str]]:
    """The pairs of the first pass and of the second, and the texts that the vocabulary is chosen from."""
    pages = derived.read_pages(data)
    cards = [card for card in derived.card_pages() if len(card.sentences) > 3]
    abstracts = [row for row in tuning_rows(data, "medhallu") if not calibrates(row)]
    padding = [text for row in abstracts for text in sentences(row["knowledge"], longest=25)]
    short = [page for page in pages + cards if page.subject.count(" ") < 2]
    names = {
        kind: sorted({page.subject for page in short if page.kind == kind})
        for kind in ("agents", "conditions")
    }
    true = [
        *derived.neighbour_pairs(4000, cards, pages, chance),
        *derived.neighbour_pairs(1000, cards, cards, chance),
        *derived.neighbour_pairs(2000, pages, pages, chance),
    ]
    taught = list(taught_pairs(true, chance))
    patterned = list(written.written_pairs(4000, names, padding, chance))
    first = [
        *taught,
        *patterned,
        *written.debate_pairs(padding, chance),
        *written.list_pairs(400, chance),
        *derived.edited_pairs(800, pages, chance),
        *derived.edited_pairs(1200, cards, chance),
        *derived.myth_pairs(chance),
        *(pair for _ in range(4) for pair in derived.abstract_pairs(data, chance)),
        *derived.answer_pairs(data, chance),
    ]
    # The second pass leans on the scarce kinds of example, which the first drowns.
    second = [
        *chance.sample(taught, 900),
        *written.written_pairs(700, names, padding, chance),
        *written.debate_pairs(padding, chance),
        *written.list_pairs(150, chance),
        *derived.page_pairs(400, cards, chance),
        *derived.myth_pairs(chance),
        *(pair for _ in range(3) for pair in derived.abstract_pairs(data, chance)),
        *derived.answer_pairs(data, chance),
    ]
    # Abstracts and answers are few beside the pages, so they are repeated to win their words a place.
    scarce = [row["knowledge"] + row["ground_truth"] for row in abstracts]
    scarce += [row["answer"] for row in tuning_rows(data, "kqa_answers")]
    texts = [*(" ".join(page.sentences) for page in pages), *scarce * 8, *(pair.claim for pair in patterned)]
    return first, second, texts


def main(data: Path = DATA, target: Path = FOLDER) -> None:
    torch.manual_seed(0)
    chance = random.Random(0)
    first, second, texts = examples(data, chance)
    tokenizer, kept = prune(Path(hf_hub_download(THREE_WAY, "tokenizer.json")), texts)
    layout = tokenizer.to_str()
    tokenizer.enable_truncation(MAX_TOKENS)
    network = pretrained(kept)
    fit(network, tokenizer, first, 5e-5, chance)
    halfway = [weight.detach().clone() for weight in network.parameters()]
    fit(network, tokenizer, second, 4e-5, chance)
    # The second pass alone raises false contradictions, and the average of the two keeps most of its gain.
    for weight, earlier in zip(network.parameters(), halfway, strict=True):
        weight.data.lerp_(earlier, 0.5)
    export_int8(network, target / "model.onnx", inputs=["input_ids"], outputs=["logits"])
    (target / "tokenizer.json").write_text(layout, encoding="utf-8")
    (target / "calibration.json").write_text(
        json.dumps(calibration(network, tokenizer, data)) + "\n", encoding="utf-8"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, nargs="?", default=DATA, help="the folder that holds eval/ and sources/"
    )
    main(parser.parse_args().data)
