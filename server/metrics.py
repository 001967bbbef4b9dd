"""Prometheus metrics: counts only, never names or ids."""

from collections.abc import Iterator
from functools import partial

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics(Collector):
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)

        # A plain number, since a library counter takes a lock for every move.
        self.events_stored = 0
        self.registry.register(self)

        gauge = partial(Gauge, namespace="bunker", registry=self.registry)
        counter = partial(Counter, namespace="bunker", registry=self.registry)
        timing = partial(Histogram, namespace="bunker", registry=self.registry, buckets=SECONDS)

        self.connections = gauge("connections", "Open WebSockets.")
        self.players = gauge("players_online", "Players who are connected to this node.")
        self.matches = gauge("matches_in_memory", "Loaded matches.")
        self.bots = gauge("bot_matches", "Matches in which a bot is taking its turn.")
        self.worlds = gauge("worlds", "Real-time worlds that are running.")
        self.leads = gauge("leads", "1 if this node runs the bots, deadlines and ratings.")

        self.finished = counter("matches_finished", "Matches that have ended.", ["game"])
        self.refusals = counter("refusals", "Refused requests.", ["code"])
        self.faults = counter("faults", "Exceptions in games' code.")
        self.dropped = counter("slow_readers", "Connections dropped for falling behind.")
        self.failed_commits = counter("failed_commits", "Transactions that the store failed.")

        self.commits = timing("commit_seconds", "From a transaction's start until it is on disk.")
        self.lag = timing("loop_lag_seconds", "How late the event loop is: high means overload.")

    def collect(self) -> Iterator[CounterMetricFamily]:
        yield CounterMetricFamily("bunker_events", "Events stored.", self.events_stored)

    def note_commit(self, seconds: float, has_failed: bool) -> None:
        self.commits.observe(seconds)
        if has_failed:
            self.failed_commits.inc()
