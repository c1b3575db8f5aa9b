// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/fft/windowed_fft.h"

#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "core/vectorised.h"

namespace gr::cudsp::dsp
{
namespace
{

template <class Sample>
void windowed_fft_cpu(fft_plan& plan, const windowed_frames<Sample>& frames, std::size_t count,
                      cf32* output, unsigned rotation, const queue& on)
{
    const flush_denormals fast;
    const std::size_t size = plan.size();
    plan.in_batches(count, [&](std::size_t first, std::size_t batch) {
        const cf32* from = frames.plain() ? frames.plain() + first * size : nullptr;
        if (!from || !plan.can_use(from, batch)) {
            cf32* staged = plan.workspace(batch);
            vectorised([&] { frames.copy(staged, first, batch); });
            from = staged;
        }
        cf32* to = output + first * size;
        const cf32* bins =
            plan.run(from, batch, on, !rotation && plan.can_use(to, batch) ? to : nullptr);
        if (bins == to)
            return;
        for (std::size_t frame = 0; frame < batch; frame++, bins += size, to += size)
            std::rotate_copy(bins, bins + size - rotation, bins + size, to);
    });
}

} // namespace

windowed_fft::windowed_fft(const device& where, std::int64_t size, bool is_forward, bool shift)
    : d_device(where),
      d_plan(where, check_count("fft_size", size, 1, limits::fft_size), is_forward),
      d_shift(shift)
{
    set_window({});
}

void windowed_fft::set_window(const std::vector<float>& window)
{
    if (!window.empty() && window.size() != size())
        reject("the length of window", std::to_string(window.size()),
               "0 or fft_size, " + std::to_string(size()));
    std::vector<float> weights =
        window.empty() ? window : check_values("window", window, size());
    if (shifts_by_signs()) {
        weights.resize(size(), 1);
        for (std::size_t n = 1; n < size(); n += 2)
            weights[n] = -weights[n];
    }
    d_window = {d_device, weights};
}

template <class Sample>
void windowed_fft::process(const Sample* input, cf32* output, std::size_t frames,
                           stream_handle stream)
{
    const auto kernel = CUDSP_KERNEL(d_device, windowed_fft, <Sample>);
    const unsigned length = size(), half = d_shift && !shifts_by_signs() ? length / 2 : 0;
    const bool is_forward = d_plan.is_forward();
    if (frames)
        kernel(
            d_plan,
            {{input, nullptr, 0, 0}, 0, length, length, is_forward ? 0 : half, d_window.data()},
            frames, output, is_forward ? half : 0, {d_device, stream});
}

template void windowed_fft::process(const float*, cf32*, std::size_t, stream_handle);
template void windowed_fft::process(const cf32*, cf32*, std::size_t, stream_handle);

} // namespace gr::cudsp::dsp
