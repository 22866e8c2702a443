#include "support/marked_up_level.h"

#include "support/testing.h"

namespace ropewalk {

Scene markedUpLevel() {
    return parsed(R"("ground": {"solid": true}, "room": {"properties": {"music": "calm"}},
                     "pick up": {"color": "#ffd866", "properties": {"score": 50, "spin": 1.5}},
                     "switch": {"properties": {"opens": {"link": null}, "spare": {"link": null}}})",
                  R"(
        {"type": "polygon", "name": "Coin", "parent": "World", "class": "pick up", "plane": "xy", "properties": {"spin": 2},
         "ellipse": {"centre": [1,-2], "size": [0.5,0.5]}},
        {"type": "polygon", "name": "Floor", "parent": "Solids", "class": "ground", "plane": "xy",
         "rectangle": {"centre": [5,-4.5], "size": [10,1]}},
        {"type": "polygon", "name": "Ramp", "parent": "Solids", "class": "ground", "plane": "xy",
         "rectangle": {"centre": [6,-2], "size": [2,0.5], "angle": 30}},
        {"type": "polygon", "name": "Ledge", "parent": "Solids", "class": "ground", "plane": "xy", "properties": {"one_way": true},
         "rectangle": {"centre": [3,-2.1], "size": [1,0.2], "angle": 180}},
        {"type": "group", "name": "Solids", "parent": "World"},
        {"type": "polygon", "name": "Puddle", "parent": "World", "plane": "xy", "ellipse": {"centre": [9,-1], "size": [1,0.5], "angle": -20}},
        {"type": "group", "name": "World", "class": "room"},
        {"type": "group", "name": "Logic", "parent": "World"},
        {"type": "probe", "name": "Lever", "parent": "Logic", "class": "switch", "position": [6.78,-1.55,0],
         "properties": {"opens": {"link": "Gate.1"}, "own": {"link": "Lever"}, "room": {"link": "World"}}},
        {"type": "polygon", "name": "Gate.1", "plane": "xy", "rectangle": {"centre": [8.5,-3.5], "size": [1,1]}})");
}

}  // namespace ropewalk
