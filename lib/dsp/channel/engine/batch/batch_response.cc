// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/batch/batch_runner.h"
#include "dsp/channel/engine/batch/jobs.h"
#include "dsp/channel/engine/batch/response_kernels.h"

namespace gr::cudsp::dsp
{
namespace
{

/// How many samples, from `first` on and at most `most`, are in one stage of a link's motion.
int run_in_one_stage(const link_snapshot& link, const std::int64_t* first, int most)
{
    const auto stage_of = [&](std::int64_t sample) {
        trajectory_entry entry = link.entry.trajectory;
        enter_stage(entry, link.link.description().trajectory.times.data(), sample);
        return std::pair(entry.stands, entry.standing_time);
    };
    const auto stage = stage_of(*first);
    return int(std::find_if(first, first + most,
                            [&](std::int64_t sample) { return stage_of(sample) != stage; }) -
               first);
}

} // namespace

void batch_runner::respond(const link_snapshot& link, const std::vector<std::int64_t>& samples,
                           const std::vector<double>& frequencies, cf32* output,
                           stream_handle stream)
{
    const queue on{d_context.where, stream};
    upload(std::make_shared<channel_snapshot>(channel_snapshot{{link}}), stream);
    auto* const listed =
        d_arguments.reserve<std::int64_t>(on.where, samples.size() + frequencies.size());
    auto* const placed_frequencies = reinterpret_cast<double*>(listed + samples.size());
    send_table(on.where, listed, samples, stream);
    send_table(on.where, placed_frequencies, frequencies, stream);
    const auto transform = CUDSP_KERNEL(on.where, transform_paths);

    const bool moves = link.entry.trajectory.times;
    const int pairs = link.entry.num_tx * link.entry.num_rx,
              paths = link.entry.path_count + link.settings.tap_count;
    constexpr int gains_at_once = 1 << 19;
    const int terms = link.route ? link.paths.back().ray_end : paths; // a leg for each sample
    const std::size_t most =
        std::clamp(gains_at_once / pairs / terms, 1, d_context.grid_points / 2);
    const std::size_t per_sample = pairs * frequencies.size();
    for (std::size_t done = 0; done < samples.size();) {
        const int count =
            run_in_one_stage(link, &samples[done], int(std::min(most, samples.size() - done)));
        response_call call{};
        call.sets = moves ? count : 1;
        call.paths = paths;
        call.rows = moves ? pairs : count * pairs;
        call.frequencies = placed_frequencies;
        call.frequency_count = int(frequencies.size());
        call.output_pitch = samples.size() * per_sample;
        const auto carve = [&](response_call& to, std::size_t streams, carver from) {
            to.delays = from.take<double>(streams * call.sets * paths);
            to.gains = from.take<cf32>(streams * count * paths * pairs);
            return from.bytes;
        };
        const pass wanted{{{0, count}, listed + done},
                          std::uint64_t(samples[done]),
                          count * per_sample * sizeof(cf32),
                          carve(call, 1, {}),
                          &samples[done]};
        for_slabs(wanted, {}, stream, [&](const slab& now, char* spare, int threads) {
            response_call own = call;
            carve(own, now.streams, {spare});
            own.streams = now.streams;
            own.threads = threads;
            own.output = output + now.first_stream * call.output_pitch + done * per_sample;
            run_jobs(
                list_paths{{now.links, now.settings, 1}, listed + done, d_context.latency, own},
                count * paths * pairs, now.streams, on);
            transform(own, on);
        });
        done += count;
    }
}

} // namespace gr::cudsp::dsp
