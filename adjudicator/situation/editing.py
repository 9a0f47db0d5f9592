"""Changes one reading in an event file, and leaves every other character as it was.

YAML libraries that rewrite a whole file move or lose some comments, so the parser is used only to find the place.
"""

import json
from pathlib import Path

import yaml

from adjudicator.errors import Fault, InputError
from adjudicator.files import replace_file
from adjudicator.text import fold


def write_reading(path: Path, point: str, reading: str) -> None:
    try:
        text = _with_reading(path.read_bytes().decode(), point, reading)
    except (OSError, yaml.YAMLError) as error:
        raise InputError(Fault(f"cannot change the file: {getattr(error, 'strerror', error)}", str(path))) from None
    replace_file(path, text.encode())


def _with_reading(text: str, point: str, reading: str) -> str:
    plain = text.replace("\xa0", " ")
    root = yaml.compose(plain, yaml.SafeLoader)
    assert isinstance(root, yaml.MappingNode)
    # A file that is one pair of braces may be read as JSON elsewhere, so it gets quotes.
    written = json.dumps if root.flow_style else str
    pair = f"{written(point)}: {written(reading)}"
    if not (found := _find(root, "readings")):
        return _added(text, root, f'"readings": {{{pair}}}' if root.flow_style else f"readings:\n  {pair}")
    key, readings = found
    if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(plain, yaml.SafeLoader)):
        raise yaml.YAMLError("it uses an alias (`*`), so one change could alter several values; edit it by hand")
    if not isinstance(readings, yaml.MappingNode):
        if readings.start_mark.index == readings.end_mark.index and not root.flow_style:
            return _line_added(text, key.end_mark.index, key.start_mark.column + 2, pair)
        return _replaced(text, readings, f"{{{pair}}}")
    if not (found := _find(readings, point)):
        return _added(text, readings, pair)
    items = found[1].value if isinstance(found[1], yaml.SequenceNode) else [found[1]]
    for item, letters in reversed(list(zip(items, reading.split(maxsplit=len(items) - 1), strict=False))):
        text = _replaced(text, item, written(letters))
    return text


def _find(mapping: yaml.Node, key: str) -> tuple[yaml.Node, yaml.Node] | None:
    return next((pair for pair in mapping.value if fold(pair[0].value) == key), None)


def _replaced(text: str, node: yaml.Node, new: str) -> str:
    return text[: node.start_mark.index] + new + text[_end(text, node) :]


def _end(text: str, node: yaml.Node) -> int:
    """Just after a node's last character, and before any comment that follows."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _end(text, node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return len(text[: node.end_mark.index].rstrip())


def _added(text: str, mapping: yaml.MappingNode, pair: str) -> str:
    if not mapping.flow_style:
        return _line_added(text, _end(text, mapping), mapping.value[0][0].start_mark.column, pair)
    place = _end(text, mapping.value[-1][1]) if mapping.value else mapping.end_mark.index - 1
    return f"{text[:place]}{', ' if mapping.value else ''}{pair}{text[place:]}"


def _line_added(text: str, after: int, indent: int, lines: str) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    rest, _, below = text[after:].partition(newline)
    new = "".join(f"{' ' * indent}{line}{newline}" for line in lines.split("\n"))
    return f"{text[:after]}{rest}{newline}{new}{below}"
