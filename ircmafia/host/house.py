"""All that a config comes to once it is checked. A reload swaps it whole."""

from ..chat.parser import Parser
from ..chat.translator import Translator
from ..config import Config, rulesets
from ..files.library import LANGUAGES, Library


class House:
    def __init__(self, config: Config, library: Library | None = None) -> None:
        library = library or config.library()
        self.config = config
        self.rulesets = rulesets(config, library)
        self.translators = {
            language: Translator(language, library.texts(language), colour=config.colour)
            for language in LANGUAGES
        }
        distinct = {id(rules): rules for offered in self.rulesets.values() for rules in offered.values()}
        verbs = {
            verb for rules in distinct.values() for commands in rules.commands.values() for verb in commands
        }
        self.parser = Parser(library.aliases(), verbs)
