// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstddef>

/**
 * How a kernel runs many streams. Its job has `streams`, and of_stream(s), which is the same
 * job with its pointers moved on to stream s. A GPU's kernel starts with of_stream(blockIdx.z):
 * see launch_streams().
 */
namespace gr::cudsp::dsp
{

/// What CUDA allows along a grid's second and third axes.
constexpr std::size_t most_grid_rows = 65535;

/// The CPU's way: calls run(job) for one stream after another.
template <class Job, class Run>
void for_each_stream(const Job& all, const Run& run)
{
    for (std::size_t stream = 0; stream < all.streams; stream++)
        run(all.of_stream(stream));
}

} // namespace gr::cudsp::dsp
