"""The looks and effects that the rules name, and so content must have."""

PACKAGE = "domain.games.synthesis"

FIXTURES = ("cradle", "geyser", "spire", "node", "gate", "rift", "cache", "fire", "ouroboros")
SPRITES = (*FIXTURES, "hero", "open-gate", "fuse", "flask", "coil", "tail")

# Each is drawn for many looks, in the colour of each.
DRAWINGS = ("gas", "liquid", "metal", "mineral", "egg")

BLOWS = ("swing", "hit", "hurt", "harm", "glance", "blast", "bite", "quake", "death")
SPLASHES = ("acid", "base", "fire", "poison", "weight", "daze", "nourish", "throw")
JOYS = (
    "gain",
    "brew",
    "discovery",
    "taken",
    "tame",
    "memory",
    "cure",
    "omen",
    "victory",
    "element",
)
EFFECTS = (*BLOWS, *SPLASHES, *JOYS)
