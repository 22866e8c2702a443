#include "support/maps.h"

#include <cmath>

#include "assets/image.h"
#include "base/error.h"
#include "support/random.h"

namespace ropewalk {

void writeTileSheet(const Sandbox& box) {
    Image sheet{32, 8};
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x) {
            for (const int channel : {x * 8, y * 32, x % 8 * 32, 255})
                sheet.pixels.push_back(static_cast<std::uint8_t>(channel));
        }
    }
    box.write("tiles.png", encodePng(sheet));
}

std::string mapWith(const std::string& content, const std::string& attributes) {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" tilewidth="8" tileheight="8" {}>
 <tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8" tilecount="4" columns="4">
  <image source="tiles.png" width="32" height="8"/>
 </tileset>
 {}
</map>
)",
                       attributes, content);
}

std::string tileLayer(const std::string& csv, const std::string& attributes) {
    return fmt::format(R"(<layer {} width="4" height="2"><data encoding="csv">{}</data></layer>)", attributes,
                       csv);
}

Path writeLargeMap(const Sandbox& box, const std::string& name, int side) {
    writeTileSheet(box);
    Random random(1);
    std::string csv;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            csv += std::sin(x / 9.0) + std::sin(y / 4.0) > -0.5 ? static_cast<char>('0' + random.whole(1, 4))
                                                                : '0';
            csv += x + 1 < side ? "," : y + 1 < side ? ",\n" : "\n";
        }
    }
    const std::string size = fmt::format(R"(width="{0}" height="{0}")", side);
    return box.write(
        name, mapWith(fmt::format(R"(<layer id="1" name="Ground" {}><data encoding="csv">{}</data></layer>)",
                                  size, csv),
                      size));
}

void runTiled(const Sandbox& box, const std::string& command) {
    const Outcome outcome =
        box.run("QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=\"$PWD/tiled-settings\" timeout 100 " + command);
    if (outcome.status != 0) throw Error("{} failed: {}", command, outcome.err);
}

}  // namespace ropewalk
