// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/block_extension.h"
#include "blocks/base/messages.h"
#include "core/arguments.h"

namespace gr::cudsp
{
namespace
{

class mmse_messages final : public block_extension
{
public:
    explicit mmse_messages(const parts& of) : block_extension(of)
    {
        listen(d_block, "msg_in", [this](const auto& message) { obey(message); });
    }

    /// Stock's second input can be connected, so that the refusal can say what to use instead.
    gr::io_signature::sptr input_signature() const override
    {
        const int sample_bytes = d_block.input_signature()->sizeof_stream_item(0);
        return gr::io_signature::make2(1, 2, sample_bytes, sizeof(float));
    }

    bool check_topology(int ninputs, int) override
    {
        if (ninputs > 1)
            throw std::invalid_argument(d_block.alias() +
                                        " has no input for a stream of ratios; use "
                                        "set_resamp_ratio() or the port msg_in");
        return true;
    }

private:
    /// Both values are checked before either is set.
    void obey(const pmt::pmt_t& message)
    {
        std::map<std::string, double> given;
        for (const auto& [key, value] : entries_of(message, {"resamp_ratio", "mu"}))
            given[key] = real_number(value, key);
        if (given.count("mu"))
            dsp::check_range("mu", given["mu"], 0, 1);
        for (const std::string key : {"resamp_ratio", "mu"})
            if (given.count(key))
                d_holder.invoke("set_" + key, {given[key]});
    }
};

const extend_with<mmse_messages> mmse_messages_added("mmse_resampler");

} // namespace
} // namespace gr::cudsp
