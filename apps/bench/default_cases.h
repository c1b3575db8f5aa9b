// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "bench_case.h"

#include <gr-cudsp/dsp/description.h>

namespace gr::cudsp::bench
{

/// An operation's variant with the arguments of its description's example.
struct example {
    std::string name;
    dsp::any_values arguments;
    std::function<gr::basic_block_sptr()> make_stock;
};

std::vector<example> examples();

/// Adds a case for each example of the operations that have none among `cases`.
void add_default_cases(std::vector<bench_case>& cases);

} // namespace gr::cudsp::bench
