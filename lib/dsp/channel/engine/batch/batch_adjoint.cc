// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/batch/adjoint_kernels.h"
#include "dsp/channel/engine/batch/batch_runner.h"
#include "dsp/channel/engine/batch/jobs.h"
#include "dsp/channel/engine/state/trajectory_plan.h"

namespace gr::cudsp::dsp
{
namespace
{

bool turns_phases(const channel_snapshot& settings)
{
    for (const std::vector<receiver_settings>& rows : settings.receivers)
        for (const receiver_settings& row : rows)
            if (row.has_offset || row.has_wiener || row.white_phase_turns != 0)
                return true;
    return false;
}

/// The receivers alone, with no noise and no scale, and with every phase turned the other way.
shared_snapshot opposite_receivers(const channel_snapshot& settings, std::uint64_t first_sample)
{
    auto opposite =
        std::make_shared<channel_snapshot>(channel_snapshot{{}, settings.receivers});
    opposite->has_wiener = settings.has_wiener;
    for (std::vector<receiver_settings>& rows : opposite->receivers) {
        for (receiver_settings& row : rows) {
            row.offset_origin = -row.offset_origin;
            row.offset_per_sample = -row.offset_per_sample;
            row.white_phase_turns = -row.white_phase_turns;
            row.wiener_per_unit = -row.wiener_per_unit;
            row.noise_amplitude = 0;
            row.output_scale = 1;
        }
        const int antennas = settings.links[opposite->links.size()].entry.num_rx;
        link_entry wire{};
        wire.kind = link_kind::wire;
        wire.num_tx = wire.num_rx = antennas;
        wire.first_input = opposite->inputs;
        link_row row{};
        row.gain = 1;
        opposite->links.push_back({channel_link({link_kind::wire, {antennas, antennas}}),
                                   wire,
                                   {1, 0, first_sample},
                                   {row},
                                   {},
                                   nullptr});
        opposite->groups.add_receiver(antennas, 1);
        opposite->inputs += antennas;
    }
    return opposite;
}

} // namespace

batch_ports batch_runner::dense_ports(const channel_snapshot& settings, const cf32* inputs,
                                      const cf32* outputs, std::size_t count, std::size_t done,
                                      stream_handle stream)
{
    std::vector<const void*> first;
    first.reserve(settings.inputs + settings.groups.outputs);
    for (int port = 0; port < settings.inputs; port++)
        first.push_back(inputs + port * count + done);
    for (int port = 0; port < settings.groups.outputs; port++)
        first.push_back(outputs + port * count + done);

    batch_ports ports{{},
                      settings.inputs * count * sizeof(cf32),
                      settings.groups.outputs * count * sizeof(cf32),
                      nullptr,
                      0};
    if (first.size() <= std::size(ports.first.carried)) {
        std::copy(first.begin(), first.end(), ports.first.carried);
    } else {
        auto* const spilled = d_arguments.reserve<const void*>(d_context.where, first.size());
        send_table(d_context.where, spilled, first, stream);
        ports.first.spilled = spilled;
    }
    return ports;
}

/// The gradient before the receivers' frequency offsets and phase noise.
const cf32* batch_runner::unturned(const channel::past_call& call, const cf32* of_outputs,
                                   stream_handle stream)
{
    if (!turns_phases(*call.settings))
        return of_outputs;
    const shared_snapshot opposite = opposite_receivers(*call.settings, call.first_sample);
    const std::size_t phases = call.wiener_phases.size();
    channel_call piece{};
    cf32* result = nullptr;
    std::uint64_t* now = nullptr;
    const auto carve = [&](carver from) {
        result = from.take<cf32>(d_context.streams * opposite->inputs * call.count);
        now = from.take<std::uint64_t>(phases);
        piece.next_wiener_phases = from.take<std::uint64_t>(phases);
        piece.clipped = from.take<unsigned long long>(1);
        return from.bytes;
    };
    carve({d_unturned.reserve<char>(d_context.where, carve({}))});
    if (phases)
        run_jobs(negate_phases{call.wiener_phases.data(), now}, int(phases), 1,
                 {d_context.where, stream});

    for (std::size_t done = 0; done < call.count; done += piece.samples.count) {
        piece.samples = {
            call.first_sample + done,
            int(std::min<std::size_t>(call.count - done, channel_call::most_wiener_samples))};
        piece.wiener_phases = now;
        process(opposite, piece,
                dense_ports(*opposite, of_outputs, result, call.count, done, stream), stream);
        std::swap(now, piece.next_wiener_phases);
    }
    return result;
}

void batch_runner::adjoint(const channel::past_call& call, const cf32* of_outputs,
                           cf32* of_inputs, stream_handle stream)
{
    const queue on{d_context.where, stream};
    const channel_snapshot& settings = *call.settings;
    const cf32* const of_links = unturned(call, of_outputs, stream);
    zero(on.where, of_inputs, d_context.streams * settings.inputs * call.count * sizeof(cf32),
         stream);
    upload(call.settings, stream);
    const float output_scale = settings.receivers[0][0].output_scale;
    const auto add_adjoint = CUDSP_KERNEL(on.where, add_adjoint);

    for (std::size_t done = 0, count = 0; done < call.count; done += count) {
        const std::uint64_t first = call.first_sample + done;
        count = std::min(call.count - done, settings.longest_piece);
        bool moves = false;
        for (const link_snapshot& link : settings.links) {
            trajectory_entry entry = link.entry.trajectory;
            count = std::min<std::uint64_t>(
                count,
                enter_stage(entry, link.link.description().trajectory.times.data(), first));
            moves = moves || entry.times;
        }
        const sample_range samples{first, int(count)};
        const pass wanted{{moves ? whole_holds(samples) : samples},
                          first,
                          count * sizeof(cf32) * (settings.inputs + settings.groups.outputs),
                          0};
        const batch_ports ports =
            dense_ports(settings, of_inputs, of_links, call.count, done, stream);
        for_slabs(wanted, ports, stream, [&](const slab& now, char*, int threads) {
            for (int number = 0; number < d_plan.link_count; number++) {
                const link_snapshot& link = settings.links[number];
                const adjoint_call piece{
                    {now.links + number, now.settings + number, d_plan.link_count},
                    now.streams,
                    link.entry.num_tx,
                    !link.entry.path_count,
                    output_scale,
                    samples,
                    wanted.samples.first,
                    int(std::min(done, link.history)),
                    now.ports,
                    now.ports + std::size_t(now.streams) * settings.inputs,
                    threads};
                if (link.entry.trajectory.times)
                    run_jobs(adjoint_of_moving{piece}, samples.count,
                             now.streams * piece.num_tx, on);
                else
                    add_adjoint(piece, on);
            }
        });
    }
}

} // namespace gr::cudsp::dsp
