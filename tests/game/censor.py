"""Who may learn what. A kind of event that isn't allowed here may go to nobody."""

from ircmafia.game import abilities, events
from ircmafia.game.events import CHANNEL, RECORD
from ircmafia.game.moves import Command

from .random_play import restored

FOR_THE_RECORD = (
    events.RoleAssigned, events.CauseOfDeath, events.OrderResult, events.AttackResult, events.ChoiceMade,
    events.NoteWritten, events.VoteCounted, events.DuelEnded,
)  # fmt: skip
# These have no field that could hold a secret.
PLAIN_NEWS = (
    events.GameStarted, events.Dusk, events.Dawn, events.Quoted, events.QuietNight, events.ShotBotched,
    events.CoinTossed, events.Jailed, events.Released, events.Reprieved, events.Silenced, events.NoResult,
    events.VerdictReached, events.AllOutDecided, events.VotesCleared, events.Threw, events.ThrowWon,
    events.Revived,
)  # fmt: skip
OWN_AFFAIRS = (
    events.OrderVoid, events.OrderStopped, events.ItemChanged, events.CoinsChanged, events.PowerGained,
    events.EmptyHanded, events.VoteLost, events.NoteLeft,
)  # fmt: skip
PUBLIC_CAUSES = {
    "killed", "shot", "hanged", "quit", "idle", "poison", "infection", "revenge", "bond", "remorse",
    "heartbreak", "fire", "blast",
}  # fmt: skip
SOURCES_OF_FINDINGS = {
    abilities.Check: (events.RoleSeen, events.SideSeen, events.LabelSeen, events.TipOff, events.BodySearched),
    abilities.Compare: (events.Compared,),
    abilities.Tally: (events.Tallied,),
    abilities.Track: (events.WentTo, events.CommandsSeen, events.MotionSeen),
    abilities.Watch: (
        events.VisitedBy, events.AttackedBy, events.KilledBy, events.Undisturbed, events.CommandsSeen,
        events.MotionSeen,
    ),
}  # fmt: skip


class Censor:
    """Judges each step's events from the game before and after it, and from the commands sent."""

    def __init__(self, game):
        self.game, self.before = game, restored(game)
        self.sender, self.command = 0, Command("")
        self.roles = {seat: set() for seat in game.seats}  # all that a seat has had in this step
        self.used = {seat: [] for seat in game.seats}  # what it has ordered, or might have done by a trigger

    def expect(self, step):
        game = self.game
        self.before = restored(game)
        self.sender, self.command = step[1:] or (0, Command(""))
        self.roles = {number: {seat.role} for number, seat in game.seats.items()}
        if self.sender:
            self.used[self.sender] += game.move(self.sender, self.command.verb).abilities

    def review(self, news):
        for event in news:
            if isinstance(event, events.RoleAssigned):
                self.roles[event.seat].add(event.role)
                self.used[event.seat] += self.game.rules.roles[event.role].all_triggers
        for event in news:
            if isinstance(event, FOR_THE_RECORD):
                assert event.to == RECORD, event
            elif event.to == CHANNEL:
                assert self.is_public(event), event
            else:
                assert event.to and all(self.may_know(seat, event) for seat in event.to), event

    def is_public(self, event):
        game, rules = self.game, self.game.rules
        match event:
            case events.GameOver() | events.Unmasked() | events.Rewarded() | events.BonusEarned():
                return game.is_over
            case events.Death():
                return event.cause in PUBLIC_CAUSES and not (rules.hidden_deaths and event.role)
            case events.TurnBegan():
                return event.style != "reaction" or not (event.subject or event.seats)
            case events.Survived():
                return rules.names_saved or not event.seat
            case events.VoteTotal():
                return rules.id == "club"
            case events.BallotShown():
                return rules.id == "sport"
            case events.Voted():
                return event.voter == self.sender and not self.before.is_secret("vote")
            case events.Judged() | events.VoteWithdrawn():
                is_open = self.before.turn_style not in ("verdict", "secret")
                return event.voter == self.sender and (is_open or self.command.public)
            case events.Claimed():
                return (event.speaker, event.role) == (self.sender, self.command.word)
            case events.Accused() | events.Vouched() | events.Nominated() | events.BestMoveNamed():
                return bool(self.command.targets)
            case events.UsedOpenly():
                return (
                    event.seat == self.sender and self.before.move(event.seat, event.command).ability.openly
                )
            case events.Exposed() | events.SideSeen() | events.LabelSeen():
                return any(check.public for check in self.uses(abilities.Check))
            case events.Tallied():
                return any(tally.public for tally in self.uses(abilities.Tally))
            case events.Revealed():
                return event.role in self.roles[event.about] and self.uses(abilities.Reveal)
            case events.Marked():
                return "channel" in rules.marks[event.mark].tells
        return isinstance(event, PLAIN_NEWS)

    def may_know(self, seat, event):
        before, roles = self.before, self.roles_of(seat)
        choices = [*before.state.choices, *self.game.state.choices]
        cages = [choice for choice in choices if choice.reason == "cage"]
        match event:
            case events.RoleTold() | events.NewRole():
                told = {before.rules.roles[role].told_as or role for role in self.roles[seat]}
                return seat == event.about and event.role in told
            case events.Ally():
                is_known = any(role.membership.known for role in self.roles_of(event.about))
                is_allowed = is_known and any(role.membership.knows for role in roles)
                return self.are_kin(seat, event.about) and (is_allowed or seat == event.about)
            case events.PowersInherited():
                return len(event.to) == 1 and self.uses(abilities.Copy, seat)
            case events.Partner():
                return any(role.knows for role in roles)
            case events.Vision() | events.NoVision():
                return any(role.foresight for role in roles)
            case events.Huddle():
                return any(role.camp == "mafia" for role in roles)
            case events.Ordered() if seat != event.seat:
                power = before.move(event.seat, event.command).power
                is_shared = power is None or power.is_shared
                return is_shared and self.may_confer(seat) and self.are_kin(seat, event.seat)
            case (
                events.Ordered()
                | events.Voted()
                | events.Judged()
                | events.VoteWithdrawn()
                | events.OfferHeld()
            ):
                return seat == self.sender
            case events.VoteLapsed():
                return before.standing_votes()[seat] == event.target
            case events.VoteRestored():
                return before.has(seat, "doubled")
            case events.FamilyTalk():
                has_talking_mark = any(kind.talks for kind in before.rules.marks.values())
                return self.may_confer(seat) and (self.are_kin(seat, self.sender) or has_talking_mark)
            case events.GhostTalk():
                return all(before.seats[one].fate or before.traits(one).medium for one in (seat, self.sender))
            case events.Overheard():
                return self.may_confer(seat) and before.traits(seat).overhears
            case events.JailerTalk():
                return any(cage.seat == self.sender and seat in cage.targets for cage in cages)
            case events.PrisonerTalk():
                return any(cage.seat == seat and self.sender in cage.targets for cage in cages)
            case events.Caged():
                return any(seat in cage.targets for cage in cages)
            case events.Woken():
                return any(choice.seat == seat for choice in choices)
            case events.Prompted():
                return (
                    seat in self.game.awaited
                    or seat in before.awaited
                    or self.game.state.turn != before.state.turn
                )
            case events.ContractOffered():
                return self.roles[seat] & before.rules.contract_fees.keys()
            case events.BribeOffered():
                return any(role.takes_bribes for role in roles)
            case events.Met():
                return self.uses(abilities.Introduce, event.about)
            case events.Marked():
                return before.rules.marks[event.mark].tells
        if isinstance(event, OWN_AFFAIRS):
            return len(event.to) == 1
        return self.may_find_out(seat, event)

    def may_find_out(self, seat, event):
        """It looked for itself, shares the results of one who did, or is one whom a check reports to."""
        kinds = tuple(kind for kind, results in SOURCES_OF_FINDINGS.items() if isinstance(event, results))
        shares = any(role.shares for role in self.roles_of(seat))
        for looker in self.game.seats:
            for ability in self.uses(kinds, looker):
                if getattr(ability, "reports_to", None) or seat == looker or shares:
                    return True
        return False

    def roles_of(self, seat):
        return [self.game.rules.roles[role] for role in self.roles[seat]]

    def are_kin(self, one, other):
        teams = [{role.team_id for role in self.roles_of(seat)} - {None} for seat in (one, other)]
        return teams[0] & teams[1]

    def may_confer(self, seat):
        return self.before.phase.relay and {seat, self.sender} <= {*self.before.living}

    def uses(self, kind, seat=0):
        """A swindler may have used anyone's."""
        is_anyones = not seat or any(isinstance(ability, abilities.Swindle) for ability in self.used[seat])
        used = [ability for one in (self.used if is_anyones else [seat]) for ability in self.used[one]]
        return [ability for ability in used if isinstance(ability, kind)]
