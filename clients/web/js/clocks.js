// The time controls that are offered ready-made. The first is no clock at all.

export const CLOCK_PRESETS = [
  undefined,
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 5 },
  { seconds: 1800, increment: 20 },
];
