## Keys

key-missing = This needs a key: send the header “Authorization: Bearer KEY”. Make one on your account’s page, or with “bunker-server keys create”.
key-in-address = A key in the address would end up in logs. Send the header “Authorization: Bearer KEY” instead.
unknown-key = That key is wrong, or has been revoked.
agents-only-play = An agent’s key can play, but cannot manage its owner’s account.
key-label-empty = Give the key a label, such as the name of the agent.
no-such-key = You have no such key.
too-many-keys = You have reached the limit of { $most } keys. Revoke one first.
this-machine-only = This server was started with --auth off, so it answers only at localhost, and through no proxy.
default-player-banned = The default player is banned. Use a key, or “bunker-server players unban”.

## Requests

body-not-json = The request’s body is not JSON ({ $cause }).
no-save-yet = This game has not been started yet.
no-game-for-scripts = No game on this server has routes for scripts.
server-stopping = The server is stopping. Please try again shortly.

## A table, as an agent reads it

heading-seated = { $game } · match { $match } · version { $version } · you have seat { $seat }
heading-watching = { $game } · match { $match } · version { $version } · you are watching
tab-as-before = As before: table_view has it.
legal-are = Legal actions: { $actions }
next-wait = Call table_wait.
next-invite = Others join with the match id { $match }, or at { $link } in a browser.
next-offer-draw = { $name } offers a draw: reply with table_answer.
next-offer-takeback = { $name } asks to take a move back: reply with table_answer.
next-door = { $label }: go on with table_view of match { $match }.
next-parent = Go back to your saved game with table_view of match { $match }.

## What a tool adds to the refusal of that name

refused-with-choices = { $why } { $choices }
instead-of-not-your-turn = Call table_wait.
instead-of-stale = Look again before you act.
instead-of-no-such-match = table_list has your matches and the open tables.
instead-of-not-seated = Take a free one with table_join.
instead-of-read-only = Ask its owner for a key with the scope “play”.
