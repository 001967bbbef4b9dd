title = Corpse Starch
blurb = Press the bars. Meet the quota. Do not listen.
action-examples = buy scraper, lot 10, go drains, choose 1

## Counters and gauges

plant = Plant Nine
bars = Ration bars
favour = Favour
suspicion = Suspicion
a-second = +{ $amount }/s
a-press = +{ $amount } a press
each-bars = { $amount }/s
each-favour = ✶{ $amount }/s
price-bars = { $amount }
price-favour = ✶{ $amount }
timer-quota = Quota { $amount } in
timer-next-quota = Next quota in
timer-fed = Fed, +{ $boost }%
timer-hurt = Wounded
timer-trip = On the way
days-hours = { $days } d { $hours } h
hours-minutes = { $hours } h { $minutes } min
minutes = { $minutes } min
away = While you were off shift ({ $time }): { $made }.

## Pages and buttons

page-line = Line
page-works = Works
page-trader = Trader
page-below = Below
page-office = Office
page-door = Door
do-press = Press
do-eat = Eat −{ $price }
do-deliver = Deliver −{ $price }
do-continue = Next: { $name }
do-reset = Start again
do-yes = Yes, erase it all
do-no = No, keep it
lot = Buy in lots of
lot-1 = ×1
lot-10 = ×10
lot-max = max
lot-detail = One, ten, or as many as you can afford
heading-works = Improvements. Each is bought once, and lasts.
heading-trader = Mother Tallow asks no questions, but others will.
heading-office = All that the Prefecture knows about you. Nearly all.
sold-out = Nothing more for now.
nobody = Nobody is there.
below-open = At the far end you choose which stat to trust. Gear from the Trader raises them.
below-travelling = You are on the way. The plant runs on, and so can you.
below-healing = No going below until the wound has closed.
below-arrived = You are there. Go in by the Door.
spare = Take up: { $name }
slot-hand = A weapon
slot-body = Clothing
slot-belt = A tool
gear-instead = { $slot }, in place of { $name } ({ $what })
found = Found: { $name } ({ $what }).
goal = For “{ $name }”: { $needs }.
office-notice = Quotas lower suspicion, the more if delivered early. Meals, contraband and shortfalls raise it. At 100 they come for you.
reset-warning = The plant, the stock and all that you have found will be gone, and you will stand at the lever with nothing. Only the record of your endings is kept.
ending-loyal = The end: A Seat at the Table
ending-chaos = The end: The Hive Is Served
after-ending = The line runs on if you wish. Start again from the Office to find the other ending.
path-loyal = Loyalty
path-chaos = Chaos
stat-might = Might
stat-stealth = Stealth
stat-grit = Grit
stat-papers = Papers
record-shift = Time on shift
record-made = Bars made
record-presses = Presses by hand
record-meals = Meals
record-quotas = Quotas met
record-trips = Expeditions won
record-whispers = Whispers
record-purges = Purges survived
record-endings = Endings

## Prompts

prompt-start = The dead come down, the rations go up. Press a bar: click, or hold P.
prompt-saving = Press on. A full gauge means that you can buy.
prompt-line = Pick something on the Line to buy it. It works while you do not.
prompt-hungry = You are hungry. A meal speeds up the line and doubles each press.
prompt-works = You can afford an improvement: see the Works.
prompt-trader = The Trader has something that you can afford.
prompt-below = The way Below is open. A trip costs only time, if it goes well.
prompt-suspect = They are watching you. Deliver quotas early, and eat less.
prompt-quota = Have the quota in stock when it falls due. Deliver early to ease suspicion.
prompt-away = The line ran on. Quotas and callers wait until you do something.
prompt-caller = At the Door: { $name }. There is no hurry.
prompt-arrived = { $name }: you have arrived. Go in by the Door.
prompt-official = At the Door: { $name }. No buying until you answer.
prompt-reset = Start again from nothing?

## Bonuses

bonus-of = { $name } { $amount }%
bonus-output = all output { $amount }%
bonus-devotion = favour { $amount }%
bonus-night = output off shift { $amount }%
bonus-fed = output when fed { $amount }%
bonus-press = { $amount } a press
bonus-leverage = a press { $amount }% of a second’s output
bonus-prayer = { $amount } favour a press
bonus-discount = line prices { $amount }%
bonus-quota = quotas { $amount }%
bonus-heat = suspicion { $amount } a quota
bonus-meal = meals last { $amount } s
bonus-haste = travel time { $amount }%
bonus-loot = loot { $amount }%
bonus-bribes = prices at the door { $amount }%
bonus-might = Might { $amount }
bonus-stealth = Stealth { $amount }
bonus-grit = Grit { $amount }
bonus-ending = ends the story
per-own = { $every ->
    [1] each: { $effect }
   *[other] every { $every }: { $effect }
}
per-producer = { $effect } per { $every ->
    [1] { $name }
   *[other] { $every } × { $name }
}
per-presses = { $effect } per { $every ->
    [1] press
   *[other] { $every } presses
}
per-meals = { $effect } per { $every ->
    [1] meal
   *[other] { $every } meals
} eaten
per-quotas = { $effect } per { $every ->
    [1] quota
   *[other] { $every } quotas
} met
per-whispers = { $effect } per { $every ->
    [1] whisper
   *[other] { $every } whispers
}
per-trips = { $effect } per { $every ->
    [1] expedition
   *[other] { $every } expeditions
} won
per-purges = { $effect } per { $every ->
    [1] purge
   *[other] { $every } purges
} survived
per-suspicion = { $effect } per { $every } suspicion

## The journal

change-bars = bars { $amount }
change-favour = favour { $amount }
change-suspicion = suspicion { $amount }
change-whispers = whispers { $amount }
change-purges = purges survived { $amount }
log-begun = Your first shift. The lever is still warm from the last operator.
log-returned = Back on shift after { $time }.
log-new = New: { $name }.
log-hungry = You are hungry again.
log-healed = The wound has closed.
log-quota = A quota from above: { $amount }.
log-built = { $name } +{ $count }.
log-ate = You eat.
log-delivered = The quota goes up early.
log-collected = The quota is collected.
log-missed = The quota is missed.
log-wore = You take up: { $name }.
log-set-out = You set out: { $name }.
log-arrived = You arrive: { $name }.
log-knocked = At the door: { $name }.
log-settled = { $name }: settled.
log-answered = { $name }: “{ $choice }”.
log-failed = { $name }: it goes badly.

## Refusals

press-at-least-once = Press at least once, as in “press 5”.
answer-yes-or-no = Answer “yes” to start again, or “no” to keep your plant.
short-of-bars = Not enough bars: you need { $missing } more.
short-of-favour = Not enough favour: you need { $missing } more.
still-fed = You are still fed. Wait until you are hungry.
still-hurt = You cannot go below until the wound has closed.
already-below = Finish the expedition that is under way first.
being-watched = Nothing can be bought while officials wait. Answer them at the Door, as in “choose 1”.
cannot-eat = It has not occurred to you yet. Keep pressing.
cannot-deliver = No quota is owed just now.
cannot-continue = Nobody else is waiting at the Door.
cannot-reset = You can start again from the Office, which opens after a few more bars.
cannot-yes = Nobody has asked you anything.
cannot-no = Nobody has asked you anything.
cannot-buy = “{ $name }” is not on sale. Type a name as it is shown; “lot 10” or “lot max” sets how many.
cannot-lot = You cannot switch to “{ $name }” now. With two producers on the line, the lots are 1, 10 and max.
cannot-go = You know no way to “{ $name }”.
cannot-wear = You have no spare “{ $name }”.
cannot-choose = There is no answer “{ $name }” to give. Answers go by their numbers at the Door, and “continue” lets in the next caller.
