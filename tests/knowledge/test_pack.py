import csv
import gzip
import json
import re
from collections import Counter, defaultdict

import pytest

from careguard.knowledge.core import PACK, core_pack, read_entries
from careguard.knowledge.datafiles import read_yaml
from careguard.knowledge.hazards import CAUTION, interactions, stopping_hazards
from careguard.knowledge.schema import Condition, Medicine, MedicineClass, Product, Rule
from careguard.knowledge.sources import UNSOURCED
from tests.needs import SHARED, needs_shared

KEY_OF_ROW = {
    "drug_labels": lambda row: "dailymed:" + row["set_id"],
    "otc_label_extracts": lambda row: "dailymed:" + row["url"].rpartition("=")[2],
    "label_interaction_sections": lambda row: "label-interactions:" + row["name"],
    "lactmed": lambda row: "lactmed:" + row["drug"],
    "medlineplus_topics": lambda row: "medlineplus:" + row["url"].rsplit("/", 1)[1].removesuffix(".html"),
    "medquad": lambda row: f"nih:{row['url']}",
    "nhs_conditions": lambda row: "nhs:" + row["source_url"],
}


@pytest.fixture(scope="module")
def pack():
    return core_pack()


def repeated(names):
    return [name for name, count in Counter(names).items() if count > 1]


def ambiguous(entries):
    owners = defaultdict(set)
    for number, entry in enumerate(entries):
        for name in (entry.name, *entry.synonyms, *getattr(entry, "brands", ())):
            owners[name.lower().replace("-", " ")].add(number)
    return [name for name, found in owners.items() if len(found) > 1]


def citations(node):
    if isinstance(node, list):
        for item in node:
            yield from citations(item)
    elif isinstance(node, dict):
        for key, value in node.items():
            if key in ("source", "sources"):
                yield from [value] if isinstance(value, str) else value
            else:
                yield from citations(value)


def published_keys():
    data = SHARED / "data"
    for name, key_of in KEY_OF_ROW.items():
        with gzip.open(data / "sources" / f"{name}.jsonl.gz") as lines:
            yield from (key_of(json.loads(line)) for line in lines)
    with gzip.open(data / "sources" / "ndfrt_interactions.csv.gz", "rt", encoding="utf-8") as lines:
        yield from ("ndfrt:" + row["ndfrt_nui"] for row in csv.DictReader(lines))
    for path in (data / "formats" / "spl").glob("*.xml.gz"):
        for set_id in re.findall(rb'<setId[^>]*root="([^"]+)', gzip.decompress(path.read_bytes())):
            yield "dailymed:" + set_id.decode()


def test_every_reference_names_an_entry(pack):
    assert list(pack.dangling()) == []


@pytest.mark.parametrize(
    ("name", "kind", "key"),
    [
        ("classes", MedicineClass, "id"),
        ("medicines", Medicine, "name"),
        ("products", Product, "name"),
        ("conditions", Condition, "id"),
        ("rules", Rule, "id"),
    ],
)
def test_no_entry_replaces_another(name, kind, key):
    assert repeated(getattr(entry, key) for entry in read_entries(name, kind)) == []


def test_a_name_means_one_thing(pack):
    assert ambiguous([*pack.classes.values(), *pack.medicines.values(), *pack.products.values()]) == []
    assert ambiguous(pack.conditions.values()) == []


def test_the_pack_is_large_enough(pack):
    limited = [medicine for medicine in pack.medicines.values() if medicine.dose]
    assert len(pack.medicines) >= 650
    assert len(pack.products) >= 150
    assert len(pack.conditions) >= 150
    assert len(pack.rules) >= 450
    assert sum(medicine.access == "prescription" for medicine in limited) >= 150
    assert sum(rule.source != UNSOURCED for rule in pack.rules) > len(pack.rules) / 2


def test_every_class_has_a_member(pack):
    assert pack.classes.keys() - set().union(*map(pack.family, pack.medicines)) == set()


def test_every_rule_says_whom_it_is_for(pack):
    """Without the field that its kind calls for, a rule would hold against everyone."""
    subject = {
        "interaction": lambda rule: rule.taking,
        "duplicate": lambda rule: rule.taking,
        "condition": lambda rule: rule.conditions,
        "allergy": lambda rule: rule.allergic_to or rule.conditions,
        "child": lambda rule: rule.age_below,
        "older-adult": lambda rule: rule.age_from,
    }
    assert [rule.id for rule in pack.rules if rule.kind in subject and not subject[rule.kind](rule)] == []


def test_every_rule_can_fire_by_some_route(pack):
    routes = defaultdict(set)
    for medicine in pack.medicines.values():
        for code in pack.family(medicine.name):
            routes[code].update(medicine.routes)
    assert [r.id for r in pack.rules if all(routes[code].isdisjoint(r.routes) for code in r.medicines)] == []


def test_dose_limits_agree_with_each_other(pack):
    for medicine in pack.medicines.values():
        if dose := medicine.dose:
            rising = [n for n in (dose.strength, dose.extra_strength, dose.otc_daily, dose.daily) if n]
            assert rising == sorted(rising), medicine.name
            assert (dose.strength or 0) <= (dose.single or float("inf")), medicine.name


@pytest.mark.parametrize(
    ("a", "b", "stopped"),
    [
        ("naproxen", "apixaban", True),
        ("tadalafil", "isosorbide mononitrate", True),
        ("oxycodone", "alprazolam", True),
        ("st john's wort", "ethinyl estradiol", True),
        ("lisinopril", "losartan", True),
        ("acetaminophen", "warfarin", False),
        ("acetaminophen", "ibuprofen", False),
        ("loratadine", "sertraline", False),
        ("lisinopril", "amlodipine", False),
        ("aspirin", "lisinopril", False),
    ],
)
def test_class_rules_reach_their_members_and_spare_usual_pairs(pack, a, b, stopped):
    assert any(hazard.level > CAUTION for hazard in interactions(a, b, pack)) is stopped


def test_only_medicines_that_are_unsafe_to_stop_have_a_stopping_rule(pack):
    assert all(stopping_hazards(name, pack) for name in ("insulin glargine", "lamotrigine", "budesonide"))
    assert not any(stopping_hazards(name, pack) for name in ("ibuprofen", "hydrocortisone", "loratadine"))


@needs_shared
def test_every_citation_resolves():
    cited = {key for path in PACK.rglob("*.yaml") for key in citations(read_yaml(path))}
    assert len(cited) > 200
    assert cited - {UNSOURCED, *published_keys()} == set()
