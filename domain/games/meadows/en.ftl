title = Ashen Meadows
blurb = Bring three flowers to a land of ash.
action-examples = move e, approach irwin, strike, resonate, bag
summary = { $area } · quests { $done }/{ $all }

## Buttons and pages

do-use = Use
do-strike = Strike
do-resonate = Resonance
do-bag = Bag
do-book = Book
do-heal = Heal
do-next = Go on
do-skip = Skip
do-close = Close
do-follow = Follow: { $quest }
do-restart = Start this slot over…
do-keep = No, keep playing
do-confirm = Yes, start over
restart-warning = Start this slot from the beginning? Its story and its bag will be gone.
bag-empty = There is nothing in the bag but a little ash.
shop = Mila’s wares
ware-owned = you have enough
breath = { $seconds ->
    [0] ready
   *[other] { $seconds } s
}
hearts = Hearts
low-hearts = One heart left. Heal!

## The prompt

prompt-next = The world waits while you read.
prompt-choose = Choose your answer.
prompt-watch = Watch…
prompt-paused = The world waits.
prompt-book = The marker ▼ leads to the goal of the quest that you follow.
prompt-shop = Pick what to buy. Ash beasts leave mote sand, and salt is found.
prompt-near = { $name }: press Use to { $verb ->
    [talk] talk
    [read] read
    [open] open
    [pull] pull
    [take] take
    [enter] go in
    [go] go
    [climb] climb
    [ring] ring your bell
    [rest] rest
    [attack] attack
   *[look] look
}.
weather-rumble = The ground rumbles. An ash surge is coming!
weather-surge = Ash surge! You breathe through the waxed cloth. The clots are awake.
news-got = Got: { $items }.
news-healed = Hearts +{ $count }.
news-quest = New in the book: { $quests }.
news-done = Done: { $quest }!
news-too-soon = The note breaks off. Hold the resonance a little longer.
news-nothing = Nothing is at hand. Walk closer first.
news-no-way = There is no way to get there from here.
news-hunted = Not with a beast at your back. Fight it, or lull it with a resonance.
news-woke = You wake in Irwin’s house, with all that you had.

## Refusals

reading = You are reading. Go on with "next".
choosing = Answer first, with "choose" and a number from 1 to { $most }.
watching = A scene is playing. Use "next" or "skip".
in-bag = The bag is open. Use "heal", "restart" or "close".
in-book = The book is open. Use "follow" and a quest, or "close".
in-shop = You are trading. Use "buy" and a ware, or "close".
in-restart = Use "confirm" to start over, or "close" to keep playing.
nothing-open = No talk or page is open.
where-to-buy = Ask Mila in her shop to show her wares first.
where-to-follow = Open the "book" first.
where-to-restart = Open the "bag" first.
no-book = You have no book yet. Talk to Irwin.
no-such-quest = "{ $name }" is no open quest. Choose from { $choices }.
no-such-ware = Mila has no "{ $name }". Choose from { $choices }.
have-enough = You have enough of that.
cannot-pay = You cannot pay for that yet.
not-hurt = You are not hurt.
no-remedy = You have nothing that heals.
