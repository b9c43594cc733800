"""Jinja2's sandbox, narrowed to plain data and given a budget."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from types import CodeType
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, Undefined, nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from pnpkit.problems import suggest
from pnpkit.sources.values import Scalar
from pnpkit.templating.expressions.budget import Budget, OverBudget, weight
from pnpkit.templating.expressions.filters import KEPT, TRANSLATED
from pnpkit.templating.expressions.ordering import COMPARISONS, Ordering
from pnpkit.templating.expressions.values import NotANumber, Quoted, numeric, truth

Functions = Mapping[str, Callable[..., Any]]
Render = Callable[[Mapping[str, Any]], tuple[str, Context]]

_MAPPINGS = (dict, Mapping)  # a dict is far quicker to recognise
_LARGEST = 10**18
_METHODS = frozenset(("items", "keys", "values", "get", "startswith", "endswith"))
_LOOP = frozenset(("index", "index0", "revindex", "revindex0", "first", "last", "length", "previtem", "nextitem"))
_SYMBOLS = re.compile(r"(?::[A-Za-z][\w-]*:|[^\w\x00-\x7f–—]| )+")
_TEXT_METHODS = (("upper", "upper"), ("lower", "lower"), ("strip", "trim"), ("split", "split"))
_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "%", "**"))
    intercepted_unops = frozenset(("+", "-"))

    def __init__(self, filters: Functions, functions: Functions, budget: Budget) -> None:
        super().__init__(undefined=StrictUndefined, optimized=False, keep_trailing_newline=True, autoescape=False)
        self.budget = budget
        self.globals.clear()
        self._own_filters = tuple(filters)
        self.ordering = Ordering(self.getitem)
        self.tests |= self.ordering.tests()
        self.filters = {**{name: self.filters[name] for name in KEPT}, **self.ordering.filters(), **filters}
        self.filters |= {"_counted": budget.counted, "_weighed": budget.weighed, "_truth": truth, "_paid": self._paid}
        self.filters["_callee"] = lambda value, name: value if _is_function(value) else functions.get(name, value)

    def compiled(self, source: str) -> tuple[Render, frozenset[str]]:
        """A function from names to the rendered text, and the names that it reads. Raises TemplateSyntaxError."""
        code, used = _code(source, self._own_filters)
        template = Template.from_code(self, code, {})

        def render(names: Mapping[str, Any]) -> tuple[str, Context]:
            context = template.new_context(names, shared=True)  # type: ignore[arg-type]
            parts = []
            try:
                for part in template.root_render_func(context):
                    self.budget.afford(len(part))
                    parts.append(part)
            except Exception:  # noqa: BLE001 (raised again, with the template's own line in its traceback)
                self.handle_exception()
            return self.budget.weighed("".join(parts)), context

        return render, used

    def quoted(self, source: str) -> list[str]:
        try:
            return list(_printed_texts(self.parse(f"{{{{ {source} }}}}").body[0]))
        except (TemplateSyntaxError, RecursionError):
            return []  # compiling it reports the fault

    def _paid(self, value: Any) -> Any:
        """Charge for what a filter or a call gave. Lazy results become lists, so that they can be counted."""
        if isinstance(value, Iterator):
            return list(self.budget.counted(value))
        self.budget.spend(1 + (len(value) // 50 if isinstance(value, str | list | range) else 0))
        return value

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Undefined) or (isinstance(obj, _MAPPINGS) and attribute in obj):
            return obj[attribute]
        if isinstance(obj, str) and (name := dict(_TEXT_METHODS).get(attribute)):
            defaults = (None,) if name == "split" else ()
            return lambda *arguments: self.filters[name](obj, *(arguments or defaults))
        if attribute in (_LOOP if isinstance(obj, LoopContext) else _METHODS) and hasattr(obj, attribute):
            return getattr(obj, attribute)
        known = [key for key in obj if isinstance(key, str)] if isinstance(obj, Mapping) else []
        return self.undefined(hint=f"there is no '{attribute}' here: {suggest(attribute, known)}")

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, Mapping) and isinstance(argument, str):
            return self.getattr(obj, argument)
        key = str(argument) if isinstance(obj, Mapping) else numeric(argument)
        try:
            return obj[key]
        except (LookupError, TypeError):
            return self.undefined(hint=f"there is no item {argument} here: check the length first")

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "+" and any(type(side) in (str, Quoted) for side in (left, right)):
            joined = self.filters["join"]([left, right])
            return Quoted.of(joined, joined.printed, joined.where)
        left, right = numeric(left), numeric(right)
        # Python would repeat or join a field such as `25%`, which was meant as a number.
        for side in (left, right):
            if isinstance(side, Scalar) and not (operator == "*" and _SYMBOLS.fullmatch(side)):
                raise NotANumber(side)
        sized = [side for side in (left, right) if isinstance(side, str | list | tuple)]
        if sized and operator == "%":
            raise TypeError("% needs two numbers")
        if sized:
            times = next((side for side in (left, right) if isinstance(side, int) and operator == "*"), 1)
            self.budget.afford(weight(sized) * times)
        elif operator == "**" and abs(right) > 64:
            raise OverBudget("this power is over the limit of 64")
        result = super().call_binop(context, operator, left, right)
        if isinstance(result, int | float) and abs(result) > _LARGEST:
            raise OverBudget("this number is over the limit of 10^18")
        return result

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return super().call_unop(context, operator, numeric(arg))


@lru_cache(maxsize=2048)
def _code(source: str, filters: tuple[str, ...]) -> tuple[CodeType, frozenset[str]]:
    """Compiling needs only the filters' names, so each language, and each redraw of the preview, can reuse it."""
    sandbox = Sandbox(dict.fromkeys(filters, str), {}, Budget())
    tree: nodes.Template = _Guard(sandbox).visit(sandbox.parse(source)).set_environment(sandbox)
    used = frozenset(name.name for name in tree.find_all(nodes.Name) if name.ctx == "load")
    return sandbox.compile(tree), used


def _is_function(value: Any) -> bool:
    return callable(value) and not isinstance(value, Undefined)


class _Guard(NodeTransformer):
    """Rewrites a template so that each loop, list and join is charged to the budget."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.known = [name for name in sandbox.filters if not name.startswith("_")]

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        if (isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS)) or getattr(node, "recursive", False):
            raise TemplateSyntaxError("only if, for and set work between {% and %}", node.lineno)
        if isinstance(node, nodes.Filter) and node.name not in (*self.known, TRANSLATED):
            message = f"there is no filter '{node.name}': {suggest(node.name, self.known)}"
            raise TemplateSyntaxError(message, node.lineno)
        node = self.generic_visit(node)
        if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name):
            # A field may have a function's name, as a bow's `range` does.
            node.node = _through("_callee", node.node, nodes.Const(node.node.name))
        if isinstance(node, nodes.For):
            node.iter = _through("_counted", node.iter)
        if isinstance(node, nodes.If | nodes.CondExpr):
            node.test = _through("_truth", node.test)
        if isinstance(node, nodes.Not):
            node.node = _through("_truth", node.node)
        if isinstance(node, nodes.Compare) and all(step.op in COMPARISONS for step in node.ops):
            steps = (part for step in node.ops for part in (nodes.Const(step.op), step.expr))
            return _through("_in_order", node.expr, *steps)
        if isinstance(node, nodes.Concat):
            return _through("join", nodes.List(node.nodes, lineno=node.lineno))
        if isinstance(node, nodes.List | nodes.Dict) or (isinstance(node, nodes.Tuple) and node.ctx == "load"):
            return _through("_weighed", node)
        return _through("_paid", node) if isinstance(node, nodes.Filter | nodes.Call) else node


def _printed_texts(node: nodes.Node | None) -> Iterator[str]:
    """Not those in a condition or an index, which are only compared."""
    parts: list[Any] = []
    if isinstance(node, nodes.Const) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, nodes.CondExpr):
        parts = [node.expr1, node.expr2]
    elif isinstance(node, nodes.Filter):
        parts = [node.node, *(node.args[:1] if node.name in ("d", "default", "join") else ())]
    elif isinstance(node, nodes.Getitem):
        parts = [node.node]
    elif isinstance(node, nodes.Pair):
        parts = [node.value]
    elif isinstance(node, nodes.Output | nodes.Concat | nodes.Add | nodes.Or | nodes.List | nodes.Dict):
        parts = list(node.iter_child_nodes())
    for part in parts:
        yield from _printed_texts(part)


def _through(name: str, node: Any, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)
