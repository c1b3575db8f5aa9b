// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/operation/prelude.h"
#include "dsp/scratch.h"

namespace gr::cudsp::dsp::operations
{

/// Runs an operation whose streams are rows on vectors, by transposing them on either side.
class vector_transposer
{
public:
    /// The placement with a stream for each element. Throws if there would be too many.
    static placement for_elements(placement at, std::int64_t vlen);

    /// Makes `layout`, which is of the streams in rows, that of the vectors.
    vector_transposer(io_layout& layout, std::size_t vlen);

    outcome process(const operation& self, call piece,
                    const std::function<outcome(const call&)>& process_rows);

    /// Output items that make rows long enough to be quick.
    std::size_t batch_items(const operation& self, std::size_t of_one_stream) const;

private:
    std::size_t d_vlen;
    scratch d_input, d_output;
};

/// What the key `streams: vlen` of a description makes of an operation that holds many streams
/// and has one port on each side: each element of a vector is a stream.
template <class Operation>
class on_vectors final : public Operation
{
public:
    template <class... Arguments>
    on_vectors(const placement& at, std::int64_t vlen, const Arguments&... arguments)
        : Operation(vector_transposer::for_elements(at, vlen), arguments...),
          d_transposer(this->d_layout, vlen)
    {
    }

    outcome process(const call& piece) override
    {
        return d_transposer.process(
            *this, piece, [this](const call& rows) { return Operation::process(rows); });
    }

    std::size_t batch_items() const override
    {
        return d_transposer.batch_items(*this, Operation::batch_items());
    }

private:
    vector_transposer d_transposer;
};

} // namespace gr::cudsp::dsp::operations
