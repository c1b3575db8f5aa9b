// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/state/link_response.h"

#include "core/arguments.h"
#include "dsp/channel/engine/batch/response_kernels.h"
#include "dsp/channel/engine/state/link_state.h"
#include "dsp/channel/engine/state/trajectory_plan.h"
#include "dsp/channel/engine/trajectory_math.h"

#include <gr-cudsp/dsp/limits.h>

namespace gr::cudsp::dsp
{

namespace
{

void check_samples(const std::vector<std::int64_t>& samples, std::size_t values_each)
{
    check_count("the length of sample_indices", std::int64_t(samples.size()), 0,
                limits::response_values / std::max<std::int64_t>(std::int64_t(values_each), 1));
    for (const std::int64_t sample : samples)
        if (sample < 0)
            reject("an entry of sample_indices", std::to_string(sample), "0 or more");
}

/// A link's paths, one sample at a time. A fixed link's taps are its paths. For any other, the
/// CPU's own gain kernel runs on a copy of the link whose tables are in host memory.
class path_reader
{
public:
    explicit path_reader(const link_response& frozen)
        : d_frozen(frozen), d_link(frozen.link.description()), d_entry(frozen.entry)
    {
        const std::size_t points = span_of(0).points(d_entry.grid_shift);
        d_rayleigh.resize(points * d_entry.gains_per_point());
        d_gains.resize(d_rayleigh.size());
        d_lags.resize(points * d_entry.path_count);
        d_turns.resize(points);
        place_tables(d_link, d_entry, [](const void* values, std::size_t) { return values; });
        d_entry.paths = frozen.paths.data();
        d_entry.trajectory.paths = d_link.paths.data();
        d_entry.taps = is_fixed() ? to_native(frozen.taps->data()) : nullptr;
        d_entry.rayleigh = d_entry.rayleigh ? d_rayleigh.data() : nullptr;
        d_entry.gains = d_gains.data();
        d_entry.trajectory.lags = d_lags.data();
        d_entry.trajectory.turns = d_turns.data();
        if (d_entry.trajectory.route) {
            d_route.emplace(frozen.link, device::cpu());
            d_entry.trajectory.route = d_route->on_device();
        }
        if (frozen.rays) {
            d_entry.ray_frequencies = frozen.rays->frequencies.data();
            d_entry.ray_gains = to_native(frozen.rays->gains.data());
        }
    }

    int count() const { return now().count(); }

    void seek(std::uint64_t sample)
    {
        if (!is_fixed() && !(d_sample <= sample && sample - d_sample < d_prepared_for)) {
            const std::uint64_t stage =
                enter_stage(d_entry.trajectory, d_link.trajectory.times.data(), sample);
            const gain_points span = span_of(sample);
            if (d_route)
                d_route->cover(d_entry.trajectory, span, d_entry.grid_shift, nullptr);
            make_gains_cpu({&d_entry, 1, span, 0, 0, true, true, 1}, {device::cpu()});
            d_first = span.first;
            d_prepared_for = std::min(
                stage, span.sample_at(span.points(d_entry.grid_shift) - 1, d_entry.grid_shift) -
                           sample);
        } else {
            d_prepared_for -= sample - d_sample;
        }
        d_sample = sample;
        d_scale = now().scale();
    }

    double delay(int path) const { return now().delay(path); }

    /// All zeros for an empty slot.
    path_entry filter(int path) const
    {
        if (is_fixed())
            return {{1}, 0, 0, d_entry.first_lag + path, 0, 0, 0};
        if (!d_link.trajectory.moves())
            return d_frozen.paths[path];
        const std::int64_t lag = now().grid.held_lag(d_sample, path);
        return lag < 0 ? path_entry{} : path_at(d_entry.trajectory, lag);
    }

    std::complex<float> gain(int path, int pair) const
    {
        const int rx = d_entry.num_rx;
        const cf32 value = d_scale * now().gain(path, pair / rx, pair % rx);
        return {value.re, value.im};
    }

private:
    bool is_fixed() const { return d_frozen.paths.empty(); }
    paths_at_sample now() const { return {{d_entry, d_first}, d_sample, d_frozen.settings}; }

    gain_points span_of(std::uint64_t sample) const
    {
        return {d_link.trajectory.moves() ? whole_holds({sample, 1}) : sample_range{sample, 1}};
    }

    const link_response& d_frozen;
    const link_description& d_link;
    link_entry d_entry;
    std::optional<route_window> d_route;
    std::vector<cf32> d_rayleigh, d_gains;
    std::vector<std::int64_t> d_lags;
    std::vector<turn_line> d_turns;
    std::uint64_t d_first = 0, d_sample = 0;
    std::uint64_t d_prepared_for = 0; ///< samples from d_sample on
    cf32 d_scale{};
};

} // namespace

std::vector<double> check_response(const link_entry& link,
                                   const std::vector<std::int64_t>& samples,
                                   const std::vector<double>& frequencies_hz)
{
    const double sample_rate = link.trajectory.sample_rate;
    if (link.kind == link_kind::wire)
        throw std::invalid_argument("a receiver alone has no frequency response");
    check_samples(samples, frequencies_hz.size() * link.num_tx * link.num_rx);
    std::vector<double> frequencies = frequencies_hz;
    for (double& frequency : frequencies) {
        // Far past any band, and small enough that a delay's turns keep their fraction.
        if (constexpr double most = 1e6; !(std::abs(frequency) <= most * sample_rate))
            check_range("an entry of frequencies_hz", frequency, -most * sample_rate,
                        most * sample_rate);
        frequency /= sample_rate;
    }
    return frequencies;
}

channel::response link_response::operator()(const std::vector<std::int64_t>& samples) const
{
    std::size_t length = paths.empty() || entry.trajectory.times ? longest : 0;
    for (const path_entry& path : paths)
        length = std::max<std::size_t>(
            length, path.lag + (path.is_whole ? delay_filter_latency + 1 : delay_filter_taps));
    const std::size_t tx = entry.num_tx, rx = entry.num_rx;
    check_samples(samples, tx * rx * length);

    std::vector<std::complex<float>> values(samples.size() * tx * rx * length);
    path_reader reader(*this);
    for (std::size_t i = 0; i < samples.size(); i++) {
        reader.seek(samples[i]);
        for (int p = 0; p < reader.count(); p++) {
            const path_entry path = reader.filter(p);
            for (std::size_t pair = 0; pair < tx * rx; pair++) {
                const std::complex<float> gain = reader.gain(p, int(pair));
                for (int k = 0; k < (paths.empty() ? 1 : delay_filter_taps); k++)
                    if (path.filter[k] != 0)
                        values[(i * tx * rx + pair) * length + path.lag + k] +=
                            path.filter[k] * gain;
            }
        }
    }
    return {tx, rx, length, std::move(values)};
}

channel::path_list link_response::list_paths(const std::vector<std::int64_t>& samples) const
{
    path_reader reader(*this);
    const std::size_t tx = entry.num_tx, rx = entry.num_rx, count = reader.count();
    check_samples(samples, tx * rx * count);

    std::vector<double> delays(samples.size() * count, NAN);
    std::vector<std::complex<float>> gains(delays.size() * tx * rx);
    std::vector<std::pair<double, int>> filled;
    for (std::size_t i = 0; i < samples.size(); i++) {
        reader.seek(samples[i]);
        filled.clear();
        for (int p = 0; p < reader.count(); p++)
            if (const double delay = reader.delay(p); !std::isnan(delay))
                filled.emplace_back(delay, p);
        std::sort(filled.begin(), filled.end());
        for (std::size_t place = 0; place < filled.size(); place++) {
            delays[i * count + place] = filled[place].first;
            for (std::size_t pair = 0; pair < tx * rx; pair++)
                gains[(i * count + place) * tx * rx + pair] =
                    reader.gain(filled[place].second, int(pair));
        }
    }
    return {tx, rx, std::move(delays), std::move(gains), count};
}

channel::response link_response::at_frequencies(const std::vector<std::int64_t>& samples,
                                                const std::vector<double>& frequencies_hz) const
{
    const std::vector<double> frequencies = check_response(entry, samples, frequencies_hz);
    const std::size_t tx = entry.num_tx, rx = entry.num_rx, each = tx * rx * frequencies.size();
    const auto latency = double(entry.first_lag - link.delay());
    std::vector<std::complex<float>> values(samples.size() * each);
    path_reader reader(*this);
    const int count = reader.count(), pairs = int(tx * rx);
    std::vector<double> delays(count);
    std::vector<std::complex<float>> gains(count * tx * rx);
    for (std::size_t i = 0; i < samples.size() && each; i++) {
        reader.seek(samples[i]);
        for (int p = 0; p < count; p++) {
            const double delay = reader.delay(p) - latency;
            delays[p] = std::isnan(delay) ? 0 : delay;
            for (int pair = 0; pair < pairs; pair++)
                gains[p * pairs + pair] = std::isnan(delay) ? 0 : reader.gain(p, pair);
        }
        transform_paths_cpu({delays.data(), to_native(gains.data()), 1, 1, count, pairs,
                             frequencies.data(), int(frequencies.size()),
                             to_native(&values[i * each]), 0},
                            {device::cpu()});
    }
    return {tx, rx, frequencies.size(), std::move(values)};
}

} // namespace gr::cudsp::dsp
