from harness.person import Person  # noqa: F401
