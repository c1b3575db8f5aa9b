// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/batch/batch_runner.h"
#include "dsp/channel/engine/state/receiver_state.h"
#include "dsp/channel/engine/state/wiring.h"

namespace gr::cudsp::dsp
{

/// A channel whose samples are in its device's memory: keeps the tables there up to date, and
/// cuts calls into pieces that the scratch holds. An update changes only the host's tables, and
/// the next call sends what it needs of them. With more than one stream, those tables are the
/// first stream's, and a batch_runner runs all from a snapshot.
class channel_engine
{
public:
    /// The options must have a seed.
    channel_engine(const std::vector<channel_link>& links, double sample_rate,
                   const channel_options& options, const device& where, std::int64_t streams);

    /// `ports` holds the first stream's inputs, then its outputs.
    void process(const std::vector<const void*>& ports, std::size_t count, stream_handle stream,
                 row_pitches between = {});

    void respond(const std::vector<std::int64_t>& samples,
                 const std::vector<double>& frequencies_hz, cf32* output, std::int64_t link,
                 stream_handle stream);
    std::shared_ptr<const channel::past_call> last_call(stream_handle stream);
    void adjoint(const channel::past_call& call, const cf32* of_outputs, cf32* of_inputs,
                 stream_handle stream);

    void skip(const void* const* inputs, std::size_t count, stream_handle stream);
    void check(const channel_update& changes);

    /// See change_rows() for `each`, whose values the caller has checked.
    void update(const channel_update& changes, const std::vector<double>& each,
                stream_handle stream);
    void restart(std::int64_t seed, std::int64_t start_sample, stream_handle stream);
    void set_threads(int threads) { d_batch.set_threads(d_threads = threads); }
    void keep_input(std::int64_t samples, std::int64_t number, stream_handle stream);
    void set_delay(std::int64_t samples, std::int64_t number, stream_handle stream);
    void replace_paths(const channel_link& paths, std::int64_t number, stream_handle stream);
    void forget_input(stream_handle stream) { d_history.clear(stream); }

    const device& where() const { return d_context.where; }
    const channel_options& options(std::int64_t link) const;
    std::size_t num_inputs() const { return d_history_lengths.size(); }
    std::size_t num_outputs() const { return d_groups.outputs; }
    std::size_t streams() const { return d_context.streams; }
    std::size_t port_bytes(std::size_t port) const;
    int latency() const { return d_context.latency; }
    std::size_t batch_samples() const;
    std::uint64_t next_sample() const { return d_next_sample; }
    std::uint64_t clipped(stream_handle stream) const { return d_clipped.to_host(stream)[0]; }

    /// Throws if there is no such link.
    link_state& link(std::int64_t number);

private:
    struct link_survey {
        path_work work;
        int finest_grid_shift = 24; ///< of the links that have paths
    };

    const link_survey& survey() const;
    std::size_t receiver_of(std::int64_t link) const;
    void update_link(const channel_update& changes, const std::vector<double>& each,
                     stream_handle stream);
    void update_receivers(const channel_update& changes, const std::vector<double>& each = {});
    void fit_history(const link_entry& link, std::size_t needed, stream_handle stream,
                     std::size_t least_of_others = 0);
    void note_new_paths(std::size_t number, stream_handle stream);
    void note_settings(std::size_t link);
    void note_histories();
    std::size_t samples_spanning(int grid_points) const;
    std::size_t enter_stages();
    void prepare_gains(int count, const queue& on);
    std::size_t longest_piece() const;
    const shared_snapshot& snapshot();
    bool has_taps_of(const channel_snapshot& settings) const;
    void run_piece(int count, row_pitches between, stream_handle stream);
    void run_one_stream(channel_call& call, stream_handle stream);

    wiring d_wiring;
    std::vector<receiver_state> d_receivers;
    link_context d_context;
    std::vector<link_state> d_links;
    std::vector<std::size_t> d_history_lengths;
    input_history d_history;
    antenna_groups d_groups;
    int d_threads = any_number_of_threads;
    std::uint64_t d_next_sample;
    bool d_has_wiener = false, d_moves = false;
    bool d_tables_are_sent = false;
    mutable std::optional<link_survey> d_survey; ///< empty after a change of any link

    sample_range d_prepared{}; ///< the samples whose gains are in the scratch
    mirrored_table<link_entry> d_entries;
    mirrored_table<link_settings> d_link_settings;
    mirrored_table<receiver_settings> d_receiver_settings;
    mirrored_table<history_entry> d_histories;
    mirrored_table<const void*> d_ports;
    array<antenna_group> d_placed_groups;
    array<std::uint64_t> d_wiener_phases, d_next_wiener_phases,
        d_last_call_phases; ///< [stream][receiver]
    array<std::uint64_t> d_tile_phases;
    array<unsigned long long> d_clipped;
    scratch d_spectra;

    channel_runner d_run;

    shared_snapshot d_snapshot;   ///< null after a change
    std::size_t d_last_count = 0; ///< of the last call; 0 if anything has changed since
    batch_runner d_batch;
};

} // namespace gr::cudsp::dsp
