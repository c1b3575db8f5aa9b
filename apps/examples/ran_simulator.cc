// SPDX-License-Identifier: GPL-3.0-or-later
// An uplink in a RAN simulator, with no GNU Radio: two terminals' int16 slots go through fading
// channels to a base station with four antennas.
//
//     g++ -std=c++17 ran_simulator.cc -lgnuradio-cudsp-dsp
#include <gr-cudsp/dsp/channel.h>
#include <gr-cudsp/dsp/memory.h>

#include <iostream>
#include <random>

namespace dsp = gr::cudsp::dsp;

int main()
try {
    constexpr std::size_t slot = 30720, terminals = 2, antennas = 4;
    const dsp::device where; // the first GPU, or else the CPU

    dsp::tdl_options uplink;
    uplink.num_rx = antennas;
    uplink.direction = "uplink";
    dsp::channel_options receiver;
    receiver.input_type = receiver.output_type = "sc16";
    receiver.noise_power = 1e4;
    dsp::channel channel(
        {dsp::tdl_link("TDLA30-10", uplink), dsp::tdl_link("TDLB100-400", uplink)}, 61.44e6,
        receiver, where);

    // A GPU reads and writes pinned memory in place.
    const auto memory =
        dsp::allocate_pinned(where, (terminals + antennas) * slot * sizeof(dsp::sc16));
    auto* sent = static_cast<dsp::sc16*>(memory.get());
    dsp::sc16* received = sent + terminals * slot;
    const void* inputs[] = {sent, sent + slot};
    void* outputs[] = {received, received + slot, received + 2 * slot, received + 3 * slot};

    std::mt19937 bits;
    const auto level = [&] { return std::int16_t(bits() % 2 ? 707 : -707); };
    for (int number = 0; number < 5; number++) {
        for (std::size_t n = 0; n < terminals * slot; n++)
            sent[n] = {level(), level()};
        channel.process(inputs, outputs, slot);
        dsp::wait(where);

        double energy = 0;
        for (std::size_t n = 0; n < antennas * slot; n++)
            energy += std::norm(std::complex<double>(received[n].i, received[n].q));
        std::cout << "slot " << number << " on " << where.name() << ": "
                  << 10 * std::log10(energy / (antennas * slot) / receiver.noise_power)
                  << " dB over the noise\n";
    }
    return 0;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
