"""Read the lists and mappings that a Python file writes out."""

import ast
import warnings
from inspect import cleandoc

from pnpkit import limits
from pnpkit.problems import Problem, Where, refusal
from pnpkit.sources.programs.names import Names, missing_comma, text_value
from pnpkit.sources.tables.grid import too_deep, too_long, too_many_values
from pnpkit.sources.values import Fields, Items, Scalar, Value

# Python's reader takes ten times the memory that pnpkit's own do.
_MOST_VALUES = limits.VALUES // 10


def parse_python(text: str, file: str, problems: list[Problem]) -> Value:
    if text.count(",") + text.count("\n") > _MOST_VALUES:
        raise too_many_values(Where(file), _MOST_VALUES)
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(text)
    except (RecursionError, MemoryError):
        raise too_deep(Where(file)) from None
    except (SyntaxError, ValueError) as failure:
        where, message = Where(file, getattr(failure, "lineno", 0) or 0), f"this is not Python: {failure.args[0]}"
        raise refusal("syntax", where, message, "mend it, or save the cards as JSON") from None
    reader = _PythonReader(Names(file))
    for statement in module.body:
        reader.read(statement)
    return reader.names.cards(problems)


def _parameters(definition: ast.ClassDef | ast.FunctionDef) -> list[str]:
    if isinstance(definition, ast.FunctionDef):
        return [argument.arg for argument in definition.args.args if argument.arg != "self"]
    for statement in definition.body:
        if isinstance(statement, ast.FunctionDef) and statement.name == "__init__":
            return _parameters(statement)
    targets = (statement.target for statement in definition.body if isinstance(statement, ast.AnnAssign))
    return [target.id for target in targets if isinstance(target, ast.Name)]


class _PythonReader:
    def __init__(self, names: Names) -> None:
        self.names = names

    def read(self, statement: ast.stmt) -> None:
        names = self.names
        match statement:
            case ast.ClassDef() | ast.FunctionDef():
                names.parameters[statement.name] = _parameters(statement)
            case (
                ast.Assign(targets=[ast.Name(id=name)], value=node)
                | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as node)
            ):
                unread = len(names.worked_out)
                if (value := self._value(node, 0)) is not None:
                    names.bind(name, value)
                if not any(
                    isinstance(inner, ast.List | ast.ListComp | ast.Dict | ast.Tuple) for inner in ast.walk(node)
                ):
                    del names.worked_out[unread:]
            case (
                ast.AugAssign(target=ast.Name(id=name), op=ast.Add(), value=node)
                | ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr="extend"), args=[node]))
            ) if names.is_list(name):
                names.extend(name, self._items([ast.Starred(node)], 0))
            case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr="append"), args=[node])) if (
                names.is_list(name)
            ):
                names.extend(name, self._items([node], 0))
            case _:
                for inner in ast.walk(statement):
                    match inner:
                        case ast.Attribute(value=ast.Name(id=name), attr="append" | "extend") if names.is_list(name):
                            names.worked_out.append(self._where(inner))

    def _where(self, node: ast.expr) -> Where:
        return Where(self.names.file, node.lineno)

    def _value(self, node: ast.expr, depth: int) -> Value | None:
        """None for a function, or anything else that only running the program would tell."""
        where = self._where(node)
        if depth > limits.NESTING:
            raise too_deep(where)
        value: Value | None = None
        match node:
            case ast.Lambda():
                return None
            case ast.Constant(value=plain):
                value = _scalar(plain, where)
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
                value = _scalar(-number, where)
            case ast.Name(id=name):
                value = self.names.look_up(name, where)
            case ast.Attribute(attr=name):
                value = Scalar(name, where)
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                value = Items(self._items(items, depth, keeps_places=isinstance(node, ast.Tuple)), where)
            case ast.Dict():
                value = self._fields(node, depth)
            case ast.BinOp():
                value = self._joined(node, depth)
            case ast.Call():
                value = self._call(node, depth)
        if value is None:
            self.names.worked_out.append(where)
        return value

    def _items(self, nodes: list[ast.expr], depth: int, *, keeps_places: bool = False) -> list[Value]:
        items: list[Value] = []
        for node in nodes:
            is_spread = isinstance(node, ast.Starred)
            value = self._value(node.value if isinstance(node, ast.Starred) else node, depth + 1)
            if is_spread and isinstance(value, Items):
                items += value
            elif value is not None or keeps_places:
                items.append(Scalar("", self._where(node)) if value is None else value)
        return items

    def _fields(self, node: ast.Dict, depth: int) -> Fields:
        fields = Fields(where=self._where(node))
        for key, item in zip(node.keys, node.values, strict=True):
            name, value = self._value(key, depth + 1) if key else None, self._value(item, depth + 1)
            if isinstance(name, Scalar) and value is not None:
                fields[name] = value
            elif key is None and isinstance(value, Fields):
                fields.update(value)
        return fields

    def _joined(self, node: ast.BinOp, depth: int) -> Value | None:
        """Lists may be added and repeated."""
        left, right = self._value(node.left, depth + 1), self._value(node.right, depth + 1)
        if isinstance(node.op, ast.Add) and isinstance(left, Items) and isinstance(right, Items):
            return Items([*left, *right], left.where)
        items, times = (left, right) if isinstance(left, Items) else (right, left)
        return self.names.repeated(items, times) if isinstance(node.op, ast.Mult) and isinstance(items, Items) else None

    def _call(self, node: ast.Call, depth: int) -> Value | None:
        match node.func:
            case ast.Tuple() | ast.Dict() | ast.List() | ast.Call():
                raise missing_comma(self._where(node.args[0] if node.args else node))
            case ast.Attribute(value=ast.Constant() as text, attr=method):
                return self._value(text, depth + 1) if method.endswith("strip") else None
            case ast.Name(id=name) | ast.Attribute(attr=name) if name not in ("range", "len") and (
                node.args or node.keywords
            ):
                keywords = {one.arg: self._value(one.value, depth + 1) for one in node.keywords if one.arg}
                given = {key: value for key, value in keywords.items() if value is not None}
                return self.names.call(name, self._items(node.args, depth, keeps_places=True), given, self._where(node))
        return None


def _scalar(plain: object, where: Where) -> Scalar:
    if isinstance(plain, int) and plain.bit_length() > 1000:
        raise too_long(where)
    text = "" if plain is None else str(plain).lower() if isinstance(plain, bool) else str(plain)
    return text_value(cleandoc(text), where)
