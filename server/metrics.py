"""Prometheus metrics: counts only, never names or ids."""

from functools import partial

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        gauge = partial(Gauge, namespace="bunker", registry=self.registry)
        counter = partial(Counter, namespace="bunker", registry=self.registry)
        timing = partial(Histogram, namespace="bunker", registry=self.registry, buckets=SECONDS)

        self.connections = gauge("connections", "Open WebSockets.")
        self.players = gauge("players_online", "Players who are connected to this node.")
        self.matches = gauge("matches_in_memory", "Loaded matches.")
        self.bots = gauge("bot_matches", "Matches in which a bot is taking its turn.")
        self.leads = gauge("leads", "1 if this node runs the bots, deadlines and ratings.")

        self.events = counter("events", "Events stored.")
        self.finished = counter("matches_finished", "Matches that have ended.", ["game"])
        self.refusals = counter("refusals", "Refused requests.", ["code"])
        self.faults = counter("faults", "Exceptions in games' code.")
        self.dropped = counter("slow_readers", "Connections dropped for falling behind.")
        self.failed_commits = counter("failed_commits", "Transactions that the store failed.")

        self.commits = timing("commit_seconds", "From a transaction's start until it is on disk.")
        self.lag = timing("loop_lag_seconds", "How late the event loop is: high means overload.")

    def note_commit(self, seconds: float, has_failed: bool) -> None:
        self.commits.observe(seconds)
        if has_failed:
            self.failed_commits.inc()
