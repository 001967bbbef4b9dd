title = Poker
blurb = No-limit Texas hold’em, to the last chip.
action-examples = fold, check, call, raise 120
option-stack = Starting chips
option-hands-per-level = Hands per blind level

## Combinations

royal-flush = Royal flush
straight-flush = Straight flush
four-of-a-kind = Four of a kind
full-house = Full house
flush = Flush
straight = Straight
three-of-a-kind = Three of a kind
two-pair = Two pair
pair = Pair
high-card = High card

## The table

button = D
board = Board
pot = Pot { $amount }
hand = Hand { $number } · blinds { $blinds }
blinds-rise = From hand { $number }: { $blinds }
your-cards = Your cards
you-folded = You folded
note-bet = bet { $amount }
note-all-in = all in { $amount }
note-checked = check
note-folded = folded
note-place = out · place { $place }

do-fold = Fold
do-check = Check
do-call = Call { $amount }
do-bet = Bet
do-raise = Raise
do-next = Next hand
preset-minimum = Minimum
preset-half-pot = Half pot
preset-pot = Pot
preset-all-in = All in

prompt-dealing = The dealer is at work…
prompt-check-or-bet = Your move: check, or bet.
prompt-check-or-raise = Your move: check, or raise.
prompt-call-or-raise = Your move: fold, call { $amount }, or raise.
prompt-call = Your move: fold, or call { $amount }.
prompt-call-all-in = Your move: fold, or call with your last { $amount }.
prompt-out = You are out, in place { $place }. The others play on.
round-over = The hand is over.

## The summary

heading-cards = Cards
heading-chips = Chips
pot-taken = { $name } takes { $amount } uncalled
pot-won = { $names } { $count ->
    [one] wins
   *[other] split
} { $amount }: { $combination }
side-pot-won = { $names } { $count ->
    [one] wins
   *[other] split
} a side pot of { $amount }: { $combination }
side-pots = { $count ->
    [one] Side pot
   *[other] Side pots
}: { $shares }
reason-last-player = One player is left with chips.
reason-hand-played = The hand has been played out.

## The log

log-posted = { $name } posts { $amount }
log-folded = { $name } folds
log-checked = { $name } checks
log-called = { $name } calls { $amount }
log-called-all-in = { $name } calls { $amount }, all in
log-bet = { $name } bets { $amount }
log-raised = { $name } raises to { $amount }
log-all-in = { $name } is all in: { $amount }
log-returned = { $name } takes back { $amount }
log-flop = Flop: { $cards }
log-turn = Turn: { $cards }
log-river = River: { $cards }
log-shown = { $name } shows { $cards }
log-knocked-out = { $name } is out: place { $place }

## Refusals

checking-is-free = There is no bet to fold to: you can check for nothing.
nothing-to-call = There is no bet to call. Check instead.
bet-to-answer = You cannot check: it costs { $amount } to stay in the hand.
amount-missing = Name your whole bet on this street, as in “raise 120”.
raise-too-small = The smallest raise is to { $amount }.
raise-too-large = Your chips allow a raise to { $amount } at most.
too-short-to-raise = A call takes all your chips, so you cannot raise.
nobody-to-raise = Nobody else has the chips to call a raise.
betting-not-reopened = An all-in for less than a full raise does not reopen the betting. Call or fold.
only-next = This hand is over. “next” deals another.
hand-not-over = This hand is still being played.

setup-stacks = “stacks” needs one amount for each of the { $seats } seats.
setup-hands = “hands” needs two cards for each of the { $seats } seats.
setup-board = “board” needs five cards.
setup-button = “button” must be a seat from 0 to { $last }.
setup-blinds = “blinds” needs the small blind and then the big one.
setup-card-repeated = { $card } is dealt more than once.
