// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/device.h>

namespace gr::cudsp
{

/// Resolves a block's `device` argument. If "auto" settles for the CPU, it logs why, once.
CUDSP_API dsp::device choose_device(const std::string& name);

/// As choose_device(), for a block with no CPU code: throws std::runtime_error, naming the
/// block and the cause, where that gives the CPU.
CUDSP_API dsp::device choose_gpu(const std::string& name, const std::string& block_name);

/// Logs that "auto" could not use its card.
CUDSP_API dsp::device settle_for_cpu(const dsp::unsuitable_device& cause);

/// Returns make(choose_device(name)). If "auto" chose a card that proves unsuitable, it returns
/// make() of the CPU.
template <class Make>
auto make_on(const std::string& name, const Make& make)
{
    const dsp::device where = choose_device(name);
    try {
        return make(where);
    } catch (const dsp::unsuitable_device& cause) {
        if (!where.is_automatic())
            throw;
        return make(settle_for_cpu(cause));
    }
}

} // namespace gr::cudsp
