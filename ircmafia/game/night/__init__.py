"""How orders are resolved together. It knows no one ability: those are in `effects`."""
