title = Wayfarer
blurb = One small ship, and 45 stars to trade between.
action-examples = buy grain 5, take 2, plot NAME, jump
welcome = The ship is yours, dents and all. Trade, carry for a fee or hunt outlaws, and save for a bigger one. A “!” marks a story.

## Buttons and menus

page-port = Port
page-market = Market
page-jobs = Jobs
page-map = Map
page-yard = Yard
page-career = Career
do-buy = Buy
do-sell = Sell
do-order = Buy { $item } for { $credits } cr
do-trade-down = Trade down to { $item } and get { $credits } cr
do-jump = Jump to { $system }
do-drop = Drop the job
do-hunt = Hunt the outlaw
do-refuel = Refuel for { $credits } cr
do-work = Work { $days } d for fuel
do-repair = Repair
do-mine = Mine the belt
do-borrow = Borrow
do-repay = Repay
do-retire = Retire
do-reset = Start again
do-yes = Yes
do-no = No
do-continue = Continue
preset-all = All
preset-half = Half
preset-lot = { $tonnes } t for { $credits } cr

## Prompts

prompt-underway = Under way…
prompt-port = Look for a cheap cargo in the Market, or for work under Jobs.
prompt-contract = A job is waiting: pick the system marked $ on the Map.
prompt-battered = The hull is badly holed. Repair it in the Port before you fly or fight.
prompt-quarry = Your quarry is still here. Take up the hunt in the Port.
prompt-profit = Your cargo sells at a profit here: see the Market.
prompt-laden = Pick a buyer for your cargo on the Map, to set a course.
prompt-course = Bound for { $system }: { $jumps }, { $fuel } fuel, { $days } d.
prompt-jump = Jump when you are ready.
prompt-beware = Ahead: { $hazards }.
prompt-hull = You can afford the { $hull }: see the Yard. Keep something for cargo.
prompt-retire = Retire?
prompt-reset = Start again?
prompt-retired = Continue to return to the ship, or start a new career.
prompt-fight = Your orders, captain?
prompt-may-run = They may run soon. A hit on their engines would hold them.
prompt-peril = One more hit could wreck you. You can flee, or surrender and keep the ship.
prompt-tale = What do you do?
prompt-read = Continue when you are ready.
ask-retire = Hang up the keys and see what the years came to? The ship will wait, in case you tire of gardening.
ask-reset = This ends the career for good: the ship, the money and the galaxy itself are replaced with new ones.

## Instruments

money = { $credits } cr
day = day { $day }
days = { $days } { $days ->
    [one] day
   *[other] days
}
jumps = { $jumps } { $jumps ->
    [one] jump
   *[other] jumps
}
hold = Hold { $used }/{ $hold }
debt = debt { $credits }
due = $ { $system } by day { $day }
here = here
fact-credits = Credits
fact-fuel = Fuel
fact-hull = Hull
fact-days = Day
fact-contraband = Contraband
fact-weapon = Weapon
fact-shield = Shield
fact-engine = Engine
fact-scanner = Scanner
fact-room = Free hold
fact-cargo = Cargo
fact-rank = Rank
fact-danger = Danger
fact-local = Local standing
fact-nebula = Nebula
fact-storm = Ion storm
fact-belt = Belt
fact-flare = Flare

## Port

tech-and-danger = tech { $tech } · danger { $danger }
about-system = In orbit: { $planets }. Held by the { $faction }.
hazard-nebula-effect = A nebula slows ships and blinds scanners.
hazard-storm-effect = An ion storm burns fuel and drops shields.
hazard-belt-effect = The belt gives ore, cover and dents.
hazard-flare-effect = A flare scorches hulls and blinds scanners.
quest-begin = A story begins here.
quest-resume = The story goes on here.
digs-left = { $digs } left
up-to = up to
repair-for = +{ $points } for
about-hunt = Your quarry is still in this system.
about-repair = Shields recharge for free. The hull does not.
about-mine = A day and a little fuel for a load of ore.
about-borrow = Interest is { $rate }% a day. If the debt passes { $limit } cr, the bank takes the excess from your cash.
about-repay = The debt grows by { $rate }% a day.

## Market, jobs, map and yard

market-heading = To buy / to sell. Each tonne moves a price { $step }%.
cheap = ▼ cheap
dear = ▲ dear
banned = ! banned
aboard = { $tonnes } t, { $profit }
for-buyer = for { $system }
lead-wanted = Wanted: { $where }
lead-on-the-way = Wanted on your way: { $where }
lead-news = Soaring ({ $what }): { $where }
best-seen = { $system } paid { $price } on day { $day }
best-seen-banned = { $system } bans it, and paid { $price }
jobs-take = On offer
jobs-drop = In hand
jobs-none = The board is bare. Other ports have work.
job-delivery = Carry { $size } t
job-passenger = { $size ->
    [one] Passenger
   *[other] Party of { $size }
}
job-bounty = Hunt
job-late = late
job-on-the-way = on your way
time-allowed = due in { $days } d, the trip takes { $flight }
match-easy = easy
match-even = risky
match-deadly = deadly
route = { $fuel } fuel, { $days } d
key-buyer = buyer
key-ban = ban
bans = bans { $good }
key-danger = danger
key-far = too far
key-news = news
key-quest = story
key-job = job
yard-heading = Yours: { $ship }. Prices are after trade-in.
slot-hull = ship, { $hold } t
refund = { $credits } cr back
slot-gear = grade { $grade } { $slot }
about-hull = Berths { $berths }, hull { $plating }, fuel { $tank }, speed { $speed }, gear to grade { $grade }
about-weapon = Damage { $power } (now { $now }), best at { $range } range
about-shield = Absorbs { $power } in each fight (now { $now })
about-engine = Speed +{ $power } (now +{ $now }): quicker trips and escapes
about-scanner = Power { $power } (now { $now }): aim; from 2, nearby prices

## Journal and tales

worth = Capital { $capital }, reputation { $reputation }.
next-rank = The next rank, { $rank }, takes a capital of { $capital } and a reputation of { $reputation }, and raises your credit.
standing = Standing: { $factions }.
news = { $system }: { $what }! { $report } until day { $day }.
quest-over = over
tale-lost = The trail has gone cold, and nobody here remembers how the story went on.
the-end = The end: { $ending }
choice-needs = Needs: { $needs }
choice-chance = It works { $chance }% of the time
retired-heading = { $rank }, retired
retired-debtor = You retire to { $system } under another name. The bank sends a card every year, to the old one.
retired-modest = You take a room over the docks of { $system }, and can tell every ship by its engine. Some nights you nearly go down.
retired-easy = You buy a house on { $system } with a real window. Young pilots come for advice, and stay for dinner.
retired-grand = { $system } names a dock after you. The stories told there are mostly wrong, and you correct none of them.
summary-days = Days flown
summary-capital = Capital
summary-reputation = Reputation
summary-systems = Systems visited
summary-tonnes = Tonnes sold
summary-contracts = Contracts kept
summary-victories = Fights won
summary-wrecks = Ships lost
summary-quests = Stories finished

## Fights

range-1 = short
range-2 = medium
range-3 = long
range = { $range } range
best-ranges = Best range: yours { $ours }, theirs { $theirs }
fight-opening = The first move is yours.
foe-shield = shield { $shield }
foe-power = guns { $power }
crippled-guns = guns crippled
crippled-engines = engines crippled
their-aim = their { $chance }% falls to
to-get-away = to get away
to-hit-from-there = to hit from there
to-hit = to hit
ransom = your cargo and
do-fire = Fire
do-aim-guns = Aim at guns
do-aim-engines = Aim at engines
do-close = Close in
do-back = Back off
do-evade = Evade
do-flee = Flee
do-bribe = Bribe
do-surrender = Surrender
about-fire = Full damage. Shields take it first.
about-aim-guns = Half damage, and their shots are halved for good.
about-aim-engines = Half damage, and they cannot move or run.
about-close = One step nearer.
about-back = One step farther, where fleeing is easier.
about-evade = Restores some shield and lines up your next shot.
about-flee = If it fails, they get their turn.
about-bribe = Pay, and keep the cargo.
about-surrender = You keep the ship and the passengers.
you-hit = You hit for { $damage }.
you-miss = You miss.
you-guns = You hit for { $damage } and cripple their guns.
you-engines = You hit for { $damage } and cripple their engines.
you-close = You close in.
you-back = You back off.
you-evade = You weave, and line up a shot.
you-stall = You cannot shake them off.
foe-hit = They hit your hull for { $damage }.
foe-hit-shield = Your shield takes a hit of { $damage }.
foe-hit-through = They hit for { $damage }, and { $pierced } gets past the shield.
foe-miss = They miss.
foe-close = They close in.
foe-back = They back off.

## The log

log-launched = A new career begins at { $system }.
log-jumped = Reached { $system }: { $days } d, { $fuel } fuel.
log-quest-waits = “{ $title }” goes on at { $system }.
log-bought = Bought: { $good }, { $tonnes } t for { $credits } cr.
log-sold = Sold: { $good }, { $tonnes } t for { $credits } cr.
log-refuel = Refuelled: { $change }.
log-repair = Repaired: { $change }.
log-work = Days of hauling crates earn you fuel.
log-hull = New hull, { $item }: { $change }.
log-gear = Fitted { $item }: { $change }.
log-borrowed = Borrowed { $credits } cr.
log-repaid = Repaid { $credits } cr.
log-seized = Your debt is over the limit: the bank takes { $credits } cr.
log-mined = A day in the belt, { $fuel } fuel.
log-signed = Signed: { $subject }, { $system }, by day { $day }.
log-closed-done = Job done: { $subject }, +{ $pay } cr.
log-closed-late = Too late: { $subject }.
log-closed-dropped = Job dropped: { $subject }.
log-closed-lost = Job lost: { $subject }.
log-paid-tale = { $change }.
log-paid-bounty = Bounty: { $change }.
log-paid-bribe = Bribe: { $change }.
log-paid-ransom = Ransom: { $change }.
log-paid-insurance = Insurance: { $change }.
log-stowed = { $good } { $change } t.
log-promoted = New rank: { $rank }!
log-engaged = Fight: { $foe }.
log-won = { $foe } is beaten.
log-fled = You get away.
log-escaped = { $foe } runs, and gets away.
log-bribed = They take the money and go.
log-surrendered = You surrender.
log-lost = Your ship breaks up.
log-wrecked = A tug finds your pod and your lighter gear. After insurance, a new ship adds { $bill } cr to your debt.

## Refusals

too-dear = That takes { $price } cr, and you have { $credits }.
tank-full = The tank is full.
hull-whole = The hull needs no repair.
no-need-to-work = The dock hires only captains who cannot pay for fuel.
hull-too-small = Your cargo or passengers would not fit that hull.
gear-stays = That hull cannot mount your gear. Fit lighter gear first.
gear-too-big = Gear of grade { $grade } needs a bigger hull.
already-here = You are there already.
no-course = Set a course on the Map first.
short-of-fuel = That takes { $fuel } fuel. Refuel first, or work for fuel if you cannot pay.
no-belt = This system has no belt.
belt-empty = The belt is worked out. Come back another month.
hold-full = There is no room in the hold.
not-on-sale = This port does not sell that.
none-aboard = You have none of that aboard.
no-more-credit = The bank lends your rank no more than { $limit } cr.
no-debt = You owe nothing.
already-crippled = That is crippled already.
no-further = You can go no further that way.
takes-no-bribes = This one takes no bribes.
too-many-contracts = You can hold only { $most } contracts at once.
no-berths = You have too few free berths.
quest-elsewhere = That story is in another system: look for ! on the Map.
choice-locked = You lack what that choice needs.
choose-first = Make a choice first, as in: choose 1.
nobody-to-hunt = You have no bounty contract for this system.
wrong-amount = Give an amount from 1 to { $most }, as in: { $action } { $most }.
no-such-thing = “{ $action }” fits nothing here. Try the like of: { $example }.
not-in-a-fight = You are in a fight. Try fire, aim guns, close, evade, flee or surrender.
not-in-a-tale = Finish this first: pick a choice, or continue.
answer-first = Answer first: { $actions }.
nothing-of-the-kind = There is nothing of the kind here now.
hazard-nebula = nebula
hazard-storm = ion storm
hazard-belt = belt
hazard-flare = flare
