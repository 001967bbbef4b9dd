## Menu

tagline = Games for a long stay underground.
decimal-mark = .
language-name = English
group-long = Long games
group-board = Board games
group-cards = Card games
group-solo = On your own
continue = Continue
your-turn = your turn
waiting-for-players = waiting for players
with-players = with { $names }
join-title = Join a friend
join-prompt = Invite code or link
join = Join
watch = Watch
name-title = Your name
playing-as = Playing as { $name }
guest-name = Guest { $number }
save = Save
cancel = Cancel
close = Close
back = Back
menu = Menu
rules = Rules
theme = Light or dark
page-missing = There is nothing at this address.

## Set-up

opponent = Opponent
players = Players
friends = Friends to invite
bots = Bots
level-easy = Easy bot
level-medium = Medium bot
level-hard = Hard bot
level-expert = Expert engine
friend = A friend
side = Your side
side-random = Random
yes = Yes
no = No
start = Play
needs-number = “{ $field }” needs a number.
best-times = Your best times

## The table

invite = Invite
invite-title = Invite a friend
invite-code = Code
invite-link = Link
invite-help = A friend opens the link in a browser, or passes it to the bunker command.
invite-local = This server is open to this computer only. For other computers, run: bunker-server serve --host 0.0.0.0
invited-to = You are invited to a game of { $game }.
copy = Copy link
copied = Copied
spectating = watching
log = Moves
again = Play again
again-accept = Accept the rematch
hint = Hint
hint-is = Hint: { $action }
skip = Skip to the end
resume = Back to the game
to-menu = Main menu (the game is saved)
resign = Resign
resign-confirm = Resign this game?
leave = Leave the table
leave-confirm = Leave this table for good?
amount-prompt = Pick or type an amount from { $low } to { $high }.
amount = Amount
tap-again = Tap { $place } again to confirm.
choose-button = Choose one:
confirm-button = Confirm, or pick something else.
type-move = Type a move
send = Send
download = Download { $format }
alternate-mode-off = Tap to { $label }: off
alternate-mode-on = Tap to { $label }: on

## Connection

connecting = Connecting…
reconnecting = Connection lost. Reconnecting…
connection-dropped = The connection dropped before the server answered. Please try again.

## For screen readers

board = Board
hand = Your hand
empty = empty
covered = covered
face-down = face-down card
dice = Dice
cards-count = cards: { $count }
checkers-light = white checkers: { $count }
checkers-dark = black checkers: { $count }
territory-light = White’s territory
territory-dark = Black’s territory
faded = crossed out
to-move = to move
card = { $rank } of { $suit }
rank-A = ace
rank-K = king
rank-Q = queen
rank-J = jack
rank-T = 10
suit-s = spades
suit-h = hearts
suit-d = diamonds
suit-c = clubs
king-light = white king
king-dark = black king
queen-light = white queen
queen-dark = black queen
rook-light = white rook
rook-dark = black rook
bishop-light = white bishop
bishop-dark = black bishop
knight-light = white knight
knight-dark = black knight
pawn-light = white pawn
pawn-dark = black pawn
disc-light = white piece
disc-dark = black piece
crowned-light = white king
crowned-dark = black king
stone-light = white stone
stone-dark = black stone
cone = cone
spool = spool
cross = cross
nought = nought
flag = flag
mine = mine

## Saved games

just-games = Just games
just-games-blurb = Any game, against bots or friends.
back-to-save = Back to the camp
journal = Journal

## The lobby

lobby = Lobby
lobby-blurb = Find an opponent, watch a game or chat.
list-mine = My games
list-open = Open tables
list-live = Games to watch
list-history = History
none-mine = You have no games under way.
none-open = Nobody is waiting for an opponent. Open a table!
none-live = No public games are under way.
none-history = No finished games yet.
online = Online
online-count = Online: { $count }
is-online = online
is-offline = offline
you = you
more = Show more
game = Game
all-games = All games
seats-taken = Seats: { $taken } of { $count }
new-table = Open a table
quick-pair = Quick pairing
looking = Looking for an opponent…
challenge = Challenge
challenge-title = Challenge: { $name }
challenge-sent = Waiting for an answer from: { $names }
invitation = invitation
invited-by = { $name } invites you to a game of { $game }.
accept = Accept
decline = Decline
open-match = Go to the table
news-started = { $game }: your game has started.
news-your_turn = { $game }: it is your turn.
news-finished = { $game }: your game is over.
outcome-win = Win
outcome-loss = Loss
outcome-draw = Draw

## A table's terms

clock = Clock
clock-none = No clock
clock-custom = Custom
clock-by-days = By days
clock-minutes = Minutes each
clock-increment = Seconds added for each move
clock-days = Days for each move
terms-days = { $days } d/move
days-left = { $days } d { $hours } h
rating = Rating
rated = Rated
casual = Casual
visibility = The table
public = Shown in the lobby
private = Private
listed-publicly = This table is listed in the lobby.
fill = Fill the empty seats with bots
fill-unrates = With bots, the game is not rated.
close-table = Close the table

## Offers and absence

offer-draw = Offer a draw
offer-takeback = Take back
offered-draw = { $name } offers a draw.
offered-takeback = { $name } asks to take back a move.
you-offered-draw = You have offered a draw.
you-offered-takeback = You have asked to take back a move.
withdraw = Withdraw
again-return = Go to the rematch
again-offered = You are offered a rematch.
away = away
away-notice = { $name } is not at the table.
claim-in = Time left to return: { $time }.
claim = Claim the game
claim-seat = Make them forfeit
stand-in = Let a bot play
spectators = Watching: { $count }
rating-change = Rating: { $rating } ({ $change })
report = Report a problem
report-prompt = What went wrong?
report-help = The server saves this game and your note in a file for its operator.
report-sent = Thank you. The report is saved as { $name }.
bell = Bell on your turn
on = On
off = Off
your-turn-flash = Your turn!
more-tools = More

## Chat

chat = Chat
chat-prompt = Say something
chat-empty = Nothing has been said yet.
chat-earlier = Earlier lines
gallery = spectator
gallery-help = The players will not see this until the game is over.
mute = Mute
unmute = Unmute
mute-help = You get no chat lines and no challenges from players you have muted.
muted-list = Muted players
none-muted = You have muted nobody.

## The account

account = Account
rename = Change the name
devices = Devices
device-label = { $program } on { $system }
browser = Browser
device-unnamed = Unnamed device
this-device = this device
last-seen = last seen: { $time }
link-device = Link another device
link-help = On the other device, choose “Enter a code” and type this. It works once.
link-expires = It expires in { $time }.
recovery-code = Recovery code
recovery-make = Make a recovery code
recovery-none = You have no recovery code. Without one, losing this device loses your games.
recovery-exists = You have a recovery code. A new one replaces it.
recovery-help = Write this down and keep it safe: it is shown only now, and whoever has it can play as you.
enter-code = Enter a code
enter-code-prompt = Link or recovery code
enter-code-help = This device will stop playing as { $name }, and play as the owner of the code.
have-code = Already playing on another device?
sign-in = Sign in
sign-out = Sign out
sign-out-confirm = Sign out “{ $device }”?
sign-out-last = This is your only device and you have no recovery code, so you will lose your games for good.
signed-out = This device has been signed out.
play-as-guest = Play as a new guest
key-needed = This server is private. Ask its operator for a key.
key-prompt = Access key

## Ratings

profile = Profile
member-since = Here since { $date }
ratings = Ratings
none-ratings = No rated games yet.
leaderboards = Leaderboards
player = Player
games-played = Games
time = Time
provisional = A question mark means too few games to be sure.
rating-chart = { $game }: the rating over time
everyones-times = Best times
none-times = No best times yet.

## Replay

replay = Replay
replay-first = To the start
replay-back = One step back
replay-play = Play
replay-pause = Pause
replay-forward = One step on
replay-last = To the end
replay-speed = Speed
replay-timeline = Timeline
replay-position = { $version } of { $last }
replay-jump = Go to event
replay-seat = Seen by
replay-spectator = A spectator
fork = Play on from here
fork-help = A new, unrated game starts from this moment. Who takes each seat?
fork-me = Me

## The inspector

inspector = Inspector
inspect-event = Event
inspect-previous = The event before
inspect-next = The event after
inspect-by = Caused by
inspect-action = Action
inspect-when = When
inspect-state = State
inspect-changes = What changed
inspect-unchanged = Nothing changed.
inspect-views = Views of all seats
inspect-legal = Legal actions
inspect-links = Linked matches
find-type = Event type
find-field = Field
find-next = Find the next
find-previous = Find the previous
find-field-help = Pick a field to find where it changes.
find-field-arrows = Click a field to go to its next change, or ‹ for its last.
finding = Searching…
found-nothing = Nothing more is found in that direction.
