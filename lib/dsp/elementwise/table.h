// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/arithmetic.h>
#include <gr-cudsp/dsp/elementwise/conversions.h>
#include <gr-cudsp/dsp/elementwise/operation.h>

#include "dsp/detection/extremes/functors.h"
#include "dsp/elementwise/inner_functors.h"

namespace gr::cudsp::dsp
{

/// Calls visit() with each header's list of functors.
template <class Visit>
void for_each_functor_list(Visit visit)
{
    visit(arithmetic_functors{});
    visit(conversion_functors{});
    visit(part_functors{});
    visit(extreme_functors{});
}

/// In the order of the lists.
std::vector<light_kernel> functor_kernels_cuda();

} // namespace gr::cudsp::dsp
