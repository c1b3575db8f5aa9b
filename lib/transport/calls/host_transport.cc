// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arithmetic.h"
#include "core/interruption.h"
#include "core/parallel_for.h"
#include "transport/buffers/buffer_setup.h"
#include "transport/calls/gatherer.h"
#include "transport/calls/port_transport.h"
#include "transport/scheduler.h"

#include <boost/thread/thread.hpp>

#include <climits>
#include <cmath>
#include <numeric>
#include <thread>
#include <utility>

namespace gr::cudsp::transport
{
namespace
{

/// What a call reads and writes so that the scheduler's share of the time is small. Twice as
/// much leaves the cache.
constexpr double quick_call_bytes = 512 << 10;
constexpr int most_ports_at_full_size = 16;

/// A block that is so busy needs whole batches to keep up. At a slower pace they only add
/// delay.
constexpr double busy_share = 0.3;

double bytes_an_item(const gr::io_signature& signature, int ports)
{
    return double(scheduler::widest_item(signature, ports)) *
           std::max(1.0, double(ports) / most_ports_at_full_size);
}

/// The output items of such a call, times sqrt(2) so that the power of two below is the
/// nearest.
std::size_t quick_call_items(gr::block& block, int inputs, int outputs)
{
    const double out = bytes_an_item(*block.output_signature(), outputs),
                 in = bytes_an_item(*block.input_signature(), inputs) / block.relative_rate();
    // A block that splits a stream wakes the reader of each part, which costs more than the
    // cache.
    const bool splits = outputs > 2 && in > out;
    const double items = std::sqrt(2.0) * quick_call_bytes * (splits ? 4 : 1) / (in + out);
    return std::size_t(block.is_set_max_noutput_items()
                           ? std::min<double>(items, block.max_noutput_items())
                           : items);
}

double half_of(gr::buffer& buffer) { return double(capacity_of(buffer) + 1) / 2; }

/// On the CPU a block works in place, in buffers that are larger than stock's.
class host_transport final : public port_transport
{
public:
    host_transport(gr::block& block, endpoint& operation, const dsp::device& where)
        : port_transport(block, operation, where)
    {
    }

    /// At most half of any buffer, so that a neighbour can work on the other half meanwhile.
    std::size_t call_size(std::size_t offered) override
    {
        const std::size_t step = d_block.output_multiple();
        return port_transport::call_size(
            d_half < step ? offered : std::min(offered, dsp::round_down(d_half, step)));
    }

    fill_range fill_range_of(int output) const override { return d_fills.at(output); }

    bool let_input_gather() override
    {
        const auto now = gatherer::clock::now();
        d_gatherer.note_input(now);
        if (d_gatherer.admits(now))
            return false;
        std::this_thread::sleep_until(d_gatherer.deadline());
        return true;
    }

private:
    void open_ports() override
    {
        const auto inputs = scheduler::inputs_of(d_block);
        d_first_input = inputs.empty() ? nullptr : as_ring(inputs[0]->buffer());
        d_gatherer = {};
        // The first calls only fill the buffers, so they count as coming after a pause.
        d_last_end = std::chrono::steady_clock::now() - std::chrono::milliseconds(200);
        double half = INT_MAX;
        for (const auto& reader : inputs)
            half = std::min(half, half_of(*reader->buffer()) * d_block.relative_rate());
        for (const auto& buffer : scheduler::outputs_of(d_block)) {
            half = std::min(half, half_of(*buffer));
            if (ring_buffer* ring = as_ring(buffer))
                ring->find_readers();
        }
        d_half = std::size_t(half);
    }

    void ask_for_large_buffers(int inputs, int outputs) override
    {
        restore();
        d_fills.clear();
        if (!outputs && d_operation.batch_items() == 1)
            return;
        const int step = d_block.output_multiple();
        const std::size_t batch = d_operation.batch_items();
        const std::size_t quick = quick_call_items(d_block, inputs, outputs);
        long steps = long(std::max(dsp::next_power_of_two(batch / step),
                                   dsp::next_power_of_two(quick / step + 1) / 2));
        for (int port = 0; port < outputs; port++) {
            d_block.expand_minmax_buffer(port);
            const long least = d_block.min_output_buffer(port);
            const long most = d_block.max_output_buffer(port);
            const std::size_t item_bytes = d_block.output_signature()->sizeof_stream_item(port);
            d_fills.push_back({stock_buffer_items(item_bytes, least, most),
                               most > 0 ? std::size_t(most) : SIZE_MAX});
            // The scheduler rounds the user's limits down to the multiple.
            for (const long limit : {least, most})
                if (limit > 0)
                    steps = std::gcd(steps, std::max(1L, limit / step));
        }
        if (steps > 1) {
            d_own_multiple = step;
            d_block.set_output_multiple(int(steps * step));
        }
    }

    void restore() override
    {
        if (d_own_multiple)
            d_block.set_output_multiple(std::exchange(d_own_multiple, 0));
    }

    void transfer(item_counts items, const gr_vector_const_void_star& inputs,
                  const gr_vector_void_star& outputs) override
    {
        // stop() interrupts the block's thread, and the scheduler expects what this throws.
        const dsp::interruption_scope stoppable(boost::this_thread::interruption_point);
        const auto began = std::chrono::steady_clock::now();
        if (d_first_input && items.ninput_items)
            d_gatherer.note_round(
                {began, items.ninput_items, d_first_input->capacity() / 2,
                 d_first_input->locked_fill().is_backlog_for(items.ninput_items)});
        d_operation.process(
            {items, inputs.data(), inputs.size(), outputs.data(), outputs.size(), 0, nullptr});
        const std::chrono::nanoseconds took = std::chrono::steady_clock::now() - began;
        d_pacer.record(items.noutput_items, took);
        d_traffic.busy_nanoseconds += took.count();
        const std::chrono::duration<double> period =
            began + took - std::exchange(d_last_end, began + took);
        d_recent_busy = 0.75 * d_recent_busy + took;
        d_recent_time = 0.75 * d_recent_time + period;
        const bool is_busy = d_recent_busy > busy_share * d_recent_time;
        d_useful_call = is_busy ? d_operation.batch_items() : 1;
        dsp::set_thread_busy(is_busy);
    }

    int d_own_multiple = 0;          ///< while another is in its place
    std::size_t d_half = INT_MAX;    ///< of the smallest buffer, in output items
    std::vector<fill_range> d_fills; ///< of each output, from what a stock buffer would hold
    std::chrono::steady_clock::time_point d_last_end;
    std::chrono::duration<double> d_recent_busy{}, d_recent_time{}; ///< over the last few calls
    ring_buffer* d_first_input = nullptr; ///< null unless it is a ring
    gatherer d_gatherer;
};

} // namespace

std::unique_ptr<port_transport> make_host_transport(gr::block& block, endpoint& operation,
                                                    const dsp::device& where)
{
    return std::make_unique<host_transport>(block, operation, where);
}

} // namespace gr::cudsp::transport
