// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/channelizer_vcc.h>
#include <gr-cudsp/pfb_channelizer_ccf.h>
#include <gr-cudsp/pfb_synthesizer_ccf.h>

#include "blocks/base/ports.h"
#include "blocks/spectral/branch_rows.h"
#include "dsp/spectral/banks/banks.h"

#include <iostream>

namespace gr::cudsp
{
namespace
{

template <class Interface, class Bank>
class block_with_bank : public Interface
{
public:
    template <class... Arguments>
    explicit block_with_bank(Bank&& bank, const Arguments&... arguments)
        : Interface(arguments...), d_bank(std::move(bank))
    {
    }

    void set_taps(const std::vector<float>& taps) final
    {
        this->locked([&] { d_bank.set_taps(taps, this->stream()); });
    }

    std::vector<std::vector<float>> taps() const override
    {
        return this->locked([&] { return branch_rows(d_bank.taps(), d_bank.channels()); });
    }

protected:
    void reset() override { d_bank.reset(this->stream()); }

    /// The scheduler wakes a thread for every port, so each should get much, within a bound.
    std::size_t batch_of_port() const
    {
        return std::min(quick_call_samples / 2, 32 * quick_call_samples / d_bank.channels());
    }

    Bank d_bank;
};

template <class Base>
struct with_channel_map final : Base {
    using Base::Base;

    void set_channel_map(const std::vector<int>& map) override
    {
        this->locked([&] { this->d_bank.ports().set_map(map); });
    }

    std::vector<int> channel_map() const override
    {
        return this->locked([&] { return this->d_bank.ports().map(); });
    }
};

/// As stock does, it takes whole rounds of one sample a channel, since a tag may move back by
/// half a round. Only at the stream's end does it take less.
template <class Interface>
class channelizer_block : public block_with_bank<Interface, dsp::channelizer>
{
    static constexpr bool has_many_inputs = std::is_same_v<Interface, pfb_channelizer_ccf>,
                          makes_vectors = std::is_same_v<Interface, channelizer_vcc>;

public:
    channelizer_block(const char* name, const dsp::device& where, dsp::channelizer&& bank)
        : channelizer_block::block_with_bank(
              std::move(bank), name,
              ports(has_many_inputs ? bank.channels() : 1, sizeof(gr_complex)),
              makes_vectors ? ports(1, bank.channels() * sizeof(gr_complex))
                            : some_ports(sizeof(gr_complex), int(bank.channels())),
              where),
          d_round(this->d_bank.channels()), d_hop(this->d_bank.hop()),
          d_inputs(where, has_many_inputs ? d_round : 0)
    {
        this->set_relative_rate(samples_per_item(), d_hop);
        this->set_output_multiple(int(dsp::ceil_div(d_round, d_hop)));
        this->set_tag_propagation_policy(gr::block::TPP_CUSTOM);
    }

    item_counts plan(item_counts most) override
    {
        std::size_t samples = std::min(most.ninput_items * samples_per_item(),
                                       this->d_bank.inputs_for(most.noutput_items));
        if (samples >= d_round || !is_last_round())
            samples = dsp::round_down(samples, d_round);
        return {samples / samples_per_item(), this->d_bank.outputs_for(samples)};
    }

    void process(const call& piece) override
    {
        if constexpr (has_many_inputs)
            join_and_split(piece);
        else if constexpr (makes_vectors)
            this->d_bank.process(piece.in<dsp::cf32>(), piece.ninput_items,
                                 piece.out<dsp::cf32>(), piece.stream);
        else
            this->d_bank.process(piece.in<dsp::cf32>(), piece.ninput_items, piece.outputs,
                                 piece.noutputs, piece.stream);
    }

private:
    /// The CPU joins as much at a time as stays in its cache.
    void join_and_split(const call& piece)
    {
        const std::size_t at_once =
            this->where().is_gpu() ? piece.ninput_items : quick_call_samples / d_round;
        std::vector<const void*> inputs(piece.ninputs);
        std::vector<void*> outputs(piece.noutputs);
        for (std::size_t taken = 0, made = 0; taken < piece.ninput_items; taken += at_once) {
            for (std::size_t port = 0; port < inputs.size(); port++)
                inputs[port] = piece.in<gr_complex>(port) + taken;
            for (std::size_t port = 0; port < outputs.size(); port++)
                outputs[port] = piece.out<gr_complex>(port) + made;
            const std::size_t items = std::min(at_once, piece.ninput_items - taken);
            made += this->d_bank.outputs_for(items * d_round);
            this->d_bank.process(d_inputs.join(inputs.data(), items, piece.stream),
                                 items * d_round, outputs.data(), outputs.size(), piece.stream);
        }
    }

    std::size_t samples_per_item() const { return has_many_inputs ? d_round : 1; }

    bool is_last_round() const
    {
        return !has_many_inputs && input_ends_within(*this, d_round - 1);
    }

    std::size_t ninput_items_required() override
    {
        return has_many_inputs || is_last_round() ? 1 : d_round;
    }

    std::size_t batch_items() const override
    {
        return makes_vectors ? 1 : this->batch_of_port();
    }

    void handle_tags(item_counts next) override
    {
        const auto nearest = [](std::size_t a, std::size_t b) { return (2 * a + b) / (2 * b); };
        for (std::size_t port = 0; port < std::size_t(this->detail()->noutputs()); port++)
            forward_tags(*this, {has_many_inputs ? port : 0, port}, next.ninput_items,
                         [&](std::size_t i) {
                             const std::size_t round = nearest(i * samples_per_item(), d_round);
                             return nearest(this->d_bank.taken() + round * d_round, d_hop);
                         });
    }

    std::size_t d_round, d_hop;
    dsp::port_joiner d_inputs;
};

template <class Block>
std::shared_ptr<Block> make_channelizer(const char* name, std::int64_t numchans,
                                        const std::vector<float>& taps, double oversample_rate,
                                        const std::string& device)
{
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<Block>(
            name, where, dsp::channelizer(where, numchans, taps, oversample_rate));
    });
}

class synthesizer_block : public block_with_bank<pfb_synthesizer_ccf, dsp::synthesizer>
{
public:
    synthesizer_block(const dsp::device& where, std::int64_t numchans,
                      const std::vector<float>& taps, bool twox)
        : block_with_bank({where, numchans, taps, twox}, "pfb_synthesizer_ccf",
                          some_ports(sizeof(gr_complex), int(numchans)),
                          ports(1, sizeof(gr_complex)), where, numchans),
          d_twox(twox)
    {
    }

    // For twox, stock has each row twice: without its even places, then without its odd ones.
    std::vector<std::vector<float>> taps() const override
    {
        auto rows = block_with_bank::taps();
        if (!d_twox)
            return rows;
        std::vector<std::vector<float>> halves;
        for (const std::size_t parity : {0, 1})
            for (std::vector<float> row : rows) {
                for (std::size_t k = parity; k < row.size(); k += 2)
                    row[k] = 0;
                halves.push_back(row);
            }
        return halves;
    }

    void process(const call& piece) override
    {
        d_bank.process(piece.inputs, piece.ninputs, piece.ninput_items, piece.out<dsp::cf32>(),
                       piece.stream);
    }

private:
    std::size_t batch_items() const override { return batch_of_port() * d_bank.channels(); }

    bool d_twox;
};

} // namespace

template <class Tap>
void bank_block<Tap>::print_taps() const
{
    int branch = 0;
    for (const std::vector<Tap>& row : taps()) {
        std::cout << "filter[" << branch++ << "]: [";
        for (const Tap& tap : row)
            std::cout << ' ' << tap;
        std::cout << ']' << std::endl;
    }
}

template class bank_block<float>;
template class bank_block<gr_complex>;

auto pfb_channelizer_ccf::make(std::int64_t numchans, const std::vector<float>& taps,
                               double oversample_rate, const std::string& device) -> sptr
{
    return make_channelizer<with_channel_map<channelizer_block<pfb_channelizer_ccf>>>(
        "pfb_channelizer_ccf", dsp::check_count("numchans", numchans, 1, dsp::limits::ports),
        taps, oversample_rate, device);
}

auto pfb::channelizer_ccf::make(std::int64_t numchans, const std::vector<float>& taps,
                                double oversample_rate, const std::string& device) -> sptr
{
    return make_channelizer<with_channel_map<channelizer_block<channelizer_ccf>>>(
        "pfb_channelizer_ccf", numchans, taps, oversample_rate, device);
}

auto channelizer_vcc::make(std::int64_t numchans, const std::vector<float>& taps,
                           double oversample_rate, const std::string& device) -> sptr
{
    return make_channelizer<channelizer_block<channelizer_vcc>>("channelizer_vcc", numchans,
                                                                taps, oversample_rate, device);
}

auto pfb_synthesizer_ccf::make(std::int64_t numchans, const std::vector<float>& taps, bool twox,
                               const std::string& device) -> sptr
{
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<with_channel_map<synthesizer_block>>(where, numchans,
                                                                              taps, twox);
    });
}

} // namespace gr::cudsp
