// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/link/trajectory.h"

#include <algorithm>
#include <cmath>

namespace gr::cudsp::dsp
{
namespace
{

/// The straight lines from each point of a curve to the next. There is at least one.
struct chords {
    std::vector<double> steps, slopes;

    /// numpy.gradient at each point.
    std::vector<double> gradient() const
    {
        std::vector<double> found{slopes.front()};
        for (std::size_t i = 1; i < slopes.size(); i++)
            found.push_back((slopes[i - 1] * steps[i] + slopes[i] * steps[i - 1]) /
                            (steps[i - 1] + steps[i]));
        found.push_back(slopes.back());
        return found;
    }

    /// The slopes of the not-a-knot cubic spline, which needs three chords.
    std::vector<double> spline() const
    {
        const std::size_t n = slopes.size();
        const auto end_row = [&](std::size_t outer, std::size_t inner) {
            const double a = steps[outer], b = steps[inner];
            return ((3 * a + 2 * b) * b * slopes[outer] + a * a * slopes[inner]) / (a + b);
        };
        // Each row of the tridiagonal system is reduced to x[i] + above[i] x[i + 1] = found[i].
        std::vector<double> above{(steps[0] + steps[1]) / steps[1]},
            found{end_row(0, 1) / steps[1]};
        const auto add_row = [&](double left, double middle, double right, double sum) {
            const double pivot = middle - left * above.back();
            above.push_back(right / pivot);
            found.push_back((sum - left * found.back()) / pivot);
        };
        for (std::size_t i = 1; i < n; i++)
            add_row(steps[i], 2 * (steps[i - 1] + steps[i]), steps[i - 1],
                    3 * (steps[i] * slopes[i - 1] + steps[i - 1] * slopes[i]));
        add_row(steps[n - 2] + steps[n - 1], steps[n - 2], 0, end_row(n - 1, n - 2));
        for (std::size_t i = n; i-- > 0;)
            found[i] -= above[i] * found[i + 1];
        return found;
    }

    /// Whether a spline's slopes suit them. At a corner or in noise it rings, and then strays
    /// from the gradient by an eighth of the change of slope, or more.
    bool are_smooth(const std::vector<double>& of_spline) const
    {
        const std::vector<double> plain = gradient();
        double stray = 0, bend = 0;
        for (std::size_t i = 1; i < slopes.size(); i++) {
            stray = std::max(stray, std::abs(of_spline[i] - plain[i]));
            bend = std::max(bend, std::abs(slopes[i] - slopes[i - 1]));
        }
        return stray <= bend / 10;
    }

    /// Two equal values are a rest, unless they lie on either side of a smooth turn, as when
    /// a satellite is overhead halfway between them.
    bool rests(std::size_t i) const
    {
        if (slopes[i] != 0)
            return false;
        if (i == 0 || i + 1 == slopes.size() || slopes[i - 1] * slopes[i + 1] >= 0)
            return true;
        const auto steepens = [&](std::size_t near, std::size_t far) {
            return far < slopes.size() && slopes[far] / slopes[near] > 1 + 1e-6;
        };
        return !steepens(i - 1, i - 2) && !steepens(i + 1, i + 2);
    }
};

/// Corrects the slopes from point `first` to point `last` by a spline of the squared delay.
/// That square is a parabola for a straight pass, however sharply the delay itself turns.
void correct_by_spline(const chords& lines, const std::vector<double>& delays,
                       std::size_t first, std::size_t last, std::vector<double>& slopes)
{
    // 0.3 m/s, a tenth of the 0.01 ppm that a test of a satellite's Doppler allows.
    constexpr double negligible = 1e-9;
    if (last < first + 3)
        return;
    chords squares;
    double steepest = 0;
    for (std::size_t i = first; i < last; i++) {
        squares.steps.push_back(lines.steps[i]);
        squares.slopes.push_back(lines.slopes[i] * (delays[i] + delays[i + 1]));
        steepest = std::max(steepest, std::abs(lines.slopes[i]));
    }
    const std::vector<double> of_squares = squares.spline();
    if (!squares.are_smooth(of_squares))
        return;
    for (std::size_t i = first; i <= last; i++) {
        // Near a delay of 0 the quotient means nothing.
        const double slope = of_squares[i - first] / (2 * delays[i]);
        if (std::abs(slope) <= 2 * steepest && std::abs(slope - slopes[i]) > negligible)
            slopes[i] = slope;
    }
}

} // namespace

std::vector<double> delay_slopes(const std::vector<double>& times,
                                 const std::vector<double>& delays)
{
    if (times.size() == 1)
        return {0};
    const std::size_t last = times.size() - 1;
    chords lines;
    for (std::size_t i = 0; i < last; i++) {
        lines.steps.push_back(times[i + 1] - times[i]);
        lines.slopes.push_back((delays[i + 1] - delays[i]) / lines.steps[i]);
    }
    std::vector<double> slopes = lines.gradient();
    for (std::size_t first = 0, i = 0; i <= last; i++) {
        if (i == last || lines.rests(i)) {
            correct_by_spline(lines, delays, first, i, slopes);
            first = i + 1;
        }
    }
    for (std::size_t i = 0; i < last; i++)
        if (lines.rests(i))
            slopes[i] = slopes[i + 1] = 0;
    return slopes;
}

} // namespace gr::cudsp::dsp
