// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/filter/iir/iir_filter.h"
#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

inline float iir_tap(float tap) { return tap; }
inline double iir_tap(double tap) { return tap; }
inline cf32 iir_tap(std::complex<float> tap) { return to_native(tap); }
inline cf64 iir_tap(std::complex<double> tap) { return {tap.real(), tap.imag()}; }

template <class Sample, class Tap>
class iir_filter : public operation
{
public:
    iir_filter(const placement& at, const std::vector<Tap>& fftaps,
               const std::vector<Tap>& fbtaps, bool oldstyle)
        : operation(at, {one_port<Sample>(), one_port<Sample>()}),
          d_filter(where(), hold_streams()), d_oldstyle(oldstyle)
    {
        set_taps(fftaps, fbtaps);
    }

    void set_taps(std::vector<Tap> fftaps, std::vector<Tap> fbtaps)
    {
        // In SciPy's form the first feedback tap multiplies the output. Stock's block ignores
        // it.
        if (!in_flowgraph() && !d_oldstyle && !fbtaps.empty() && fbtaps[0] != Tap(1))
            divide_by_first(fftaps, fbtaps);
        if (!fftaps.empty())
            check_values("fftaps", fftaps, limits::taps);
        if (!fbtaps.empty())
            check_values("fbtaps", fbtaps, limits::feedback_taps);
        std::vector<tap> forward(std::max<std::size_t>(fftaps.size(), 1)), backward;
        for (std::size_t k = 0; k < fftaps.size(); k++)
            forward[k] = iir_tap(fftaps[k]);
        for (std::size_t k = 1; k < fbtaps.size(); k++)
            backward.push_back(iir_tap(d_oldstyle ? fbtaps[k] : -fbtaps[k]));
        d_filter.set_taps(forward, backward, stream());
    }

    outcome process(const call& piece) override
    {
        d_filter.process(piece.in<sample>(), piece.out<sample>(), piece.noutput_items,
                         piece.stream, piece.pitches());
        return piece;
    }

    void reset() final { d_filter.reset(stream()); }

    /// The state outlives a run, as stock's does.
    void start_run() final {}

private:
    using sample = native<Sample>;
    using tap = decltype(iir_tap(Tap{}));

    static void divide_by_first(std::vector<Tap>& fftaps, std::vector<Tap>& fbtaps)
    {
        const Tap first = fbtaps[0];
        if (!std::isnormal(std::abs(first)))
            reject("the size of fbtaps[0]", to_text(std::abs(first)),
                   "finite and above 0, since with oldstyle=False it divides all taps");
        for (auto* taps : {&fftaps, &fbtaps})
            for (Tap& one : *taps)
                one /= first;
    }

    dsp::iir_filter<sample, tap> d_filter;
    bool d_oldstyle;
};

} // namespace gr::cudsp::dsp::operations
