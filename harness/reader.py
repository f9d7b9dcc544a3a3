"""Someone in a game's channel, who reads what the bot writes."""

import re
import zlib

from harness import phrases
from harness.person import Person
from harness.waiting import until

CONTINUED = "… "  # begins the rest of a line that was cut
MESSAGE = re.compile(r":([^!\s]+)!\S+ PRIVMSG (\S+) :(.*)")


def home_address(nick):
    """A loopback address of this nick's own, so that the bot doesn't take a table for one person."""
    return "127.1.{}.{}".format(*divmod(zlib.crc32(nick.encode()) % 250**2, 250))


class Reader(Person):
    def __init__(self, port, nick, channel, bot="Mafiozi", **options):
        self.channel = channel
        self.bot = bot
        self.public = []  # the bot's lines, without colour, and whole again if they were cut
        self.private = []
        super().__init__(port, nick, **{"user": nick[:9], "source": home_address(nick)} | options)

    def receive(self, text):
        if (message := MESSAGE.match(text)) and message[1].rstrip("_") == self.bot:
            words, is_public = phrases.plain(message[3]), message[2].startswith(("#", "&"))
            if is_public and message[2] != self.channel:
                return
            rest, lines = words.removeprefix(CONTINUED), self.public if is_public else self.private
            self.read(rest, is_public=is_public)
            if rest != words and lines:
                lines[-1] += f" {rest}"
            else:
                lines.append(rest)

    def read(self, words, *, is_public):
        """For subclasses."""

    def tell_bot(self, text):
        self.say(self.bot, text)

    def tell_channel(self, text):
        self.say(self.channel, text)

    def heard(self, key):
        """The bot's sentences with this key in the texts: the public ones, then the private."""
        return [phrase for line in (*self.public, *self.private) for phrase in phrases.find(line, key)]

    def wait_for(self, key, count=1, **options):
        until(lambda: len(self.heard(key)) >= count, lambda: self._explain(key), **options)
        return self.heard(key)[count - 1]

    def ask(self, text, answer):
        """Send a private command, and wait for a new sentence with the key `answer`."""
        count = len(self.heard(answer))
        self.tell_bot(text)
        return self.wait_for(answer, count + 1)

    def _explain(self, key):
        recent = "\n".join(phrases.plain(line.text) for line in self.transcript[-25:])
        return f"{self.nick} never read {key}. The last lines:\n{recent}"
