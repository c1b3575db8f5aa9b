// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/halfband_decimator.h>

#include "dsp/filter/compound_filters.h"
#include "dsp/filter/designs.h"
#include "dsp/filter/fractional/fractional_filter.h"
#include "dsp/filter/iir/iir_filter.h"
#include "operation.h"

namespace gr::cudsp::python
{

namespace
{

using dsp::filter_method;
using whole = std::int64_t;

template <class T>
bool is_real(const std::vector<std::complex<T>>& values)
{
    return std::all_of(values.begin(), values.end(),
                       [](auto value) { return value.imag() == 0; });
}

template <class T>
std::vector<T> real_parts(const std::vector<std::complex<T>>& values)
{
    std::vector<T> parts(values.size());
    std::transform(values.begin(), values.end(), parts.begin(),
                   [](auto value) { return value.real(); });
    return parts;
}

/// Calls build(where, sample, taps), with real taps unless they were given as complex ones.
template <class Build>
recipe with_taps(const py::object& given, Build build)
{
    const auto taps = python_argument<const std::vector<cfloat>&>::converted(given, {});
    const bool is_complex =
        py::module_::import("numpy").attr("iscomplexobj")(given).cast<bool>();
    return real_or_complex([=](const dsp::device& where, auto sample) {
        return is_complex ? build(where, sample, taps) : build(where, sample, real_parts(taps));
    });
}

/// \param first_input that of the first output
/// \param lookahead inputs that must follow an output's window
template <class Sample, class Tap>
stream_operation polyphase(const dsp::device& where, Sample, const std::vector<Tap>& taps,
                           whole up, whole down, filter_method method, whole first_input,
                           whole lookahead)
{
    using output = dsp::filtered<Sample, Tap>;
    const auto filter = std::make_shared<dsp::polyphase_filter<Sample, Tap>>(
        where, up, down, taps, lookahead + (lookahead > 0), method);
    const auto reset = [=](dsp::stream_handle stream) { filter->reset(first_input, stream); };
    if (first_input) {
        const auto stream = dsp::make_stream(where);
        reset(stream.get());
        dsp::wait(where, stream.get());
    }
    return {type_of<Sample>,
            type_of<output>,
            1,
            [=](std::size_t count) { return filter->outputs_for(whole(count) - lookahead); },
            [=](const array_call& call) {
                filter->process(call.in<Sample>(), call.count, call.out<output>(), call.made,
                                call.stream);
            },
            reset};
}

/// As in the blocks, an output waits for all the inputs of its step.
recipe fir(whole up, whole down, const py::object& given, filter_method method)
{
    return with_taps(given, [=](const auto& where, auto sample, const auto& taps) {
        return polyphase(where, sample, taps, up, down, method, 0,
                         std::clamp<whole>(down - 1, 0, dsp::limits::filter_rate_change));
    });
}

recipe one_channel(whole decim, const py::object& given, whole channel, bool, bool)
{
    dsp::check_count("channel", channel, 0,
                     dsp::check_count("decim", decim, 1, dsp::limits::rate_change) - 1);
    const auto taps =
        dsp::moved_taps(as_vector<float>(given, "taps"), dsp::to_angle(channel, decim));
    return of_one_type([=](const auto& where) {
        return polyphase(where, cfloat(), taps, 1, decim, filter_method::quickest, decim - 1,
                         0);
    });
}

template <filter_method Method>
recipe translating(whole decimation, const py::object& given, double center_freq,
                   double sample_rate)
{
    return real_or_complex(
        [=, taps = as_vector<cfloat>(given, "taps")](const auto& where, auto sample) {
            using input = decltype(sample);
            const auto filter = std::make_shared<dsp::translating_filter<input>>(
                where, decimation, sample_rate, Method);
            filter->tune(taps, center_freq, dsp::make_stream(where).get());
            return at_fixed_rate<input, cfloat>(filter, decimation);
        });
}

recipe halfband(whole order, whole stages)
{
    return real_or_complex([=](const auto& where, auto sample) {
        const auto filter =
            std::make_shared<dsp::halfband_decimator<decltype(sample)>>(where, order, stages);
        return at_fixed_rate<decltype(sample)>(filter, filter->decimation());
    });
}

recipe moving_sum(whole length, cfloat scale, whole, whole vlen)
{
    recipe made{[=](const dsp::device& where, char letter, std::size_t) {
        if (std::islower(letter) && scale.imag() == 0)
            return at_fixed_rate<float>(
                std::make_shared<dsp::moving_average<float>>(where, length, scale.real(), vlen),
                vlen, vlen);
        return at_fixed_rate<cfloat>(
            std::make_shared<dsp::moving_average<cfloat>>(where, length, scale, vlen), vlen,
            vlen);
    }};
    made.vlen = vlen;
    return made;
}

template <class Sample, class Tap>
stream_operation recursive(const dsp::device& where, const std::vector<Tap>& fftaps,
                           const std::vector<Tap>& fbtaps, bool oldstyle)
{
    using sample = dsp::native<Sample>;
    const auto filter =
        std::make_shared<dsp::iir_filter<sample, decltype(dsp::iir_tap(Tap()))>>(where);
    filter->set_stock_taps(fftaps, fbtaps, oldstyle, dsp::make_stream(where).get());
    return at_fixed_rate<sample>(filter);
}

recipe iir(const py::object& fftaps, const py::object& fbtaps, bool oldstyle)
{
    auto forward = as_vector<std::complex<double>>(fftaps, "fftaps"),
         backward = as_vector<std::complex<double>>(fbtaps, "fbtaps");
    // In SciPy's form the first feedback tap multiplies the output. Stock's block ignores it.
    if (!oldstyle && !backward.empty() && backward[0] != 1.0) {
        const std::complex<double> first = backward[0];
        if (!std::isnormal(std::abs(first)))
            dsp::reject("the size of fbtaps[0]", dsp::to_text(std::abs(first)),
                        "finite and above 0, since with oldstyle=False it divides all taps");
        for (auto* taps : {&forward, &backward})
            for (std::complex<double>& tap : *taps)
                tap /= first;
    }
    return real_or_complex([=](const auto& where, auto sample) {
        if (is_real(forward) && is_real(backward))
            return recursive<decltype(sample)>(where, real_parts(forward), real_parts(backward),
                                               oldstyle);
        return recursive<cfloat>(where, forward, backward, oldstyle);
    });
}

recipe emphasis(const dsp::recursive_taps& taps)
{
    return real_or_complex([=](const auto& where, auto sample) {
        return recursive<decltype(sample)>(where, taps.forward, taps.backward, false);
    });
}

template <class T>
struct single_pole {
    single_pole(const dsp::device& device, double given_alpha, whole vlen)
        : where(device), alpha(dsp::check_range("alpha", given_alpha, 0, 1)),
          states(where, dsp::check_vlen("vlen", vlen, sizeof(T)))
    {
    }

    void process(const T* input, T* output, std::size_t items, dsp::stream_handle stream)
    {
        dsp::run_single_pole<T>(
            {{{}, alpha}, input, output, states.data(), items, states.size()}, levels,
            {where, stream});
    }

    void reset(dsp::stream_handle stream)
    {
        dsp::zero(where, states.data(), states.size() * sizeof(*states.data()), stream);
    }

    dsp::device where;
    double alpha;
    dsp::array<dsp::wide<T>> states;
    dsp::scan_levels levels;
};

template <class Sample, class Tap>
stream_operation fractional(const dsp::device& where, const dsp::fractional_taps<Tap>& taps,
                            dsp::fine_time first_time, dsp::fine_time step)
{
    const auto filter = std::make_shared<dsp::fractional_filter<Sample, Tap>>(where, taps);
    filter->time = first_time;
    filter->step = step;
    return {type_of<Sample>,
            type_of<Sample>,
            1,
            [=](std::size_t count) { return filter->outputs_for(whole(count)); },
            [=](const array_call& call) {
                filter->process(call.in<Sample>(), call.count, call.out<Sample>(), call.made,
                                call.stream);
            },
            [=](dsp::stream_handle stream) { filter->reset(first_time, stream); }};
}

recipe arbitrary(double rate, const py::object& given, whole filter_size)
{
    return with_taps(given, [=](const auto& where, auto sample, const auto& taps) {
        const auto sloping = dsp::with_slopes(taps, filter_size);
        return fractional<dsp::native<decltype(sample * taps[0])>>(
            where, sloping, dsp::first_branch_time(taps.size(), filter_size),
            dsp::step_of_rate(rate));
    });
}

} // namespace

recipe interpolating(double phase_shift, double resamp_ratio)
{
    return real_or_complex([=](const auto& where, auto sample) {
        return fractional<dsp::native<decltype(sample)>>(
            where, dsp::short_interpolator(), dsp::first_interpolator_time(phase_shift),
            dsp::step_of_ratio(resamp_ratio));
    });
}

void bind_filters(py::module_& module)
{
    CUDSP_BIND(interp_fir_filter, [](whole up, const py::object& taps) {
        return fir(up, 1, taps, filter_method::direct);
    });
    CUDSP_BIND(fir_filter, [](whole down, const py::object& taps) {
        return fir(1, down, taps, filter_method::direct);
    });
    CUDSP_BIND(fft_filter, [](whole down, const py::object& taps, whole) {
        return fir(1, down, taps, filter_method::quickest);
    });
    CUDSP_BIND(pfb_decimator, &one_channel);
    CUDSP_BIND(freq_xlating_fir_filter, &translating<filter_method::direct>);
    CUDSP_BIND(freq_xlating_fft_filter, &translating<filter_method::quickest>);
    CUDSP_BIND(halfband_decimator, &halfband);
    CUDSP_BIND(moving_average, &moving_sum);
    CUDSP_BIND(iir_filter, &iir);
    CUDSP_BIND(fm_deemph,
               [](double fs, double tau) { return emphasis(dsp::deemphasis_taps(fs, tau)); });
    CUDSP_BIND(fm_preemph, [](double fs, double tau, double fh) {
        return emphasis(dsp::preemphasis_taps(fs, tau, fh));
    });
    CUDSP_BIND(single_pole_iir_filter, [](double alpha, whole vlen) {
        recipe made = real_or_complex([=](const auto& where, auto sample) {
            using input = dsp::native<decltype(sample)>;
            return at_fixed_rate<input>(
                std::make_shared<single_pole<input>>(where, alpha, vlen), vlen, vlen);
        });
        made.vlen = vlen;
        return made;
    });
    CUDSP_BIND(hilbert, [](whole ntaps, int window, double param) {
        return of_one_type([taps = dsp::hilbert_taps(ntaps, window, param)](const auto& where) {
            return at_fixed_rate<float, cfloat>(
                std::make_shared<dsp::analytic_filter>(where, taps));
        });
    });
    CUDSP_BIND(pfb_arb_resampler, &arbitrary);
    CUDSP_BIND(mmse_resampler, &interpolating);
}

} // namespace gr::cudsp::python
