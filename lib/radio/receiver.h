// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "radio/event_schedule.h"
#include "radio/transmitter.h"
#include "radio/workspace.h"

namespace gr::cudsp::radio
{

/// All links to one radio, their sum, and the samples that the radio has yet to ask for.
class receiver
{
public:
    /// \param senders one for each of the links
    receiver(const radio_plan& plan, const emulator_plan& all,
             const std::vector<dsp::channel_link>& links, std::vector<transmitter*> senders,
             const dsp::device& where, const context& shared);

    std::deque<reply_socket> sockets;
    const std::vector<transmitter*> senders;
    dsp::channel channel;
    event_schedule events;
    level sums;

    /// The next sample to be made.
    std::uint64_t position() const { return d_position; }

    /// Samples at the start that go nowhere.
    std::uint64_t skipped() const { return d_skipped; }

    /// How many samples every antenna has sent or written.
    std::uint64_t delivered() const;

    /// Whether its samples are wanted. A radio that is only recorded as it listens does not
    /// want them when it is away.
    bool is_listening() const { return d_is_listening; }
    bool has_backlog() const;
    bool is_hungry() const;
    bool is_full() const;

    /// This will be the first sample that the radio gets.
    void start_at(std::uint64_t sample);
    void stop();

    /// Makes the samples up to `end`, or fewer, and sends what is asked for.
    void advance(std::uint64_t end, const workspace& room, level_meter& meter);
    void deliver();

private:
    struct backlog {
        std::deque<chunk> chunks;
        std::uint64_t samples = 0, sent = 0;
    };

    void run_channel(const workspace& room, std::complex<float>* output, std::size_t count);

    std::function<void(const antenna_rows&)> d_sink;
    std::vector<backlog> d_backlogs;
    std::uint64_t d_position = 0, d_skipped, d_first_heard;
    bool d_is_listening;
};

} // namespace gr::cudsp::radio
