"""Value noise in whole numbers."""

from domain.worlds.luck import Luck

HEIGHTS = 1024


def noise(luck: Luck, width: int, height: int, grain: int, roughness: int) -> list[int]:
    """Row after row of hills about `grain` tiles apart, under `roughness` percent of detail."""
    hills = _octave(luck, width, height, grain)
    detail = _octave(luck, width, height, max(grain // 4, 1))
    smoothness = 100 - roughness
    return [
        broad * smoothness + fine * roughness for broad, fine in zip(hills, detail, strict=True)
    ]


def _octave(luck: Luck, width: int, height: int, grain: int) -> list[int]:
    eased = [step * step * (3 * grain - 2 * step) for step in range(grain)]
    whole = grain**3

    def between(first: int, second: int, step: int) -> int:
        return first + (second - first) * eased[step] // whole

    lines = []
    for _ in range(height // grain + 2):
        knots = [luck.below(HEIGHTS) for _ in range(width // grain + 2)]
        lines.append(
            [between(knots[x // grain], knots[x // grain + 1], x % grain) for x in range(width)]
        )

    field = []
    for y in range(height):
        pairs = zip(lines[y // grain], lines[y // grain + 1], strict=True)
        field += [between(upper, lower, y % grain) for upper, lower in pairs]
    return field
