// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/kernels.h"
#include "dsp/channel/engine/state/link_state.h"
#include "dsp/channel/engine/state/receiver_state.h"

namespace gr::cudsp::dsp
{

/// A channel whose samples are in its device's memory: keeps the tables there up to date, and
/// cuts calls into pieces that the scratch holds. An update changes only the host's tables, and
/// the next call sends what it needs of them.
class channel_engine
{
public:
    /// The options must have a seed.
    channel_engine(const std::vector<channel_link>& links, double sample_rate,
                   const channel_options& options, const device& where);

    /// `ports` holds the inputs, then the outputs.
    void process(const std::vector<const void*>& ports, std::size_t count,
                 stream_handle stream);

    void skip(const void* const* inputs, std::size_t count, stream_handle stream);
    void check(const channel_update& changes);
    void update(const channel_update& changes, stream_handle stream);
    void restart(std::int64_t seed, std::int64_t start_sample, stream_handle stream);
    void set_threads(int threads) { d_threads = threads; }
    void forget_input(stream_handle stream) { d_history.clear(stream); }

    const device& where() const { return d_context.where; }
    const channel_options& options(std::int64_t link) const;
    std::size_t num_inputs() const { return d_history_lengths.size(); }
    std::size_t num_outputs() const { return d_num_outputs; }
    std::size_t port_bytes(std::size_t port) const;
    int latency() const { return d_context.latency; }
    std::uint64_t next_sample() const { return d_next_sample; }
    std::uint64_t clipped(stream_handle stream) const { return d_clipped.to_host(stream)[0]; }

    /// Throws if there is no such link.
    link_state& link(std::int64_t number);

private:
    std::size_t receiver_of(std::int64_t link) const;
    void group_antennas();
    void update_link(const channel_update& changes, stream_handle stream);
    void update_receivers(const channel_update& changes);
    void fit_history(const link_entry& link, std::size_t needed, stream_handle stream);
    void note_settings(std::size_t link);
    void note_histories();
    std::size_t samples_spanning(int grid_points) const;
    std::size_t enter_stages();
    void prepare_gains(int count, const queue& on);
    void run_piece(int count, stream_handle stream);

    std::vector<receiver_state> d_receivers;
    link_context d_context;
    std::vector<link_state> d_links;
    std::vector<std::size_t> d_history_lengths;
    input_history d_history;
    std::size_t d_num_outputs;
    int d_widest_group = 0, d_threads = 1;
    std::uint64_t d_next_sample;
    bool d_has_wiener = false, d_has_paired_groups = true, d_moves = false;

    sample_range d_prepared{}; ///< the samples whose gains are in the scratch
    mirrored_table<link_entry> d_entries;
    mirrored_table<link_settings> d_link_settings;
    mirrored_table<receiver_settings> d_receiver_settings;
    mirrored_table<history_entry> d_histories;
    mirrored_table<const void*> d_ports;
    array<antenna_group> d_groups;
    array<std::uint64_t> d_wiener_phases, d_next_wiener_phases, d_tile_phases;
    array<unsigned long long> d_clipped;
    array<cf32> d_mixed;

    void (*d_make_gains)(const gains_call&, const queue&);
    channel_runner d_run;
};

} // namespace gr::cudsp::dsp
