// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/digital/bits/bit_tasks.h"
#include "dsp/operation/prelude.h"
#include "dsp/scan/scan.h"

namespace gr::cudsp::dsp::operations
{

class binary_slicer final : public operation
{
public:
    explicit binary_slicer(const placement& at);
    outcome process(const call& piece) override;
};

class pack_k_bits final : public operation
{
public:
    pack_k_bits(const placement& at, std::int64_t k);
    outcome process(const call& piece) override;
    std::size_t output_of(std::size_t input) const override { return input / d_k; }

private:
    int d_k;
};

class unpack_k_bits final : public operation
{
public:
    unpack_k_bits(const placement& at, std::int64_t k);
    outcome process(const call& piece) override;

private:
    int d_k;
};

class diff_decoder final : public operation
{
public:
    diff_decoder(const placement& at, std::int64_t modulus, std::int64_t coding);
    outcome process(const call& piece) override;

private:
    step_coding d_coding;
};

class diff_encoder final : public operation
{
public:
    diff_encoder(const placement& at, std::int64_t modulus, std::int64_t coding);
    outcome process(const call& piece) override;
    void reset() override;

    /// The last symbol outlives a run, as stock's does.
    void start_run() override {}

private:
    step_coding d_coding;
    array<std::uint64_t> d_totals;
    scratch d_blocks;
    scan_levels d_levels;
};

} // namespace gr::cudsp::dsp::operations
