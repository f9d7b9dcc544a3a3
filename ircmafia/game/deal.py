"""Which roles a game gets."""

from collections import Counter

from .dice import Dice
from .rules import Quotas, Rules


def quotas(rules: Rules, size: int) -> Quotas:
    """Every row of the deal up to this size, later over earlier."""
    counts: Quotas = {}
    for start in sorted(rules.deal):
        if start <= size:
            counts |= rules.deal[start]
    return {name: count for name, count in counts.items() if count}


def setups(rules: Rules, size: int) -> list[Quotas]:
    """Each is as likely as the others."""
    whole = [{name: count for name, count in setup.items() if count} for setup in rules.setups.get(size, ())]
    return whole or [quotas(rules, size)]


def draw(rules: Rules, size: int, dice: Dice) -> list[str]:
    """Roles in seat order."""
    counts = dice.choice(setups(rules, size))
    cast = [name for name, count in counts.items() if name not in rules.pools for _ in range(count)]
    for name, pool in rules.pools.items():
        bag, full = list(pool), len(cast) + counts.get(name, 0)
        while (room := full - len(cast)) and (options := _fitting(rules, bag, cast, room)):
            role = dice.choice(options)
            for _ in range(_group(rules, role, cast)):
                bag.remove(role)
                cast.append(role)
    return dice.sample(cast + [rules.filler] * (size - len(cast)), size)


def _group(rules: Rules, role: str, cast: list[str]) -> int:
    """How many a draw of this role brings."""
    return max(1, rules.roles[role].group - cast.count(role))


def _fitting(rules: Rules, bag: list[str], cast: list[str], room: int) -> list[str]:
    return [role for role in bag if _fits(rules, role, bag, cast, room)]


def _fits(rules: Rules, role: str, bag: list[str], cast: list[str], room: int) -> bool:
    if rules.roles[role].group > 1 and _group(rules, role, cast) > min(room, bag.count(role)):
        return False
    needs = rules.roles[role].needs
    return not needs or any(rules.matches(other, needs) for other in cast)


def prospects(rules: Rules, size: int) -> dict[str, tuple[int, int]]:
    """The roles that a deal of this size can hold, each with bounds on its number: the least and the most."""
    bounds = [_bounds(rules, size, counts) for counts in setups(rules, size)]
    roles = dict.fromkeys(role for _, most in bounds for role in +most)
    return {
        role: (min(least[role] for least, _ in bounds), max(most[role] for _, most in bounds))
        for role in roles
    }


def _bounds(rules: Rules, size: int, counts: Quotas) -> tuple[Counter[str], Counter[str]]:
    least = Counter({name: count for name, count in counts.items() if name not in rules.pools})
    least[rules.filler] += size - sum(counts.values())
    most = least.copy()
    for name, pool in rules.pools.items():
        quota = counts.get(name, 0)
        possible = [*+most, *(pool if quota > 1 else ())]
        bag = [role for role in pool if _may_come(rules, role, quota, possible)]
        for role in dict.fromkeys(bag):
            most[role] += min(quota, bag.count(role))
            if not rules.roles[role].needs:
                least[role] += max(0, min(quota, len(bag)) - (len(bag) - bag.count(role)))
        most[rules.filler] += max(0, quota - len(bag))
    return least, most


def _may_come(rules: Rules, name: str, quota: int, possible: list[str]) -> bool:
    role = rules.roles[name]
    has_company = not role.needs or any(rules.matches(other, role.needs) for other in possible)
    return has_company and max(1, role.group) <= quota
