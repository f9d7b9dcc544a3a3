"""Bribes, contracts and rewards. Nothing leaves the game until the host settles it."""

from . import events
from .board import Board
from .moves import Command, Move
from .state import Letter, Offer, Outcome, Purse
from .victory import DESERTIONS


def moves(board: Board, seat: int, *, in_court: bool) -> list[Move]:
    """Open whether or not anyone could take the money, so that they give nothing away."""
    purse, rules = board.seats[seat].purse, board.rules
    if not purse or purse.money < rules.rewards.least_offer:
        return []
    amounts = range(rules.rewards.least_offer, purse.money + 1)
    found = []
    if rules.contract_fees and board.seats[seat].role not in rules.contract_fees:
        found.append(Move("order", board.others(seat), 1, amounts=amounts))
    if rules.has_bribes and in_court and not board.role(seat).takes_bribes:
        found.append(Move("bribe", words=("yes", "no"), amounts=amounts))
    return found


def offer(board: Board, seat: int, command: Command) -> None:
    if purse := board.seats[seat].purse:
        purse.money -= command.amount
    target = command.targets[0] if command.targets else 0
    board.emit(events.OfferHeld((seat,), command.amount, target))
    _post(board, Offer(seat, command.amount, target, command.word))


def _post(board: Board, offer: Offer) -> None:
    board.state.offers.append(offer)
    if offer.target:
        to = tuple(seat for seat in board.find(tuple(board.rules.contract_fees)) if seat != offer.target)
    else:
        to = tuple(seat for seat in board.living if board.role(seat).takes_bribes)
    if to and offer.target:
        board.emit(events.ContractOffered(to, offer.target, offer.amount))
    elif to:
        board.emit(events.BribeOffered(to, offer.vote, offer.amount))


def wanted(board: Board, killer: int) -> tuple[int, ...]:
    targets = {offer.target for offer in board.state.offers}
    return tuple(seat for seat in board.others(killer) if seat in targets)


def post_bank_contracts(board: Board) -> None:
    for killer in board.find(tuple(board.rules.contract_fees)):
        fee = board.rules.contract_fees[board.seats[killer].role]
        if fee and not wanted(board, killer):
            for target in board.dice.sample(board.others(killer), 1):
                _post(board, Offer(0, fee, target))


def _collect(board: Board, payee: int, offers: list[Offer]) -> int:
    purse = board.seats[payee].purse
    if not purse:
        return 0
    for offer in offers:
        board.state.offers.remove(offer)
        purse.money += offer.amount
        board.state.minted += 0 if offer.payer else offer.amount
    return sum(offer.amount for offer in offers)


def pay_contracts(board: Board, outcome: Outcome, killer: int, victim: int) -> None:
    if amount := _collect(board, killer, [offer for offer in board.state.offers if offer.target == victim]):
        outcome.mail.append(Letter(events.CoinsChanged((killer,), amount, "earned")))


def pay_bribes(board: Board, verdicts: dict[int, bool]) -> None:
    for seat in sorted(verdicts):
        vote = "yes" if verdicts[seat] else "no"
        if board.role(seat).takes_bribes and (
            amount := _collect(board, seat, [offer for offer in board.state.offers if offer.vote == vote])
        ):
            board.emit(events.CoinsChanged((seat,), amount, "earned"))


def close_bribes(board: Board) -> None:
    """An unearned bribe stays held to the end: an early refund would tell how the vote went."""
    for offer in board.state.offers:
        offer.vote = ""


def grant(board: Board, seat: int, amount: int) -> int:
    purse = board.seats[seat].purse
    if not purse:
        return 0
    purse.money += amount
    board.state.minted += amount
    return amount


def wind_up(board: Board) -> None:
    for offer in board.state.offers:
        if offer.payer and (purse := board.seats[offer.payer].purse):
            purse.money += offer.amount
    board.state.offers.clear()
    rewards = board.rules.rewards
    for number, seat in board.seats.items():
        if seat.fate not in DESERTIONS:
            earned = rewards.game + rewards.win * seat.won + rewards.survival * (number in board.living)
            seat.reward = earned * board.role(number).reward_factor + seat.bonus
            grant(board, number, seat.reward)


def cash_out(board: Board, seat: int) -> Purse | None:
    """Take a seat's purse out of the game, with what was held for its offers. It plays on as a guest."""
    purse, board.seats[seat].purse = board.seats[seat].purse, None
    if purse:
        purse.money += sum(offer.amount for offer in board.state.offers if offer.payer == seat)
    board.state.offers = [offer for offer in board.state.offers if offer.payer != seat]
    return purse
