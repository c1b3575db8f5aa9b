// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/memory.h>
#include <gr-cudsp/dsp/operation.h>

#include "core/arguments.h"

namespace gr::cudsp::dsp
{

port_list one_port(sample_type sample, std::int64_t vlen)
{
    return {sample, std::size_t(check_vlen("vlen", vlen, sample.bytes))};
}

operation::operation(placement at, io_layout layout)
    : d_layout(std::move(layout)), d_placement(std::move(at))
{
}

operation::~operation() = default;

item_counts operation::plan(item_counts most)
{
    const auto [takes, makes] = d_layout.step.value();
    const std::size_t steps = std::min(most.ninput_items / takes, most.noutput_items / makes);
    return {steps * takes, steps * makes};
}

item_counts operation::settle(const outcome& done, stream_handle on) const
{
    if (!done.pending)
        return done.known;
    wait(where(), on);
    return *done.pending;
}

void operation::use_stream(stream_handle next)
{
    if (const auto first = std::exchange(d_first_stream, nullptr))
        wait(where(), first.get());
    d_stream = next;
}

stream_handle operation::stream() const
{
    if (d_stream)
        return *d_stream;
    if (!d_first_stream)
        d_first_stream = make_stream(where());
    return d_first_stream.get();
}

rate_ratio operation::sample_ratio() const
{
    const auto [takes, makes] = d_layout.step.value();
    return {double(makes), double(takes)};
}

void operation::watch_input(std::function<bool(std::size_t)> ends_within)
{
    d_ends_within = std::move(ends_within);
}

bool operation::input_ends_within(std::size_t left) const
{
    return d_ends_within && d_ends_within(left);
}

} // namespace gr::cudsp::dsp
