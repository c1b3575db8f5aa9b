// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/parallel_for.h"
#include "dsp/channel/engine/batch/drawn_rays.h"
#include "dsp/channel/engine/state/antenna_groups.h"
#include "dsp/channel/engine/state/link_state.h"
#include "dsp/scratch.h"

#include <map>

namespace gr::cudsp::dsp
{

/// All of a channel's settings at one moment.
struct channel_snapshot {
    std::vector<link_snapshot> links;
    std::vector<std::vector<receiver_settings>> receivers = {}; ///< see stream_rows
    antenna_groups groups = {};
    int inputs = 0;
    double input_scale = 1;
    std::size_t longest_piece = 0; ///< in samples
    bool has_wiener = false;
};

using shared_snapshot = std::shared_ptr<const channel_snapshot>;

struct channel::past_call {
    shared_snapshot settings;
    std::uint64_t first_sample;
    std::size_t count;
    array<std::uint64_t> wiener_phases; ///< at its start; empty if no receiver has them
};

/// Runs all the streams of a snapshot, slab by slab. It keeps nothing for each stream: tones,
/// rays and filters are made again from the seed whenever they are needed.
class batch_runner
{
public:
    batch_runner(link_context context, channel_runner run);

    void set_threads(int threads) { d_threads = threads; }

    /// For when a link is replaced, since the new one may come to have an old one's address.
    void forget_links()
    {
        d_uploaded = nullptr;
        d_clusters.clear();
    }

    /// Of `shared` it takes what is the same for all streams, and the Wiener phases of all.
    void process(const shared_snapshot& settings, const channel_call& shared,
                 const batch_ports& ports, stream_handle stream);

    /// See channel::frequency_response(). The frequencies are in cycles a sample.
    void respond(const link_snapshot& link, const std::vector<std::int64_t>& samples,
                 const std::vector<double>& frequencies, cf32* output, stream_handle stream);

    /// See channel::adjoint().
    void adjoint(const channel::past_call& call, const cf32* of_outputs, cf32* of_inputs,
                 stream_handle stream);

private:
    /// A pass over all streams.
    struct pass {
        gain_points samples;
        std::uint64_t stage_sample;
        std::size_t data_bytes;  ///< that each stream reads and writes
        std::size_t spare_bytes; ///< of scratch for each stream, for the caller's own use
        const std::int64_t* listed_on_host = nullptr; ///< if `samples` has a list
    };

    /// On the CPU several run at once, and each may use `threads` of its own.
    using slab_user = std::function<void(const slab&, char* spare, int threads)>;

    void upload(const shared_snapshot& settings, stream_handle stream);
    void for_slabs(const pass& wanted, const batch_ports& ports, stream_handle stream,
                   const slab_user& use);
    int slabs_at_once(const pass& wanted, std::size_t slab_bytes) const;
    void make_own_tables(const slab& streams, drawn_ray* drawn, const queue& on) const;
    const cf32* unturned(const channel::past_call& call, const cf32* of_outputs,
                         stream_handle stream);
    batch_ports dense_ports(const channel_snapshot& settings, const cf32* inputs,
                            const cf32* outputs, std::size_t count, std::size_t done,
                            stream_handle stream);

    link_context d_context;
    int d_threads = any_number_of_threads;
    shared_snapshot d_uploaded;
    batch_plan d_plan{};
    std::vector<link_plan> d_link_plans;
    std::map<const link_description*, placed_clusters> d_clusters;
    scratch d_tables, d_slab, d_arguments, d_unturned;
    channel_runner d_run;
};

} // namespace gr::cudsp::dsp
