// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/fading_channel.h>

#include "blocks/channel/channel_command.h"
#include "blocks/channel/link_tags.h"
#include "core/arguments.h"
#include "dsp/channel/link/link_description.h"
#include "dsp/channel/named_settings.h"

#include <deque>

namespace gr::cudsp
{
namespace
{

class fading_channel_block final : public fading_channel
{
public:
    fading_channel_block(dsp::channel channel, const std::vector<channel_link>& links,
                         double sample_rate, const channel_options& given,
                         const std::vector<std::string>& fixed_tags, const dsp::device& where)
        : fading_channel("fading_channel", ports(channel.num_inputs(), channel.input_bytes()),
                         ports(channel.num_outputs(), channel.output_bytes()), where),
          d_channel(std::move(channel)), d_links(links),
          d_tags(links, given, d_channel.latency(), sample_rate, fixed_tags),
          d_inputs(d_channel.num_inputs()), d_outputs(d_channel.num_outputs())
    {
        set_tag_propagation_policy(TPP_CUSTOM);
        message_port_register_in(d_cmd);
        set_msg_handler(d_cmd, [this](const pmt::pmt_t& command) {
            guarded([&] { obey(command, stream()); });
        });
    }

    void update(const dsp::channel_update& changes) override
    {
        locked([&] { d_channel.update(changes, stream()); });
    }

    channel_options options(std::int64_t link) const override
    {
        return locked([&] { return d_channel.options(link); });
    }

    double gain_db(std::int64_t link) const override
    {
        return locked([&] { return d_channel.gain_db(link); });
    }

    double doppler_hz(std::int64_t link) const override
    {
        return locked([&] { return d_channel.doppler_hz(link); });
    }

    std::vector<gr_complex> taps(std::int64_t link) const override
    {
        return locked([&] { return d_channel.taps(link, stream()); });
    }

    std::uint64_t clipped() const override
    {
        return locked([&] { return d_channel.clipped(stream()); });
    }

    dsp::channel::response impulse_response(const std::vector<std::int64_t>& sample_indices,
                                            std::int64_t link) const override
    {
        return locked([&] { return d_channel.freeze_response(link, stream()); })(
            sample_indices);
    }

    dsp::channel::path_list paths(const std::vector<std::int64_t>& sample_indices,
                                  std::int64_t link) const override
    {
        return locked([&] { return d_channel.freeze_paths(link, stream()); })(sample_indices);
    }

    dsp::channel::response frequency_response(const std::vector<std::int64_t>& sample_indices,
                                              const std::vector<double>& frequencies_hz,
                                              std::int64_t link) const override
    {
        return locked([&] { return d_channel.freeze_frequency_response(link, stream()); })(
            sample_indices, frequencies_hz);
    }

    channel_link link(std::int64_t link) const override
    {
        return d_links[dsp::check_count("link", link, 0, std::int64_t(d_links.size()) - 1)];
    }

    std::int64_t latency() const override { return d_channel.latency(); }

    /// Stops at each sample where a command is due.
    void process(const call& piece) override
    {
        for (std::size_t done = 0, count = 0; done < piece.noutput_items; done += count) {
            const std::uint64_t now = d_channel.next_sample();
            for (; !d_due.empty() && d_due.front().sample <= now; d_due.pop_front())
                obey(d_due.front().command, piece.stream);
            count = piece.noutput_items - done;
            if (!d_due.empty())
                count = std::min<std::uint64_t>(count, d_due.front().sample - now);

            for (std::size_t port = 0; port < d_inputs.size(); port++)
                d_inputs[port] = piece.in<char>(port) + done * d_channel.input_bytes();
            for (std::size_t port = 0; port < d_outputs.size(); port++)
                d_outputs[port] = piece.out<char>(port) + done * d_channel.output_bytes();
            d_channel.process_on_device(d_inputs.data(), d_outputs.data(), count, piece.stream);
        }
    }

private:
    struct timed_command {
        std::uint64_t sample; ///< by the channel's own count, which unlock() does not reset
        pmt::pmt_t command;
    };

    std::size_t batch_items() const override { return d_channel.batch_samples(); }

    /// A command that was still due belongs to samples that the last run never put out.
    void reset() override
    {
        d_due.clear();
        d_channel.forget_input(stream());
    }

    void handle_tags(item_counts next) override
    {
        const std::size_t items = next.noutput_items;
        d_tags.forward(*this, items, d_channel.next_sample());
        std::vector<gr::tag_t> commands;
        get_tags_in_window(commands, 0, 0, items, d_cmd);
        for (const gr::tag_t& tag : commands)
            d_due.push_back(
                {d_channel.next_sample() + (tag.offset - nitems_read(0)) + latency(),
                 tag.value});
    }

    void obey(const pmt::pmt_t& command, dsp::stream_handle on)
    {
        try {
            d_channel.update(parse_channel_command(command, d_links), on);
        } catch (const std::invalid_argument& problem) {
            d_logger->error("ignored a command: {:s}", problem.what());
        }
    }

    const pmt::pmt_t d_cmd = pmt::mp("cmd");
    dsp::channel d_channel;
    std::vector<channel_link> d_links;
    link_tags d_tags;
    std::deque<timed_command> d_due;
    gr_vector_const_void_star d_inputs;
    gr_vector_void_star d_outputs;
};

} // namespace

fading_channel::sptr fading_channel::make(const std::vector<channel_link>& links,
                                          double sample_rate, const channel_options& options,
                                          const std::string& device,
                                          const std::vector<std::string>& fixed_tags)
{
    // Drawn here, so that a second try on the CPU does not draw another.
    const channel_options seeded = dsp::with_seed(options);
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<fading_channel_block>(
            dsp::channel(links, sample_rate, seeded, where), links, sample_rate, seeded,
            fixed_tags, where);
    });
}

void fading_channel::set_noise_power(double noise_power, std::optional<std::int64_t> link)
{
    update(dsp::changing_link(&dsp::channel_update::noise_power, noise_power, link));
}

void fading_channel::set_frequency_offset_hz(double frequency_offset_hz,
                                             std::optional<std::int64_t> link)
{
    update(dsp::changing_link(&dsp::channel_update::frequency_offset_hz, frequency_offset_hz,
                              link));
}

void fading_channel::set_phase_noise_std(double phase_noise_std,
                                         std::optional<std::int64_t> link)
{
    update(dsp::changing_link(&dsp::channel_update::phase_noise_std, phase_noise_std, link));
}

void fading_channel::set_linewidth_hz(double linewidth_hz, std::optional<std::int64_t> link)
{
    update(dsp::changing_link(&dsp::channel_update::linewidth_hz, linewidth_hz, link));
}

void fading_channel::set_gain_db(double gain_db, std::int64_t link)
{
    update(dsp::changing(&dsp::channel_update::gain_db, gain_db, link));
}

void fading_channel::set_doppler_hz(double doppler_hz, std::int64_t link)
{
    update(dsp::changing(&dsp::channel_update::doppler_hz, doppler_hz, link));
}

void fading_channel::set_taps(const std::vector<gr_complex>& taps, std::int64_t link)
{
    dsp::check_tap_count(std::int64_t(taps.size()), this->link(link).description().options);
    update(dsp::changing(&dsp::channel_update::taps, taps, link));
}

} // namespace gr::cudsp
