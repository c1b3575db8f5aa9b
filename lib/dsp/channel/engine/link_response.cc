// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/link_response.h"

#include "core/arguments.h"
#include "dsp/channel/engine/gain_math.h"
#include "dsp/channel/engine/kernels.h"
#include "dsp/channel/engine/link_state.h"

#include <gr-cudsp/dsp/limits.h>

namespace gr::cudsp::dsp
{

namespace
{

void check_samples(const std::vector<std::int64_t>& samples, std::size_t values_each)
{
    check_count("the length of sample_indices", std::int64_t(samples.size()), 0,
                limits::response_values / std::int64_t(values_each));
    for (const std::int64_t sample : samples)
        if (sample < 0)
            reject("an entry of sample_indices", std::to_string(sample), "0 or more");
}

} // namespace

template <class Take>
void link_response::for_each_gain(const std::vector<std::int64_t>& samples, Take take) const
{
    if (paths.empty()) {
        const int pairs = entry.num_tx * entry.num_rx;
        for (std::size_t i = 0; i < samples.size(); i++)
            for (int pair = 0; pair < pairs; pair++)
                for (int l = 0; l < settings.tap_count; l++)
                    take(i, pair, l, settings.gain * (*taps)[pair * settings.tap_count + l]);
        return;
    }

    // The CPU's own gain kernel runs on a copy of the link whose tables are in host memory.
    const int per_point = entry.gains_per_point();
    std::vector<cf32> rayleigh(2 * per_point), gains(2 * per_point);
    link_entry host = entry;
    host.paths = paths.data();
    place_matrices(link.description(), host, [](const auto& matrix) { return matrix.data(); });
    host.rayleigh = entry.rayleigh ? rayleigh.data() : nullptr;
    host.gains = gains.data();
    if (rays) {
        host.ray_frequencies = rays->frequencies.data();
        host.ray_gains = to_native(rays->gains.data());
    }
    for (std::size_t i = 0; i < samples.size(); i++) {
        const std::uint64_t sample = samples[i];
        if (i == 0 || samples[i] >> host.grid_shift != samples[i - 1] >> host.grid_shift)
            make_gains_cpu({&host, 1, {sample, 1}, per_point, 2, true, true, 1},
                           {device::cpu()});
        for (int flat = 0; flat < per_point; flat++) {
            const gain_index at(host, flat);
            const cf32 gain = settings.gain * gain_at(host, sample, sample, flat);
            take(i, at.t * entry.num_rx + at.r, at.path, std::complex<float>(gain.re, gain.im));
        }
    }
}

channel::response link_response::operator()(const std::vector<std::int64_t>& samples) const
{
    std::size_t length = paths.empty() ? entry.first_lag + settings.tap_count : 0;
    for (const path_entry& path : paths)
        length = std::max<std::size_t>(
            length, path.lag + (path.is_whole ? delay_filter_latency + 1 : delay_filter_taps));
    const std::size_t tx = entry.num_tx, rx = entry.num_rx;
    check_samples(samples, tx * rx * length);

    std::vector<std::complex<float>> values(samples.size() * tx * rx * length);
    for_each_gain(samples, [&](std::size_t i, int pair, int p, std::complex<float> gain) {
        std::complex<float>* const row = &values[(i * tx * rx + pair) * length];
        if (paths.empty())
            row[entry.first_lag + p] = gain;
        else
            for (int k = 0; k < delay_filter_taps; k++)
                if (paths[p].filter[k] != 0)
                    row[paths[p].lag + k] += paths[p].filter[k] * gain;
    });
    return {tx, rx, length, std::move(values)};
}

channel::path_list link_response::list_paths(const std::vector<std::int64_t>& samples) const
{
    const std::size_t tx = entry.num_tx, rx = entry.num_rx,
                      count = paths.empty() ? settings.tap_count : paths.size();
    check_samples(samples, tx * rx * count);

    std::vector<double> delays(samples.size() * count);
    for (std::size_t i = 0; i < delays.size(); i++)
        delays[i] = entry.first_lag +
                    (paths.empty() ? double(i % count)
                                   : link.description().paths[i % count].delay * sample_rate);
    std::vector<std::complex<float>> gains(delays.size() * tx * rx);
    for_each_gain(samples, [&](std::size_t i, int pair, int p, std::complex<float> gain) {
        gains[(i * count + p) * tx * rx + pair] = gain;
    });
    return {tx, rx, std::move(delays), std::move(gains), count};
}

} // namespace gr::cudsp::dsp
