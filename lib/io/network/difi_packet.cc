// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/network/difi_packet.h"

#include <endian.h>

#include <bitset>
#include <cmath>
#include <cstring>

namespace gr::cudsp::io::difi
{
namespace
{

constexpr std::uint32_t data_code = 1, context_code = 4, last_code = 7; // packet types
constexpr std::uint32_t has_class = 1U << 27, has_trailer = 1U << 26, is_coarse = 1U << 24;
constexpr std::uint32_t posix_seconds = 3, sample_count = 1, real_time = 2; // TSI and TSF
constexpr std::uint32_t consortium_oui = 0x6A621E;

/// The bits of the first context indicator word. The fields follow in this order.
enum field {
    change = 31,
    reference_point = 30,
    bandwidth = 29,
    rf_frequency = 27,
    rf_offset = 26,
    sample_rate = 21,
    payload_format = 15,
};
constexpr std::uint32_t standard_fields = 0x7BB98000;
constexpr std::uint32_t two_word_fields = 0x3E328000; // down to the payload format
constexpr std::uint32_t further_indicators = 0x8E;    // each adds a word before the fields

constexpr std::uint32_t if_converter = 100;            // a reference point
constexpr std::uint32_t packed_signed_iq = 0xA0000000; // link-efficient, Cartesian, no tags

std::size_t ones(std::uint32_t bits) { return std::bitset<32>(bits).count(); }

/// Where a field starts in a context packet's body.
std::size_t offset_of(field wanted, std::uint32_t indicators)
{
    const std::uint32_t before = indicators & ~(1U << change) & ~((2U << wanted) - 1);
    return 4 * (1 + ones(indicators & further_indicators) + ones(before) +
                ones(before & two_word_fields));
}

std::uint32_t word_at(const std::uint8_t* bytes)
{
    std::uint32_t word;
    std::memcpy(&word, bytes, sizeof word);
    return be32toh(word);
}

std::uint64_t long_at(const std::uint8_t* bytes)
{
    return std::uint64_t{word_at(bytes)} << 32 | word_at(bytes + 4);
}

void put_word(std::uint8_t* bytes, std::uint32_t value)
{
    const std::uint32_t word = htobe32(value);
    std::memcpy(bytes, &word, sizeof word);
}

void put_long(std::uint8_t* bytes, std::uint64_t value)
{
    put_word(bytes, value >> 32);
    put_word(bytes + 4, std::uint32_t(value));
}

/// 0 unless the samples are signed integers, I then Q, with nothing between them.
int bits_of(std::uint32_t format)
{
    const int bits = int(format & 63) + 1, field_bits = int(format >> 6 & 63) + 1;
    const bool fills_words = 32 % bits == 0; // then both packing methods are the same
    const std::uint32_t kind = (format & 0xFFFF0000) | std::uint32_t{fills_words} << 31;
    // Some senders leave the size of the field at 0.
    const bool is_plain = kind == packed_signed_iq && (field_bits == bits || field_bits == 1);
    return is_plain && bits >= least_bits && bits <= most_bits ? bits : 0;
}

} // namespace

std::optional<header> read_header(const std::uint8_t* bytes, std::size_t size)
{
    if (size < 8)
        return {};
    const std::uint32_t first = word_at(bytes), code = first >> 28;
    const std::uint32_t seconds_kind = first >> 22 & 3, fraction_kind = first >> 20 & 3;
    const std::size_t seconds_offset = first & has_class ? 16 : 8;
    const std::size_t fraction_offset = seconds_offset + (seconds_kind ? 4 : 0);
    const std::size_t body_offset = fraction_offset + (fraction_kind ? 8 : 0);
    const std::size_t overhead =
        body_offset + (code == data_code && first & has_trailer ? 4 : 0);
    const bool has_stream_id = code != 0 && code != 2 && code <= last_code;
    if (!has_stream_id || size != 4 * (first & 0xFFFF) || size < overhead)
        return {};
    const time_stamp time{seconds_kind ? word_at(bytes + seconds_offset) : 0,
                          fraction_kind ? long_at(bytes + fraction_offset) : 0,
                          fraction_kind != real_time};
    return header{code == data_code      ? packet_type::data
                  : code == context_code ? packet_type::context
                                         : packet_type::other,
                  int(first >> 16 & 15),
                  word_at(bytes + 4),
                  time,
                  body_offset,
                  size - overhead,
                  first & has_class ? bytes[8] >> 3 : 0};
}

std::optional<context> read_context(const std::uint8_t* body, std::size_t size, context known)
{
    if (size < 4)
        return {};
    const std::uint32_t indicators = word_at(body);
    const auto has = [&](field wanted) { return indicators >> wanted & 1; };
    if (size < offset_of(payload_format, indicators) + 8 * has(payload_format))
        return {};
    const auto hertz = [&](field wanted) {
        return double(std::int64_t(long_at(body + offset_of(wanted, indicators)))) /
               fixed_point_hertz;
    };
    if (has(rf_frequency))
        known.center_freq = hertz(rf_frequency) + (has(rf_offset) ? hertz(rf_offset) : 0);
    if (has(sample_rate) && hertz(sample_rate) > 0)
        known.sample_rate = hertz(sample_rate);
    if (has(payload_format))
        known.bits = bits_of(word_at(body + offset_of(payload_format, indicators)));
    return known;
}

void write_header(std::uint8_t* bytes, const header& fields)
{
    const bool is_context = fields.type == packet_type::context;
    put_word(bytes, (is_context ? context_code << 28 | is_coarse : data_code << 28) |
                        has_class | posix_seconds << 22 |
                        (fields.time.counts_samples ? sample_count : real_time) << 20 |
                        fields.counter << 16 | (header_bytes + fields.body_bytes) / 4);
    put_word(bytes + 4, fields.stream_id);
    put_word(bytes + 8, std::uint32_t(fields.pad_bits) << 27 | consortium_oui);
    put_word(bytes + 12, is_context); // the packet class
    put_word(bytes + 16, fields.time.seconds);
    put_long(bytes + 20, fields.time.fraction);
}

void write_context(std::uint8_t* body, int bits, double rate, double center_freq,
                   bool has_changed)
{
    const auto place = [&](field wanted) { return body + offset_of(wanted, standard_fields); };
    std::memset(body, 0, context_bytes - header_bytes);
    put_word(body, standard_fields | std::uint32_t{has_changed} << change);
    put_word(place(reference_point), if_converter);
    for (const auto& [wanted, hertz] :
         {std::pair{bandwidth, rate}, {rf_frequency, center_freq}, {sample_rate, rate}})
        put_long(place(wanted), std::llround(hertz * fixed_point_hertz));
    put_word(place(payload_format), packed_signed_iq | (bits - 1) << 6 | (bits - 1));
}

} // namespace gr::cudsp::io::difi
