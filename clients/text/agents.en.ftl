## Agents' keys

agent-keys = Keys for agents
agent-keys-help = With a key, an AI agent plays as you over MCP: in your saves and in your seats.
none-agent-keys = You have made no keys.
key-make = Make a key
key-label = What it is for
key-scope = What it may do
key-scope-play = Look and play
key-scope-read = Only look
key-made = The key “{ $label }”
key-made-help = Copy it now: it is shown only this once.
key-address = MCP address
key-config = For your MCP client’s settings
key-copy = Copy
key-unused = not used yet
key-revoke = Revoke
key-revoke-confirm = Revoke the key “{ $label }”?
key-revoke-help = Whatever uses it is cut off at once.
key-signed-in = You are signed in with a key, so this account cannot be managed from here.

## The watcher's page

watcher = Watch an agent
watcher-blurb = Let an AI agent play, and follow it live.
watcher-whose = Whose game: { $name }
watcher-nothing = Nothing has been played yet. The game appears here with its first move.
watcher-key = Watch with another key
watcher-key-lost = That key no longer works.
watcher-own = Back to my own game
watcher-play = Play it myself
watcher-only-looks = only looking
auth-off = No sign-in
auth-off-help = This server asks for no keys, and is open to this computer only.
