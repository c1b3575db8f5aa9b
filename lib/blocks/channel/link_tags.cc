// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/channel/link_tags.h"

#include "blocks/base/messages.h"
#include "blocks/base/ports.h"
#include "dsp/channel/engine/state/wiring.h"
#include "dsp/channel/link/link_description.h"

#include <gnuradio/block_detail.h>

#include <string_view>
#include <unordered_map>

namespace gr::cudsp
{
namespace
{

std::size_t mix(std::size_t hash, std::size_t more)
{
    hash = (hash ^ more) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 32;
}

/// The same for values that pmt::equal() takes for equal. PMT has no hash of its own.
std::size_t hash_of(pmt::pmt_t value)
{
    std::size_t hash = 1;
    for (; pmt::is_pair(value); value = pmt::cdr(value))
        hash = mix(hash, hash_of(pmt::car(value)));

    if (is_nested(value)) {
        for (std::size_t i = 0; i < pmt::length(value); i++)
            hash = mix(hash, hash_of(element_of(value, i)));
        return hash;
    }
    if (pmt::is_uniform_vector(value)) {
        std::size_t size = 0;
        const auto* bytes = static_cast<const char*>(pmt::uniform_vector_elements(value, size));
        return mix(hash, std::hash<std::string_view>()({bytes, size}));
    }
    if (pmt::is_integer(value))
        return mix(hash, pmt::to_long(value));
    if (pmt::is_uint64(value))
        return mix(hash, pmt::to_uint64(value));
    if (pmt::is_number(value)) {
        const std::complex<double> number = pmt::to_complex(value);
        const std::hash<double> part;
        if (!std::isnan(number.real()) && !std::isnan(number.imag()))
            return mix(mix(hash, part(number.real())), part(number.imag()));
    }
    return mix(hash, std::hash<pmt::pmt_t>()(value)); // equal only to itself
}

/// What copies of a tag on several inputs have in common.
struct tag_identity {
    std::uint64_t offset, delay;
    pmt::pmt_t key, value;

    bool operator==(const tag_identity& other) const
    {
        return offset == other.offset && delay == other.delay && pmt::eq(key, other.key) &&
               pmt::equal(value, other.value);
    }

    struct hash {
        std::size_t operator()(const tag_identity& tag) const
        {
            return mix(
                mix(mix(hash_of(tag.value), std::hash<pmt::pmt_t>()(tag.key)), tag.offset),
                tag.delay);
        }
    };
};

} // namespace

link_tags::link_tags(const std::vector<dsp::channel_link>& links,
                     const dsp::channel_options& options, std::int64_t latency,
                     double sample_rate, const std::vector<std::string>& fixed_keys)
    : d_sample_rate(sample_rate)
{
    for (const std::string& key : fixed_keys)
        d_fixed_keys.insert(pmt::intern(key));
    const dsp::wiring ports(links, options);
    for (const dsp::wiring::receiver_ports& one : ports.receivers)
        d_receivers.push_back({one.first_output, one.antennas, {}});
    for (std::size_t number = 0; number < links.size(); number++) {
        const dsp::channel_link& link = links[number];
        const auto [first_input, heard_by] = ports.links[number];
        for (int t = 0; t < link.num_tx(); t++)
            d_receivers[heard_by].routes.push_back(
                {first_input + t, latency + link.delay(), link});
    }
}

std::uint64_t link_tags::delay_of(const route& from, std::uint64_t sample) const
{
    // A motion's delay is that at the tag's arrival. Each round gains four digits or more.
    double moving = 0;
    for (int round = 0; round < 5; round++)
        moving = d_sample_rate * from.link.description().trajectory.added_delay(
                                     (sample + from.delay - 0.5 + moving) / d_sample_rate);
    return from.delay + std::int64_t(std::ceil(moving - 0.5));
}

void link_tags::forward(gr::block& block, std::size_t items, std::uint64_t first_sample) const
{
    gr::block_detail& ports = *block.detail();
    for (const receiver& to : d_receivers) {
        std::unordered_map<tag_identity, int, tag_identity::hash> first_input;
        for (const route& from : to.routes) {
            const std::uint64_t first = ports.nitems_read(from.input);
            for (gr::tag_t& tag : tags_on(block, from.input, items)) {
                const std::uint64_t delay =
                    d_fixed_keys.count(tag.key)
                        ? 0
                        : delay_of(from, first_sample + (tag.offset - first));
                const bool is_copy =
                    to.routes.size() > 1 &&
                    first_input.try_emplace({tag.offset, delay, tag.key, tag.value}, from.input)
                            .first->second != from.input;
                if (is_copy)
                    continue;
                tag.offset += delay;
                for (int r = 0; r < to.antennas; r++)
                    ports.add_item_tag(to.first_output + r, tag);
            }
        }
    }
}

} // namespace gr::cudsp
