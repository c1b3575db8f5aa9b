// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/link/link_description.h"

#include <algorithm>
#include <stdexcept>

namespace gr::cudsp::dsp
{
namespace
{

/// Turns each [t][r][inner] of `values` into [r][t][inner].
void swap_ends(std::vector<std::complex<float>>& values, const link_options& ends,
               std::size_t inner)
{
    const std::vector<std::complex<float>> given = values;
    const std::size_t tx = ends.num_tx, rx = ends.num_rx;
    for (std::size_t row = 0; row * inner < given.size(); row++) {
        const std::size_t pair = row % (tx * rx);
        std::copy_n(&given[row * inner], inner,
                    &values[(row - pair + pair % rx * tx + pair / rx) * inner]);
    }
}

} // namespace

ray reversed_ray(ray one)
{
    std::swap(one.gain[1], one.gain[2]);
    std::swap(one.aod_deg, one.aoa_deg);
    std::swap(one.zod_deg, one.zoa_deg);
    return one;
}

channel_link channel_link::reversed() const
{
    link_description link = description();
    const bool fades = std::any_of(link.paths.begin(), link.paths.end(),
                                   [](const auto& path) { return path.rayleigh != 0; });
    if ((fades || link.clusters) && !link.seed)
        throw std::invalid_argument("a random link needs a seed of its own to be reversed, so "
                                    "that both directions make the same draws");

    const std::size_t pairs = link.options.num_tx * link.options.num_rx;
    swap_ends(link.taps, link.options, link.taps.size() / pairs);
    swap_ends(link.line_of_sight_start, link.options, 1);
    swap_ends(link.trajectory.gains, link.options, 1);
    swap_ends(link.mixing.pairs, link.options, 1);
    swap_ends(link.mixing.pairs, link.options, pairs);
    std::swap(link.mixing.transmit, link.mixing.receive);
    std::transform(link.rays.begin(), link.rays.end(), link.rays.begin(), reversed_ray);
    std::swap(link.tx_array, link.rx_array);
    std::swap(link.options.num_tx, link.options.num_rx);
    link.is_reversed = !link.is_reversed;
    return channel_link(std::move(link));
}

} // namespace gr::cudsp::dsp
