// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/limits.h>
#include <gr-cudsp/dsp/polyphase_filter.h>

#include "core/arguments.h"
#include "core/denormals.h"
#include "dsp/elementwise/inner_functors.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/filter/polyphase/kernels.h"
#include "dsp/scratch.h"
#include "dsp/spectral/convolution/fast_convolution.h"

#include <numeric>

namespace gr::cudsp::dsp
{

struct kernel_maker {
    device where;
    filter_method method;
    std::size_t streams;

    template <class Sample, class Tap>
    std::unique_ptr<polyphase::kernel<Sample>> make(polyphase::bank<Tap> filter) const
    {
        filter.is_repeatable = method == filter_method::repeatable;
        filter.streams = streams;
        auto direct = choose(
            where, [&] { return polyphase::make_cpu_kernel<Sample>(filter); },
            [&] { return polyphase::make_cuda_kernel<Sample>(filter, where); });
        if (method != filter_method::quickest || filter.up > 1)
            return direct;
        return with_fast_convolution(std::move(direct), filter, where);
    }

    std::int64_t most_taps() const
    {
        return method == filter_method::quickest ? limits::taps : limits::designed_taps;
    }
};

namespace
{

using complex_bank = polyphase::bank<cf32>;

/// \param part 0 for the real parts, 1 for the imaginary
polyphase::bank<float> part_of(const complex_bank& filter, int part)
{
    polyphase::bank<float> real{filter, {}};
    for (const cf32 tap : filter.taps)
        real.taps.push_back(part ? tap.im : tap.re);
    return real;
}

/// Real samples and complex taps, as two real filters. The call's output holds pairs.
class kernel_pair final : public polyphase::kernel<float>
{
public:
    kernel_pair(const complex_bank& filter, const kernel_maker& maker)
        : d_kernels{maker.make<float>(part_of(filter, 0)),
                    maker.make<float>(part_of(filter, 1))}
    {
    }

    void run(const polyphase::call<float>& work, const queue& on) override
    {
        const auto count = std::size_t(work.outputs);
        polyphase::call<float> parts[] = {work, work};
        for (int part = 0; part < 2; part++) {
            parts[part].output = d_outputs[part].reserve<float>(on.where, count * work.streams);
            parts[part].output_pitch = count;
            d_kernels[part]->run(parts[part], on);
        }
        run_functor(on, parts_to_complex{},
                    {{parts[0].output, count}, {parts[1].output, count}},
                    {work.output, work.output_pitch}, count, work.streams);
    }

    void restart() override
    {
        for (const auto& one : d_kernels)
            one->restart();
    }

    std::size_t batch() const override { return d_kernels[0]->batch(); }

private:
    std::unique_ptr<polyphase::kernel<float>> d_kernels[2];
    scratch d_outputs[2];
};

template <class Sample, class Tap>
std::unique_ptr<polyphase::kernel<Sample>> make_kernel(const polyphase::bank<Tap>& filter,
                                                       const kernel_maker& maker)
{
    if constexpr (std::is_same_v<Tap, float>) {
        return maker.make<Sample>(filter);
    } else if constexpr (std::is_same_v<Sample, float>) {
        return std::make_unique<kernel_pair>(filter, maker);
    } else {
        // Taps that are all real, as designed ones are, need only half the arithmetic.
        if (std::all_of(filter.taps.begin(), filter.taps.end(),
                        [](auto tap) { return tap.im == 0; }))
            return maker.make<Sample>(part_of(filter, 0));
        return maker.make<Sample>(filter);
    }
}

/// Where the rates share a factor, only the taps at its multiples ever meet a sample.
template <class Tap>
polyphase::bank<native<Tap>> make_bank(const polyphase::geometry& rates, int common_factor,
                                       const std::vector<Tap>& taps)
{
    polyphase::bank<native<Tap>> filter{rates, {}};
    for (std::size_t i = 0; i < taps.size(); i += common_factor)
        filter.taps.push_back(to_native(taps[i]));
    filter.tap_count = filter.taps.size();
    return filter;
}

std::vector<std::size_t> history_for(const polyphase::geometry& filter, std::int64_t backlog)
{
    return {std::size_t(filter.depth() - 1 + backlog)};
}

} // namespace

template <class Sample, class Tap>
struct polyphase_filter<Sample, Tap>::state : kernel_maker {
    int common_factor;
    polyphase::geometry rates;
    std::int64_t backlog;
    input_history history;
    std::vector<Tap> taps;
    std::unique_ptr<polyphase::kernel<native<Sample>>> kernel;
    std::int64_t origin = 0; ///< as in polyphase::call
    int made = 0;

    std::int64_t position() const
    {
        return origin * rates.up + std::int64_t{made} * rates.down;
    }
};

template <class Sample, class Tap>
polyphase_filter<Sample, Tap>::polyphase_filter(const device& where, std::int64_t interpolation,
                                                std::int64_t decimation,
                                                const std::vector<Tap>& taps,
                                                std::int64_t backlog, filter_method method,
                                                std::size_t streams)
{
    const kernel_maker maker{where, method, streams};
    const int up = check_count("interpolation", interpolation, 1, limits::filter_rate_change);
    const int down = check_count("decimation", decimation, 1, limits::filter_rate_change);
    check_count("backlog", backlog, 0, 2 * limits::filter_rate_change);
    const int factor = std::gcd(up, down);
    std::vector<Tap> kept = check_values("taps", taps, maker.most_taps());
    const auto filter = make_bank({up / factor, down / factor, 0}, factor, taps);
    d_state.reset(
        new state{maker, factor, filter, backlog,
                  input_history(where, sizeof(Sample), history_for(filter, backlog), streams),
                  std::move(kept), make_kernel<native<Sample>>(filter, maker)});
}

template <class Sample, class Tap>
std::size_t polyphase_filter<Sample, Tap>::outputs_for(std::int64_t inputs) const
{
    const std::int64_t ahead = inputs * d_state->rates.up - d_state->position();
    return ahead > 0 ? ceil_div(ahead, d_state->rates.down) : 0;
}

template <class Sample, class Tap>
std::int64_t polyphase_filter<Sample, Tap>::inputs_for(std::size_t outputs) const
{
    const std::int64_t last = static_cast<std::int64_t>(outputs) - 1;
    return d_state->rates.newest(d_state->position() + last * d_state->rates.down) + 1;
}

template <class Sample, class Tap>
std::size_t polyphase_filter<Sample, Tap>::process(const Sample* input, std::size_t inputs,
                                                   filtered<Sample, Tap>* output,
                                                   stream_handle stream)
{
    const std::size_t outputs = outputs_for(inputs);
    process(input, inputs, output, outputs, stream);
    return outputs;
}

template <class Sample, class Tap>
void polyphase_filter<Sample, Tap>::process(const Sample* input, std::size_t inputs,
                                            filtered<Sample, Tap>* output, std::size_t outputs,
                                            stream_handle stream, row_pitches pitches)
{
    state& now = *d_state;
    const auto given = static_cast<std::int64_t>(inputs);
    const auto wanted = static_cast<std::int64_t>(outputs);
    const std::size_t least = outputs_for(given - now.backlog), most = outputs_for(given);
    if (outputs < least || outputs > most)
        check_count("outputs", wanted, least, most);

    const flush_denormals flushed;
    if (outputs)
        now.kernel->run({now.history.view_rows(to_native(input), pitches.input), given,
                         reinterpret_cast<native<Sample>*>(output), wanted, now.origin,
                         now.made, now.streams, pitches.output},
                        {now.where, stream});
    now.history.advance(input, inputs, stream, pitches.input);
    now.origin += (now.made + wanted) / now.rates.up * now.rates.down - given;
    now.made = (now.made + wanted) % now.rates.up;
}

template <class Sample, class Tap>
void polyphase_filter<Sample, Tap>::set_taps(const std::vector<Tap>& taps, stream_handle stream)
{
    state& now = *d_state;
    std::vector<Tap> kept = check_values("taps", taps, now.most_taps());
    const auto filter = make_bank(now.rates, now.common_factor, taps);
    auto kernel = make_kernel<native<Sample>>(filter, now);
    wait(now.where, stream);
    now.history.resize(history_for(filter, now.backlog), stream);
    now.kernel = std::move(kernel);
    now.taps = std::move(kept);
}

template <class Sample, class Tap>
const std::vector<Tap>& polyphase_filter<Sample, Tap>::taps() const
{
    return d_state->taps;
}

template <class Sample, class Tap>
std::size_t polyphase_filter<Sample, Tap>::batch() const
{
    return d_state->kernel->batch();
}

template <class Sample, class Tap>
void polyphase_filter<Sample, Tap>::reset(std::int64_t first_input, stream_handle stream)
{
    d_state->origin = check_count("first_input", first_input, 0, limits::designed_taps);
    d_state->made = 0;
    d_state->kernel->restart();
    d_state->history.clear(stream);
}

template class polyphase_filter<float, float>;
template class polyphase_filter<float, std::complex<float>>;
template class polyphase_filter<std::complex<float>, float>;
template class polyphase_filter<std::complex<float>, std::complex<float>>;

} // namespace gr::cudsp::dsp
