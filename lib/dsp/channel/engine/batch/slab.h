// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/kernels.h"
#include "dsp/channel/engine/state/delay_filter.h"
#include "dsp/channel/engine/state/stream_rows.h"
#include "dsp/channel/engine/trajectory_math.h"

/// A slab is as many of a batch's streams as the scratch holds. Its tables are those of one
/// large channel, with all its streams' links and receivers, so the same kernels run it. The
/// jobs here make those tables on the device.
namespace gr::cudsp::dsp
{

/// Cuts arrays from a block of memory. With no block it only adds up their sizes.
struct carver {
    char* block = nullptr;
    std::size_t bytes = 0;

    template <class T>
    CUDSP_HOST_DEVICE T* take(std::size_t count)
    {
        T* const taken = block && count ? reinterpret_cast<T*>(block + bytes) : nullptr;
        bytes += round_up(count * sizeof(T), 16);
        return taken;
    }
};

/// What a link is in every stream.
struct link_plan {
    link_entry entry; ///< the first stream's, with trajectory.paths even if it does not move
    link_settings settings;
    stream_rows<link_row> rows;
    bool has_own_paths; ///< the streams' delays differ
    int own_rays;       ///< that each stream but the first draws; 0 if they share them

    /// A stream's entry, with its scratch for so many points and room for its own tables.
    CUDSP_HOST_DEVICE link_entry entry_of(std::size_t stream, std::size_t points,
                                          carver& scratch) const
    {
        link_entry own = entry;
        own.seed = seed_branch(entry.seed, stream);
        own.gains = scratch.take<cf32>(points * entry.gains_per_point());
        own.rayleigh =
            scratch.take<cf32>(entry.rayleigh ? points * entry.gains_per_point() : 0);
        own.trajectory.lags =
            scratch.take<std::int64_t>(entry.trajectory.times ? points * entry.path_count : 0);
        own.trajectory.turns = scratch.take<turn_line>(entry.trajectory.motion ? points : 0);
        if (has_own_paths)
            own.paths = scratch.take<path_entry>(entry.path_count);
        const auto* frequencies = scratch.take<std::int32_t>(own_rays);
        const auto* gains =
            scratch.take<cf32>(std::size_t(own_rays) * entry.num_tx * entry.num_rx);
        if (own_rays && stream) {
            own.ray_frequencies = frequencies;
            own.ray_gains = gains;
        }
        return own;
    }
};

/// What every stream has.
struct batch_plan {
    const link_plan* links;
    const stream_rows<receiver_settings>* receivers;
    const antenna_group* groups;
    int link_count, receiver_count, group_count, input_count, output_count;
    double input_scale;
};

/// Where the streams' samples are.
struct batch_ports {
    launch_table<const void*, 96> first;   ///< the first stream's inputs, then its outputs
    std::size_t input_bytes, output_bytes; ///< from one stream to the next
    const history_entry* histories;        ///< the first stream's; null if no link has a delay
    std::size_t history_sample_bytes;
};

/// Each table goes stream by stream.
struct slab {
    std::size_t first_stream;
    int streams, points;
    link_entry* links;
    link_settings* settings;
    receiver_settings* receivers;
    antenna_group* groups;
    history_entry* histories;
    const void** ports; ///< all the inputs, then all the outputs
    char* scratch;
    std::size_t scratch_bytes; ///< of each stream
};

/// A column for each stream of the slab.
struct lay_out_streams {
    batch_plan plan;
    batch_ports ports;
    slab to;
    std::uint64_t sample; ///< which decides whether links stand or move

    CUDSP_HOST_DEVICE void lay_out_links(int place, std::size_t stream) const
    {
        carver scratch{to.scratch + place * to.scratch_bytes};
        for (int number = 0; number < plan.link_count; number++) {
            const link_plan& link = plan.links[number];
            link_entry own = link.entry_of(stream, to.points, scratch);
            link.rows[stream].apply_to(own);
            enter_stage(own.trajectory, own.trajectory.times, sample);
            own.number = place * plan.link_count + number;
            own.first_input += place * plan.input_count;
            own.first_output += place * plan.output_count;
            to.links[own.number] = own;
            to.settings[own.number] = {float(link.rows[stream].gain * plan.input_scale),
                                       link.settings.tap_count, link.settings.first_heard};
        }
    }

    CUDSP_HOST_DEVICE void lay_out_receivers(int place, std::size_t stream) const
    {
        for (int number = 0; number < plan.receiver_count; number++) {
            receiver_settings own = plan.receivers[number][stream];
            own.seed = seed_branch(own.seed, stream);
            to.receivers[place * plan.receiver_count + number] = own;
        }
        for (int number = 0; number < plan.group_count; number++) {
            antenna_group own = plan.groups[number];
            own.receiver += place * plan.receiver_count;
            own.first_link += place * plan.link_count;
            own.first_output += place * plan.output_count;
            to.groups[place * plan.group_count + number] = own;
        }
    }

    CUDSP_HOST_DEVICE void lay_out_ports(int place, std::size_t stream) const
    {
        const int inputs = plan.input_count, outputs = plan.output_count;
        for (int port = 0; port < inputs; port++) {
            to.ports[place * inputs + port] =
                static_cast<const char*>(ports.first[port]) + stream * ports.input_bytes;
            history_entry own{to.links, 0}; // any memory will do, if none of it is heard
            if (ports.histories) {
                own = ports.histories[port];
                own.past = static_cast<char*>(own.past) +
                           stream * (own.mask + std::size_t{1}) * ports.history_sample_bytes;
            }
            to.histories[place * inputs + port] = own;
        }
        for (int port = 0; port < outputs; port++)
            to.ports[to.streams * inputs + place * outputs + port] =
                static_cast<const char*>(ports.first[inputs + port]) +
                stream * ports.output_bytes;
    }

    CUDSP_HOST_DEVICE void operator()(int place, int) const
    {
        lay_out_links(place, to.first_stream + place);
        lay_out_receivers(place, to.first_stream + place);
        lay_out_ports(place, to.first_stream + place);
    }
};

/// One link of each stream of a slab.
struct slab_links {
    const link_entry* first;
    const link_settings* settings;
    int stride;

    CUDSP_HOST_DEVICE const link_entry& operator[](int place) const
    {
        return first[std::size_t(place) * stride];
    }
    CUDSP_HOST_DEVICE link_settings settings_of(int place) const
    {
        return settings[std::size_t(place) * stride];
    }
};

/// A column for each path of each stream.
struct place_paths {
    slab_links links;
    const path_entry* first_paths;
    int path_count;

    CUDSP_HOST_DEVICE void operator()(int column, int) const
    {
        const link_entry& link = links[column / path_count];
        const int number = column % path_count;
        path_entry path = first_paths[number];
        place_path(link, link.trajectory.paths, number, path);
        const_cast<path_entry*>(link.paths)[number] = path;
    }
};

} // namespace gr::cudsp::dsp
