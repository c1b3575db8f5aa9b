// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/memory.h>

#include "device/runtime.h"

#include <unistd.h>

namespace gr::cudsp::dsp
{

std::shared_ptr<void> allocate_pinned(const device& where, std::size_t bytes)
{
    if (!where.is_gpu())
        return cpu_runtime().allocate(bytes);

    // Whole pages of its own: two pinned ranges may not share one.
    const std::size_t page = sysconf(_SC_PAGESIZE);
    const std::size_t size = (bytes / page + 1) * page;
    std::size_t space = size + page;
    struct owner {
        std::shared_ptr<void> memory, pin;
    };
    const auto held = std::make_shared<owner>(owner{cpu_runtime().allocate(space), nullptr});
    void* start = held->memory.get();
    held->pin = gpu_runtime_of(where).pin(std::align(page, size, start, space), size);
    if (!held->pin)
        throw std::runtime_error(where.name() + ": could not pin " + std::to_string(bytes) +
                                 " bytes of host memory");
    return {held, start};
}

void wait(const device& where, stream_handle stream) { runtime_of(where).wait(stream); }

} // namespace gr::cudsp::dsp
