#include "base/text.h"

#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(Text, CountsAndLists) {
    EXPECT_EQ(counted(1, "vertex", "vertices"), "1 vertex");
    EXPECT_EQ(counted(1234567, "point"), "1,234,567 points");
    EXPECT_EQ(listed(std::vector<std::string>{"a", "b", "c"}, "or"), "a, b or c");
}

TEST(Text, QuotesOneShortLineWithoutCuttingACharacter) {
    EXPECT_EQ(inQuotes("a\nb"), "\"a b\"");
    EXPECT_EQ(inQuotes(std::string(59, 'a') + "绳索"), '"' + std::string(59, 'a') + "…\"");
}

TEST(Text, ParsesOnlyWholeFiniteNumbers) {
    EXPECT_EQ(parseNumber("+1.5e2"), 150);
    for (const char* bad : {"", "1x", "nan", "inf", "1e999", "+-1", "0x10"})
        EXPECT_FALSE(parseNumber(bad)) << bad;
}

}  // namespace
}  // namespace ropewalk
