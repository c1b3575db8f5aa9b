// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/recording_writer.h"

namespace gr::cudsp::io
{

recording_writer::recording_writer(descriptor opened, const dsp::frame_format& form,
                                   bool is_stream, bool has_header)
    : d_format(form.checked()), d_is_stream(is_stream), d_has_header(has_header),
      d_file(std::make_shared<item_writer>(std::move(opened), form.frame_bytes()))
{
}

void recording_writer::encode_on(const dsp::device& where)
{
    const std::lock_guard lock(d_encoding);
    d_cost = {where, 1};
    d_device = where;
}

void recording_writer::encode(const std::complex<float>* const* channels,
                              const std::complex<float>* const* noiseless, std::size_t count,
                              void* frames, dsp::stream_handle stream)
{
    const std::lock_guard lock(d_encoding);
    dsp::encode_frames job{d_format, {}, {}, frames, count, d_cost.data()};
    std::copy_n(channels, d_format.channels, job.channels);
    if (noiseless && d_format.kind != 'f') {
        std::copy_n(noiseless, d_format.channels, job.noiseless);
        d_compared += count * d_format.channels;
    }
    job.enqueue({d_device, stream});
}

void recording_writer::write(const void* frames, std::size_t count)
{
    if (d_has_header && !d_is_stream)
        keeper.limit_lag(count);
    std::unique_lock writing(d_writing, std::defer_lock);
    if (!d_is_stream)
        writing.lock();
    std::unique_lock state(d_state);
    if (!d_failure.empty())
        throw std::runtime_error(d_failure);
    const std::shared_ptr<item_writer> file = d_file;
    state.unlock();
    if (!file)
        return;
    try {
        file->write(frames, count);
    } catch (const std::exception& cause) {
        d_length = file->written();
        fail(cause.what());
        throw;
    }
    keeper.note_length(d_length = file->written());
}

void recording_writer::write_rows(const std::complex<float>* rows, std::size_t stride,
                                  std::size_t count)
{
    if (d_format.is_plain())
        return write(rows, count);
    std::vector<const std::complex<float>*> channels(d_format.channels);
    for (const auto*& channel : channels)
        channel = std::exchange(rows, rows + stride);
    d_buffer.resize(std::max(d_buffer.size(), count * d_format.frame_bytes()));
    encode(channels.data(), nullptr, count, d_buffer.data(), nullptr);
    write(d_buffer.data(), count);
}

std::pair<dsp::rounding_cost, std::uint64_t> recording_writer::rounding() const
{
    const std::lock_guard lock(d_encoding);
    return {d_cost.to_host()[0], d_compared};
}

void recording_writer::stop()
{
    const std::scoped_lock lock(d_writing, d_state);
    d_file = nullptr;
    keeper.close();
}

void recording_writer::fail(const std::string& cause)
{
    const std::lock_guard lock(d_state);
    if (d_failure.empty())
        d_failure = cause;
}

std::string recording_writer::error() const
{
    const std::lock_guard lock(d_state);
    return d_failure;
}

} // namespace gr::cudsp::io
