"""YAML as nodes that know their place. A scalar stays text until its reader says what it should be."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import yaml
from msgspec import Struct

from ..errors import InputError, did_you_mean
from . import spelling
from .files import read_text
from .not_covered import not_covered
from .other_names import hint
from .spelling import Plain

MAX_DEPTH = 40
#: Counted with aliases expanded, which is what stops a file of nested aliases.
MAX_NODES = 1_000_000

T = TypeVar("T")
_TOO_DEEP = f"the nesting is deeper than the limit of {MAX_DEPTH}."
_NULLS = ("", "~", "null", "Null", "NULL")
_PLAIN_TAGS = (None, "!", *(f"tag:yaml.org,2002:{t}" for t in ("str", "int", "float", "bool", "map", "seq")))
#: The pieces that YAML cuts `(1, 2, 3)` into, where it stands between braces or brackets.
_FIRST_PIECE = re.compile(r"(new )?[\w.]* ?\( ?[\w:.+\-−/°]*\d[\w°]* ?")
_LATER_PIECE = re.compile(r"[\w:.+\-−/°∞ ]+(\))?")
_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_DOUBTFUL_COMMENT = re.compile(r"[ \t]+#(\S.*|$)")
_UNQUOTED_COLOUR = re.compile(r"[\[{,:]\s*#[0-9a-fA-F]{3,8}\s*[,}\]]")


class Node(Struct, frozen=True, gc=False):
    #: Text, None for an empty value, a list, or a mapping's pairs by key.
    content: "str | list[Node] | dict[str, tuple[Node, Node]] | None"
    file: str
    line: int
    size: int = 1
    height: int = 0
    #: What YAML took for a comment, but may be the rest of this unquoted text, as in `You are #1`.
    cut: str = ""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    def fail(self, cause: str) -> NoReturn:
        raise InputError(f"{self.place}: {cause}")

    def _expected(self, what: str) -> NoReturn:
        self.fail(f"expected {what}, but found {spelling.described(self.content)}.")

    def text(self) -> str:
        return self.content if isinstance(self.content, str) else self._expected("a value")

    def require_uncut(self) -> None:
        """For a text in which every character counts."""
        if self.cut and self.content is not None:
            self.fail(
                f"YAML reads '{spelling.shortened(self.cut.strip())}' as a comment, which leaves the text "
                f"'{spelling.shortened(self.text())}'. Put the text between quotes, or a space after the '#'."
            )

    def prose(self) -> str:
        """A remark for people, in which `see bug #12` is kept whole. It may be empty."""
        return (("" if self.content is None else self.text()) + self.cut).strip()

    def read(self, parse: Callable[..., T], *args: object) -> T:
        try:
            return parse(self.text(), *args)
        except ValueError as error:
            self.fail(str(error))

    def items(self) -> "list[Node]":
        return self.content if isinstance(self.content, list) else self._expected("a list")

    def one_or_more(self) -> "list[Node]":
        return self.content if isinstance(self.content, list) else [self]

    def pairs(self) -> "dict[str, tuple[Node, Node]]":
        return self.content if isinstance(self.content, dict) else self._expected("keys and values")

    def plain(self) -> Plain:
        if isinstance(self.content, list):
            return [item.plain() for item in self.content]
        if isinstance(self.content, dict):
            return {text: value.plain() for text, (_, value) in self.content.items()}
        return self.content

    def as_mapping(self) -> "Node":
        """A bare word as a key with no value, so that `cancel` reads like `cancel:`."""
        if not isinstance(self.content, str):
            return self
        return Node({self.content: (self, Node(None, self.file, self.line))}, self.file, self.line)

    def fields(self, known: tuple[str, ...], required: tuple[str, ...] = ()) -> "dict[str, Node]":
        fields: dict[str, Node] = {}
        previous = None
        for text, (key, value) in self.pairs().items():
            name = spelling.find_name(text, known)
            if name is None:
                if (
                    value.content is None
                    and text[:1].isdigit()
                    and previous
                    and isinstance(previous.content, str)
                ):
                    key.fail(spelling.comma_advice(f"{previous.content},{text}"))
                advice = _key_advice(text, value, known, previous)
                key.fail(not_covered(text) or f"unknown key '{spelling.shortened(text)}' here.{advice}")
            if name in fields:
                key.fail(f"the key '{name}' is repeated.")
            fields[name] = previous = value
        for name in required:
            if name not in fields:
                self.fail(f"the key '{name}' is missing.")
        return fields

    def require_format(self, latest: int) -> None:
        """For the value of a `format` key."""
        if not 1 <= self.read(spelling.integer) <= latest:
            self.fail(f"format {self.text()} is unknown to this release, which reads up to {latest}.")


def _key_advice(text: str, value: Node, known: tuple[str, ...], previous: Node | None) -> str:
    if value.content is None and ":" in text:
        return f" Did you mean '{text.replace(':', ': ', 1)}', with a space?"
    advice = hint(text, known)
    if (
        value.content is None
        and previous
        and isinstance(previous.content, str)
        and previous.line == value.line
    ):
        return f"{advice} If it is part of a text with a comma, put that text between quotes."
    return advice


def read_yaml(path: Path) -> Node:
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path) -> Node:
    try:
        events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        documents = _Builder(str(path), events, _LINE_BREAK.split(text)).documents()
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        raise InputError(
            f"{path}:{line}: YAML does not allow the character U+{error.character:04X}."
        ) from None
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(path, text, error) from None
    if not documents:
        raise InputError(f"{path}:1: the file is empty.")
    if len(documents) > 1:
        documents[1].fail("a second YAML document starts here, and a file has one. Remove the '---'.")
    return documents[0]


def _syntax_error(path: Path, text: str, error: yaml.MarkedYAMLError) -> InputError:
    lines = text.split("\n")
    index = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    indent = lines[index][: len(lines[index]) - len(lines[index].lstrip(" \t-"))]
    if "nesting depth" in str(error.problem):
        return InputError(f"{path}:{index + 1}: {_TOO_DEEP}")
    if "\t" in indent:
        return InputError(f"{path}:{index + 1}: YAML does not allow a tab here. Indent with spaces.")
    if any("\xa0" in line for line in lines[max(index - 1, 0) : index + 1]):
        return InputError(
            f"{path}:{index + 1}: there is a no-break space on or just above this line. Retype it."
        )
    for number in range(error.context_mark.line if error.context_mark else index, index + 1):
        if _UNQUOTED_COLOUR.search(lines[number]):
            return InputError(f"{path}:{number + 1}: {spelling.QUOTE_A_COLOUR}")
    context = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
    advice = " Put text that has ': ' in it between quotes." if "mapping values" in str(error.problem) else ""
    return InputError(f"{path}:{index + 1}: this is not valid YAML: {error.problem}{context}.{advice}")


class _Builder:
    def __init__(self, file: str, events: Iterator[Any], lines: list[str]) -> None:
        self._file = file
        self._events = events
        self._lines_with_hash = {index: line for index, line in enumerate(lines) if "#" in line}
        self._anchors: dict[str, Node] = {}
        self._size = 0
        #: The ids of unquoted nodes that open a parenthesis.
        self._openers: set[int] = set()

    def documents(self) -> list[Node]:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        return [node for _ in starts if (node := self._node(next(self._events), 0)).content is not None]

    def _node(self, event: Any, depth: int) -> Node:
        line, size_before = event.start_mark.line + 1, self._size
        self._size += 1
        if type(event) is yaml.ScalarEvent:
            node = self._scalar(event, line)
            if "(" in event.value and not event.style and _FIRST_PIECE.fullmatch(event.value):
                self._openers.add(id(node))
        elif type(event) is yaml.AliasEvent:
            return self._alias(str(event.anchor), Node(None, self._file, line), depth)
        else:
            if depth >= MAX_DEPTH:
                Node(None, self._file, line).fail(_TOO_DEEP)
            inner = []
            while not isinstance(following := next(self._events), yaml.CollectionEndEvent):
                inner.append(self._node(following, depth + 1))
            if self._openers and event.flow_style:
                inner = self._rejoined(inner, stride=1 if type(event) is yaml.SequenceStartEvent else 2)
            height = max((child.height for child in inner), default=0) + 1
            content = inner if type(event) is yaml.SequenceStartEvent else _pairs(inner)
            node = Node(content, self._file, line, self._size - size_before, height)
        if event.tag not in _PLAIN_TAGS:
            node.fail(f"the tag '{event.tag}' means nothing here.")
        if self._size > MAX_NODES:
            node.fail(f"the file has more than the limit of {MAX_NODES:,} values.")
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _scalar(self, event: Any, line: int) -> Node:
        if event.style:
            return Node(event.value, self._file, line)
        last_line = self._lines_with_hash.get(event.end_mark.line)
        cut = last_line and _DOUBTFUL_COMMENT.match(last_line, event.end_mark.column)
        content = None if event.value in _NULLS else event.value
        return Node(content, self._file, line, cut=cut[0] if cut else "")

    def _rejoined(self, nodes: list[Node], stride: int) -> list[Node]:
        """Puts `(1, 2, 3)` together again. In a mapping, each later piece has become a key without a value."""
        joined, index = [], 0
        while index < len(nodes):
            node, index = nodes[index], index + 1
            pieces = [str(node.content)] if id(node) in self._openers else []
            self._openers.discard(id(node))
            for place in range(index, len(nodes), stride) if pieces else ():
                piece = _LATER_PIECE.fullmatch(str(nodes[place].content))
                if not piece or any(value.content is not None for value in nodes[place + 1 : place + stride]):
                    break
                pieces.append(piece[0])
                if piece[1]:
                    node, index = Node(", ".join(pieces), node.file, node.line), place + stride
                    break
            joined.append(node)
        return joined

    def _alias(self, anchor: str, here: Node, depth: int) -> Node:
        if anchor not in self._anchors:
            here.fail(
                f"no anchor '&{anchor}' is complete before this alias.{did_you_mean(anchor, self._anchors)}"
            )
        node = self._anchors[anchor]
        self._size += node.size
        if self._size > MAX_NODES:
            here.fail(f"aliases expand the file past the limit of {MAX_NODES:,} values.")
        if depth + node.height > MAX_DEPTH:
            here.fail(f"aliases make the nesting deeper than the limit of {MAX_DEPTH}.")
        return node


def _pairs(nodes: list[Node]) -> dict[str, tuple[Node, Node]]:
    merged: dict[str, tuple[Node, Node]] = {}
    own: dict[str, tuple[Node, Node]] = {}
    for key, value in zip(nodes[::2], nodes[1::2], strict=True):
        text = key.text()
        if text == "<<":
            for source in value.one_or_more():
                merged = source.pairs() | merged
        elif text in own:
            if value.content is None and text.isdigit():
                key.fail("a number here has a comma. Write a decimal point.")
            key.fail(
                f"the key '{spelling.shortened(text)}' is repeated; it is also on line {own[text][0].line}."
            )
        else:
            own[text] = (key, value)
    return merged | own if merged else own
