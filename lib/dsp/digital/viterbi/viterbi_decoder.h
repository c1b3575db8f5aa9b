// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/digital/common/delayed_operation.h"
#include "dsp/digital/viterbi/trellis.h"

namespace gr::cudsp::dsp::operations
{

class viterbi_decoder final : public delayed_operation<float, std::uint8_t>
{
public:
    viterbi_decoder(const placement& at, const std::vector<std::int64_t>& polys)
        : delayed_operation(at, 2), d_code(code_of(polys)),
          d_errors(where(), trellis::counted_segments * hold_streams())
    {
        d_layout.places_tags = true;
        set_reach({2 * std::int64_t{trellis::segment + trellis::lead},
                   2 * std::int64_t{trellis::segment + trellis::tail}, 1 << 30});
    }

    double error_rate() const
    {
        trellis::error_count latest[trellis::counted_segments];
        copy(where(), latest, d_errors.data(), sizeof(latest), stream());
        wait(where(), stream());
        double wrong = 0, compared = 0;
        for (const trellis::error_count& one : latest)
            wrong += one.wrong, compared += one.compared;
        return compared > 0 ? wrong / compared : 0.5;
    }

    rate_ratio sample_ratio() const override { return {1, 2}; }

private:
    /// Every good code taps both ends of the register, which makes its butterflies symmetric.
    static trellis::code code_of(const std::vector<std::int64_t>& polys)
    {
        check_count("the length of polys", std::int64_t(polys.size()), 2, 2);
        for (const std::int64_t poly : polys)
            if (poly < -127 || poly > 127 || (std::abs(poly) & 65) != 65)
                reject("a polynomial in polys", std::to_string(poly),
                       "odd and from 65 to 127, or the negative of such a number");
        return {{unsigned(std::abs(polys[0])), unsigned(std::abs(polys[1]))},
                {polys[0] < 0, polys[1] < 0}};
    }

    std::size_t pass(const numbered_samples<float>& x, const task_range& positions,
                     sample_rows<std::uint8_t> y, const queue& on) override
    {
        const task_range bits{positions.first / 2, positions.end / 2, streams()};
        const auto decode = CUDSP_KERNEL(where(), trellis::decode);
        decode({x, y, bits, d_code, {d_errors.data(), trellis::counted_segments}}, on);
        return bits.end - bits.first;
    }

    void restart() override
    {
        zero(where(), d_errors.data(), d_errors.size() * sizeof(trellis::error_count),
             stream());
    }

    trellis::code d_code;
    array<trellis::error_count> d_errors;
};

} // namespace gr::cudsp::dsp::operations
