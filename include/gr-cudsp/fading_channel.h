// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>
#include <gr-cudsp/dsp/channel.h>

namespace gr::cudsp
{

using dsp::antenna_array;
using dsp::array_options;
using dsp::cdl_link;
using dsp::cdl_options;
using dsp::cdl_rays;
using dsp::channel_link;
using dsp::channel_options;
using dsp::custom_array;
using dsp::custom_link;
using dsp::custom_options;
using dsp::fixed_link;
using dsp::leo_pass;
using dsp::link_motion;
using dsp::link_options;
using dsp::match_paths;
using dsp::moving_link;
using dsp::path_record;
using dsp::profiles;
using dsp::ray;
using dsp::ray_link;
using dsp::ray_options;
using dsp::replay_link;
using dsp::replay_options;
using dsp::tdl_link;
using dsp::tdl_options;
using dsp::train_link;
using dsp::trajectory;

/**
 * A MIMO channel: multipath fading, frequency offset, noise and phase noise.
 *
 * The inputs are the links' transmit antennas, link by link; the outputs are the receivers'
 * antennas. A tag at input sample i appears at i + latency() + the link's delay on each output
 * of its link. The message port `cmd` takes a dict of the setters' names without `set_`, and
 * `link`; a `cmd` tag at sample i of input 0 applies one from output sample i + latency().
 * Setters are safe while running, and keep phases continuous.
 */
class CUDSP_API fading_channel : public sync_block
{
public:
    using sptr = std::shared_ptr<fading_channel>;

    /// \param sample_rate in samples a second
    /// \param fixed_tags the keys of tags that keep their offsets, such as a packet's length
    static sptr make(const std::vector<channel_link>& links, double sample_rate,
                     const channel_options& options = {}, const std::string& device = "auto",
                     const std::vector<std::string>& fixed_tags = {});

    /// Changes several settings at one sample, or none if one is bad.
    virtual void update(const dsp::channel_update& changes) = 0;

    /// These four change the receiver of `link`, or without it every receiver.
    void set_noise_power(double noise_power, std::optional<std::int64_t> link = {});
    void set_frequency_offset_hz(double frequency_offset_hz,
                                 std::optional<std::int64_t> link = {});
    void set_phase_noise_std(double phase_noise_std, std::optional<std::int64_t> link = {});
    void set_linewidth_hz(double linewidth_hz, std::optional<std::int64_t> link = {});

    void set_gain_db(double gain_db, std::int64_t link = 0);
    void set_doppler_hz(double doppler_hz, std::int64_t link = 0);

    /// For a fixed link: [t][r][l], of any length.
    void set_taps(const std::vector<gr_complex>& taps, std::int64_t link = 0);

    /// As given, with later changes to this link's receiver.
    virtual channel_options options(std::int64_t link = 0) const = 0;

    double noise_power(std::int64_t link = 0) const { return options(link).noise_power; }
    double frequency_offset_hz(std::int64_t link = 0) const
    {
        return options(link).frequency_offset_hz;
    }
    double phase_noise_std(std::int64_t link = 0) const
    {
        return options(link).phase_noise_std;
    }
    double linewidth_hz(std::int64_t link = 0) const { return options(link).linewidth_hz; }
    virtual double gain_db(std::int64_t link = 0) const = 0;
    virtual double doppler_hz(std::int64_t link = 0) const = 0;
    virtual std::vector<gr_complex> taps(std::int64_t link = 0) const = 0;

    /// A link as it was given.
    virtual channel_link link(std::int64_t link) const = 0;

    /// The delay in samples that the fractional-delay filter adds to every link.
    virtual std::int64_t latency() const = 0;

    /// How many int16 output samples have saturated.
    virtual std::uint64_t clipped() const = 0;

    /// See dsp::channel::impulse_response(). The stream goes on meanwhile.
    virtual dsp::channel::response
    impulse_response(const std::vector<std::int64_t>& sample_indices,
                     std::int64_t link = 0) const = 0;

    /// See dsp::channel::paths(). The stream goes on meanwhile.
    virtual dsp::channel::path_list paths(const std::vector<std::int64_t>& sample_indices,
                                          std::int64_t link = 0) const = 0;

    /// The transform of paths(), without latency(), as [index][t][r][frequency].
    virtual dsp::channel::response
    frequency_response(const std::vector<std::int64_t>& sample_indices,
                       const std::vector<double>& frequencies_hz,
                       std::int64_t link = 0) const = 0;

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
