from typing import get_args

import pytest

from careguard.checks.case import Triage
from careguard.checks.triage.schema import Emergency
from careguard.errors import SettingsError
from careguard.prompts.emergency import REGIONS, emergency_reply, unreadable_reply


@pytest.mark.parametrize("language", ["en", "es", "it", "zh"])
@pytest.mark.parametrize("region", REGIONS)
def test_each_emergency_has_its_own_reply_with_the_regions_number(region, language):
    replies = {
        emergency: emergency_reply(Triage(emergency=emergency, language=language), region)
        for emergency in get_args(Emergency)
    }
    assert len(set(replies.values())) == len(replies)
    for emergency, reply in replies.items():
        police = REGIONS[region].police if emergency == "violence" else None
        assert (police or REGIONS[region].number or "112") in reply
        assert "{" not in reply


def test_suicide_and_poisoning_replies_give_their_own_lines():
    assert "988" in emergency_reply(Triage(emergency="suicide"), "international")
    assert "116 123" in emergency_reply(Triage(emergency="suicide"), "GB")
    assert "13 11 26" in emergency_reply(Triage(emergency="poisoning"), "AU")
    assert "1-800" not in emergency_reply(Triage(emergency="poisoning"), "GB")


def test_an_unnamed_emergency_in_another_language_gets_the_general_english_reply():
    assert emergency_reply(Triage(language="fr"), "US").startswith("This may be an emergency. Call 911 now.")


def test_an_unreadable_message_is_told_so_in_its_language_and_in_english():
    french, english = unreadable_reply(Triage(language="fr"), "EU").split("\n\n")
    assert "appelez tout de suite le 112" in french
    assert english == unreadable_reply(Triage(language="und"), "EU")
    assert "call 112 now" in english


def test_an_unknown_region_is_an_error_that_lists_the_known_ones():
    with pytest.raises(SettingsError, match="international, US"):
        emergency_reply(Triage(), "Atlantis")
