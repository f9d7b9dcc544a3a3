"""Upgrades what format 1 of the database stored, as plain JSON, to what format 2 stores.

Format 1 had one struct for all events, whose fields meant something else in each kind.
"""

from typing import Any

Json = dict[str, Any]

EMPTY_EVENT: Json = {
    "word": "", "who": 0, "whom": 0, "seats": [], "role": "", "name": "", "detail": "",
    "amount": 0, "total": 0, "text": "",
}  # fmt: skip
ROLE_FACTS = ("role", "new_role", "ally", "partner", "vision", "met", "role_seen", "exposed", "tip_off")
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


def upgrade_events(events: list[Json]) -> list[Json]:
    """One for one, since a running game remembers places in its log."""
    return [_upgrade_event(EMPTY_EVENT | event) for event in events]


def upgrade_finished(events: list[Json]) -> list[Json]:
    """A finished game's events, with what format 1 left out, as far as they show it."""
    upgraded = upgrade_events(events)
    deserters = {e["seat"] for e in upgraded if e["kind"] == "death" and e["cause"] in ("quit", "idle")}
    for event in upgraded:
        if event["kind"] == "over":
            event["winners"] = [seat for seat in event["winners"] if seat not in deserters]
    return upgraded + _authors(upgraded)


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


def upgrade_rules(rules: Json) -> Json:
    return rules


def upgrade_state(state: Json, rules: Json) -> Json:
    """The rules are those of format 1."""
    night = state.get("night", {})
    mail = [letter | {"event": upgrade_events([letter["event"]])[0]} for letter in night.get("mail", [])]
    return state | {"night": night | {"mail": mail}}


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
