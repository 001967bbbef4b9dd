## Looking back

no-such-version = There is no version { $version }: this match has versions 1 to { $last }.
seat-is-hidden = That seat’s cards stay hidden. Look from your own seat, or as a spectator.
no-such-field = The state has no field “{ $field }”. It has: { $known }.
find-what = “find” needs either a “type” or a “field”.

## The inspector

by-server = server
by-bot = { $name } (bot)
spectator = Spectator
link-save = The saved game that it was played for
link-source = The match that it was forked from
link-errand = The match played for this saved game
link-rematch = The rematch

## Forks and reports

fork-of-live = A match can be forked only once it is over.
fork-of-secrets = This game keeps its cards secret even when it is over, so it cannot be forked.
fork-too-long = A match can be forked only within its first { $most } events.
too-many-reports = You are reporting too fast: the limit is { $most } reports a minute.
report-failed = The server could not save the report. Please tell its operator.

## Deciding again

nothing-due = Nothing is due at that time.
deadline-missed = A deadline comes before it, which the record does not meet.
unknown-command = The server has no such command.
actor-not-seated = Whoever sent it has no seat.
