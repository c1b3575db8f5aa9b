// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "report.h"

#include <gr-cudsp/dsp/device.h>

#include <chrono>
#include <ctime>

namespace gr::cudsp::bench
{

double seconds_since(std::chrono::steady_clock::time_point then);
void pause(double seconds);

/// The cores that the process has kept busy since this was made.
class core_meter
{
public:
    double seconds() const { return seconds_since(d_began); }
    double cores() const { return double(std::clock() - d_used) / CLOCKS_PER_SEC / seconds(); }

private:
    std::chrono::steady_clock::time_point d_began = std::chrono::steady_clock::now();
    std::clock_t d_used = std::clock();
};

/// In use now: by this process on the host, and by all processes on the card.
double resident_mebibytes();
double card_mebibytes(const dsp::device& gpu);

/// The time of small calls, the load at a low rate, and how soon a setter shows.
std::vector<reading> measure_delays(const dsp::device& where, double seconds);

/// Host and device memory over a long run, and over building and destroying many flowgraphs.
std::vector<reading> measure_memory(const dsp::device& where, double seconds);

} // namespace gr::cudsp::bench
