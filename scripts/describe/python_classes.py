# SPDX-License-Identifier: GPL-3.0-or-later
"""The Python classes of the blocks and of the array operations, with their annotations."""

import re
import textwrap
from pathlib import Path
from typing import Dict, List

from .model import LICENCE, NOTICE, ROOT, Argument, Description, Method, Variant

_HEAD = f"# {LICENCE}\n# {NOTICE}\n# flake8: noqa\n"
_TYPING = "from typing import Any, Iterable, List, Optional\n"
_BLOCKS = f'''{_HEAD}"""The blocks that have a description."""

from os import fspath as _fspath
{_TYPING}
from cudsp_arrays import constellations as _constellations

from .cudsp_python import (_block, _composite_block, _host_block, _invoke, _sync_block,
                           _sync_decimator, _sync_interpolator, fresh_seed as _fresh_seed)


def _analog() -> Any:
    from gnuradio import analog
    return analog


def _part(block_class: Any, *place: Any) -> Any:
    part = block_class.__new__(block_class)
    block_class.__base__.__init__(part, *place)
    return part


def _seed_or_fresh(seed: Any) -> Any:
    return _fresh_seed() if seed is None else seed
'''
_ARRAYS = f'''{_HEAD}"""The operations, as they are called on arrays."""

{_TYPING}
from . import constellations as _constellations
from .operation import Operation
'''
DEVICE_HELP = "device: 'auto', 'cpu', 'cuda' or 'cuda:N'."
_USUAL_COST = 2.5  # of a stock block that does little but move its samples
_NUMPY_LETTERS = {"c": "F", "f": "f", "d": "d", "z": "D", "s": "h", "i": "i", "b": "B"}


def wrapped(text: str) -> str:
    """Only the further lines of an argument's help are indented."""
    return "\n".join(
        textwrap.fill(line, 96, subsequent_indent="    " if re.match(r"\w+: ", line) else "")
        for line in text.split("\n"))


def block_help(one: Description) -> str:
    if not one.takes_device:
        return wrapped(one.help)
    return wrapped(one.help + ("\n" if one.arguments else "\n\n") + DEVICE_HELP)


def _docstring(text: str, indent: str) -> str:
    text = text.replace("\\", "\\\\").replace('"', '\\"') + "\n" * ("\n" in text)
    return textwrap.indent(f'"""{text}"""\n', indent)


def _parameter(one: Argument, variant: Variant) -> str:
    kind = variant.resolved(one.type).python
    if one.default == "None" and not kind.startswith("Optional"):
        kind = f"Optional[{kind}]"
    return f", {one.name}: {kind}" + (f" = {one.default}" if one.default else "")


def _declared(arguments: List[Argument], variant: Variant) -> str:
    return "self" + "".join(_parameter(one, variant) for one in arguments)


def _method(method: Method, variant: Variant, call: str) -> str:
    result = variant.resolved(method.result).python.replace("Iterable", "List")
    return (f"\n    def {method.name}({_declared(method.arguments, variant)}) -> {result}:\n"
            + (_docstring(wrapped(method.help), " " * 8) if method.help else "")
            + f"        {'return ' * (method.result != 'void')}{call}\n")


def _passed(arguments: List[Argument]) -> str:
    return "".join(f", {one.name}" for one in arguments)


def _block(one: Description, variant: Variant) -> str:
    def converted(arguments: List[Argument]) -> List[str]:
        return [variant.resolved(each.type).from_python.format(each.name) for each in arguments]

    def call(method: Method) -> str:
        passed = ", ".join([f'"{variant.name}", "{method.name}"', *converted(method.arguments)])
        return variant.resolved(method.result).to_python.format(f"_invoke(self, {passed})")

    given = converted(one.arguments)
    taken = one.around_device([_parameter(each, variant) for each in one.arguments],
                              ', device: str = "auto"')
    methods = [_method(method, variant, call(method)) for method in one.methods
               if method.is_on_blocks]
    methods += [_method(method, variant,
                        f"super().{method.name}({_passed(method.arguments)[2:]})")
                for method in one.inherited_methods]
    methods += [f'\n    @property\n    def {name}(self) -> "{part["class"]}":\n'
                f'        return _part({part["class"]}, self, "{variant.name}", "{name}")\n'
                for name, part in one.parts.items()]
    return (f"\n\nclass {variant.name}(_{one.base}):\n{_docstring(block_help(one), '    ')}\n"
            f"    def __init__(self{''.join(taken)}) -> None:\n"
            f'        _{one.base}.__init__(self, "{variant.name}", '
            f"({', '.join(given)}{',' * (len(given) == 1)}), "
            f"{'device' if one.takes_device else repr('cpu')})\n" + "".join(methods))


def _array(one: Description) -> str:
    def passed(arguments: List[Argument]) -> str:
        return "".join(", " + variants[0].resolved(each.type).from_array_call.format(each.name)
                       for each in arguments)

    # Of those that suit the input, the first that takes the arguments is used.
    variants = sorted(one.array_variants, key=lambda variant: sum(
        "complex" in each for each in variant.parameters.values()))
    letters = [(each.name, _NUMPY_LETTERS.get(re.sub("^v", "", each.suffix)[:1], "f"))
               for each in variants]
    seeds = [place for place, each in enumerate(one.arguments) if each.type.startswith("seed[")]
    methods = [_method(method, variants[-1], f"self._{'ask' if method.is_getter else 'change'}"
                       f'("{method.name}"{passed(method.arguments)})')
               for method in one.methods if method.is_on_arrays]
    return (f"\n\nclass {one.array_name}(Operation):\n{_docstring(wrapped(one.help), '    ')}\n"
            f"    _variants = {letters}\n"
            + "".join(f"    _seed_place = {place}\n" for place in seeds)
            + f"\n    def __init__({_declared(one.arguments, variants[-1])}) -> None:\n"
            f"        super().__init__({passed(one.arguments)[2:]})\n" + "".join(methods))


def _exports(names: List[str]) -> str:
    return "\n\n__all__ = [\n" + "".join(f'    "{name}",\n' for name in sorted(names)
                                         if name[0] != "_") + "]\n"


def _stock_ids(described: List[Description]) -> str:
    rows = "".join(
        f'    "{key}": ("{one.grc_id}", {one.stock.get("cost", _USUAL_COST)}),\n'
        for one in described for key in one.stock_ids())
    return (f'{_HEAD}"""The twins of GNU Radio Companion\'s blocks, by their ids."""\n\n'
            f"# The twin's id, and the nanoseconds that the stock block takes for a sample.\n"
            f"TWINS_AND_COSTS = {{\n{rows}}}\n")


def python_classes(described: List[Description]) -> Dict[Path, str]:
    blocks = [(one, variant) for one in described if one.cpp_class for variant in one.variants]
    aliases = {one.entry["aliases"].format(variant.suffix): variant.name
               for one, variant in blocks if "aliases" in one.entry}
    arrays = [one for one in described if one.array_name]
    return {ROOT / "python/cudsp/described.py": "".join([
                _BLOCKS, *(_block(*each) for each in blocks),
                "\n\n", *(f"{alias} = {name}\n" for alias, name in aliases.items()),
                _exports([*aliases, *(variant.name for _, variant in blocks)])]),
            ROOT / "python/cudsp_arrays/described.py": "".join([
                _ARRAYS, *map(_array, arrays), _exports([one.array_name for one in arrays])]),
            ROOT / "python/cudsp/stock_ids.py": _stock_ids(described)}
