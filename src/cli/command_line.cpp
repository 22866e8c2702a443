#include "cli/command_line.h"

#include <algorithm>
#include <sstream>

#include <fmt/ranges.h>
#include <CLI/CLI.hpp>

#include "base/error.h"
#include "base/text.h"
#include "cli/commands.h"
#include "desktop/desktop.h"
#include "physics/simulation.h"
#include "scene/references.h"

namespace ropewalk {
namespace {

constexpr int checkFailed = 1;
constexpr int badInput = 2;

/// The values of all the options. Only those of the chosen subcommand are filled in.
struct Arguments {
    std::string scene;
    std::string points;
    std::string output;
    bool json = false;
    bool force = false;
    bool failed = false;
    std::optional<double> seconds;
    ExportSettings exported;
    ImportSettings imported;
};

/// An option that takes one of an enumeration's words.
template <class Choice, class Target>
void addChoice(CLI::App& command, const std::string& flag, const std::string& help, Target& target) {
    const auto choose = [flag, &target](const std::string& word) {
        const auto words = choiceWords(Choice());
        const auto found = std::ranges::find(words, lowerCase(word));
        if (found == words.end())
            throw Error("{} must be {}, not {}", flag,
                        listed(std::vector<std::string>(words.begin(), words.end()), "or"), inQuotes(word));
        target = static_cast<Choice>(found - words.begin());
    };
    command.add_option_function<std::string>(flag, choose, help)
        ->type_name(fmt::format("{}", fmt::join(choiceWords(Choice()), "|")));
}

CLI::Option& addNumber(CLI::App& command, const std::string& flag, Range range, const std::string& help,
                       std::optional<double>& value) {
    const auto read = [flag, range, &value](const std::string& text) {
        value = parseNumber(text);
        if (!value) throw Error("{} must be a number, not {}", flag, inQuotes(text));
        if (!range.holds(*value)) throw Error("{} {}", flag, range.complaint(*value));
    };
    return *command.add_option_function<std::string>(flag, read, help);
}

Vec2 parseSize(const std::string& text, std::string_view flag, std::string_view example) {
    const std::size_t by = text.find_first_of("xX");
    const Vec2 size(parseNumber(text.substr(0, by)).value_or(0.5),
                    by == std::string::npos ? 0.5 : parseNumber(text.substr(by + 1)).value_or(0.5));
    if (size != glm::floor(size))
        throw Error("{} must be a width and a height such as {}, not {}", flag, example, inQuotes(text));
    const Range& range = exportSizeRange;
    if (!range.holds(size.x) || !range.holds(size.y))
        throw Error("{} must be from 1 to the limit of {} pixels a side, not {}", flag, range.most, text);
    return size;
}

template <class Member>
std::string listFormats(Member Format::*ability) {
    std::string list = "Formats:";
    for (const Format& format : formats()) {
        if (format.*ability != nullptr) list += fmt::format("\n  {:<13}{}", format.ending, format.title);
    }
    return list;
}

CLI::App& addCommand(CLI::App& app, const std::string& name, const std::string& summary,
                     Arguments& arguments) {
    CLI::App& command = *app.add_subcommand(name, summary);
    command.add_option("SCENE", arguments.scene, "The scene file")->required()->type_name("");
    return command;
}

void addContains(CLI::App& app, Arguments& arguments) {
    CLI::App& command = addCommand(
        app, "contains", "Say which polygons hold each probe, or each point of a CSV file", arguments);
    const char* help = "Rows of x,y,z or of two plane coordinates; - is standard input";
    const CLI::Option* points = command.add_option("--points", arguments.points, help)->type_name("FILE");
    command.callback([&arguments, points] {
        runContains(arguments.scene,
                    points->count() > 0 ? std::optional<Path>(arguments.points) : std::nullopt);
    });
}

void addInfo(CLI::App& app, Arguments& arguments) {
    CLI::App& command = addCommand(app, "info", "Print each object's measurements and problems", arguments);
    command.add_flag("--json", arguments.json, "Print JSON, for programs");
    command.callback([&] { runInfo(arguments.scene, arguments.json); });
}

void addCheck(CLI::App& app, Arguments& arguments) {
    addCommand(app, "check", "Check pinned results, outlines, links and properties; exit 1 if one fails",
               arguments)
        .callback([&] { arguments.failed = !runCheck(arguments.scene); });
}

void addExport(CLI::App& app, Arguments& arguments) {
    CLI::App& command =
        addCommand(app, "export", "Write the scene in the format that OUT's ending names", arguments);
    ExportSettings& settings = arguments.exported;
    command.add_option("-o,--output", settings.target, "The file to write")->required()->type_name("OUT");
    const auto setOnly = [&](const std::vector<std::string>& names) {
        settings.only = referencesByName(names);
    };
    command
        .add_option_function<std::vector<std::string>>("--only", setOnly,
                                                       "Export only this object; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    addChoice<View>(command, "--view",
                    "For 2D formats; 3d is for PNG and Unity. By default, the plane of most objects",
                    settings.view);
    const auto setSize = [&](const std::string& text) {
        settings.size = parseSize(text, "--size", "1920x1080");
    };
    command.add_option_function<std::string>("--size", setSize, "For PNG. By default it is to scale")
        ->type_name("WxH");
    addChoice<Axes>(command, "--axes", "For baked JSON; unity negates X", settings.axes);
    addChoice<Engine>(command, "--engine", "For .tscn; godot3 by default", settings.engine);
    command.add_flag("--colliders", settings.colliders,
                     "For glTF: solids get colliders, zones become triggers, and arcs empty nodes");
    command.add_flag(
        "--artwork", settings.artwork,
        "For Godot 4: pictures and Tiled maps become sprites. If there are none, the solids are coloured");
    addNumber(command, "--animate", {loopSecondsRange.leastSize, loopSecondsRange.most},
              "For glTF and Godot 4: simulated ropes sway in the wind, in a loop of this length",
              arguments.seconds)
        .type_name("SECONDS");
    command.add_flag("--force", arguments.force, "Replace a file beside OUT that Ropewalk did not write");
    command.footer(listFormats(&Format::write));
    command.callback([&] {
        settings.loopSeconds = arguments.seconds.value_or(0);
        runExport(arguments.scene, settings, arguments.force);
    });
}

void addTraceOptions(CLI::App& command, TraceOptions& options) {
    const auto setColor = [&options](const std::string& text) {
        // A shell takes an unquoted # for a comment, so it may be left out.
        options.color = Color::parse(text.starts_with('#') ? text : "#" + text);
        if (!options.color) throw Error("--color must be a colour such as '#3a7d44', not {}", inQuotes(text));
    };
    command.add_option_function<std::string>("--color", setColor, "For a picture: trace only this colour")
        ->type_name("'#RRGGBB'");
    command
        .add_option("--spread", options.spread,
                    "How far red, green or blue may differ from that; 12 by default")
        ->check(CLI::Range(0, 255).description(""))
        ->type_name("0..255");
    const auto setFrames = [&options](const std::string& text) {
        options.frameSize = parseSize(text, "--frames", "32x48");
    };
    command
        .add_option_function<std::string>("--frames", setFrames,
                                          "For a sprite sheet: a polygon for each frame of this many pixels")
        ->type_name("WxH");
}

void addImport(CLI::App& app, Arguments& arguments) {
    CLI::App& command =
        *app.add_subcommand("import", "Make a scene from a drawing, a map, a table or a sprite");
    ImportSettings& settings = arguments.imported;
    command.add_option("FILE", settings.source, "The file to read")->required()->type_name("");
    command.add_option("-o,--output", arguments.output, "The scene to write")->required()->type_name("SCENE");
    addChoice<Plane>(command, "--plane", "Where the shapes lie; xz by default, and xy for a Tiled map",
                     settings.plane);
    addNumber(command, "--scale", sizeRange,
              "0.01 for SVG, pictures and Tiled maps by default, and 1 for the others", settings.scale)
        .type_name("METRES_PER_UNIT");
    addNumber(command, "--tolerance", toleranceRange,
              "How far an outline may stray; 0.1 for SVG and 1 for a picture by default", settings.tolerance)
        .type_name("PIXELS");
    command.add_flag("--curves", settings.curves,
                     "For SVG: keep rectangles, ellipses and Béziers, and make groups of layers");
    command.add_flag("--strokes", settings.strokes, "For SVG: a filled shape also covers its stroke");
    command.add_flag("--degrees", settings.degrees,
                     "For GeoJSON: turn longitude and latitude into metres about the middle");
    addTraceOptions(command, settings.trace);
    command.footer(listFormats(&Format::read));
    command.callback([&] { runImport(settings, arguments.output); });
}

void addSimulate(CLI::App& app, Arguments& arguments) {
    CLI::App& command =
        addCommand(app, "simulate", "Run the simulated ropes from rest, and write the scene with their nodes",
                   arguments);
    addNumber(command, "--seconds", {0, Simulation::mostSeconds}, "How long to run", arguments.seconds)
        .required()
        ->type_name("S");
    command.add_option("-o,--output", arguments.output, "The scene to write")
        ->required()
        ->type_name("SCENE2");
    command.callback([&] { runSimulate(arguments.scene, *arguments.seconds, arguments.output); });
}

/// Runs the subcommand, if there is one. Returns false if it printed the help or the version instead.
bool parse(CLI::App& app, std::vector<std::string> words) {
    // CLI11 takes them from the back.
    std::ranges::reverse(words);
    try {
        app.parse(words);
        return true;
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        writeOutput(text.str());
        return false;
    }
}

int reportFailure(const std::string& message, bool inEditor) {
    writeError(fmt::format("error: {}\n", message));
    if (inEditor || errorStream() == ErrorStream::Missing) showErrorBox(message);
    return badInput;
}

}  // namespace

int runCommandLine(std::vector<std::string> words, const EditorLauncher& openEditor) {
    Arguments arguments;
    std::string edited;
    CLI::App app("Ropewalk edits zones, ropes and arcs for games. Without a subcommand it opens the editor.",
                 "ropewalk");
    // A path may start with a slash on Windows too.
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "ropewalk " ROPEWALK_VERSION);
    app.add_option("SCENE", edited, "The scene to edit; one that does not exist yet is created on save")
        ->type_name("");
    app.require_subcommand(0, 1);
    addContains(app, arguments);
    addInfo(app, arguments);
    addCheck(app, arguments);
    addExport(app, arguments);
    addImport(app, arguments);
    addSimulate(app, arguments);
    bool inEditor = false;
    try {
        if (!parse(app, std::move(words))) return 0;
        inEditor = app.get_subcommands().empty();
        if (inEditor) openEditor(edited.empty() ? std::nullopt : std::optional<Path>(edited));
        return arguments.failed ? checkFailed : 0;
    } catch (const CLI::ParseError& error) {
        return reportFailure(
            fmt::format("{}\nRun with --help for the commands and their options.", error.what()), inEditor);
    } catch (const std::bad_alloc&) {
        return reportFailure("there is not enough memory for this job", inEditor);
    } catch (const std::exception& error) {
        return reportFailure(error.what(), inEditor);
    }
}

}  // namespace ropewalk
