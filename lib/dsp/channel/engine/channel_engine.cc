// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/channel_engine.h"

#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/channel/engine/state/trajectory_plan.h"

namespace gr::cudsp::dsp
{
namespace
{

/// What whole_holds() may add.
constexpr int hold_margin = 2 * trajectory_entry::longest_hold;

void check_tap_values(std::int64_t values)
{
    check_count("the number of values in all links' taps", values, 0,
                limits::channel_tap_values);
}

/// Checks the links as a whole, before anything is allocated.
link_context make_context(const std::vector<channel_link>& links, double sample_rate,
                          const channel_options& options, const device& where)
{
    check_count("the number of links", std::int64_t(links.size()), 1, limits::links);
    std::int64_t inputs = 0, outputs = 0, tap_values = 0, gains_per_point = 0, delays = 0;
    int latency = 0;
    bool moves = false;
    for (std::size_t number = 0; number < links.size(); number++) {
        const channel_link& link = links[number];
        const link_description& given = link.description();
        link_state::check(given, sample_rate);
        given.trajectory.check_start(double(options.start_sample) / sample_rate);
        if (options.combine && link.num_rx() != links[0].num_rx())
            reject("num_rx of link " + std::to_string(number), std::to_string(link.num_rx()),
                   std::to_string(links[0].num_rx()) +
                       " as in link 0, since combine sums them at one receiver");
        inputs += link.num_tx();
        outputs += number == 0 || !options.combine ? link.num_rx() : 0;
        tap_values += given.taps.size() + given.trajectory.gains.size() +
                      given.rays.size() * link.num_tx() * link.num_rx();
        gains_per_point += given.paths.size() * link.num_tx() * link.num_rx();
        // Any number of inputs may have a delay up to limits::delay.
        delays +=
            link.num_tx() * (std::llround(given.trajectory.bounds.most_delay * sample_rate) +
                             (link.delay() > limits::delay ? link.delay() : 0));
        moves = moves || given.trajectory.moves();
        if (moves || (given.kind == link_kind::paths && !given.is_flat))
            latency = delay_filter_latency;
    }
    check_count("the sum of all inputs' long and moving delays, in samples,", delays, 0,
                limits::summed_link_delays);
    check_count("the number of input ports", inputs, 1, limits::ports);
    check_count("the number of output ports", outputs, 1, limits::ports);
    check_tap_values(tap_values);

    // Links of many antennas get more on a GPU, or their calls would be too short to fill it.
    constexpr std::int64_t scratch_gains = 1 << 20, most_points = 1 << 16, filling_points = 520;
    const std::int64_t fitting = scratch_gains / (gains_per_point + 1);
    const std::int64_t least = where.is_gpu() ? std::min(filling_points, 4 * fitting) : 0;
    const auto points = std::clamp<std::int64_t>(std::max(fitting, least),
                                                 3 + (moves ? hold_margin : 0), most_points);
    return {where,
            sample_rate,
            std::uint64_t(options.seed.value()),
            std::uint64_t(options.start_sample),
            latency,
            int(points)};
}

std::vector<link_state> make_links(const std::vector<channel_link>& links,
                                   const link_context& context)
{
    std::vector<link_state> states;
    states.reserve(links.size());
    int first_input = 0;
    for (const channel_link& link : links) {
        states.emplace_back(link, int(states.size()), first_input, context);
        first_input += link.num_tx();
    }
    return states;
}

std::size_t most_kept_samples(const device& where)
{
    return where.is_gpu() ? channel_call::most_kept_samples : 0;
}

std::vector<std::size_t> history_lengths(const std::vector<link_state>& links,
                                         const device& where)
{
    std::vector<std::size_t> lengths;
    for (const link_state& link : links)
        lengths.insert(lengths.end(), link.entry().num_tx,
                       link.history() + most_kept_samples(where));
    return lengths;
}

std::size_t count_outputs(const std::vector<link_state>& links, std::size_t receivers)
{
    std::size_t outputs = 0;
    for (std::size_t receiver = 0; receiver < receivers; receiver++)
        outputs += links[receiver].entry().num_rx;
    return outputs;
}

/// With fewer transmit antennas, mixing first saves too few filters.
std::size_t mixed_values(const std::vector<link_state>& links, std::size_t outputs,
                         const device& where)
{
    constexpr std::size_t least_senders = 16, all_values = 1 << 21;
    const bool is_used =
        where.is_gpu() && std::all_of(links.begin(), links.end(), [](const link_state& one) {
            return one.entry().num_tx >= int(least_senders) && one.entry().path_count &&
                   !one.entry().trajectory.times;
        });
    return is_used ? outputs * (all_values / outputs + channel_call::mixed_margin) : 0;
}

} // namespace

channel_engine::channel_engine(const std::vector<channel_link>& links, double sample_rate,
                               const channel_options& options, const device& where)
    : d_receivers(options.combine ? 1 : links.size(), {options, sample_rate}),
      d_context(make_context(links, sample_rate, options, where)),
      d_links(make_links(links, d_context)), d_history_lengths(history_lengths(d_links, where)),
      d_history(where, port_bytes(0), d_history_lengths),
      d_num_outputs(count_outputs(d_links, d_receivers.size())),
      d_next_sample(options.start_sample), d_entries(where, links.size()),
      d_link_settings(where, links.size()), d_receiver_settings(where, d_receivers.size()),
      d_histories(where, num_inputs()), d_ports(where, num_inputs() + num_outputs()),
      d_wiener_phases(where, d_receivers.size()),
      d_next_wiener_phases(where, d_receivers.size()),
      d_tile_phases(where, d_receivers.size() * channel_call::most_wiener_tiles),
      d_clipped(where, 1), d_mixed(where, mixed_values(d_links, d_num_outputs, where)),
      d_make_gains(choose(
          where, [] { return &make_gains_cpu; }, [] { return &make_gains_cuda; })),
      d_run(choose(
          where, [] { return &run_channel_cpu; }, [&] { return cuda_channel_runner(where); }))
{
    group_antennas();
    for (std::size_t number = 0; number < d_links.size(); number++) {
        d_entries.set(number, d_links[number].entry());
        note_settings(number);
        d_moves = d_moves || d_links[number].entry().trajectory.times;
    }
    note_histories();
    update_receivers({});
}

void channel_engine::group_antennas()
{
    const int receivers = int(d_receivers.size()), links_each = int(d_links.size()) / receivers;
    std::vector<antenna_group> groups;
    for (int receiver = 0, output = 0; receiver < receivers; receiver++) {
        const int antennas = d_links[receiver].entry().num_rx;
        for (int first = 0; first < antennas; first += antenna_group::most_antennas) {
            const int count = std::min(antenna_group::most_antennas, antennas - first);
            groups.push_back({receiver, receiver, links_each, first, count, output});
            output += count;
            d_widest_group = std::max(d_widest_group, count);
        }
        d_has_paired_groups = d_has_paired_groups && groups.size() % 2 == 0;
    }
    d_groups = {where(), groups};
}

std::size_t channel_engine::port_bytes(std::size_t port) const
{
    const bool is_sc16 =
        port < num_inputs() ? d_receivers[0].sc16_input() : d_receivers[0].sc16_output();
    return is_sc16 ? sizeof(sc16) : sizeof(cf32);
}

link_state& channel_engine::link(std::int64_t number)
{
    return d_links[check_count("link", number, 0, std::int64_t(d_links.size()) - 1)];
}

std::size_t channel_engine::receiver_of(std::int64_t link) const
{
    check_count("link", link, 0, std::int64_t(d_links.size()) - 1);
    return d_receivers.size() == 1 ? 0 : link;
}

const channel_options& channel_engine::options(std::int64_t link) const
{
    return d_receivers[receiver_of(link)].options();
}

void channel_engine::skip(const void* const* inputs, std::size_t count, stream_handle stream)
{
    d_history.advance(inputs, count, stream);
    d_next_sample += count;
}

void channel_engine::check(const channel_update& changes)
{
    d_receivers[receiver_of(changes.receiver_link.value_or(0))].check(changes);
    link(changes.link).check(changes);
}

void channel_engine::update(const channel_update& changes, stream_handle stream)
{
    check(changes);
    if (changes.gain_db || changes.doppler_hz || changes.taps || changes.k_factor)
        update_link(changes, stream);
    if (changes.noise_power || changes.frequency_offset_hz || changes.phase_noise_std ||
        changes.linewidth_hz)
        update_receivers(changes);
}

void channel_engine::restart(std::int64_t seed, std::int64_t start_sample, stream_handle stream)
{
    for (const link_state& one : d_links)
        one.trajectory().check_start(double(start_sample) / d_context.sample_rate);
    for (receiver_state& receiver : d_receivers) {
        channel_options options = receiver.options();
        options.seed = seed;
        options.start_sample = start_sample;
        receiver = {options, d_context.sample_rate};
    }
    d_next_sample = start_sample;
    d_prepared = {};
    for (std::size_t number = 0; number < d_links.size(); number++) {
        d_links[number].restart(seed, start_sample);
        d_entries.set(number, d_links[number].entry());
        note_settings(number);
    }
    if (std::exchange(d_has_wiener, false))
        zero(where(), d_wiener_phases.data(), d_receivers.size() * sizeof(std::uint64_t),
             stream);
    update_receivers({});
    zero(where(), d_clipped.data(), sizeof(*d_clipped.data()), stream);
    forget_input(stream);
}

void channel_engine::update_link(const channel_update& changes, stream_handle stream)
{
    link_state& target = d_links[changes.link];
    const link_entry& entry = target.entry();
    const cf32* const old_taps = entry.taps;
    if (changes.taps) {
        std::int64_t values = changes.taps->size() - target.tap_values();
        for (const link_state& one : d_links)
            values += one.tap_values();
        check_tap_values(values);

        // A history that is too long does no harm, so it grows first and shrinks last.
        const std::size_t needed =
            entry.first_lag + changes.taps->size() / entry.num_tx / entry.num_rx - 1;
        fit_history(entry, std::max(needed, target.history()), stream);
    }
    target.update(changes, d_next_sample, stream);
    note_settings(changes.link);
    if (changes.doppler_hz || entry.taps != old_taps)
        d_entries.set(changes.link, entry);
    if (changes.doppler_hz || changes.k_factor)
        d_prepared = {};
    if (changes.taps)
        fit_history(entry, target.history(), stream);
}

void channel_engine::update_receivers(const channel_update& changes)
{
    const std::size_t first = receiver_of(changes.receiver_link.value_or(0));
    const std::size_t end = changes.receiver_link ? first + 1 : d_receivers.size();
    for (std::size_t number = first; number < end; number++) {
        receiver_state& receiver = d_receivers[number];
        receiver.update(changes, d_next_sample);
        d_receiver_settings.set(number, receiver.settings());
        d_has_wiener = d_has_wiener || receiver.settings().has_wiener;
    }
}

void channel_engine::fit_history(const link_entry& link, std::size_t needed,
                                 stream_handle stream)
{
    needed += most_kept_samples(where());
    const std::size_t present = d_history_lengths[link.first_input];
    if (room_for(needed, present) == present)
        return;
    // The other links get their slack now, which may spare each a resizing of its own.
    std::vector<std::size_t> lengths = d_history_lengths;
    std::fill_n(&lengths[link.first_input], link.num_tx, needed);
    for (std::size_t& length : lengths)
        length = room_for(length);
    d_history.resize(lengths, stream);
    d_history_lengths = std::move(lengths);
    note_histories();
}

void channel_engine::note_settings(std::size_t link)
{
    link_settings settings = d_links[link].settings();
    settings.gain *= options(0).input_scale;
    d_link_settings.set(link, settings);
}

void channel_engine::note_histories()
{
    for (std::size_t port = 0; port < num_inputs(); port++) {
        const stream_view<char> view = d_history.view<char>(nullptr, port);
        d_histories.set(port, {const_cast<char*>(view.past), view.mask});
    }
}

/// The most samples, from any start, that take no more than this many points of any link.
std::size_t channel_engine::samples_spanning(int grid_points) const
{
    std::size_t samples = channel_call::most_samples;
    for (const link_entry& entry : d_entries.rows())
        if (entry.path_count)
            samples = std::min(samples, std::size_t(grid_points - 2) << entry.grid_shift);
    return samples - std::min<std::size_t>(samples, d_moves ? hold_margin : 0);
}

/// Returns how many samples pass before any link starts or stops moving.
std::size_t channel_engine::enter_stages()
{
    std::uint64_t samples = UINT64_MAX;
    for (std::size_t number = 0; number < d_links.size() && d_moves; number++) {
        samples = std::min(samples, d_links[number].enter_stage(d_next_sample));
        const trajectory_entry &now = d_links[number].entry().trajectory,
                               &before = d_entries.rows()[number].trajectory;
        if (now.stands != before.stands || now.standing_time != before.standing_time) {
            d_entries.set(number, d_links[number].entry());
            d_prepared = {};
        }
    }
    return samples;
}

void channel_engine::prepare_gains(int count, const queue& on)
{
    if (d_next_sample + count <= d_prepared.first + d_prepared.count)
        return;
    // A GPU takes longer to launch these kernels than to run them, so it works ahead for the
    // next calls too.
    const int points_ahead = std::min(d_context.grid_points, where().is_gpu() ? 256 : 2);
    const sample_range wanted{d_next_sample,
                              std::max(count, int(samples_spanning(points_ahead)))};
    const sample_range samples = d_moves ? whole_holds(wanted) : wanted;

    gains_call gains{d_entries.on_device(on.stream),
                     int(d_links.size()),
                     samples,
                     0,
                     0,
                     false,
                     false,
                     d_threads};
    for (const link_entry& entry : d_entries.rows()) {
        gains.most_gains_per_point =
            std::max(gains.most_gains_per_point, entry.gains_per_point());
        if (entry.path_count)
            gains.most_points = std::max(gains.most_points, samples.points(entry.grid_shift));
        gains.has_rayleigh = gains.has_rayleigh || entry.rayleigh;
        gains.has_side_mixing = gains.has_side_mixing || entry.rx_mixing;
        if (entry.trajectory.times)
            gains.most_moving_paths = std::max(gains.most_moving_paths, entry.path_count);
    }
    d_prepared = {}; // if this is interrupted, the old gains are gone too
    if (gains.most_points)
        d_make_gains(gains, on);
    d_prepared = samples;
}

void channel_engine::process(const std::vector<const void*>& ports, std::size_t count,
                             stream_handle stream)
{
    for (link_state& one : d_links)
        one.send_tables(stream);
    std::size_t longest = samples_spanning(d_context.grid_points);
    if (d_has_wiener)
        longest = std::min<std::size_t>(longest, channel_call::most_wiener_samples);
    if (d_mixed.size())
        longest =
            std::min(longest, d_mixed.size() / d_num_outputs - channel_call::mixed_margin);
    for (std::size_t done = 0, piece = 0; done < count; done += piece) {
        piece = std::min({count - done, longest, enter_stages()});
        for (std::size_t port = 0; port < ports.size(); port++)
            d_ports.set(port, static_cast<const char*>(ports[port]) + done * port_bytes(port));
        run_piece(int(piece), stream);
        std::swap(d_wiener_phases, d_next_wiener_phases);
        d_next_sample += piece;
    }
}

void channel_engine::run_piece(int count, stream_handle stream)
{
    const queue on{where(), stream};
    prepare_gains(count, on);

    channel_call call{};
    call.samples = {d_next_sample, count};
    call.gains_first = d_prepared.first;
    call.links = d_entries.on_device(stream);
    call.groups = d_groups.data();
    call.group_count = int(d_groups.size());
    call.widest_group = d_widest_group;
    call.receiver_count = int(d_receivers.size());
    call.histories = d_histories.on_device(stream);
    call.history_position = d_history.view<char>(nullptr).position;
    call.keeps_input = std::size_t(count) <= most_kept_samples(where());
    call.suits_tensor_cores = std::all_of(d_links.begin(), d_links.end(),
                                          std::mem_fn(&link_state::suits_tensor_cores));
    call.has_paired_groups = d_has_paired_groups;
    call.moves = d_moves;
    call.input_count = int(num_inputs());
    call.sc16_input = d_receivers[0].sc16_input();
    call.sc16_output = d_receivers[0].sc16_output();
    call.has_wiener = d_has_wiener;
    call.next_wiener_phases = d_next_wiener_phases.data();
    call.wiener_phases = d_wiener_phases.data();
    call.tile_phases = d_tile_phases.data();
    call.mixed = d_mixed.data();
    call.mixed_stride = int(d_mixed.size() / d_num_outputs);
    call.clipped = d_clipped.data();
    call.threads = d_threads;
    d_link_settings.fill(call.settings, stream);
    d_receiver_settings.fill(call.receivers, stream);
    d_ports.fill(call.ports, stream);
    d_run(call, on);
    if (call.keeps_input)
        d_history.skip(count);
    else
        d_history.advance(d_ports.rows().data(), count, stream);
}

} // namespace gr::cudsp::dsp
