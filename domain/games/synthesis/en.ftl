title = Synthesis
blurb = A roguelike of real chemistry.
action-examples = guide, approach sodium, mix 2H + O, throw Na
summary = Life { $life } · { $phase } · reactions: { $count }

## Status

phase-awakening = Awakening
phase-exploration = Exploration
phase-escalation = Escalation
phase-crisis = The Chemical Plague
phase-resolution = Resolution
ouroboros-cycle = Ouroboros · cycle { $count }
life-and-spores = Life { $life } · { $count } { $count ->
    [one] spore
   *[other] spores
}
health = Health
load = Bag
poison = Foul air
mycosis = Mycosis
boon-ward = armoured
boon-haste = quick
boon-breath = clean breath
boon-edge = keen edge

## Buttons

do-interact = Take
do-strike = Hit
do-guide = Go
do-observe = Watch
do-open-bench = Mix
do-open-bag = Bag
do-open-codex = Codex
do-close = Close
do-go-on = Go on
do-wake = Wake
do-use = Use
do-throw = Throw
do-drop = Drop
do-drop-all = Drop all
do-slot = →{ $count }
do-track = Lead me to it
do-track-nothing = Stop leading
do-call = Call the Plague
do-enter = Go through
do-open-dissolve = End this life
do-open-erase = Start over
do-dissolve = Yes, end it
do-erase = Yes, erase it all
do-keep = No, go back

## Goals

aim-wish = The Mycelium wishes for { $what } ({ $name }). Wishes left: { $count }.
aim-track = Get { $what } ({ $name }).
aim-prepare = The Plague is near. Have { $count } { $what } ready.
aim-cure = Seal each rift with { $what }. Rifts left: { $count }.
aim-call = Roam as you like, or call the Plague early.
aim-arena = The gate is open. Ouroboros waits.
aim-serpent = Break the loop. Watch each move to learn how.
step-afar = { $step }, to the { $way ->
    [n] north
    [ne] north-east
    [e] east
    [se] south-east
    [s] south
    [sw] south-west
    [w] west
   *[nw] north-west
}. Go leads there.
step-take = Walk up to a deposit and press Take
step-gather = Gather { $what } ({ $name })
step-lighten = Your bag has no room for { $what }. Open it and drop something
step-mix = Mix { $reagents } to get { $what }
step-heat = Mix { $reagents } by a geyser
step-pressure = Mix { $reagents } by a geyser
step-current = Mix { $reagents } by a charged spire
step-life = Mix { $reagents } by the Mycelium
step-alkali = Throw { $what } into the Cradle's pond
step-memory = Touch a glowing node
step-observe = Come near a creature and Watch it
step-tame = Walk up to it with { $what }
step-rift = Bring the cure to a rift
step-gate = Touch the gate
step-dodge = { $doing } Leave the marked ground! Go finds a safe tile.
step-wait = { $doing } You are safe here.

## Things that happen

gathered = +{ $count } { $what } ({ $name })
gathered-first = New: { $what }, { $name }. { $fact }
bag-full = There is no room for { $what }. Drop something from the bag.
deposit-spent = No { $what } is left here. It seeps back in time.
nothing-near = There is nothing within reach.
taken = { $what }: { $effect }.
landed-dry = { $what } lands on dry ground. It needs water.
cradle-touched = The Cradle is warm. Nothing attacks you on its moss.
wish-granted = The Mycelium has its { $what }: +{ $count } { $count ->
    [one] spore
   *[other] spores
}.

## Creatures

young-one = young { $creature }
old-one = old { $creature }
species-met = Its treat is { $treat }: bring it one to tame it.
nothing-to-watch = No creature is in sight.
tame-gift = { $creature } brings you { $what }.
seen-egg = { $creature }: an egg, which waits for food to be near.{ $count ->
    [0] { "" }
   *[other] { " " }Spores: +{ $count }.
}
seen-young = { $creature }: too young to lay.{ $count ->
    [0] { "" }
   *[other] { " " }Spores: +{ $count }.
}
seen-mature = { $creature }: grown. It lays when it is full.{ $count ->
    [0] { "" }
   *[other] { " " }Spores: +{ $count }.
}
seen-old = { $creature }: old. Soon it will feed the crust.{ $count ->
    [0] { "" }
   *[other] { " " }Spores: +{ $count }.
}
seen-idle = { $creature }: full, and at rest.{ $count ->
    [0] { "" }
   *[other] { " " }Spores: +{ $count }.
}
seen-wander = { $creature }: it wanders.{ $count ->
    [0] { "" }
   *[other] { " " }Spores: +{ $count }.
}
seen-feed = { $creature }: it is feeding.{ $count ->
    [0] { "" }
   *[other] { " " }Spores: +{ $count }.
}
seen-flee = { $creature }: it flees.{ $count ->
    [0] { "" }
   *[other] { " " }Spores: +{ $count }.
}
seen-attack = { $creature }: it winds up before it bites. Step away!{ $count ->
    [0] { "" }
   *[other] { " " }Spores: +{ $count }.
}
seen-tame = { $creature }: tame. It will guard you and bring gifts.{ $count ->
    [0] { "" }
   *[other] { " " }Spores: +{ $count }.
}

## Refusals

close-first = The world waits while a page is open. Send close first.
not-in-cradle = Choose a school first, as in: school alchemist.
not-in-dying = You are falling into elements. Wait, or send wake.
not-in-field = { $page ->
    [bench] That is done at the bench: open bench.
    [bag] That is done in the bag: open bag.
    [codex] That is done in the Codex: open codex.
    [node] That is done at a Mycelium node: approach node.
    [gate] That is done at the gate: approach gate.
    [card] No page is open.
   *[other] That cannot be done now.
}
choose-from = "{ $text }" is not a choice here. Choose from { $choices }.
too-few-spores = That costs { $cost }, and your spores come to { $spores }.
drop-of-nothing = Drop one or more, or all.
no-such-slot = The quick slots are 1 to { $most }.
slot-empty-handed = That quick slot is empty. Fill it from the bag.
cannot-track = There is nothing to be led to now.
not-in-codex = { $what } is not in your Codex yet.
already-carried = You have { $what } already.
already-called = The Plague has come already.
gate-shut = The gate opens once the Plague is cured.
