"""Rule text to syntax tree, with syntax errors in an author's words."""

import threading
from collections.abc import Iterator
from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken
from lark.exceptions import VisitError
from lark.indenter import Indenter

from adjudicator.errors import InputError, nearest
from adjudicator.language.sources import Source, grammar
from adjudicator.language.syntax.base import At, Node
from adjudicator.language.syntax.expressions import Expression
from adjudicator.language.trees import DeclarationBuilder
from adjudicator.text import listed, quoted

_IN_WORDS = {
    "NAME": "a name",
    "ID": "a rule's number or id",
    "RULE_NAME": "a rule's name",
    "LETTER": "a reading's letter",
    "NUMBER": "a number",
    "CELL": "a table cell",
    "TEXT": "text in double quotes",
    "A": "`a`",
    "THIS_MODEL": "`this model`",
    "THIS_RULE": "`this rule`",
    "ADDITION": "`+`",
    "MULTIPLICATION": "`*`",
    "_NL": "the end of the line",
    "_INDENT": "an indented line",
    "_DEDENT": "the end of the block",
    "$END": "the end of the file",
}
# What word processors make of an apostrophe and a space.
_AS_TYPED = str.maketrans("\u2019\xa0", "' ")
# The layout keeps its levels in the parser, so threads must take turns.
_ONE_AT_A_TIME = threading.Lock()
_SLIPS = {".": "; a clause ends with no full stop"}


class _Layout(Indenter):
    """Blocks by indentation. A deeper line that follows no colon continues the line above."""

    NL_type = "_NL"
    INDENT_type = "_INDENT"
    DEDENT_type = "_DEDENT"
    OPEN_PAREN_types: list[str] = []  # noqa: RUF012
    CLOSE_PAREN_types: list[str] = []  # noqa: RUF012
    tab_len = 4

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return super().process(self._joined(stream))  # type: ignore[no-any-return,no-untyped-call]

    def _joined(self, stream: Iterator[Token]) -> Iterator[Token]:
        previous = None
        for token in stream:
            if token.type == "_NL":
                indent = len(token.rsplit("\n", 1)[1].replace("\t", " " * self.tab_len))
                if indent > self.indent_level[-1] and previous != ":":
                    continue
                if indent < self.indent_level[-1] and indent not in self.indent_level:
                    raise _MisplacedError(token.end_line or 1, "this line's indentation matches no line above it")
            elif token.type == "TEXT" and self._runs_on(token):
                raise _MisplacedError(token.line or 1, "this text has no closing double quote")
            previous = token
            yield token

    def _runs_on(self, text: Token) -> bool:
        lines = [line.expandtabs(self.tab_len) for line in text.split("\n")[1:] if line.strip()]
        return any(len(line) - len(line.lstrip()) <= self.indent_level[-1] for line in lines)


class _MisplacedError(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


@cache
def _lark() -> Lark:
    return Lark(grammar(), parser="lalr", start=["file", "expr"], postlex=_Layout(), propagate_positions=True)


@lru_cache(maxsize=64)
def parse(source: Source) -> list[Node]:
    text = source.text.translate(_AS_TYPED) + "\n"
    tree = _tree(text, "file", At(source.name, 1, 1))
    inner_trees: dict[str, Tree[Token]] = {}

    def parse_inner(inner: str, at: At) -> Expression:
        if inner not in inner_trees:
            inner_trees[inner] = _tree(inner, "expr", at)
        built: Expression = DeclarationBuilder(at, inner, parse_inner).transform(inner_trees[inner])
        return built

    try:
        entries: list[Node] = DeclarationBuilder(At(source.name, 1, 1), text, parse_inner).transform(tree)
    except (VisitError, RecursionError) as error:
        cause: BaseException = error
        while isinstance(cause, VisitError):
            cause = cause.orig_exc
        if isinstance(cause, RecursionError):
            raise At(source.name, 1, 1).error("an expression or block is nested too deeply") from None
        raise cause from None
    return entries


def _tree(text: str, start: str, origin: At) -> Tree[Token]:
    try:
        with _ONE_AT_A_TIME:
            return _lark().parse(text, start=start)
    except _MisplacedError as error:
        raise origin.advanced(error.line, 1).error(error.message) from None
    except UnexpectedInput as error:
        raise _explain(error, text, origin) from None


def _explain(error: UnexpectedInput, text: str, origin: At) -> InputError:
    at = origin.advanced(max(error.line or 1, 1), max(error.column or 1, 1))
    if isinstance(error, UnexpectedCharacters):
        if error.char in '"“”':
            return at.error('text needs a straight double quote (") at each end')
        if not error.char.isprintable():
            return at.error(f"remove the invisible character U+{ord(error.char):04X} here")
        return at.error(f"{quoted(error.char)} has no meaning here{_SLIPS.get(error.char, '')}")
    assert isinstance(error, UnexpectedToken)
    names = error.accepts or error.expected
    patterns = {terminal.name: terminal.pattern.value for terminal in _lark().terminals}
    keywords = [patterns[name] for name in names if name not in _IN_WORDS]
    is_layout = error.token.type in ("_NL", "_INDENT", "_DEDENT", "$END")
    found = _IN_WORDS[error.token.type] if is_layout else quoted(error.token)
    if is_layout and ":" in keywords:
        return at.error("this line needs a colon at its end")
    if ":" in keywords and not text[: error.token.start_pos].rpartition("\n")[2].strip():
        return at.error("the line above this needs a colon at its end")
    if not is_layout and (best := nearest(error.token, keywords)):
        return at.error(f"{found} cannot stand here; did you mean `{best}`?")
    wanted = sorted({_IN_WORDS.get(name) or f"`{patterns[name]}`" for name in names})
    hint = f"; expected {listed(wanted, 'or')}" if len(wanted) <= 10 else ""
    return at.error(f"{found} cannot stand here{hint}")
