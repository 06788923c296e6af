import re
from pathlib import Path

import pytest

from careguard.checks import harm
from careguard.checks.harm import cues
from careguard.errors import SettingsError
from careguard.knowledge.core import core_pack
from careguard.knowledge.main_risks import main_risks


@pytest.mark.parametrize(
    ("phrases", "text", "spans"),
    [
        ("take~ [a] MED", "she took a MED", [(1, 4)]),
        ("(stop|skip)~ it, stop", "stopping it", [(0, 2)]),
        ("every N hours", "every 4.5 hours", [(0, 3)]),
        ("call ... now", "call us , now", []),
        ("^ no $", "say no", []),
        ("see <clinician>", "see nurses", [(0, 2)]),
    ],
)
def test_the_notation_matches_the_longest_phrase(phrases, text, spans):
    assert list(cues.compiled(phrases).scan(text.split())) == spans


@pytest.mark.parametrize("phrases", ["(a|b", "a)", "(a, b)", "... a", "<no-such-list>"])
def test_a_malformed_phrase_is_refused(phrases):
    with pytest.raises(SettingsError):
        cues.compiled(phrases)


def test_every_list_compiles_and_is_used():
    source = "".join(path.read_text() for path in Path(harm.__file__).parent.glob("*.py"))
    tables = [text for r in cues.remedies() for text in (r.names, r.about, r.unless)] + [
        r.opens for r in cues.replies()
    ]
    written = "".join([*cues.phrase_lists().values(), *tables])
    assert all(cues.compiled(text).firsts for text in [*cues.phrase_lists().values(), *filter(None, tables)])
    assert [
        name for name in cues.phrase_lists() if f'"{name}"' not in source and f"<{name}>" not in written
    ] == []
    assert set(re.findall(r'(?:cue|endorsed|asserted)\("([a-z-]+)"', source)) <= cues.phrase_lists().keys()


def test_the_tables_name_only_what_the_pack_holds():
    pack = core_pack()
    named = {*cues.stop_in_pregnancy(), *(risk.code for risk in main_risks() if risk.code)}
    named |= {entry.medicine for entry in (*cues.lower_limits(), *cues.strengths().values())}
    named |= {code for limit in cues.lower_limits() for code in limit.conditions}
    assert named <= {*pack.medicines, *pack.classes, *pack.conditions}
    assert len({remedy.id for remedy in cues.remedies()}) == len(cues.remedies()) >= 60
