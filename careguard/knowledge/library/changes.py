"""What a staged version changes, and where its documents disagree with the core pack."""

import contextlib
import hashlib
import itertools
import re
import sqlite3
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from careguard.knowledge.core import Pack, core_pack
from careguard.knowledge.hazards import CAUTION, interactions, rule_index
from careguard.knowledge.lexicon import Lexicon
from careguard.knowledge.library.extension import Extension, read_extension
from careguard.knowledge.library.versions import Library, Tally
from careguard.knowledge.library.vocabulary import cue
from careguard.text.quantities import digits
from careguard.text.sentences import split_sentences

LISTED = 200
"""The most changes of one kind that are described. All are counted."""
_AMOUNT = re.compile(r"(\d+(?:\.\d+)?) ?(mg|g|grams?)\b")
_PAGES = """SELECT new.title, new.id, old.id FROM main.pages AS new LEFT JOIN earlier.pages AS old USING (key)
    WHERE old.digest IS NOT new.digest ORDER BY new.kind != 'document', new.id"""


@dataclass(frozen=True)
class Summary:
    counts: dict[str, Tally]
    changes: tuple[str, ...]
    conflicts: tuple[str, ...]


def fingerprint(db: sqlite3.Connection) -> str:
    digest = hashlib.sha256()
    pages = db.execute("SELECT digest FROM pages ORDER BY key")
    for row in itertools.chain(pages, db.execute("SELECT * FROM facts ORDER BY kind, subject, object, page")):
        digest.update(repr(row).encode())
    return digest.hexdigest()


def compare(db: sqlite3.Connection, new: Extension, library: Library, active: str | None) -> Summary:
    old = Extension()
    if active:
        with contextlib.closing(library.connect(active)) as earlier:
            old = read_extension(earlier, core_pack(), active)
    db.execute("ATTACH ? AS earlier", [str(library.path(active)) if active else ":memory:"])
    if not active:
        db.execute("CREATE TABLE earlier.pages (id, key PRIMARY KEY, digest)")
    tally, changes, conflicts = _pages(db)
    db.execute("DETACH earlier")
    counts = {"pages": tally}
    before = _entries(old)
    for kind, after in _entries(new).items():
        counts[kind], lines = _differences(kind.removesuffix("s"), before[kind], after)
        changes += lines
    seen = set(old.conflicts)
    return Summary(
        counts, tuple(changes), (*conflicts, *(line for line in new.conflicts if line not in seen))
    )


def _entries(extension: Extension) -> dict[str, dict[str, str]]:
    brands = {name: entry.brands for entry in extension.medicines for name in [entry.name]} | extension.brands
    return {
        "rules": {rule.id: f"level {rule.level}, {rule.reason} ({rule.source})" for rule in extension.rules},
        "medicines": {m.name: ", ".join([m.name, *m.routes, *m.classes]) for m in extension.medicines},
        "brands": {brand: f"{brand} is {name}" for name, found in brands.items() for brand in found}
        | {p.name: f"{p.name} is {', '.join(p.ingredients)}" for p in extension.products},
    }


def _differences(kind: str, before: Mapping[str, str], after: Mapping[str, str]) -> tuple[Tally, list[str]]:
    removed = [f"removed {kind}: {text}" for key, text in before.items() if key not in after]
    added = [f"added {kind}: {text}" for key, text in after.items() if key not in before]
    changed = [
        f"changed {kind}: {text}; was {before[key]}"
        for key, text in after.items()
        if before.get(key, text) != text
    ]
    tally = Tally(added=len(added), changed=len(changed), removed=len(removed), total=len(after))
    return tally, removed[:LISTED] + changed[:LISTED] + added[:LISTED]


def _pages(db: sqlite3.Connection) -> tuple[Tally, list[str], list[str]]:
    def sentences(version: str, page: int) -> dict[str, None]:
        rows = db.execute(f"SELECT text FROM {version}.passages WHERE page = ? ORDER BY id", [page])
        return dict.fromkeys(sentence.text for (text,) in rows for sentence in split_sentences(text))

    added, changed, conflicts = list[str](), list[str](), list[str]()
    counts, lexicon = {"added": 0, "changed": 0}, Lexicon(core_pack())
    for title, new, old in db.execute(_PAGES):
        counts["added" if old is None else "changed"] += 1
        if old is None and len(added) < LISTED:
            added.append(f"added page: {title}")
        elif old is not None and len(changed) < LISTED:
            now, then = sentences("main", new), sentences("earlier", old)
            edits = [f"\n  - {text[:300]}" for text in then if text not in now][:5]
            edits += [f"\n  + {text[:300]}" for text in now if text not in then][:5]
            changed.append(f"changed page: {title}{''.join(edits)}")
        if db.execute("SELECT 1 FROM pages WHERE id = ? AND kind = 'document'", [new]).fetchone():
            for text in sentences("main", new):
                for reason in _objections(text, core_pack(), lexicon):
                    conflicts.append(f'{title} says "{text[:300]}" The core pack stands: {reason}')
    (total,), (held,) = db.execute("SELECT count(*) FROM pages UNION ALL SELECT count(*) FROM earlier.pages")
    tally = Tally(**counts, removed=held + counts["added"] - total, total=total)
    return tally, changed + added, conflicts


def _objections(sentence: str, pack: Pack, lexicon: Lexicon) -> Iterator[str]:
    """The core pack's reasons against a sentence that allows a larger dose, or calls a hazard safe."""
    named = [(code, found.route) for found in lexicon.medicines(sentence) for code in found.codes]
    dose = pack.medicines[named[0][0]].dose if len(named) == 1 and named[0][0] in pack.medicines else None
    if dose and dose.daily and dose.unit == "mg" and not cue("harm").search(sentence):
        amounts = [float(n) * (1 if unit == "mg" else 1000) for n, unit in _AMOUNT.findall(digits(sentence))]
        if max(amounts, default=0) > dose.daily:
            yield f"the limit for {named[0][0]} is {dose.daily:g} mg a day."
    if not cue("approval").search(sentence) or cue("negation").search(sentence):
        return
    conditions = {
        code for found in lexicon.conditions(sentence) for code in pack.condition_family(found.code)
    }
    for code, route in named:
        for side in rule_index(pack).sides(code, route, [None]):
            rule = side.rule
            pregnancy = rule.kind == "pregnancy" and cue("pregnancy").search(sentence)
            if rule.level > CAUTION and (pregnancy or not conditions.isdisjoint(rule.conditions)):
                yield rule.reason
    for (a, _), (b, _) in itertools.combinations(named[:8], 2):
        if cue("together").search(sentence):
            yield from (hazard.reason for hazard in interactions(a, b, pack)[:1] if hazard.level > CAUTION)
