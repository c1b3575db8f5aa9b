// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/kernels.h"

namespace gr::cudsp::dsp
{

/// The samples that the CPU makes at once: few enough to stay in the first cache. Tiles start
/// at sample numbers that are multiples of the widest vector, whatever the call's first sample.
struct cpu_tile {
    static constexpr int samples = 512, alignment = 16;
    static constexpr int unrolled = 4 * alignment; ///< loops may run on to a multiple of this
    static constexpr int transposed = 16 * alignment; ///< or of this, for still paths

    std::uint64_t first_sample; ///< by number
    int first;                  ///< by index into the call's arrays; negative if before them
    int begin, end;             ///< the part of the tile that is inside the call

    cpu_tile(sample_range range, int index)
        : first_sample(round_down(range.first, alignment) + std::uint64_t(index) * samples),
          first(int(first_sample - range.first)), begin(std::max(0, -first)),
          end(std::min(samples, range.count - first))
    {
    }

    static int count(sample_range range)
    {
        return ceil_div(int(range.first % alignment) + range.count, samples);
    }
};

template <int Size>
struct planar {
    alignas(64) float re[Size];
    alignas(64) float im[Size];
};

using planar_tile = planar<cpu_tile::samples>;

/// Whether a link has paths whose delays stand still, and at least 16 samples to a grid point.
/// A lone path of whole delay does not repay the transposing.
inline bool has_still_paths(const link_entry& link)
{
    return link.path_count && !link.trajectory.times &&
           (link.path_count > 1 || !link.paths[0].is_whole) &&
           1 << link.grid_shift >= cpu_tile::alignment;
}

/// Adds such links of a group into one tile for each of its antennas.
void add_still_paths_cpu(const channel_call& call, const antenna_group& group,
                         const cpu_tile& tile, planar_tile* sums);

/// The same for all its other links.
void add_multipath_cpu(const channel_call& call, const antenna_group& group,
                       const cpu_tile& tile, planar_tile* sums);

} // namespace gr::cudsp::dsp
