title = Farlight
blurb = An idle RPG, for you or for your AI agent.
action-examples = gather driftwood, craft nails 5, fight boar, sell all, buy kelp 10, upgrade hatchet, claim first-fire, use kelp-tonic, go hush-wood, deposit all, stop

# A name from the content, which has both languages.
named = { "en" ->
    [ru] { $ru }
   *[en] { $en }
}

## Amounts and times

coins = Coins
coin-amount = { $amount }¤
earning = this work is worth { $coins } a minute
a-minute = { $coins } a minute
xp-gained = +{ $amount } xp
xp-of = { $xp }/{ $needed } xp
time-days = { $count } d
time-hours = { $count } h
time-minutes = { $count } min
time-seconds = { $count } s
ago = { $time } ago: { $line }
skill-level = { $skill } { $level }

## Bonuses

bonus-speed = speed +{ $amount }%
bonus-yield = yield +{ $amount }%
bonus-xp = xp +{ $amount }%
bonus-armour = armour +{ $amount }
bonus-health = health +{ $amount }
bonus-pack = pack +{ $amount }
bonus-price = sale prices +{ $amount }%
bonus-depth = demand +{ $amount }%
about-depth = With more demand, prices sag less as you sell.
bonus-porter = a full pack overflows to the bank
heals = heals { $amount }
boosts = { $bonus } for { $time }

## Pages

tab-work = Work
tab-craft = Craft
tab-quests = Quests
tab-upgrades = Upgrades
tab-pack = Pack
tab-market = Market
tab-skills = Skills
health = Health
pack-overflows = Pack → bank
doing-gather = Gathering: { $name }
doing-craft = Making: { $name }
doing-fight = Fighting: { $name }
resting = Resting. Pick something to do.
stopped = { $name } stopped { $time } ago: { $cause }.
go-there = Go there
zone-ahead = { $zone } opens after the quest “{ $quest }”.
needs = needs { $needs }
after-quest = “{ $quest }”
fight-note = Combat, −{ $damage } health
drop = { $name } 1 in { $every }
sundries = Spare goods
sundries-detail = All but food, boosts, and what a quest or the active recipe needs.
kept = a quest or the active recipe needs it
pack-empty = The pack is empty.
bank = Bank
bank-empty = The bank is empty. It holds any amount.
costs = buy { $coins }, sell
fetches = sell
drift = { $percent }% on the usual price
sag = −{ $percent }% from your sales
market-help = Prices drift, and sag for a while after you sell.
goal-gather = Gather: { $name }
goal-craft = Make: { $name }
goal-fight = Defeat: { $name }
goal-deliver = Bring: { $name }
claim-it = Claim!
reward = Reward
opens = the way to { $zone }
opens-prestige = the voyage to the next island
quests-done = Quests done: { $done } of { $total }.
prestige-ready = The beacon burns. Sail on, and you leave your coins, goods, skills and upgrades, but take ✶{ $embers } in embers.
prestige-gives = They give { $bonuses } for good, and also buy lasting perks.
prestige-next = Stay and earn { $coins } more, and you take one more.
sail = Sail to the next island
sail-confirm = Yes, leave it all behind
perks = Perks · ✶{ $embers } to spend
perks-note = Perks last on every island. Spent or not, your embers give { $bonuses }.
owned = Yours: { $names }.
legacy = Beacons lit: { $beacons }. Embers won: { $embers }, each giving { $each }.

## Buttons and prompts

all = All
do-stop = Rest
do-collect = Tally up
do-craft = Make
do-craft-all = Keep making
do-sell = Sell
do-buy = Buy
do-deposit = Bank
do-withdraw = Take
do-use = Use
prompt-claim = “{ $name }” is done: claim it under Quests.
prompt-upgrade = You can afford an upgrade: { $name }.
prompt-perk = You have embers to spend under Upgrades.
prompt-prestige = The beacon is lit. Sail on under Quests, or stay and earn more embers.
prompt-inputs = Out of { $name }. Gather or buy more, or pick other work.
prompt-room = The pack is full. Sell or bank something, then pick your work again.
prompt-health = Too hurt to fight. Carry food, or do other work while you heal.
prompt-busy = Work goes on while you are away. { $goal }
prompt-idle = Pick some work; ★ marks what quests need. { $goal }
prompt-train = { $name } needs { $needs }. Train it on easier work.
prompt-free = Work goes on while you are away.

## The journal

note-begun = You land on an island whose beacon is dark. { $name } lies before you.
note-gather = You start gathering: { $name }.
note-craft = You start making: { $name }.
note-fight = You start fighting: { $name }.
note-travelled = You come to { $name }.
note-level = { $name } reaches level { $amount }.
note-faded = { $name } wears off.
note-overflow = The pack is full, so the mule takes the rest to the bank.
note-stopped = { $name } stops at { $clock }, after { $time } and { $amount } done: { $cause }.
note-sold = Sold: { $name } ×{ $amount } for { $coins }.
note-bought = Bought: { $name } ×{ $amount } for { $coins }.
note-deposited = Banked: { $name } ×{ $amount }.
note-withdrew = Taken from the bank: { $name } ×{ $amount }.
note-ate = { $name }: health +{ $amount }.
note-boosted = { $name } takes effect.
note-upgraded = New upgrade: { $name }, for { $coins }.
note-claimed = “{ $name }” is done, +{ $coins }.
note-sailed = You sail on, and take embers from the beacon: ✶{ $amount }.
note-learned = { $name } reaches rank { $amount }.
cause-done = the batch is finished
cause-inputs = out of { $name }
cause-room = the pack is full
cause-health = too little health, and no food that would help
cause-told = you rest

## Refusals

choices = Choose from: { $ids }.
name-missing = Name what you mean. { $choices }
not-gather = “{ $name }” cannot be gathered. { $choices }
not-craft = There is no recipe “{ $name }”. { $choices }
not-fight = There is no monster “{ $name }”. { $choices }
not-zone = There is no zone “{ $name }”. { $choices }
not-item = There is no item “{ $name }”. { $choices }
not-held = You have no “{ $name }” to sell. { $choices }
not-stocked = The market does not sell “{ $name }”. { $choices }
not-packed = There is no “{ $name }” in the pack. { $choices }
not-banked = There is no “{ $name }” in the bank. { $choices }
not-usable = The pack holds no food or boost “{ $name }”. { $choices }
not-upgrade = There is no upgrade “{ $name }”. { $choices }
not-quest = No quest “{ $name }” is under way. { $choices }
not-perk = There is no perk “{ $name }”. { $choices }
not-a-tool-action = “{ $name }” means nothing to this tool. Its actions are: { $ids }. With no arguments it lists what they take.
no-choices = There is nothing to choose from.
no-held = You hold nothing: gather something first.
no-packed = The pack is empty: gather something first.
no-banked = The bank is empty: deposit something first.
no-usable = Cook or buy food, or brew a boost.
no-quest = All are done: “prestige” sails on.
other-work = { $name } is another kind of work: “{ $action }”.
no-amount = This takes no amount: “{ $action }”.
at-least-one = The amount must be at least 1.
too-many = That is too many. { $limit }
limit-inputs = The pack has inputs for { $most }.
limit-held = You have { $most }.
limit-room = The pack has room for { $most }; selling or banking makes more.
limit-coins = One costs { $cost }, so your { $coins } coins buy { $most }. Sell something for more.
nothing-spare = Nothing in the pack is spare. Food, boosts, and what a quest or the active recipe needs must be named one by one.
nothing-to-stop = You are resting already. Start some work, as in “gather driftwood”.
not-fighting = You are not fighting. Name a monster to start.
already-there = You are in { $zone } already. Gather or fight something here.
already-owned = You own { $name } already.
prestige-or-perk = Give “confirm” or “perk”, one call for each.
needs-zone = { $zone } opens after the quest “{ $quest }”. Open now: { $ids }.
needs-level = That needs { $skill } { $level }, and you have { $have }. Easier work in that skill trains it.
needs-inputs = { $name }: the pack has { $have }, and a cycle takes { $need }. { $source }
needs-room = The pack is too full. Make room with “sell all” or “deposit all”.
needs-strength = One fight costs { $damage } health, and you have { $most } at best. Train on weaker monsters, or get armour.
needs-health = One fight costs { $damage } health, and you have { $health }. Buy or cook food, or do other work while you heal.
needs-coins = That costs { $price }, and you have { $coins }. Sell something, as with “sell all”.
needs-quest = Finish the quest “{ $quest }” first.
needs-deeds = Not done yet. { $name }: { $have } of { $need }. Try “{ $action }”.
needs-goods = Not done yet. { $name }: you hold { $have } of { $need }. { $source }
needs-embers = That costs ✶{ $price }, and you have ✶{ $embers }. Embers come from prestige.
perk-mastered = { $name } is at its highest rank. Pick another perk.
health-full = Your health is full. Keep the food: in a fight it is eaten when needed.
boost-full = That boost has { $hours } hours to run already. Keep the rest for later.
source = Try “{ $action }”.
source-or-market = Try “{ $action }” or “buy { $item }”.
