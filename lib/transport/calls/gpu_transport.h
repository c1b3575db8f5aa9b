// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "transport/buffers/buffer_request.h"
#include "transport/calls/call_timer.h"
#include "transport/calls/gpu_rounds.h"
#include "transport/calls/port_transport.h"
#include "transport/driver/doorbell.h"
#include "transport/scheduler.h"

namespace gr::cudsp::transport
{

class driver;
class driven_block;

/// Uploads only the inputs that are not already on this GPU, and downloads only the outputs
/// that someone reads elsewhere. Large calls are sliced so that upload, kernel and download
/// overlap. A call is part of its driver's round, or else a round of its own.
class gpu_transport final : public port_transport
{
public:
    gpu_transport(gr::block& block, endpoint& operation, const dsp::device& where);
    ~gpu_transport() override; // NOLINT(bugprone-exception-escape)

    // From the start() that prepares the flowgraph.
    void join(std::shared_ptr<island> home) { d_island = std::move(home); }
    void join(std::shared_ptr<driver> caller, driven_block& self);

    bool is_driven() const override { return d_driven; }
    int park() override;
    void leave_driver() final;
    void stop() override;

    fill_range fill_range_of(int output) const override;
    std::shared_ptr<void> hold_buffers() const override;
    dsp::stream_handle stream() const override { return d_compute.get(); }
    std::size_t call_size(std::size_t offered) override;
    void expect_new_settings() override;

    bool downloads() const { return d_download_item_bytes; }

    /// Completes the last call, once its round has ended with this event.
    /// \return what must pass before its items are consumed and produced; null for nothing
    shared_event end_round(const shared_event& end);

private:
    struct input_port {
        std::size_t item_bytes;
        const ring_buffer* ring = nullptr;          ///< if the samples are already on this GPU
        std::shared_ptr<upload_mirror> mirror;      ///< if not
        std::int64_t first_item = 0, next_item = 0; ///< in the mirror
        const void* on_host = nullptr;              ///< next_item; null if the port is idle
    };

    /// The present call, until end_round().
    struct open_call {
        item_counts items;
        std::size_t slice_items;
        dsp::stream_handle upload_stream;
        bool is_uploading = false;

        bool is_sliced() const { return slice_items < items.noutput_items; }
    };

    void ask_for_large_buffers(int inputs, int outputs) override;
    void restore() override { d_request.restore(); }
    void open_ports() override;
    input_port open_input(gr::buffer_reader& reader);
    void warn_unpinned();

    void transfer(item_counts items, const gr_vector_const_void_star& inputs,
                  const gr_vector_void_star& outputs) override;
    open_call plan_copies(item_counts items) const;
    void enqueue(const gr_vector_void_star& outputs);
    void enqueue_slices(const gr_vector_void_star& outputs);
    void upload(std::size_t first, std::size_t count);
    void upload_ahead();
    void process(item_counts items);
    void download(std::size_t first, std::size_t count, const gr_vector_void_star& outputs);
    void take_timing();

    dsp::card& d_card;
    buffer_request d_request;
    std::shared_ptr<island> d_island;
    std::shared_ptr<CUstream_st> d_compute; ///< its own, for setters, until it first starts
    shared_event d_uploaded;

    std::shared_ptr<driver> d_driver;
    driven_block* d_driven = nullptr;
    std::shared_ptr<scheduler::stand_in> d_stand_in;
    std::optional<doorbell> d_bell;         ///< the driver's, for setters
    std::optional<gpu_rounds> d_own_rounds; ///< if it has no driver
    gpu_rounds* d_rounds = nullptr;

    call_timer d_timer;
    int d_calls_to_time = 0; ///< are timed, to show what a setter did to their cost
    bool d_paced = true, d_waits_for_every_call = false;

    std::vector<input_port> d_inputs;
    std::vector<ring_buffer*> d_outputs;
    std::size_t d_upload_item_bytes = 0, d_download_item_bytes = 0; ///< the widest; 0 if none
    std::optional<open_call> d_call;
    gr_vector_const_void_star d_device_inputs;
    gr_vector_void_star d_device_outputs;
    dsp::copy_batch d_copies;
    std::vector<shared_event> d_overtaken;
};

} // namespace gr::cudsp::transport
