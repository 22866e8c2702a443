#include "base/parsing/arithmetic.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(Arithmetic, FollowsTheUsualPrecedenceAndGivesDecimals) {
    const std::vector<std::pair<const char*, double>> cases{
        {"1472+32", 1504},   {" 2 + 3 * 4 ", 14},
        {"(2+3)*4", 20},     {"8/4/2", 1},
        {"5-3-1", 1},        {"-3*-2", 6},
        {"1--1", 2},         {"0.1+0.2", 0.3},
        {"1e3-1e-1", 999.9}, {"0.12345678901234566", 0.12345678901234566}};
    for (const auto& [text, value] : cases) EXPECT_EQ(evaluateArithmetic(text), value) << text;
}

TEST(Arithmetic, RefusesAnythingElse) {
    for (const char* text : {"", "1+", "*2", "(1", "1)", "1 2", "1/0", "two", "nan", "1e308*10"})
        EXPECT_EQ(evaluateArithmetic(text), std::nullopt) << text;
    EXPECT_EQ(evaluateArithmetic(std::string(1'000'000, '(') + "1"), std::nullopt);
}

}  // namespace
}  // namespace ropewalk
