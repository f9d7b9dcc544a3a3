"""The base and the value types of everything that operators write."""

from typing import Annotated

from msgspec import Meta, Struct

Percent = Annotated[int, Meta(ge=0, le=100)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Seconds = Annotated[float, Meta(ge=0, le=86_400)]
Who = tuple[str, ...]
Translations = dict[str, str]


class Spec(Struct):
    """Saved with a running game in full, so that a later change of a default doesn't touch it."""
