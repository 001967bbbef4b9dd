"""The content files, read and checked. docs/meadows.md describes them."""
