"""A stand-in world for dialogues and cutscenes."""

from collections import Counter


class Notebook:
    """Notes what it is told. An actor takes three ticks to get anywhere."""

    def __init__(self, **facts):
        self.facts = facts
        self.notes, self.shown, self.strides = [], [], Counter()

    def carry_out(self, effects):
        if effects:
            self.notes.append(effects)

    def show(self, effect, at, size):
        self.shown.append((effect, at, size))

    def lead(self, actor, to):
        self.strides[actor, to] += 1
        return self.strides[actor, to] >= 3

    def put(self, actor, to):
        self.notes.append(f"{actor} at {to}")
