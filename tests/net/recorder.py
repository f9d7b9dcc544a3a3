class Recorder:
    """A listener that notes each call as (name, *arguments)."""

    def __init__(self):
        self.events = []

    def __getattr__(self, name):
        return lambda *args, **kwargs: self.events.append((name, *args, *kwargs.values()))

    def all(self, name):
        return [event[1:] for event in self.events if event[0] == name]
