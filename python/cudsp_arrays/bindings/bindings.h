// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/ray_link.h>

#include "shared/structures.h"

namespace gr::cudsp::python
{

#define LINK_ARGUMENTS_DOC                                                                     \
    "delay: whole samples added to every path.\n"                                              \
    "gain_db: the link's gain in dB."
#define ARRAYS_DOC                                                                             \
    "tx_array, rx_array: from antenna_array or custom_array; None is one antenna.\n"
#define SEED_DOC "\nseed: fixes the draws; None takes the channel's seed and the link's place."

using cfloat = std::complex<float>;
using given_array = const std::optional<dsp::antenna_array>&;

template <class T, std::size_t Size>
std::array<T, Size> as_fixed(const py::handle& values, const char* name)
{
    const std::vector<T> given = to_vector(as_array<T>(values, name, 0, 1));
    if (given.size() != Size)
        throw py::value_error(std::string(name) + " has " + std::to_string(given.size()) +
                              " values; it must have " + std::to_string(Size));
    std::array<T, Size> fixed{};
    std::copy(given.begin(), given.end(), fixed.begin());
    return fixed;
}

inline dsp::ray_options between(given_array tx_array, given_array rx_array, std::int64_t delay,
                                double gain_db)
{
    return {tx_array.value_or(dsp::antenna_array()), rx_array.value_or(dsp::antenna_array()),
            delay, gain_db};
}

/// One number, or one for each time of a link that moves.
inline std::vector<double> as_series(const py::object& values, const char* name)
{
    return to_vector(as_array<double>(values, name, 0, 1, dsp::limits::snapshots));
}

/// As ray_link takes them.
py::dict as_arguments(const std::vector<dsp::ray>& rays);

void bind_channels(py::module_& module);
py::class_<dsp::channel_link> bind_links(py::module_& module);
void bind_sites(py::module_& module, py::class_<dsp::channel_link>& link);
void bind_rays(py::module_& module);
void bind_moving_links(py::module_& module);

} // namespace gr::cudsp::python
