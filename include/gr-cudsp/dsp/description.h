// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/limits.h>
#include <gr-cudsp/dsp/operation.h>

#include <any>
#include <typeinfo>

/// Operations, their settings and their other methods, by name. The tables are generated from
/// the description that lies beside each class.
namespace gr::cudsp::dsp
{

/// Each must hold exactly the type of its argument, such as std::int64_t or double.
using any_values = std::vector<std::any>;

struct argument {
    const char* name;
    const std::type_info* type;
    std::int64_t most_values = limits::taps; ///< of a list
};

/// A constructor or a method.
struct CUDSP_API callable {
    const char* name;
    std::vector<argument> arguments;

    /// Throws std::invalid_argument unless there is a value of the right type for each
    /// argument.
    void check(const any_values& given) const;
};

template <class Self>
struct method : callable {
    std::any (*run)(Self& self, const any_values& given);
};

/// Throws std::invalid_argument if there is none by that name.
template <class Callable>
const Callable& find_by_name(const std::vector<Callable>& all, const std::string& name)
{
    for (const Callable& one : all)
        if (one.name == name)
            return one;
    throw std::invalid_argument("there is no " + name);
}

/// The GNU Radio class that an operation's block is. Arrays have some types that blocks lack.
enum class block_kind { none, block, sync_block, sync_decimator, sync_interpolator };

/// One type variant of an operation. Its name has the suffix, as in "agc_cc".
struct CUDSP_API operation_description : callable {
    const char* family;     ///< the name of its description, as in "agc"
    const char* block_name; ///< what its block's name() gives
    block_kind kind;
    bool is_twin;
    std::unique_ptr<operation> (*make)(const placement& at, const any_values& given);
    std::vector<method<operation>> methods;

    /// Calls a setter, a getter or another method of an operation that this one made.
    std::any invoke(operation& self, const std::string& method_name,
                    const any_values& given = {}) const;
};

CUDSP_API const std::vector<operation_description>& operation_descriptions();

/// Throws std::invalid_argument if the library has no such operation.
CUDSP_API const operation_description& describe_operation(const std::string& name);

/// \param given a value for every argument
CUDSP_API std::unique_ptr<operation>
make_operation(const std::string& name, const placement& at, const any_values& given);

} // namespace gr::cudsp::dsp
