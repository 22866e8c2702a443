#include "formats/csv/point_table.h"

#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

/// The points as "1.5 2|3 4|", with any warnings and error after them.
std::string readTable(const std::string& text) {
    const Sandbox box;
    InputFile input(box.write("p.csv", text));
    std::string points;
    std::string remarks;
    const auto onPoint = [&](const TablePoint& row) {
        const Vec3 at = row.coordinates;
        points +=
            row.count == 2 ? fmt::format("{} {}|", at.x, at.y) : fmt::format("{} {} {}|", at.x, at.y, at.z);
    };
    const std::string error = errorOf([&] {
        readPointTable(input, {onPoint, [&](const std::string& warning) { remarks += warning; }});
    });
    return points + remarks + (error == "no error" ? "" : error);
}

TEST(PointTable, ReadsTheSamePointsHoweverTheyWereSaved) {
    for (const char* text :
         {"1.5,-2\n3,4000.25\n", "1.5, -2\n+3, 4.00025e3", "\xEF\xBB\xBFx,y\r\n1.5,-2\r\n3,4000.25\r\n",
          "1.5,-2\r3,4000.25\r", "1.5\t-2\n3\t4000.25\n", "1,5;-2\n3;4000,25\n", "  1.5   -2\n  3  4000.25\n",
          "x|z\n1.5|-2\n3|4000.25\n", "\"1,5\",\"-2\"\n\"3\",\"4000,25\"\n", "X;Z\n1,5;\u22122\n3;4.000,25\n",
          "x,y\n1.5,-2\n3,\"4,000.25\"\n", "x;y\n1,5;-2\n3;4\u00a0000,25\n",
          "\n\n1.5,-2,,\n,,,\n\n3,4000.25,,\n\n", ",1.5,-2\n,3,4000.25\n",
          "Spawn points of level 2\n\n1.5,-2\n3,4000.25\n", "sep=;\nSurvey;2026\n;\nx;z\n1,5;-2\n3;4000,25\n",
          "Points as x z pairs\nx,z\n1.5,-2\n3,4000.25\n",
          "id,Z (m),note,X (m)\n1,-2,\"a,\nb\",1.5\n2,4000.25,,3\n"}) {
        EXPECT_EQ(readTable(text), "1.5 -2|3 4000.25|") << text;
    }
    EXPECT_EQ(readTable("z,name,Y,x\n3,a,2,1\n"), "1 2 3|");
    EXPECT_EQ(readTable("1,2,3\n"), "1 2 3|");
    EXPECT_EQ(readTable("x;y\n1,234;2\n"), "1.234 2|");
}

TEST(PointTable, NamesTheLineOfABadRow) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"1,2\n\n3,four\n", R"(p.csv: line 3: y must be a number, not "four")"},
             {"1,two\n3,4\n", "line 1: \"1,two\" is neither"},
             {"x,z\n1,2\n3\n", "line 3: z is missing"},
             {"x,z\nTotal,\n", "line 2: x must be a number"},
             {"1,2\n7\n", "line 2: has 1 cell"},
             {"1,2,3,4\n", "line 1: has 4 cells"},
             {"x,y\n1,5,2,5\n", "line 2: has 4 cells, but the header has 2"},
             {"1,2\nnan,2\n", "line 2: x must be a number"},
             {"1,2e9\n", "line 1: y must be within the limit"},
             {"x,y,X\n", "line 1: the header names x twice"},
             {"y,z\n1,2\n", "no x column"},
             {"x,y\n\"1,234\",2\n", "line 2: \"1,234\" could be a decimal or thousands"},
             {"x;y\n1.234;2\n1,5;2\n", "\"1.234\" could be a decimal or thousands"},
             {"x,y\n1,2\n\"3,4\n5,6\n", "line 3: a quote is opened and never closed"},
             {std::string("\xFF\xFEx\0,\0", 6), "save the table as CSV UTF-8"},
             {"just words\n", "line 1"},
             {std::string(2'000'000, '1'), "longer than the limit"}}) {
        EXPECT_THAT(readTable(text), HasSubstr(cause));
    }
}

TEST(PointTable, WarnsWhereItHasToAssume) {
    for (const char* empty : {"", "x,y\n"})
        EXPECT_THAT(readTable(empty), testing::EndsWith("p.csv: holds no points"));
    EXPECT_THAT(readTable("name,x,y\nGate,1,2\nTotal,1,2\n"),
                HasSubstr("line 3: is read as a point, though \"Total\""));
    EXPECT_THAT(readTable("lon,lat\n1,2\n"), testing::AllOf(HasSubstr("1 2|"), HasSubstr("read in order")));
    EXPECT_THAT(readTable("1,2,3\n4,5\n"),
                testing::AllOf(HasSubstr("1 2 3|4 5|"), HasSubstr("line 2: has 2 numbers")));
}

}  // namespace
}  // namespace ropewalk
