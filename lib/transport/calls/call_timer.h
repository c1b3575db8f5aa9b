// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/card.h"

#include <optional>
#include <utility>

namespace gr::cudsp::transport
{

/// Times a sample of a block's calls on the card. Timing them all would slow cheap blocks.
class call_timer
{
public:
    explicit call_timer(dsp::card& card) : d_card(card) {}

    struct timing {
        std::size_t items;
        std::chrono::duration<double> took;
        std::uint64_t calls; ///< that it stands for: those since the last timing
    };

    /// Counts a call, and tells whether to time() it.
    bool takes(bool wanted)
    {
        d_untimed++;
        return !d_pending && (wanted || std::chrono::steady_clock::now() >= d_due);
    }

    /// Brackets what `enqueue` puts on the stream.
    template <class Enqueue>
    void time(dsp::stream_handle stream, std::size_t items, const Enqueue& enqueue)
    {
        if (!d_began) {
            d_began = d_card.make_event(true);
            d_ended = d_card.make_event(true);
        }
        d_card.record(d_began.get(), stream);
        enqueue();
        d_card.record(d_ended.get(), stream);
        d_pending = timing{items, {}, std::exchange(d_untimed, 0)};
        d_due = std::chrono::steady_clock::now() + d_interval;
    }

    /// The timing that has ended since this was last asked, if there is one.
    std::optional<timing> collect()
    {
        if (!d_pending || !d_card.is_done(d_ended.get()))
            return {};
        d_pending->took =
            std::chrono::duration<double>(d_card.seconds_between(d_began.get(), d_ended.get()));
        return std::exchange(d_pending, std::nullopt);
    }

    /// \param interval between the timings that nobody asked for
    void restart(std::chrono::milliseconds interval)
    {
        d_interval = interval;
        d_pending.reset();
        d_untimed = 0;
        d_due = {};
    }

private:
    dsp::card& d_card;
    std::chrono::milliseconds d_interval{};
    std::shared_ptr<CUevent_st> d_began, d_ended;
    std::optional<timing> d_pending;
    std::uint64_t d_untimed = 0;
    std::chrono::steady_clock::time_point d_due;
};

} // namespace gr::cudsp::transport
