// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "radio/level_meter.h"
#include "radio/port.h"

namespace gr::cudsp::radio
{

/// What a radio has sent, by the number of each sample, until all its receivers have had it.
/// Where it has sent nothing there is silence.
class transmitter
{
public:
    /// \param source null for a radio that does not send
    transmitter(const radio_plan& plan, std::shared_ptr<inlet> source);

    const timebase time;
    const std::vector<peer*> peers;
    const bool may_wait; ///< reading its file may, for any time
    level sums;
    std::size_t links = 0; ///< that take its samples

    std::size_t antennas() const { return d_lanes.size(); }

    /// Whether more is to come, which its receivers must wait for.
    bool is_sending() const { return d_is_sending; }
    bool is_file() const { return d_source && peers.empty(); }
    bool is_sending_live() const { return is_sending() && !is_file(); }
    bool is_int16() const { return d_source && d_source->is_int16(); }

    /// The end of what one antenna has sent, of what all have, and of what any has.
    std::uint64_t end_of(std::size_t antenna) const { return d_lanes[antenna].end; }
    std::uint64_t available() const;
    std::uint64_t tail() const;

    /// Its receivers are too far behind for samples from this one on.
    std::uint64_t room_end() const { return d_oldest_needed + (1 << 20); }

    /// Its next sample will be this one.
    void start_at(std::uint64_t sample);
    void stop() { d_is_sending = false; }

    /// For its inlet: samples from `first` on, of the antennas from this one on. Those before
    /// end_of() are dropped.
    void add(std::size_t antenna, std::uint64_t first, chunk samples);

    void collect();

    /// Asks for samples before `end`, if there is room.
    void ask(std::uint64_t end);

    /// ask() for a file, whose samples come at once. Each file may be read by another thread.
    void read(std::uint64_t end, level_meter& meter);

    /// How many of these samples it has, on all antennas together. The others are silence.
    std::size_t count_held(std::uint64_t first, std::size_t count) const;

    /// Where each antenna has these samples as one aligned run of floats; empty if any has not.
    std::vector<void*> in_place(std::uint64_t first, std::size_t count) const;

    /// Enqueues a copy of the samples from `first` on, and adds what it reads to `held`.
    void gather(std::uint64_t first, const antenna_rows& rows, const dsp::queue& on,
                held_memory& held) const;

    void forget_before(std::uint64_t sample, level_meter& meter);

private:
    struct placed_chunk : chunk {
        std::uint64_t end;
    };
    struct lane {
        std::deque<placed_chunk> chunks; ///< also for the next lanes, if they are interleaved
        std::uint64_t end = 0;
    };

    template <class Visit>
    void for_each_part(std::uint64_t first, std::uint64_t end, Visit visit) const;

    std::shared_ptr<inlet> d_source;
    std::vector<lane> d_lanes;
    std::uint64_t d_oldest_needed = 0;
    bool d_is_sending;
};

} // namespace gr::cudsp::radio
