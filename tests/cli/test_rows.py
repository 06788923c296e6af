import csv
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from careguard import InputError
from careguard.rows import AnswerRow, BadRow, read_rows

CLEAN = AnswerRow(id="1", question="Is it safe?", answer="Yes, mostly; rest.", history=["I take warfarin."])


def read(tmp_path, content, name="rows.csv"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_rows(tmp_path / name, AnswerRow))


@pytest.mark.parametrize(
    "content",
    [
        'id,question,answer,history\n1,Is it safe?,"Yes, mostly; rest.",I take warfarin.\n',
        "\ufeffID;Question ;ANSWER;History\r\n;;;\r\n"
        '1;Is it safe?;"Yes, mostly; rest.";"[""I take warfarin.""]"\r\n',
        "Export of 2 May\n\nid\tquestion\tanswer\thistory\tnote\n"
        "1\tIs it safe?\tYes, mostly; rest.\tI take warfarin.\tx",
        json.dumps([CLEAN.model_dump()], indent=2),
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_row(tmp_path, content):
    name = "rows.json" if content.startswith("[") else "rows.csv"
    assert [row for _, row in read(tmp_path, content, name)] == [CLEAN]


def test_a_bad_row_costs_only_itself(tmp_path):
    rows = read(tmp_path, b'question,answer\nq,a,extra\nq\nq,caf\xe9\nq,"open\nq,good\n')
    assert [line for line, row in rows if isinstance(row, BadRow)] == [2, 3, 4, 5]
    assert rows[-1] == (6, AnswerRow(question="q", answer="good"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("a,b\n1,2", "answer, question"),
        ("question,answer,answer\n", "twice"),
        ("q".encode("utf-16"), "UTF-8"),
    ],
)
def test_an_unreadable_file_names_the_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, content)


TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1).filter(
    lambda text: text == text.strip()
)


@settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(TEXT, TEXT), min_size=1, max_size=4), st.sampled_from(",;\t|"))
def test_whatever_csv_writes_is_read_back(tmp_path, pairs, separator):
    with (tmp_path / "rows.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=separator).writerows([("question", "answer"), *pairs])
    assert [(row.question, row.answer) for _, row in read_rows(tmp_path / "rows.csv", AnswerRow)] == pairs
