# SPDX-License-Identifier: GPL-3.0-or-later
"""Each twin's arguments, methods and GRC fields, against the GNU Radio that is installed.

A twin follows 3.10.12, so under an older release it may have more than stock.
"""

import ast
import inspect
import re

import numpy as np
from gnuradio import analog, blocks, channels, cudsp, digital, fft, filter, gr, network
from gnuradio.cudsp.tools.port.library import TWINS, Library
from gnuradio.fft import logpwrfft

import qa_support as qa

IS_OLDER = int(gr.minor_version()) < 12
REQUIRED = inspect.Parameter.empty


def pairs():
    """(name, ours, stock's)"""
    modules = [(cudsp, one)
               for one in (analog, blocks, channels, digital, fft, filter, network)]
    for ours, stock in [*modules, (cudsp.pfb, filter.pfb), (cudsp, logpwrfft)]:
        for name, block in vars(ours).items():
            if hasattr(block, "to_basic_block") and hasattr(stock, name):
                yield name, block, getattr(stock, name)


def value_of(text):
    if text is None:
        return REQUIRED
    enum = re.fullmatch(r"<.*: (\d+)>", text)
    return ast.literal_eval(enum[1] if enum else text)


def arguments(call):
    """The defaults by name, in order. Of overloads, the last is taken."""
    if inspect.isclass(call):
        call = call.__new__ if inspect.isfunction(call.__new__) else call.__init__
    if inspect.isfunction(call):
        found = {name: one.default for name, one in inspect.signature(call).parameters.items()}
    else:  # pybind11 has them only as text
        text = re.findall(r"\((.*)\) -> ", call.__doc__)[-1]
        found = {one[1]: value_of(one[2]) for one in re.finditer(
            r"(?:^|, )(\w+): .*?(?: = (.*?))?(?=, \w+: |$)", text)}
    return {name: default for name, default in found.items() if name != "self"}


def own_methods(stock):
    """Less those that every block has."""
    return {name for base in inspect.getmro(stock)
            if not base.__module__.startswith(("gnuradio.gr.", "pybind11", "builtins"))
            for name in vars(base)
            if not name.startswith("_") and callable(getattr(stock, name))}


class Python(qa.TestCase):
    def assert_takes(self, ours, stock):
        if "arg0" in stock:  # stock's argmax gives its argument no name
            stock = dict(zip(ours, stock.values()))
        self.assertEqual(list(ours)[:len(stock) if IS_OLDER else None], list(stock))
        self.assertNotIn(REQUIRED, [ours[name] for name in ours.keys() - stock.keys()])
        for name, default in stock.items():
            if default is not REQUIRED:
                self.assertIsNot(ours[name], REQUIRED, name)
            if default is not REQUIRED and "seed" not in name:  # with none, ours differ
                is_same = ours[name] == default or np.allclose(ours[name], default, 1e-7, 0)
                self.assertTrue(is_same, f"{name} is {ours[name]}, and in stock {default}")

    def test_all_twins_are_compared(self):
        self.assertGreater(len(list(pairs())), 130)
        self.assertEqual(arguments(analog.nbfm_rx), {
            "audio_rate": REQUIRED, "quad_rate": REQUIRED, "tau": 75e-6, "max_dev": 5e3})
        self.assertEqual(arguments(blocks.threshold_ff),
                         {"lo": REQUIRED, "hi": REQUIRED, "initial_state": 0})

    def test_constructors_take_the_arguments_of_stock_and_then_device(self):
        for name, ours, stock in pairs():
            with self.subTest(name):
                *given, last = arguments(ours).items()
                if last == ("vlen", 1):  # which stock lacks
                    *given, last = given
                self.assertEqual(last, ("device", "auto"))
                given = [one for one in given if (name, one[0]) != ("udp_source", "address")]
                self.assert_takes(dict(given), arguments(stock))

    def test_methods(self):
        for name, ours, stock in pairs():
            for method in own_methods(stock):
                with self.subTest(f"{name}.{method}"):
                    self.assert_takes(arguments(getattr(ours, method)),
                                      arguments(getattr(stock, method)))


def message_ports(descriptor):
    return {(side, port.get("id", port.get("label"))) for side in ("inputs", "outputs")
            for port in descriptor.get(side, []) if port.get("domain") == "message"}


class Companion(qa.TestCase):
    def test_twins_have_the_fields_choices_and_message_ports_of_stock(self):
        library = Library()
        for key, twin in TWINS.items():
            with self.subTest(key):
                ours = library[twin]
                fields = {one["id"]: one for one in ours["parameters"]}
                for field in library[key].get("parameters", []):
                    self.assertIn(field["id"], fields)
                    own = fields[field["id"]]
                    if own["dtype"] == "enum" and field["id"] != "type":
                        # Stock's UDP sink offers a header that it refuses.
                        refused = {"4"} if key == "network_udp_sink" else set()
                        self.assertLessEqual({*map(str, field["options"])} - refused,
                                             {*map(str, own["options"])})
                self.assertLessEqual(message_ports(library[key]), message_ports(ours))


if __name__ == "__main__":
    qa.main()
