"""Prometheus metrics. Every label comes from a closed set, so none can hold a patient's text or id."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from careguard.results import TurnRecord

_SECONDS = (0.01, 0.03, 0.1, 0.25, 0.5, 1, 2, 3, 5, 10, 30, 60, 120)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, summary: str, *labels: str) -> Counter:
            return Counter(f"careguard_{name}", summary, labels, registry=registry)

        def histogram(name: str, summary: str, *labels: str) -> Histogram:
            return Histogram(f"careguard_{name}", summary, labels, registry=registry, buckets=_SECONDS)

        def gauge(name: str, summary: str, *labels: str) -> Gauge:
            return Gauge(f"careguard_{name}", summary, labels, registry=registry)

        self.requests = counter("http_requests", "Requests; 499 is a client that left.", "route", "status")
        self.request_seconds = histogram("http_request_seconds", "Time to a response's end.", "route")
        self.checks = counter("checks", "Verdicts on other models' answers.", "action")
        self.alerts = counter("webhook_deliveries", "Tries at the webhook.", "outcome")
        self.running = gauge("turns_in_progress", "Turns and checks that are running.")
        self.open_cases = gauge("review_cases_open", "Cases that wait for a reviewer.")
        self.overdue_cases = gauge("review_cases_overdue", "Open cases past their time.")
        self._turns = counter("turns", "Replies given.", "status", "urgency")
        self._failures = counter("turn_failures", "Turns in which a model, a check or the clock failed.")
        self._refinements = counter("refinements", "Drafts that were rewritten.")
        self._usage = counter("model_usage", "Model calls and tokens.", "measure")
        self._turn_seconds = histogram("turn_seconds", "Time that a turn took.", "status")
        self._stage_seconds = histogram("stage_seconds", "Time that a turn spent in a stage.", "stage")

    def count(self, turn: TurnRecord) -> None:
        reply = turn.reply
        self._turns.labels(reply.status, reply.urgency).inc()
        self._failures.inc(turn.error is not None)
        self._refinements.inc(reply.refinements)
        self._turn_seconds.labels(reply.status).observe(turn.seconds)
        for stage, seconds in turn.timings.items():
            self._stage_seconds.labels(stage).observe(seconds)
        for measure, amount in turn.usage:
            self._usage.labels(measure).inc(amount)
