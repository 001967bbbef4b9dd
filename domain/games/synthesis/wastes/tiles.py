"""The characters of the ground. Checkpoints hold them, so none may change its meaning."""

BARE, CRUST, PUDDLE, REMAINS, BLIGHT = ".", ",", ";", "*", "x"
ACID, SHORE, WATER, SINTER = "~", "-", "=", ":"
ROCK, VEIN, SCREE, CRYSTAL, SAND = "#", "%", "_", "^", "'"
MOSS, FLOOR, MARKED, PILLAR, VOID = "m", "o", "!", "I", "v"

# As content names them.
TILES = {
    "bare": BARE,
    "crust": CRUST,
    "puddle": PUDDLE,
    "remains": REMAINS,
    "blight": BLIGHT,
    "acid": ACID,
    "shore": SHORE,
    "water": WATER,
    "sinter": SINTER,
    "rock": ROCK,
    "vein": VEIN,
    "scree": SCREE,
    "crystal": CRYSTAL,
    "sand": SAND,
    "moss": MOSS,
    "floor": FLOOR,
    "marked": MARKED,
    "pillar": PILLAR,
    "void": VOID,
}

SOLID = ACID + WATER + ROCK + VEIN + CRYSTAL + PILLAR + VOID
WET = ACID + WATER
SOIL = BARE + CRUST + PUDDLE + REMAINS

# The Wastes are walled this thickly, so that a creature can look about with no check of bounds.
BORDER = 2
