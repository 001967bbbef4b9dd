"""The core of the real-time worlds. It knows no genre. See docs/worlds.md."""
