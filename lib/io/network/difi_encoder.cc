// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/network/difi_encoder.h"

#include "core/arguments.h"
#include "core/arithmetic.h"

#include <numeric>
#include <utility>

namespace gr::cudsp::io::difi
{
namespace
{

constexpr double contexts_a_second = 10;

double checked_freq(double center_freq)
{
    return dsp::check_range("center_freq", center_freq, -most_hertz, most_hertz);
}

std::size_t checked_samples(std::optional<std::int64_t> samples, int bits)
{
    const int step = 16 / std::gcd(16, bits); // so many fill whole words
    const auto fitting = [&](std::size_t packet_bytes) {
        return std::int64_t(dsp::round_down((packet_bytes - header_bytes) * 4 / bits, step));
    };
    const std::int64_t count =
        dsp::check_count("samples_per_packet", samples.value_or(fitting(ethernet_packet)), 1,
                         fitting(largest_packet));
    if (count % step)
        dsp::reject("samples_per_packet", std::to_string(count),
                    "a multiple of " + std::to_string(step) + ", so that samples of " +
                        std::to_string(bits) + " bits fill whole 32-bit words");
    return count;
}

} // namespace

stream_format::stream_format(double rate, double freq, std::int64_t sample_bits,
                             std::optional<std::int64_t> samples, std::int64_t id)
    : sample_rate(dsp::check_range("sample_rate", rate, 1, most_hertz)),
      center_freq(checked_freq(freq)),
      bits(int(dsp::check_count("bits", sample_bits, least_bits, most_bits))),
      samples_per_packet(checked_samples(samples, bits)),
      stream_id(dsp::check_count("stream_id", id, 0, UINT32_MAX))
{
}

encoder::encoder(packet_sender sender, const stream_format& format)
    : stream_encoder(std::move(sender), format.samples_per_packet * format.bits / 4),
      d_format(format)
{
}

void encoder::write_samples(const std::uint8_t* packed, std::size_t count)
{
    if (!d_written)
        d_start = std::chrono::system_clock::now().time_since_epoch();
    d_written += count;
    write(packed, dsp::ceil_div(count * d_format.bits, 4));
}

void encoder::set_center_freq(double center_freq)
{
    d_format.center_freq = checked_freq(center_freq);
    d_has_changed = true;
}

void encoder::reset()
{
    stream_encoder::reset();
    d_written = d_sent = 0;
    d_has_changed = true;
}

// In integers, from the rate that the context states, so that the stamps never drift.
time_stamp encoder::next_time() const
{
    __extension__ using wide = unsigned __int128;
    const auto rate = std::uint64_t(std::llround(d_format.sample_rate * fixed_point_hertz));
    const wide time = wide(d_start.count()) * 1000 +
                      wide{d_sent} * picoseconds * std::uint64_t(fixed_point_hertz) / rate;
    return {std::uint32_t(time / picoseconds), std::uint64_t(time % picoseconds)};
}

void encoder::add_packet(const std::uint8_t* payload, std::size_t)
{
    const time_stamp time = next_time();
    if (d_has_changed || d_sent >= d_next_context)
        add_context(time);
    const std::size_t samples = std::min(d_format.samples_per_packet, d_written - d_sent);
    const std::size_t used_bits = 2 * samples * d_format.bits;
    const std::size_t bytes = dsp::round_up(used_bits, 32) / 8;
    write_header(d_sender.add(header_bytes, payload, bytes),
                 {packet_type::data, d_data_counter, d_format.stream_id, time, header_bytes,
                  bytes, int(8 * bytes - used_bits)});
    d_data_counter = (d_data_counter + 1) % counter_period;
    d_sent += samples;
}

void encoder::add_context(time_stamp time)
{
    std::uint8_t* bytes = d_sender.add(context_bytes, nullptr, 0);
    write_header(bytes, {packet_type::context, d_context_counter, d_format.stream_id, time,
                         header_bytes, context_bytes - header_bytes, 0});
    write_context(bytes + header_bytes, d_format.bits, d_format.sample_rate,
                  d_format.center_freq, std::exchange(d_has_changed, false));
    d_context_counter = (d_context_counter + 1) % counter_period;
    d_next_context = d_sent + std::uint64_t(d_format.sample_rate / contexts_a_second);
}

} // namespace gr::cudsp::io::difi
