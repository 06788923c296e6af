"""The clinical facts of a FHIR R4 bundle. No name, address, number or birth date is copied."""

import datetime
import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from careguard.errors import InputError
from careguard.patient.profile import Patient
from careguard.patient.record import ADULT, DAYS_A_YEAR, LONGEST_PREGNANCY_WEEKS

Resource = Mapping[str, Any]

_VOID = {"entered-in-error", "refuted", "cancelled"}
_OVER = {"resolved", "inactive", "remission"}
_NOT_TAKEN = _VOID | {"stopped", "completed", "not-taken"}
# LOINC
_WEIGHT = {"29463-7", "3141-9"}
_PREGNANCY_STATUS = {"82810-3", "11449-6"}
_GESTATION = {"11884-4", "11885-1", "18185-9", "49051-6", "57714-8"}
_DUE_DATE = {"11778-8", "11779-6", "11780-4"}
# SNOMED CT, with LOINC's answer codes
_PREGNANT = {"77386006", "72892002", "LA15173-0"}
_NOT_PREGNANT = {"60001007", "LA26683-5"}
_KG = {"kg": 1.0, "g": 0.001, "[lb_av]": 0.45359, "lb": 0.45359, "lbs": 0.45359}
_SEMANTIC_TAG = re.compile(r" \((?:disorder|finding|situation|substance|product|organism)\)$")
_PREGNANCY = re.compile(r"\bpregnan(?:t|cy)\b", re.IGNORECASE)
_NOT_A_CURRENT_PREGNANCY = re.compile(r"\b(?:history|past|previous|not|test|miscarriage)\b", re.IGNORECASE)


def read_bundle(bundle: Resource, now: datetime.datetime) -> Patient:
    if bundle.get("resourceType") != "Bundle":
        raise InputError("patient: a FHIR resource must have the resourceType Bundle.")
    try:
        return _Chart(bundle, now).patient()
    except (AttributeError, KeyError, TypeError) as error:
        raise InputError("patient: an entry of the bundle does not have FHIR R4's shape.") from error


class _Chart:
    def __init__(self, bundle: Resource, now: datetime.datetime) -> None:
        self.today = now.date()
        self.of_type: dict[str, list[Resource]] = defaultdict(list)
        self.by_reference: dict[str, Resource] = {}
        for entry in bundle.get("entry") or []:
            resource = entry.get("resource") or {}
            kind = resource.get("resourceType", "")
            self.by_reference[entry.get("fullUrl", "")] = resource
            self.by_reference[f"{kind}/{resource.get('id')}"] = resource
            if not _VOID & (_status(resource, "verificationStatus") | _status(resource, "status")):
                self.of_type[kind].append(resource)

    def patient(self) -> Patient:
        people = self.of_type["Patient"]
        if len(people) > 1:
            raise InputError(f"patient: the bundle holds {len(people)} Patient resources; send one person's.")
        person = people[0] if people else {}
        pregnant, weeks = self._pregnancy()
        conditions = [c for c in self.of_type["Condition"] if not _is_pregnancy(c)]
        allergies = [
            a for a in self.of_type["AllergyIntolerance"] if "resolved" not in _status(a, "clinicalStatus")
        ]
        return Patient(
            age=self._age(person),
            weight_kg=self._weight(),
            sex=person.get("gender") if person.get("gender") in ("female", "male") else None,
            pregnant=pregnant,
            pregnancy_weeks=weeks,
            conditions=self._names("Condition", [_label(c.get("code")) for c in conditions if not _over(c)]),
            past_conditions=self._names("Condition", [_label(c.get("code")) for c in conditions if _over(c)]),
            medicines=self._medicines(),
            allergies=self._names("AllergyIntolerance", [_allergen(a) for a in allergies]),
        )

    def _names(self, kind: str, labels: list[str]) -> tuple[str, ...] | None:
        """A bundle with no resource of a kind leaves the topic unknown, rather than empty."""
        return tuple(dict.fromkeys(labels)) if self.of_type[kind] else None

    def _age(self, person: Resource) -> float | None:
        if not (born := _date(person.get("birthDate"), "Patient.birthDate")):
            return None
        years = (self.today - born).days / DAYS_A_YEAR
        # Coarse enough that the birth date cannot be worked out from it.
        return float(int(years)) if years >= ADULT else int(years * 12) / 12 if years >= 0 else years

    def _latest(self, codes: set[str]) -> tuple[Resource, int] | None:
        """The newest observation with one of the codes, and its age in days."""
        found = [
            (observation, self._days_since(observation))
            for observation in self.of_type["Observation"]
            if codes & _codes(observation.get("code"))
        ]
        return min(found, key=lambda pair: pair[1], default=None)

    def _days_since(self, resource: Resource) -> int:
        fields = ("effectiveDateTime", "onsetDateTime", "issued", "recordedDate")
        dates = (_date(resource.get(name), f"{resource['resourceType']}.{name}") for name in fields)
        return (self.today - next(filter(None, dates), self.today)).days

    def _weight(self) -> float | None:
        """An old weight is left out, as a child's dose would be worked out from it."""
        latest = self._latest(_WEIGHT)
        quantity = latest[0].get("valueQuantity", {}) if latest and latest[1] <= DAYS_A_YEAR else {}
        factor = _KG.get(quantity.get("code") or quantity.get("unit", ""))
        return round(quantity["value"] * factor, 1) if factor and quantity.get("value") else None

    def _pregnancy(self) -> tuple[bool | None, float | None]:
        active = [c for c in self.of_type["Condition"] if _is_pregnancy(c) and not _over(c)]
        status = self._latest(_PREGNANCY_STATUS)
        answer = _codes(status[0].get("valueCodeableConcept")) if status else set()
        weeks = self._weeks()
        ended = any(_is_pregnancy(c) for c in self.of_type["Condition"]) and not active
        recent = status is not None and status[1] <= LONGEST_PREGNANCY_WEEKS * 7
        if active or (recent and answer & _PREGNANT):
            return True, weeks
        if status and answer & _NOT_PREGNANT and status[1] <= 60:
            return False, None
        return (True, weeks) if weeks is not None and not ended else (None, None)

    def _weeks(self) -> float | None:
        weeks = None
        if (found := self._latest(_GESTATION)) and "value" in (quantity := found[0].get("valueQuantity", {})):
            in_days = (quantity.get("code") or quantity.get("unit") or "").startswith("d")
            weeks = quantity["value"] / (7 if in_days else 1) + found[1] / 7
        elif (found := self._latest(_DUE_DATE)) and (due := _date(found[0].get("valueDateTime"), "due date")):
            weeks = 40 - (due - self.today).days / 7
        return round(weeks, 1) if weeks is not None and 0 <= weeks <= LONGEST_PREGNANCY_WEEKS else None

    def _medicines(self) -> tuple[str, ...] | None:
        orders = self.of_type["MedicationRequest"] + self.of_type["MedicationStatement"]
        current = [o for o in orders if o.get("status") not in _NOT_TAKEN and not o.get("doNotPerform")]
        return tuple(dict.fromkeys(map(self._medicine, current))) if orders else None

    def _medicine(self, order: Resource) -> str:
        reference = order.get("medicationReference", {})
        target = reference.get("reference", "")
        contained = {f"#{resource.get('id')}": resource for resource in order.get("contained", [])}
        medication = contained.get(target) or (self.by_reference.get(target) if target else None) or {}
        concept = order.get("medicationCodeableConcept") or medication.get("code")
        return _label(concept or {"text": reference.get("display")})


def _codes(concept: Resource | None) -> set[str]:
    return {coding.get("code") for coding in (concept or {}).get("coding", [])}


def _status(resource: Resource, field: str) -> set[str]:
    status = resource.get(field)
    return {status} if isinstance(status, str) else _codes(status)


def _over(condition: Resource) -> bool:
    status = _status(condition, "clinicalStatus")
    return bool(status & _OVER) if status else any(key.startswith("abatement") for key in condition)


def _label(concept: Resource | None) -> str:
    """A concept with only a code is kept as unnamed, so that the list never reads as empty."""
    displays = (coding.get("display") for coding in (concept or {}).get("coding", []))
    names = dict.fromkeys(
        _SEMANTIC_TAG.sub("", name) for name in [(concept or {}).get("text"), *displays] if name
    )
    return "; ".join(names)[:300] or "not named"


def _allergen(allergy: Resource) -> str:
    substances = (reaction.get("substance") for reaction in allergy.get("reaction", []))
    return _label(allergy.get("code") or next(filter(None, substances), None))


def _is_pregnancy(condition: Resource) -> bool:
    label = _label(condition.get("code"))
    plain_pregnancy = _PREGNANCY.search(label) and not _NOT_A_CURRENT_PREGNANCY.search(label)
    return bool(_PREGNANT & _codes(condition.get("code")) or (plain_pregnancy and len(label.split()) <= 3))


def _date(value: str | None, field: str) -> datetime.date | None:
    """FHIR allows a year, or a year and a month."""
    if not value:
        return None
    try:
        return datetime.date.fromisoformat((value[:10] + "-01-01")[:10])
    except (TypeError, ValueError):
        raise InputError(f"patient: {field} is not a FHIR date.") from None
