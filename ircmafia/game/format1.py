"""Upgrades what format 1 of the database stored, as plain JSON, to what is stored today.

Format 1 had one struct for all events, whose fields meant something else in each kind.
"""

from typing import Any

Json = dict[str, Any]

EMPTY_EVENT: Json = {
    "word": "", "who": 0, "whom": 0, "seats": [], "role": "", "name": "", "detail": "",
    "amount": 0, "total": 0, "text": "",
}  # fmt: skip
ROLE_FACTS = ("role", "new_role", "ally", "partner", "vision", "met", "role_seen", "exposed", "tip_off")
SUCCESSES = ("worked", "freed")
ABOUT_A_SEAT = ("opener", "substituted", "silenced", "jailed", "released", "undisturbed", "saved")

# By kind: each new field, and the old one that held it.
FIELDS: dict[str, dict[str, str]] = {
    **{kind: {"about": "whom", "role": "role"} for kind in ROLE_FACTS},
    **{kind: {"seat": "whom"} for kind in ABOUT_A_SEAT},
    "started": {"rules": "name", "players": "total"},
    "dusk": {"round": "total"},
    "dawn": {"round": "total"},
    "phase": {
        "phase": "name", "style": "word", "round": "total", "seconds": "amount", "subject": "whom",
        "seats": "seats",
    },
    "prompt": {"style": "word"},
    "over": {"ending": "word", "winner": "name", "winners": "seats"},
    "unmasked": {"seat": "whom", "role": "role"},
    "reward": {"seat": "whom", "coins": "amount"},
    "side_seen": {"about": "whom", "camp": "word"},
    "is": {"about": "whom", "label": "word"},
    "is_not": {"about": "whom", "label": "word"},
    "compared": {"about": "whom", "other": "who"},
    "went_to": {"about": "whom", "host": "who"},
    "visited_by": {"about": "whom"},
    "attacked_by": {"about": "whom", "attackers": "seats"},
    "killed_by": {"about": "whom", "killer": "who", "cause": "name"},
    "nominated": {"by": "who", "nominee": "whom"},
    "voted": {"voter": "who", "target": "whom"},
    "judged": {"voter": "who"},
    "total": {"seat": "whom", "weight": "amount"},
    "no_result": {"reason": "word", "tied": "seats"},
    "verdict": {"accused": "whom", "outcome": "word", "turnout": "amount", "living": "total"},
    "reprieve": {"seat": "whom"},
    "ordered": {"seat": "who", "command": "name", "targets": "seats", "word": "detail"},
    "stopped": {"cause": "word"},
    "note": {"text": "text"},
    "gained": {"command": "name", "how": "word"},
    "inherited": {"donor": "whom"},
    "woken": {"reason": "word", "targets": "seats", "quota": "amount"},
    "threw": {"seat": "who", "throw": "word"},
    "throw_won": {"winner": "who"},
    "death": {"seat": "whom", "cause": "word", "role": "role"},
    "quote": {"text": "text"},
    "item": {"item": "name", "change": "word"},
    "coins": {"coins": "amount", "reason": "word"},
    "held": {"coins": "amount", "target": "whom"},
    "contract": {"target": "whom", "coins": "amount"},
    "bribe": {"vote": "word", "coins": "amount"},
    "claim": {"speaker": "who", "role": "role"},
    "accuse": {"speaker": "who", "target": "whom"},
    "vouch": {"speaker": "who", "target": "whom"},
    "cast": {"seat": "whom", "role": "role"},
    "cause": {"seat": "whom", "cause": "word", "by": "who"},
    "why": {
        "actor": "who", "ability": "name", "command": "detail", "targets": "seats", "outcome": "word",
        "by": "whom",
    },
    "attack": {"attacker": "who", "victim": "whom", "outcome": "word"},
    "choice": {"seat": "who", "reason": "word", "target": "whom"},
    "ayes": {"accused": "whom", "voters": "seats"},
}  # fmt: skip
# What each reason for waking a player stood for.
CHOICES: dict[str, Json] = {
    "cage": {
        "ability": {"do": "slay", "command": "execute", "cause": "execution"},
        "decline": "spare",
        "talks": True,
    },
    "loot": {"ability": {"do": "copy", "command": "loot", "takes": "abilities"}},
    "strike": {"ability": {"do": "kill"}},
    "retaliate": {"ability": {"do": "slay", "command": "kill"}},
    "revenge": {"ability": {"do": "slay", "command": "kill", "cause": "revenge"}},
    "curse": {"ability": {"do": "slay", "command": "kill", "cause": "revenge"}, "by_lot": True},
}


def upgrade_events(events: list[Json]) -> list[Json]:
    """One for one, since a running game remembers places in its log."""
    return [_upgrade_event(EMPTY_EVENT | event) for event in events]


def upgrade_finished(events: list[Json]) -> list[Json]:
    """A finished game's events, with what format 1 left out, as far as they show it."""
    upgraded = upgrade_events(events)
    deserters = {e["seat"] for e in upgraded if e["kind"] == "death" and e["cause"] in ("quit", "idle")}
    dealt = {event["seat"]: event["role"] for event in reversed(upgraded) if event["kind"] == "cast"}
    for event in upgraded:
        if event["kind"] == "over":
            event["winners"] = [seat for seat in event["winners"] if seat not in deserters]
        elif event["kind"] == "unmasked" and dealt.get(event["seat"], event["role"]) != event["role"]:
            event["first_role"] = dealt[event["seat"]]
    _mark_missed_hunts(upgraded)
    return upgraded + _authors(upgraded)


def _mark_missed_hunts(events: list[Json]) -> None:
    """Format 1 recorded a hunt as having worked whether or not it found its quarry."""
    attackers: set[int] = set()
    for event in reversed(events):  # a night's attacks are recorded after its orders
        if event["kind"] == "attack":
            attackers.add(event["attacker"])
        elif event["kind"] == "phase" and event["style"] == "night":
            attackers.clear()
        elif (
            event.get("ability") == "hunt"
            and event["actor"] not in attackers
            and event["outcome"] in SUCCESSES
        ):
            event |= {"outcome": "wrong_target", "by": 0}


def _authors(events: list[Json]) -> list[Json]:
    """Who may have written each unsigned comment: whoever had just named the player that it concerns."""
    found = []
    callers: dict[int, set[int]] = {}
    concerned = 0
    for event in events:
        kind = event["kind"]
        if kind == "phase" and event["style"] == "night":
            callers = {}
        elif kind == "ordered":
            for target in event["targets"]:
                callers.setdefault(target, set()).add(event["seat"])
        elif kind in ("death", "saved", "jailed", "silenced", "exposed"):
            concerned = event.get("seat") or event.get("about", 0)
        elif kind in ("note", "quote"):
            about = event["to"][0] if kind == "note" and event["to"] else concerned
            authors = callers.get(about) or set().union(*callers.values())
            found += [
                {"kind": "wrote", "to": [], "author": n, "text": event["text"]} for n in sorted(authors)
            ]
    return found


def upgrade_state(state: Json, rules: Json) -> Json:
    """The rules are those of format 1."""
    half, day, night = state.get("half", 1), state.get("day", {}), state.get("night", {})
    seats = state["seats"]
    kept = {key: value for key, value in state.items() if key not in ("family_powers", "wakes", "duels")}
    families = state.get("family_powers", {})
    choices = [_upgrade_wake(wake, seats, rules) for wake in state.get("wakes", [])]
    return kept | {
        "seats": [_upgrade_seat(seat, seats, half) for seat in seats],
        "team_powers": {side: list(map(_upgrade_power, powers)) for side, powers in families.items()},
        "interludes": choices + [duel | {"type": "duel"} for duel in state.get("duels", [])],
        "day": {("answers" if key == "verdicts" else key): value for key, value in day.items()},
        "night": {
            "orders": night.get("orders", {}),
            "idle": night.get("idle", []),
            "outcome": _upgrade_outcome(night),
            "report_due": state.get("agenda", [])[:1] == ["the report"],
        },
    }


def _upgrade_power(power: Json) -> Json:
    return {("kit" if key == "role" else key): value for key, value in power.items()}


def _upgrade_seat(seat: Json, seats: list[Json], half: int) -> Json:
    """What was a field for each mechanic is now a mark."""
    number = seat["number"]
    marks = [{"name": name, "until": last} for name, last in seat.get("statuses", {}).items() if last >= half]
    marks += [{"name": "tried"}] * seat.get("tried", False)
    marks += [{"name": "town victim"}] * seat.get("town_victims", 0)
    for other in seats:
        marks += [{"name": "bonded to", "by": other["number"]}] * (other.get("bond") == number)
        marks += [{"name": "laid trap", "by": other["number"]}] * (number in other.get("traps", []))
    gone = ("statuses", "tried", "town_victims", "bond", "traps")
    kept = {key: value for key, value in seat.items() if key not in gone}
    shown = seat["role"] if seat.get("fate") else None
    return kept | {
        "powers": list(map(_upgrade_power, seat.get("powers", []))),
        "marks": marks,
        "shown": shown,
    }


def _upgrade_outcome(night: Json) -> Json:
    kept = ("wards", "sheltered", "saved", "deaths", "quotes", "late_quotes")
    mail = [letter | {"event": upgrade_events([letter["event"]])[0]} for letter in night.get("mail", [])]
    jailings = [
        {"owner": warden, "ability": {"do": "jail"}, "targets": [int(prisoner)]}
        for prisoner, warden in night.get("jailings", {}).items()
    ]
    return {key: night[key] for key in kept if key in night} | {"mail": mail, "changes": jailings}


def _upgrade_wake(wake: Json, seats: list[Json], rules: Json) -> Json:
    reason = wake["kind"]
    choice = {key: value for key, value in wake.items() if key != "kind"} | CHOICES[reason]
    waits = rules["roles"][seats[wake["seat"] - 1]["role"]].get("revenge_waits")
    if reason == "revenge":
        choice["ability"] = choice["ability"] | {"waits": waits}
    return choice | {"type": "choice", "reason": reason}


def _upgrade_event(old: Json) -> Json:
    moved = {new: old[field] for new, field in FIELDS.get(old["kind"], {}).items()}
    return {"kind": old["kind"], "to": old["to"]} | moved | _worked_out(old)


def _worked_out(old: Json) -> Json:
    """The fields that aren't a plain copy of an old one."""
    word = old["word"]
    match old["kind"]:
        case "is" | "is_not":
            return {"kind": "label_seen", "found": old["kind"] == "is"}
        case "dawn":
            return {"banner": word == "banner"}
        case "compared":
            return {"same": word == "same"}
        case "visited_by":
            return {"visitors": [old["who"]] if old["who"] else []}
        case "judged":
            return {"yes": word.startswith("yes"), "public": not word.endswith("_unseen")}
        case "reprieve":
            return {"pardoned": word == "pardon"}
        case "ordered":
            return {"shared": word == "family"}
        case "coins" if word.startswith("lost"):
            return {"coins": -old["amount"]}
        case "accuse" | "vouch":
            return {"checked": word == "checked"}
        case "attack" if old["seats"]:
            return {"saviour": old["seats"][0]}
    return {}
