// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <atomic>
#include <cstdint>

namespace gr::cudsp
{

/// Stock's FFT blocks can give FFTW several threads. Their twins keep the number, and use one.
class CUDSP_API thread_setting
{
public:
    void set_nthreads(std::int64_t n);
    std::int64_t nthreads() const { return d_nthreads; }

private:
    std::atomic<std::int64_t> d_nthreads = 1;
};

} // namespace gr::cudsp
