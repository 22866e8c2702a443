#pragma once

#include <array>

/// Glyphs of the Material Icons font, as UTF-8.
namespace ropewalk::icons {

inline constexpr const char* select = "\ue569";
inline constexpr const char* polygon = "\ueb50";
inline constexpr const char* rope = "\ue922";
inline constexpr const char* arc = "\ue3fc";
inline constexpr const char* probe = "\ue55c";
inline constexpr const char* visible = "\ue8f4";
inline constexpr const char* hidden = "\ue8f5";
inline constexpr const char* locked = "\ue897";
inline constexpr const char* unlocked = "\ue898";
inline constexpr const char* remove = "\ue872";
inline constexpr const char* folder = "\ue2c7";
inline constexpr const char* file = "\ue24d";
inline constexpr const char* up = "\ue5d8";
inline constexpr const char* home = "\ue88a";
inline constexpr const char* close = "\ue5cd";
inline constexpr const char* warning = "\ue002";
inline constexpr const char* error = "\ue000";
inline constexpr const char* done = "\ue86c";
inline constexpr const char* layers = "\ue53b";
inline constexpr const char* frame = "\ue3b4";
inline constexpr const char* undo = "\ue166";
inline constexpr const char* redo = "\ue15a";
inline constexpr const char* expand = "\ue5cf";
inline constexpr const char* rectangle = "\ue3c6";
inline constexpr const char* ellipse = "\ue40c";
inline constexpr const char* transform = "\ue56b";
inline constexpr const char* hole = "\ue435";
inline constexpr const char* picture = "\ue3f4";
inline constexpr const char* model = "\ue564";
inline constexpr const char* pin = "\uf10d";
inline constexpr const char* search = "\ue8b6";
inline constexpr const char* flipAcross = "\ue8d4";
inline constexpr const char* flipDown = "\ue8d5";
inline constexpr const char* turn = "\ue41a";
inline constexpr const char* play = "\ue037";
inline constexpr const char* pause = "\ue034";
inline constexpr const char* step = "\ue044";
inline constexpr const char* reset = "\ue042";
inline constexpr const char* settle = "\ue258";
inline constexpr const char* openGroup = "\ue2c8";
inline constexpr const char* newGroup = "\ue2cc";
inline constexpr const char* collapsed = "\ue5cc";
inline constexpr const char* add = "\ue145";
inline constexpr const char* tag = "\ue892";
inline constexpr const char* link = "\ue157";
inline constexpr const char* pick = "\ue3b8";
inline constexpr const char* more = "\ue5d3";
inline constexpr const char* edit = "\ue3c9";
inline constexpr const char* stamp = "\ue982";
inline constexpr const char* alignLeft = "\ue00d";
inline constexpr const char* alignCentre = "\ue00f";
inline constexpr const char* alignRight = "\ue010";
inline constexpr const char* alignTop = "\ue00c";
inline constexpr const char* alignMiddle = "\ue011";
inline constexpr const char* alignBottom = "\ue015";
inline constexpr const char* spreadAcross = "\ue014";
inline constexpr const char* spreadDown = "\ue076";

inline constexpr std::array all{
    select,    polygon,   rope,        arc,        probe,    visible,     hidden,      locked,
    unlocked,  remove,    folder,      file,       up,       home,        close,       warning,
    error,     done,      layers,      frame,      undo,     redo,        expand,      rectangle,
    ellipse,   transform, hole,        picture,    pin,      search,      flipAcross,  flipDown,
    turn,      play,      pause,       step,       reset,    settle,      model,       openGroup,
    newGroup,  collapsed, add,         tag,        link,     pick,        more,        edit,
    stamp,     alignLeft, alignCentre, alignRight, alignTop, alignMiddle, alignBottom, spreadAcross,
    spreadDown};

}  // namespace ropewalk::icons
