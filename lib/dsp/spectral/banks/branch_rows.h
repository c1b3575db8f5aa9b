// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arithmetic.h"

#include <iostream>
#include <vector>

namespace gr::cudsp::dsp
{

/// A prototype filter, dealt into a row for each branch, with zeros at the end.
template <class Tap>
std::vector<std::vector<Tap>> branch_rows(const std::vector<Tap>& taps, std::size_t branches)
{
    std::vector rows(branches, std::vector<Tap>(ceil_div(taps.size(), branches)));
    for (std::size_t i = 0; i < taps.size(); i++)
        rows[i % branches][i / branches] = taps[i];
    return rows;
}

/// To standard output, as stock's banks do.
template <class Tap>
void print_branches(const std::vector<std::vector<Tap>>& rows)
{
    int branch = 0;
    for (const std::vector<Tap>& row : rows) {
        std::cout << "filter[" << branch++ << "]: [";
        for (const Tap& tap : row)
            std::cout << ' ' << tap;
        std::cout << ']' << std::endl;
    }
}

} // namespace gr::cudsp::dsp
