// SPDX-License-Identifier: GPL-3.0-or-later
// The conversions whose ports or rate depend on their use.
#include <gr-cudsp/complex_to_float.h>
#include <gr-cudsp/complex_to_interleaved_char.h>
#include <gr-cudsp/complex_to_interleaved_short.h>
#include <gr-cudsp/dsp/elementwise/conversions.h>
#include <gr-cudsp/float_to_complex.h>
#include <gr-cudsp/interleaved_char_to_complex.h>
#include <gr-cudsp/interleaved_short_to_complex.h>

#include "blocks/base/ports.h"
#include "dsp/elementwise/parts.h"
#include "dsp/elementwise/run_functor.h"

namespace gr::cudsp
{
namespace
{

struct splitting_block final : complex_to_float {
    splitting_block(std::int64_t vlen, const std::string& device)
        : complex_to_float("complex_to_float", ports(1, vector_bytes<gr_complex>(vlen)),
                           some_ports(vector_bytes<float>(vlen), 2), choose_device(device)),
          d_vlen(vlen)
    {
    }

    void process(const call& piece) override
    {
        const dsp::queue on = queue_of(*this, piece);
        const std::size_t count = piece.noutput_items * d_vlen;
        if (piece.noutputs == 1)
            run_functor(on, dsp::complex_to_real{}, {piece.inputs[0]}, {piece.outputs[0]},
                        count);
        else
            dsp::deinterleave(on.where, piece.in<gr_complex>(), piece.out<float>(0),
                              piece.out<float>(1), count, on.stream);
    }

    std::size_t d_vlen;
};

struct joining_block final : float_to_complex {
    joining_block(std::int64_t vlen, const std::string& device)
        : float_to_complex("float_to_complex", some_ports(vector_bytes<float>(vlen), 2),
                           ports(1, vector_bytes<gr_complex>(vlen)), choose_device(device)),
          d_vlen(vlen)
    {
    }

    void process(const call& piece) override
    {
        const dsp::queue on = queue_of(*this, piece);
        const std::size_t count = piece.noutput_items * d_vlen;
        if (piece.ninputs == 1)
            run_functor(on, dsp::real_to_complex{}, {piece.inputs[0]}, {piece.outputs[0]},
                        count);
        else
            dsp::interleave(on.where, piece.in<float>(0), piece.in<float>(1),
                            piece.out<gr_complex>(), count, on.stream);
    }

    std::size_t d_vlen;
};

/// I and Q are converted alike, by the functor of a real block.
template <class Interface, class Functor, class Integer>
class pair_converter : public Interface
{
    static constexpr bool reads_integers = std::is_base_of_v<gr::sync_decimator, Interface>;

public:
    pair_converter(const char* name, bool in_pairs, float scale_factor,
                   const std::string& device)
        : Interface(name, port(reads_integers, in_pairs), port(!reads_integers, in_pairs),
                    choose_device(device), in_pairs ? 1 : 2)
    {
        set_scale_factor(scale_factor);
    }

    void set_scale_factor(float new_value) final
    {
        dsp::check_finite("scale_factor", new_value);
        if (reads_integers)
            dsp::check_nonzero("scale_factor", new_value);
        this->locked([&] { d_functor.scale = new_value; });
    }

    void process(const call& piece) override
    {
        run_functor(queue_of(*this, piece), d_functor, {piece.inputs[0]}, {piece.outputs[0]},
                    2 * (reads_integers ? piece.noutput_items : piece.ninput_items));
    }

protected:
    Functor d_functor{};

private:
    static gr::io_signature::sptr port(bool of_integers, bool in_pairs)
    {
        return ports(1, of_integers ? sizeof(Integer) << in_pairs : sizeof(gr_complex));
    }
};

class short_pairs_block final
    : public pair_converter<interleaved_short_to_complex, dsp::short_to_float, std::int16_t>
{
public:
    using pair_converter::pair_converter;

    void set_swap(bool swap) override
    {
        locked([&] { d_swaps = swap; });
    }

    void process(const call& piece) override
    {
        if (!d_swaps)
            return pair_converter::process(piece);
        run_functor(queue_of(*this, piece), dsp::swapped_shorts{1 / d_functor.scale},
                    {piece.inputs[0]}, {piece.outputs[0]}, piece.noutput_items);
    }

private:
    bool d_swaps = false;
};

} // namespace

complex_to_float::sptr complex_to_float::make(std::int64_t vlen, const std::string& device)
{
    return gnuradio::make_block_sptr<splitting_block>(vlen, device);
}

float_to_complex::sptr float_to_complex::make(std::int64_t vlen, const std::string& device)
{
    return gnuradio::make_block_sptr<joining_block>(vlen, device);
}

auto interleaved_short_to_complex::make(bool vector_input, bool swap, float scale_factor,
                                        const std::string& device) -> sptr
{
    auto block = gnuradio::make_block_sptr<short_pairs_block>(
        "interleaved_short_to_complex", vector_input, scale_factor, device);
    block->set_swap(swap);
    return block;
}

auto interleaved_char_to_complex::make(bool vector_input, float scale_factor,
                                       const std::string& device) -> sptr
{
    using block = pair_converter<interleaved_char_to_complex, dsp::char_to_float, std::int8_t>;
    return gnuradio::make_block_sptr<block>("interleaved_char_to_complex", vector_input,
                                            scale_factor, device);
}

auto complex_to_interleaved_short::make(bool vector, float scale_factor,
                                        const std::string& device) -> sptr
{
    using block =
        pair_converter<complex_to_interleaved_short, dsp::float_to_short, std::int16_t>;
    return gnuradio::make_block_sptr<block>("complex_to_interleaved_short", vector,
                                            scale_factor, device);
}

auto complex_to_interleaved_char::make(bool vector, float scale_factor,
                                       const std::string& device) -> sptr
{
    using block = pair_converter<complex_to_interleaved_char, dsp::float_to_char, std::int8_t>;
    return gnuradio::make_block_sptr<block>("complex_to_interleaved_char", vector, scale_factor,
                                            device);
}

} // namespace gr::cudsp
