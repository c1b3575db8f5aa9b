// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/state/link_state.h"

#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/channel/engine/mirrored_table.h"
#include "dsp/channel/engine/state/stream_rows.h"
#include "dsp/channel/engine/state/trajectory_plan.h"
#include "dsp/channel/engine/trajectory_math.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{

void check_doppler(double doppler_hz, double sample_rate)
{
    // The slack lets a tenth through however the caller's arithmetic rounded it.
    const double most = limits::doppler_over_sample_rate * sample_rate;
    if (!(doppler_hz >= 0 && doppler_hz <= most * (1 + 1e-12)))
        reject("doppler_hz", to_text(doppler_hz),
               "from 0 to " + to_text(most) + ", a tenth of sample_rate");
}

/// At least 256 points to a Doppler cycle, so that a straight line errs by under 8e-5.
int grid_shift_for(double cycles_per_sample)
{
    constexpr int coarsest = 16;
    int shift = 0;
    while (shift < coarsest && cycles_per_sample * (2 << shift) <= 1.0 / 256)
        shift++;
    return shift;
}

std::size_t ray_count(const link_description& link)
{
    return link.kind == link_kind::moving_taps ? link.paths.size() : link.ray_count();
}

void check_delay(const std::string& name, double seconds, double sample_rate, std::int64_t most)
{
    if (seconds * sample_rate > most + 1e-6)
        reject("the longest of " + name, to_text(seconds) + " s",
               "at most " + to_text(most / sample_rate) + " s, which is " +
                   std::to_string(most) + " samples");
}

/// With their amplitudes only.
std::vector<path_entry> make_paths(const link_description& link)
{
    std::vector<path_entry> paths;
    for (const path_description& given : link.paths) {
        path_entry& path = paths.emplace_back();
        path.rayleigh = std::sqrt(given.rayleigh);
        path.steady = std::sqrt(given.steady);
        if (link.kind == link_kind::route)
            path.ray_end = route_window::ray_end(int(paths.size()) - 1);
    }
    return paths;
}

/// How many lags lie within `width` from some path's.
float lags_covered(const std::vector<path_entry>& paths, int width)
{
    int covered = width;
    for (std::size_t p = 1; p < paths.size(); p++)
        covered += std::min(width, paths[p].lag - paths[p - 1].lag);
    return float(covered);
}

path_work count_work(const std::vector<path_entry>& paths, const link_description& link,
                     double sample_rate)
{
    const int tx = int(link.options.num_tx);
    const link_trajectory& trajectory = link.trajectory;
    float windows = 0, heard = float(paths.size()), filters = 0;
    for (std::size_t first = 0; first < paths.size(); first = paths[first].segment_end)
        windows++;
    if (!trajectory.legs.empty()) // empty slots cost little
        heard = float(trajectory.legs.size()) / float(trajectory.times.size() - 1);
    for (const path_entry& path : paths)
        filters += !path.is_whole;

    // Tensor cores let a moving filter follow a line, which errs by 5e-7 at this slope.
    constexpr double steepest = 4e-6;
    path_work work{!paths.empty() && trajectory.motion.empty() &&
                   trajectory.bounds.slope <= steepest};
    work.has_fixed_delays = !paths.empty() && !trajectory.moves();
    work.num_tx = {tx, tx};
    if (!paths.empty())
        work.lags = {paths.front().lag, paths.back().lag};
    for (int bits = 0; bits < 3; bits++) {
        work.windows[bits] = float(ceil_div(tx, 1 << bits)) * windows;
        work.paths[bits] = float(ceil_div(tx, 1 << bits)) * heard;
    }
    work.filters = float(tx) * (trajectory.moves() ? heard : filters);

    // A route's delays are not known in advance. These are a town's.
    const float spread = link.kind == link_kind::route ? float(4e-6 * sample_rate) : 0;
    const float taps =
        std::min(lags_covered(paths, delay_filter_taps) + spread, heard * delay_filter_taps);
    work.folded_taps = trajectory.legs.empty() ? float(ceil_div(tx, 2)) * taps : INFINITY;
    work.folded_windows =
        float(ceil_div(tx, 2)) * (lags_covered(paths, folded_span) + spread) / folded_span;
    return work;
}

} // namespace

void link_state::check(const link_description& link, double sample_rate)
{
    check_doppler(link.doppler_hz, sample_rate);
    if (link.kind == link_kind::paths)
        check_delay("the path delays", link.paths.back().delay, sample_rate, limits::delay);
    check_delay("the moving delays", link.trajectory.bounds.most_delay, sample_rate,
                limits::link_delay);
}

link_state::link_state(const channel_link& link, int number, int first_input, int first_output,
                       const link_context& context)
    : d_link(link), d_context(context), d_host_paths(make_paths(link.description()))
{
    const link_description& given = link.description();
    d_entry.kind = given.kind;
    d_entry.num_tx = link.num_tx();
    d_entry.num_rx = link.num_rx();
    d_entry.first_input = first_input;
    d_entry.first_output = first_output;
    d_entry.first_lag = int(link.delay()) + context.latency;
    d_entry.path_count = int(d_host_paths.size());
    d_entry.number = number;
    d_entry.has_line_of_sight = given.has_line_of_sight;
    d_entry.is_reversed = given.is_reversed;
    d_entry.draw_number = given.seed ? 0 : number;
    d_ray_frequencies = {context.where, ray_count(given)};
    d_ray_gains = {context.where, ray_count(given) * link.num_tx() * link.num_rx()};
    d_entry.ray_frequencies = d_ray_frequencies.data();
    d_entry.ray_gains = to_native(d_ray_gains.data());
    d_entry.trajectory = plan_trajectory(given, context.sample_rate);
    if (given.kind == link_kind::route) {
        d_route = std::make_shared<route_window>(link, context.where);
        d_entry.trajectory.route = d_route->on_device();
    }
    // Rays that a batch draws on the device have another clock than the first stream's.
    d_rows.resize(given.clusters && context.streams > 1 ? 2 : 1);
    for (link_row& row : d_rows)
        row.samples_per_delay = d_entry.trajectory.samples_per_delay;
    place_paths();
    draw(context.seed);
    if (given.kind == link_kind::train)
        d_entry.train = {2 * given.track.ds / given.track.speed * context.sample_rate,
                         given.track.ds, given.track.dmin, 0, 0};

    const bool fades = std::any_of(d_host_paths.begin(), d_host_paths.end(),
                                   [](const path_entry& path) { return path.rayleigh != 0; });
    const std::size_t points =
        context.streams == 1 ? context.grid_points : 1; // see batch_runner
    const std::size_t scratch = points * d_entry.gains_per_point();
    d_paths = {context.where, d_host_paths};
    d_paths_are_sent = true;
    d_rayleigh = {context.where, fades ? scratch : 0};
    d_gains = {context.where, scratch};
    d_entry.paths = d_paths.data();
    place_tables(given, d_entry, [&](const void* values, std::size_t bytes) {
        // The CPU reads them in the link, which this keeps.
        return context.where.is_gpu()
                   ? d_tables.emplace_back(allocate(context.where, values, bytes)).get()
                   : values;
    });
    d_lags = {context.where, given.trajectory.moves() ? points * d_host_paths.size() : 0};
    d_turns = {context.where, given.trajectory.motion.empty() ? 0 : points};
    d_entry.trajectory.lags = d_lags.data();
    d_entry.trajectory.turns = d_turns.data();
    d_entry.rayleigh = d_rayleigh.data();
    d_entry.gains = d_gains.data();

    d_settings.first_heard = context.start_sample;
    if (given.kind == link_kind::fixed) {
        d_taps = {context.where, given.taps.size()};
        set_taps({std::make_shared<channel_link>(link), &given.taps}, context.start_sample);
    }
    channel_update initial;
    initial.gain_db = given.options.gain_db;
    initial.doppler_hz = given.doppler_hz;
    update(initial, {}, 0, nullptr);
}

bool link_state::redraws_rays() const
{
    return d_link.description().clusters && !d_link.description().seed;
}

void link_state::draw(std::uint64_t seed)
{
    const link_description& given = d_link.description();
    d_entry.seed = given.seed.value_or(seed);
    if (!ray_count(given) || (d_host_rays && !redraws_rays()))
        return;
    d_host_rays = std::make_shared<ray_table>(given, seed, d_entry.number);
    d_rays_are_sent = false;
    for (std::size_t path = 0; path < d_host_paths.size(); path++)
        d_host_paths[path].ray_end = d_host_rays->path_ends[path];
}

std::size_t link_state::history() const
{
    return d_host_paths.empty() ? d_entry.first_lag + std::max(d_settings.tap_count, 1) - 1
                                : history_of_paths(d_most_samples_per_delay);
}

std::size_t link_state::history_at(double delay_spread) const
{
    return history_of_paths(samples_per_delay_at(delay_spread));
}

std::size_t link_state::history_of_paths(double samples_per_delay) const
{
    const trajectory_entry& trajectory = d_entry.trajectory;
    const auto moving =
        std::size_t(trajectory.times ? trajectory.most_delay * trajectory.sample_rate + 2 : 0);
    const split_delay last(d_link.description().paths.back().delay * samples_per_delay,
                           d_entry.first_lag);
    return moving + last.lag + delay_filter_taps - 1;
}

double link_state::samples_per_delay_at(double delay_spread) const
{
    return d_context.sample_rate * (delay_spread / d_link.description().delay_spread.value());
}

void link_state::place_paths()
{
    d_rows[0].apply_to(d_entry);
    for (std::size_t p = 0; p < d_host_paths.size(); p++)
        place_path(d_entry, d_link.description().paths.data(), int(p), d_host_paths[p]);
    d_paths_are_sent = false;
    d_work = count_work(d_host_paths, d_link.description(), d_context.sample_rate);
    d_most_samples_per_delay = 0;
    for (const link_row& row : d_rows)
        d_most_samples_per_delay = std::max(d_most_samples_per_delay, row.samples_per_delay);
}

/// Longer taps or delays reach no further back than the old ones did, whatever the history
/// holds.
void link_state::limit_past(std::uint64_t samples, std::uint64_t now)
{
    d_settings.first_heard = now - std::min(now - d_settings.first_heard, samples);
}

void link_state::keep(std::size_t samples, std::uint64_t now)
{
    limit_past(kept(), now);
    d_least_kept = std::max(d_least_kept, samples);
}

void link_state::set_delay(std::int64_t samples, std::uint64_t now)
{
    keep(0, now);
    d_entry.first_lag = int(samples) + d_context.latency;
    if (!d_host_paths.empty())
        place_paths();
}

void link_state::replace_paths(const channel_link& paths, int least_latency, std::uint64_t now)
{
    link_context context = d_context;
    context.latency = std::max(context.latency, least_latency);
    link_state next(paths, d_entry.number, d_entry.first_input, d_entry.first_output, context);
    next.set_delay(delay(), now);
    next.update(changing(&channel_update::gain_db, d_gain_db), {}, now, nullptr);
    keep(0, now);
    next.d_settings.first_heard = d_settings.first_heard;
    next.d_least_kept = d_least_kept;
    next.d_tap_changes = d_tap_changes + 1;
    *this = std::move(next);
}

path_work link_state::work() const
{
    // Tensor cores round a gain's slope to 11 bits, so it must change little in 128 samples.
    constexpr int least_grid_shift = 8;
    path_work work = d_work;
    work.suits_tensor_cores &= d_finest_grid_shift >= least_grid_shift &&
                               d_entry.trajectory.hold == trajectory_entry::longest_hold;
    work.grid_shifts = {d_finest_grid_shift, d_finest_grid_shift};
    work.first_heard = {d_settings.first_heard, d_settings.first_heard};
    return work;
}

void link_state::require_fixed() const
{
    if (d_entry.kind != link_kind::fixed)
        throw std::invalid_argument("link " + std::to_string(d_entry.number) +
                                    " has no taps: it is not a fixed link");
}

void link_state::check(const channel_update& changes) const
{
    if (changes.gain_db)
        check_gain_db(*changes.gain_db);
    if (changes.doppler_hz && d_entry.kind == link_kind::replay)
        reject("doppler_hz", to_text(*changes.doppler_hz),
               "left out for a replayed link, whose record sets it");
    if (changes.doppler_hz && d_route)
        reject("doppler_hz", to_text(*changes.doppler_hz),
               "left out for a link on a route, whose positions set it");
    if (changes.doppler_hz.value_or(0) != 0 &&
        (d_host_paths.empty() || d_entry.kind == link_kind::moving_taps))
        reject("doppler_hz", to_text(*changes.doppler_hz), "0 for a fixed link");
    if (changes.doppler_hz.value_or(0) != 0 && d_host_rays &&
        d_link.description().doppler_hz == 0)
        reject("doppler_hz", to_text(*changes.doppler_hz),
               "0 for rays that were made with no Doppler; give cdl_link an rx_velocity, or "
               "ray_link dopplers_hz");
    if (changes.doppler_hz)
        check_doppler(*changes.doppler_hz, d_context.sample_rate);
    if (changes.k_factor && !d_entry.has_line_of_sight)
        reject("k_factor", to_text(*changes.k_factor),
               "left out for a link with no line of sight");
    if (changes.k_factor)
        check_k_factor("k_factor", *changes.k_factor);
    if (changes.delay_spread) {
        const link_description& given = d_link.description();
        if (given.delay_spread.value_or(0) == 0)
            reject("delay_spread", to_text(*changes.delay_spread),
                   "left out for a link that was not made with a delay_spread above 0");
        const double scale =
            check_not_negative("delay_spread", *changes.delay_spread) / *given.delay_spread;
        check_delay("the path delays", scale * given.paths.back().delay, d_context.sample_rate,
                    limits::delay);
    }
    if (changes.taps) {
        require_fixed();
        check_link_taps(*changes.taps, d_link.description().options);
    }
}

void link_state::update(const channel_update& changes, const std::vector<double>& each,
                        std::uint64_t now, stream_handle stream)
{
    if (changes.taps) {
        auto taps = std::make_shared<std::vector<std::complex<float>>>(*changes.taps);
        fit_taps(taps->size(), stream);
        set_taps(std::move(taps), now);
    }
    d_gain_db = changes.gain_db.value_or(d_gain_db);
    change_rows(d_rows, changes.gain_db, each,
                [](link_row& row, double gain_db) { row.gain = std::pow(10.0, gain_db / 20); });
    change_rows(d_rows, changes.doppler_hz, each,
                [&](link_row& row, double hertz) { set_doppler(row, hertz, now); });
    change_rows(d_rows, changes.delay_spread, each, [&](link_row& row, double seconds) {
        row.samples_per_delay = samples_per_delay_at(seconds);
    });
    if (changes.delay_spread) {
        limit_past(history(), now);
        place_paths();
    }
    if (changes.k_factor)
        set_k_factor(*changes.k_factor);
    show_first_row();
}

void link_state::show_first_row()
{
    d_rows[0].apply_to(d_entry);
    d_settings.gain = d_rows[0].gain;
    d_finest_grid_shift = d_entry.grid_shift;
    for (const link_row& row : d_rows)
        d_finest_grid_shift = std::min(d_finest_grid_shift, row.grid_shift);
}

void link_state::restart(std::uint64_t seed, std::uint64_t start_sample)
{
    d_context.seed = seed; // for replace_paths()
    draw(seed);
    d_settings.first_heard = start_sample;
    for (link_row& row : d_rows) {
        row.clock = {};
        row.turns_per_metre = row.turns_offset = 0;
        set_doppler(row, row.doppler_hz, 0);
    }
    show_first_row();
}

std::uint64_t link_state::enter_stage(std::uint64_t now)
{
    return dsp::enter_stage(d_entry.trajectory, trajectory().times.data(), now);
}

void link_state::cover_route(sample_range samples, stream_handle stream) const
{
    if (d_route)
        d_route->cover(d_entry.trajectory, {samples}, d_entry.grid_shift, stream);
}

void link_state::set_k_factor(double k_factor)
{
    const std::vector<path_description>& paths = d_link.description().paths;
    const std::size_t direct = d_link.description().direct_path;
    const double fading = (paths[direct].rayleigh + paths[direct].steady) / (k_factor + 1);
    d_host_paths[direct].rayleigh = std::sqrt(fading);
    d_host_paths[direct].steady = std::sqrt(k_factor * fading);
    d_paths_are_sent = false;
}

void link_state::set_doppler(link_row& row, double doppler_hz, std::uint64_t now) const
{
    const link_description& given = d_link.description();
    row.doppler_hz = doppler_hz;
    // The clock of a ray_table is that of its fastest ray, for CDL a little under the bound.
    const bool has_table = d_host_rays && (!given.clusters || &row == d_rows.data());
    const double peak_hz = has_table && doppler_hz != 0
                               ? d_host_rays->peak_doppler_hz * (doppler_hz / given.doppler_hz)
                               : doppler_hz;
    const double cycles_per_sample = peak_hz / d_context.sample_rate;
    row.grid_shift = grid_shift_for(
        std::max(cycles_per_sample, equivalent_doppler(given, d_context.sample_rate)));

    using wide = unsigned __int128;
    const auto per_sample = static_cast<std::uint64_t>(std::round(cycles_per_sample * 0x1p64));
    row.clock = {row.clock.origin + (wide(row.clock.per_sample) - per_sample) * now,
                 per_sample};

    if (d_entry.kind == link_kind::train) {
        const double turns_per_metre = doppler_hz / given.track.speed;
        row.turns_offset +=
            (row.turns_per_metre - turns_per_metre) * train_approach(d_entry.train, now);
        row.turns_per_metre = turns_per_metre;
    }
}

void link_state::fit_taps(std::size_t values, stream_handle stream)
{
    const std::size_t room = room_for(values, d_taps.size());
    if (room == d_taps.size())
        return;
    runtime_of(d_context.where).wait(stream); // queued calls may still read the old array
    d_taps = {d_context.where, room};
}

void link_state::set_taps(shared_taps taps, std::uint64_t now)
{
    d_entry.taps = to_native(d_taps.data());
    limit_past(history(), now);
    d_settings.tap_count = int(taps->size()) / (d_entry.num_tx * d_entry.num_rx);
    d_host_taps = std::move(taps);
    d_taps_are_sent = false;
    d_tap_changes++;
}

void link_state::send_tables(stream_handle stream)
{
    const auto send = [&](auto& table, const auto& values) {
        send_table(d_context.where, table.data(), values, stream);
    };
    if (!d_taps_are_sent)
        send(d_taps, *d_host_taps);
    if (!d_paths_are_sent)
        send(d_paths, d_host_paths);
    if (!d_rays_are_sent) {
        send(d_ray_frequencies, d_host_rays->frequencies);
        send(d_ray_gains, d_host_rays->gains);
    }
    d_taps_are_sent = d_paths_are_sent = d_rays_are_sent = true;
}

void link_state::replace_taps(const std::complex<float>* taps, stream_handle stream)
{
    require_fixed();
    runtime_of(d_context.where).copy(d_taps.data(), taps, tap_values() * sizeof(cf32), stream);
    d_host_taps = nullptr;
    d_tap_changes++;
    d_taps_are_sent = true;
}

link_state::shared_taps link_state::host_taps(stream_handle stream) const
{
    if (d_host_taps)
        return d_host_taps;
    auto fetched = std::make_shared<std::vector<std::complex<float>>>(d_taps.to_host(stream));
    fetched->resize(tap_values());
    return fetched;
}

std::vector<std::complex<float>> link_state::taps(stream_handle stream) const
{
    require_fixed();
    return *host_taps(stream);
}

link_response link_state::freeze_response(stream_handle stream) const
{
    if (d_host_paths.empty())
        require_fixed();
    return {d_link,      d_entry,      d_settings, d_host_paths, host_taps(stream),
            d_host_rays, history() + 1};
}

link_snapshot link_state::snapshot() const
{
    return {d_link,    d_entry,       d_settings,
            d_rows,    d_host_paths,  redraws_rays() ? d_host_rays : nullptr,
            history(), d_tap_changes, d_finest_grid_shift,
            d_route,   work()};
}

} // namespace gr::cudsp::dsp
