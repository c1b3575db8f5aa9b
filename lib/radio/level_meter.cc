// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/level_meter.h"

#include <cmath>

namespace gr::cudsp::radio
{

level_meter::level_meter() : d_thread([this] { work(); }) {}

level_meter::~level_meter()
{
    {
        const std::lock_guard held(d_mutex);
        d_is_closed = true;
    }
    d_changed.notify_all();
    d_thread.join();
}

void level_meter::measure(level& sums, chunk samples)
{
    using loose_float [[gnu::aligned(1), gnu::may_alias]] = float;
    const auto* const rails = reinterpret_cast<const loose_float*>(samples.bytes.get());
    float energy = 0;
    unsigned clipped = 0;
#pragma omp simd reduction(+ : energy, clipped)
    for (std::size_t n = 0; n < samples.count; n++) {
        const float i = rails[2 * n], q = rails[2 * n + 1];
        energy += i * i + q * q;
        clipped += (std::abs(i) > 1) | (std::abs(q) > 1);
    }
    samples.bytes = nullptr;
    const std::lock_guard held(d_mutex);
    sums.energy += std::isfinite(energy) ? energy : 0;
    sums.samples += samples.count;
    sums.clipped += clipped;
}

void level_meter::add(level& sums, chunk samples)
{
    constexpr std::size_t long_chunk = 1 << 15, most_waiting = 16;
    std::unique_lock held(d_mutex);
    if (samples.count < long_chunk || d_waiting.size() == most_waiting) {
        held.unlock();
        return measure(sums, std::move(samples));
    }
    d_waiting.emplace_back(&sums, std::move(samples));
    d_changed.notify_all();
}

level level_meter::read(const level& sums)
{
    std::unique_lock held(d_mutex);
    d_changed.wait(held, [&] { return d_waiting.empty(); });
    return sums;
}

void level_meter::work()
{
    for (std::unique_lock held(d_mutex);; d_changed.notify_all()) {
        d_changed.wait(held, [&] { return d_is_closed || !d_waiting.empty(); });
        if (d_waiting.empty())
            return;
        auto [sums, samples] = std::move(d_waiting.front());
        held.unlock();
        measure(*sums, std::move(samples));
        held.lock();
        d_waiting.pop_front();
    }
}

} // namespace gr::cudsp::radio
