// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/divisor.h"
#include "dsp/channel/engine/batch/slab.h"
#include "dsp/channel/link/cluster_draw.h"
#include "dsp/channel/link/cluster_table.h"

/// Each stream's own draw of a CDL link, made on the device: what ray_table is for the first.
namespace gr::cudsp::dsp
{

/// A cluster_table in the device's memory.
struct placed_clusters {
    struct side {
        array<std::complex<float>> responses;
        array<std::int32_t> dopplers;
    };

    array<cluster_entry> clusters;
    side departure, arrival;

    placed_clusters(const cluster_table& table, const device& where)
        : clusters(where, table.clusters), departure{{where, table.departure.responses},
                                                     {where, table.departure.dopplers}},
          arrival{{where, table.arrival.responses}, {where, table.arrival.dopplers}}
    {
    }
};

struct drawn_ray {
    cf32 gain[4];           ///< as ray::gain
    int departure, arrival; ///< directions of the cluster_table
};

/// A column for each cluster of each stream.
struct draw_clusters {
    slab_links links;
    const cluster_entry* clusters;
    int cluster_count, ray_count;
    const std::int32_t *departure_dopplers, *arrival_dopplers;
    drawn_ray* drawn; ///< [stream][ray]

    CUDSP_HOST_DEVICE void operator()(int column, int) const
    {
        const int place = column / cluster_count, number = column % cluster_count;
        const link_entry& link = links[place];
        const cluster_entry cluster = clusters[number];
        const cluster_draw draw(link.seed, link.draw_number, number);
        const auto direction = [&](int azimuth, int zenith) {
            return (number * cluster_rays + azimuth) * cluster_rays + zenith;
        };
        for (int k = 0; k < cluster.ray_count; k++) {
            const std::uint8_t* const offsets = draw.offsets[k];
            drawn_ray made{{{cluster.amplitude, 0}, {}, {}, {-cluster.amplitude, 0}},
                           direction(offsets[0], offsets[2]),
                           direction(offsets[1], offsets[3])};
            for (int i = 0; i < 4 && cluster.ray_count > 1; i++) {
                const float angle = two_pi * 0x1p-32f * float(std::int32_t(draw.phases[k][i]));
                made.gain[i] = (i == 0 || i == 3 ? cluster.amplitude : cluster.crossed) *
                               cf32{cosf(angle), sinf(angle)};
            }
            const std::int64_t doppler = std::int64_t{departure_dopplers[made.departure]} +
                                         arrival_dopplers[made.arrival];
            const int ray = cluster.first_ray + k;
            drawn[std::size_t(place) * ray_count + ray] = made;
            const_cast<std::int32_t*>(link.ray_frequencies)[ray] =
                std::int32_t(doppler > INT32_MAX    ? INT32_MAX
                             : doppler < -INT32_MAX ? -INT32_MAX
                                                    : doppler);
        }
    }
};

/// A column for each of the model's transmit antennas of each ray, and a row for each stream.
struct apply_antennas {
    slab_links links;
    const drawn_ray* drawn;
    int ray_count;
    divisor senders;
    const cf32 *departure_responses, *arrival_responses;

    CUDSP_HOST_DEVICE void operator()(int column, int place) const
    {
        const link_entry& link = links[place];
        const std::size_t number = senders.quotient(column), sender = senders.remainder(column);
        const std::size_t hearers = link.is_reversed ? link.num_tx : link.num_rx;
        const drawn_ray& ray = drawn[std::size_t(place) * ray_count + number];
        const cf32* const sent =
            departure_responses + 2 * (std::size_t(ray.departure) * senders.value + sender);
        const cf32 first = multiply_add(ray.gain[0], sent[0], ray.gain[1] * sent[1]),
                   second = multiply_add(ray.gain[2], sent[0], ray.gain[3] * sent[1]);

        const cf32* heard = arrival_responses + 2 * hearers * ray.arrival;
        const std::size_t stride = link.is_reversed ? senders.value : 1;
        cf32* gain = const_cast<cf32*>(link.ray_gains) + number * senders.value * hearers +
                     (link.is_reversed ? sender : sender * hearers);
        for (std::size_t hearer = 0; hearer < hearers; hearer++, heard += 2, gain += stride)
            *gain = multiply_add(heard[0], first, heard[1] * second);
    }
};

} // namespace gr::cudsp::dsp
