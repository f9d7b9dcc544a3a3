"""The base and the value types of everything that operators write."""

from typing import Annotated

from msgspec import Meta, Struct

Percent = Annotated[int, Meta(ge=0, le=100)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Seconds = Annotated[float, Meta(ge=0, le=86_400)]
Translations = Annotated[dict[str, str], Meta(title="translations")]
Who = tuple[str, ...]  # labels: it matches whoever has any of them


class Spec(Struct):
    """Saved with a running game in full, so that a later change of a default doesn't touch it."""
