// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/link/sightings.h"

namespace gr::cudsp::dsp
{

/// Compares the phases of `gains`, which are [sighting][antenna pair], with the turns that the
/// delays or the Dopplers foretell. Gains that lack those turns get them. Throws if the gains
/// turn in some other way, since a path would then dip between its snapshots.
void align_phases(const sightings& seen, double carrier_hz,
                  std::vector<std::complex<float>>& gains);

} // namespace gr::cudsp::dsp
