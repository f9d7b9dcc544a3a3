"""What an operator may set about the site."""

import re
from typing import ClassVar

from msgspec import Struct

# Neither has room for `user:password@`.
IRC_ADDRESS = re.compile(r"ircs?://([\w.-]+|\[[\da-fA-F:.]+\])(:(?P<port>\d{1,5}))?/?")
WEB_ADDRESS = re.compile(r"https?://[^\s/@]+([/?#]\S*)?")


class SiteSettings(Struct, kw_only=True):
    main_key: ClassVar[str] = "folder"

    folder: str  # the bot keeps it up to date
    title: str | None = None  # by default, the name of the game
    language: str | None = None  # by default, the last that `ircmafia site --lang` gave, or the bot's
    network: str | None = None  # what the network is called; by default, its host
    address: str | None = None  # for players, as `ircs://irc.example.org:6697`; by default, the bot's
    web_chat: str | None = None  # a link to the network's web chat

    def __post_init__(self) -> None:
        if not self.folder:
            raise ValueError("needs a folder's name")
        address = IRC_ADDRESS.fullmatch(self.address or "")
        if self.address and not (address and int(address["port"] or 0) < 2**16):
            raise ValueError("write `address` as ircs://HOST:PORT, with no channel or password")
        if self.web_chat and not WEB_ADDRESS.fullmatch(self.web_chat):
            raise ValueError("write `web_chat` as https://HOST/..., with no password")
