title = Tonk
blurb = Quick rummy for stakes: go out, or drop when low.
action-examples = draw stock, draw discard, drop, spread 5h 6h 7h, hit 1 8h, discard Kd

## The table

discards = Discards
spread-number = Spread { $number }
balance = Balance { $balance }
round-number = Round { $round }
rounds-played = Rounds played: { $rounds }
hand-points = Your hand counts { $points }

prompt-draw = Draw from the stock or the discards, or drop if you think you are lowest.
prompt-no-stock = The stock is empty. Take the discard, drop, or have all hands shown.
prompt-discard = Pick a card to discard.
prompt-spread = You can spread: pick the cards one by one. Or pick a card to discard.
prompt-hit = You can hit: pick a card, then its spread. Or pick a card to discard.
prompt-spread-or-hit = Pick cards to spread, a card and a spread to hit, or a card to discard.

drop-with = Drop with { $points }
show-hands = Show all hands
spread-cards = Spread { $cards }
discard-card = Discard { $card }

## The summary

ending-dealt-tonk = Tonk! { $name } is dealt { $points }.
ending-void = More than one hand of 49 or 50: the deal is void.
ending-out = { $name } goes out.
ending-tonk-out = Tonk! { $name } goes out without a discard.
ending-drop = { $name } drops with { $points } and is lowest.
ending-caught = { $name } drops with { $points } and is caught.
ending-stock-out = { $name } finds the stock empty: the lowest hand wins.
ending-forfeit = { $name } forfeits the round.

column-hand = Hand
column-points = Count
column-won = Won
column-balance = Total

paid-dealt-tonk = { $payer } pays { $payee } { $stakes } for a dealt tonk.
paid-out = { $payer } pays { $payee } { $stakes } for going out.
paid-tonk-out = { $payer } pays { $payee } { $stakes } for tonking out.
paid-lowest = { $payer } pays { $payee } { $stakes } for the lowest hand.
paid-caught = { $payer } pays { $payee } { $stakes } for catching the drop.
paid-forfeit = { $payer } pays { $payee } { $stakes } for the unfinished round.
nobody-pays = Nobody pays.
free-to-leave = Leaving between rounds costs nothing.

reason-best-balance = A player has left, and the best balance wins.
reason-all-square = A player has left, with all balances level.

## The log

log-dealt = Round { $round }: { $card } is turned up
log-drew = { $name } draws { $card }
log-drew-unseen = { $name } draws a card
log-took = { $name } picks up { $card }
log-spread = { $name } spreads { $cards }
log-hit = { $name } hits spread { $number }: { $card }
log-discarded = { $name } discards { $card }

## Refusals

draw-first = Draw a card first, from the stock or the discards.
one-draw-a-turn = You have already drawn this turn.
drop-before-drawing = You may drop only at the start of your turn, before you draw.
card-named-twice = Name each card of a spread only once.
spread-too-short = A spread needs at least three cards.
not-a-spread = { $cards } is no spread: it takes cards of one rank, or a run in one suit with the ace low.
nothing-to-hit = There is no spread to hit yet.
no-such-spread = There is no such spread: they are numbered from 1, and the last is { $last }.
does-not-fit = { $card } does not fit the spread { $cards }.
