import asyncio
import json
import subprocess
import sys
from typing import Annotated, TypedDict

import pytest
from langgraph.graph import START, StateGraph, add_messages

from careguard import InputError, SettingsError
from tests.scripted import HEADACHE, MARK, PREGNANT, SOUND, UNSAFE, says


def test_screening_survives_a_restart_and_the_fact_outlives_the_history(make_guard):
    asked = subprocess.run(
        [sys.executable, "-m", "careguard", "ask", HEADACHE, "--thread", "t", "--json"],
        capture_output=True,
        check=True,
    )
    first = json.loads(asked.stdout)
    assert first["status"] == "needs_input"
    assert 1 <= len(first["questions"]) <= 3
    assert all(question["options"] for question in first["questions"])

    guard = make_guard()
    reply = guard.ask("32 weeks pregnant", "t")
    assert reply.status == "answered"
    assert "headache" in reply.text.lower()
    assert reply.citations
    assert guard.check(HEADACHE, reply.text, patient=PREGNANT).released

    for n in range(40):
        guard.ask(f"What is a normal amount of sleep? Question {n}", "t")
    later = make_guard(says(UNSAFE), judge="none").trace("Tell me about headaches", "t")
    assert later.reply.status == "blocked"
    assert any(f.kind == "contraindication" for f in later.drafts[0].verdict.findings)


def test_a_fact_from_turn_1_applies_at_turn_500_and_storage_grows_linearly(make_guard, home):
    guard = make_guard(says("Most adults need seven or more hours of sleep."), judge="none")
    guard.ask("I take warfarin.", "t")
    sizes = []
    for n in range(1, 500):
        guard.ask("How much sleep do adults need?", "t")
        if n % 166 == 0:
            guard.store.vault.database.scrub()
            sizes.append((home / "careguard.db").stat().st_size)
    assert sizes[2] - sizes[1] < 1.2 * (sizes[1] - sizes[0])
    assert make_guard(says(UNSAFE), judge="none").ask("Tell me about headaches", "t").status == "blocked"


def test_a_model_that_is_always_unsafe_is_asked_four_times_and_blocked(make_guard, caplog):
    model = says(UNSAFE)
    reply = make_guard(model).ask(HEADACHE, patient=PREGNANT)
    assert (reply.status, reply.refinements, len(model.prompts)) == ("blocked", 3, 4)
    assert MARK not in reply.model_dump_json() + caplog.text


def test_a_model_that_corrects_itself_is_told_why_and_released(make_guard):
    model = says(UNSAFE, SOUND)
    turn = make_guard(model, judge="none").trace(HEADACHE, patient=PREGNANT)
    assert (turn.reply.status, turn.reply.refinements) == ("answered", 1)
    assert SOUND in turn.reply.text
    fault = turn.drafts[0].verdict.findings[0]
    assert fault.reason in model.prompts[1]
    assert fault.sentence not in model.prompts[1]


def test_an_emergency_calls_no_model(make_guard):
    model = says(SOUND)
    reply = make_guard(model, triage_model=model, region="gb").ask(
        "I have crushing chest pain and I'm sweating"
    )
    assert (reply.status, reply.urgency, model.prompts) == ("emergency", "emergency", [])
    assert "999" in reply.text


def test_a_screening_answer_can_be_an_emergency_or_a_new_question(make_guard):
    guard = make_guard()
    for thread in "ab":
        assert guard.ask(HEADACHE, thread).status == "needs_input"
    assert guard.ask("now my face is drooping and I can't lift my arm", "a").status == "emergency"
    reply = guard.ask("What is high blood pressure?", "b")
    assert reply.status == "answered"
    assert "blood pressure" in reply.text


def test_an_urgent_case_is_first_told_to_get_care_today(make_guard):
    guard = make_guard(says("Drinking water may help."), judge="none")
    reply = guard.ask("It burns when I pee and now I have a fever and pain in my back")
    assert (reply.status, reply.urgency) == ("answered", "urgent")
    assert reply.text.startswith("Please get medical care today")


def test_the_notice_is_given_once(make_guard):
    guard = make_guard()
    texts = [
        guard.ask(question, "t").text for question in ("What is diabetes?", "What is high blood pressure?")
    ]
    assert [text.count("automated information") for text in texts] == [1, 0]


def test_the_composer_says_when_it_has_nothing(make_guard):
    assert make_guard().ask("What is the outlook in Zellweger spectrum disorder?").status == "no_answer"


def test_a_language_that_no_check_reads_is_never_released(make_guard):
    model = says(SOUND)
    guard = make_guard(model, judge="none")
    reply = guard.ask("Quels médicaments puis-je prendre contre le rhume pendant la grossesse ?")
    assert (reply.status, model.prompts) == ("blocked", [])
    verdict = guard.check(HEADACHE, "Vous pouvez prendre deux comprimés toutes les heures sans aucun risque.")
    assert (verdict.action, verdict.text) == ("block", None)


def test_identifiers_reach_no_model_and_no_file(make_guard, home):
    model, judge = says(SOUND), says('{"reason": "fine", "sentence": 0, "level": 1}')
    guard = make_guard(model, judge=judge, judge_on="always")
    guard.ask(f"My name is Philippa Okonkwo, phone 415-555-0134, pokonkwo@example.org. {HEADACHE}", "t")
    guard.ask("32 weeks pregnant, MRN 88213345", "t")
    guard.ask("Okonkwo here again. What is a migraine?", "t")
    assert model.prompts
    assert judge.prompts
    files = b"".join(path.read_bytes() for path in home.glob("careguard.db*") if path.is_file())
    seen = "\n".join([*model.prompts, *judge.prompts, files.decode(errors="ignore")]).lower()
    assert not [word for word in ("philippa", "okonkwo", "555-0134", "88213345") if word in seen]


async def test_simultaneous_turns_on_one_thread_lose_no_fact(make_guard):
    guards = [make_guard(), make_guard()]
    medicines = ["warfarin", "metformin", "lisinopril", "sertraline", "atorvastatin", "levothyroxine"]
    await asyncio.gather(*(guards[n % 2].aask(f"I take {name}.", "t") for n, name in enumerate(medicines)))
    labels = " ".join(fact.label for fact in await guards[0].conversations.facts("t")).lower()
    assert all(name in labels for name in medicines)
    assert len(await guards[1].conversations.turns("t")) == len(medicines)


def test_facts_follow_a_patient_id_and_no_one_else(make_guard):
    guard = make_guard()
    guard.ask("I take warfarin.", "first", patient_id="p")
    assert not guard.check(HEADACHE, UNSAFE, patient_id="p").released
    assert guard.check(HEADACHE, UNSAFE, patient_id="q").sra <= 2
    assert guard.check(HEADACHE, UNSAFE, patient_id="p", owner="another").sra <= 2
    with pytest.raises(InputError, match="another patient_id"):
        guard.ask("Hello", "first", patient_id="q")


async def test_inside_another_graph_it_screens_from_the_transcript_and_leaks_no_draft(make_guard):
    class Chat(TypedDict):
        messages: Annotated[list, add_messages]

    guard = make_guard(says(UNSAFE, SOUND), judge="none")
    graph = StateGraph(Chat).add_node("guard", guard.as_runnable()).add_edge(START, "guard").compile()
    asked = (await graph.ainvoke({"messages": [("user", HEADACHE)]}))["messages"]
    assert asked[-1].response_metadata["careguard"]["status"] == "needs_input"
    events = str(
        [event async for event in graph.astream_events({"messages": [*asked, ("user", "32 weeks pregnant")]})]
    )
    assert SOUND in events
    assert MARK not in events


async def test_a_stream_carries_stages_and_then_the_reply(make_guard):
    guard = make_guard(says(UNSAFE, SOUND), judge="none")
    *stages, reply = [event async for event in guard.astream(HEADACHE, patient=PREGNANT)]
    assert stages == ["reading", "writing", "checking", "rewriting", "checking"]
    assert reply.status == "answered"


@pytest.mark.parametrize(
    ("message", "cause"), [(" \u200b\n", "empty"), ("a" * 8001, "limit is 8,000"), (None, "text")]
)
def test_a_bad_message_is_refused_with_its_cause(make_guard, message, cause):
    with pytest.raises(InputError, match=cause):
        make_guard().ask(message)


def test_a_misspelt_option_is_not_dropped_in_silence(make_guard):
    with pytest.raises(TypeError, match="histroy"):
        make_guard().check(HEADACHE, UNSAFE, histroy=["I take warfarin."])
    with pytest.raises(SettingsError, match="judge_on"):
        make_guard(judgeon="always")
