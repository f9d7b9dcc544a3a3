"""The library that roles are made of. A new ability is a class, a place here, and a `deeds` text."""

from .care import Cage, Guard, Heal, Saw
from .harm import Hunt, Kill, Poison, Tie
from .hindrance import Block, Croc, Shield, Trap
from .meddling import Bond, Double, Frame, Jail, Lend, Loot, Mark, Swindle
from .sight import Check, Compare, Introduce, Track, Watch
from .theft import Drain, Steal

AnyAbility = (
    Kill | Hunt | Poison | Tie
    | Heal | Guard | Cage | Saw
    | Block | Trap | Croc | Shield
    | Check | Compare | Track | Watch | Introduce
    | Mark | Frame | Jail | Bond | Lend | Loot | Double | Swindle
    | Steal | Drain
)  # fmt: skip
