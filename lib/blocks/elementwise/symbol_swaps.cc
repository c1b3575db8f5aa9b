// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/block_extension.h"
#include "blocks/base/messages.h"
#include "core/arguments.h"
#include "transport/scheduler.h"

#include <gnuradio/block_detail.h>

namespace gr::cudsp
{
namespace
{

/// Gives chunks_to_symbols the tables that come in messages and tags.
class symbol_swaps final : public block_extension
{
public:
    explicit symbol_swaps(const parts& of) : block_extension(of)
    {
        listen(d_block, "set_symbol_table", [this](const auto& message) {
            d_holder.invoke("set_symbol_table", {table_in(message)});
        });
    }

    bool check_topology(int ninputs, int noutputs) override
    {
        d_swaps.clear();
        d_searched = 0;
        return ninputs == noutputs;
    }

    item_counts limit(item_counts most) override
    {
        if (!d_block.detail())
            return most;
        const std::uint64_t first = d_block.nitems_read(0);
        find_swaps(first + most.ninput_items);
        if (const auto next = d_swaps.upper_bound(first); next != d_swaps.end())
            most.ninput_items = std::min<std::size_t>(most.ninput_items, next->first - first);
        return most;
    }

    void handle_tags(item_counts) override
    {
        tell_of_bad_index();
        while (!d_swaps.empty() && d_swaps.begin()->first <= d_block.nitems_read(0)) {
            try {
                invoke("set_symbol_table",
                       {table_in(d_swaps.extract(d_swaps.begin()).mapped())});
            } catch (const std::invalid_argument& cause) {
                gr::logger(d_block.alias()).warn("ignored a tag: {:s}", cause.what());
            }
        }
    }

    void stop() override { tell_of_bad_index(); }

private:
    std::any table_in(const pmt::pmt_t& value) const
    {
        const bool is_complex = d_operation.layout().outputs.sample.letter == 'F';
        if (is_complex && pmt::is_c32vector(value))
            return pmt::c32vector_elements(value);
        if (!pmt::is_f32vector(value))
            dsp::reject("symbol_table", brief(value), "a vector of the output's type");
        const std::vector<float> real = pmt::f32vector_elements(value);
        if (is_complex)
            return std::vector<gr_complex>(real.begin(), real.end());
        return real;
    }

    void find_swaps(std::uint64_t end)
    {
        for (int port = 0; port < d_block.detail()->ninputs() && d_searched < end; port++)
            for (const tag_t& tag :
                 transport::scheduler::tags_between(d_block, port, d_searched, end))
                if (tag.key == d_key)
                    d_swaps.emplace(tag.offset, tag.value);
        d_searched = std::max(d_searched, end);
    }

    void tell_of_bad_index()
    {
        if (d_has_told || !std::any_cast<bool>(invoke("met_bad_index")))
            return;
        d_has_told = true;
        gr::logger(d_block.alias())
            .warn("an index lies outside the symbol table; such indices give zeros");
    }

    const pmt::pmt_t d_key = pmt::mp("set_symbol_table");
    std::multimap<std::uint64_t, pmt::pmt_t> d_swaps;
    std::uint64_t d_searched = 0;
    bool d_has_told = false;
};

const extend_with<symbol_swaps> symbol_swaps_added("chunks_to_symbols");

} // namespace
} // namespace gr::cudsp
