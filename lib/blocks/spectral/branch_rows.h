// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arithmetic.h"

#include <vector>

namespace gr::cudsp
{

/// What bank_block::taps() returns.
template <class Tap>
std::vector<std::vector<Tap>> branch_rows(const std::vector<Tap>& taps, std::size_t branches)
{
    std::vector rows(branches, std::vector<Tap>(dsp::ceil_div(taps.size(), branches)));
    for (std::size_t i = 0; i < taps.size(); i++)
        rows[i % branches][i / branches] = taps[i];
    return rows;
}

} // namespace gr::cudsp
