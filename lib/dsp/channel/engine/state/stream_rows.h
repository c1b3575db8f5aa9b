// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <optional>
#include <vector>

/// A table of settings has a row for each stream, but its last row serves all later streams
/// too. So streams cost nothing while they have the same settings.
namespace gr::cudsp::dsp
{

template <class Row>
struct stream_rows {
    const Row* rows;
    std::size_t count;

    CUDSP_HOST_DEVICE const Row& operator[](std::size_t stream) const
    {
        return rows[stream < count ? stream : count - 1];
    }
};

/// Calls change(row, value) for each row, if there is a `value`. Unless `each` is empty, it has
/// a value for each stream in place of that one.
template <class Row, class Change>
void change_rows(std::vector<Row>& rows, const std::optional<double>& value,
                 const std::vector<double>& each, const Change& change)
{
    if (!value)
        return;
    if (rows.size() < each.size())
        rows.resize(each.size(), Row(rows.back()));
    for (std::size_t stream = 0; stream < rows.size(); stream++)
        change(rows[stream], each.empty() ? *value : each[stream]);
}

} // namespace gr::cudsp::dsp
