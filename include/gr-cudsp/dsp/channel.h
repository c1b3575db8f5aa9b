// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/call.h>
#include <gr-cudsp/dsp/moving_link.h>
#include <gr-cudsp/dsp/sample_formats.h>
#include <gr-cudsp/dsp/seed.h>

#include <functional>

namespace gr::cudsp::dsp
{

namespace limits
{
constexpr std::int64_t mesh_links = 65535;
}

/// The radios that a link of a mesh joins. Senders and receivers are each numbered from 0.
struct link_ends {
    std::int64_t sender, receiver;
};

struct channel_options {
    double noise_power = 0; ///< E|w|^2 on each antenna, before output_scale
    double frequency_offset_hz = 0;
    double phase_noise_std = 0; ///< white, in radians, independent between antennas
    double linewidth_hz = 0;    ///< Wiener phase noise, shared by a receiver's antennas

    /// True: all links reach one receiver. False: each has its own, as in a batch.
    bool combine = true;

    std::string input_type = "fc32"; ///< "fc32" (complex float) or "sc16"
    std::string output_type = "fc32";
    double input_scale = 1;
    double output_scale = 1;
    std::string rounding = "nearest"; ///< to sc16: "nearest" or "truncate" (toward zero)

    /// With none, each channel takes a fresh_seed(), which its options() then show.
    std::optional<std::int64_t> seed = {};
    std::int64_t start_sample = 0; ///< the number of the first sample

    /// In place of `combine`: the ends of each link, by rising receiver. The inputs are then
    /// the senders' antennas. A channel's options() leave this list out.
    std::vector<link_ends> mesh = {};
};

/// `options`, with a fresh_seed() if they have no seed.
inline channel_options with_seed(channel_options options)
{
    if (!options.seed)
        options.seed = fresh_seed();
    return options;
}

/// Several settings that change together, or not at all if one is bad.
struct channel_update {
    std::optional<double> noise_power, frequency_offset_hz, phase_noise_std, linewidth_hz;

    std::int64_t link = 0; ///< the link that the next three apply to
    std::optional<double> gain_db, doppler_hz;
    std::optional<std::vector<std::complex<float>>> taps; ///< [t][r][l], of any length

    /// The link whose receiver the first four apply to; every receiver if there is none.
    std::optional<std::int64_t> receiver_link = {};

    /// For `link`: its line of sight's power over that path's fading power, not in decibels.
    std::optional<double> k_factor = {};

    /// For `link`, if it was made with one; in seconds. The delays jump.
    std::optional<double> delay_spread = {};
};

/// An update of one setting: changing(&channel_update::gain_db, -3.0, link).
template <class T>
channel_update changing(std::optional<T> channel_update::*setting, const T& value,
                        std::int64_t link = 0)
{
    channel_update changes;
    changes.*setting = value;
    changes.link = link;
    return changes;
}

/// A run of samples on every port, such as one side of a ring buffer's wrap.
template <class Pointer>
struct port_piece {
    const Pointer* ports;
    std::size_t count;
};
using input_piece = port_piece<const void*>;
using output_piece = port_piece<void*>;

/**
 * A MIMO channel on plain arrays: multipath, frequency offset, noise and phase noise, fused.
 *
 * The output depends on the input and the seed, not on how the stream is cut into calls or on
 * the device. Inputs are the links' transmit antennas, link by link, and outputs are the
 * receivers' antennas. One thread at a time may use an object, and its calls must reach the
 * device in order: use one stream, or order them yourself.
 *
 * A batch is many such channels at once, called its streams. Stream s draws its fading and
 * noise from member_seed(seed, s), so stream 0 is the channel alone. Updates change all
 * streams, and getters answer for stream 0.
 */
class CUDSP_API channel
{
public:
    channel(const std::vector<channel_link>& links, double sample_rate,
            const channel_options& options = {}, const device& where = device(),
            std::int64_t streams = 1);

    /// A receiver alone: each of `antennas` inputs gets the options' offset and noises.
    static channel receiver(std::int64_t antennas, double sample_rate,
                            const channel_options& options, const device& where = device());

    channel(channel&&) noexcept;
    channel& operator=(channel&&) noexcept;
    ~channel();

    /// Enqueues `count` samples on every port. Pointers may be to device, pinned or ordinary
    /// memory; only ordinary memory is copied. Keep the arrays until the stream is done.
    /// Inputs and outputs must not overlap.
    void process(const void* const* inputs, void* const* outputs, std::size_t count,
                 stream_handle stream = nullptr);

    /// The same with input and output cut differently. Their totals must be equal.
    void process(const std::vector<input_piece>& inputs,
                 const std::vector<output_piece>& outputs, stream_handle stream = nullptr);

    /// process() for pointers known to be in the device's memory, which saves looking them up.
    void process_on_device(const void* const* inputs, void* const* outputs, std::size_t count,
                           stream_handle stream = nullptr);

    /// process_on_device() for all the streams, given the first one's ports. A batch takes no
    /// other kind of call.
    void process_streams(const void* const* inputs, void* const* outputs, std::size_t count,
                         row_pitches between, stream_handle stream = nullptr);

    /// All that adjoint() needs to know of a call.
    struct past_call;

    /// Of the last process_on_device() or process_streams(), which nothing may have followed.
    std::shared_ptr<const past_call> last_call(stream_handle stream = nullptr);

    /// Enqueues the conjugate transpose of what that call did to its own samples, which takes a
    /// gradient from its outputs to its inputs. Both are [stream][port][sample], in the
    /// device's memory. The channel may have gone on or changed since, except for a fixed
    /// link's taps.
    void adjoint(const past_call& call, const std::complex<float>* of_outputs,
                 std::complex<float>* of_inputs, stream_handle stream = nullptr);

    /// As process_on_device(), when nobody needs the output. Wiener phase noise stands still.
    void skip_on_device(const void* const* inputs, std::size_t count,
                        stream_handle stream = nullptr);

    /// Throws if update() would refuse these values.
    void check(const channel_update& changes) const;

    /// Acts from the next sample, with continuous phases. It enqueues nothing, but taps
    /// that outgrow their room, or fall far short of it, allocate and wait for the stream.
    void update(const channel_update& changes, stream_handle stream = nullptr);

    /// update() of one setting, any but k_factor, with a value for each stream. Without `link`
    /// it changes every receiver, or the first link.
    void update_streams(std::optional<double> channel_update::*setting,
                        const std::vector<double>& values,
                        std::optional<std::int64_t> link = {}, stream_handle stream = nullptr);

    /// Enqueues a copy of new taps for a fixed link, as many as it has, from host or device
    /// memory. It does not allocate, and does not check the values.
    void replace_taps(const std::complex<float>* taps, std::int64_t link = 0,
                      stream_handle stream = nullptr);

    /// These three act on one link from the next sample, and leave the others as they are. They
    /// may allocate and wait for the stream. Input from before what the link has kept counts as
    /// silence, so keep_input() prepares for a longer delay.
    void keep_input(std::int64_t samples, std::int64_t link, stream_handle stream = nullptr);
    void set_delay(std::int64_t samples, std::int64_t link, stream_handle stream = nullptr);

    /// The link takes these paths, and keeps its gain and its delay. If they need the
    /// fractional-delay filter and latency() is 0, this link alone gets the filter's delay.
    void replace_paths(const channel_link& paths, std::int64_t link,
                       stream_handle stream = nullptr);

    /// The most threads that a call on the CPU uses. By default it uses as many of the
    /// process's cores as its work repays. The result does not depend on them.
    void set_threads(std::int64_t threads);

    /// The samples of a call that keeps all those threads busy.
    std::size_t batch_samples() const;

    /// Makes the past input silence. Time goes on.
    void forget_input(stream_handle stream = nullptr);

    /// Becomes what a new channel with the present settings, and these two, would be. It
    /// takes no memory of the device, and does not wait.
    void restart(std::int64_t seed, std::int64_t start_sample = 0,
                 stream_handle stream = nullptr);

    std::size_t streams() const;
    std::size_t num_inputs() const;
    std::size_t num_outputs() const;
    std::size_t input_bytes() const;  ///< of one sample
    std::size_t output_bytes() const; ///< of one sample

    /// The delay in samples that the fractional-delay filter adds to every link.
    std::int64_t latency() const;

    /// The number of the next sample, counted from start_sample.
    std::uint64_t next_sample() const;

    /// As given, with later changes to this link's receiver.
    const channel_options& options(std::int64_t link = 0) const;
    double gain_db(std::int64_t link = 0) const;
    double doppler_hz(std::int64_t link = 0) const;
    std::int64_t delay(std::int64_t link = 0) const;

    /// These two may wait for the stream.
    std::vector<std::complex<float>> taps(std::int64_t link = 0,
                                          stream_handle stream = nullptr) const;
    std::uint64_t clipped(stream_handle stream = nullptr) const;

    struct response {
        std::size_t num_tx, num_rx, length;
        std::vector<std::complex<float>> values; ///< [index][t][r][l]
    };

    /// The taps that a link applies at these sample numbers under its present settings, with
    /// latency(), its delay and its gain included. At most 2^30 values.
    response impulse_response(const std::vector<std::int64_t>& sample_indices,
                              std::int64_t link = 0, stream_handle stream = nullptr) const;

    using response_function = std::function<response(const std::vector<std::int64_t>&)>;

    /// impulse_response() under the present settings, to be called later. It shares nothing
    /// with the channel, so another thread may call it while this one goes on.
    response_function freeze_response(std::int64_t link = 0,
                                      stream_handle stream = nullptr) const;

    struct path_list {
        std::size_t num_tx, num_rx;
        std::vector<double> delays;             ///< [index][path], in samples, rising
        std::vector<std::complex<float>> gains; ///< [index][path][t][r]
        std::size_t count;                      ///< of paths
    };

    /// What impulse_response() sums. A fixed link's taps are its paths. Unused places come
    /// last, with a delay of NaN. At most 2^30 gains.
    path_list paths(const std::vector<std::int64_t>& sample_indices, std::int64_t link = 0,
                    stream_handle stream = nullptr) const;

    using paths_function = std::function<path_list(const std::vector<std::int64_t>&)>;

    /// As freeze_response().
    paths_function freeze_paths(std::int64_t link = 0, stream_handle stream = nullptr) const;

    /// Enqueues the transform of paths(), without latency(), for all streams. `output` is
    /// [stream][index][t][r][frequency], in the device's memory. At most 2^30 values a stream.
    void frequency_response(const std::vector<std::int64_t>& sample_indices,
                            const std::vector<double>& frequencies_hz,
                            std::complex<float>* output, std::int64_t link = 0,
                            stream_handle stream = nullptr);

    /// One stream's share of that output. Throws for what frequency_response() would refuse.
    std::array<std::size_t, 4>
    frequency_response_shape(const std::vector<std::int64_t>& sample_indices,
                             const std::vector<double>& frequencies_hz,
                             std::int64_t link = 0) const;

    using frequency_function =
        std::function<response(const std::vector<std::int64_t>&, const std::vector<double>&)>;

    /// As freeze_response(), for the first stream's frequency_response().
    frequency_function freeze_frequency_response(std::int64_t link = 0,
                                                 stream_handle stream = nullptr) const;

private:
    struct state;
    std::unique_ptr<state> d_state;
};

} // namespace gr::cudsp::dsp
