"""The computer players of a registration. The table decides on them, since they change what is at stake."""

import random
from collections import Counter

from ...net.wire import Priority
from ..room import Room
from ..saved import Participant, Progress, Proposal

COMFORTABLE_TABLE = 8  # what a bare !bots fills up to


def computer_names(room: Room, count: int) -> list[str]:
    taken = {user.nick.casefold() for user in room.services.wire.members(room.name)}
    names = [name for name in room.translator("computer_names").split() if name.casefold() not in taken]
    random.shuffle(names)
    names += [f"Bot{number}" for number in range(1, count + 1)]
    return names[:count]


def pending_request(progress: Progress) -> tuple[Proposal | None, int]:
    """The request for computer players that has most votes and isn't granted yet, and its votes."""
    asked = Counter(each.asks_for for each in progress.participants if each.asks_for and each.asks_for.count)
    if progress.granted:
        del asked[progress.granted]
    return asked.most_common(1)[0] if asked else (None, 0)


def seat_computers(room: Room, progress: Progress, proposal: Proposal | None) -> None:
    """In place of any that were seated before. The caller saves the change."""
    people = [each for each in progress.participants if not each.is_computer]
    computers = (
        [Participant(name, level=proposal.level) for name in computer_names(room, proposal.count)]
        if proposal
        else []
    )
    progress.participants[:], progress.granted = people + computers, proposal


def announce_computers(room: Room, progress: Progress) -> None:
    names = [each.nick for each in progress.participants if each.is_computer]
    if not names:
        room.announce("lobby.no_bots", Priority.ACK)
        return
    translator, counts = room.translator, room.settings.bots_count
    sentences = [
        translator("lobby.bots", list=", ".join(names), count=len(progress.participants)),
        translator.optional(f"lobby.level.{progress.level}"),
    ]
    if counts is None:
        sentences.append(translator("lobby.ladder", share=room.services.loaded.config.stakes.ladder_share))
    room.say(" ".join(filter(None, sentences)), Priority.ACK)
