// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/call.h>

#include "dsp/gather/gather.h"

#include <algorithm>

namespace gr::cudsp
{

/// Runs of m items, n apart. Places count from the start of a run.
struct kept_runs {
    std::size_t m = 1, n = 1;

    std::size_t kept_before(std::size_t place) const
    {
        return place / n * m + std::min(place % n, m);
    }
    std::size_t place_of_kept(std::size_t index) const { return index / m * n + index % m; }

    /// Copies the kept items on one port of a call whose first input item is at `place`.
    void copy(const call& piece, std::size_t port, std::size_t place, std::size_t item_bytes,
              const dsp::queue& on) const
    {
        const void* run = piece.in<char>(port) - place * item_bytes;
        dsp::gather{&run,
                    1,
                    piece.outputs + port,
                    1,
                    m * item_bytes,
                    n * item_bytes,
                    1,
                    kept_before(place) * item_bytes,
                    piece.noutput_items * item_bytes}
            .enqueue(on);
    }
};

} // namespace gr::cudsp
