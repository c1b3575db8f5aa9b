// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/analog/sig_source.h"
#include "blocks/base/block_extension.h"
#include "blocks/base/messages.h"

namespace gr::cudsp
{
namespace
{

/// The port `cmd`. All that a message holds takes effect at one sample, or none of it does.
class wave_commands final : public block_extension
{
public:
    explicit wave_commands(const parts& of) : block_extension(of)
    {
        listen(d_block, "cmd", [this](const auto& message) {
            d_holder.with_operation([&](dsp::operation& source) {
                obey(static_cast<dsp::operations::wave_source&>(source), message);
            });
        });
    }

private:
    static void obey(dsp::operations::wave_source& source, const pmt::pmt_t& command)
    {
        const bool is_complex = source.layout().outputs.sample.letter == 'F';
        auto next = source.now();
        std::optional<double> phase;
        for (const auto& [key, value] :
             entries_of(command, {"freq", "ampl", "offset", "phase"})) {
            if (key == "offset" && is_complex && pmt::is_complex(value))
                next.offset = gr_complex(pmt::to_complex(value));
            else if (key == "offset")
                next.offset = float(real_number(value, key));
            else if (key == "phase")
                phase = real_number(value, key);
            else
                (key == "freq" ? next.frequency : next.amplitude) = real_number(value, key);
        }
        source.adopt(next);
        if (phase)
            source.set_phase(*phase);
    }
};

const extend_with<wave_commands> wave_commands_added("sig_source");

} // namespace
} // namespace gr::cudsp
