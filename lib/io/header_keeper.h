// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>

namespace gr::cudsp::io
{

/// The link between the thread that writes a recording's samples and the keeper, a thread that
/// brings its header and metadata up to date. The keeper is Python's, so the writer never waits
/// for it without a limit.
class CUDSP_API header_keeper
{
public:
    struct news {
        std::uint64_t length; ///< frames
        std::uint64_t pauses; ///< how often the flowgraph has stopped

        bool operator!=(const news& other) const
        {
            return length != other.length || pauses != other.pauses;
        }
    };

    /// For the keeper, which has dealt with the last news: waits for more. It gives nothing
    /// once the link is closed.
    std::optional<news> next();

    void note_length(std::uint64_t length);

    /// Waits briefly for the keeper, if it would else be far behind after `count` more frames.
    void limit_lag(std::uint64_t count);

    /// Tells the keeper to complete the files, and waits for that.
    void pause();

    void close();

private:
    void wait_for_keeper(std::unique_lock<std::mutex>& lock, std::chrono::milliseconds most);

    std::mutex d_mutex;
    std::condition_variable d_changed;
    news d_now{}, d_given{}, d_done{};
    bool d_is_urgent = false, d_is_closed = false;
};

} // namespace gr::cudsp::io
