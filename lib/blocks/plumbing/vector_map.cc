// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/vector_map.h>

#include "blocks/base/ports.h"
#include "dsp/gather/element_map.h"

namespace gr::cudsp
{
namespace
{

using element_pairs = std::vector<std::vector<std::vector<std::int64_t>>>;

std::string entry(const std::string& list, std::size_t index)
{
    return list + "[" + std::to_string(index) + "]";
}

/// \param name of the list that gave the `vlens`
gr::io_signature::sptr vector_ports(const std::string& name, std::size_t element_bytes,
                                    const std::vector<std::int64_t>& vlens)
{
    const auto count =
        int(dsp::check_count("the length of " + name, vlens.size(), 1, dsp::limits::ports));
    std::vector<int> sizes;
    sizes.reserve(count);
    for (const std::int64_t vlen : vlens)
        sizes.push_back(int(vector_bytes("the vector length of " + entry(name, sizes.size()),
                                         vlen, element_bytes)));
    return gr::io_signature::makev(count, count, sizes);
}

std::vector<std::int64_t> lengths_in(const element_pairs& mapping)
{
    std::vector<std::int64_t> lengths;
    for (const auto& output : mapping)
        lengths.push_back(std::int64_t(output.size()));
    return lengths;
}

class vector_map_block final : public vector_map
{
public:
    vector_map_block(std::size_t bytes, const std::vector<std::int64_t>& in_vlens,
                     const element_pairs& mapping, const std::string& device)
        : vector_map("vector_map", vector_ports("in_vlens", bytes, in_vlens),
                     vector_ports("mapping", bytes, lengths_in(mapping)),
                     choose_device(device)),
          d_bytes(bytes), d_in_vlens(in_vlens.begin(), in_vlens.end()),
          d_out_vlens(lengths_in(mapping)), d_map(map_of(mapping))
    {
    }

    void set_mapping(const element_pairs& mapping) override
    {
        if (lengths_in(mapping) != d_out_vlens)
            dsp::reject("mapping", "of another shape",
                        "for as many outputs as before, each as long as before");
        dsp::element_map next = map_of(mapping);
        locked([&] { std::swap(d_map, next); });
    }

    void process(const call& piece) override { d_map.process(piece, queue_of(*this, piece)); }

private:
    dsp::element_map map_of(const element_pairs& mapping) const
    {
        std::vector<std::vector<dsp::element_map::source>> sources(mapping.size());
        for (std::size_t port = 0; port < mapping.size(); port++) {
            for (const auto& pair : mapping[port]) {
                if (pair.size() != 2 || std::size_t(pair[0]) >= d_in_vlens.size() ||
                    std::size_t(pair[1]) >= d_in_vlens[pair[0]])
                    dsp::reject(entry(entry("mapping", port), sources[port].size()),
                                "no element of an input",
                                "a pair: an input's number, and an index within its vectors");
                sources[port].push_back({std::uint32_t(pair[0]), std::uint32_t(pair[1])});
            }
        }
        return {where(), d_bytes, d_in_vlens, sources};
    }

    std::size_t d_bytes;
    std::vector<std::size_t> d_in_vlens;
    std::vector<std::int64_t> d_out_vlens;
    dsp::element_map d_map;
};

} // namespace

vector_map::sptr vector_map::make(std::int64_t item_size,
                                  const std::vector<std::int64_t>& in_vlens,
                                  const element_pairs& mapping, const std::string& device)
{
    return gnuradio::make_block_sptr<vector_map_block>(item_bytes(item_size, "item_size"),
                                                       in_vlens, mapping, device);
}

} // namespace gr::cudsp
