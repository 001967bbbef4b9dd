title = Guildmaster
blurb = Lead four clay fighters, alone or with friends.
option-difficulty = Difficulty
option-difficulty-easy = Easy
option-difficulty-medium = Medium
option-difficulty-hard = Hard
action-examples = place 1 d3, order 1 hold, give 2 glaze, stow 2 glaze, ready

## Names

vessel-1 = Jug
vessel-2 = Urn
vessel-3 = Crock
vessel-4 = Mug
more-room = Pocket
node-battle = Battle
node-elite = Elite
node-boss = Boss
node-tale = Event
node-shop = Shop
node-kiln = Kiln
about-battle = gold and a relic
about-elite = hard, with better spoils
about-boss = the end of the road
about-tale = a meeting and a choice
about-shop = relics, items and banners
about-kiln = mends cracks, or raises a rank

## Tabs

tab-prepare = Field
tab-watch = Field
tab-reward = Spoils
tab-muster = Muster
tab-overflow = Satchel
tab-shop = Shop
tab-kiln = Kiln
tab-tale = Event
tab-outcome = Event
tab-mishap = Event
tab-road = Map
tab-roster = Roster
tab-orders = Orders
tab-summary = Summary

## Prompts

prompt-gathering = The guild is gathering.
prompt-prepare = Pick a vessel and then a square to move it. Press Ready to fight.
prompt-retry = The same plan would lose the same way: change places, orders or relics.
prompt-spare-relic = A spare relic would improve a vessel: see Roster. Press Ready to fight.
prompt-spare-item = An item lies unused: give it to a vessel under Roster. Then press Ready.
prompt-watch = Continue when you have seen enough.
prompt-reward = Take one relic, or pass.
prompt-muster = Take one relic, or pass.
prompt-overflow = Drop a relic, or pass on the new one. Fusing twins under Roster makes room.
prompt-shop = Pick what to buy. The guild has { $gold } gold.
prompt-kiln = Choose what to fire.
prompt-tale = What does the guild do?
prompt-outcome = Continue down the road.
prompt-mishap = Continue down the road.
prompt-road = Pick the next stop.

## Choices

do-ready = Ready
do-continue = Continue
do-done = Done shopping
do-withdraw = Withdraw vote
do-pass = Pass
do-go = Go to { $name }
do-take = Take { $name }
do-buy = Buy { $name }
do-drop = Drop { $name }
do-choose = Answer { $name }
do-mend = Mend all
do-temper = Temper { $vessel }
do-stow = Stow { $name }

## Pages

floor = Stop { $floor }/{ $floors }
gold = Gold { $amount }
satchel = Satchel: relics { $count }/{ $capacity }
satchel-advice = Pick a thing, and then the vessel to give it to.
satchel-empty = Spare relics and items wait here.
cracks = { $count } { $count ->
    [one] crack
   *[other] cracks
}
try-number = try { $number } of { $tries }
ending-won = Victory!
ending-lost = Defeat.
ending-timeout = Time is up: a defeat.
tries-left = { $count ->
    [0] That was the last try.
    [one] One try is left.
   *[other] { $count } tries are left.
}
reward-text = Among the loot are three relics. You can carry off one.
muster-text = You know the way out of Kilnford. The guild opens its vault instead: pick { $number } of { $picks }.
overflow-text = The satchel is full: it holds { $capacity }. One relic must stay behind.
kiln-text = A wayside kiln, with wood enough for one firing.
kiln-cracks = Removes every crack: { $count } in all
kiln-rank = { $relic } gains a rank
note-twin = A twin: give it to { $vessel } for rank { $rank }
note-spare-twin = The twin of a spare: one vessel can fuse them
note-room = +1 place for relics, up to { $most }
note-banner = All: { $bonus }
tale-odds = { $luck }%: { $outcome }; or else { $mishap }
promise-relic = a relic { $rank }
promise-item = an item
promise-banner = a banner
promise-lose-relic = −lowest spare relic
promise-lose-item = −an item
promise-cracks = { $count } { $count ->
    [one] crack
   *[other] cracks
}
promise-mend = cracks mended
promise-nothing = nothing

## Figures

stat-health = health { $amount }
stat-damage = hits { $damage } every { $seconds } s
stat-armour = armour { $amount }
stat-reach = reach { $amount }
bonus-health = +{ $amount } health
bonus-damage = +{ $amount }% damage
bonus-speed = +{ $amount }% speed
bonus-focus = ability { $amount }% more often
bonus-armour = +{ $amount } armour
bonus-reach = +{ $amount } reach
bonus-leech = blows heal by { $amount }%
bonus-thorns = { $amount } damage back in melee
bonus-gold = +{ $amount }% gold from battles
gold-gained = +{ $amount } gold
gold-spent = −{ $amount } gold
change-cracked = Cracked: { $names }
change-mended = Mended: { $names }
change-tempered = A rank higher: { $names }

## The log

log-prologue = Goblins have stolen Kilnford's bell. The guild's heroes are all dead, but they are still under contract.
log-road = The bell's tracks lead into the Bellwood.
log-entered = { $stop }: { $node }.
log-given = { $vessel } takes { $name }.
log-fused = { $vessel }: twins fuse into { $name }.
log-stowed = { $vessel } stows { $name }.
log-ordered = { $vessel }: “{ $name }”.
log-fought = The battle begins.
log-won = The battle is won.
log-lost = The battle is lost.
log-prologue-done = The prologue is done. Your next run starts on the road.
log-tie = A tie, which { $name } breaks: { $choice }.

## The end

reason-triumph = The bell goes home to Kilnford.
reason-shattered = The vessels lie in pieces.
reason-abandoned = The guild turned back.
epilogue-triumph = It takes all four to carry the bell, and it rings at every step. Kilnford hears you coming for two days, and has the dinner ready.
epilogue-shattered = You sweep the guild into a sack and carry it home. The widow looks in, sighs, and goes to wet more clay.
epilogue-abandoned = The vessels wait by the road for orders. By spring there are wrens in them.
summary-vessel = Vessel
summary-dealt = Dealt
summary-taken = Taken
summary-battles = Battles won: { $won }, lost: { $lost }.

## Refusals

not-a-choice = “{ $text }” is not a choice now. The choices are: { $known }.
no-vote-to-withdraw = You have no vote to withdraw.
no-such-vessel = “{ $text }” is not a vessel. They are numbered from 1 to { $last }.
not-your-vessel = Another player commands that vessel. Yours: { $own }.
not-placing = Vessels are placed just before a battle.
battle-under-way = Nothing can be changed during a battle.
not-a-square = “{ $text }” is not a square. Yours run from { $first } to { $last }.
not-your-side = { $square } is not on your side, which runs from { $first } to { $last }.
there-already = That vessel is on { $square } already.
square-taken = Another player's vessel stands on { $square }.
clay-takes-no-orders = Bare clay takes no orders: it needs a relic.
no-such-order = “{ $text }” is not an order for that relic. Its orders are: { $known }.
which-rank = Say which rank you mean: { $known }.
top-rank = That relic is of the highest rank.
not-in-satchel = “{ $text }” is not in the satchel. It holds: { $known }.
not-on-vessel = That vessel has no “{ $text }”. It has: { $known }.
hands-full = A vessel carries at most { $most } items. Stow one first.
satchel-full = The satchel is full: it holds { $capacity }.
largest-satchel = The satchel has no room for another pocket.
short-of-gold = That costs { $price } gold, and the guild has { $gold }.
no-cracks = No vessel is cracked.
lacks-class = The guild has no relic of that class.
no-spare-relic = The satchel holds no spare relic.
no-item = The guild has no items.
