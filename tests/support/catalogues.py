"""Checks that hold for every pair of message catalogues."""

import ast
from importlib.resources import files
from pathlib import Path

# The functions that take a message key, and the place of that argument.
KEY_ARGUMENTS = {"require": 1, "Refusal": 1, "illegal": 0, "invalid": 0, "Message": 0, "say": 0}
KEY_ARGUMENTS |= {"_say": 0, "KeyHints": 0}


def keys_used_in(paths):
    """The message keys that Python files spell out."""
    keys = set()
    for path in paths:
        for node in ast.walk(ast.parse(Path(path).read_text(encoding="utf-8"))):
            if not isinstance(node, ast.Call):
                continue

            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            place = KEY_ARGUMENTS.get(name, len(node.args))
            if place < len(node.args) and isinstance(node.args[place], ast.Constant):
                keys.add(node.args[place].value)
    return keys


def source_files(package):
    return sorted(Path(str(files(package))).rglob("*.py"))
