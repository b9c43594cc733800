"""Read the lists and mappings that a Python file writes out. None of the file is run."""

import ast
import warnings
from inspect import cleandoc

from pnpkit import limits
from pnpkit.problems import Problem, Where, refusal
from pnpkit.sources.structured.scriptfile import lists_written_out, whole_characters
from pnpkit.sources.tables.grid import column_name, too_deep, too_long, too_many_values
from pnpkit.sources.values import Fields, Items, Scalar, Value

_COLLECTIONS = (ast.List, ast.Tuple, ast.Set, ast.Dict)


def parse_python(text: str, file: str, problems: list[Problem]) -> Value:
    """Each list or mapping that is given a name outside any function, under that name."""
    if text.count(",") + text.count("\n") > limits.VALUES / 10:  # Python's reader takes ten times the memory.
        raise too_many_values(Where(file), limits.VALUES // 10)
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(text)
    except (RecursionError, MemoryError):
        raise too_deep(Where(file)) from None
    except (SyntaxError, ValueError) as failure:
        where = Where(file, getattr(failure, "lineno", 0) or 0)
        raise refusal(
            "syntax", where, f"this is not Python: {failure.args[0]}", "mend it, or save the cards as JSON"
        ) from None
    reader, named = _Reader(file), Fields(where=Where(file, 1))
    for statement in module.body:
        if isinstance(statement, ast.Assign | ast.AnnAssign) and isinstance(statement.value, _COLLECTIONS):
            target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
            if isinstance(target, ast.Name) and (value := reader.value(statement.value, 0)):
                named[Scalar(target.id, value.where)] = value
    return lists_written_out(named, reader.worked_out, problems)


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.worked_out: list[Where] = []

    def value(self, node: ast.expr, depth: int) -> Value | None:
        """None for a function, or anything else that only running the program would tell."""
        where = Where(self.file, node.lineno)
        if depth > limits.NESTING:
            raise too_deep(where)
        match node:
            case ast.Constant(value=plain) | ast.Name(id=plain) | ast.Attribute(attr=plain):
                return _scalar(plain, where)
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
                return _scalar(-number, where)
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                return self._items(items, where, depth)
            case ast.Dict(keys=keys, values=values) if None not in keys:
                names = [key and self.value(key, depth + 1) for key in keys]
                return self._fields(dict(zip(map(str, names), values, strict=True)), where, depth)
            case ast.Call(args=[only], keywords=[]):
                return self.value(only, depth + 1)
            case ast.Call(args=arguments, keywords=[]):
                return self._items(arguments, where, depth)
            case ast.Call(args=arguments, keywords=keywords):
                unnamed = {f"Column {column_name(place)}": argument for place, argument in enumerate(arguments)}
                return self._fields(unnamed | {one.arg: one.value for one in keywords if one.arg}, where, depth)
        if not isinstance(node, ast.Lambda):
            self.worked_out.append(where)
        return None

    def _items(self, nodes: list[ast.expr], where: Where, depth: int) -> Items:
        values = (self.value(node, depth + 1) for node in nodes)
        return Items((value for value in values if value is not None), where)

    def _fields(self, nodes: dict[str, ast.expr], where: Where, depth: int) -> Fields:
        values = {key: self.value(node, depth + 1) for key, node in nodes.items()}
        return Fields(((Scalar(key, value.where), value) for key, value in values.items() if value is not None), where)


def _scalar(plain: object, where: Where) -> Scalar:
    if isinstance(plain, int) and plain.bit_length() > 1000:
        raise too_long(where)
    text = "" if plain is None else str(plain).lower() if isinstance(plain, bool) else str(plain)
    if len(text) > limits.FIELD_CHARACTERS:
        raise too_long(where)
    return Scalar(whole_characters(cleandoc(text)), where)
