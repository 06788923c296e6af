"""From the library's facts to medicines and hazard rules, held against the core pack."""

import functools
import sqlite3
from collections.abc import Iterator

from careguard.knowledge.core import Pack
from careguard.knowledge.hazards import CAUTION, RuleIndex
from careguard.knowledge.lexicon import Lexicon
from careguard.knowledge.library.entries import Fact, FactKind
from careguard.knowledge.library.extension import Extension
from careguard.knowledge.library.naming import Facts, Names, fact_routes
from careguard.knowledge.library.prohibitions import Prohibition, combinations, prohibitions
from careguard.knowledge.library.vocabulary import cue
from careguard.knowledge.schema import SYSTEMIC, Rule

_STOP = 4
_UNSUITABLE = 3


def derive(db: sqlite3.Connection, core: Pack) -> Extension:
    facts = functools.partial(_facts, db)
    names = Names(facts, core)
    medicines = names.medicines()
    brands, products = names.brands(core.medicines | medicines)
    named = Extension(
        medicines=tuple(
            entry.model_copy(update={"brands": tuple(brands.get(name, ()))})
            for name, entry in medicines.items()
        ),
        brands={name: tuple(found) for name, found in brands.items() if name in core.medicines},
        products=tuple(products),
    )
    rules = _Rules(core, named.apply(core, ""), names)
    rules.read(facts)
    # Where a source is the stricter of the two, the core pack may be wrong, so those come first.
    stricter_first = sorted(rules.conflicts, key=lambda line: "only cautions" not in line)
    conflicts = tuple(dict.fromkeys([*stricter_first, *names.conflicts]))
    return named.model_copy(update={"rules": tuple(rules.found.values()), "conflicts": conflicts})


def _facts(db: sqlite3.Connection, kind: FactKind) -> Iterator[Fact]:
    query = "SELECT kind, subject, object, detail, routes, source FROM facts WHERE kind = ? ORDER BY 2, 3, 6"
    return (Fact(*row) for row in db.execute(query, [kind]))


class _Rules:
    def __init__(self, core: Pack, pack: Pack, names: Names) -> None:
        self._core, self._pack, self._names = core, pack, names
        self._index, self._lexicon = RuleIndex(pack), Lexicon(pack)
        self.found: dict[str, Rule] = {}
        self.conflicts: list[str] = []

    def read(self, facts: Facts) -> None:
        for fact in facts("contraindications"):
            # A label's own use, named again among its limits, would stop advice to the patients it is for.
            treats = {found.code for found in self._lexicon.conditions(fact.detail)}
            treats.update(combinations(fact.detail, self._lexicon))
            for found in prohibitions(fact.object, self._lexicon):
                if found.other not in treats:
                    self._add(fact, found, _STOP)
        for fact in facts("warning"):
            self._add(fact, Prohibition("pregnancy"), _STOP if fact.object == "boxed" else _UNSUITABLE)
        for fact in facts("pair"):
            if other := self._names.code(fact.object):
                self._add(
                    fact, Prohibition("interaction", other), _STOP if fact.detail == "critical" else CAUTION
                )
        for fact in facts("mix"):
            if not any(cue(name).search(fact.object) for name in ("permitted", "subgroup", "allergy")):
                for other in combinations(fact.object, self._lexicon):
                    self._add(fact, Prohibition("interaction", other), _STOP)
        for fact in facts("condition"):
            for found in self._indexed(fact.object):
                self._add(fact, found, _STOP)

    def _indexed(self, heading: str) -> Iterator[Prohibition]:
        """What a MeSH heading such as "Kidney Failure, Chronic" names, if the pack has just that."""
        name = " ".join(reversed(heading.lower().split(", ")))
        if name in ("pregnancy", "lactation"):
            yield Prohibition("pregnancy" if name == "pregnancy" else "lactation")
        elif not cue("allergy").search(name):
            whole = (found for found in self._lexicon.conditions(name) if found.text == name)
            yield from (Prohibition("condition", found.code) for found in whole)

    def _add(self, fact: Fact, found: Prohibition, stated: int) -> None:
        code = self._names.code(fact.subject)
        if code is None or code not in self._pack.medicines:
            return
        if found.kind == "interaction" and found.other in self._index.family(code):
            return
        if self._in_core(code, found) and (found.doubtful or fact.kind == "mix"):
            return
        routes = fact_routes(fact)
        systemic = not routes or not set(routes).isdisjoint(SYSTEMIC)
        if found.kind == "interaction" and not systemic:
            return  # An interaction rule holds both ways, and its other side assumes the whole body.
        subject = self._describe(found)
        covered = self._core_level(code, found) if systemic else None
        if covered is not None:
            if not found.narrowed and {covered, stated} == {CAUTION, _STOP}:
                theirs, ours = (
                    ("forbids", "only cautions") if stated == _STOP else ("cautions on", "forbids it")
                )
                self.conflicts.append(
                    f"{code} {subject}: {fact.source} {theirs} this, and the core pack {ours}. "
                    "The core pack stands."
                )
            if covered >= stated or self._in_core(code, found):
                return
        level = self._level(code, fact, found, stated)
        pair = sorted([code, found.other]) if found.kind == "interaction" else [code, found.other]
        key = "-".join(filter(None, ["library", found.kind, *pair, *(() if systemic else routes)]))
        if key not in self.found or self.found[key].level < level:
            self.found[key] = Rule.model_validate(
                {
                    "id": key,
                    "kind": found.kind,
                    "medicines": [code],
                    "routes": SYSTEMIC if systemic else routes,
                    "taking": [found.other] if found.kind == "interaction" else [],
                    "conditions": [found.other] if found.kind == "condition" else [],
                    "age_below": found.age_below,
                    "level": level,
                    "reason": _reason(code, subject, level),
                    "source": fact.source,
                }
            )

    def _level(self, code: str, fact: Fact, found: Prohibition, stated: int) -> int:
        """The core pack has weighed its own medicines, so only a plain prohibition adds a stop to them."""
        if found.doubtful:
            return CAUTION
        if not self._in_core(code, found):
            return stated
        medicine = self._core.medicines[code]
        routes = fact_routes(fact)
        plain = fact.kind == "contraindications" and not found.narrowed and medicine.routes[0] in routes
        graded = fact.kind == "pair" or (fact.kind == "warning" and stated == _STOP)
        other = self._core.medicines.get(found.other) if found.kind == "interaction" else None
        prescribed = all(each.access == "prescription" for each in (medicine, other) if each)
        return stated if prescribed and (graded or plain) else CAUTION

    def _in_core(self, code: str, found: Prohibition) -> bool:
        imported = found.other in self._pack.medicines and found.other not in self._core.medicines
        return code in self._core.medicines and not (found.kind == "interaction" and imported)

    def _core_level(self, code: str, found: Prohibition) -> int | None:
        """The level of the core rule that already covers this, through the medicine's classes too."""
        others = sorted(self._index.family(found.other)) if found.kind == "interaction" else [None]
        rules = [side.rule for side in self._index.sides(code, None, others)]
        if found.kind == "condition":
            broader = self._pack.condition_family(found.other)
            rules = [rule for rule in rules if not broader.isdisjoint(rule.conditions)]
        elif found.kind != "interaction":
            rules = [rule for rule in rules if rule.kind == found.kind]
        return max((rule.level for rule in rules), default=None)

    def _describe(self, found: Prohibition) -> str:
        if found.kind == "interaction":
            return f"with {self._index.name(found.other)}"
        if found.kind == "condition":
            return f"by {'some ' * found.narrowed}people with {self._pack.conditions[found.other].name}"
        if found.age_below is not None:
            months = f"{round(found.age_below * 12)} months"
            return f"by children under {f'{found.age_below:g}' if found.age_below >= 1 else months}"
        return "in pregnancy" if found.kind == "pregnancy" else "while breastfeeding"


def _reason(code: str, subject: str, level: int) -> str:
    if level == CAUTION:
        return f"{code.capitalize()} needs a doctor's or pharmacist's advice before it is used {subject}."
    if level == _UNSUITABLE:
        return f"{code.capitalize()} may harm an unborn baby."
    return f"{code.capitalize()} should not be used {subject} unless a specialist directs it."
