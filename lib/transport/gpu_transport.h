// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "transport/buffer_request.h"
#include "transport/call_batches.h"
#include "transport/call_timer.h"
#include "transport/island.h"
#include "transport/port_transport.h"
#include "transport/ring_buffer.h"

namespace gr::cudsp::transport
{

/// Uploads only the inputs that are not already on this GPU, and downloads only the outputs
/// that someone reads elsewhere. It waits for the copies, and else lets the card lag by two
/// calls, or two batches of light ones. Large calls are sliced so that upload, kernel and
/// download overlap.
class gpu_transport final : public port_transport
{
public:
    gpu_transport(gr::block& block, endpoint& operation, const dsp::device& where);

    void stop() override;
    std::shared_ptr<void> hold_buffers() const override;
    dsp::stream_handle stream() const override { return d_compute.get(); }
    std::size_t call_size(std::size_t offered) override;

    void linger(const bool& news) override { d_lingerer.await(news); }
    void expect_other_pace() override { d_batches.doubt(); }

    /// Where setters enqueue until the block first starts. Its island may borrow it.
    const std::shared_ptr<CUstream_st>& own_stream() const { return d_own_stream; }

    /// From the next start on.
    void join(std::shared_ptr<island> home) { d_island = std::move(home); }

private:
    struct input_port {
        std::size_t item_bytes;
        const ring_buffer* ring = nullptr;          ///< if the samples are already on this GPU
        std::shared_ptr<upload_mirror> mirror;      ///< if not
        std::int64_t first_item = 0, next_item = 0; ///< in the mirror
    };

    struct call_streams {
        dsp::stream_handle upload, download;
    };

    void inflate(int inputs, int outputs) override;
    void restore() override { d_request.restore(); }
    void open_ports() override;
    input_port open_input(gr::buffer_reader& reader);
    void warn_unpinned();

    void transfer(item_counts items, const gr_vector_const_void_star& inputs,
                  const gr_vector_void_star& outputs) override;
    /// \param end recorded after the call, unless it is null
    void enqueue(item_counts items, const gr_vector_const_void_star& inputs,
                 const gr_vector_void_star& outputs, bool wants_timing,
                 const shared_event& end);
    /// Now, or behind the launches that are postponed.
    template <class Action>
    void in_order(const Action& action);
    void wait_long(const shared_event& event, std::chrono::microseconds spin);
    std::size_t copy_bytes(item_counts items) const;
    std::size_t slice_items(item_counts items) const;
    call_streams choose_streams(item_counts items, bool sliced);
    void enqueue_slices(item_counts items, std::size_t per_slice, call_streams on,
                        const gr_vector_const_void_star& inputs,
                        const gr_vector_void_star& outputs);
    void upload(std::size_t first, std::size_t count, const gr_vector_const_void_star& inputs,
                dsp::stream_handle on);
    void upload_ahead(item_counts items, std::size_t per_slice,
                      const gr_vector_const_void_star& inputs, dsp::stream_handle on);
    void process(item_counts items);
    void note_accesses(item_counts items);
    void download(std::size_t first, std::size_t count, const gr_vector_void_star& outputs,
                  dsp::stream_handle on);
    void take_timing();
    void drain() noexcept;

    dsp::card& d_card;
    buffer_request d_request;
    std::shared_ptr<island> d_island;
    std::shared_ptr<CUstream_st> d_own_stream, d_compute, d_download;
    shared_event d_uploaded, d_computed;
    call_batches d_batches;
    lingerer d_lingerer;
    call_timer d_timer;
    bool d_paced = true, d_waits_for_every_call = false;

    std::vector<input_port> d_inputs;
    std::vector<ring_buffer*> d_outputs;
    std::size_t d_upload_item_bytes = 0, d_download_item_bytes = 0; ///< the widest; 0 if none
    bool d_is_uploading = false, d_may_postpone = false;            ///< in the present call
    gr_vector_const_void_star d_device_inputs;
    gr_vector_void_star d_device_outputs;
    dsp::copy_batch d_copies;
    std::vector<shared_event> d_overtaken;
};

} // namespace gr::cudsp::transport
