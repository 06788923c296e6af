import json
import threading

import pytest

from careguard.errors import BusyError, InputError, StoreError
from careguard.knowledge.base import load_knowledge
from careguard.knowledge.core import core_pack
from careguard.knowledge.library import Library, staging, versions
from tests.library.samples import approved, label, openfda, staged, write

PARKING = "Parking at Quillon Clinic costs 4 pounds."


def found(home, query="Quillon parking"):
    return [passage.text for passage in load_knowledge(home).search(query) if passage.grade != "pack"]


def test_an_update_takes_effect_only_on_approval(tmp_path):
    running = load_knowledge(tmp_path)
    update = staged(tmp_path, "parking.md", PARKING)
    assert update.counts["pages"].added == 1
    assert not found(tmp_path) and not running.stale()

    Library(tmp_path).approve(update.version)
    assert found(tmp_path) == [PARKING]
    assert running.stale() and running.version == core_pack().version
    assert load_knowledge(tmp_path).version == f"{core_pack().version}+{update.version}"


def test_loading_creates_nothing(tmp_path):
    load_knowledge(tmp_path / "new").search("headache")
    assert not (tmp_path / "new").exists()


def test_a_revised_document_replaces_the_old_one_and_can_be_rolled_back(tmp_path):
    first = approved(tmp_path, "parking.md", PARKING)
    second = approved(tmp_path, "parking.md", PARKING.replace("4", "6"))
    assert f"- {PARKING}" in second.changes[0] and "+ Parking at Quillon Clinic costs 6" in second.changes[0]
    running = load_knowledge(tmp_path)
    assert found(tmp_path) == [PARKING.replace("4", "6")]

    assert Library(tmp_path).rollback() == first
    assert found(tmp_path) == [PARKING]
    assert running.stale() and "6 pounds" in running.search("Quillon parking")[0].text
    assert Library(tmp_path).rollback() is None
    with pytest.raises(InputError, match="nothing to roll back"):
        Library(tmp_path).rollback()


def test_a_second_import_joins_the_pending_update_and_needs_a_new_review(tmp_path):
    first = staged(tmp_path, "parking.md", PARKING)
    second = staged(tmp_path, "hours.md", "Quillon Clinic opens at nine.")
    assert second.files == ("parking.md", "hours.md") and second.counts["pages"].added == 2
    with pytest.raises(InputError, match=second.version):
        Library(tmp_path).approve(first.version)
    assert Library(tmp_path).reject() == second.version
    assert not list((tmp_path / "library").glob("*.sqlite"))


def test_importing_the_same_file_again_stages_nothing(tmp_path):
    approved(tmp_path, "labels.json", openfda(label()))
    assert staged(tmp_path, "labels.json", openfda(label())) is None
    assert Library(tmp_path).pending() is None


def test_an_older_label_does_not_replace_a_newer_one(tmp_path):
    approved(tmp_path, "new.json", openfda(label(dosage_and_administration="Take 5 mg.")))
    older = label(date="20200101", dosage_and_administration="Take 50 mg.")
    update = approved(tmp_path, "old.json", openfda(older, label("brelomab", "set-2", brand="Brelyx")))
    assert "The newer one stays" in update.conflicts[0]
    assert "Take 50 mg." not in found(tmp_path, "zorvatinib dose")


def test_a_bad_file_leaves_the_active_and_the_pending_version_whole(tmp_path):
    active, pending = (
        approved(tmp_path, "parking.md", PARKING),
        staged(tmp_path, "a.md", "Reed cutters rest."),
    )
    files = [
        write(tmp_path, "good.md", "Marsh paths are wet."),
        write(tmp_path, "cut.json", openfda(label())[:-30]),
    ]
    with pytest.raises(InputError, match=r"cut\.json"):
        staging.stage(Library(tmp_path), files)
    assert (Library(tmp_path).active(), Library(tmp_path).pending()) == (active, pending)
    assert len(list((tmp_path / "library").glob("*.sqlite"))) == 2


def test_an_interrupted_import_leaves_the_old_version_whole(tmp_path):
    approved(tmp_path, "parking.md", PARKING)

    def interrupt(task, done, total):
        if task.startswith("Matching"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        staging.stage(Library(tmp_path), [write(tmp_path, "parking.md", "It is free.")], progress=interrupt)
    assert found(tmp_path) == [PARKING] and Library(tmp_path).pending() is None


def test_only_the_latest_versions_are_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(versions, "KEPT", 2)
    for fee in "567":
        approved(tmp_path, "parking.md", PARKING.replace("4", fee))
    assert len(list((tmp_path / "library").glob("*.sqlite"))) == 2


def test_a_library_of_another_format_is_refused_and_left_alone(tmp_path):
    approved(tmp_path, "parking.md", PARKING)
    (tmp_path / "library/state.json").write_text(json.dumps({"format": 2, "other": 1}))
    for use in (load_knowledge, lambda home: Library(home).rollback()):
        with pytest.raises(StoreError, match="format 2"):
            use(tmp_path)
    assert list((tmp_path / "library").glob("*.sqlite"))


def test_a_damaged_version_says_how_to_recover(tmp_path):
    update = approved(tmp_path, "parking.md", PARKING)
    Library(tmp_path).path(update.version).write_bytes(b"not a database" * 100)
    with pytest.raises(StoreError, match="kb rollback"):
        load_knowledge(tmp_path)
    Library(tmp_path).rollback()
    assert load_knowledge(tmp_path).version == core_pack().version


def test_two_writers_do_not_overlap(tmp_path):
    errors = []

    def reject():
        with pytest.raises(BusyError) as caught:
            Library(tmp_path).reject()
        errors.append(caught.value)

    with Library(tmp_path).writing():
        other = threading.Thread(target=reject)
        other.start()
        other.join()
    assert errors
