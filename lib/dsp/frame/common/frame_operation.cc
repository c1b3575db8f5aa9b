// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "core/denormals.h"
#include "dsp/frame/common/frame_kernel.h"

namespace gr::cudsp::dsp
{

frame_shape check_frame(std::int64_t width, std::int64_t height, std::size_t sample_bytes,
                        const std::string& prefix)
{
    check_vlen(prefix + "width", width, sample_bytes);
    const std::int64_t most_rows = limits::frame_bytes / (width * std::int64_t(sample_bytes));
    if (height < 1 || height > most_rows)
        reject(prefix + "height", std::to_string(height),
               "from 1 to " + std::to_string(most_rows) + " when " + prefix + "width is " +
                   std::to_string(width));
    return {std::size_t(width), std::size_t(height)};
}

frame_operation_base::frame_operation_base(const device& where, const frame_shape& input,
                                           const frame_shape& output)
    : d_device(where), d_input(input), d_output(output)
{
}

frame_operation_base::frame_operation_base(const device& where, const frame_shape& frame)
    : frame_operation_base(where, frame, frame)
{
}

frame_operation_base::frame_operation_base(frame_operation_base&&) noexcept = default;
frame_operation_base&
frame_operation_base::operator=(frame_operation_base&&) noexcept = default;
frame_operation_base::~frame_operation_base() = default;

void frame_operation_base::install(std::unique_ptr<frame_kernel> kernel)
{
    d_kernel = std::move(kernel);
}

void frame_operation_base::run(const void* input, void* output, std::size_t sample_bytes,
                               std::size_t frames, stream_handle stream)
{
    const std::size_t larger = std::max(d_input.samples(), d_output.samples());
    const std::size_t batch =
        std::min(d_kernel->most_frames(), frame_kernel::most_samples / larger);
    const queue on{d_device, stream};
    const flush_denormals flushed;
    for (std::size_t done = 0; done < frames; done += batch)
        d_kernel->run(static_cast<const char*>(input) + done * d_input.samples() * sample_bytes,
                      static_cast<char*>(output) + done * d_output.samples() * sample_bytes,
                      static_cast<int>(std::min(batch, frames - done)), on);
}

} // namespace gr::cudsp::dsp
