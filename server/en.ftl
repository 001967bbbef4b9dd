## Frames

frame-binary = Send requests as text frames, not binary ones.
frame-not-json = The frame is not JSON ({ $cause }).
frame-not-object = A request must be a JSON object.
frame-no-id = A request needs an “id” that is a whole number.
frame-too-deep = The request is nested more than { $most } levels deep.
unknown-op = There is no op “{ $op }”. The ops are: { $known }.
key-not-printable = “key” must not be empty or hold control characters.

## Players

wrong-protocol = This server speaks protocol { $protocol }.
hello-first = Send “hello” first.
hello-needs-name = “hello” needs a “name”, or the “token” or “code” of a returning player.
unknown-token = That key or token does not work here: it is mistyped or revoked, or its player is banned.
name-empty = A name cannot be empty.
name-too-long = A name can have at most { $longest } characters.
name-taken = The name “{ $name }” is taken, or looks like one that is.
unknown-code = That code is wrong, used or out of date.
no-such-device = You have no such device.
no-such-player = There is no player “{ $player }”.
signed-out = This device has been signed out.
key-needed = This server is private. Ask its operator for a key.
foreign-page = The page at “{ $page }” may not use this server. If it is the server’s own, set --public-url.
read-only = This key can only look.

## The lobby, chat and absence

needs-news = The lobby is for connections whose “hello” said "news": true.
bad-cursor = “after” must be the “next” of an earlier page of this list.
takes-no-challenge = { $name } is not taking your challenges.
chat-empty = There is nothing to say.
chat-too-long = A line can have at most { $longest } characters.
no-chat = A saved game has no chat.
mute-self = You cannot mute yourself.
player-is-here = { $name } is at the table.
grace-not-over = { $name } has { $seconds } s more to come back.

## Matches

no-such-match = There is no match with the code “{ $match }”.
unknown-seat = “{ $seat }” cannot take a seat in this game. Choose from: { $choices }.
me-twice = A player can take only one seat at a table.
already-seated = You already have seat { $seat } at this table.
not-seated = You have no seat at this table.
not-finished = This match is not over yet.
imported-match = This match was imported, so it can be watched but not played.
save-is-private = This is somebody’s saved game, and only they can open it.
errand-not-again = This match belongs to a saved game. Start the next one from there.
stale = The match has moved on: it is now at version { $version }.
no-hints = Hints are for games under way against bots.
people-still-playing = People are still playing at this table.
log-stays-secret = This game keeps its log secret, even when it is over.
wrong-format = A match of { $game } cannot be written as “{ $format }”. Choose from: { $known }.
dev-only = “{ $what }” needs a server that was started with --dev.

## Limits and faults

too-many-requests = Too many requests: the limit is { $most } a second.
too-many-connections = Too many connections from your address: the limit is { $most }.
too-many-guests = Too many new guests from your address: the limit is { $most } a minute.
too-many-guesses = Too many codes tried from your address: the limit is { $most } a minute.
too-many-forks = You are playing on from too many positions: the limit is { $most } a minute.
too-many-lines = You are writing too fast: the limit is { $most } lines a minute.
too-many-matches = You have reached the limit of { $most } unfinished matches. Finish or leave one first.
match-damaged = The stored match { $match } cannot be read. Please tell the server’s operator.
store-failed = The server cannot use its storage just now. Please try again.
server-fault = The server ran into a fault, so nothing was changed. It has been logged.
