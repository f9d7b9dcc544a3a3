"""Private talk, which is passed on and never stored."""

from .base import BaseEvent


class PrivateTalk(BaseEvent, frozen=True):
    text: str


class FamilyTalk(PrivateTalk, tag="family_talk", frozen=True):
    speaker: int


class TeamTalk(FamilyTalk, tag="team_talk", frozen=True):
    """The same, among those who are no mafia family."""


class GhostTalk(PrivateTalk, tag="ghost_talk", frozen=True):
    speaker: int


class JailerTalk(PrivateTalk, tag="jailer_talk", frozen=True):
    pass


class PrisonerTalk(PrivateTalk, tag="prisoner_talk", frozen=True):
    pass


class Overheard(PrivateTalk, tag="overheard", frozen=True):
    """A team's talk, unsigned, for one who isn't in it."""
