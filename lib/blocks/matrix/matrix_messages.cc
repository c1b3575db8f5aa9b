// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/block_extension.h"
#include "blocks/base/messages.h"
#include "blocks/base/ports.h"
#include "dsp/matrix/multiply_matrix.h"

namespace gr::cudsp
{
namespace
{

/// Gives multiply_matrix the matrices that come in messages, and routes its tags.
class matrix_messages final : public block_extension
{
public:
    explicit matrix_messages(const parts& of) : block_extension(of)
    {
        with_matrix([this](const auto& matrix) {
            d_block.set_tag_propagation_policy(
                gr::block::tag_propagation_policy_t(matrix.tag_policy()));
            using rows = std::decay_t<decltype(matrix.rows())>;
            listen(d_block, "set_A", [this](const auto& message) {
                if (!std::any_cast<bool>(d_holder.invoke("set_A", {rows_in<rows>(message)})))
                    dsp::reject("its shape", "new", "that of the present matrix");
            });
        });
    }

    void handle_tags(item_counts next) override
    {
        if (d_block.tag_propagation_policy() != gr::block::TPP_CUSTOM)
            return;
        with_matrix([&](const auto& matrix) {
            const auto& rows = matrix.rows();
            for (std::size_t input = 0; input < rows[0].size(); input++)
                for (const tag_t& tag : tags_on(d_block, int(input), next.ninput_items))
                    for (std::size_t output = 0; output < rows.size(); output++)
                        if (rows[output][input] != 0.0F)
                            d_block.detail()->add_item_tag(output, tag);
        });
    }

private:
    template <class Action>
    void with_matrix(const Action& action) const
    {
        using dsp::operations::multiply_matrix;
        if (d_operation.layout().inputs.sample.letter == 'F')
            action(static_cast<const multiply_matrix<gr_complex>&>(d_operation));
        else
            action(static_cast<const multiply_matrix<float>&>(d_operation));
    }

    static pmt::pmt_t element(const pmt::pmt_t& row, std::size_t i)
    {
        if (pmt::is_f32vector(row))
            return pmt::from_double(pmt::f32vector_ref(row, i));
        if (pmt::is_c32vector(row))
            return pmt::from_complex(pmt::c32vector_ref(row, i));
        return element_of(row, i);
    }

    template <class Rows>
    static Rows rows_in(const pmt::pmt_t& message)
    {
        if (!is_nested(message))
            dsp::reject("it", brief(message), "a vector or a tuple of rows");
        Rows rows(pmt::length(message));
        for (std::size_t i = 0; i < rows.size(); i++) {
            const pmt::pmt_t row = element(message, i);
            if (!is_nested(row) && !pmt::is_f32vector(row) && !pmt::is_c32vector(row))
                dsp::reject("a row", brief(row), "a vector, tuple, f32vector or c32vector");
            for (std::size_t k = 0; k < pmt::length(row); k++)
                add_weight(rows[i], element(row, k));
        }
        return rows;
    }

    static void add_weight(std::vector<float>& row, const pmt::pmt_t& value)
    {
        row.push_back(float(to_real("a weight", value)));
    }

    static void add_weight(std::vector<gr_complex>& row, const pmt::pmt_t& value)
    {
        row.emplace_back(pmt::is_complex(value) ? pmt::to_complex(value)
                                                : to_real("a weight", value));
    }
};

const extend_with<matrix_messages> matrix_messages_added("multiply_matrix");

} // namespace
} // namespace gr::cudsp
