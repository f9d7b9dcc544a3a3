"""One channel as a place to talk: its settings, its language and its modes."""

from ..chat.translator import Translator
from ..game.rules import Rules
from ..net.wire import Priority, User
from .moderation import Moderation
from .services import Services


class Room:
    def __init__(self, name: str, services: Services) -> None:
        self.name = name
        self.services = services
        self.moderation = Moderation(name, services.wire, services.store)
        self.ruleset_in_play = ""  # its own texts replace the common ones
        self.adopt_settings()

    def adopt_settings(self) -> None:
        """Take up a reloaded config. A channel that has left it stays as it is until a restart."""
        loaded = self.services.loaded
        if self.name in loaded.rulesets:
            self.settings = next(channel for channel in loaded.config.channels if channel.name == self.name)
            self.rulesets = loaded.rulesets[self.name]
            self.disabled = {loaded.parser.split(word)[0] for word in self.settings.disabled}

    @property
    def default_rules(self) -> Rules:
        return next(iter(self.rulesets.values()))

    @property
    def translator(self) -> Translator:
        """For the channel itself."""
        return self.translator_in(None)

    def translator_in(self, language: str | None) -> Translator:
        return self.services.loaded.translator(language, self.settings, self.ruleset_in_play)

    def translator_for(self, user: User) -> Translator:
        return self.translator_in(self.services.visitors[user].language)

    def say(self, text: str, priority: Priority) -> None:
        self.services.wire.say(self.name, text, priority, self.name)

    def announce(self, key: str, priority: Priority = Priority.GAME, /, **values: object) -> None:
        self.say(self.translator(key, **values), priority)

    def whisper(self, user: User, text: str, priority: Priority) -> None:
        self.services.wire.say(user, text, priority, self.name)

    def duration(self, seconds: float) -> str:
        return self.translator.duration(seconds)
