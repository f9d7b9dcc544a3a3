"""The labels that the game itself gives. A role also has its id, its tags, its camp and its family."""

ANYONE = "anyone"
HAS_ORDER = "has_order"
CAN_KILL = "can_kill"
OWN_GOAL = "own_goal"
TEAMMATE = "teammate"
FELLOW_SHOOTER = "fellow_shooter"
FAMILY_SHOT = "family_shot"
TRIED = "tried"
MINE = "my_"  # before a mark's name: the mark was set by the one who asks
NOT = "not "  # before any label: whoever lacks it

MEANINGS = {
    ANYONE: "every role",
    HAS_ORDER: "a role with an ability of its own",
    CAN_KILL: "a role with a kill of its own, or with a part in a family's shot",
    OWN_GOAL: "a role with a `goal`",
    TEAMMATE: "a member of the owner's team",
    FELLOW_SHOOTER: "a member of the owner's team whose role has a part in its orders",
    FAMILY_SHOT: "only in a trigger's `by`: the attack was an order of a family",
    TRIED: "a player who has been nominated",
}
