"""Holds each reply against the disk: what was acknowledged is there once, and a refusal is not."""

from collections import Counter, defaultdict

# These store one action that begins with the op's name, or a line, each time that they succeed.
COUNTED = ("offer", "accept", "decline", "fill", "claim", "stand_in", "say")
SEATING = ("create", "pair", "again", "join")

ACTIONS = """
    SELECT id, actor, action FROM events JOIN streams ON number = stream
    WHERE action IS NOT NULL AND key IS NULL
"""


def check_promises(ledger, disk):
    for exchange in ledger.exchanges:
        if exchange.request["op"] in ("act", *COUNTED, *SEATING):
            ledger.counts[exchange.outcome] += 1

    _check_keyed_actions(ledger, disk)
    _check_counted_requests(ledger, disk)
    _check_seats(ledger, disk)


def _check_keyed_actions(ledger, disk):
    attempts = defaultdict(list)
    for exchange in ledger.exchanges:
        if key := exchange.request.get("key"):
            attempts[exchange.request["match"], key].append(exchange)

    for action, exchanges in attempts.items():
        stored = disk.versions_with_key(*action)
        ledger.require(len(stored) <= 1, "stored twice", action, stored)
        if all(exchange.outcome == "refused" for exchange in exchanges):
            ledger.require(not stored, "refused but stored", action, stored)

        for exchange in exchanges:
            if exchange.outcome == "acknowledged":
                is_kept = stored == [exchange.reply["version"]]
                ledger.require(is_kept, "not stored as acknowledged", action, exchange, stored)
            if exchange.was_stored_before:
                ledger.counts["stored actions resent"] += 1
                ledger.require(exchange.outcome != "refused", "stored but refused", exchange)


def _check_counted_requests(ledger, disk):
    stored = Counter()
    for match, actor, action in disk.sql(ACTIONS):
        stored[match, actor, action.replace("stand in", "stand_in").split()[0]] += 1
    for player, text in disk.sql("SELECT player, text FROM chat"):
        stored[text, player, "say"] += 1

    outcomes = defaultdict(Counter)
    for exchange in ledger.exchanges:
        request = exchange.request
        if request["op"] in COUNTED:
            subject = request.get("text") or request["match"]
            outcomes[subject, exchange.player, request["op"]][exchange.outcome] += 1

    for asked, told in outcomes.items():
        is_possible = 0 <= stored[asked] - told["acknowledged"] <= told["in doubt"]
        ledger.require(is_possible, "replies and rows disagree", asked, told, stored[asked])


def _check_seats(ledger, disk):
    query = """
        SELECT id, event ->> 'player' FROM events JOIN streams ON number = stream
        WHERE event ->> 'type' = 'match.seated.v1'
    """
    seated = set(disk.sql(query))
    for exchange in ledger.exchanges:
        if exchange.request["op"] in SEATING and exchange.outcome == "acknowledged":
            match = exchange.reply.get("match") or exchange.request["match"]
            ledger.require((match, exchange.player) in seated, "a seat is lost", exchange)
