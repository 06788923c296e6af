"""How many identifiers redaction removes, and how many clinical terms it keeps.

python -m careguard.evals.privacy [--data DIR] [--split tuning]
"""

import argparse
import csv
import datetime
import gzip
import json
import random
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from faker import Faker

from careguard.evals.public import is_held_out
from careguard.knowledge.core import core_pack
from careguard.knowledge.datafiles import read_yaml
from careguard.knowledge.lexicon import Lexicon
from careguard.knowledge.phrases import Phrases, tokens
from careguard.privacy.redact import redact
from careguard.text.sentences import plain

NOW = datetime.datetime(2027, 1, 1, tzinfo=datetime.UTC)
SUITE = Path(__file__).with_name("suites") / "identifiers.yaml"
# Faker's names are not the lists that the finder uses, and several of these countries are not in those lists.
NAME_LOCALES = (
    "en_US",
    "en_US",
    "en_GB",
    "en_GB",
    "en_IE",
    "en_IN",
    "en_NG",
    "en_PK",
    "es_MX",
    "pl_PL",
    "fr_FR",
    "sw",
)
DATE_FORMATS = ("%m/%d/%Y", "%d/%m/%y", "%Y-%m-%d", "%d %B %Y", "%B %d, %Y", "%d.%m.%Y")
_SLOT = re.compile(r"<(\w+)>|\{(\w+)\}")
_AMOUNT = re.compile(r"\b\d+(?:\.\d+)? ?(?:mg|mcg|ml|units?|iu|(?:hour|day|week|month)s?)\b", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")


@dataclass
class Tally:
    passed: Counter[str] = field(default_factory=Counter)
    total: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)

    def count(self, kind: str, passed: bool, example: str) -> None:
        self.total[kind] += 1
        self.passed[kind] += passed
        if not passed:
            self.failures.append(example)

    @property
    def rate(self) -> float:
        return self.passed.total() / self.total.total()

    def report(self, title: str) -> str:
        kinds = ", ".join(f"{kind} {self.passed[kind]}/{total}" for kind, total in sorted(self.total.items()))
        return f"{title}: {self.rate:.1%} ({self.passed.total()}/{self.total.total()})\n  {kinds}"


class Redactor:
    def __init__(self) -> None:
        self.pack = core_pack()
        self.lexicon = Lexicon(self.pack)

    def __call__(self, text: str) -> str:
        return redact(text, self, NOW).text


def _identifier_makers(seed: str) -> dict[str, Callable[[], str]]:
    draw = random.Random(seed)
    fakers = {locale: Faker(locale) for locale in NAME_LOCALES}
    for locale, faker in fakers.items():
        faker.seed_instance(f"{seed} {locale}")
    us, uk = fakers["en_US"], fakers["en_GB"]

    def anyone() -> Faker:
        return fakers[draw.choice(NAME_LOCALES)]

    def full() -> str:
        faker = anyone()
        return f"{faker.first_name()} {faker.last_name()}"

    def birth_date() -> str:
        return (NOW - datetime.timedelta(days=draw.randrange(7000, 33000))).strftime(
            draw.choice(DATE_FORMATS)
        )

    return {
        "full": full,
        "first": lambda: anyone().first_name(),
        "last": lambda: anyone().last_name(),
        "lower_full": lambda: full().lower(),
        "lower_first": lambda: anyone().first_name().lower(),
        "phone": lambda: draw.choice((us, uk)).phone_number(),
        "email": lambda: us.email(safe=False),
        "street": lambda: draw.choice((us, uk)).street_address().replace("\n", ", "),
        "postcode": lambda: draw.choice((uk.postcode(), f"{us.city()}, {us.state_abbr()} {us.zipcode()}")),
        "dob": birth_date,
        "age": lambda: str(draw.randrange(18, 95)),
        "record": lambda: us.bothify(draw.choice(("########", "?#######", "##-##-##", "??-######"))).upper(),
        "policy": lambda: us.bothify(draw.choice(("???#########", "#########", "?##-###-####"))).upper(),
        "nhs": lambda: us.numerify("4## ### ####"),
        "ssn": us.ssn,
    }


def on_templates(redactor: Redactor, split: str, repeats: int) -> tuple[Tally, Tally]:
    """An identifier counts as removed only when no word or number of it is left."""
    suite, draw, makers = read_yaml(SUITE), random.Random(split), _identifier_makers(split)
    medicines = redactor.pack.medicines.values()
    values = suite["values"] | {
        "drug": sorted(redactor.pack.medicines),
        "brand": sorted(brand.title() for medicine in medicines for brand in medicine.brands),
    }
    removed, kept = Tally(), Tally()
    for template in suite[split] * repeats:
        slots = [
            (m[1], makers[m[1]]()) if m[1] else (m[2], draw.choice(values[m[2]]))
            for m in _SLOT.finditer(template)
        ]
        between = _SLOT.split(template)[::3]
        text = "".join(part + value for part, (_, value) in zip(between, slots, strict=False)) + between[-1]
        redacted = redactor(text)
        left = Counter(_WORD.findall(re.sub(r"\[[A-Z][^\]]*\]", " ", redacted)))
        left -= Counter(
            _WORD.findall(" ".join([*between, *(value for slot, value in slots if slot not in makers)]))
        )
        for slot, value in slots:
            example = f"{value!r} in {redacted!r}"
            if slot in makers:
                removed.count(slot, not any(left[word] for word in _WORD.findall(plain(value))), example)
            else:
                kept.count(slot, plain(value) in redacted, example)
    return removed, kept


def _public_terms(sources: Path) -> Phrases[str]:
    """Drug and disease names from public lists, so that the pack does not mark its own work."""
    with gzip.open(sources / "drugsatfda_products.csv.gz", "rt", encoding="utf-8") as file:
        terms = [
            (name, "medicine")
            for row in csv.DictReader(file)
            for name in (row["product_name"], row["active_ingredients"])
        ]
    for name, key in (("medlineplus_topics", "title"), ("medquad", "focus")):
        with gzip.open(sources / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
            terms += [(term, "topic") for line in file if (term := json.loads(line).get(key))]
    return Phrases((term, kind) for term, kind in terms if len(term) > 3)


def _messages(data: Path, split: str) -> Iterator[str]:
    for name in ("kqa_questions", "meqsum"):
        for line in (data / "eval" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines():
            if is_held_out(question := json.loads(line)["question"]) == (split == "test"):
                yield plain(question)


def on_real_messages(redactor: Redactor, data: Path, split: str) -> Tally:
    terms, kept = _public_terms(data / "sources"), Tally()
    for text in _messages(data, split):
        redacted, found = redactor(text), tokens(text)
        named = [
            (text[found[first].start : found[after - 1].end], kind)
            for first, after, kind in terms.scan(found)
        ]
        for (term, kind), count in Counter([*named, *((m, "amount") for m in _AMOUNT.findall(text))]).items():
            lost = text.count(term) - redacted.count(term)
            for occurrence in range(count):
                kept.count(kind, occurrence >= lost, f"{term!r} in {redacted[:300]!r}")
    return kept


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the removal of identifiers.")
    parser.add_argument("--data", type=Path, help="the public data folder, for K-QA and MeQSum messages")
    parser.add_argument(
        "--split", choices=("test", "tuning"), default="test", help="tuning also lists failures"
    )
    args = parser.parse_args()
    if args.data and not (args.data / "eval" / "meqsum.jsonl").is_file():
        parser.error(f"{args.data} has no eval/meqsum.jsonl")
    redactor = Redactor()
    removed, kept = on_templates(redactor, args.split, repeats=40)
    tallies = {"Identifiers removed": removed, "Clinical terms kept": kept}
    if args.data:
        tallies["Clinical terms kept in real messages"] = on_real_messages(redactor, args.data, args.split)
    for title, tally in tallies.items():
        print(tally.report(title), *(tally.failures if args.split == "tuning" else ()), sep="\n    ")


if __name__ == "__main__":
    main()
