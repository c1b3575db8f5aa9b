// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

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

void bind_channels(py::module_& module);
void bind_links(py::module_& module);
void bind_rays(py::module_& module);
void bind_moving_links(py::module_& module);

} // namespace gr::cudsp::python
