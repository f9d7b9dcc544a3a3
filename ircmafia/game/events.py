"""What comes out of the game. Finished games are stored as these: add kinds, but never change one."""

from msgspec import Struct

Audience = tuple[int, ...]  # seat numbers, or one of these two
CHANNEL: Audience = (0,)
RECORD: Audience = ()  # nobody, until the game is over

# Kinds that tell a fact about the player `whom`, by the field that holds the fact.
ROLE_FACTS = frozenset(
    {"role", "new_role", "ally", "partner", "vision", "role_seen", "exposed", "tip_off", "met"}
)
WORD_FACTS = frozenset({"side_seen", "compared", "is", "is_not"})
SEAT_FACTS = frozenset({"went_to", "visited_by", "attacked_by", "killed_by"})
FACTS = ROLE_FACTS | WORD_FACTS | SEAT_FACTS

# Private talk, which is passed on and never stored.
TALK = frozenset({"family_talk", "jailer_talk", "prisoner_talk", "ghost_talk"})


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    to: Audience
    kind: str
    word: str = ""  # which sort of this kind: a cause of death, a side, an item
    who: int = 0  # the seat that acts
    whom: int = 0  # the seat that it is about
    seats: tuple[int, ...] = ()
    role: str = ""
    name: str = ""  # the id of a phase, command or ability
    detail: str = ""  # what refines that: the command of an ability, or the word of a command
    amount: int = 0
    total: int = 0
    text: str = ""  # a player's own words

    def reaches(self, seat: int) -> bool:
        return self.to == CHANNEL or seat in self.to

    @property
    def fact(self) -> str | int | None:
        """What this tells about `whom`: a word, a role id or a seat."""
        if self.kind in ROLE_FACTS:
            return self.role
        if self.kind in WORD_FACTS:
            return f"not_{self.word}" if self.kind == "is_not" else self.word
        return self.who or "nobody" if self.kind in SEAT_FACTS else None
