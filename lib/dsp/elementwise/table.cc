// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/elementwise/table.h"

#include <gr-cudsp/dsp/elementwise/describe.h>

namespace gr::cudsp::dsp
{
namespace
{

template <class... Functors>
void add_operations(std::vector<light_operation>& operations, type_list<Functors...>)
{
    (operations.push_back(describe<Functors>()), ...);
}

// Never freed: blocks may outlive this library's statics.
const std::vector<light_operation>& all_operations()
{
    static const auto* const all = [] {
        auto* operations = new std::vector<light_operation>;
        for_each_functor_list([&](auto list) { add_operations(*operations, list); });
        if constexpr (CUDSP_HAVE_CUDA) {
            const std::vector<light_kernel> kernels = functor_kernels_cuda();
            for (std::size_t i = 0; i < kernels.size(); i++)
                (*operations)[i].on_gpu = kernels[i];
        }
        return operations;
    }();
    return *all;
}

} // namespace

const light_operation& find_functor(const std::type_info& functor)
{
    for (const light_operation& operation : all_operations())
        if (*operation.type == functor)
            return operation;
    throw std::invalid_argument(std::string("the functor ") + functor.name() +
                                " is not in gr-cudsp's table: describe() it");
}

} // namespace gr::cudsp::dsp
