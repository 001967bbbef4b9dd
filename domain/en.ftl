## Seats

role-you = you
role-bot = { $level ->
    [easy] easy bot
    [medium] medium bot
    [hard] hard bot
   *[expert] expert bot
}
open-seat = Open seat
nameless = Player
bot-name-0 = Rivet
bot-name-1 = Gasket
bot-name-2 = Diode
bot-name-3 = Piston
bot-name-4 = Fuse
bot-name-5 = Sprocket
bot-name-6 = Valve
bot-name-7 = Dynamo
bot-name-8 = Gauge
bot-name-9 = Toggle
bot-name-10 = Rotor
bot-name-11 = Spanner

## Prompts and the log

decimal-mark = { "." }
your-move = Your move.
waiting-for = Waiting for { $names }…
waiting-for-players = Waiting for { $count } more { $count ->
    [one] player
   *[other] players
}…
all-seated = Everyone is seated.
round-over = The round is over.
only-next = The round is over. Play “next” to go on.
do-next = Next round
do-roll = Roll
do-pass = Pass
log-resigned = { $name } resigns.
log-left = { $name } leaves the table.
log-again = { $name } wants to play again.
log-engine-failed = The engine has stopped. { $name } plays on as a hard bot.
log-lost-by-time = { $name } runs out of time.
log-lost-by-absence = { $name } forfeits by absence.
log-stood-in = A bot plays for { $name }.
log-came-back = { $name } is back.
log-offered-draw = { $name } offers a draw.
log-offered-takeback = { $name } asks to take back.
log-accepted = { $name } accepts.
log-declined = { $name } declines.
log-withdrawn = { $name } withdraws the offer.
log-taken-back = { $name } takes a move back.
log-time-returned = The server was down: { $time } is given back.

## Results

verdict-win = You won!
verdict-loss = You lost.
verdict-draw = A draw.
verdict-over = Game over.
verdict-winners = { $names } { $count ->
    [one] wins
   *[other] win
}.
reason-resignation = The game was given up.
reason-cancelled = The table was closed.
reason-declined = The challenge was declined.
reason-expired = Nobody came, so the table was closed.
reason-agreed = The players agreed on it.
reason-time = Time ran out.
reason-time-draw = Time ran out, but the other side could not have won.
reason-absence = A player stayed away.
reason-recorded = As the record gives it.

## Cards

stock = Stock
suit = { $suit ->
    [s] ♠ spades
    [h] ♥ hearts
    [d] ♦ diamonds
   *[c] ♣ clubs
}
not-a-card = “{ $text }” is not a card. Write the rank, then the suit: As, Td, 6h.
not-a-suit = “{ $text }” is not a suit. Write s, h, d or c.
card-not-in-hand = You do not hold { $card }.

## Refusals

not-your-turn = It is not your turn.
not-started = The match has not started: some seats are still open.
match-finished = This match is over.
you-left = You have left this match.
unknown-action = “{ $action }” is not a move here. Moves look like this: { $examples }.
not-a-number = “{ $text }” is not a whole number.
no-such-game = There is no game “{ $game }”. The games are: { $known }.
no-such-seat = Seats at this table are numbered from 0 to { $last }.
seat-taken = Seat { $seat } is taken.
table-full = Every seat at this table is taken.
seat-count = This game takes { $fewest } to { $most } seats.
seat-count-exact = This game takes exactly { $most } { $most ->
    [one] seat
   *[other] seats
}.
no-setup = This game takes no “setup”.
record-bad-move = half-move { $number } ({ $move }): { $cause }

## Terms, offers and absence

seats-kept = The open seats at this table are kept for other players.
not-invited = No seat at this table is kept for you.
host-only = Only the table’s host can do that.
terms-need-rivals = A game that is played on one side has no clocks and no rating.
rated-needs-people = A rated match needs two or more people, and no bots.
clock-alone = A game for one seat takes no clock.
clock-unclear = A clock has either “seconds” (at least { $least }) and an “increment”, or else “days”.
no-offers = This game has no draws or take-backs to offer.
answer-the-offer = Answer the offer on the table first.
offered-already = You have asked for that already. Wait until a move is made.
nothing-to-take-back = You have no move to take back. Between people, a deal or a roll cannot be undone.
bots-take-no-draws = Bots take no draws.
offer-gone = That offer no longer stands.
offer-not-yours = That offer is not waiting for your answer.
no-claims = Absence cannot be claimed in this match.
not-another-player = That is not another player’s seat.
bot-stands-in = A bot holds that seat already.
fork-of-save = A saved game cannot be forked.
fork-before-start = The game had not started at that point.
fork-after-end = The game was over at that point. Step back first.
fork-seat-left = Seat { $seat } had left the game by then.

## Fields of requests and options

field-missing = “{ $field }” is missing.
field-unknown = “{ $field }” is not known here. Known names: { $known }.
field-wrong = “{ $field }” must be { $expected }.
fields-invalid = The values do not fit together: { $cause }
expects-boolean = true or false
expects-object = an object
expects-integer = a whole number
expects-integer-between = a whole number from { $low } to { $high }
expects-number = a number
expects-number-between = a number from { $low } to { $high }
expects-text = text
expects-short-text = text of at most { $longest } characters
expects-choice = one of: { $choices }
expects-list = a list of the right length, each item being { $item }
expects-other = a value of another kind
