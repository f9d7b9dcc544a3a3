"""The one kind of error that is shown to people as it is, with no traceback."""


class Trouble(Exception):
    """Names a cause that the user can mend, a line for each."""

    def __str__(self) -> str:
        return "\n".join(dict.fromkeys(self.args))
