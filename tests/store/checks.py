def dump(store):
    return list(store.connection.raw.iterdump())


def ledger_balances(store):
    rows = store.connection.raw.execute(
        "SELECT money, (SELECT total(amount) FROM ledger WHERE account = accounts.id) FROM accounts"
    ).fetchall()
    return bool(rows) and all(money == entries >= 0 for money, entries in rows)
