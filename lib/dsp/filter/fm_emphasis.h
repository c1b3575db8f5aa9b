// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/filter/designs.h"
#include "dsp/filter/iir_filter.h"

namespace gr::cudsp::dsp::operations
{

template <class T>
class fm_emphasis : public iir_filter<T, double>
{
protected:
    fm_emphasis(const placement& at, const recursive_taps& taps)
        : iir_filter<T, double>(at, taps.forward, taps.backward, false)
    {
    }
};

template <class T>
class fm_deemph : public fm_emphasis<T>
{
public:
    fm_deemph(const placement& at, double fs, double tau)
        : fm_emphasis<T>(at, deemphasis_taps(fs, tau))
    {
    }
};

template <class T>
class fm_preemph : public fm_emphasis<T>
{
public:
    fm_preemph(const placement& at, double fs, double tau, double fh)
        : fm_emphasis<T>(at, preemphasis_taps(fs, tau, fh))
    {
    }
};

} // namespace gr::cudsp::dsp::operations
