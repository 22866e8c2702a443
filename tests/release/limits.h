#pragma once

#include <filesystem>
#include <string>

#include <fmt/format.h>

#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {

inline std::string repeated(const std::string& piece, std::size_t times) {
    std::string text;
    text.reserve(piece.size() * times);
    for (std::size_t i = 0; i < times; ++i) text += piece;
    return text;
}

class Limits : public testing::Test {
protected:
    /// The caps end the program with a signal, or with a lack of memory, where a limit is enforced too late.
    Outcome capped(const std::string& arguments, int megabytes = 200) const {
        return box.run(
            fmt::format("ulimit -v {}; ulimit -t 40; timeout 200 ropewalk {}", 1024 * megabytes, arguments));
    }
    void expectRefused(const std::string& arguments, const std::string& limit, int megabytes = 200) const {
        const Outcome outcome = capped(arguments, megabytes);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(limit)) << arguments;
        EXPECT_FALSE(std::filesystem::exists(box / "out.json"));
    }
    void expectSceneRefused(const std::string& objects, const std::string& limit, int megabytes = 200) const {
        box.write("a.json", sceneWith(objects, 2));
        expectRefused("info a.json", limit, megabytes);
    }
    void expectImportRefused(const std::string& name, const std::string& text, const std::string& limit,
                             int megabytes = 200) const {
        box.write(name, text);
        expectRefused("import " + name + " -o out.json", limit, megabytes);
    }

    Sandbox box;
};

}  // namespace ropewalk
