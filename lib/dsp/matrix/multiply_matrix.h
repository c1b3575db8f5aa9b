// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/matrix/port_matrix.h"
#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

template <class T>
class multiply_matrix final : public operation
{
public:
    using matrix = std::vector<std::vector<T>>;

    multiply_matrix(const placement& at, const matrix& rows, std::int64_t tag_policy)
        : operation(at, {ports_for("columns", rows.empty() ? 0 : rows[0].size()),
                         ports_for("rows", rows.size())}),
          d_rows(rows), d_product(product_of(rows)), d_tag_policy(tag_policy)
    {
        constexpr std::int64_t one_to_one = 2, custom = 3;
        check_count("tag_propagation_policy", tag_policy, 0, custom);
        if (tag_policy == one_to_one && rows.size() != rows[0].size())
            reject("tag_propagation_policy", "one to one", "another, since A is not square");
    }

    const matrix& rows() const { return d_rows; }

    /// For its block: a gr::block::tag_propagation_policy_t.
    std::int64_t tag_policy() const { return d_tag_policy; }

    bool set_rows(const matrix& rows)
    {
        if (rows.size() != d_rows.size() || rows[0].size() != d_rows[0].size())
            return false;
        d_product = product_of(rows);
        d_rows = rows;
        return true;
    }

    outcome process(const call& piece) override
    {
        d_product.process(piece, queue_of(*this, piece));
        return piece;
    }

private:
    static port_list ports_for(const std::string& lines, std::size_t count)
    {
        check_count("the number of A's " + lines, std::int64_t(count), 1, limits::ports);
        return many_ports<T>(count, count);
    }

    port_matrix<native<T>> product_of(const matrix& rows) const
    {
        std::vector<native<T>> weights;
        for (std::size_t row = 0; row < rows.size(); row++) {
            const std::string name = "A[" + std::to_string(row) + "]";
            const auto columns = std::int64_t(rows[0].size());
            if (rows[row].size() != rows[0].size())
                reject("the length of " + name, std::to_string(rows[row].size()),
                       std::to_string(columns) + ", as the first row's");
            for (const T weight : check_values(name, rows[row], columns))
                weights.push_back(to_native(weight));
        }
        return {where(), weights, rows.size()};
    }

    matrix d_rows;
    port_matrix<native<T>> d_product;
    std::int64_t d_tag_policy;
};

} // namespace gr::cudsp::dsp::operations
