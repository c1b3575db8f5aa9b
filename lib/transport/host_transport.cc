// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arithmetic.h"
#include "core/interruption.h"
#include "transport/port_transport.h"
#include "transport/scheduler.h"

#include <boost/thread/thread.hpp>

#include <numeric>
#include <utility>

namespace gr::cudsp::transport
{
namespace
{

/// A stock buffer gives a steep decimator only a few outputs a call, and the scheduler then
/// costs more than the filter. This output multiple gets it an input buffer of up to 512 KiB,
/// which still suits the cache, and leaves the size of its output buffer alone.
std::size_t multiple_for_steep_decimator(const gr::block& block)
{
    constexpr std::size_t input_bytes = 516 << 10; // a page more, for the history
    const int item_bytes = block.input_signature()->sizeof_stream_item(0);
    if (block.relative_rate() > 1.0 / 8 || item_bytes > int(sizeof(gr_complex)))
        return 1;
    const std::size_t most = scheduler::multiple_for_reader(input_bytes / item_bytes,
                                                            item_bytes, block.relative_rate());
    return std::max<std::size_t>(1, dsp::next_power_of_two(most + 1) / 2);
}

/// On the CPU a block is an ordinary block with ordinary buffers.
class host_transport final : public port_transport
{
public:
    host_transport(gr::block& block, endpoint& operation, const dsp::device& where)
        : port_transport(block, operation, where)
    {
    }

    /// At most half of an input's buffer, so that its writer can fill the other half meanwhile.
    std::size_t call_size(std::size_t offered) override
    {
        const std::size_t step = d_block.output_multiple();
        const auto half = std::size_t(std::min(d_half_input * d_block.relative_rate(), 1e9));
        return port_transport::call_size(
            half < step ? offered : std::min(offered, dsp::round_down(half, step)));
    }

private:
    void open_ports() override
    {
        d_half_input = HUGE_VAL;
        for (const auto& reader : scheduler::inputs_of(d_block))
            d_half_input = std::min(d_half_input, reader->buffer()->bufsize() / 2.0);
    }

    void inflate(int inputs, int outputs) override
    {
        restore();
        if (!inputs || !outputs)
            return;
        const int step = d_block.output_multiple();
        long steps = long(dsp::next_power_of_two(d_operation.batch_items() / step));
        if (inputs == 1 && step == 1)
            steps = std::max(steps, long(multiple_for_steep_decimator(d_block)));
        // The scheduler rounds the user's limits down to the multiple.
        for (const long limit : {d_block.min_output_buffer(0), d_block.max_output_buffer(0)})
            if (limit > 0)
                steps = std::gcd(steps, std::max(1L, limit / step));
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
        d_operation.process(
            {items, inputs.data(), inputs.size(), outputs.data(), outputs.size(), 0, nullptr});
        const std::chrono::nanoseconds took = std::chrono::steady_clock::now() - began;
        d_pacer.record(items.noutput_items, took);
        d_traffic.busy_nanoseconds += took.count();
    }

    int d_own_multiple = 0;         ///< while another is in its place
    double d_half_input = HUGE_VAL; ///< in items
};

} // namespace

std::unique_ptr<port_transport> make_host_transport(gr::block& block, endpoint& operation,
                                                    const dsp::device& where)
{
    return std::make_unique<host_transport>(block, operation, where);
}

} // namespace gr::cudsp::transport
