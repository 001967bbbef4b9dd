## The cradle

cradle = The Spore Cradle
cradle-text = { $life ->
    [1] Threads of mycelium let go of you. Outside lie the Catalytic Wastes.
   *[other] The threads have put you together again. The Wastes are new.
}
tab-schools = Schools
tab-bonuses = Spores: { $count }
starts-with = You start with { $kit }.
prompt-schools = Pick a school to wake.
prompt-bonuses = Spend spores on bonuses for this life, then pick a school.

## Cards

prompt-card = The world waits while you read.
card-discovered = A discovery
discovered = It is in your Codex for good: +{ $count } { $count ->
    [one] spore
   *[other] spores
}.
card-insight = The Mycelium has been thinking
insight = This grew from your memory: +{ $count } { $count ->
    [one] spore
   *[other] spores
}.
card-memory-met = A flash of memory
memory-met = You left this in life { $count }. The threads offer what it makes.
card-escalation = The Wastes grow restless
escalation = A plague of { $name } is building underground. Creatures are bolder now, and mixes may flare.
card-crisis = The Chemical Plague
crisis = The ground splits, and a chain reaction pours out { $what } ({ $name }). The air will worsen until every rift is sealed. Rifts: { $count }.
cures = Neutralised by: { $cures }.
card-resolution = The air clears
resolution = The chain is broken: +{ $count } { $count ->
    [one] spore
   *[other] spores
}. Far off, the gate grinds open.
card-reborn = What you were made of
reborn = { $subject ->
    [victory] The loop is broken, for now.
    [choked] The Plague took your breath.
    [slain] Your wounds were too many.
   *[other] You let go.
} The Codex and the Mycelium remain. That life earned: { $count } { $count ->
    [one] spore
   *[other] spores
}.
share = { $what } { $percent }%
dying-slain = You fall, and your body returns its elements to the Wastes.
dying-choked = The air gives out, and your body returns its elements to the Wastes.
dying-dissolved = You let go, and your body returns its elements to the Wastes.
dying-victory = The loop is broken. Your work done, you return your elements.

## The Plague and the gate

no-cure = { $what } falls into the rift, and does not stop it.
rift-needs = The rift pours on. It takes { $what } ({ $name }).
rift-sealed = The rift hisses shut. Rifts left: { $count }.
gate = The gate
gate-sleeping = A stone serpent holds its tail. It opens only to one who has cured the Plague. Knock, and the Plague comes now, ready or not.
gate-deaf = A stone serpent holds its tail. It answers only a chemist. Different reactions in this life: { $count } of { $total }.
gate-crisis = The stone is hot, and stays shut while any rift is open.
gate-resolution = Something vast is turning beyond it. You go in healed, with your bag, and there is no way back.

## The Mycelium

node = A Mycelium node
node-text = Leave it one reaction from this life. A later life will get it back, and more besides.
prompt-node = Pick a memory to leave. Lingering by a node brings mycosis.
nothing-to-remember = You have made nothing in this life yet.
node-fed = This node has its memory. Find another.
memory-left = The Mycelium keeps { $equation }. Links: { $count }.
visions = Mycosis bends your sight. Hidden caches show through the ground.
cache-found = A hidden cache: +{ $count } { $count ->
    [one] spore
   *[other] spores
}.

## Ouroboros

card-arena = Ouroboros
arena = It repeats one loop of moves, faster and harder each time. Red ground is about to be hit. Chemistry, force or observation can break the loop, each at its own moment. Watch each move to learn more.
move-breath = breath
move-coil = coil
move-lash = lash
move-rain = rain
move-moult = moult
move-swallow = swallow
doing-breath = Breath: its jaws gape.
doing-coil = Coil: it gathers itself.
doing-lash = Lash: its tail rises.
doing-rain = Rain: it spits upwards.
doing-moult = Moult: it sheds its skin.
doing-swallow = Swallow: the loop closes.
doing-nothing = It circles.
watched-breath = Its breath is acid. Throw a base, such as NaOH, while it gapes.
watched-coil = The coil crushes all that is near. Stand far off.
watched-lash = The lash sweeps the rim. Stand close.
watched-rain = The rain falls where you stood. Step aside.
watched-moult = Its new skin is soft. Only now can blows hurt it.
watched-swallow = Now it listens. Watch all its moves, then name their order here. Unwatched: { $count }.
watched-once = It listens, but once round is no loop yet. Mark the order, and try next time.
progress = Moves watched: { $watched } · breaths quenched: { $doses }
watched-nothing = It is between moves.
scales-hold = Its scales hold. This is not the moment.
breath-quenched = The base turns its breath to brine. Doses to go: { $count }.
named-wrongly = Wrong, and the loop goes on. Right before that: { $count }.
riddle = It listens
riddle-text = Tell Ouroboros what it will do next, move by move.
prompt-riddle = Name the next move of the loop.
card-won-by-chemistry = The loop is broken by chemistry
card-won-by-force = The loop is broken by force
card-won-by-observation = The loop is broken by observation
won-by-chemistry = +{ $count } { $count ->
    [one] spore
   *[other] spores
}. Force or observation would show you another side of it.
won-by-force = +{ $count } { $count ->
    [one] spore
   *[other] spores
}. Chemistry or observation would show you another side of it.
won-by-observation = +{ $count } { $count ->
    [one] spore
   *[other] spores
}. Chemistry or force would show you another side of it.

## The Codex

prompt-codex = All this outlives you. Pick a substance to be led to it.
tab-reactions = Reactions
tab-matter = Matter
tab-fauna = Fauna
tab-mycelium = Mycelium
tab-life = Life
found = Found: { $count } of { $total }
species-unmet = A species that you have not yet watched.
traits-seen = Seen { $count } of { $total }: { $traits }.
trait-egg = egg
trait-young = youth
trait-mature = maturity
trait-old = age
trait-idle = rest
trait-wander = wandering
trait-feed = feeding
trait-flee = flight
trait-attack = attack
trait-tame = taming
no-memories = The Mycelium holds nothing of yours yet. Touch a glowing node.
knot = Life { $life } · strength { $count } · linked to { $links }
wishes = The Mycelium's wishes: { $wishes }
victories = Wins over Ouroboros: { $count }. Ways found: { $ways } of 3.
prompt-confirm = This cannot be undone.
dissolve-text = This world and your bag will be lost. The Codex, the Mycelium and your spores are kept.
erase-text = All is erased: this life, the Codex, the Mycelium and your spores.
