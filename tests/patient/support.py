"""A knowledge base of the core pack alone, and a short notation for what a record holds."""

import datetime
import functools
from pathlib import Path
from types import SimpleNamespace

from careguard.knowledge.core import core_pack
from careguard.knowledge.lexicon import Lexicon
from careguard.patient.reader import read_message
from careguard.patient.record import Household

NOW = datetime.datetime(2027, 1, 2, 12, tzinfo=datetime.UTC)


@functools.cache
def knowledge():
    return SimpleNamespace(pack=core_pack(), lexicon=Lexicon(core_pack()))


def later(days):
    return NOW + datetime.timedelta(days=days)


def told(*messages, household=None, now=NOW):
    household = household or Household()
    for message in messages:
        household = read_message(household, message, knowledge(), now)
    return household


def codes(items):
    return {item.code for item in items}


def phrasings(name):
    """The rows of a file of `message || message => facts`."""
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    rows = (line.split(" =>") for line in lines if line and not line.startswith("#"))
    return [(said.replace("\\n", "\n"), expected.strip()) for said, expected in rows]


def difference(said, expected):
    """The facts that are missing and the facts that are extra.

    Risks and the active person must match exactly. Age, sex, weight, week and "none" count when listed.
    """
    household = told(*said.split(" || "))
    record = household.patient
    exact = {f"@{household.active}".replace(" ", "_")} - {"@self"}
    for mark, items in (("c", record.conditions), ("m", record.medicines), ("a", record.allergies)):
        exact |= {f"{mark}:{item.code}".replace(" ", "_") for item in items}
    optional = {f"none:{topic}" for topic, answer in record.answered.items() if answer.outcome == "none"}
    optional |= {f"past:{item.code}" for item in record.conditions if item.past}
    optional |= {f"dx:{item.code}" for item in record.conditions if item.diagnosed}
    if record.pregnancy:
        exact.add(
            {"pregnant": "pregnant", "possible": "maybe", "no": "not-pregnant"}[record.pregnancy.status]
        )
        optional.add(f"week:{round(record.pregnancy.weeks or 0)}")
    if record.breastfeeding:
        exact.add("feeding" if record.breastfeeding.value else "not-feeding")
    ages = dict.fromkeys(f"{round(years, 2):g}" for years in record.age_range(NOW) or ())
    optional.add(f"age:{'-'.join(ages) or 'unknown'}")
    optional.add(f"kg:{round(record.weight.kg) if record.weight else 'unknown'}")
    optional.add(record.sex.value if record.sex else "sex:unknown")
    wanted = set(expected.split())
    return wanted - exact - optional, exact - wanted
