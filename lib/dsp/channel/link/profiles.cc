// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/link/profiles.h"

#include <gr-cudsp/dsp/channel_link.h>

#include "core/arguments.h"

#include <charconv>

namespace gr::cudsp::dsp
{
namespace
{

const std::vector<delay_profile>& all_profiles()
{
    static const std::vector<delay_profile> tables{
        // 3GPP TR 38.901, tables 7.7.2-1 to -5
        {"TDL-A",
         true,
         {0,      0.3819, 0.4025, 0.5868, 0.461,  0.5375, 0.6708, 0.575,
          0.7618, 1.5375, 1.8978, 2.2242, 2.1718, 2.4942, 2.5119, 3.0582,
          4.081,  4.4579, 4.5695, 4.7966, 5.0066, 5.3043, 9.6586},
         {-13.4, 0,     -2.2,  -4,    -6,    -8.2,  -9.9,  -10.5, -7.5,  -15.9, -6.6, -16.7,
          -12.4, -15.2, -10.8, -11.3, -12.7, -16.2, -18.3, -18.9, -16.6, -19.9, -29.7}},
        {"TDL-B",
         true,
         {0,      0.1072, 0.2155, 0.2095, 0.287,  0.2986, 0.3752, 0.5055,
          0.3681, 0.3697, 0.57,   0.5283, 1.1021, 1.2756, 1.5474, 1.7842,
          2.0169, 2.8294, 3.0219, 3.6187, 4.1067, 4.279,  4.7834},
         {0,    -2.2, -4,   -3.2, -9.8, -1.2,  -3.4, -5.2,  -7.6,  -3,   -8.9, -9,
          -4.8, -5.7, -7.5, -1.9, -7.6, -12.2, -9.8, -11.4, -14.9, -9.2, -11.3}},
        {"TDL-C",
         true,
         {0,      0.2099, 0.2219, 0.2329, 0.2176, 0.6366, 0.6448, 0.656,
          0.6584, 0.7935, 0.8213, 0.9336, 1.2285, 1.3083, 2.1704, 2.7105,
          4.2589, 4.6003, 5.4902, 5.6077, 6.3065, 6.6374, 7.0427, 8.6523},
         {-4.4, -1.2, -3.5, -5.2,  -2.5,  0,     -2.2,  -3.9,  -7.4, -7.1,  -10.7, -11.1,
          -5.1, -6.8, -8.7, -13.2, -13.9, -13.9, -15.8, -17.1, -16,  -15.7, -21.6, -22.8}},
        {"TDL-D",
         true,
         {0, 0.035, 0.612, 1.363, 1.405, 1.804, 2.596, 1.775, 4.042, 7.937, 9.424, 9.708,
          12.525},
         {-13.5, -18.8, -21, -22.8, -17.9, -20.1, -21.9, -22.9, -27.8, -23.6, -24.8, -30,
          -27.7},
         -0.2},
        {"TDL-E",
         true,
         {0, 0.5133, 0.544, 0.563, 0.544, 0.7112, 1.9092, 1.9293, 1.9589, 2.6426, 3.7136,
          5.4524, 12.0034, 20.6519},
         {-22.03, -15.8, -18.1, -19.8, -22.9, -22.4, -18.6, -20.8, -22.6, -22.3, -25.6, -20.2,
          -29.8, -29.2},
         -0.03},
        // 3GPP TS 38.101-4, tables B.2.1.1-2 to -4, B.2.1.2-3 and -4
        {"TDLA30",
         false,
         {0, 10, 15, 20, 25, 50, 65, 75, 105, 135, 150, 290},
         {-15.5, 0, -5.1, -5.1, -9.6, -8.2, -13.1, -11.5, -11, -16.2, -16.6, -26.2}},
        {"TDLB100",
         false,
         {0, 10, 20, 30, 35, 45, 55, 120, 170, 245, 330, 480},
         {0, -2.2, -0.6, -0.6, -0.3, -1.2, -5.9, -2.2, -0.8, -6.3, -7.5, -7.1}},
        {"TDLC300",
         false,
         {0, 65, 70, 190, 195, 200, 240, 325, 520, 1045, 1510, 2595},
         {-6.9, 0, -7.7, -2.5, -2.4, -9.9, -8, -6.6, -7.1, -13, -14.2, -16}},
        {"TDLC60",
         false,
         {0, 15, 40, 50, 55, 75, 80, 130, 210, 300, 360, 520},
         {-7.8, -0.3, 0, -8.9, -14.5, -8.5, -10.2, -12.1, -13.9, -15.2, -16.9, -19.4}},
        {"TDLD30",
         false,
         {0, 20, 40, 55, 80, 120, 240, 285, 290, 375},
         {-12.4, -21, -16.7, -18.3, -21.9, -27.8, -23.6, -24.8, -30, -27.6},
         -0.2,
         true},
        // 3GPP TS 36.101, annex B.2
        {"EPA", false, {0, 30, 70, 90, 110, 190, 410}, {0, -1, -2, -3, -8, -17.2, -20.8}},
        {"EVA",
         false,
         {0, 30, 150, 310, 370, 710, 1090, 1730, 2510},
         {0, -1.5, -1.4, -3.6, -0.6, -9.1, -7, -12, -16.9}},
        {"ETU",
         false,
         {0, 50, 120, 200, 230, 500, 1600, 2300, 5000},
         {-1, -1, -1, 0, 0, 0, -3, -5, -7}},
        // 3GPP TS 38.101-4, B.2.1.2, at a resolution of 2 ns
        {"TDLA10",
         false,
         {0, 4, 6, 8, 16, 18, 22, 24, 26, 30, 40, 44, 46, 48, 50, 96},
         {-16.1, 0, -4, -10.2, -18.6, -9.3, -13.7, -17.9, -13.5, -14, -15.4, -18.9, -21, -21.6,
          -19.3, -25.9}},
        {"TDLD10",
         false,
         {0, 6, 14, 18, 26, 40, 80, 94, 98, 126},
         {-12.4, -21.1, -16.7, -18.3, -22, -27.9, -23.7, -24.9, -30, -27.7},
         -0.2,
         true},
        // 3GPP TR 38.811, tables 6.9.2-1 to -4
        {"NTN-TDL-A", true, {0, 1.0811, 2.8416}, {0, -4.675, -6.482}},
        {"NTN-TDL-B", true, {0, 0.7249, 0.741, 5.7392}, {0, -1.973, -4.332, -11.914}},
        {"NTN-TDL-C", true, {0, 14.8124}, {-10.618, -23.373}, -0.394},
        {"NTN-TDL-D", true, {0, 0.5596, 7.334}, {-11.991, -9.887, -16.771}, -0.284},
        // 3GPP TS 38.101-5, B.2.1
        {"NTN-TDLA100", false, {0, 110, 285}, {0, -4.7, -6.5}},
        {"NTN-TDLC5", false, {0, 60}, {-8.9, -21.5}, -0.6},
    };
    return tables;
}

/// A number that does not start with 0, so that TDLA300 is not read as TDLA30 at 0 Hz.
std::optional<double> doppler_suffix(const std::string& text)
{
    double hertz = 0;
    const char* end = text.data() + text.size();
    if (text[0] < '1' || text[0] > '9' ||
        std::from_chars(text.data(), end, hertz, std::chars_format::fixed).ptr != end)
        return {};
    return hertz;
}

} // namespace

std::vector<std::string> profiles()
{
    std::vector<std::string> names;
    for (const delay_profile& profile : all_profiles())
        names.push_back(profile.name);
    return names;
}

named_profile find_profile(const std::string& name)
{
    const std::string folded = fold_name(name);
    for (const delay_profile& profile : all_profiles()) {
        const std::string stem = fold_name(profile.name);
        if (!profile.is_normalised && folded.rfind(stem, 0) == 0)
            if (const auto hertz = doppler_suffix(folded.substr(stem.size())))
                return {profile, hertz};
    }
    return {all_profiles()[check_choice("profile", name, profiles())], {}};
}

// The rows are Walsh functions over the ports, with the second half of the ports turned by j.
std::vector<std::complex<float>> static_matrix(int num_tx, int num_rx)
{
    const auto is_defined = [](int count) {
        return count == 1 || count == 2 || count == 4 || count == 8;
    };
    if (!is_defined(num_tx) || !is_defined(num_rx) || num_tx == 1 ||
        (num_tx == 2 && num_rx == 1))
        return {};
    std::vector<std::complex<float>> matrix;
    for (int t = 0; t < num_tx; t++) {
        for (int r = 0; r < num_rx; r++) {
            bool negated = false;
            for (int t_bit = num_tx / 2, r_bit = 1; t_bit; t_bit /= 2, r_bit *= 2)
                negated ^= (t & t_bit) && (r & r_bit);
            const float sign = negated ? -1 : 1;
            matrix.emplace_back(t < num_tx / 2 ? sign : 0, t < num_tx / 2 ? 0 : sign);
        }
    }
    return matrix;
}

} // namespace gr::cudsp::dsp
