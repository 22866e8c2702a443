#include <nlohmann/json.hpp>

#include "scene/file/versioning.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

enum class Lamp { Bulb, Laser };

int versionNeededBy(Lamp lamp) {
    return lamp == Lamp::Laser ? 2 : 1;
}
constexpr std::array<std::string_view, 2> choiceWords(Lamp /*any*/) {
    return {"bulb", "laser"};
}

/// A kind as a later release might have it, with keys from versions 1, 2 and 3.
struct Beacon {
    double range = 1;
    double drag = 0;
    bool blinks = false;
    Lamp lamp = Lamp::Bulb;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"range"}, self.range...);
        visit(Field{.key = "air_drag", .since = 2}, self.drag...);
        visit(Field{.key = "blinks", .since = 3}, self.blinks...);
        visit(Field{"lamp"}, self.lamp...);
    }
};

TEST(Versioning, ASaveNeedsOnlyTheNewestKeyThatIsUsed) {
    EXPECT_EQ(ropewalk::versionNeededBy(Beacon{.range = 5}), 1);
    EXPECT_EQ(ropewalk::versionNeededBy(Beacon{.drag = 0.5}), 2);
    EXPECT_EQ(ropewalk::versionNeededBy(Beacon{.lamp = Lamp::Laser}), 2);
    EXPECT_EQ(ropewalk::versionNeededBy(Beacon{.drag = 0.5, .blinks = true}), 3);
}

TEST(Versioning, ANewerKeyInAnOlderFileIsTheUsersOwn) {
    const Json json = Json::parse(R"({"range": 2, "air_drag": 0.5, "blinks": "often"})");
    const Path folder;
    for (const int version : {1, 2}) {
        Beacon beacon;
        Warnings warnings;
        FieldReader reader(json, "a.json", folder, version);
        reader.readAll(beacon);
        EXPECT_EQ(beacon.range, 2);
        EXPECT_EQ(beacon.drag, version == 1 ? 0 : 0.5);
        UnknownKeys kept{{"blinks", R"("often")"}};
        if (version == 1) kept["air_drag"] = "0.5";
        EXPECT_EQ(reader.leftovers(warnings), kept);
    }
}

TEST(Versioning, SavingInANewerVersionRenamesTheUsersKeysThatWouldTakeEffect) {
    const UnknownKeys own{{"AirDrag", "1"}, {"air_drag", "2"}, {"blinks", "3"}, {"x-air_drag", "4"}};
    UnknownKeys keys = own;
    Warnings warnings;
    renameClashingKeys(Beacon(), 1, keys, "a.json", warnings);
    EXPECT_EQ(keys, own);
    EXPECT_THAT(warnings, IsEmpty());

    renameClashingKeys(Beacon(), 2, keys, "a.json", warnings);
    EXPECT_EQ(keys,
              (UnknownKeys{{"x-AirDrag", "1"}, {"x-x-air_drag", "2"}, {"blinks", "3"}, {"x-air_drag", "4"}}));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(R"(a.json: your key "AirDrag" is saved as "x-AirDrag")"),
                                      HasSubstr(R"("air_drag" is saved as "x-x-air_drag")")));
}

}  // namespace

}  // namespace ropewalk
