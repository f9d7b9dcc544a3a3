"""What anyone can read in the rules: which roles may be in a game of this size, and what they can do."""

from collections.abc import Collection

from ..game import deal
from ..game.abilities import Check, Compare, Track, Watch
from ..game.roles import THREATS
from ..game.rules import Rules


class Lore:
    def __init__(self, rules: Rules, size: int) -> None:
        self.rules = rules
        self.quotas = {name: count for setup in deal.setups(rules, size) for name, count in setup.items()}
        self.most = {name: count for name, count in self.quotas.items() if name not in rules.pools}
        self.source: dict[str, str | None] = {}  # the pool of a role that comes from nowhere else
        for name, pool in rules.pools.items():
            for role in dict.fromkeys(pool) if name in self.quotas else ():
                self.source[role] = None if role in self.most else name
                self.most[role] = max(self.most.get(role, 0), pool.count(role))
        self.most[rules.filler], self.source[rules.filler] = size, None

    def is_threat(self, role: str) -> bool:
        return self.rules.roles[role].camp in THREATS

    def protects(self, role: str) -> bool:
        return any(ability.intent == "protects" for ability in self.rules.roles[role].abilities)

    def sight(self, name: str) -> float:
        """How far this role's findings can be relied on, from 0 (it has none) to 1."""
        role = self.rules.roles[name]
        best = 1.0 if role.foresight or role.shares else 0.0
        for ability in role.abilities:
            if isinstance(ability, Check) and not ability.reports_to:
                best = max(best, (ability.accuracy / 100) ** 2)
            elif isinstance(ability, Compare | Track | Watch):
                best = max(best, 0.6)
        return best

    def fits(self, role: str, beside: Collection[str]) -> bool:
        """Whether the deal has room for this role as well as those."""
        if sum(other == role for other in beside) >= self.most.get(role, 0):
            return False
        pool = self.source.get(role)
        return not pool or sum(self.source.get(other) == pool for other in beside) < self.quotas[pool]

    def passes_on(self, role: str) -> bool:
        """Whether someone may take this role over when its holder dies."""
        rules = (self.rules.roles[name].succession for name in self.most)
        return any(rule and not rule.becomes and self.rules.matches(role, rule.after) for rule in rules)

    def covers(self, taken: Collection[str]) -> list[str]:
        """The town's special roles that a liar could still claim."""
        town = (role for role in self.most if self.rules.roles[role].camp == "town")
        free = [role for role in town if role != self.rules.filler and self.fits(role, taken)]

        def is_credible(name: str) -> bool:
            role = self.rules.roles[name]
            is_met = not role.needs or any(self.rules.matches(other, role.needs) for other in (*taken, *free))
            return is_met and not role.told_as

        return list(filter(is_credible, free))
