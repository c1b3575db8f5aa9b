// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gnuradio/block.h>

#include <unordered_map>

namespace gr::cudsp::transport
{

/// Finds the loops of a flowgraph, with the streams' directions ignored. Only on a loop can
/// branches wait for each other. The nodes are the blocks and the buffers; the edges are ports.
class loops
{
public:
    /// \param blocks a connected flowgraph
    explicit loops(const std::vector<gr::block_sptr>& blocks);

    /// Two ports have the same number if and only if some loop passes through both.
    std::size_t group(const gr::buffer& buffer, const gr::block& block) const;

private:
    struct node {
        std::vector<node*> neighbours;
        const node* parent = nullptr;
        std::size_t order = 0; ///< in the search, from 1
        std::size_t reach = 0; ///< the least order that it or a descendant has an edge to
        std::size_t group = 0; ///< of the edge to its parent
    };

    void join(const gr::buffer& buffer, const gr::block& block);
    void search(node& here, const node* parent);

    std::unordered_map<const void*, node> d_nodes;
    std::vector<node*> d_in_order;
};

} // namespace gr::cudsp::transport
