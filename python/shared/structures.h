// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/channel.h>

#include "shared/conversions.h"

/// Arguments that are more than a number or a list.
namespace gr::cudsp::python
{

struct shaped_taps {
    std::int64_t num_tx = 1, num_rx = 1;
    std::vector<std::complex<float>> values;

    explicit shaped_taps(const py::handle& taps)
    {
        const auto array =
            as_array<std::complex<float>>(taps, "taps", 1, 3, dsp::limits::channel_tap_values);
        if (array.ndim() == 2)
            throw py::value_error(
                "taps has 2 dimensions; it must be taps[t][r][l], or one flat "
                "list for one antenna on each side");
        if (array.ndim() == 3) {
            num_tx = array.shape(0);
            num_rx = array.shape(1);
        }
        values = to_vector(array);
    }

    void check_fits(const dsp::channel_link& link) const
    {
        const auto shape = [](auto tx, auto rx) {
            return std::to_string(tx) + " x " + std::to_string(rx);
        };
        if (num_tx != link.num_tx() || num_rx != link.num_rx())
            throw py::value_error("taps is for " + shape(num_tx, num_rx) +
                                  " antennas; it must be for " +
                                  shape(link.num_tx(), link.num_rx()));
    }
};

/// One instance of `Class`, or a list of them. A refusal says what is `allowed`.
template <class T, class Class = T>
std::vector<T> one_or_more(const py::object& given, const std::string& name,
                           const char* allowed)
{
    const bool is_list = py::isinstance<py::iterable>(given) && !py::isinstance<Class>(given);
    std::vector<T> all;
    for (const py::handle one : is_list ? given : py::make_tuple(given)) {
        if (!py::isinstance<Class>(one))
            throw py::value_error(name + " holds " + py::repr(one).cast<std::string>() +
                                  "; it must be " + allowed);
        all.push_back(one.cast<T>());
    }
    return all;
}

/// An array that takes over the vector's memory.
template <class T>
py::array_t<T> hand_over(std::vector<T> values, const std::vector<std::size_t>& shape)
{
    auto* owned = new std::vector<T>(std::move(values));
    const py::capsule owner(owned,
                            [](void* held) { delete static_cast<decltype(owned)>(held); });
    return py::array_t<T>(shape, owned->data(), owner);
}

/// dsp::fresh_seed() for this process. Spawned workers inherit nothing from their parent, and
/// differ only in the numbers that multiprocessing gives them.
inline std::int64_t fresh_seed()
{
    const py::object process = py::module_::import("multiprocessing").attr("current_process")();
    return dsp::fresh_seed(py::hash(process.attr("_identity")));
}

template <class T>
T seed_or_fresh(const std::optional<T>& given)
{
    return given ? *given : T(fresh_seed());
}

constexpr const char* channel_help =
    R"(A MIMO channel: multipath fading, frequency offset and noise.

The inputs are the links' transmit antennas, link by link. On arrays the input is
(..., transmit antennas, n), or just (n,) for one stream from one antenna.

links: one link or a list, from any of the functions whose names end in _link.
sample_rate: in samples a second.
noise_power: E|w|^2 on each antenna, linear, before output_scale.
frequency_offset_hz: the receiver's offset in Hz.
phase_noise_std: white phase noise, in radians.
linewidth_hz: Wiener phase noise, in Hz.
combine: True sums all links at one receiver; False gives each its own. For a mesh,
    a pair (sender, receiver) for each link: the inputs are then the senders' antennas.
input_type, output_type: 'fc32', or 'sc16' for interleaved int16 with 1.0 = one step.
input_scale, output_scale: factors before the links and after the receiver.
rounding: to sc16, 'nearest' or 'truncate'.
seed: the same seed gives the same fading and noise on any device; None gives its own.
start_sample: the number of the first sample.)";

inline std::vector<dsp::link_ends> as_mesh(const py::object& pairs)
{
    const auto numbers = as_array<std::int64_t>(pairs, "combine", 2, 2);
    if (numbers.shape(1) != 2)
        throw py::value_error("combine has rows of " + std::to_string(numbers.shape(1)) +
                              " numbers; each must be a pair (sender, receiver)");
    std::vector<dsp::link_ends> mesh;
    for (py::ssize_t link = 0; link < numbers.shape(0); link++)
        mesh.push_back({numbers.at(link, 0), numbers.at(link, 1)});
    return mesh;
}

/// Calls use() with the names and defaults of fading_channel's arguments.
template <class Use>
void with_channel_arguments(Use use)
{
    use("links"_a, "sample_rate"_a, "noise_power"_a = 0.0, "frequency_offset_hz"_a = 0.0,
        "phase_noise_std"_a = 0.0, "linewidth_hz"_a = 0.0, "combine"_a = true,
        "input_type"_a = "fc32", "output_type"_a = "fc32", "input_scale"_a = 1.0,
        "output_scale"_a = 1.0, "rounding"_a = "nearest", "seed"_a = py::none(),
        "start_sample"_a = 0);
}

/// A function of those arguments and then `More`, which calls
/// make(links, sample_rate, options, more...).
template <class... More, class Make>
auto with_channel_options(Make make)
{
    return [make](const py::object& links, double sample_rate, double noise_power,
                  double frequency_offset_hz, double phase_noise_std, double linewidth_hz,
                  const py::object& combine, const std::string& input_type,
                  const std::string& output_type, double input_scale, double output_scale,
                  const std::string& rounding, std::optional<std::int64_t> seed,
                  std::int64_t start_sample, More... more) {
        const bool is_mesh = py::isinstance<py::sequence>(combine) &&
                             !py::getattr(combine, "ndim", py::none()).equal(py::int_(0));
        const auto all = one_or_more<dsp::channel_link>(
            links, "links",
            "one link or a list of them, from fixed_link, tdl_link, cdl_link or their kin");
        return make(all, sample_rate,
                    dsp::channel_options{
                        noise_power, frequency_offset_hz, phase_noise_std, linewidth_hz,
                        is_mesh || py::bool_(combine), input_type, output_type, input_scale,
                        output_scale, rounding, seed, start_sample,
                        is_mesh ? as_mesh(combine) : std::vector<dsp::link_ends>()},
                    more...);
    };
}

inline std::vector<std::int64_t> as_indices(const py::object& given)
{
    return as_vector<std::int64_t>(given, "sample_indices", dsp::limits::response_values);
}

/// impulse_response() of a channel or its block, as [index][t][r][l].
template <class Respond>
auto response_array(const py::object& sample_indices, const Respond& respond)
{
    const auto samples = as_indices(sample_indices);
    auto h = call_unlocked(respond, samples);
    return hand_over(std::move(h.values), {samples.size(), h.num_tx, h.num_rx, h.length});
}

/// The first two arguments of frequency_response().
struct response_grid {
    std::vector<std::int64_t> samples;
    std::vector<double> frequencies_hz;

    response_grid(const py::object& sample_indices, const py::object& frequencies)
        : samples(as_indices(sample_indices)),
          frequencies_hz(
              as_vector<double>(frequencies, "frequencies_hz", dsp::limits::response_values))
    {
    }
};

/// paths() likewise, as (delays[index][path], gains[index][path][t][r]).
template <class List>
py::tuple path_arrays(const py::object& sample_indices, const List& list)
{
    const auto samples = as_indices(sample_indices);
    auto paths = call_unlocked(list, samples);
    return py::make_tuple(hand_over(std::move(paths.delays), {samples.size(), paths.count}),
                          hand_over(std::move(paths.gains),
                                    {samples.size(), paths.count, paths.num_tx, paths.num_rx}));
}

} // namespace gr::cudsp::python
