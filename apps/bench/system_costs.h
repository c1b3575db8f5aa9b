// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "report.h"

#include <gr-cudsp/dsp/device.h>

#include <gnuradio/basic_block.h>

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

/// So many blocks that multiply by `factor`: stock's if `device` is empty.
std::vector<gr::basic_block_sptr> multipliers(int count, gr_complex factor,
                                              const std::string& device);

/// In use now: by this process on the host, and by all processes on the card.
double resident_mebibytes();
double card_mebibytes(const dsp::device& gpu);

/// What chains of cheap blocks cost on a GPU: their share of the copy bandwidth, the time that
/// a few samples take to pass, and their memory.
std::vector<reading> measure_chains(const dsp::device& gpu, double seconds);

/// From an int16 file in the page cache: the FM receiver and the spectrum monitor beside stock
/// and beside plain reads, and cudsp-channel beside a plain write. The files go in TMPDIR.
std::vector<reading> measure_files(const dsp::device& where, double seconds);

/// Beside stock: the cores that the FM receiver takes at a radio's pace, and the time from a
/// setter to a sink that sets the pace.
std::vector<reading> measure_live(const dsp::device& where, double seconds);

/// Beside stock: the rate and the cores of a channelizer with a receiver on each channel.
std::vector<reading> measure_branches(const dsp::device& where, double seconds);

/// On loopback: the rate of a bare recvmmsg loop, then the loss and the cores of the UDP and
/// DIFI sources at 80% of that rate, alone and into a spectrum monitor.
std::vector<reading> measure_udp_sources(const dsp::device& where, double seconds);

/// On loopback, beside stock: the rate of the UDP and DIFI sinks.
std::vector<reading> measure_udp_sinks(const dsp::device& where, double seconds);

/// The time of small calls, the load at a low rate, and how soon a setter shows.
std::vector<reading> measure_delays(const dsp::device& where, double seconds);

/// Host and device memory over a run of 20 times `seconds`, and over building and destroying
/// many flowgraphs.
std::vector<reading> measure_memory(const dsp::device& where, double seconds);

} // namespace gr::cudsp::bench
