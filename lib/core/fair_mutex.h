// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <mutex>

namespace gr::cudsp::dsp
{

/// A mutex that a busy thread cannot keep. It would take a bare one again before a waiter
/// wakes.
class fair_mutex
{
public:
    std::unique_lock<std::mutex> acquire()
    {
        const std::lock_guard turn(d_turnstile);
        return std::unique_lock(d_mutex);
    }

private:
    std::mutex d_turnstile, d_mutex;
};

} // namespace gr::cudsp::dsp
