// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/channel.h>
#include <gr-cudsp/dsp/memory.h>
#include <gr-cudsp/dsp/site_link.h>

#include "support/instruction_sets.h"
#include "support/support.h"

#include <numeric>

using namespace gr::cudsp;
using namespace gr::cudsp::testing;

namespace
{

constexpr double rate = 30.72e6;

/// Ports laid end to end in one array.
template <class Pointer>
std::vector<Pointer> ports_of(cfloat* array, std::size_t ports, std::size_t count,
                              std::size_t first = 0)
{
    std::vector<Pointer> pointers(ports);
    for (std::size_t port = 0; port < ports; port++)
        pointers[port] = array + port * count + first;
    return pointers;
}

void process(dsp::channel& channel, cfloat* x, cfloat* y, std::size_t count, std::size_t first,
             std::size_t piece, dsp::stream_handle stream = nullptr)
{
    channel.process(ports_of<const void*>(x, channel.num_inputs(), count, first).data(),
                    ports_of<void*>(y, channel.num_outputs(), count, first).data(), piece,
                    stream);
}

/// Runs on device memory, on a stream of our own, in pieces of up to `longest`.
std::vector<cfloat> run(dsp::channel& channel, const dsp::device& where,
                        const std::vector<cfloat>& x, std::size_t longest)
{
    const std::size_t count = x.size() / channel.num_inputs();
    const dsp::array<cfloat> input(where, x);
    const auto output = poisoned<cfloat>(where, count * channel.num_outputs());
    const auto stream = dsp::runtime_of(where).make_stream();
    in_odd_pieces(count, longest, 7, [&](std::size_t first, std::size_t piece) {
        process(channel, input.data(), output.data(), count, first, piece, stream.get());
    });
    return output.to_host(stream.get());
}

/// In two halves, which are long enough for a GPU's quickest kernels.
std::vector<cfloat> run_whole(dsp::channel& channel, const dsp::device& where,
                              const std::vector<cfloat>& x)
{
    const std::size_t count = x.size() / channel.num_inputs();
    const dsp::array<cfloat> input(where, x);
    const auto output = poisoned<cfloat>(where, count * channel.num_outputs());
    process(channel, input.data(), output.data(), count, 0, count / 2);
    process(channel, input.data(), output.data(), count, count / 2, count - count / 2);
    return output.to_host();
}

dsp::channel_link fading(const char* profile, int tx, int rx, double doppler_hz)
{
    dsp::tdl_options options;
    options.num_tx = tx;
    options.num_rx = rx;
    options.doppler_hz = doppler_hz;
    options.correlation = "medium";
    return dsp::tdl_link(profile, options);
}

dsp::channel_options seeded(double noise_power = 0)
{
    dsp::channel_options options{noise_power};
    options.seed = 0;
    return options;
}

dsp::channel_options all_impairments()
{
    dsp::channel_options options{0.1, 1234.5, 0.02, 3e3};
    options.seed = 0;
    options.start_sample = 1003;
    return options;
}

std::vector<cdouble> convolved(const dsp::channel& channel, const std::vector<cfloat>& x)
{
    const std::size_t count = x.size() / channel.num_inputs();
    std::vector<std::int64_t> samples(count);
    std::iota(samples.begin(), samples.end(), 0);
    const auto h = channel.impulse_response(samples);
    std::vector<cdouble> y(h.num_rx * count);
    const cfloat* tap = h.values.data();
    for (std::size_t n = 0; n < count; n++)
        for (std::size_t t = 0; t < h.num_tx; t++)
            for (std::size_t r = 0; r < h.num_rx; r++, tap += h.length)
                for (std::size_t l = 0; l < std::min(h.length, n + 1); l++)
                    y[r * count + n] += cdouble(tap[l]) * cdouble(x[t * count + n - l]);
    return y;
}

} // namespace

BOOST_AUTO_TEST_CASE(multipath_alone_is_the_impulse_response)
{
    const dsp::device where;
    for (const auto& link :
         {fading("TDLC300", 1, 1, 100), fading("TDLD30", 2, 2, 1e6), fading("ETU", 1, 7, 1e4),
          dsp::fixed_link(random_samples<cfloat>(2 * 3 * 2203, 1), {2, 3, 5}),
          dsp::train_link(300, 2, 300, 750)}) {
        dsp::channel channel({link}, rate, {}, where);
        const auto x = random_samples<cfloat>(1201 * link.num_tx(), 2);
        BOOST_TEST(relative_error(run(channel, where, x, 3000), convolved(channel, x)) < 1e-5);
    }
}

BOOST_AUTO_TEST_CASE(the_fused_pipeline_is_multipath_then_the_receiver)
{
    const dsp::device where;
    const std::vector links{fading("EVA", 2, 5, 70), fading("EPA", 1, 5, 5)};
    dsp::channel_options quiet = seeded();
    quiet.start_sample = all_impairments().start_sample;
    dsp::channel fused(links, rate, all_impairments(), where),
        multipath(links, rate, quiet, where);
    auto receiver = dsp::channel::receiver(5, rate, all_impairments(), where);
    const auto x = random_samples<cfloat>(3 * 2503, 3);
    BOOST_TEST(relative_error(run(receiver, where, run(multipath, where, x, 5000), 700),
                              run(fused, where, x, 9000)) < 1e-6);
}

BOOST_AUTO_TEST_CASE(channels_with_no_seed_have_their_own_noise_and_tell_their_seed)
{
    const dsp::device where;
    const dsp::channel_options options{1};
    auto first = dsp::channel::receiver(1, rate, options, where),
         second = dsp::channel::receiver(1, rate, options, where),
         again = dsp::channel::receiver(1, rate, first.options(), where);
    const std::vector<cfloat> silence(20011);
    const auto noise = run(first, where, silence, 5000);
    double power = 0;
    for (const cfloat sample : run(second, where, noise, 5000))
        power += std::norm(sample);
    BOOST_TEST(std::abs(power / double(silence.size()) - 2) < 0.1);
    BOOST_TEST(relative_error(run(again, where, silence, 700), noise) < 1e-6);
}

BOOST_AUTO_TEST_CASE(device_and_threads_do_not_change_the_result)
{
    auto options = all_impairments();
    options.combine = false;
    const std::vector links{fading("EVA", 1, 2, 70), fading("TDLD30", 2, 1, 5e3)};
    const dsp::device where, cpu = dsp::device::cpu();
    dsp::channel one(links, rate, options, where), threaded(links, rate, options, cpu);
    threaded.set_threads(3);
    const auto x = random_samples<cfloat>(3 * 5003, 4);
    BOOST_TEST(relative_error(run(one, where, x, 900), run(threaded, cpu, x, 1e6)) < 3e-6);
}

BOOST_AUTO_TEST_CASE(the_cpu_gives_the_same_bits_for_any_threads_and_any_cut)
{
    // From 8 to 65,536 samples between the gains' points.
    const std::vector links{fading("ETU", 2, 5, 0), fading("EVA", 1, 5, 300),
                            fading("TDLC300", 1, 5, 1500), fading("TDLD30", 1, 5, 7e3),
                            fading("EPA", 1, 5, 1e4)};
    auto options = seeded(0.1);
    options.start_sample = 1003;
    const dsp::device cpu = dsp::device::cpu();
    const auto x = random_samples<cfloat>(6 * 10007, 4);
    const auto output = [&](int threads, std::size_t longest) {
        dsp::channel channel(links, rate, options, cpu);
        channel.set_threads(threads);
        return run(channel, cpu, x, longest);
    };
    const auto widest = output(1, 1e6);
    with_each_instruction_set([&] {
        const auto alone = output(1, 1e6);
        BOOST_TEST((output(16, 1e6) == alone));
        BOOST_TEST((output(3, 700) == alone));
        BOOST_TEST(relative_error(alone, widest) < 3e-6);
    });
}

BOOST_AUTO_TEST_CASE(calls_long_enough_for_tensor_cores_agree_with_short_ones)
{
    dsp::cdl_options moving{{dsp::antenna_array({8, 8}), dsp::antenna_array({1, 3})}};
    moving.rx_velocity = {20, 0, 0};
    moving.seed = 1;
    const auto wide = dsp::cdl_link("CDL-C", 1e-6, 3.5e9, moving);
    dsp::custom_options late;
    late.num_rx = 4;
    late.delay = 3001;
    const auto far = dsp::custom_link({1e-8, 2e-8, 4e-8, 1e-4, 1.01e-4, 1.02e-4, 1.03e-4},
                                      std::vector<double>(7), late);
    late.num_tx = 16;
    late.num_rx = 5;
    const auto crowded = dsp::custom_link({1e-8, 2e-8, 4e-8}, {0, 0, 0}, late);
    // One path passes a whole sample, one is born, and one is beyond the others' window.
    dsp::path_record record{{0, 0.005, 0.01, 0.03},
                            {0.975e-6, -1, 9e-5, 0.977e-6, 3e-6, 9e-5, 0.979e-6, 3.001e-6, 9e-5,
                             0.987e-6, 3.005e-6, 9e-5},
                            std::vector<cfloat>(12 * 12, {1e-6, 2e-6})};
    record.carrier_hz = 1e8;
    record.num_tx = 4;
    record.num_rx = 3;
    const auto drive = dsp::replay_link(record);
    dsp::site_options driving;
    driving.tx_array = dsp::antenna_array({1, 3});
    driving.rx_array = dsp::antenna_array({1, 2});
    driving.times = {0, 1};
    driving.gain_db = 100;
    const auto route =
        dsp::site_link("UMa", 3.5e9, {0, 0, 25}, {{300, 0, 1.5}, {330, 20, 1.5}}, driving);
    // More paths than a warp folds at once, with a gap that is longer than its window.
    std::vector<double> close(45);
    for (std::size_t p = 0; p < close.size(); p++)
        close[p] = double(p) * 1.3e-7 + (p > 20 ? 1e-5 : 0);
    late.num_tx = late.num_rx = 2;
    const auto dense = dsp::custom_link(close, std::vector<double>(close.size()), late);
    const dsp::device where, cpu = dsp::device::cpu();
    for (const std::vector<dsp::channel_link>& links :
         {std::vector{fading("TDLC300", 1, 4, 468), far}, // the finest grid that they take
          {fading("TDLD30", 2, 7, 100), fading("TDLC300", 1, 7, 0)},
          {fading("TDLC300", 2, 2, 100)},
          {fading("ETU", 1, 2, 70), dsp::train_link(300, 2, 300, 50, {1, 2, 7})},
          {drive},
          {route, dense},
          {route.reversed(), fading("TDLD30", 2, 3, 468)},
          {wide},
          {fading("TDLC300", 17, 5, 468), crowded},
          {wide.reversed()}})
        for (const auto& options : {seeded(), all_impairments()}) {
            // Over so many steps the devices' Wiener phases part, so short calls are its
            // reference.
            const dsp::device reference = options.linewidth_hz == 0 ? cpu : where;
            dsp::channel one(links, rate, options, where),
                other(links, rate, options, reference);
            const std::size_t count =
                600011 / std::max((one.num_outputs() + 3) / 4, one.num_inputs() / 8) /
                (where.is_gpu() ? 1 : 50);
            const auto x = random_samples<cfloat>(one.num_inputs() * count, 5);
            const double error =
                relative_error(run_whole(one, where, x), run(other, reference, x, 5000));
            BOOST_TEST_MESSAGE(links[0].summary() << ": error " << error);
            BOOST_TEST(error < 3e-6);
        }
}

BOOST_AUTO_TEST_CASE(long_calls_keep_a_nan_to_its_paths_and_take_any_level)
{
    const dsp::device where, cpu = dsp::device::cpu();
    for (const auto& [profile, antennas, level] : {std::tuple{"TDLC300", 1, 1e-25f},
                                                   {"TDLC300", 2, 1e25f},
                                                   {"TDLA30", 2, 1e-25f},
                                                   {"ETU", 4, 1.0f}}) {
        const std::vector links{fading(profile, antennas, antennas, 100)};
        dsp::channel one(links, rate, seeded(), where), other(links, rate, seeded(), cpu);
        const std::size_t count = (where.is_gpu() ? 2000003 : 20011) / antennas;
        auto x = random_samples<cfloat>(antennas * count, 6);
        for (cfloat& sample : x)
            sample *= level;
        x[1000] = NAN;
        x[x.size() - 3333] = {0, INFINITY};
        auto y = run_whole(one, where, x), expected = run_whole(other, cpu, x);
        std::size_t differing = 0;
        for (std::size_t i = 0; i < y.size(); i++) {
            const bool is_valid = std::isfinite(std::abs(expected[i]));
            differing += std::isfinite(std::abs(y[i])) != is_valid;
            y[i] = is_valid ? y[i] / level : 0;
            expected[i] = is_valid ? expected[i] / level : 0;
        }
        BOOST_TEST(differing == 0);
        BOOST_TEST(relative_error(y, expected) < 3e-6);
    }
}

BOOST_AUTO_TEST_CASE(long_calls_of_a_mesh_agree_with_short_ones)
{
    const dsp::device where;
    for (const auto& [radios, antennas, farthest] : {std::tuple{24, 1, 200}, {9, 3, 1500}}) {
        auto options = all_impairments();
        std::vector<dsp::channel_link> links;
        for (int to = 0; to < radios; to++) {
            for (int from = to ? 0 : 3; from < radios; from++) {
                dsp::tdl_options link;
                link.num_tx = antennas;
                link.num_rx = to == 1 ? 5 : antennas;
                link.doppler_hz = from % 2 ? 5 : 12;
                link.delay = (from * 131 + to * 17) % farthest;
                link.gain_db = -from;
                links.push_back(dsp::tdl_link(to % 2 ? "EVA" : "TDLD30", link));
                options.mesh.push_back({from, to});
            }
        }
        dsp::channel one(links, rate, options, where), other(links, rate, options, where);
        const auto x =
            random_samples<cfloat>(one.num_inputs() * (where.is_gpu() ? 150001 : 301), 8);
        BOOST_TEST(relative_error(run_whole(one, where, x), run(other, where, x, 1000)) < 3e-6);
    }
}

BOOST_AUTO_TEST_CASE(links_that_move_do_not_depend_on_the_cut_or_the_device)
{
    dsp::path_record record{{2e-5, 1e-4, 1.1e-4, 4e-4},
                            {0, 3e-5, 1e-9, -1, 1e-9, 9e-5, -1, 9e-5},
                            random_samples<cfloat>(8 * 3, 1)};
    record.carrier_hz = 1e9;
    record.num_rx = 3;
    dsp::replay_options repeating;
    repeating.period = 5e-4;
    const dsp::link_motion motion{{1e-4, 6e-4}, {1e-4, 1e-4 + 1e-8}, 2e9};
    const std::vector links{dsp::replay_link(record), dsp::replay_link(record, repeating),
                            dsp::moving_link(fading("TDLC300", 2, 3, 100), motion)};
    const dsp::device where, cpu = dsp::device::cpu();
    const auto x = random_samples<cfloat>(4 * 30011, 2);
    with_each_instruction_set([&] {
        dsp::channel one(links, rate, seeded(), where), other(links, rate, seeded(), cpu);
        BOOST_TEST(relative_error(run(one, where, x, 900), run(other, cpu, x, 1e6)) < 3e-6);
    });
}

BOOST_AUTO_TEST_CASE(ordinary_and_pinned_memory_in_uneven_pieces)
{
    const dsp::device where;
    const std::size_t count = 70001; // more than is staged at once
    const std::vector links{dsp::fixed_link(random_samples<cfloat>(2 * 5, 1), {1, 2})};
    auto x = random_samples<cfloat>(count, 5);
    dsp::channel reference(links, rate, seeded(0.1), where);
    const auto expected = run(reference, where, x, 1e9);

    const auto pinned = dsp::allocate_pinned(where, 2 * count * sizeof(cfloat));
    std::vector<cfloat> ordinary(2 * count);
    for (cfloat* y : {static_cast<cfloat*>(pinned.get()), ordinary.data()}) {
        dsp::channel channel(links, rate, seeded(0.1), where);
        const auto in = ports_of<const void*>(x.data(), 1, count);
        const auto in_rest = ports_of<const void*>(x.data(), 1, count, 11);
        const auto out = ports_of<void*>(y, 2, count),
                   out_rest = ports_of<void*>(y, 2, count, 997);
        channel.process({{in.data(), 11}, {in_rest.data(), count - 11}},
                        {{out.data(), 0}, {out.data(), 997}, {out_rest.data(), count - 997}});
        dsp::wait(where);
        BOOST_TEST(relative_error(std::vector<cfloat>(y, y + 2 * count), expected) < 1e-6);
        BOOST_CHECK_THROW(channel.process({{in.data(), 2}}, {{out.data(), 3}}),
                          std::invalid_argument);
    }
}

BOOST_AUTO_TEST_CASE(taps_are_replaced_on_every_call_from_host_or_device)
{
    const dsp::device where;
    const std::size_t count = 1009;
    const auto x = random_samples<cfloat>(count, 6),
               taps = random_samples<cfloat>(count + 1, 7);
    const dsp::array<cfloat> input(where, x), device_taps(where, taps);
    const auto output = poisoned<cfloat>(where, count);
    dsp::channel channel({dsp::fixed_link({0, 0})}, rate, {}, where);
    std::vector<cdouble> expected;
    in_odd_pieces(count, 300, 8, [&](std::size_t first, std::size_t piece) {
        channel.replace_taps((first % 2 ? device_taps.data() : taps.data()) + first);
        process(channel, input.data(), output.data(), count, first, piece);
        for (std::size_t n = first; n < first + piece; n++)
            expected.emplace_back(taps[first] * x[n] + (n ? taps[first + 1] * x[n - 1] : 0));
    });
    BOOST_TEST(relative_error(output.to_host(), expected) < 1e-6);
}

BOOST_AUTO_TEST_CASE(the_adjoint_follows_taps_and_delays_that_were_changed_before_its_call)
{
    const dsp::device where;
    const std::size_t count = 101;
    const auto x = random_samples<cfloat>(count, 6);
    const dsp::array<cfloat> input(where, x), output(where, count), gradient(where, count);
    dsp::channel channel({dsp::fixed_link({1})}, rate, {}, where);
    const auto check = [&](cfloat tap, std::size_t delay) {
        process(channel, input.data(), output.data(), count, 0, count);
        channel.adjoint(*channel.last_call(), input.data(), gradient.data());
        std::vector<cdouble> expected(count);
        for (std::size_t n = delay; n < count; n++)
            expected[n - delay] = std::conj(tap) * x[n];
        BOOST_TEST(relative_error(gradient.to_host(), expected) < 1e-6);
    };
    check(1, 0);
    channel.set_delay(3, 0);
    BOOST_CHECK_THROW(channel.last_call(), std::logic_error);
    check(1, 3);
    const cfloat tap{0, 2};
    channel.replace_taps(&tap);
    check(tap, 3);
}

BOOST_AUTO_TEST_CASE(a_running_batch_takes_new_delays_and_paths)
{
    const dsp::device where;
    const std::size_t count = 1009;
    const dsp::array<cfloat> input(where, random_samples<cfloat>(2 * count, 6));
    const auto both_streams = [&](dsp::channel& batch) {
        const auto output = poisoned<cfloat>(where, 2 * count);
        const void* const in = input.data();
        void* const out = output.data();
        batch.forget_input();
        batch.process_streams(&in, &out, count, {count, count});
        return output.to_host();
    };
    const auto link = [](const char* profile, std::int64_t delay) {
        dsp::cdl_options options;
        options.delay = delay;
        return dsp::cdl_link(profile, 100e-9, 3.5e9, options);
    };
    dsp::channel changed({link("CDL-A", 0)}, rate, {}, where, 2);
    changed.restart(0); // whose seed then holds for new paths too
    const auto check = [&](const char* profile, std::int64_t delay) {
        dsp::channel fresh({link(profile, delay)}, rate, seeded(), where, 2);
        BOOST_TEST(relative_error(both_streams(changed), both_streams(fresh)) < 1e-6);
    };
    check("CDL-A", 0);
    changed.set_delay(7, 0);
    check("CDL-A", 7);
    for (const char* profile : {"CDL-B", "CDL-C", "CDL-D", "CDL-A"}) {
        changed.replace_paths(link(profile, 0), 0);
        check(profile, 7);
    }
}

// Nothing waits between the calls, and their lengths lie on both sides of a tile's.
BOOST_AUTO_TEST_CASE(updates_keep_their_place_among_queued_calls)
{
    const dsp::device where;
    const std::size_t count = 30011, delay = 1021;
    const std::size_t tap_counts[] = {3, 1, 4, 67, 2, 601, 5, 1031, 70001, 7};
    const auto x = random_samples<cfloat>(count, 10);
    const dsp::array<cfloat> input(where, x);
    const auto output = poisoned<cfloat>(where, count);
    const auto stream = dsp::runtime_of(where).make_stream();
    dsp::channel channel({dsp::fixed_link({1}, {1, 1, delay})}, rate, {}, where);

    std::vector<cdouble> expected;
    std::size_t calls = 0, first_heard = 0, reach = delay;
    in_odd_pieces(count, 2000, 11, [&](std::size_t first, std::size_t piece) {
        const auto taps = random_samples<cfloat>(tap_counts[calls % 10], calls);
        const double gain_db = double(calls++ % 7) - 3;
        dsp::channel_update changes = dsp::changing(&dsp::channel_update::taps, taps);
        changes.gain_db = gain_db;
        channel.update(changes, stream.get());
        process(channel, input.data(), output.data(), count, first, piece, stream.get());

        first_heard = std::max(first_heard, first - std::min(first, reach));
        reach = delay + taps.size() - 1;
        for (std::size_t n = first; n < first + piece; n++) {
            cdouble sum;
            for (std::size_t l = 0; l < taps.size() && first_heard + delay + l <= n; l++)
                sum += cdouble(taps[l]) * cdouble(x[n - delay - l]);
            expected.push_back(sum * std::pow(10, gain_db / 20));
        }
    });
    BOOST_TEST(calls > 20u);
    BOOST_TEST(relative_error(output.to_host(stream.get()), expected) < 1e-5);
}

BOOST_AUTO_TEST_CASE(queued_changes_of_fading_and_receiver_equal_those_on_the_cpu)
{
    const std::size_t count = 9001;
    const auto x = random_samples<cfloat>(3 * count, 12);
    const auto changed_often = [&](const dsp::device& where) {
        dsp::channel channel({fading("TDLD30", 2, 2, 70), fading("EPA", 1, 2, 5)}, rate,
                             all_impairments(), where);
        const dsp::array<cfloat> input(where, x);
        const auto output = poisoned<cfloat>(where, 2 * count);
        const auto stream = dsp::runtime_of(where).make_stream();
        in_odd_pieces(count, 300, 13, [&](std::size_t first, std::size_t piece) {
            dsp::channel_update changes;
            changes.noise_power = first % 3 * 0.1;
            changes.frequency_offset_hz = first * 10.0;
            changes.linewidth_hz = first % 5 * 1e3;
            changes.link = first % 2;
            changes.doppler_hz = first % 7 * 1e4;
            channel.update(changes, stream.get());
            process(channel, input.data(), output.data(), count, first, piece, stream.get());
        });
        return output.to_host(stream.get());
    };
    BOOST_TEST(relative_error(changed_often(dsp::device()), changed_often(dsp::device::cpu())) <
               1e-5);
}

BOOST_AUTO_TEST_CASE(a_batch_has_the_streams_of_its_members_and_an_adjoint)
{
    constexpr std::size_t streams = 3, count = 1301;
    const dsp::device where;
    const std::vector<dsp::channel_link> links{
        fading("EVA", 2, 3, 70), dsp::fixed_link({1, 2, 3}, {1, 3}),
        dsp::moving_link(fading("EPA", 1, 3, 5), {{0, 1}, {1e-6, 2e-6}, 2e9})};
    dsp::channel_options options = all_impairments();
    options.noise_power = 0;
    dsp::channel batch(links, rate, options, where, streams);
    const std::vector<double> gains_db{0, -3, 6};
    batch.update_streams(&dsp::channel_update::gain_db, gains_db);

    const std::size_t inputs = batch.num_inputs() * count,
                      outputs = batch.num_outputs() * count;
    const auto x = random_samples<cfloat>(streams * inputs, 1),
               weights = random_samples<cfloat>(streams * outputs, 2);
    const dsp::array<cfloat> input(where, x), of_outputs(where, weights);
    const auto output = poisoned<cfloat>(where, weights.size()),
               of_inputs = poisoned<cfloat>(where, x.size());
    const auto first_inputs = ports_of<const void*>(input.data(), batch.num_inputs(), count);
    const auto first_outputs = ports_of<void*>(output.data(), batch.num_outputs(), count);
    BOOST_CHECK_THROW(batch.process(first_inputs.data(), first_outputs.data(), count),
                      std::invalid_argument);
    batch.process_streams(first_inputs.data(), first_outputs.data(), count, {inputs, outputs});
    const auto y = output.to_host();
    for (std::size_t stream = 0; stream < streams; stream++) {
        options.seed = dsp::member_seed(0, stream);
        dsp::channel alone(links, rate, options, dsp::device::cpu());
        alone.update(dsp::changing(&dsp::channel_update::gain_db, gains_db[stream]));
        const std::vector<cfloat> mine(&x[stream * inputs], &x[stream * inputs] + inputs),
            made(&y[stream * outputs], &y[stream * outputs] + outputs);
        BOOST_TEST(relative_error(made, run(alone, dsp::device::cpu(), mine, 500)) < 1e-5);
    }

    const auto call = batch.last_call();
    batch.adjoint(*call, of_outputs.data(), of_inputs.data());
    const auto dot = [](const std::vector<cfloat>& a, const std::vector<cfloat>& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), std::complex<double>(),
                                  std::plus(), [](cfloat one, cfloat other) {
                                      return std::complex<double>(std::conj(one) * other);
                                  });
    };
    BOOST_TEST(std::abs(dot(weights, y) - dot(of_inputs.to_host(), x)) <
               1e-5 * std::sqrt(std::abs(dot(y, y))));
    batch.update(dsp::changing(&dsp::channel_update::taps, {3, 2, 1}, 1));
    BOOST_CHECK_THROW(batch.adjoint(*call, of_outputs.data(), of_inputs.data()),
                      std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(a_batch_has_the_frequency_responses_of_its_members)
{
    constexpr std::size_t streams = 3;
    const dsp::device where;
    const dsp::channel_link link = dsp::cdl_link("CDL-D", 1e-7, 2e9, {{}, {9, 0, 0}});
    const std::vector<double> spreads{1e-7, 1e-6, 0}, frequencies{-1e6, 0, 3e6};
    const std::vector<std::int64_t> samples{65536, 0};
    dsp::channel batch({link}, rate, seeded(), where, streams);
    batch.update_streams(&dsp::channel_update::delay_spread, spreads);
    const auto output = poisoned<cfloat>(where, streams * samples.size() * frequencies.size());
    batch.frequency_response(samples, frequencies, output.data());

    std::vector<cfloat> expected;
    for (std::size_t stream = 0; stream < streams; stream++) {
        dsp::channel alone({link}, rate, seeded(), dsp::device::cpu());
        alone.restart(dsp::member_seed(0, stream));
        alone.update(dsp::changing(&dsp::channel_update::delay_spread, spreads[stream]));
        const auto h = alone.freeze_frequency_response()(samples, frequencies).values;
        expected.insert(expected.end(), h.begin(), h.end());
    }
    BOOST_TEST(relative_error(output.to_host(), expected) < 1e-5);
}

BOOST_AUTO_TEST_CASE(int16_saturates_and_counts_at_any_offset)
{
    const dsp::device where;
    dsp::channel_options options;
    options.input_type = options.output_type = "sc16";
    options.output_scale = 2;
    dsp::channel channel({dsp::fixed_link({1}, {1, 1, 1})}, rate, options, where);
    std::vector<dsp::sc16> x(2003);
    for (int n = 0; n < 2003; n++)
        x[n] = {std::int16_t(10 * n), std::int16_t(-n)};
    const dsp::array<dsp::sc16> input(where, x), output(where, x.size());
    in_odd_pieces(x.size(), 900, 9, [&](std::size_t first, std::size_t piece) {
        const void* in = input.data() + first;
        void* out = output.data() + first;
        channel.process_on_device(&in, &out, piece);
    });
    const auto y = output.to_host();
    for (int n = 0; n < 2002; n++)
        BOOST_REQUIRE(y[n + 1].i == std::min(20 * n, 32767) && y[n + 1].q == -2 * n);
    BOOST_TEST(channel.clipped() == 2002u - 1639u);
}
