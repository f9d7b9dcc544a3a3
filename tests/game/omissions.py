"""What a step of a game must tell, judged from the state before and after it."""

from ircmafia.game import events, voting

RECEIPTS = (
    events.Ordered, events.UsedOpenly, events.Voted, events.Judged, events.VoteWithdrawn, events.Nominated,
    events.OfferHeld, events.BestMoveNamed, events.Statement, events.PrivateTalk,
)  # fmt: skip


def omissions(before, step, news, after):
    def told(seat, kind):
        return [event for event in news if isinstance(event, kind) and event.reaches(seat)]

    def announced(seat, kind):
        return any(event.seat == seat for event in told(0, kind))

    _, command = step[1:] or (0, None)
    if command and command.verb not in ("all", "killme") and not any(isinstance(e, RECEIPTS) for e in news):
        yield "the receipt"
    if after.is_over:
        return
    is_counted = any(isinstance(e, events.VoteCounted) and not (e.unfinished or e.yes_no) for e in news)
    has_trial = after.turn_style in ("trial", "verdict")
    if is_counted and not (has_trial or told(0, (events.NoResult, events.Death, events.Reprieved))):
        yield "the result of the vote"
    is_new_turn = after.state.turn != before.state.turn
    if is_new_turn and not told(0, events.TurnBegan):
        yield "the turn"
    for seat in after.awaited if not after.is_day else ():
        if (is_new_turn or seat not in before.awaited or _owes_more(seat, step)) and not told(
            seat, events.Prompted
        ):
            yield f"{seat}'s prompt"
    for seat, now in after.seats.items():
        then = before.seats[seat]
        if bool(now.fate) != bool(then.fate) and not announced(
            seat, events.Death if now.fate else events.Revived
        ):
            yield f"{seat}'s fate"
        if now.role != then.role and not told(seat, events.NewRole):
            yield f"{seat}'s new role"
    # What happens at night is told with the report, which may come a step later.
    if not after.is_day or after.turn_style in ("last_word", "best_move"):
        return
    for seat in set(after.living) & set(before.living):
        if (
            after.has(seat, "silent")
            and not before.has(seat, "silent")
            and not announced(seat, events.Silenced)
        ):
            yield f"{seat}'s silence"
        if voting.has_vote(before, seat) and after.has(seat, "voteless") and not told(seat, events.VoteLost):
            yield f"{seat}'s lost vote"
        is_richer = after.seats[seat].purse and after.seats[seat].purse.money > before.seats[seat].purse.money
        if is_richer and not told(seat, events.CoinsChanged):
            yield f"{seat}'s pay"


def _owes_more(seat, step):
    return step[0] == "submit" and step[1] == seat and step[2].verb not in ("say", "order", "killme")
