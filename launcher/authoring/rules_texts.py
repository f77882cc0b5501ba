"""Finds the texts that Python rules show to players, by reading their source."""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator

_REFUSALS = ("IllegalMove", "InvalidSettings")
_WRITERS = ("describe_move", "view_text", "roles")
_MOST_GAPS = 9


def rules_texts(modules: Collection[ast.Module]) -> Iterator[str]:
    """Refusals, reasons, and what `describe_move`, `view_text` and `roles` write."""
    finder = _Finder(modules)
    for node in (node for module in modules for node in ast.walk(module)):
        if isinstance(node, ast.Call):
            is_refusal = ast.unparse(node.func).rpartition(".")[2] in _REFUSALS
            reasons = [each.value for each in node.keywords if each.arg == "reason"]
            for value in [*node.args[:1], *reasons] if is_refusal else reasons:
                yield from finder.texts_in(value)
        elif isinstance(node, ast.FunctionDef) and node.name in _WRITERS:
            for text in finder.texts_in(node):
                # A line is looked up without its indent and its mark for bold.
                yield from (line.strip().removeprefix("> ") for line in text.splitlines())


class _Finder:
    """Follows a name to what any module sets it to at its top level, such as a list of colours."""

    def __init__(self, modules: Collection[ast.Module]) -> None:
        self._values: defaultdict[str, list[ast.expr]] = defaultdict(list)
        for statement in (statement for module in modules for statement in module.body):
            match statement:
                case ast.Assign([ast.Name(name)], ast.expr() as value) | ast.AnnAssign(
                    ast.Name(name), _, ast.expr() as value
                ):
                    self._values[name].append(value)
                case ast.FunctionDef(name):
                    returns = (each for each in ast.walk(statement) if isinstance(each, ast.Return))
                    self._values[name] += [each.value for each in returns if each.value]

    def texts_in(self, node: ast.AST) -> Iterator[str]:
        match node:
            case ast.Constant(str() as text):
                yield text
            case ast.JoinedStr(parts):
                yield from _with_gaps(parts)
                for part in parts:
                    if isinstance(part, ast.FormattedValue):
                        yield from self.texts_in(part.value)
            case ast.Call(ast.Attribute(ast.Constant(str() as words), "split"), []):
                yield from words.split()
            case ast.Call(ast.Attribute(table, "get"), [_, *default]):
                yield from self._texts_in_all(table, *default)
            case ast.Name(name):
                # Each is followed once, so that names which refer to each other come to an end.
                yield from self._texts_in_all(*self._values.pop(name, ()))
            case ast.Attribute(owner, name):
                yield from self._texts_in_all(owner, ast.Name(name))
            case ast.Expr(ast.Constant()) | ast.Compare() | ast.arguments():
                # A docstring, or text that only the rules read.
                pass
            case ast.Subscript(table):
                yield from self.texts_in(table)
            case ast.Dict(_, values):
                yield from self._texts_in_all(*values)
            case _:
                yield from self._texts_in_all(*ast.iter_child_nodes(node))

    def _texts_in_all(self, *nodes: ast.AST) -> Iterator[str]:
        return (text for node in nodes for text in self.texts_in(node))


def _with_gaps(parts: list[ast.expr]) -> Iterator[str]:
    gaps = [part for part in parts if not isinstance(part, ast.Constant)]
    if len(gaps) <= _MOST_GAPS:
        yield "".join(
            str(part.value) if isinstance(part, ast.Constant) else f"%{gaps.index(part) + 1}"
            for part in parts
        )
