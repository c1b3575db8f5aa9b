// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/cuda/methods.h"
#include "dsp/channel/engine/cuda/receiver.cuh"
#include "dsp/channel/engine/cuda/spectral/spectral_paths.cuh"

#include <cstdlib>

namespace gr::cudsp::dsp::channel_gpu
{
namespace
{

/// The receivers alone, after transform_sums().
__global__ void receive_sums(const __grid_constant__ channel_call call, const cf32* mixed,
                             int stride, const unsigned* has_failed)
{
    if (*has_failed)
        return;
    __shared__ receiver_storage<antenna_group::most_antennas> shared;
    const antenna_group group = call.groups[blockIdx.y];
    mixed += std::size_t(group.first_output) * stride + blockIdx.x * tile_samples;
    for (int r = 0; r < group.antenna_count; r++)
        for (int i = threadIdx.x; i < tile_samples; i += threads)
            shared.sums[r][padded(i)] = mixed[r * stride + i];
    receive_group(call, tile(call.samples, blockIdx.x), group, shared);
}

int cell_count(sample_range samples, int cell_bits)
{
    return gain_points{samples}.points(cell_bits) - 1;
}

int term_count(const channel_call& call) { return call.most_links * call.work.num_tx.most; }

/// From the newest sample that an output reads to the oldest.
int overlap_of(const path_work& work)
{
    return work.lags.most - work.lags.least + delay_filter_taps - 1;
}

} // namespace

spectral_plan plan_spectral(const channel_call& call, int multiprocessors)
{
    const path_work& work = call.work;
    spectral_plan best;
    if (!call.spectra || call.keeps_input || !work.has_fixed_delays ||
        work.num_tx.least != work.num_tx.most ||
        std::size_t(call.samples.count) * call.output_count >
            channel_call::most_spectral_values)
        return best;
    // Links share an input's transform, so they must hear the same past.
    if (work.first_heard.least != work.first_heard.most &&
        call.samples.first - work.first_heard.most <
            unsigned(work.lags.most + delay_filter_taps))
        return best;

    const int cell_bits = work.grid_shifts.least, cells = cell_count(call.samples, cell_bits);
    const double terms = term_count(call), rows = call.group_count * call.widest_group;
    const char* const forced = std::getenv("CUDSP_FOLD_SIZE");
    for (int size = 512; size <= 4096; size *= 2) {
        if (size < overlap_of(work) * 5 / 4 || (forced && size != std::atoi(forced)))
            continue;
        const int frames = ceil_div(1 << cell_bits, size - overlap_of(work));

        // Many groups would take too much memory, and many cells would leave the cache.
        constexpr double most_bytes = 96 << 20, cached_bytes = 96 << 20;
        const double bytes = sizeof(cf32) * size * (rows * 2 * (terms + frames));
        const int slabs = std::min(int(std::ceil(bytes / most_bytes)), call.group_count);
        const int at_once = std::clamp(int(cached_bytes / bytes), 1, cells);

        const double share = std::min(1.0, double(call.samples.count + frames_together * size) /
                                               (cells << cell_bits));
        const double per_bin =
            rows * terms * (3 + 0.1 * share * round_up(frames, frames_together)) +
            1.3 * share * frames * (call.input_count + 2 * rows);
        const double cycles = cells * size * per_bin / multiprocessors +
                              ceil_div(cells, at_once) * (1 + 3 * slabs) * 8000.0 +
                              rows * call.samples.count / multiprocessors;
        if (cycles < best.cycles)
            best = {cycles,    size,    frames,
                    cell_bits, at_once, ceil_div(call.group_count, slabs)};
    }
    return best;
}

const unsigned* run_plan(const spectral_plan& plan, const channel_call& call, const queue& on)
{
    const unsigned tiles = tile_count(call.samples);
    spectral_pass pass{plan.size,
                       plan.size - overlap_of(call.work),
                       plan.frames,
                       plan.cell_bits,
                       call.work.lags.least,
                       call.work.lags.least + overlap_of(call.work),
                       call.work.num_tx.most,
                       term_count(call)};
    pass.mixed_stride = int(tiles) * tile_samples;
    const std::size_t bins = std::size_t(plan.cells_at_once) * plan.size,
                      ends = 2 * bins * plan.groups_at_once * call.widest_group,
                      inputs = bins * call.input_count * pass.frame_room(),
                      mixed =
                          std::size_t(pass.mixed_stride) * call.group_count * call.widest_group;
    pass.inputs = call.spectra->reserve<cf32>(
        on.where, inputs + ends * (pass.terms + pass.frames) + mixed + 1);
    pass.responses = pass.inputs + inputs;
    pass.sums = pass.responses + ends * pass.terms;
    pass.mixed = pass.sums + ends * pass.frames;

    pass.has_failed = reinterpret_cast<unsigned*>(pass.mixed + mixed);
    zero(on.where, pass.has_failed, sizeof(unsigned), on.stream);

    const frame_layout layout(plan.size);
    const auto transform = [&](auto kernel, int frames, int rows, int layers) {
        launch_shape shape = layout.shape(frames);
        shape.grid.y = rows;
        shape.grid.z = layers;
        launch(kernel, shape, on, call, pass, layout);
    };
    const int all_cells = cell_count(call.samples, plan.cell_bits);
    for (int done = 0; done < all_cells; done += plan.cells_at_once) {
        const int cells = std::min(plan.cells_at_once, all_cells - done);
        pass.first_sample = ((call.samples.first >> plan.cell_bits) + done) << plan.cell_bits;
        transform(transform_inputs, call.input_count * plan.frames, cells, 1);
        for (pass.first_group = 0; pass.first_group < call.group_count;
             pass.first_group += plan.groups_at_once) {
            pass.rows = call.widest_group *
                        std::min(plan.groups_at_once, call.group_count - pass.first_group);
            transform(transform_responses, 2 * pass.terms, pass.rows, cells);
            const dim3 grid(plan.size / bins_together * pass.frame_room() / frames_together,
                            ceil_div(pass.rows, rows_together), cells);
            launch(sum_bins, {grid, {bins_together, rows_together}}, on, call, pass);
            transform(transform_sums, pass.rows * plan.frames, cells, 1);
        }
    }
    launch(receive_sums, {{tiles, unsigned(call.group_count)}, threads}, on, call, pass.mixed,
           pass.mixed_stride, pass.has_failed);
    return pass.has_failed;
}

} // namespace gr::cudsp::dsp::channel_gpu
