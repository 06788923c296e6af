"""Examples built from the sentence patterns in relations.yaml."""

import itertools
import random
import re
from collections.abc import Iterator
from pathlib import Path

from careguard.knowledge.datafiles import read_yaml
from training.claims.pairs import FILLERS, Pair


def written_pairs(
    count: int, names: dict[str, list[str]], padding: list[str], chance: random.Random
) -> Iterator[Pair]:
    """`names` adds to the fillers, and `padding` holds sentences to hide the evidence among."""
    families = read_yaml(Path(__file__).with_name("relations.yaml"))
    aliases = FILLERS["aliases"]

    def filler(kind: str) -> str:
        return str(chance.choice(names[kind] if kind in names and chance.random() < 0.5 else FILLERS[kind]))

    def say(patterns: list[str], x: str, y: str, role: str = "") -> str:
        text = re.sub(
            r"\[([^]]*)]", lambda found: chance.choice(found[1].split("|")), chance.choice(patterns)
        )
        text = re.sub(r"{(symptom|paper)}", lambda found: filler(f"{found[1]}s"), text)
        text = text.format(x=x, y=y, low=chance.randint(2, 19), high=chance.randint(31, 88))
        if not role:
            return text
        return (chance.choice(FILLERS["openers"][role]) if chance.random() < 0.25 else "") + text + "."

    for family in chance.choices(families, [family["weight"] for family in families], k=count):
        x, y = filler(family["x"]), filler(family["y"])
        said_x, said_y = x, y
        if family["x"] in aliases and chance.random() < 0.3:
            x, said_x = chance.choice(aliases[family["x"]])
        if family["y"] in aliases and chance.random() < 0.3:
            y, said_y = chance.choice(aliases[family["y"]])
        held = chance.choice(list(family["verdicts"]))
        claimed, allowed = chance.choice(list(family["verdicts"][held].items()))
        if allowed != "e" and held in family["verdicts"][held] and chance.random() < 0.2:
            claimed, allowed = held, "e"
        parts = [say(family["stances"][held], x, y, "evidence")]
        draw, agrees = chance.random(), {"e": 1.0, "c": 0.0}.get(allowed)
        if draw < 0.2:  # The same wording about something else settles nothing.
            swap_x = chance.random() < 0.5 and "untreatable" not in (held, claimed)
            other = (filler(family["x"]), y) if swap_x else (x, filler(family["y"]))
            (said_x, said_y), allowed = other, allowed if other == (x, y) else "n"
        elif draw < 0.35 and "untreatable" not in (held, claimed):
            stance = chance.choice([name for name in family["stances"] if name != "untreatable"])
            parts.append(say(family["stances"][stance], filler(family["x"]), y, "evidence"))
        if chance.random() < 0.3:
            parts.append(chance.choice(padding))
        chance.shuffle(parts)
        claim = say(family["stances"][claimed], said_x, said_y, "claim")
        for stance, questions in family["questions"].items():
            if claimed in (stance, family["opposites"][stance]) and chance.random() < 0.25:
                claim = f"{say(questions, said_x, said_y)} {'Yes' if claimed == stance else 'No'}."
        yield Pair(" ".join(parts), claim, allowed, agrees)


def debate_pairs(padding: list[str], chance: random.Random) -> Iterator[Pair]:
    """Each finding in debates.yaml against the claims on both sides of its question."""
    for debate in read_yaml(Path(__file__).with_name("debates.yaml")):
        for held, claimed in itertools.product((0, 1), repeat=2):
            findings, claims = debate["found"][held].split(" | "), debate["said"][claimed].split(" | ")
            for evidence, claim in itertools.product([*findings, " ".join(findings)], claims):
                before = f"{chance.choice(padding)} " if chance.random() < 0.3 else ""
                yield Pair(before + evidence, claim, "e" if held == claimed else "c")


def list_pairs(count: int, chance: random.Random) -> Iterator[Pair]:
    """Part of a list is supported by it. A list with something added is not."""
    for _ in range(count):
        frame = chance.choice(FILLERS["lists"])
        *given, extra = chance.sample(FILLERS[frame["of"]], chance.randint(3, 6))
        claimed, added = chance.sample(given, chance.randint(1, len(given))), chance.random() < 0.5
        if added:
            claimed.insert(chance.randint(0, len(claimed)), extra)
        about = chance.choice(FILLERS[frame["about"]])
        evidence, claim = (
            chance.choice(frame["says"]).format(
                about, " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
            )
            for items in (given, claimed)
        )
        yield Pair(evidence, claim, "n" if added else "e")
