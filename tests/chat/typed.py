"""The built-in parser, for the tests of typing."""

from ircmafia.chat.parser import Parser
from ircmafia.chat.vocabulary import Vocabulary
from ircmafia.files.library import Library

LIBRARY = Library()
PARSER = Parser(LIBRARY.aliases(), ["sniff"], LIBRARY.data_by_language("typing", Vocabulary).values())
