// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/link/path_tracks.h"

namespace gr::cudsp::dsp
{

/// Compares the phases of `gains`, which are [track point][antenna pair], with the turns that
/// the delays or the Dopplers foretell. Gains that lack those turns get them. Throws if the
/// gains turn in some other way, since a path would then dip between its snapshots.
void align_phases(const path_tracks& tracks, double carrier_hz,
                  std::vector<std::complex<float>>& gains);

} // namespace gr::cudsp::dsp
