// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/block_core.h"

#include "device/card.h"
#include "transport/buffers/ring_buffer.h"

namespace gr::cudsp
{
namespace
{

// A rate that was given as a double has terms of up to 2^64.
using wide = __uint128_t;

} // namespace

gr::io_signature::sptr ports(std::size_t count, std::size_t item_bytes)
{
    return gr::io_signature::make(int(count), int(count), int(item_bytes));
}

block_base::block_base(gr::block& self, const dsp::device& where)
    : d_core(std::make_unique<block_core>(self, *this, where))
{
}

block_base::~block_base() = default;

std::string block_base::device() const { return where().name(); }
std::string block_base::error() const { return d_core->failure(); }
const dsp::device& block_base::where() const { return d_core->transport().where(); }

block_stats block_base::stats() const
{
    const transport::traffic& counted = d_core->transport().counted();
    return {counted.calls, counted.uploaded_bytes, counted.downloaded_bytes,
            dsp::card_of(where()) ? where().held_bytes() : 0,
            1e-9 * double(counted.busy_nanoseconds)};
}

item_counts block_base::plan(item_counts most)
{
    const gr::block& self = d_core->d_block;
    const wide up = self.relative_rate_i(), down = self.relative_rate_d();
    wide items = std::min<wide>(most.noutput_items, most.ninput_items * up / down);
    items -= items % self.output_multiple();
    return {std::size_t(items * down / up), std::size_t(items)};
}

std::size_t block_base::ninput_items_required()
{
    const gr::block& self = d_core->d_block;
    return std::max<wide>(1, wide{self.relative_rate_d()} * self.output_multiple() /
                                 self.relative_rate_i());
}

void block_base::shorten(item_counts done) { d_core->d_shortened = done; }
void block_base::keep_own_thread() { d_core->transport().keeps_own_thread = true; }
port_counts& block_base::count_each_port()
{
    keep_own_thread();
    return d_core->d_ports.emplace();
}
std::shared_ptr<void> block_base::hold_buffers() const
{
    return d_core->transport().hold_buffers();
}
void block_base::finish() { d_core->finish(); }
std::unique_lock<std::mutex> block_base::lock_settings() const
{
    auto lock = d_core->lock_settings();
    d_core->transport().expect_new_settings();
    return lock;
}
void block_base::guarded(const std::function<void()>& action) { d_core->guarded(action); }
dsp::stream_handle block_base::stream() const { return d_core->transport().stream(); }

gr::io_signature::sptr block_base::with_buffers_on(const dsp::device& where,
                                                   const gr::io_signature::sptr& outputs)
{
    return transport::with_buffers_on(where, outputs);
}

void block_base::request_buffers(int ninputs, int noutputs)
{
    d_core->d_lookahead = locked([this] { return lookahead(); });
    d_core->d_batch_items = locked([this] { return batch_items(); });
    d_core->transport().request_buffers(ninputs, noutputs);
}

void block_base::start_ports() { d_core->start(); }
void block_base::stop_ports() { d_core->stop(); }
void block_base::forecast_inputs(gr_vector_int& required) { d_core->forecast(required); }

int block_base::run(int noutput_items, const gr_vector_int& ninput_items,
                    const gr_vector_const_void_star& inputs, const gr_vector_void_star& outputs)
{
    return d_core->run(noutput_items, ninput_items, inputs, outputs);
}

} // namespace gr::cudsp
