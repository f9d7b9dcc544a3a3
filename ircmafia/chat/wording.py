"""Which text each event has, and what goes into that text's placeholders.

Operators override texts by these keys and with these placeholders, so neither may change. The
narrator says how each placeholder is written out: `who` and `whom` as nicks, `role` by its name, and so on.
"""

from typing import Any, assert_never

from ..game import events

Wording = tuple[str, dict[str, Any]]  # a key, without its section, and the values
# A note is shown between quotes, and with one of its own could go on in the bot's voice.
PLAIN_QUOTES = str.maketrans(dict.fromkeys('"“”„‟«»‹›″ʺ˝ˮ＂〝〞❝❞⹂', "'"))


def wording(event: events.Event) -> Wording:
    kind = event.kind
    values: dict[str, Any]
    match event:
        # The commonest go first, since the cases are tried in turn.
        case events.Ordered():
            values = {"who": event.seat, "command": (event.command, event.targets, event.word)}
            return f"{kind}.family" if event.shared else kind, values
        case events.BallotShown():
            return f"{kind}.silent" if event.silent else kind, {"who": event.voter}
        case events.Voted():
            return kind if event.target else f"{kind}.nobody", {"who": event.voter, "whom": event.target}
        case events.Prompted():
            return kind, {}
        case events.RoleFact():
            return kind, {"whom": event.about, "role": event.role, "about": event.role}

        # What players say
        case events.Claimed():
            return kind, {"who": event.speaker, "role": event.role}
        case events.Accused() | events.Vouched():
            return f"{kind}.checked" if event.checked else kind, {"who": event.speaker, "whom": event.target}
        case events.FamilyTalk() | events.GhostTalk():
            return kind, {"who": event.speaker, "text": event.text}
        case events.JailerTalk() | events.PrisonerTalk() | events.Overheard():
            return kind, {"text": event.text}
        case events.Quoted() | events.NoteLeft():
            return kind, {"text": event.text.translate(PLAIN_QUOTES)}

        # The course of the game
        case events.TurnBegan():
            values = {
                "total": event.round,
                "time": event.seconds,
                "whom": event.subject,
                "amount": event.needed,
            }
            return f"{kind}.{event.style}", values | {"seats": event.seats, "nicks": event.seats}
        case events.GameStarted():
            return kind, {"rules": event.rules, "total": event.players}
        case events.Dawn():
            return f"{kind}.banner" if event.banner else kind, {}
        case events.GameOver():
            values = {"nicks": event.winners, "role": event.winner, "family": event.winner}
            return f"{kind}.{event.ending}", values
        case events.Unmasked() if event.first_role:
            return kind, {"whom": event.seat, "role": (event.first_role, event.role)}
        case events.Unmasked() | events.RoleAssigned():
            return kind, {"whom": event.seat, "role": event.role}
        case events.Rewarded() | events.BonusEarned():
            return kind, {"whom": event.seat, "amount": event.coins}

        # Votes
        case events.VoteWithdrawn():
            return kind, {"who": event.voter}
        case events.VoteLapsed():
            return kind, {"whom": event.target}
        case events.AllOutDecided():
            values = {"nicks": event.tied, "amount": event.ayes, "total": event.living}
            return f"{kind}.out" if event.out else f"{kind}.stay", values
        case events.BestMoveNamed():
            return kind, {"who": event.seat, "nicks": event.suspects}
        case events.UsedOpenly():
            order = (event.command, event.targets, "")
            return f"{kind}.{event.ability}", {"who": event.seat, "nicks": event.targets, "command": order}
        case events.Judged():
            answer = "yes" if event.yes else "no"
            return f"{kind}.{answer}" if event.public else f"{kind}.{answer}_unseen", {"who": event.voter}
        case events.Nominated():
            return kind, {"who": event.by, "whom": event.nominee}
        case events.VoteTotal():
            return kind, {"whom": event.seat, "amount": event.weight}
        case events.NoResult():
            return f"{kind}.{event.reason}", {"nicks": event.tied}
        case events.VerdictReached():
            values = {"whom": event.accused, "amount": event.turnout, "total": event.living}
            return f"{kind}.{event.outcome}", values
        case events.Reprieved():
            return f"{kind}.pardon" if event.pardoned else kind, {"whom": event.seat}

        # Orders and the report
        case events.OrderStopped():
            return f"{kind}.{event.cause}", {}
        case events.PowerGained():
            return f"{kind}.{event.how}", {"command": (event.command, (), "")}
        case events.PowersInherited():
            return kind if event.donor else f"{kind}.nothing", {"whom": event.donor}
        case events.Woken():
            return f"{kind}.{event.reason}", {"seats": event.targets, "amount": event.quota}
        case events.Threw():
            return f"{kind}.{event.throw}", {"who": event.seat}
        case events.ThrowWon():
            return kind if event.winner else f"{kind}.nobody", {"who": event.winner}
        case events.Death():
            return f"{kind}.{event.cause}", {"whom": event.seat, "role": event.role}
        case events.Survived():
            return f"{kind}.named" if event.seat else kind, {"whom": event.seat}

        # Facts
        case events.Marked():
            return f"{kind}.{event.mark}", {"whom": event.about, "mark": event.mark}
        case events.SideSeen():
            return kind, {"whom": event.about, "label": event.camp}
        case events.LabelSeen():
            return "is" if event.found else "is_not", {"whom": event.about, "label": event.label}
        case events.Compared():
            return f"{kind}.{event.fact}", {"whom": event.about, "who": event.other}
        case events.WentTo():
            return kind if event.host else f"{kind}.nobody", {"whom": event.about, "who": event.host}
        case events.VisitedBy(visitors=()):
            return f"{kind}.nobody", {"whom": event.about}
        case events.VisitedBy():
            values = {"whom": event.about, "who": event.visitors[0], "nicks": event.visitors}
            return kind if event.first_only else f"{kind}.all", values
        case events.CommandsSeen():
            sort = ("by" if event.by_seat else "to") + ("" if event.commands else "_none")
            return f"{kind}.{sort}", {"whom": event.seat, "commands": event.commands}
        case events.MotionSeen():
            sort = ("by" if event.by_seat else "to") + ("" if event.found else "_none")
            return f"{kind}.{sort}", {"whom": event.about}
        case events.Tallied():
            sort = "any" if event.exact else "some" if event.count else "none"
            return f"{kind}.{sort}", {"label": event.label, "amount": event.count}
        case events.AttackedBy():
            return kind, {"whom": event.about, "who": event.attackers[0], "nicks": event.attackers}
        case events.KilledBy():
            return kind, {"whom": event.about, "who": event.killer, "how": event.cause}

        # Money and items
        case events.ItemChanged():
            return f"{kind}.{event.change}", {"item": event.item}
        case events.CoinsChanged():
            return f"{kind}.{event.reason}", {"amount": abs(event.coins)}
        case events.OfferHeld() | events.ContractOffered():
            return kind, {"whom": event.target, "number": event.target, "amount": event.coins}
        case events.BribeOffered():
            return f"{kind}.{event.vote}", {"amount": event.coins}

        # The record
        case events.CauseOfDeath():
            return f"{kind}.{event.cause}", {"who": event.by, "whom": event.seat}
        case events.OrderResult():
            values = {"who": event.actor, "whom": event.by, "nicks": event.targets, "deed": event}
            return f"{kind}.{event.outcome}", values
        case events.AttackResult():
            values = {"who": event.attacker, "whom": event.victim, "nicks": (event.saviour,)}
            return f"{kind}.{event.outcome}", values
        case events.ChoiceMade():
            return f"{kind}.{event.reason}", {"who": event.seat, "whom": event.target}
        case events.Ayes():
            return kind, {"whom": event.accused, "nicks": event.voters}

        # Those that name one seat, or nothing
        case (
            events.OpenerChosen() | events.Substituted() | events.Silenced() | events.Jailed()
            | events.Released() | events.Undisturbed() | events.Revived()
        ):  # fmt: skip
            return kind, {"whom": event.seat}
        case (
            events.PracticeGame() | events.Dusk() | events.Huddle() | events.FastForward()
            | events.NoVision() | events.VoteLost() | events.OrderVoid() | events.Caged()
            | events.CoinTossed() | events.ShotBotched() | events.QuietNight() | events.EmptyHanded()
            | events.NoteWritten() | events.VoteRestored() | events.VoteCounted() | events.DuelEnded()
            | events.VotesCleared() | events.Asked() | events.ComputerSpoke()
        ):  # fmt: skip
            return kind, {}
    assert_never(event)
