"""Markdown tables, and those of a struct's keys, from the comments beside them."""

import ast
import inspect
import io
import textwrap
import tokenize

from msgspec import inspect as schema


def table(head, rows):
    lines = [head, ["---"] * len(head), *rows]
    return "".join("| " + " | ".join(str(cell).replace("|", "\\|") for cell in row) + " |\n" for row in lines)


def comments(source):
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    return {token.start[0]: token.string.lstrip("# ") for token in tokens if token.type == tokenize.COMMENT}


def default(field):
    if field.required:
        return "required"
    if isinstance(field.default, bool):
        return f"`{str(field.default).lower()}`"
    return f"`{field.default}`" if isinstance(field.default, str | int | float) else ""


def keys(struct):
    """The keys that this class itself declares, each with the comment beside or above it."""
    source = textwrap.dedent(inspect.getsource(struct))
    notes, fields = comments(source), {field.name: field for field in schema.type_info(struct).fields}
    rows, line = [], 0
    for node in ast.parse(source).body[0].body:
        if (
            isinstance(node, ast.AnnAssign)
            and node.target.id != "id"
            and (field := fields.get(node.target.id))
        ):
            note = " ".join(notes[n] for n in range(line + 1, node.end_lineno + 1) if n in notes)
            if isinstance(field.type, schema.LiteralType):
                note += f" (one of: {', '.join(field.type.values)})"
            rows.append((f"`{field.name}`", default(field), note))
        line = node.end_lineno
    return table(("key", "default", "meaning"), rows) if rows else ""


def section(title, struct, level="##"):
    return f"{level} {title}\n\n{keys(struct)}"
