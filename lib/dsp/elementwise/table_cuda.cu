// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/elementwise/kernel.cuh>

#include "dsp/elementwise/table.h"

namespace gr::cudsp::dsp
{
namespace
{

template <class... Functors>
void add_kernels(std::vector<light_kernel>& kernels, type_list<Functors...>)
{
    (kernels.push_back(&launch_functor<Functors>), ...);
}

} // namespace

std::vector<light_kernel> functor_kernels_cuda()
{
    std::vector<light_kernel> kernels;
    for_each_functor_list([&](auto list) { add_kernels(kernels, list); });
    return kernels;
}

} // namespace gr::cudsp::dsp
