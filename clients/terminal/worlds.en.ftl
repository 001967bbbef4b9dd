## Real-time worlds

keys-roaming = Arrows or WASD walk · Tab aim · M map · / type
keys-map = M map
keys-choose = Arrows+Enter
keys-replay-world = ←→ tick · Shift+←→ input · Space play · ↑↓ speed · Enter more · Esc back
