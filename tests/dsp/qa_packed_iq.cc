// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/packing/packed_iq.h"
#include "support/support.h"

using namespace gr::cudsp;

namespace
{

/// The integer with this number, read one bit at a time.
int integer_at(const std::vector<std::uint8_t>& bytes, std::size_t index, int bits)
{
    int value = 0;
    for (std::size_t bit = index * bits; bit < (index + 1) * bits; bit++) {
        const int set = bytes.at(bit / 8) >> (7 - bit % 8) & 1;
        value = bit == index * bits ? -set : 2 * value + set;
    }
    return value;
}

} // namespace

BOOST_AUTO_TEST_CASE(samples_of_any_size_are_unpacked_from_any_place)
{
    const dsp::device where;
    std::mt19937 generator(1);
    for (int bits = 4; bits <= 16; bits++) {
        for (const std::size_t count : {1, 3, 7, 17, 31, 1031}) {
            const std::size_t first = generator() % 9;
            std::vector<std::uint8_t> bytes(dsp::packed_bytes(first + count, bits));
            std::generate(bytes.begin(), bytes.end(), std::ref(generator));
            const dsp::array<std::uint8_t> input(where, bytes);
            const dsp::array<float> output(where, std::vector<float>(2 * count + 2, 9));
            dsp::unpack_iq{input.data(), first, count, bits,
                           reinterpret_cast<dsp::cf32*>(output.data())}
                .enqueue({where});

            std::vector<float> expected(output.size(), 9);
            for (std::size_t i = 0; i < 2 * count; i++)
                expected[i] =
                    std::ldexp(float(integer_at(bytes, 2 * first + i, bits)), 1 - bits);
            BOOST_REQUIRE_MESSAGE(output.to_host() == expected, bits << " bits, " << count);
        }
    }
}

BOOST_AUTO_TEST_CASE(packing_rounds_saturates_and_writes_only_its_own_bytes)
{
    const dsp::device where;
    for (int bits = 4; bits <= 16; bits++) {
        for (const std::size_t count : {3, 8, 13, 2053}) {
            std::vector<float> x = testing::random_samples<float>(2 * count, bits);
            std::copy_n(std::array{NAN, INFINITY, -1.0F, 1.0F}.begin(), 4, x.begin());
            const dsp::array<float> input(where, x);
            const std::size_t size = dsp::packed_bytes(count, bits);
            const dsp::array<std::uint8_t> output(where,
                                                  std::vector<std::uint8_t>(size + 16, 7));
            dsp::pack_iq{reinterpret_cast<dsp::cf32*>(input.data()), count, bits, output.data()}
                .enqueue({where});

            const std::vector<std::uint8_t> bytes = output.to_host();
            const double one = 1 << (bits - 1);
            for (std::size_t i = 0; i < x.size(); i++)
                BOOST_REQUIRE_EQUAL(
                    integer_at(bytes, i, bits),
                    std::isnan(x[i]) ? 0
                                     : std::clamp(std::nearbyint(x[i] * one), -one, one - 1));
            BOOST_REQUIRE_EQUAL(bytes[size - 1] % (1 << (8 * size - 2 * count * bits)), 0);
            BOOST_REQUIRE_EQUAL(std::count(bytes.begin() + size, bytes.end(), 7), 16);
        }
    }
}
