title = 101
blurb = Shed your cards, and keep your score under 101.
action-examples = play 7h, play Qs h, draw, pass, next

## The table

discards = Discards
suit-to-follow = Suit: { $suit }
suit-named = The queen names { $suit }
round = Round { $round }
points-in-hand = Points in hand: { $points }
score = { $total } pts
card-count = { $count } { $count ->
    [one] card
   *[other] cards
}
dealer-badge = D
note-out = out
do-draw = Draw

## Prompts

prompt-dealing = The cards are being dealt.
prompt-play = Match the suit or rank of { $top }, play a queen, or draw.
prompt-follow-queen = Play { $suit } or a queen, or draw.
prompt-must-play = There is nothing to draw. Play a card that fits.
prompt-draw = Nothing in your hand fits. Draw a card.
prompt-play-drawn = You drew { $drawn }, which fits. Play a card.
prompt-play-or-pass = You drew { $drawn }, which does not fit. Play another card, or pass.
prompt-pass = Nothing in your hand fits. Pass.
prompt-cover = Cover your { $top } with { $suit }, a nine or a queen.
prompt-draw-to-cover = You must cover your { $top }. Draw until you can.

## The summary

summary-went-out = { $name } goes out on { $card }
summary-round = Round
summary-total = Total
summary-sum = { $name }: { $terms } = { $points }
summary-queen = { $name }: { $points } for going out on a queen
summary-reset = { $name } has exactly 101, and goes back to 0.
summary-out = { $name } is over 101, and is knocked out.

## The log

log-dealt = Round { $round }. { $name } deals.
log-played = { $name }: { $card }
log-named = { $name }: { $card } → { $suit }
log-you-drew = You draw { $cards }
log-drew = { $name } draws { $count ->
    [one] a card
   *[other] { $count } cards
}.
log-reshuffled = Discards reshuffled.
log-passed = { $name } passes.
log-skipped = { $name } is skipped.
log-went-out = { $name } wins the round.
log-stays = { $name }: { $points }, total { $total }
log-reset = { $name }: { $points }, 101 → 0!
log-out = { $name }: { $points }, out on { $total }
log-withdrew = { $name }: { $points } for { $cards }

## Refusals

does-not-fit = { $card } does not go on { $top }: match its suit or its rank, or play a queen.
suit-was-named = { $card } does not fit: the queen named { $suit }.
name-a-suit = A queen names a suit. Add s, h, d or c, as in: play { $card } h
only-queens-name-suits = Only a queen names a suit.
one-draw = You may draw only one card on your turn.
nothing-to-draw = There are no cards left to draw.
must-cover = You must cover your nine, and may draw only until you can.
drawn-card-fits = The card that you drew fits, so you must play.
play-or-draw = You cannot pass yet: play a card, or draw one.
round-not-over = The round is not over yet.

## Results

reason-last-one-in = Only one player is left in the match.
