// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/state/wiring.h"

#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"

namespace gr::cudsp::dsp
{
namespace
{

std::vector<link_ends> ends_of_links(std::int64_t count, const channel_options& options)
{
    check_count("the number of links", count, 1,
                options.mesh.empty() ? limits::links : limits::mesh_links);
    if (!options.mesh.empty()) {
        check_count("the number of the mesh's pairs of sender and receiver",
                    std::int64_t(options.mesh.size()), count, count);
        return options.mesh;
    }
    std::vector<link_ends> ends(count);
    for (std::int64_t number = 0; number < count; number++)
        ends[number] = {number, options.combine ? 0 : number};
    return ends;
}

/// The first input of each sender, and then the number of inputs.
std::vector<int> place_senders(const std::vector<channel_link>& links,
                               const std::vector<link_ends>& ends)
{
    std::vector<int> antennas;
    for (std::size_t number = 0; number < links.size(); number++) {
        const std::string name = " of link " + std::to_string(number);
        const std::size_t sender =
            check_count("the sender" + name, ends[number].sender, 0, limits::ports - 1);
        antennas.resize(std::max(antennas.size(), sender + 1));
        const int tx = links[number].num_tx();
        if (antennas[sender] && antennas[sender] != tx)
            reject("num_tx" + name, std::to_string(tx),
                   std::to_string(antennas[sender]) + " as in the other links of sender " +
                       std::to_string(sender));
        antennas[sender] = tx;
    }
    std::vector<int> first{0};
    for (const int count : antennas) {
        if (!count)
            throw std::invalid_argument("sender " + std::to_string(first.size() - 1) +
                                        " has no link; number the senders from 0, with no gap");
        first.push_back(first.back() + count);
    }
    return first;
}

} // namespace

wiring::wiring(const std::vector<channel_link>& given, const channel_options& options)
{
    const std::vector<link_ends> ends = ends_of_links(std::int64_t(given.size()), options);
    const std::vector<int> first_inputs = place_senders(given, ends);
    for (std::size_t number = 0; number < given.size(); number++) {
        const int last = int(receivers.size()) - 1, rx = given[number].num_rx();
        const std::int64_t receiver = ends[number].receiver;
        if (receiver == last + 1) {
            receivers.push_back({outputs, rx, 0});
            outputs += rx;
        } else if (receiver != last || receivers.empty()) {
            reject("the receiver of link " + std::to_string(number), std::to_string(receiver),
                   (number ? std::to_string(last) + " or " : "") + std::to_string(last + 1) +
                       ", since links are listed by their receivers, from 0");
        }
        receiver_ports& heard_by = receivers.back();
        if (rx != heard_by.antennas)
            reject("num_rx of link " + std::to_string(number), std::to_string(rx),
                   std::to_string(heard_by.antennas) + " as in link " +
                       std::to_string(number - heard_by.link_count) +
                       ", since combine sums them at one receiver");
        heard_by.link_count++;
        links.push_back({first_inputs[ends[number].sender], int(receiver)});
    }
    inputs =
        int(check_count("the number of input ports", first_inputs.back(), 1, limits::ports));
    check_count("the number of output ports", outputs, 1, limits::ports);
    shares_inputs = first_inputs.size() - 1 < given.size();
}

} // namespace gr::cudsp::dsp
