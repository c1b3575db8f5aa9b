// SPDX-License-Identifier: GPL-3.0-or-later
#include "paced_ends.h"

#include <gr-cudsp/block.h>

#include <thread>

namespace gr::cudsp::bench
{

paced_end::paced_end(int inputs, int outputs, sample_type type, double rate, int packet_items)
    : gr::sync_block("paced_end", ports(inputs, sample_bytes(type)),
                     ports(outputs, sample_bytes(type))),
      d_rate(rate), d_packet_items(packet_items)
{
}

bool paced_end::start() { return pthread_getcpuclockid(pthread_self(), &d_own_clock) == 0; }

double paced_end::own_seconds() const
{
    timespec used{};
    clock_gettime(d_own_clock, &used);
    return double(used.tv_sec) + 1e-9 * double(used.tv_nsec);
}

int paced_end::next_packet(int most)
{
    using seconds = std::chrono::duration<double>;
    const auto now = std::chrono::steady_clock::now();
    const seconds elapsed(double(items) / d_rate);
    // A radio's own buffer holds only so much. After a longer stall it does not catch up.
    if (now - d_began > elapsed + seconds(0.02))
        d_began = now - std::chrono::duration_cast<std::chrono::nanoseconds>(elapsed);
    std::this_thread::sleep_until(d_began + elapsed);
    const int count = std::min(most, d_packet_items);
    items += count;
    return count;
}

int paced_source::work(int room, gr_vector_const_void_star&, gr_vector_void_star& outputs)
{
    const int count = next_packet(room);
    fill_random(d_type, nitems_written(0), outputs[0], count * sample_bytes(d_type));
    return count;
}

int paced_sink::work(int waiting, gr_vector_const_void_star& inputs, gr_vector_void_star&)
{
    const int count = next_packet(waiting);
    level = static_cast<const gr_complex*>(inputs[0])[count - 1].real();
    return count;
}

} // namespace gr::cudsp::bench
