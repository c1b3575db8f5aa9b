// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y[nD + d] = symbol_table[x[n] D + d], and 0 outside the table.
///
/// The block has any number of ports, and logs the first index that lies outside the table. A
///     message or a
/// tag set_symbol_table that holds a vector replaces the table. A tag acts exactly at its item.
///
/// symbol_table: D values for each index.
/// D: outputs for each input; 1 to 2**16.
template <class Index, class T>
class chunks_to_symbols : public operation_block<sync_interpolator>
{
public:
    using sptr = std::shared_ptr<chunks_to_symbols>;
    using operation_block<sync_interpolator>::operation_block;

    static sptr make(
        const std::vector<T>& symbol_table,
        std::int64_t D = 1,
        const std::string& device = "auto")
    {
        return create<chunks_to_symbols>(
            std::is_same_v<chunks_to_symbols, chunks_to_symbols<std::uint8_t, std::complex<float>>> ? "chunks_to_symbols_bc" :
            std::is_same_v<chunks_to_symbols, chunks_to_symbols<std::uint8_t, float>> ? "chunks_to_symbols_bf" :
            std::is_same_v<chunks_to_symbols, chunks_to_symbols<std::int16_t, std::complex<float>>> ? "chunks_to_symbols_sc" :
            std::is_same_v<chunks_to_symbols, chunks_to_symbols<std::int16_t, float>> ? "chunks_to_symbols_sf" :
            std::is_same_v<chunks_to_symbols, chunks_to_symbols<std::int32_t, std::complex<float>>> ? "chunks_to_symbols_ic" :
            std::is_same_v<chunks_to_symbols, chunks_to_symbols<std::int32_t, float>> ? "chunks_to_symbols_if" :
            "such a block",
            {symbol_table, D}, device);
    }

    /// The present symbol_table.
    std::vector<T> symbol_table() const
    {
        return std::any_cast<std::vector<T>>(invoke("symbol_table", {}));
    }

    /// Changes symbol_table: D values for each index.
    void set_symbol_table(const std::vector<T>& symbol_table)
    {
        invoke("set_symbol_table", {symbol_table});
    }

    /// Outputs for each input.
    std::int64_t D() const
    {
        return std::any_cast<std::int64_t>(invoke("D", {}));
    }

    /// Whether an index has been outside the table, in the calls that have finished.
    bool met_bad_index() const
    {
        return std::any_cast<bool>(invoke("met_bad_index", {}));
    }
};

using chunks_to_symbols_bc = chunks_to_symbols<std::uint8_t, std::complex<float>>;
using chunks_to_symbols_bf = chunks_to_symbols<std::uint8_t, float>;
using chunks_to_symbols_sc = chunks_to_symbols<std::int16_t, std::complex<float>>;
using chunks_to_symbols_sf = chunks_to_symbols<std::int16_t, float>;
using chunks_to_symbols_ic = chunks_to_symbols<std::int32_t, std::complex<float>>;
using chunks_to_symbols_if = chunks_to_symbols<std::int32_t, float>;

} // namespace gr::cudsp
