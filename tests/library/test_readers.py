import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from careguard.errors import InputError
from careguard.knowledge.library import Library
from careguard.knowledge.library.entries import Fact, Label
from careguard.knowledge.library.readers.files import read_file
from careguard.knowledge.library.readers.prose import from_html, passages
from careguard.knowledge.library.staging import LABELS_KEPT, stage
from tests.library.samples import TOPICS, docx, label, openfda, pdf, staged, write, zipped
from tests.needs import SHARED, needs_shared

FORMATS = SHARED / "data/formats"
PAIRS = "drug_a,drug_b,severity\nzorvatinib,warfarin,Critical\n"
FASTING = "Before a scan at Quillon Clinic you must not eat anything at all for six hours."


def read(path):
    return list(read_file(path, path.name, lambda _: None))


def test_a_label_reads_alike_as_json_json_lines_gzip_and_zip(tmp_path):
    plain = read(write(tmp_path, "a.json", openfda(label())))
    assert plain[0].page.citation.url.endswith("setid=set-1")
    assert plain[0].page.parts == [("uses", "Zorvatinib is indicated for marsh fever.")]
    inner = zipped(tmp_path / "inner.zip", {"a.json": openfda(label()), "box.jpg": b"\xff"}).read_bytes()
    for path in (
        write(tmp_path, "bom.JSON", "\ufeff" + openfda(label())),
        write(tmp_path, "a.jsonl.gz", gzip.compress(json.dumps(label()).encode() + b"\r\n\r\n")),
        write(tmp_path, "list.json", json.dumps([label()])),
        zipped(tmp_path / "outer.zip", {"inner.zip": inner}),
    ):
        assert read(path) == plain


def test_a_label_that_carries_another_products_names_is_left_out(tmp_path):
    record = label()
    record["openfda"]["spl_set_id"] = ["some-other-set"]
    assert read(write(tmp_path, "a.json", openfda(record))) == []


def test_only_the_newest_labels_of_one_medicine_are_kept(tmp_path):
    labels = [label(set_id=f"set-{year}", date=f"{year}0101") for year in (2021, 2025, 2020, 2024, 2023)]
    assert staged(tmp_path, "a.json", openfda(*labels)).counts["pages"].total == LABELS_KEPT


def test_health_topics_are_read_in_english_by_section(tmp_path):
    (page,) = read(write(tmp_path, "topics.xml", TOPICS))
    assert page.names == ["Marsh Fever", "Bog ague"] and str(page.date) == "2026-08-30"
    assert page.parts[1] == ("symptoms", "The symptoms include:\n- Green nails\n- Cold ankles")


def test_a_lactation_summary_filed_under_the_wrong_drug_is_left_out(tmp_path):
    rows = [
        {"drug": "Zorvatinib", "summary": "Brelomab is harmless in milk."},
        {"drug": "Brelomab", "summary": "It was fine. Levels of brelomab in breast milk are low."},
    ]
    (page,) = read(write(tmp_path, "milk.jsonl", "\n".join(map(json.dumps, rows))))
    assert page.parts == [("breastfeeding", "Levels of brelomab in breast milk are low.")]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PAIRS.replace("\n", "\r\n"),
        PAIRS.replace(",", ";"),
        PAIRS.replace(",", "\t"),
        "Our interactions\n\n" + PAIRS + ",,\n",
        'Severity, Drug B, Drug A\n critical, "Warfarin", ZORVATINIB',
    ],
)
def test_a_table_reads_alike_however_a_spreadsheet_saved_it(tmp_path, text):
    assert set(read(write(tmp_path, "a.csv", text))) == set(read(write(tmp_path, "b.csv", PAIRS)))


def test_each_kind_of_document_gives_its_text_in_whole_sentences(tmp_path):
    html = f"<nav>Home</nav><h1>Scans</h1><script>x()</script><p>{FASTING}</p>"
    for path in (
        write(tmp_path, "a.pdf", pdf("Scans", FASTING[:48], FASTING[49:])),
        write(tmp_path, "a.html", html),
        write(tmp_path, "a.md", f"# Scans\n\n**{FASTING}**"),
        write(tmp_path, "a.txt", f"Scans\r\n\r\n{FASTING[:48]}\r\n{FASTING[49:]}"),
        docx(tmp_path / "a.docx", "Scans", FASTING),
    ):
        (page,) = read(path)
        assert (page.citation.title, page.parts) == ("Scans", [("Scans", FASTING)]), path


def test_a_long_list_keeps_its_opening_line_in_every_passage():
    text = "Do not take any of these:\n" + "\n".join(f"- the medicine numbered {n}" for n in range(200))
    found = [body for _, body in passages(text)]
    assert len(found) > 1 and all(body.startswith("Do not take any of these:\n- ") for body in found)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            ["<li>", "</p>", "<h2>", "# ", "- ", ":", ". ", "\n", "\x1b", "$!", "|", "Word ", "x" * 900]
        )
    )
)
def test_any_text_gives_passages_that_are_short_and_printable(pieces):
    for text in ("".join(pieces), from_html("".join(pieces))):
        for _, body in passages(text):
            assert 0 < len(body) <= 3_300 and body.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", '{"results": [{"set_id": "1", "effective_time": "soon"}', "a.json"),
        ("a.json", '{"resourceType": "Bundle"}', "no openFDA drug labels"),
        ("a.json", "", "a.json"),
        ("a.jsonl", json.dumps(label()) + "\n{oops", "line 2"),
        (
            "a.jsonl",
            '{"title": "T", "url": "javascript:alert(1)", "content": "Some words."}',
            "must start with http",
        ),
        ("a.csv", PAIRS + "a,b,Mild\n", "line 3: severity is 'mild'"),
        ("a.csv", PAIRS + "a\n", "line 3: 'severity' is missing"),
        ("a.csv", "x,y\n1,2\n", "its columns are none of"),
        ("a.csv", PAIRS.encode("utf-16"), "UTF-8"),
        ("a.txt", "Café rules.".encode("cp1252"), "UTF-8"),
        ("a.xml", '<!DOCTYPE d [<!ENTITY a "aa">]><health-topics>&a;</health-topics>', "EntitiesForbidden"),
        ("a.xml", "<html/>", "not SPL"),
        ("a.json.gz", gzip.compress(openfda(label()).encode())[:-20], "a.json.gz"),
        ("a.pdf", pdf(), "no text"),
        ("a.docx", "plain text", "not a zip file"),
        ("a.xlsx", "x", "the library reads"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=cause):
        staged(tmp_path, name, content)
    assert Library(tmp_path).pending() is None


def test_a_folder_names_what_it_skips_and_keeps_documents_of_one_name_apart(tmp_path):
    for name in ("north/hours.md", "south/hours.md", "logo.png", ".git/notes.md"):
        write(tmp_path, name, f"The {name} site opens at nine.")
    update = stage(Library(tmp_path), [tmp_path / "files"])
    assert update.counts["pages"].added == 2
    assert [line.partition(":")[0] for line in update.skipped] == ["logo.png"]


@needs_shared
def test_a_real_spl_label_gives_its_names_route_and_sections():
    (entry,) = read(FORMATS / "spl/fda_viagra.xml.gz")
    assert entry.page.citation.title == "Sildenafil (Viagra)" and entry.page.routes == ("oral",)
    assert {"uses", "how_to_take", "cautions", "side_effects"} <= dict(entry.page.parts).keys()
    assert any(fact.kind == "contraindications" and "nitrates" in fact.object for fact in entry.facts)


@needs_shared
def test_the_publishers_other_formats_are_read():
    assert len(read(FORMATS / "medlineplus/mplus_topics_2024-08-30_first19.xml")) == 9
    assert all(isinstance(entry, Label) for entry in read(FORMATS / "openfda/bulk_2019_cut_to_5.json"))
    facts = read(FORMATS / "medrt/medrt_subset.xml")
    assert Fact("class", "escitalopram", "Serotonin Reuptake Inhibitor") in facts
    assert Fact("condition", "ibuprofen", "Asthma", source="medrt:5640") in facts


@needs_shared
def test_every_public_source_is_recognised():
    for path in (SHARED / "data/sources").iterdir():
        entries = read_file(path, path.name, lambda _: None)
        assert next(entries), path
        entries.close()
