"""The kinds of phase that a ruleset's round is made of, as data. How each one runs is in `phases`."""

from typing import ClassVar, Literal

from .spec import Count, Spec

INTERLUDES = ("reaction", "duel")  # phases of every ruleset, which come only when something calls for them
OVER = "over"


class PhaseRules(Spec, tag_field="kind"):
    once: bool = False  # only in the first round
    relay: bool = False  # a team can talk through the bot, and sees its members' orders
    after_tie: bool = False  # only after a tied vote, among the tied

    is_day: ClassVar[bool] = True
    follows_deaths: ClassVar[bool] = False  # it comes at the end of each day and night, wherever it is listed


class NightRules(PhaseRules, tag="night"):
    """Secret orders. Ends when all have given theirs."""

    idle_dies: bool = False  # whoever owes an order and sends nothing dies at dawn

    is_day: ClassVar[bool] = False


class TalkRules(PhaseRules, tag="talk"):
    """Everyone talks until the time is up."""


class SpeechRules(PhaseRules, tag="speeches"):
    """One speaker at a time, each with the full timer."""

    # everyone speaks from the day's opener on, and may nominate
    of: Literal["everyone", "nominees"] = "nominees"
    nominate_all: bool = False  # in place of the speeches, everyone is nominated
    hush: bool = True  # only the speaker is voiced
    court: bool = False  # it is a trial, so bribes are taken


class VoteRules(PhaseRules, tag="vote"):
    """The player with strictly the most votes is hanged or put on trial."""

    # open: seen and changeable; final: seen, not changeable; secret: in private;
    # roll_call: `!yes` against each candidate in turn, with the full timer each;
    # majority: open, and decided only by more than half of the living, the moment that they agree
    ballot: Literal["open", "final", "secret", "roll_call", "majority"] = "open"
    among: Literal["everyone", "nominees"] = "everyone"  # among everyone, one may also vote for nobody
    quorum: Count = 1  # voters that the leader needs
    leads_to: Literal["hanging", "trial"] = "hanging"  # for the leader
    shows_totals: bool = False  # the channel sees the weighted totals
    shows_ballots: bool = False  # a secret vote is shown by name at the count
    silence_counts: bool = False  # against the last candidate, and that one's own against the first
    # a single nominee is voted on; is chosen with no vote; or is so, except that on the first day he stays
    lone_nominee: Literal["vote", "out", "out_after_first_day"] = "vote"


class VerdictRules(PhaseRules, tag="verdict"):
    """Yes or no on the first nominee, who hangs if yes wins and more than half of the living voted."""


class AllOutRules(PhaseRules, tag="all_out"):
    """After a tie: all of the tied are out, if more than half of the living say yes."""


class LastWordRules(PhaseRules, tag="last_word"):
    """At the end of each day and night, those who have just been hanged or killed have the floor in turn."""

    follows_deaths: ClassVar[bool] = True


class BestMoveRules(PhaseRules, tag="best_move"):
    """Whoever is killed on the first night names three suspects."""

    pays: dict[int, Count] = {}  # `{mafiosi named: coins}`, paid to a town player at the end

    follows_deaths: ClassVar[bool] = True


AnyPhaseRules = (
    NightRules | TalkRules | SpeechRules | VoteRules | VerdictRules | AllOutRules | LastWordRules
    | BestMoveRules
)  # fmt: skip
