// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/noise.h>

#include "dsp/channel/engine/simple_channel.h"
#include "dsp/scratch.h"
#include "operation.h"

namespace gr::cudsp::python
{

namespace
{

sample_type channel_type(std::size_t bytes)
{
    return bytes == sizeof(cfloat) ? type_of<cfloat> : sample_type{'h', bytes};
}

stream_operation fading(const dsp::device& where, const std::vector<dsp::channel_link>& links,
                        double sample_rate, const dsp::channel_options& options)
{
    const auto channel = std::make_shared<dsp::channel>(links, sample_rate, options, where);
    stream_operation made{
        channel_type(channel->input_bytes()),
        channel_type(channel->output_bytes()),
        1,
        [](std::size_t count) { return count; },
        [=](const array_call& call) {
            channel->process_on_device(call.inputs, call.outputs, call.count, call.stream);
        },
        [=](auto stream) {
            channel->restart(options.seed.value(), options.start_sample, stream);
        }};
    made.least_inputs = made.most_inputs = channel->num_inputs();
    made.outputs = channel->num_outputs();
    made.channel = channel;
    return made;
}

recipe links_channel(const std::vector<dsp::channel_link>& links, double sample_rate,
                     const dsp::channel_options& given)
{
    dsp::channel_options options = given;
    options.seed = seed_or_fresh(given.seed);
    recipe made = of_one_type(
        [=](const auto& where) { return fading(where, links, sample_rate, options); });
    made.has_fresh_seed = !given.seed;
    return made;
}

recipe model(double noise_voltage, double frequency_offset, double epsilon,
             const py::object& given, std::optional<double> noise_seed, bool)
{
    const dsp::simple_channel settings(noise_voltage, frequency_offset,
                                       as_vector<cfloat>(given, "taps"),
                                       seed_or_fresh(noise_seed));
    dsp::check_range("epsilon", epsilon, 1 / dsp::limits::timing_ratio,
                     dsp::limits::timing_ratio);
    const auto build = [=](const dsp::device& where, char, std::size_t row) {
        dsp::channel_options options = settings.options;
        options.seed = dsp::member_seed(options.seed.value(), row);
        const stream_operation clock = interpolating(0, epsilon).build(where, 'F', row);
        const stream_operation channel = fading(where, {settings.link}, 1, options);
        stream_operation both = clock;
        both.process = [=, between = std::make_shared<dsp::scratch>()](const array_call& call) {
            void* resampled = between->template reserve<cfloat>(where, call.made);
            clock.process({call.inputs, 1, call.count, &resampled, call.made, call.stream});
            channel.process({&resampled, 1, call.made, call.outputs, call.made, call.stream});
        };
        both.reset = [=](auto stream) {
            clock.reset(stream);
            channel.reset(stream);
        };
        return both;
    };
    return {build, !noise_seed};
}

/// The input gives only the shape, the type and the device.
recipe noise(int type, double ampl, std::optional<std::int64_t> given_seed)
{
    constexpr int uniform = 200, impulse = 203; // GNU Radio's numbers
    const auto shape =
        dsp::noise_shape(dsp::check_count("type", type, uniform, impulse) - uniform);
    const std::int64_t seed = seed_or_fresh(given_seed);
    recipe noisy = real_or_complex([=](const auto& where, auto sample) {
        using output = decltype(sample);
        stream_operation made = at_fixed_rate<output, output>(
            std::make_shared<dsp::noise_generator<output>>(shape, ampl, seed, where), 1, 1,
            [](auto& source, const array_call& call) {
                source.generate(call.out<output>(), call.made, call.stream);
            },
            [](auto& source, auto) { source.reset(); });
        made.frame = made.output_frame = std::vector<std::int64_t>();
        return made;
    });
    noisy.has_fresh_seed = !given_seed;
    return noisy;
}

} // namespace

void bind_channels(py::module_& module)
{
    CUDSP_BIND(fading_channel, with_channel_options(&links_channel));
    CUDSP_BIND(channel_model, &model);
    CUDSP_BIND(noise_source, &noise);
}

} // namespace gr::cudsp::python
