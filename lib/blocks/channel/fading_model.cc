// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/channel.h>
#include <gr-cudsp/dsp/limits.h>
#include <gr-cudsp/fading_model.h>

#include "core/arguments.h"
#include "dsp/channel/link/link_description.h"

namespace gr::cudsp
{
namespace
{

/// As a float, a tenth is a little more than the limit. The spectrum is even, so the sign has
/// no effect.
double checked_doppler(float fDTs)
{
    constexpr double most = dsp::limits::doppler_over_sample_rate;
    return std::abs(fDTs) == float(most)
               ? most
               : std::abs(dsp::check_range("fDTs", fDTs, -most, most));
}

dsp::link_description stock_link(float fDTs, bool LOS, float K,
                                 const std::vector<float>& delays,
                                 const std::vector<float>& mags)
{
    return dsp::stock_fading_link(
        checked_doppler(fDTs), LOS ? std::optional(dsp::check_k_factor("K", K)) : std::nullopt,
        delays, mags);
}

template <class Model>
class fading_model_block final : public Model
{
public:
    fading_model_block(const char* name, dsp::channel channel, bool has_line_of_sight, float K,
                       const dsp::device& where)
        : Model(name, ports(1, sizeof(gr_complex)), ports(1, sizeof(gr_complex)), where),
          d_channel(std::move(channel)), d_has_line_of_sight(has_line_of_sight), d_k_factor(K)
    {
        this->declare_sample_delay(d_channel.latency());
    }

    static typename Model::sptr make_for(const char* name, const dsp::link_description& link,
                                         float K, std::optional<std::int64_t> seed,
                                         const std::string& device)
    {
        dsp::channel_options options;
        options.seed = seed ? *seed : dsp::fresh_seed();
        return make_on(device, [&](const dsp::device& where) {
            return gnuradio::make_block_sptr<fading_model_block>(
                name, dsp::channel({dsp::channel_link(link)}, 1, options, where),
                link.has_line_of_sight, K, where);
        });
    }

    float fDTs() override
    {
        return this->locked([&] { return float(d_channel.doppler_hz()); });
    }

    float K() override { return d_k_factor; }
    float step() override { return d_step; }
    void set_step(float step) override { d_step = step; }

    void set_fDTs(float fDTs) override
    {
        const auto lock = this->lock_settings();
        d_channel.update(dsp::changing(&dsp::channel_update::doppler_hz, checked_doppler(fDTs)),
                         this->stream());
    }

    void set_K(float K) override
    {
        const auto lock = this->lock_settings();
        if (d_has_line_of_sight)
            d_channel.update(
                dsp::changing(&dsp::channel_update::k_factor, dsp::check_k_factor("K", K)),
                this->stream());
        d_k_factor = K;
    }

    void process(const call& piece) override
    {
        const void* input = piece.in<gr_complex>();
        void* output = piece.out<gr_complex>();
        d_channel.process_on_device(&input, &output, piece.noutput_items, piece.stream);
    }

private:
    void reset() override { d_channel.forget_input(this->stream()); }

    dsp::channel d_channel;
    bool d_has_line_of_sight;
    std::atomic<float> d_k_factor, d_step{0};
};

} // namespace

fading_model::sptr fading_model::make(std::int64_t, float fDTs, bool LOS, float K,
                                      std::optional<std::int64_t> seed,
                                      const std::string& device)
{
    dsp::link_description link = stock_link(fDTs, LOS, K, {0}, {1});
    link.is_flat = true;
    return fading_model_block<fading_model>::make_for("fading_model", link, K, seed, device);
}

selective_fading_model::sptr
selective_fading_model::make(std::int64_t, float fDTs, bool LOS, float K,
                             std::optional<std::int64_t> seed, const std::vector<float>& delays,
                             const std::vector<float>& mags, std::int64_t,
                             const std::string& device)
{
    return fading_model_block<selective_fading_model>::make_for(
        "selective_fading_model", stock_link(fDTs, LOS, K, delays, mags), K, seed, device);
}

} // namespace gr::cudsp
