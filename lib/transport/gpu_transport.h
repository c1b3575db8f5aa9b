// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/copy_batch.h"
#include "device/device_array.h"
#include "transport/buffer_request.h"
#include "transport/port_transport.h"
#include "transport/ring_buffer.h"

namespace gr::cudsp::transport
{

/// Uploads only the inputs that are not already on this GPU, and downloads only the outputs
/// that someone reads elsewhere. Large calls are sliced so that the three stages overlap.
class gpu_transport final : public port_transport
{
public:
    gpu_transport(gr::block& block, endpoint& operation, const dsp::device& where);

    void request_buffers(int inputs, int outputs) override;
    void start() override;
    void stop() override;
    std::size_t step() const override { return d_request.step(); }
    dsp::stream_handle stream() const override { return d_compute.get(); }
    std::size_t call_size(std::size_t offered) override;
    void run(std::size_t items, const gr_vector_const_void_star& inputs,
             const gr_vector_void_star& outputs) override;

    /// How many inputs are uploaded and outputs downloaded, as of the last start.
    std::size_t uploads() const { return d_uploads; }
    std::size_t downloads() const { return d_downloads; }

private:
    struct input_port {
        const ring_buffer* ring = nullptr; ///< set if the samples are already on this GPU
        std::shared_ptr<void> pin;
        dsp::device_array<char> staging;
    };

    input_port open_input(const gr::buffer_sptr& buffer);
    std::size_t slice_items(std::size_t items, std::size_t input_items) const;
    void enqueue(std::size_t items, const gr_vector_const_void_star& inputs,
                 const gr_vector_void_star& outputs);
    void drain() noexcept;
    void warn_unpinned();

    gr::block& d_block;
    endpoint& d_operation;
    dsp::device d_device;
    dsp::gpu_runtime& d_gpu;
    std::size_t d_input_bytes, d_output_bytes;
    buffer_request d_request;
    std::shared_ptr<CUstream_st> d_upload, d_compute, d_download;
    std::shared_ptr<CUevent_st> d_event;

    std::vector<input_port> d_inputs;
    std::vector<ring_buffer*> d_outputs;
    std::size_t d_uploads = 0, d_downloads = 0;
    gr_vector_const_void_star d_device_inputs;
    gr_vector_void_star d_device_outputs;
    dsp::copy_batch d_copies;
};

} // namespace gr::cudsp::transport
