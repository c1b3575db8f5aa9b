// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/conversions.h>

#include "dsp/elementwise/inner_functors.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/operation/prelude.h"

/// The conversions between complex samples and their parts, whose ports or rate depend on use.
namespace gr::cudsp::dsp::operations
{

/// Gives I and Q, or the magnitude and the phase. The second output is optional.
template <bool IsPolar>
struct complex_to_parts final : operation {
    complex_to_parts(const placement& at, std::int64_t vlen)
        : operation(at, {one_port<cfloat>(vlen), many_ports<float>(1, 2, vlen)})
    {
        d_layout.has_state = false;
    }

    outcome process(const call& piece) override
    {
        using first_part = std::conditional_t<IsPolar, complex_to_mag, complex_to_real>;
        const std::size_t count = piece.noutput_items * d_layout.inputs.vlen;
        if (piece.noutputs == 1)
            run_functor(queue_of(*this, piece), first_part{}, {piece.inputs[0]},
                        {piece.outputs[0]}, count);
        else if (IsPolar)
            run_functor(queue_of(*this, piece), dsp::complex_to_magphase{}, {piece.inputs[0]},
                        {piece.outputs[0], piece.outputs[1]}, count);
        else
            deinterleave(where(), piece.in<cfloat>(), piece.out<float>(0), piece.out<float>(1),
                         count, piece.stream);
        return piece;
    }
};

using complex_to_float = complex_to_parts<false>;
using complex_to_magphase = complex_to_parts<true>;

struct float_to_complex final : operation {
    float_to_complex(const placement& at, std::int64_t vlen)
        : operation(at, {many_ports<float>(1, 2, vlen), one_port<cfloat>(vlen)})
    {
        d_layout.has_state = false;
    }

    outcome process(const call& piece) override
    {
        const std::size_t count = piece.noutput_items * d_layout.inputs.vlen;
        if (piece.ninputs == 1)
            run_functor(queue_of(*this, piece), real_to_complex{}, {piece.inputs[0]},
                        {piece.outputs[0]}, count);
        else
            interleave(where(), piece.in<float>(0), piece.in<float>(1), piece.out<cfloat>(),
                       count, piece.stream);
        return piece;
    }
};

/// A port whose items are an Integer, or a pair of them.
template <class Integer>
port_list integer_port(bool in_pairs)
{
    return one_port({sample_type_of<Integer>().letter, sizeof(Integer) << in_pairs, in_pairs});
}

/// I and Q are converted alike, by the functor of a real block.
template <class Functor, class Integer>
class from_integers : public operation
{
public:
    from_integers(const placement& at, bool in_pairs, float scale_factor)
        : operation(at, {integer_port<Integer>(in_pairs), one_port<cfloat>(),
                         item_counts{in_pairs ? 1U : 2U, 1}})
    {
        d_layout.has_state = false;
        set_scale_factor(scale_factor);
    }

    void set_scale_factor(float value)
    {
        d_functor.scale =
            float(check_nonzero("scale_factor", check_finite("scale_factor", value)));
    }

    outcome process(const call& piece) override
    {
        run_functor(queue_of(*this, piece), d_functor, {piece.inputs[0]}, {piece.outputs[0]},
                    2 * piece.noutput_items);
        return piece;
    }

protected:
    Functor d_functor{};
};

using interleaved_char_to_complex = from_integers<char_to_float, std::int8_t>;

class interleaved_short_to_complex final : public from_integers<short_to_float, std::int16_t>
{
public:
    interleaved_short_to_complex(const placement& at, bool in_pairs, bool swap,
                                 float scale_factor)
        : from_integers(at, in_pairs, scale_factor), d_swaps(swap)
    {
    }

    void set_swap(bool swap) { d_swaps = swap; }

    outcome process(const call& piece) override
    {
        if (!d_swaps)
            return from_integers::process(piece);
        run_functor(queue_of(*this, piece), swapped_shorts{1 / d_functor.scale},
                    {piece.inputs[0]}, {piece.outputs[0]}, piece.noutput_items);
        return piece;
    }

private:
    bool d_swaps;
};

template <class Functor>
class to_integers final : public operation
{
public:
    to_integers(const placement& at, bool in_pairs, float scale_factor)
        : operation(at, {one_port<cfloat>(), integer_port<detail::result_of<Functor>>(in_pairs),
                         item_counts{1, in_pairs ? 1U : 2U}})
    {
        d_layout.has_state = false;
        set_scale_factor(scale_factor);
    }

    void set_scale_factor(float value)
    {
        d_functor.scale = float(check_finite("scale_factor", value));
    }

    outcome process(const call& piece) override
    {
        run_functor(queue_of(*this, piece), d_functor, {piece.inputs[0]}, {piece.outputs[0]},
                    2 * piece.ninput_items);
        return piece;
    }

private:
    Functor d_functor{};
};

} // namespace gr::cudsp::dsp::operations
