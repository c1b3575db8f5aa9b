// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <functional>

namespace gr::cudsp::dsp::operations
{

/// How a block learns where the tags of its input go.
struct CUDSP_API mark_mover {
    virtual ~mark_mover();

    /// Marks an input of the next call; marks must come in the order of their inputs. The call
    /// that makes the nearest symbol calls `place` with it, counted from that call's first.
    virtual void mark(std::size_t input, std::function<void(std::size_t)> place) = 0;
};

} // namespace gr::cudsp::dsp::operations
