## The bench and the bag

tab-flask = Flask
tab-recipes = Recipes
tab-ideas = Ideas
no-flask = Your bag is empty.
no-recipes = Each reaction that you find is kept here, one pick away.
no-ideas = Nothing in your bag suggests a new reaction. Gather something else.
flask = In the flask: { $reagents }
flask-is-empty = Pick what goes into the flask
flask-empty = The flask is empty. Add something first.
at-hand = At hand: { $needs }.
lacks = needs { $what }
do-stir = Stir
do-empty = Empty
do-type = Type a mix
what-to-mix = What to mix? For example, 2H + O
bag-heading = Bag: { $load } of { $capacity } u
prompt-bag = Pick a substance to use it, throw it or put it in a quick slot.
brewed = { $equation }
flared = { $equation }. The dregs flare at your feet: move away!

## Substances

substance-facts = { $state ->
    [gas] gas
    [liquid] liquid
   *[solid] solid
}, { $mass } u
atomic-number = element { $count }
effect-heal = heals { $power }
effect-purge = takes { $power } off mycosis
effect-ward = halves blows for { $power } s
effect-haste = quickens you for { $power } s
effect-breath = keeps foul air out for { $power } s
effect-edge = doubles your strike for { $power } s
effect-acid = thrown: an acid, harm { $power }
effect-base = thrown: a base, harm { $power }
effect-blast = thrown: explodes, harm { $power }
effect-fire = thrown: a fire that gives heat, harm { $power }
effect-poison = thrown: a poison, harm { $power }
effect-weight = thrown: harm { $power }
effect-alkali = thrown into water: explodes, harm { $power }
effect-daze = thrown: dazes for { $power } s
effect-nourish = thrown: grows crust, radius { $power }

## Conditions

needs-nothing = on contact
needs-spark = a spark
needs-heat = heat
needs-pressure = hot pressure
needs-current = current
needs-life = living cells
needs-catalyst = { $needs }, over { $what }

## Why a mix fails

lesson-noble = { $what } is a noble gas: its shell is full, so it bonds with nothing.
lesson-ratio = Wrong ratio: every atom must find its place. Add more { $what }.
lesson-alone = { $what } alone stays as it is. Join the reagents with +, as in 2H + O.
lesson-bystander = { $what } is in the way. The rest would react without it.
lesson-catalyst-kept = { $what } is the catalyst and is not used up. Keep it in the bag.
lesson-alloy = Metals all give electrons away, so they make alloys, not salts.
lesson-gold = { $what } is a noble metal: oxygen leaves it bright, even in a furnace.
lesson-inactive = { $what } is less active than hydrogen, and cannot drive it out.
lesson-acids = Acids do not neutralise each other. An acid wants a base.
lesson-bases = Bases do not neutralise each other. A base wants an acid.
lesson-unknown = The Wastes know no such reaction. Try oxygen, water, or an acid with a base.
lesson-heat = It needs heat to get over its energy barrier. Stand by a geyser or a fire.
lesson-pressure = It needs heat, and pressure to crowd the gas. Stand by a geyser.
lesson-current = It runs uphill, and takes a current to drive it. Stand by a charged spire.
lesson-life = It takes the enzymes of living cells. Stand by the Cradle or a node.
lesson-catalyst = It is too slow with no catalyst. Carry { $what }: it is not used up.
none-carried = You have no { $what }.
too-little = You have too little { $what }.
no-such-substance = "{ $text }" is no substance here. Give a name or a formula, as in 2H + O.
count-ambiguous = In "{ $text }" it is unclear what the { $count } counts. Write it as in 2H + O.
mix-of-nothing = Name at least one of each reagent, as in 2H + O.
mix-too-large = A flask takes a few reagents, and at most { $most } of each.
