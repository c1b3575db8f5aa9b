// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/composite_block.h>
#include <gr-cudsp/fir_filter.h>
#include <gr-cudsp/fm_deemph.h>
#include <gr-cudsp/quadrature_demod_cf.h>

namespace gr::cudsp
{

/// The parts of wfm_rcv and nbfm_rx, which turn complex baseband into audio.
class CUDSP_API fm_receiver : public composite_block
{
public:
    const quadrature_demod_cf::sptr demodulator;
    const fm_deemph::sptr deemph;
    const fir_filter_fff::sptr audio_filter;

    fm_receiver(const std::string& name, quadrature_demod_cf::sptr demodulator_part,
                fm_deemph::sptr deemph_part, fir_filter_fff::sptr filter_part,
                bool filters_first);
};

} // namespace gr::cudsp
