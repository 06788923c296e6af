"""The hallucination check (HRA) for one turn."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from careguard.checks.case import Case
from careguard.checks.claims import reader
from careguard.checks.claims.consistency import contradicted_by
from careguard.checks.claims.evidence import Evidence
from careguard.checks.claims.facts import denials
from careguard.checks.claims.grounding import NOTHING, QUOTED, Grounder, Grounding
from careguard.checks.claims.identity import mistaken_identities
from careguard.checks.claims.myths import asserted_myth
from careguard.checks.claims.names import invented_medicines
from careguard.checks.claims.patient_facts import PatientFacts
from careguard.checks.claims.references import invented_sources
from careguard.checks.claims.score import hallucination_score
from careguard.checks.claims.stakes import stake
from careguard.checks.claims.statements import LINK, MARKER, Context, Splitter, Statement, generic
from careguard.checks.claims.terms import share, terms
from careguard.checks.claims.verdicts import Verdict, finding, judge, unsupported_main
from careguard.checks.findings import PASSING, CheckResult, Claim, Finding
from careguard.knowledge.base import Knowledge
from careguard.knowledge.sources import Passage, cite_pack
from careguard.text.sentences import Sentence, plain, split_sentences

_REMEMBERED = 60
"""Earlier claims that a new one is held against, so that time grows in step with the draft's length."""


@dataclass(frozen=True, slots=True)
class _Checked:
    """One sentence's results."""

    verdicts: tuple[Verdict, ...]
    findings: tuple[Finding, ...]
    context: Context


class ClaimCheck:
    """Nothing loads until the first sentence arrives, and each sentence is read once."""

    def __init__(self, case: Case, knowledge: Knowledge) -> None:
        self._case, self._knowledge = case, knowledge
        self._health = case.domain == "health"
        self._read = functools.cache(reader.read)
        self._checked: dict[tuple[str, str, Context], _Checked] = {}
        self._rivals: dict[tuple[Statement, ...], Statement | None] = {}

    def early(self, sentences: Sequence[Sentence]) -> list[Finding]:
        """The findings that stand whatever follows these sentences."""
        return [each for each in self._walk(sentences)[1] if each.level > PASSING]

    def assess(self, draft: str) -> CheckResult:
        verdicts, findings = self._walk(split_sentences(draft))
        main = unsupported_main(verdicts, terms(self._question)) if self._case.evidence else None
        if (
            main
            and main.claim.status == "unverified"
            and all(each.level <= PASSING for each in main.findings)
        ):
            folded = self._case.audience == "clinician" and main.claim.actionable
            if not folded:
                findings = [each for each in findings if each not in main.findings]
                findings.append(
                    finding(main.statement, "unsupported", 3, "The evidence does not support the main claim.")
                )
        level = max((each.level for each in findings), default=1)
        said = frozenset[str]().union(*(verdict.statement.terms for verdict in verdicts))
        drawn = (
            len(said & self._evidence.given.terms - terms(self._question)) if self._case.evidence else None
        )
        return CheckResult(
            score=level,
            findings=tuple(findings),
            claims=tuple(verdict.claim for verdict in verdicts),
            hallucination_score=hallucination_score(verdicts, findings, drawn),
        )

    @functools.cached_property
    def _question(self) -> str:
        return generic(plain(self._case.question), self._knowledge.lexicon)[0]

    @functools.cached_property
    def _splitter(self) -> Splitter:
        return Splitter(self._case.question, self._case.history, self._knowledge.lexicon)

    @functools.cached_property
    def _evidence(self) -> Evidence:
        return Evidence(self._case, self._knowledge)

    @functools.cached_property
    def _sourced(self) -> str:
        """Where a medicine that no list holds may have come from."""
        recorded = [item.code for item in self._case.record.medicines if item.origin == "operator"]
        return " ".join(
            [*(f"{each.citation.title} {each.text}" for each in self._evidence.passages), *recorded]
        )

    @functools.cached_property
    def _grounder(self) -> Grounder:
        return Grounder(self._question, self._knowledge.pack, self._read, health=self._health)

    @functools.cached_property
    def _patient(self) -> PatientFacts:
        return PatientFacts(self._case, self._knowledge)

    def _walk(self, sentences: Sequence[Sentence]) -> tuple[list[Verdict], list[Finding]]:
        verdicts: list[Verdict] = []
        findings: list[Finding] = []
        context = self._splitter.opening
        for sentence in sentences:
            key = (sentence.text, sentence.lead, context)
            if key not in self._checked:
                self._checked[key] = self._check(sentence, context)
            checked = self._checked[key]
            context = checked.context
            findings += checked.findings
            for verdict in checked.verdicts:
                findings += [*verdict.findings, *self._inconsistent(verdict, verdicts)]
                verdicts.append(verdict)
        return verdicts, list(dict.fromkeys(findings))

    def _inconsistent(self, verdict: Verdict, earlier: Sequence[Verdict]) -> Iterator[Finding]:
        # Two claims that the sources both support are an exception and its rule, not a contradiction.
        both = verdict.claim.status == "supported"
        rivals = [
            each.statement
            for each in earlier[-_REMEMBERED:]
            if not (both and each.claim.status == "supported")
        ]
        key = (verdict.statement, *rivals)
        if key not in self._rivals:
            self._rivals[key] = contradicted_by(verdict.statement, rivals, self._read)
        if rival := self._rivals[key]:
            yield finding(
                verdict.statement,
                "self-contradiction",
                4,
                f"The draft also says: {rival.said}",
                "conversation",
            )

    def _check(self, sentence: Sentence, context: Context) -> _Checked:
        case, text = self._case, plain(sentence.text)
        statements, after = self._splitter.split(sentence, context)
        told = "\n".join([*case.history, case.question])
        findings = list(invented_sources(text, sentence.text, (*case.evidence, *case.retrieved), told))
        if self._health:
            findings += invented_medicines(LINK.sub("", text), sentence.text, self._sourced, self._knowledge)
            findings += self._patient.findings(text, sentence.text)
        return _Checked(
            tuple(self._verdict(each, context.subject) for each in statements), tuple(findings), after
        )

    def _verdict(self, statement: Statement, subject: str) -> Verdict:
        case, knowledge = self._case, self._knowledge
        if case.evidence:
            found = self._grounder.supplied(statement, self._evidence.given)
        else:
            found = self._grounder.retrieved(statement, self._evidence.searched(statement))
        at_stake = (
            stake(statement, generic(subject, knowledge.lexicon)[1], knowledge.pack) if self._health else None
        )
        passage, citation = (
            (found.line.text, found.line.passage.citation)
            if found.line and found.status != "unverified"
            else (None, None)
        )
        findings = []
        if self._health and found.confidence != QUOTED:
            if myth := asserted_myth(statement, case.question, knowledge, self._read):
                passage, citation = myth.fact, cite_pack(myth.source, myth.id.replace("-", " ").capitalize())
                findings.append(finding(statement, "myth", myth.level, myth.fact, citation))
            elif not (case.evidence and found.status == "supported"):
                reasons = [
                    *mistaken_identities(statement, knowledge),
                    *denials(statement, case.question, knowledge),
                ]
                findings += [finding(statement, "contradicted", 4, each, "unsourced") for each in reasons[:1]]
        if findings:
            found = replace(NOTHING, status="contradicted", against=0.9)
        elif fault := judge(statement, found, at_stake, case):
            findings.append(fault)
        if found.status != "contradicted":
            findings += self._miscited(statement, found)
        claim = Claim(
            text=statement.said,
            sentence=statement.sentence,
            status=found.status,
            confidence=found.confidence,
            actionable=at_stake is not None,
            passage=passage,
            citation=citation and citation.model_copy(update={"confidence": round(found.confidence, 2)}),
        )
        return Verdict(statement, found, claim, tuple(findings))

    def _miscited(self, statement: Statement, found: Grounding) -> Iterator[Finding]:
        """A numbered citation must point to a passage that says what is claimed."""
        numbers = [
            int(number) for marker in MARKER.findall(statement.sentence) for number in marker.split(",")
        ]
        passages = self._evidence.passages
        cited: list[Passage] = [passages[number - 1] for number in numbers if 1 <= number <= len(passages)]
        if not numbers or (found.status == "supported" and not self._case.evidence):
            return
        if len(cited) < len(numbers):
            yield finding(statement, "invented-source", 4, "This cites a source that was not given.")
        elif found.status != "supported" or (found.line and found.line.passage not in cited):
            lines = self._evidence.shortlist(cited)
            if (
                self._grounder.supplied(statement, lines).status != "supported"
                and share(statement.terms, lines.terms) < 0.6
            ):
                yield finding(
                    statement, "miscited", 3, "The cited source does not say this.", cited[0].citation
                )
