## Key hints. A click on a hint presses the key that its first word names.

keys-menu = Enter open · R rules · J join · N name · L Русский · Q quit
keys-games = Arrows choose · Enter open · R rules · Esc back · L Русский · Q quit
keys-setup = ↑↓ field · ←→ change · Enter play · R rules · Esc back
keys-rules = ↑↓ scroll · Esc back
keys-dialog = Enter confirm · Esc cancel
keys-note = ↑↓ scroll · Enter close
keys-list = ↑↓ choose · Enter open · Esc back
keys-back = Esc back
keys-call = [Ctrl+O]
keys-pick = Arrows+Enter or type
keys-alternate = Space: { $label }
keys-more = more: ↓ or PgDn
keys-next = Tab next
keys-hint = ! hint
keys-chat = / chat
keys-help = ? rules
keys-options = Esc menu
keys-cancel = Esc cancel
keys-typing = Enter send · Esc cancel
keys-writing = Enter send · ↑ history · Esc back to the game
keys-chat-history = ↑↓ scroll · Enter profile or mute · Tab write · Esc back
keys-lobby = ←→ list · N new table · P quick pairing · G by game · / chat · Esc back
keys-lobby-chat = Enter send, or open a line’s author · Tab lines or field · Esc back to lists
keys-profile = Enter replay · Tab ratings or history · Esc back
keys-profile-other = Enter replay · Tab ratings · C challenge · M mute · Esc back
keys-profile-muted = Enter replay · Tab ratings · C challenge · M unmute · Esc back
keys-leaderboards = ↑↓ choose · ←→ games or players · Enter profile · Esc back
keys-replay-more = more: Shift+↓
keys-replay = ←→ step · Space play · ↑↓ speed · S seat · T timeline · Enter more · Esc back
keys-replay-inspect = ←→ step · Space play · ↑↓ speed · S seat · I inspector · Enter more · Esc back
keys-inspector = ←→ event · Tab page · T find type · F find field · G go to · Esc back
keys-agent-keys = ↑↓ choose · Enter make or revoke · Esc back
keys-new-key = K copy the key · A the address · C the settings · Esc done
keys-find = N next · P previous

## The menu

leaderboards-blurb = Ratings and best times.
profile-blurb = Your ratings, past games and their replays.
account-blurb = Your name, devices and settings.
later = Later
quit = Quit
news-invited = { $name } invites you: { $game }.

## Set-up

a-person = A person
open-seats = Seats for other people
pair-help = You are seated with someone who wants the same, or wait at a new table.
needs-range = “{ $field }” needs a number from { $low } to { $high }.

## The table

to-lobby = Lobby (the game is saved)
to-replay = Back to the replay
invited = invited
days-short = { $days }d { $hours }h
tag-stand-in = bot
decide = Claim, or let a bot play
just-changed = The table has only just changed. If you mean it, press again.
keep-waiting = Keep waiting

## Players and devices

terminal = Terminal
language = Language
is-muted = muted
games-count = { $count } { $count ->
    [one] game
   *[other] games
}
link-device-blurb = Play as yourself in another terminal or browser.
link-by-command = Or run there:
agent-keys-blurb = Let an AI agent play as you, or look on.
copy-sent = Sent to the clipboard. If your terminal does not allow that, select the text with Shift and the mouse.
recovery-is-set = You have one.
recovery-not-set = None yet: losing this device loses your games.
devices-help = Choose a device to sign it out.
now-a-guest = You play as a new guest, { $name }. To be yourself again, enter a link or recovery code under Account.
key-by-command = Then run: { $command }

## Replay

about-the-file = About this file
replay-start = Play
replay-next-seat = Look from the next seat
replay-keys-help = Home and End go to the ends, and PgUp and PgDn leap by a tenth.
timeline-empty = Nothing has happened yet.
inspect-raw-views = Raw views
at-the-table = Players

## Tabs and fights

keys-tabs = Tab page
keys-buttons = End buttons
keys-side-more = Shift+↓
keys-fight = Space pause · ←→ tick · ↑↓ speed · Enter skip
keys-fight-paused = Space play · ←→ tick · ↑↓ speed · Enter skip
keys-replay-fight = Shift+←→ tick · P play the fight · E its end
fight-under-way = The fight is on.
fight-paused = The fight is paused.
tally = Damage
tally-dealt = dealt
tally-taken = taken
