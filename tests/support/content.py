"""Content files as an operator might change them."""


def with_edit(content, file, old, new):
    """Changes the first place in the file that has the old text."""
    assert old in content[file]
    return {**content, file: content[file].replace(old, new, 1)}
