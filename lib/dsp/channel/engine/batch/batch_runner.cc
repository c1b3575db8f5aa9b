// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/batch/batch_runner.h"

#include "dsp/channel/engine/batch/jobs.h"
#include "dsp/channel/engine/cpu/work.h"
#include "dsp/channel/engine/state/trajectory_plan.h"

#include <atomic>
#include <cstring>

namespace gr::cudsp::dsp
{
namespace
{

/// Gathers tables on the host, to be sent as one to `on_device`.
struct table_packer {
    char* on_device = nullptr;
    std::vector<char> bytes = {};

    template <class T>
    const T* put(const std::vector<T>& values)
    {
        carver place{on_device, bytes.size()};
        const std::size_t first = bytes.size();
        const T* const placed = place.take<T>(values.size());
        bytes.resize(place.bytes);
        if (placed)
            std::memcpy(&bytes[first], values.data(), values.size() * sizeof(T));
        return placed;
    }
};

link_plan plan_link(const link_snapshot& link, std::size_t streams, table_packer& tables)
{
    const link_description& given = link.link.description();
    const auto has_other_delays = [&](const link_row& row) {
        return row.samples_per_delay != link.rows[0].samples_per_delay;
    };
    link_plan plan{link.entry,
                   link.settings,
                   {tables.put(link.rows), link.rows.size()},
                   !given.trajectory.moves() &&
                       std::any_of(link.rows.begin(), link.rows.end(), has_other_delays),
                   given.clusters && streams > 1 ? int(given.rays.size()) : 0};
    plan.entry.paths = tables.put(link.paths);
    plan.entry.trajectory.paths = tables.put(given.paths);
    if (link.rays) {
        plan.entry.ray_frequencies = tables.put(link.rays->frequencies);
        plan.entry.ray_gains = to_native(tables.put(link.rays->gains));
    }
    return plan;
}

void cover_route(const link_snapshot& link, gain_points samples, std::uint64_t stage_sample,
                 stream_handle stream)
{
    trajectory_entry trajectory = link.entry.trajectory;
    enter_stage(trajectory, link.link.description().trajectory.times.data(), stage_sample);
    link.route->cover(trajectory, samples, link.entry.grid_shift, stream);
}

} // namespace

batch_runner::batch_runner(link_context context, channel_runner run)
    : d_context(std::move(context)), d_run(run)
{
}

void batch_runner::upload(const shared_snapshot& settings, stream_handle stream)
{
    if (settings == d_uploaded)
        return;
    d_uploaded = nullptr;
    const auto pack = [&](table_packer tables) {
        d_link_plans.clear();
        for (const link_snapshot& link : settings->links)
            d_link_plans.push_back(plan_link(link, d_context.streams, tables));
        std::vector<stream_rows<receiver_settings>> receivers;
        for (const std::vector<receiver_settings>& rows : settings->receivers)
            receivers.push_back({tables.put(rows), rows.size()});
        d_plan = {tables.put(d_link_plans),
                  tables.put(receivers),
                  tables.put(settings->groups.all),
                  int(d_link_plans.size()),
                  int(receivers.size()),
                  int(settings->groups.all.size()),
                  settings->inputs,
                  settings->groups.outputs,
                  settings->input_scale};
        return std::move(tables.bytes);
    };
    char* const on_device = d_tables.reserve<char>(d_context.where, pack({}).size());
    send_table(d_context.where, on_device, pack({on_device}), stream);
    for (std::size_t number = 0; number < d_link_plans.size(); number++) {
        const link_description& given = settings->links[number].link.description();
        if (d_link_plans[number].own_rays && !d_clusters.count(&given))
            d_clusters.try_emplace(&given, cluster_table(given), d_context.where);
    }
    d_uploaded = settings;
}

void batch_runner::for_slabs(const pass& wanted, const batch_ports& ports, stream_handle stream,
                             const slab_user& use)
{
    const queue on{d_context.where, stream};
    gains_call gains{nullptr, 0, wanted.samples, 0, 0, false, false, d_threads};
    for (const link_snapshot& link : d_uploaded->links)
        gains.allow_for(link.entry, link.finest_grid_shift);
    for (const link_snapshot& link : d_uploaded->links)
        if (link.route)
            cover_route(link, {wanted.samples, wanted.listed_on_host}, wanted.stage_sample,
                        stream);
    carver of_stream;
    int own_rays = 0;
    for (const link_plan& link : d_link_plans) {
        link.entry_of(0, gains.most_points, of_stream);
        own_rays = std::max(own_rays, link.own_rays);
    }

    struct slab_memory {
        slab tables;
        drawn_ray* drawn;
        char* spare;
        std::size_t bytes;
    };
    const auto carve = [&](std::size_t streams, carver from) -> slab_memory {
        return {{0, 0, gains.most_points, from.take<link_entry>(streams * d_plan.link_count),
                 from.take<link_settings>(streams * d_plan.link_count),
                 from.take<receiver_settings>(streams * d_plan.receiver_count),
                 from.take<antenna_group>(streams * d_plan.group_count),
                 from.take<history_entry>(streams * d_plan.input_count),
                 from.take<const void*>(streams * (d_plan.input_count + d_plan.output_count)),
                 from.take<char>(streams * of_stream.bytes), of_stream.bytes},
                from.take<drawn_ray>(streams * own_rays),
                from.take<char>(streams * wanted.spare_bytes),
                from.bytes};
    };

    // A GPU needs many streams to fill it, and the CPU is best with one in its cache.
    constexpr std::size_t least_bytes = 32 << 20, most_bytes = 256 << 20;
    const std::size_t room = std::clamp(
        next_power_of_two(d_context.streams * wanted.data_bytes / 16), least_bytes, most_bytes);
    const std::size_t rows_each =
        std::max({d_plan.link_count, d_plan.group_count, d_plan.input_count});
    const std::size_t fitting =
        on.where.is_gpu()
            ? std::clamp<std::size_t>(room / carve(1, {}).bytes, 1, most_grid_rows / rows_each)
            : 1;
    const std::size_t each = ceil_div(d_context.streams, ceil_div(d_context.streams, fitting));
    const std::size_t bytes = round_up(carve(each, {}).bytes, 128); // no cache line is shared
    const int threads = slabs_at_once(wanted, bytes);
    char* const memory = d_slab.reserve<char>(on.where, threads * bytes);
    gains.threads = d_threads / threads;

    std::atomic<std::size_t> next{0};
    parallel_for(threads, threads, [&](int thread) {
        slab_memory mine = carve(each, {memory + thread * bytes});
        slab& now = mine.tables;
        gains_call own = gains;
        own.links = now.links;
        while ((now.first_stream = next.fetch_add(each)) < d_context.streams) {
            now.streams = int(std::min(each, d_context.streams - now.first_stream));
            run_jobs(lay_out_streams{d_plan, ports, now, wanted.stage_sample}, now.streams, 1,
                     on);
            make_own_tables(now, mine.drawn, on);
            own.link_count = now.streams * d_plan.link_count;
            if (own.most_points)
                CUDSP_KERNEL(on.where, make_gains)(own, on);
            use(now, mine.spare, own.threads);
        }
    });
}

int batch_runner::slabs_at_once(const pass& wanted, std::size_t slab_bytes) const
{
    if (d_context.where.is_gpu() || d_context.streams == 1)
        return 1;
    constexpr std::size_t most_bytes = 256 << 20;
    double work = double(wanted.data_bytes) / sizeof(cf32) * work_of_receiving / 2;
    for (const link_snapshot& link : d_uploaded->links)
        work +=
            wanted.samples.count * work_of_a_sample(link.entry, link.settings.tap_count) +
            (wanted.samples.points(link.finest_grid_shift) + 3) * work_of_a_point(link.entry);
    const int threads = threads_for_work(work * double(d_context.streams), d_threads);
    return threads == 1 ? 1
                        : int(std::min<std::size_t>(
                              {std::size_t(std::min(threads, usable_cores().count)),
                               d_context.streams, 1 + most_bytes / slab_bytes}));
}

void batch_runner::make_own_tables(const slab& streams, drawn_ray* drawn, const queue& on) const
{
    const int stride = d_plan.link_count;
    for (int number = 0; number < stride; number++) {
        const link_plan& link = d_link_plans[number];
        const int paths = link.entry.path_count, rays = link.own_rays;
        if (link.has_own_paths)
            run_jobs(
                place_paths{{streams.links + number, nullptr, stride}, link.entry.paths, paths},
                streams.streams * paths, 1, on);

        const int skipped = streams.first_stream == 0, drawing = streams.streams - skipped;
        if (!rays || !drawing)
            continue;
        const link_description& given = d_uploaded->links[number].link.description();
        const placed_clusters& table = d_clusters.at(&given);
        const slab_links links{&streams.links[skipped * stride + number], nullptr, stride};
        const int clusters = int(table.clusters.size()),
                  senders = given.is_reversed ? link.entry.num_rx : link.entry.num_tx;
        run_jobs(draw_clusters{links, table.clusters.data(), clusters, rays,
                               table.departure.dopplers.data(), table.arrival.dopplers.data(),
                               drawn},
                 drawing * clusters, 1, on);
        run_jobs(apply_antennas{links, drawn, rays, divisor(senders),
                                to_native(table.departure.responses.data()),
                                to_native(table.arrival.responses.data())},
                 rays * senders, drawing, on);
    }
}

void batch_runner::process(const shared_snapshot& settings, const channel_call& shared,
                           const batch_ports& ports, stream_handle stream)
{
    upload(settings, stream);
    const auto all_links = [&](auto test) {
        return std::all_of(settings->links.begin(), settings->links.end(), test);
    };
    channel_call call = shared;
    call.moves =
        !all_links([](const link_snapshot& link) { return !link.entry.trajectory.times; });
    for (const link_snapshot& link : settings->links)
        call.work.add(link.work, 1.0f / float(d_plan.receiver_count));
    const sample_range gains = call.moves ? whole_holds(call.samples) : call.samples;
    call.gains_first = gains.first;
    call.widest_group = settings->groups.widest;
    call.has_paired_groups = settings->groups.are_paired;
    call.has_wiener = settings->has_wiener;
    call.wiener_tiles = call.has_wiener ? channel_call::wiener_tiles_of(call.samples.count) : 0;
    const auto carve = [&](channel_call& to, std::size_t streams, carver from) {
        to.tile_phases =
            from.take<std::uint64_t>(streams * d_plan.receiver_count * call.wiener_tiles);
        return from.bytes;
    };

    const pass wanted{{gains},
                      call.samples.first,
                      sizeof(cf32) * call.samples.count *
                          (d_plan.input_count + d_plan.output_count),
                      carve(call, 1, {})};
    for_slabs(wanted, ports, stream, [&](const slab& now, char* spare, int threads) {
        channel_call own = call;
        carve(own, now.streams, {spare});
        own.threads = threads;
        own.links = now.links;
        own.groups = now.groups;
        own.histories = now.histories;
        own.settings.spilled = now.settings;
        own.receivers.spilled = now.receivers;
        own.ports.spilled = now.ports;
        own.group_count = now.streams * d_plan.group_count;
        own.receiver_count = now.streams * d_plan.receiver_count;
        own.input_count = now.streams * d_plan.input_count;
        if (own.has_wiener) {
            own.wiener_phases = shared.wiener_phases + now.first_stream * d_plan.receiver_count;
            own.next_wiener_phases =
                shared.next_wiener_phases + now.first_stream * d_plan.receiver_count;
        }
        d_run(own, {d_context.where, stream});
    });
}

} // namespace gr::cudsp::dsp
