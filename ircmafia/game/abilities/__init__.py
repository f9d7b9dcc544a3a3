"""What roles are made of, as data. What each ability does is in `effects`, and its words in `deeds` texts."""

# ruff: noqa: F401
# mypy: implicit-reexport

from .attack import Hunt, Kill, Poison, Slay, Tie
from .base import Ability
from .block import Block, Croc, Hide, Shield, Trap
from .change import Convert, Copy, Drain, Grant, Lend, Loot, Revive, Steal
from .inspect import Announce, Check, Compare, Introduce, Reveal, Tally, Track, Visit, Watch
from .mark import Bond, Frame, Jail, Mark, Unmark
from .protect import Armour, Cage, Guard, Heal, Rescue, Saw
from .redirect import Attract, Control, Deflect, Double, Reflect, Swap, Swindle

AnyAbility = (
    Kill | Slay | Hunt | Poison | Tie
    | Heal | Armour | Rescue | Guard | Cage | Saw
    | Block | Trap | Croc | Hide | Shield
    | Swap | Deflect | Control | Attract | Reflect | Double | Swindle
    | Check | Compare | Tally | Track | Watch | Introduce | Reveal | Announce | Visit
    | Mark | Unmark | Frame | Jail | Bond
    | Grant | Lend | Loot | Convert | Copy | Revive | Steal | Drain
)  # fmt: skip
