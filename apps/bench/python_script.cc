// SPDX-License-Identifier: GPL-3.0-or-later
#include "python_script.h"

#include <boost/algorithm/string/replace.hpp>

#include <cstdio>
#include <filesystem>

namespace gr::cudsp::bench
{
namespace
{

std::string shell_word(const std::string& text)
{
    return " '" + boost::replace_all_copy(text, "'", R"('\'')") + "'";
}

} // namespace

std::string installed_path(const std::string& relative)
{
    return std::filesystem::read_symlink("/proc/self/exe").parent_path() / ".." / relative;
}

// Not by Boost.Process, which has no interface that both 1.74 and 1.88 accept.
std::string run_program(const std::vector<std::string>& words)
{
    std::string command;
    for (const std::string& word : words)
        command += shell_word(word);

    std::FILE* output = popen(command.c_str(), "r");
    std::string printed;
    for (int letter = 0; output && (letter = std::fgetc(output)) != EOF;)
        printed += char(letter);
    if (!output || pclose(output) != 0)
        throw std::runtime_error("this command failed:" + command.substr(0, 300) + "\n" +
                                 printed);
    return printed;
}

std::string run_script(const std::string& python, const std::string& script,
                       const std::vector<std::string>& arguments)
{
    std::vector<std::string> words{python, "-B",
                                   installed_path("share/gr-cudsp/bench/" + script)};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return run_program(words);
}

} // namespace gr::cudsp::bench
