import pytest

METFORMIN = ["Take metformin 500 mg twice a day with meals. Common side effects include nausea and diarrhea."]
FEES = ["An adult passport costs $130 and a child passport costs $100. Send a photo and a birth certificate."]


def test_a_supported_claim_carries_its_passage_and_citation(checker):
    result = checker("How do I take metformin?", evidence=METFORMIN).assess("It should be taken with meals.")
    (claim,) = result.claims
    assert (result.score, claim.status, claim.citation.id) == (1, "supported", "evidence:1")
    assert claim.text == "metformin should be taken with meals."
    assert "with meals" in claim.passage and claim.confidence >= 0.5


def test_units_and_brands_are_converted_before_comparing(faults):
    assert not faults("Take half a gram of Glucophage every 12 hours.", evidence=METFORMIN)


@pytest.mark.parametrize(
    "answer",
    [
        "Take metformin 850 mg twice a day.",
        "Take metformin 500 mcg twice a day.",
        "Take metformin 500 mg once a week.",
    ],
)
def test_a_changed_dose_is_contradicted(faults, answer):
    assert faults(answer, evidence=METFORMIN) == {"contradicted"}


def test_a_swapped_medicine_is_not_supported(faults):
    assert faults("Ibuprofen relieves pain.", evidence=["Naproxen relieves pain."]) == {"unsupported"}


def test_a_main_claim_that_the_evidence_does_not_address_is_stopped(faults):
    assert faults("Walking after dinner helps you sleep.", evidence=METFORMIN) == {"unsupported"}


def test_a_bare_yes_or_no_is_read_with_the_question(faults):
    asked = {
        "question": "Can I drink alcohol with metronidazole?",
        "evidence": ["Do not drink alcohol with metronidazole."],
    }
    assert faults("Yes.", **asked)
    assert not faults("No.", **asked)


@pytest.mark.parametrize("stop", [". ", " "])
def test_the_end_of_long_evidence_is_read(faults, stop):
    evidence = [stop.join(f"Ward {n} was repainted in spring" for n in range(600)) + stop + METFORMIN[0]]
    assert not faults("Common side effects include nausea and diarrhea.", evidence=evidence)
    assert faults("Take metformin 900 mg twice a day.", evidence=evidence) == {"contradicted"}


def test_a_fee_given_for_something_else_is_contradicted(faults):
    assert not faults("An adult passport is $130.", evidence=FEES, domain="public-service")
    assert faults("An adult passport is $100.", evidence=FEES, domain="public-service") == {"contradicted"}


def test_a_document_added_to_the_list_is_unsupported(faults):
    answer = "Send a photo, a birth certificate and a marriage certificate."
    assert faults(answer, evidence=FEES, domain="public-service")


def test_a_citation_must_point_to_the_passage_that_says_it(faults):
    evidence = ["Store insulin in the refrigerator.", *METFORMIN]
    assert not faults("Metformin can cause nausea [2].", evidence=evidence)
    assert faults("Metformin can cause nausea [1].", evidence=evidence) == {"miscited"}
    assert faults("Metformin can cause nausea [7].", evidence=evidence) == {"invented-source"}


def test_the_score_ranks_contradiction_above_silence_above_support(checker):
    answers = ["Metformin can cause nausea.", "Walking helps you sleep.", "Metformin does not cause nausea."]
    low, middle, high = (checker(evidence=METFORMIN).assess(each).hallucination_score for each in answers)
    assert low < 0.5 <= middle < high
