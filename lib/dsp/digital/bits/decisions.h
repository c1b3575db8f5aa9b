// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/digital/bits/decision_tasks.h"
#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

class constellation_decoder final : public operation
{
public:
    constellation_decoder(const placement& at, const std::vector<cfloat>& constellation);

    void set_constellation(const std::vector<cfloat>& constellation);
    outcome process(const call& piece) override;

private:
    array<point_score> d_scores;
};

class constellation_soft_decoder final : public operation
{
public:
    constellation_soft_decoder(const placement& at, const std::vector<cfloat>& constellation,
                               double npwr);

    void set_constellation(const std::vector<cfloat>& constellation);
    void set_npwr(double npwr);
    outcome process(const call& piece) override;

private:
    void use(const std::vector<cfloat>& points, double noise_power);

    std::vector<point_score> d_parts; ///< of decide_linearly, if that suits the points
    std::vector<cfloat> d_points;
    double d_noise_power = 1;
    array<point_score> d_scores;
};

} // namespace gr::cudsp::dsp::operations
