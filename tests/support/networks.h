#pragma once

#include <string>

#include <fmt/format.h>

namespace ropewalk {

// The objects of scenes of tied ropes, as JSON without the list's brackets.

inline std::string simulatedRope(const std::string& name, const std::string& keys) {
    return fmt::format(
        R"({{"type": "rope", "name": "{}", "curve": "simulated", "profile": "tube", "width": 0.04, {}}})",
        name, keys);
}

inline std::string knotOn(const std::string& host, double along) {
    return fmt::format(R"({{"at": [0,0,0], "tie": {{"to": "{}", "along": {}}}}})", host, along);
}

/// Two deck ropes and two hand ropes, with 20 hangers and 600 links for each `size`. It is 12 m long for each
/// too, and pinned every 12 m.
inline std::string bridgeOfRopes(int size = 1) {
    std::string objects;
    for (const int side : {-1, 1}) {
        for (const auto& [name, y, slack] : {std::tuple("Deck", 5.0, 0.03), {"Hand", 6.2, 0.02}}) {
            std::string points;
            for (int pin = 0; pin <= size; ++pin)
                points += fmt::format("{}[{},{},{}]", pin > 0 ? "," : "", 12 * pin, y, 0.6 * side);
            objects +=
                simulatedRope(fmt::format("{} {}", name, side),
                              fmt::format(R"("segments": 110, "slack": {}, "mass": {}, "points": [{}])",
                                          slack, (y < 6 ? 40 : 4) * size, points)) +
                ",";
        }
        for (int i = 0; i < 10 * size; ++i) {
            const int span = i / 10;
            const double along = (span + (i % 10 + 1) / 11.0) / size;
            objects +=
                simulatedRope(fmt::format("Hanger {} {}", side, i),
                              fmt::format(R"("segments": 8, "slack": 0, "mass": 0.2, "points": [{}, {}])",
                                          knotOn(fmt::format("Hand {}", side), along),
                                          knotOn(fmt::format("Deck {}", side), along))) +
                ",";
        }
    }
    objects.pop_back();
    return objects;
}

/// Ten ropes that are tied across ten others at every crossing.
inline std::string netOfRopes() {
    std::string objects;
    for (int row = 0; row < 10; ++row)
        objects +=
            simulatedRope(
                fmt::format("Warp {}", row),
                fmt::format(R"("slack": 0.05, "segments": 33, "points": [[0,5,{0}], [11,5,{0}]])", row + 1)) +
            ",";
    for (int column = 1; column <= 10; ++column) {
        std::string points = fmt::format("[{},5,0]", column);
        for (int row = 0; row < 10; ++row) points += "," + knotOn(fmt::format("Warp {}", row), column / 11.0);
        objects += simulatedRope(fmt::format("Weft {}", column),
                                 fmt::format(R"("slack": 0.01, "segments": 3, "points": [{}, [{},5,11]])",
                                             points, column)) +
                   ",";
    }
    objects.pop_back();
    return objects;
}

}  // namespace ropewalk
