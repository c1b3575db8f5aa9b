// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/elementwise/symbol_table.h"
#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

template <class Index, class T>
class chunks_to_symbols final : public operation
{
public:
    chunks_to_symbols(const placement& at, const std::vector<T>& table, std::int64_t width)
        : operation(at,
                    {ports_of<Index>(at), ports_of<T>(at), item_counts{1, std::size_t(width)}}),
          d_table(where(), width)
    {
        d_layout.has_state = false;
        set_symbol_table(table);
    }

    const std::vector<T>& symbol_table() const { return d_values; }
    std::int64_t D() const { return d_layout.step.value().noutput_items; }
    bool met_bad_index() const { return d_table.met_bad_index(); }

    void set_symbol_table(const std::vector<T>& table)
    {
        check_values("symbol_table", table, limits::row_bytes / sizeof(T));
        d_table.set_values(to_native(table.data()), table.size());
        d_values = table;
    }

    outcome process(const call& piece) override
    {
        for (std::size_t port = 0; port < piece.ninputs; port++)
            d_table.process(piece.in<Index>(port), piece.ninput_items,
                            piece.out<native<T>>(port), piece.stream);
        return piece;
    }

private:
    /// A block's ports are streams of their own, as an array's rows are.
    template <class Sample>
    static port_list ports_of(const placement& at)
    {
        return at.in_flowgraph ? many_ports<Sample>(1, limits::ports) : one_port<Sample>();
    }

    dsp::symbol_table<Index, native<T>> d_table;
    std::vector<T> d_values;
};

} // namespace gr::cudsp::dsp::operations
