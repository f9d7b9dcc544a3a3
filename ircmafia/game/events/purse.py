"""Money and items."""

from typing import Literal

from .base import BaseEvent


class ItemChanged(BaseEvent, tag="item", frozen=True):
    item: str
    change: Literal["saved", "broke", "used", "lost", "stolen"]


class CoinsChanged(BaseEvent, tag="coins", frozen=True):
    coins: int  # negative for a loss
    reason: str  # earned, stolen, lost_to_steal or lost_to_drain


class EmptyHanded(BaseEvent, tag="empty_handed", frozen=True):
    pass


class OfferHeld(BaseEvent, tag="held", frozen=True):
    coins: int
    target: int = 0  # of a contract


class ContractOffered(BaseEvent, tag="contract", frozen=True):
    target: int
    coins: int


class BribeOffered(BaseEvent, tag="bribe", frozen=True):
    vote: str  # yes or no
    coins: int
