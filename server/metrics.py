"""Prometheus metrics: counts only, never names or ids."""

from prometheus_client import CollectorRegistry, Counter, Gauge, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        self.connections = Gauge("bunker_connections", "Open WebSockets.", registry=registry)
        self.matches = Gauge("bunker_matches_in_memory", "Loaded matches.", registry=registry)
        self.events = Counter("bunker_events", "Events stored since the start.", registry=registry)
        self.faults = Counter("bunker_faults", "Exceptions in games' code.", registry=registry)
        self.refusals = Counter("bunker_refusals", "Refused requests.", ["code"], registry=registry)
