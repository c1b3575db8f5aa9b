// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/arithmetic.h>

#include "dsp/elementwise/inner_functors.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

/// y = Functor(x, k), with a k for each element of a vector.
template <template <class> class Functor, class T>
class element_constants final : public operation
{
public:
    element_constants(const placement& at, const std::vector<T>& k)
        : operation(at, {port_for(k), port_for(k)}), d_vlen(k.size())
    {
        d_layout.has_state = false;
        set_k(k);
    }

    const std::vector<T>& k() const { return d_k; }

    void set_k(const std::vector<T>& k)
    {
        if (k.size() != d_vlen.value)
            reject("the length of k", std::to_string(k.size()),
                   std::to_string(d_vlen.value) + ", as the vectors'");
        check_values("k", k, k.size());
        // The CPU takes them as a second input, which must be long enough to repay its loop.
        std::vector<T> repeated;
        do
            repeated.insert(repeated.end(), k.begin(), k.end());
        while (!where().is_gpu() && repeated.size() < 2048);
        d_constants = {where(), repeated};
        d_k = k;
    }

    outcome process(const call& piece) override
    {
        using sample = native<T>;
        const queue on = queue_of(*this, piece);
        const sample *input = piece.in<sample>(), *constants = to_native(d_constants.data());
        sample* output = piece.out<sample>();
        const std::size_t count = piece.noutput_items * d_vlen.value, run = d_constants.size();
        if (where().is_gpu()) {
            run_functor(on, with_elements<Functor<sample>, sample>{constants, d_vlen}, {input},
                        {output}, count);
            return piece;
        }
        for (std::size_t done = 0; done < count; done += run)
            run_functor(on, Functor<sample>{}, {input + done, constants}, {output + done},
                        std::min(run, count - done));
        return piece;
    }

private:
    static port_list port_for(const std::vector<T>& k)
    {
        return one_port<T>(check_vlen("the length of k", k.size(), sizeof(T)));
    }

    divisor d_vlen;
    std::vector<T> d_k;
    array<T> d_constants;
};

} // namespace gr::cudsp::dsp::operations
