// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/channel_engine.h"

#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/channel/engine/cpu/work.h"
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
                          const channel_options& options, const device& where,
                          std::int64_t streams)
{
    check_count("the number of streams", streams, 1, limits::streams);
    std::int64_t tap_values = 0, gains_per_point = 0, delays = 0;
    int latency = 0;
    bool moves = false;
    for (const channel_link& link : links) {
        const link_description& given = link.description();
        link_state::check(given, sample_rate);
        given.trajectory.check_start(double(options.start_sample) / sample_rate);
        tap_values += given.taps.size() + given.trajectory.gains.size() +
                      given.ray_count() * link.num_tx() * link.num_rx();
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
    check_tap_values(tap_values);

    // Links of many antennas get more on a GPU, or their calls would be too short to fill it.
    // Those that move have finer grids, on which 2112 points are 4 tiles for each of an H100's
    // multiprocessors.
    constexpr std::int64_t scratch_gains = 1 << 20, most_points = 1 << 16;
    const std::int64_t fitting = scratch_gains / (gains_per_point + 1);
    std::int64_t least = !where.is_gpu() ? 0
                         : moves         ? 2112
                                         : std::min<std::int64_t>(520, 4 * fitting);
    while (least > 20 * fitting)
        least /= 2;
    const auto points = std::clamp<std::int64_t>(std::max(fitting, least),
                                                 3 + (moves ? hold_margin : 0), most_points);
    return {where,
            sample_rate,
            std::uint64_t(options.seed.value()),
            std::uint64_t(options.start_sample),
            latency,
            int(points),
            std::size_t(streams)};
}

std::vector<link_state> make_links(const std::vector<channel_link>& links, const wiring& ports,
                                   const link_context& context)
{
    std::vector<link_state> states;
    states.reserve(links.size());
    for (const auto [first_input, receiver] : ports.links)
        states.emplace_back(links[states.size()], int(states.size()), first_input,
                            ports.receivers[receiver].first_output, context);
    return states;
}

std::size_t most_kept_samples(const link_context& context)
{
    return context.where.is_gpu() && context.streams == 1 ? channel_call::most_kept_samples : 0;
}

std::vector<std::size_t> history_lengths(const std::vector<link_state>& links, int inputs,
                                         const link_context& context)
{
    std::vector<std::size_t> lengths(inputs);
    for (const link_state& link : links) {
        for (int t = 0; t < link.entry().num_tx; t++) {
            std::size_t& length = lengths[link.entry().first_input + t];
            length = std::max(length, link.history() + most_kept_samples(context));
        }
    }
    return lengths;
}

std::vector<receiver_state> make_receivers(std::size_t count, channel_options options,
                                           double sample_rate)
{
    options.mesh.clear();
    std::vector<receiver_state> receivers;
    while (receivers.size() < count)
        receivers.emplace_back(options, sample_rate, int(receivers.size()));
    return receivers;
}

antenna_groups group_antennas(const wiring& ports)
{
    antenna_groups groups;
    for (const wiring::receiver_ports& receiver : ports.receivers)
        groups.add_receiver(receiver.antennas, receiver.link_count);
    return groups;
}

constexpr int most_wiener_tiles =
    channel_call::wiener_tiles_of(channel_call::most_wiener_samples);

} // namespace

channel_engine::channel_engine(const std::vector<channel_link>& links, double sample_rate,
                               const channel_options& options, const device& where,
                               std::int64_t streams)
    : d_wiring(links, options),
      d_receivers(make_receivers(d_wiring.receivers.size(), options, sample_rate)),
      d_context(make_context(links, sample_rate, options, where, streams)),
      d_links(make_links(links, d_wiring, d_context)),
      d_history_lengths(history_lengths(d_links, d_wiring.inputs, d_context)),
      d_history(where, port_bytes(0), d_history_lengths, streams),
      d_groups(group_antennas(d_wiring)), d_next_sample(options.start_sample),
      d_entries(where, links.size()), d_link_settings(where, links.size()),
      d_receiver_settings(where, d_receivers.size()), d_histories(where, num_inputs()),
      d_ports(where, num_inputs() + num_outputs()), d_placed_groups(where, d_groups.all),
      d_wiener_phases(where, streams * d_receivers.size()),
      d_next_wiener_phases(where, d_wiener_phases.size()),
      d_last_call_phases(where, d_wiener_phases.size()),
      d_tile_phases(where, d_receivers.size() * most_wiener_tiles), d_clipped(where, 1),
      d_run(choose(
          where, [] { return &run_channel_cpu; }, [&] { return cuda_channel_runner(where); })),
      d_batch(d_context, d_run)
{
    for (std::size_t number = 0; number < d_links.size(); number++) {
        d_entries.set(number, d_links[number].entry());
        note_settings(number);
        d_moves = d_moves || d_links[number].entry().trajectory.times;
    }
    note_histories();
    update_receivers({});
    batch_samples(); // a bad CUDSP_THREADS is refused now, and not by the first long call
}

std::size_t channel_engine::batch_samples() const
{
    const int threads = where().is_gpu() ? 1 : std::min(d_threads, usable_cores().count);
    double work = double(num_outputs()) * work_of_receiving;
    for (const link_state& one : d_links)
        work += work_of_a_sample(one.entry(), one.settings().tap_count);
    // Eight times what repays each thread, within what buffers may take.
    constexpr double most = 1 << 18;
    return std::size_t(std::clamp(
        8 * (threads - 1) * work_for_a_thread / work / double(streams()), 1.0, most));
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
    return d_wiring.links[link].receiver;
}

const channel_options& channel_engine::options(std::int64_t link) const
{
    return d_receivers[receiver_of(link)].options();
}

void channel_engine::skip(const void* const* inputs, std::size_t count, stream_handle stream)
{
    d_history.advance(inputs, count, stream);
    d_next_sample += count;
    d_last_count = 0;
}

void channel_engine::check(const channel_update& changes)
{
    d_receivers[receiver_of(changes.receiver_link.value_or(0))].check(changes);
    link(changes.link).check(changes);
}

void channel_engine::update(const channel_update& changes, const std::vector<double>& each,
                            stream_handle stream)
{
    check(changes);
    d_snapshot = nullptr;
    d_last_count = 0;
    if (changes.gain_db || changes.doppler_hz || changes.taps || changes.k_factor ||
        changes.delay_spread)
        update_link(changes, each, stream);
    if (changes.noise_power || changes.frequency_offset_hz || changes.phase_noise_std ||
        changes.linewidth_hz)
        update_receivers(changes, each);
}

void channel_engine::restart(std::int64_t seed, std::int64_t start_sample, stream_handle stream)
{
    for (const link_state& one : d_links)
        one.trajectory().check_start(double(start_sample) / d_context.sample_rate);
    for (receiver_state& receiver : d_receivers)
        receiver.restart(seed, start_sample);
    d_next_sample = start_sample;
    d_prepared = {};
    for (std::size_t number = 0; number < d_links.size(); number++) {
        d_links[number].restart(seed, start_sample);
        d_entries.set(number, d_links[number].entry());
        note_settings(number);
    }
    if (std::exchange(d_has_wiener, false))
        for (const auto* phases :
             {&d_wiener_phases, &d_next_wiener_phases, &d_last_call_phases})
            zero(where(), phases->data(), phases->size() * sizeof(std::uint64_t), stream);
    update_receivers({});
    if (d_receivers[0].sc16_output())
        zero(where(), d_clipped.data(), sizeof(*d_clipped.data()), stream);
    forget_input(stream);
}

void channel_engine::update_link(const channel_update& changes, const std::vector<double>& each,
                                 stream_handle stream)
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
        fit_history(entry, std::max(needed, target.kept()), stream);
    }
    if (changes.delay_spread) {
        const double most =
            each.empty() ? *changes.delay_spread : *std::max_element(each.begin(), each.end());
        fit_history(entry, std::max(target.history_at(most), target.kept()), stream);
    }
    target.update(changes, each, d_next_sample, stream);
    note_settings(changes.link);
    if (changes.doppler_hz || changes.delay_spread || entry.taps != old_taps)
        d_entries.set(changes.link, entry);
    if (changes.doppler_hz || changes.delay_spread || changes.k_factor)
        d_prepared = {};
    if (changes.taps || changes.delay_spread)
        fit_history(entry, target.kept(), stream);
}

void channel_engine::keep_input(std::int64_t samples, std::int64_t number, stream_handle stream)
{
    link_state& target = link(number);
    target.keep(check_count("samples", samples, 0, 2 * limits::link_delay), d_next_sample);
    note_settings(number);
    // Callers ask for this much for each link in turn, so one resizing serves them all.
    constexpr std::size_t short_history = 1 << 13;
    const std::size_t needed = target.kept();
    fit_history(target.entry(), needed, stream, needed <= short_history ? needed : 0);
}

void channel_engine::set_delay(std::int64_t samples, std::int64_t number, stream_handle stream)
{
    link(number).set_delay(check_count("delay", samples, 0, limits::link_delay), d_next_sample);
    note_new_paths(number, stream);
}

void channel_engine::replace_paths(const channel_link& paths, std::int64_t number,
                                   stream_handle stream)
{
    link_state& target = link(number);
    check_count("num_tx", paths.num_tx(), target.entry().num_tx, target.entry().num_tx);
    check_count("num_rx", paths.num_rx(), target.entry().num_rx, target.entry().num_rx);
    const link_context alone =
        make_context({paths}, d_context.sample_rate, options(0), where(), 1);
    runtime_of(where()).wait(stream); // queued calls may still read the old tables
    if (paths.description().trajectory.moves() && d_context.grid_points < 3 + hold_margin)
        throw std::invalid_argument("this channel is too large to take a link that moves");
    d_batch.forget_links();
    target.replace_paths(paths, alone.latency, d_next_sample);
    d_moves = d_moves || target.entry().trajectory.times;
    note_new_paths(number, stream);
}

void channel_engine::note_new_paths(std::size_t number, stream_handle stream)
{
    d_entries.set(number, d_links[number].entry());
    note_settings(number);
    d_prepared = {};
    fit_history(d_links[number].entry(), d_links[number].kept(), stream);
}

void channel_engine::update_receivers(const channel_update& changes,
                                      const std::vector<double>& each)
{
    const std::size_t first = receiver_of(changes.receiver_link.value_or(0));
    const std::size_t end = changes.receiver_link ? first + 1 : d_receivers.size();
    for (std::size_t number = first; number < end; number++) {
        receiver_state& receiver = d_receivers[number];
        receiver.update(changes, each, d_next_sample);
        d_receiver_settings.set(number, receiver.settings());
        for (const receiver_settings& row : receiver.rows())
            d_has_wiener = d_has_wiener || row.has_wiener;
    }
}

void channel_engine::fit_history(const link_entry& link, std::size_t needed,
                                 stream_handle stream, std::size_t least_of_others)
{
    needed += most_kept_samples(d_context);
    const std::size_t present = d_history_lengths[link.first_input];
    if (room_for(needed, present) == present || (d_wiring.shares_inputs && needed < present))
        return;
    // The other links get their slack now, which may spare each a resizing of its own.
    std::vector<std::size_t> lengths = d_history_lengths;
    std::fill_n(&lengths[link.first_input], link.num_tx, needed);
    for (std::size_t& length : lengths)
        length = room_for(std::max(
            length, least_of_others ? least_of_others + most_kept_samples(d_context) : 0));
    d_history.resize(lengths, stream);
    d_history_lengths = std::move(lengths);
    note_histories();
}

void channel_engine::note_settings(std::size_t link)
{
    link_settings settings = d_links[link].settings();
    settings.gain *= options(0).input_scale;
    d_link_settings.set(link, settings);
    d_survey.reset();
    d_snapshot = nullptr;
    d_last_count = 0;
    d_tables_are_sent = false;
}

void channel_engine::note_histories()
{
    for (std::size_t port = 0; port < num_inputs(); port++) {
        const stream_view<char> view = d_history.view<char>(nullptr, port);
        d_histories.set(port, {const_cast<char*>(view.past), view.mask});
    }
}

/// A mesh has so many links that a walk through them takes as long as a short call.
const channel_engine::link_survey& channel_engine::survey() const
{
    if (d_survey)
        return *d_survey;
    link_survey& made = d_survey.emplace(link_survey{});
    for (const link_state& one : d_links) {
        made.work.add(one.work(), 1.0f / float(d_receivers.size()));
        if (one.entry().path_count)
            made.finest_grid_shift = std::min(made.finest_grid_shift, one.finest_grid_shift());
    }
    return made;
}

/// The most samples, from any start, that take no more than this many points of any link.
std::size_t channel_engine::samples_spanning(int grid_points) const
{
    const std::size_t samples = std::min<std::size_t>(
        channel_call::most_samples, std::size_t(grid_points - 2) << survey().finest_grid_shift);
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
    // A GPU takes longer to launch these kernels than to run them, and threads to wake, so this
    // works ahead for the next calls too. After a change the next may soon come, so it does
    // less.
    const int points_ahead = std::min(d_context.grid_points, where().is_gpu() ? 256 : 2),
              calls_ahead = std::clamp(int(samples_spanning(d_context.grid_points)) / count, 1,
                                       d_prepared.count ? 4 : 1);
    const sample_range wanted{
        d_next_sample, std::max(calls_ahead * count, int(samples_spanning(points_ahead)))};
    const sample_range samples = d_moves ? whole_holds(wanted) : wanted;

    gains_call gains{d_entries.on_device(on.stream),
                     int(d_links.size()),
                     {samples},
                     0,
                     0,
                     false,
                     false,
                     d_threads};
    for (const link_entry& entry : d_entries.rows())
        gains.allow_for(entry, entry.grid_shift);
    d_prepared = {}; // if this is interrupted, the old gains are gone too
    for (const link_state& one : d_links)
        one.cover_route(samples, on.stream);
    if (gains.most_points)
        CUDSP_KERNEL(on.where, make_gains)(gains, on);
    d_prepared = samples;
}

std::size_t channel_engine::longest_piece() const
{
    std::size_t longest = samples_spanning(d_context.grid_points);
    if (d_has_wiener)
        longest = std::min<std::size_t>(longest, channel_call::most_wiener_samples);
    if (d_wiring.shares_inputs && where().is_gpu()) // FFTs leave all outputs in d_spectra
        longest = std::min(longest, channel_call::most_spectral_values / num_outputs());
    return longest;
}

void channel_engine::process(const std::vector<const void*>& ports, std::size_t count,
                             stream_handle stream, row_pitches between)
{
    for (std::size_t number = 0; number < d_links.size() && !d_tables_are_sent; number++)
        d_links[number].send_tables(stream);
    d_tables_are_sent = true;
    const std::size_t longest = longest_piece();
    for (std::size_t done = 0, piece = 0; done < count; done += piece) {
        // FFTs work on whole cells, so a mesh's long call is cut between them.
        const std::size_t beyond =
            (d_next_sample + longest) % (1 << channel_call::most_cell_bits);
        const bool ends_early =
            d_wiring.shares_inputs && count - done > longest && longest > 2 * beyond;
        piece = std::min({count - done, longest - (ends_early ? beyond : 0), enter_stages()});
        for (std::size_t port = 0; port < ports.size(); port++)
            d_ports.set(port, static_cast<const char*>(ports[port]) + done * port_bytes(port));
        run_piece(int(piece), between, stream);
        if (d_has_wiener)
            std::swap(d_wiener_phases, d_next_wiener_phases);
        if (d_has_wiener && done == 0)
            std::swap(d_last_call_phases, d_next_wiener_phases);
        d_next_sample += piece;
    }
    d_last_count = count;
}

void channel_engine::run_piece(int count, row_pitches between, stream_handle stream)
{
    channel_call call{};
    call.samples = {d_next_sample, count};
    call.histories = d_histories.on_device(stream);
    call.history_position = d_history.view<char>(nullptr).position;
    call.keeps_input = std::size_t(count) <= most_kept_samples(d_context);
    call.sc16_input = d_receivers[0].sc16_input();
    call.sc16_output = d_receivers[0].sc16_output();
    call.next_wiener_phases = d_next_wiener_phases.data();
    call.wiener_phases = d_wiener_phases.data();
    call.clipped = d_clipped.data();
    d_ports.fill(call.ports, stream);
    if (streams() == 1)
        run_one_stream(call, stream);
    else
        d_batch.process(snapshot(), call,
                        {call.ports, between.input * port_bytes(0),
                         between.output * port_bytes(num_inputs()), call.histories,
                         port_bytes(0)},
                        stream);
    if (call.keeps_input)
        d_history.skip(count);
    else
        d_history.advance(d_ports.rows().data(), count, stream, between.input);
}

void channel_engine::run_one_stream(channel_call& call, stream_handle stream)
{
    const queue on{where(), stream};
    prepare_gains(call.samples.count, on);
    call.gains_first = d_prepared.first;
    call.links = d_entries.on_device(stream);
    call.groups = d_placed_groups.data();
    call.group_count = int(d_placed_groups.size());
    call.widest_group = d_groups.widest;
    call.has_paired_groups = d_groups.are_paired;
    call.receiver_count = int(d_receivers.size());
    call.work = survey().work;
    call.moves = d_moves;
    call.input_count = int(num_inputs());
    call.has_wiener = d_has_wiener;
    call.tile_phases = d_tile_phases.data();
    call.wiener_tiles = most_wiener_tiles;
    call.spectra = &d_spectra;
    call.output_count = int(num_outputs());
    call.most_links = d_groups.most_links;
    call.threads = d_threads;
    d_link_settings.fill(call.settings, stream);
    d_receiver_settings.fill(call.receivers, stream);
    d_run(call, on);
}

const shared_snapshot& channel_engine::snapshot()
{
    if (d_snapshot)
        return d_snapshot;
    auto made = std::make_shared<channel_snapshot>(channel_snapshot{{},
                                                                    {},
                                                                    d_groups,
                                                                    int(num_inputs()),
                                                                    options(0).input_scale,
                                                                    longest_piece(),
                                                                    d_has_wiener});
    for (const link_state& one : d_links)
        made->links.push_back(one.snapshot());
    for (const receiver_state& receiver : d_receivers)
        made->receivers.push_back(receiver.rows());
    return d_snapshot = std::move(made);
}

void channel_engine::respond(const std::vector<std::int64_t>& samples,
                             const std::vector<double>& frequencies_hz, cf32* output,
                             std::int64_t number, stream_handle stream)
{
    link_state& one = link(number);
    const std::vector<double> frequencies =
        check_response(one.entry(), samples, frequencies_hz);
    if (samples.empty() || frequencies.empty())
        return;
    one.send_tables(stream);
    d_batch.respond(one.snapshot(), samples, frequencies, output, stream);
}

bool channel_engine::has_taps_of(const channel_snapshot& settings) const
{
    const auto is_mine = [](const link_state& one, const link_snapshot& then) {
        return one.tap_changes() == then.tap_changes && one.entry().taps == then.entry.taps &&
               one.entry().gains == then.entry.gains;
    };
    const std::vector<link_snapshot>& links = settings.links;
    return std::equal(d_links.begin(), d_links.end(), links.begin(), links.end(), is_mine);
}

std::shared_ptr<const channel::past_call> channel_engine::last_call(stream_handle stream)
{
    if (d_receivers[0].sc16_input() || d_receivers[0].sc16_output() ||
        d_links[0].entry().kind == link_kind::wire)
        throw std::invalid_argument(
            "only a channel of links, with fc32 on both sides, has an adjoint");
    if (d_wiring.shares_inputs)
        throw std::invalid_argument(
            "a mesh in which a sender has several links has no adjoint");
    if (!d_last_count)
        throw std::logic_error("the channel has had no call since its last change");
    // replace_taps() keeps the snapshot, so that a batch need not send its tables again.
    if (d_snapshot && !has_taps_of(*d_snapshot))
        d_snapshot = nullptr;
    auto call = std::make_shared<channel::past_call>(
        channel::past_call{snapshot(),
                           d_next_sample - d_last_count,
                           d_last_count,
                           {where(), d_has_wiener ? d_wiener_phases.size() : 0}});
    if (d_has_wiener)
        copy(where(), call->wiener_phases.data(), d_last_call_phases.data(),
             d_wiener_phases.size() * sizeof(std::uint64_t), stream);
    return call;
}

void channel_engine::adjoint(const channel::past_call& call, const cf32* of_outputs,
                             cf32* of_inputs, stream_handle stream)
{
    if (!has_taps_of(*call.settings))
        throw std::invalid_argument(
            "that call was another channel's, or the taps have changed since");
    d_batch.adjoint(call, of_outputs, of_inputs, stream);
}

} // namespace gr::cudsp::dsp
