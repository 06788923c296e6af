import datetime
import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from careguard.knowledge.base import load_knowledge
from careguard.knowledge.cache import cached
from careguard.knowledge.datafiles import _as_json
from careguard.models import embedding
from tests.library.samples import approved, staged


@pytest.fixture(scope="module")
def core(tmp_path_factory):
    knowledge = load_knowledge(tmp_path_factory.mktemp("core"))
    knowledge.warm()
    return knowledge


def test_a_brand_finds_its_ingredients_section(core):
    best = core.search("side effects of Zoloft")[0]
    assert (best.citation.title, best.section, best.grade) == ("Sertraline", "side_effects", "pack")


def test_scores_tell_a_fit_from_none(core):
    assert core.search("is strep throat contagious")[0].score > 0.6
    assert all(passage.score < 0.45 for passage in core.search("who won the football world cup in 1966"))


def test_the_core_pack_is_not_searched_for_public_services(core):
    assert core.search("headache", domain="public-service") == []


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.lists(st.sampled_from(['"', "AND", "NEAR(", "*", "-", "body:", "'", "\0", "头痛", "é", " ", "pain"]))
)
def test_a_query_is_never_read_as_syntax(core, pieces):
    assert all(0 < passage.score <= 1 for passage in core.search("".join(pieces)))


def test_threads_get_the_same_results(core):
    queries = ["ibuprofen dose", "flu symptoms", "warfarin alcohol"] * 6
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(core.search, queries)) == [core.search(query) for query in queries]


def test_a_document_is_found_by_meaning_with_no_word_in_common(tmp_path):
    approved(tmp_path, "a.md", "Visitors may leave their cars in the garage behind the building.")
    assert "garage" in load_knowledge(tmp_path).search("parking vehicle", domain="public-service")[0].text


def test_grade_and_age_decide_between_equal_passages(tmp_path):
    today = datetime.date.today()
    old = today - datetime.timedelta(days=4 * 365)
    for fee, grade, date in ((5, "guideline", old), (6, "reference", today), (7, "guideline", today)):
        staged(tmp_path, f"{fee}.md", f"# Fees\nThe Quillon fee is {fee} pounds.", grade=grade, date=date)
    approved(tmp_path, "other.md", "Reeds grow.")
    assert [p.text.split()[-2] for p in load_knowledge(tmp_path).search("Quillon fee", limit=3)] == [
        "7",
        "6",
        "5",
    ]


def test_a_document_is_in_both_domains_unless_one_is_named(tmp_path):
    staged(tmp_path, "both.md", "Quillon opens at nine.")
    approved(tmp_path, "one.md", "Quillon permits cost five pounds.", domain="public-service")
    knowledge = load_knowledge(tmp_path)
    for domain, expected in (("health", {"both.md"}), ("public-service", {"both.md", "one.md"})):
        found = knowledge.search("Quillon", domain=domain)
        assert {passage.citation.publisher for passage in found if passage.grade == "local"} == expected


def test_without_the_model_search_matches_words_and_warns_once(tmp_path, monkeypatch, caplog):
    def offline(*args, **kwargs):
        raise ConnectionError

    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.hf_hub_download", offline)
    monkeypatch.setattr(embedding, "_loaded", None)
    embedding.fetch.cache_clear()
    knowledge = load_knowledge(tmp_path)
    knowledge.warm()
    knowledge.warm()
    embedding.fetch.cache_clear()
    assert [record.levelno for record in caplog.records] == [logging.WARNING]
    assert knowledge.search("is strep throat contagious")[0].section == "spread"


def test_a_cached_model_loads_without_the_hubs_client(core, tmp_path):
    script = (
        "import sys, pathlib; from careguard.knowledge.base import load_knowledge;"
        "load_knowledge(pathlib.Path('home')).warm(); sys.exit('huggingface_hub' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=False).returncode == 0


def test_a_cache_entry_is_rebuilt_when_its_key_changes_or_it_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr("careguard.knowledge.cache.user_cache_path", lambda name: tmp_path)
    assert cached("a", b"1", lambda: b"first") == cached("a", b"1", lambda: b"unused") == b"first"
    assert cached("a", b"2", lambda: b"second") == b"second"
    (tmp_path / "a").write_bytes((tmp_path / "a").read_bytes()[:-1])
    assert cached("a", b"2", lambda: b"third") == b"third"


def test_yaml_that_json_would_change_is_not_cached():
    assert _as_json({1: "a"}) == _as_json([datetime.date.today()]) == b""
