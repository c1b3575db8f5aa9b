// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/link/cdl_profiles.h"
#include "dsp/channel/noise/random_stream.h"

namespace gr::cudsp::dsp
{

constexpr int cluster_rays = ray_offsets.size();

/// All that is random in one cluster of a CDL link.
struct cluster_draw {
    std::uint8_t offsets[cluster_rays][4];      ///< into ray_offsets: AoD, AoA, ZoD, ZoA
    std::uint32_t phases[cluster_rays][4] = {}; ///< as ray::gain, in units of 2^-32 turns

    /// In the table's order, with no phases.
    CUDSP_HOST_DEVICE cluster_draw()
    {
        for (int k = 0; k < cluster_rays; k++)
            for (std::uint8_t& offset : offsets[k])
                offset = k;
    }

    CUDSP_HOST_DEVICE cluster_draw(std::uint64_t seed, std::uint32_t link_number,
                                   std::uint64_t cluster)
        : cluster_draw()
    {
        const random_stream random{seed, random_purpose::clusters, link_number};
        for (std::uint64_t k = 0; k < cluster_rays; k++) {
            // Fisher and Yates's shuffle, of every angle but the first.
            const auto places = random.block(cluster << 32 | 2 * k);
            for (int angle = 1; angle < 4; angle++) {
                std::uint8_t& other = offsets[places.v[angle] * (k + 1) >> 32][angle];
                offsets[k][angle] = other;
                other = k;
            }
            const auto words = random.block(cluster << 32 | (2 * k + 1));
            for (int i = 0; i < 4; i++)
                phases[k][i] = words.v[i];
        }
    }
};

} // namespace gr::cudsp::dsp
