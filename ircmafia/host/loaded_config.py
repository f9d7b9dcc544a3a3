"""All that a config comes to once it is checked. A reload replaces it whole."""

from ..chat.listening.phrasebook import Phrasebook
from ..chat.listening.reader import TalkReader
from ..chat.parser import Parser
from ..chat.translator import USUAL_PREFIX, Translator
from ..chat.vocabulary import Vocabulary
from ..config import Channel, Config, rulesets
from ..files.library import Library
from ..languages import Translators
from ..store.achievements import Achievement, unknown_names


class LoadedConfig:
    def __init__(self, config: Config, library: Library | None = None) -> None:
        self.config = config
        self.library = library = library or config.library()
        self.rulesets = rulesets(config, library)  # by channel, and then by id
        self.achievements = library.data("achievements", dict[str, Achievement])
        self._translators = Translators(library)
        distinct = {id(rules): rules for offered in self.rulesets.values() for rules in offered.values()}
        self.abilities = {verb for rules in distinct.values() for verb in rules.verbs}
        self.role_names = {key: role.name for rules in distinct.values() for key, role in rules.roles.items()}
        self.parser = Parser(
            library.aliases(), self.abilities, library.data_by_language("typing", Vocabulary).values()
        )
        self.talk_reader = TalkReader(self.parser, library.data_by_language("talk", Phrasebook).values())
        for channel in config.channels:
            self._check_disabled(channel)
        for language in library.languages:  # so that a bad text is found now, and not in a game
            self.translator(language)
        roles = {*library.roles.entries(), *self.role_names}
        self.warnings = [*library.warnings(), *unknown_names(self.achievements, roles, library.ruleset_names)]

    def translator(
        self, language: str | None, channel: Channel | None = None, ruleset: str = ""
    ) -> Translator:
        """In a user's language if they chose one that still exists, else the channel's, else the bot's."""
        if language not in self.library.languages:
            language = channel.language if channel else None
        if language not in self.library.languages:
            language = self.config.language
        colour = self.config.colour if channel is None or channel.colour is None else channel.colour
        prefix = channel.prefix if channel else USUAL_PREFIX
        return self._translators.get(language, ruleset, prefix=prefix, colour=colour)

    def _check_disabled(self, channel: Channel) -> None:
        for word in channel.disabled:
            if not self.parser.meaning(word):
                hint = f"; did you mean '{nearest}'?" if (nearest := self.parser.nearest(word)) else ""
                raise channel.source.at("disabled").mistake(f"'{word}' is no command{hint}")
