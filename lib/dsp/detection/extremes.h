// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/operation.h>

#include "dsp/detection/extremes/functors.h"
#include "dsp/detection/extremes/search.h"
#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

/// What max, min and argmax share: any number of inputs, all of which are searched.
template <class T>
class searcher : public operation
{
protected:
    searcher(const placement& at, std::int64_t vlen, const port_list& outputs)
        : operation(at, {many_ports<T>(1, any_number, vlen), outputs})
    {
        d_layout.has_state = false;
        if (at.in_flowgraph || d_layout.inputs.vlen == outputs.vlen)
            return;
        // An array is one input, whose last axis is searched.
        d_layout.inputs = one_port<T>(vlen);
        d_layout.outputs = one_port(outputs.sample);
        d_layout.frames = {{vlen}, {}};
    }

    void search(const call& piece, const winners<T>& to)
    {
        run_search<T>({piece.inputs, piece.noutput_items, d_layout.inputs.vlen, to}, d_memory,
                      queue_of(*this, piece));
    }

private:
    search_memory d_memory;
};

template <class T, bool TakesSmallest>
class extreme final : public searcher<T>
{
public:
    extreme(const placement& at, std::int64_t vlen, std::int64_t vlen_out)
        : searcher<T>(at, vlen, outputs_for(vlen, vlen_out))
    {
    }

    outcome process(const call& piece) override
    {
        const std::size_t vlen = this->d_layout.inputs.vlen;
        if (vlen == this->d_layout.outputs.vlen) {
            static const light_operation& fold = find_functor(typeid(extreme_of<T>));
            const extreme_of<T> functor{TakesSmallest};
            fold.process(this->where(), &functor, piece, vlen);
        } else {
            this->search(piece,
                         {{TakesSmallest ? -1 : 0}, divisor(piece.ninputs), piece.out<T>()});
        }
        return piece;
    }

private:
    static port_list outputs_for(std::int64_t vlen, std::int64_t vlen_out)
    {
        check_vlen("vlen", vlen, sizeof(T));
        if (vlen_out != 1 && vlen_out != vlen)
            reject("vlen_out", std::to_string(vlen_out),
                   "1, or " + std::to_string(vlen) + " as vlen is");
        return one_port<T>(vlen_out);
    }
};

template <class T>
using largest = extreme<T, false>;

template <class T>
using smallest = extreme<T, true>;

template <class T, class Index>
class argmax final : public searcher<T>
{
public:
    argmax(const placement& at, std::int64_t vlen)
        : searcher<T>(at, vlen, many_ports<Index>(1, 2))
    {
        if (!is_wide && vlen > 1 << 16)
            reject("vlen", std::to_string(vlen),
                   "at most 65536 for an index of 16 bits; argmax_fi takes longer vectors");
    }

    outcome process(const call& piece) override
    {
        check_count("vlen times the number of inputs",
                    std::int64_t(this->d_layout.inputs.vlen * piece.ninputs), 1, INT32_MAX);
        this->search(piece, {{0},
                             divisor(piece.ninputs),
                             nullptr,
                             piece.outputs[0],
                             piece.noutputs > 1 ? piece.outputs[1] : nullptr,
                             is_wide});
        return piece;
    }

private:
    static constexpr bool is_wide = sizeof(Index) == sizeof(std::int32_t);
};

} // namespace gr::cudsp::dsp::operations
