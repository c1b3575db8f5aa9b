# SPDX-License-Identifier: GPL-3.0-or-later
"""The types that a description may give to an argument or a result, in each language."""

import re
from typing import NamedTuple


class ValueType(NamedTuple):
    cpp: str  # in a block's header
    python: str
    grc: str = "raw"
    stored: str = ""  # what the operation takes, if that is not `cpp`
    include: str = ""
    to_python: str = "{}"  # turns a result of the stored type into Python's
    from_python: str = "{}"
    is_large: bool = False  # so C++ passes a reference
    from_array_call: str = "{}"  # as from_python, for the array class

    @property
    def held(self) -> str:
        return self.stored or self.cpp


def _points(converter: str) -> ValueType:
    """Python may give one of GNU Radio's constellation objects for them."""
    call = f"_constellations.{converter}({{}})"
    return ValueType("std::vector<std::complex<float>>", "Any", from_python=call, is_large=True,
                     from_array_call=call)


_NAMED = {
    "void": ValueType("void", "None"),
    "bool": ValueType("bool", "bool", "bool"),
    "int": ValueType("std::int64_t", "int", "int"),
    "itemsize": ValueType("std::int64_t", "int"),  # GRC asks for a type and a vlen
    "int32": ValueType("std::int32_t", "int", "int"),
    "short": ValueType("std::int16_t", "int", "int"),
    "char": ValueType("std::int8_t", "int", "int"),
    "byte": ValueType("std::uint8_t", "int", "int"),
    "float": ValueType("float", "float", "real"),
    "double": ValueType("double", "float", "real"),
    "complex": ValueType("std::complex<float>", "complex", "complex"),
    "complex128": ValueType("std::complex<double>", "complex", "complex"),
    "str": ValueType("std::string", "str", "string", is_large=True),
    "path": ValueType("std::string", "Any", "string", from_python="_fspath({})", is_large=True),
    "pmt": ValueType("pmt::pmt_t", "Any"),
    "tag": ValueType("gr::tag_t", "Any"),
    "tag_policy": ValueType("block::tag_propagation_policy_t", "int", stored="std::int64_t"),
    "window": ValueType("fft::window::win_type", "int", stored="std::int64_t",
                        include="gnuradio/fft/window.h"),
    "waveform": ValueType("analog::gr_waveform_t", "int", stored="std::int64_t",
                          include="gnuradio/analog/sig_source_waveform.h",
                          to_python="_analog().gr_waveform_t({})"),
    "noise_type": ValueType("analog::noise_type_t", "int", stored="std::int64_t",
                            include="gnuradio/analog/noise_type.h",
                            to_python="_analog().noise_type_t({})"),
    "diff_coding": ValueType("digital::diff_coding_type", "int", stored="std::int64_t",
                             include="gnuradio/digital/diff_coding_type.h"),
    "constellation": _points("points_of"),
    "coded_constellation": _points("coded_points_of"),
}


def value_type(text: str) -> ValueType:
    """Of a name above, a template's parameter, or list[], optional[] or seed[] of one."""
    if text[0].isupper():
        return ValueType(text, "Any")
    wrapped = re.fullmatch(r"(list|optional|seed)\[(.+)\]", text)
    if not wrapped:
        return _NAMED[text]
    inner = value_type(wrapped[2])
    if wrapped[1] == "list":
        is_flat = inner.grc in ("int", "real", "complex")
        return ValueType(f"std::vector<{inner.cpp}>", f"Iterable[{inner.python}]",
                         f"{inner.grc}_vector" if is_flat else "raw", is_large=True)
    return ValueType(f"std::optional<{inner.cpp}>", f"Optional[{inner.python}]",
                     from_python="_seed_or_fresh({})" if wrapped[1] == "seed" else "{}",
                     is_large=inner.is_large)
