// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/gather/gather.h"
#include "support/support.h"

using namespace gr::cudsp;

BOOST_AUTO_TEST_CASE(any_pattern_at_any_alignment_writes_only_its_own_bytes)
{
    const dsp::device where;
    std::mt19937 generator(1);
    const auto below = [&](std::size_t end) -> std::size_t { return generator() % end; };
    constexpr std::size_t port_bytes = 1 << 14, most_ports = 3;
    std::vector<std::uint8_t> x(port_bytes * most_ports * 8);
    std::generate(x.begin(), x.end(), [&] { return below(255) + 1; });
    const dsp::array<std::uint8_t> input(where, x);

    for (int trial = 0; trial < 1000; trial++) {
        const std::size_t word = 1 << below(5), run = word * (below(2) ? 1 : 1 + below(9));
        const std::size_t ninputs = 1 + below(2) * below(most_ports),
                          noutputs = 1 + below(most_ports);
        const std::size_t share = ninputs > 1 ? ninputs : 1 + below(2) * below(10);
        const std::size_t stride = run * below(4), first = word * below(2) * below(50);
        const std::size_t count = word * below(port_bytes / 2 / word),
                          margin = word * below(17);

        const dsp::array<std::uint8_t> output(where, port_bytes * most_ports);
        const void* inputs[most_ports];
        void* outputs[most_ports];
        for (std::size_t port = 0; port < most_ports; port++) {
            inputs[port] = input.data() + port * (port_bytes + word);
            outputs[port] = output.data() + port * (port_bytes + word) + margin;
        }
        dsp::gather{inputs, ninputs, outputs, noutputs, run, stride, share, first, count}
            .enqueue({where});

        std::vector<std::uint8_t> expected(output.size());
        for (std::size_t port = 0; port < noutputs; port++) {
            for (std::size_t i = 0; i < count; i++) {
                const std::size_t r = (first + i) / run;
                expected[port * (port_bytes + word) + margin + i] =
                    x[r % ninputs * (port_bytes + word) + r / share * stride + port * run +
                      (first + i) % run];
            }
        }
        BOOST_REQUIRE_MESSAGE(output.to_host() == expected, "trial " << trial);
    }
}
