# SPDX-License-Identifier: GPL-3.0-or-later
"""YAML and JSON as trees of text that know their place.

YAML's own types would make text of 1e-6, eight of 010 and False of a radio called no. Here the
key decides what its value is.
"""

import argparse
import contextlib
import difflib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Collection, Dict, Iterator, List, NoReturn, Optional

import yaml

from ..common.command import explain
from . import quantities

MOST_BYTES, MOST_VALUES, MOST_DEPTH = 2**20, 2**19, 16
_MOST_LISTED = 80
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class PlacedError(ValueError):
    """Its message says where."""


@dataclass
class Node:
    value: Any  # text, a list of nodes, or a dict of them
    place: str
    key: str = ""
    size: int = 1  # these two with what its aliases stand for
    height: int = 0

    def fail(self, problem: str) -> NoReturn:
        raise PlacedError(f"{self.place}: {problem}")

    @contextlib.contextmanager
    def blamed(self, what: str = "") -> Iterator[None]:
        """Gives an error this place, or if it reads "KEY is ...", that of the key within."""
        try:
            yield
        except PlacedError:
            raise
        except (ValueError, OSError, argparse.ArgumentTypeError) as error:
            subject = re.match(r"(?:the [\w ]*?)?(\w+)\S* is ", explain(error)[:100])
            inner = self.value if subject and isinstance(self.value, dict) else {}
            culprit = inner.get(subject and subject[1], self)
            culprit.fail(f"{what or self.key}: {explain(error)}")

    def _under(self, key: str) -> "Node":
        return Node(self.value, self.place, key)

    def entries(self) -> Dict[str, "Node"]:
        if not isinstance(self.value, dict):
            self.fail(f"{self.key} must hold keys and values, as in {{key: value}}")
        return {key: node._under(key) for key, node in self.value.items()}

    def fields(self, known: Collection[str], required: Collection[str] = (),
               prefix: str = "") -> Dict[str, "Node"]:
        """A null counts as left out. A key may start with `prefix`, which is dropped."""
        found: Dict[str, Node] = {}
        for spelt, node in self.entries().items():
            if (key := re.sub(f"^{prefix}", "", spelt)) in found:
                node.fail(f"{key} is given twice")
            found[key] = node._under(key)
        for key, node in found.items():
            if key not in known:
                node.fail(f"{self.key} has no key {key[:40]!r}{alternatives(key, known)}")
        found = {key: node for key, node in found.items()
                 if node.value not in ("null", "~") or key == "reverse"}
        for key in required:
            if key not in found:
                self.fail(f"{self.key} needs {key}")
        return found

    def items(self) -> List["Node"]:
        """One alone is a list of one."""
        nodes = self.value if isinstance(self.value, list) else [self] if self.value else []
        return [node._under(self.key) for node in nodes]

    def text(self) -> str:
        if not isinstance(self.value, str) or not self.value:
            self.fail(f"{self.key} must have one value")
        if "\ufffd" in self.value:
            self.fail(f"{self.key} is not UTF-8; save the file as UTF-8")
        return str(self.value)

    def choice(self, known: Collection[str], what: str) -> str:
        if self.text() not in known:
            self.fail(f"there is no {what} {self.text()[:40]!r}"
                      + alternatives(self.text(), known))
        return self.text()

    def real(self) -> float:
        with self.blamed():
            return quantities.real(self.key, self.text())

    def whole(self) -> int:
        with self.blamed():
            return quantities.whole(self.key, self.text())

    def delay(self, sample_rate: float) -> int:
        with self.blamed():
            return quantities.delay(self.text(), sample_rate)

    def complex(self) -> Any:
        with self.blamed():
            return quantities.real_or_complex(self.key, self.text())

    def boolean(self) -> bool:
        if self.text().lower() not in _BOOLEANS:
            self.fail(f"{self.key} must be true or false")
        return _BOOLEANS[self.text().lower()]

    def switch(self) -> Optional[bool]:
        """What it says, if it is a word such as true, off or none."""
        word = self.value.lower() if isinstance(self.value, str) else ""
        return False if word in ("none", "null") else _BOOLEANS.get(word)

    def nested(self, read: Callable[["Node"], Any]) -> Any:
        """Lists of any depth, or one value. A null in a list is None."""
        if isinstance(self.value, list):
            return [node.nested(read) for node in self.items()]
        return None if self.value in ("null", "~") else read(self)


def alternatives(word: str, known: Collection[str]) -> str:
    """The end of a message about an unknown word: a like one, if there is any, and them all."""
    word = word[:40].lower()
    near = [one for one in known if one.rpartition("_")[0] == word] or (
        difflib.get_close_matches(word, list(known), 1))
    listed = ", ".join([*known][:_MOST_LISTED]) + ", ..." * (len(known) > _MOST_LISTED)
    return "".join([f"; the nearest is {one}" for one in near[:1]]
                   + [f"; the choices are {listed}"] * bool(known))


def _mapping(children: List[Node]) -> Dict[str, Node]:
    own: Dict[str, Node] = {}
    merged: Dict[str, Node] = {}
    for key, node in zip(children[::2], children[1::2]):
        name = key._under("a key").text()
        if name == "<<":
            for other in node._under("<<").items():
                merged = {**other.entries(), **merged}
        elif name in own:
            key.fail(f"{name} is given twice")
        else:
            own[name] = Node(node.value, key.place)
    return {**merged, **own}


def _compose(event: Any, events: Iterator[Any], name: str, anchors: Dict[str, Node],
             depth: int) -> Node:
    node = Node(getattr(event, "value", ""), f"{name}, line {event.start_mark.line + 1}")
    if isinstance(event, yaml.AliasEvent):
        return anchors.get(event.anchor) or node.fail(
            f"*{event.anchor} must come after all of its &{event.anchor}")
    if isinstance(event, yaml.CollectionStartEvent):
        children = []
        while depth + node.height <= MOST_DEPTH and not isinstance(inner := next(events),
                                                                   yaml.CollectionEndEvent):
            children.append(_compose(inner, events, name, anchors, depth + 1))
            node.size += children[-1].size
            node.height = max(node.height, children[-1].height + 1)
            if node.size > MOST_VALUES:
                node.fail(f"with its aliases, it has more than {MOST_VALUES} values")
        if depth + node.height > MOST_DEPTH:
            node.fail(f"lists and keys are nested more than {MOST_DEPTH} deep")
        is_list = isinstance(event, yaml.SequenceStartEvent)
        node.value = children if is_list else _mapping(children)
    if event.anchor:
        anchors[event.anchor] = node
    return node


def read_yaml(path: Path) -> Node:
    with open(path, "rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise ValueError(f"{path} is larger than the {MOST_BYTES} bytes that a scenario may be")
    text = data.decode(json.detect_encoding(data), "replace").replace("\u00a0", " ")
    events = yaml.parse(text, yaml.CBaseLoader)
    try:
        documents = [_compose(next(events), events, str(path), {}, 0) for event in events
                     if isinstance(event, yaml.DocumentStartEvent)]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        has_tab = "\t" in "".join(text.splitlines()[line:line + 1])
        raise ValueError(f"{path}, line {line + 1}: {error.problem} {error.context or ''}"
                         + "; indent with spaces, not tabs" * has_tab) from None
    except yaml.YAMLError as error:
        raise ValueError(f"{path} is not text: {str(error).splitlines()[0]}") from None
    if len(documents := [one for one in documents if one.value]) != 1:
        raise ValueError(f"{path} holds {len(documents)} YAML documents; it must hold one")
    return documents[0]._under("the scenario")


def _from_json(value: Any, depth: int = 0) -> Node:
    if depth > MOST_DEPTH:
        raise RecursionError
    if isinstance(value, tuple):
        value = _mapping([_from_json(one, depth + 1) for pair in value for one in pair])
    elif isinstance(value, list):
        value = [_from_json(one, depth + 1) for one in value]
    elif not isinstance(value, str):
        value = json.dumps(value)
    return Node(value, "the request")


def read_json(data: bytes) -> Node:
    if len(data) > MOST_BYTES:
        raise ValueError(f"the request is longer than {MOST_BYTES} bytes")
    try:
        return _from_json(json.loads(data, object_pairs_hook=tuple))._under("it")
    except RecursionError:
        raise ValueError(f"the request is nested more than {MOST_DEPTH} deep") from None
    except (json.JSONDecodeError, UnicodeError) as error:
        raise ValueError(f"the request is not JSON: {error}") from None
