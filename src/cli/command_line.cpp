#include "cli/command_line.h"

#include <CLI/CLI.hpp>

#include "base/text.h"
#include "cli/commands.h"

namespace ropewalk {
namespace {

constexpr int badInput = 2;

/// The values of all the options. Only those of the chosen subcommand are filled in.
struct Arguments {
    std::string scene;
    std::string points;
    std::string output;
    std::vector<std::string> only;
    bool json = false;
};

CLI::App& addCommand(CLI::App& app, const std::string& name, const std::string& summary,
                     Arguments& arguments) {
    CLI::App& command = *app.add_subcommand(name, summary);
    command.add_option("SCENE", arguments.scene, "The scene file")->required()->type_name("");
    return command;
}

void addContains(CLI::App& app, Arguments& arguments) {
    CLI::App& command = addCommand(
        app, "contains", "Say which polygons hold each probe, or each point of a CSV file", arguments);
    const CLI::Option* points =
        command
            .add_option("--points", arguments.points,
                        "Rows of x,y,z or of two plane coordinates; - is standard input")
            ->type_name("FILE");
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

void addExport(CLI::App& app, Arguments& arguments) {
    CLI::App& command =
        addCommand(app, "export", "Write the scene in the format that OUT's ending names", arguments);
    command.add_option("-o,--output", arguments.output, "The file to write")->required()->type_name("OUT");
    command.add_option("--only", arguments.only, "Export only this object; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    std::string formats = "Formats:";
    for (const Exporter& exporter : exporters())
        formats += fmt::format("\n  {:<13}{}", exporter.ending, exporter.title);
    command.footer(formats);
    command.callback([&] { runExport({arguments.output, arguments.scene, arguments.only}); });
}

int reportFailure(std::string_view message) {
    std::fputs(fmt::format("error: {}\n", message).c_str(), stderr);
    return badInput;
}

}  // namespace

int runCommandLine(int argc, const char* const* argv, const EditorLauncher& openEditor) {
    surviveFailedWrites();
    Arguments arguments;
    std::string edited;
    CLI::App app("Ropewalk edits zones, ropes and arcs for games. Without a subcommand it opens the editor.",
                 "ropewalk");
    app.set_version_flag("--version", "ropewalk " ROPEWALK_VERSION);
    app.add_option("SCENE", edited, "The scene to edit; one that does not exist yet is created on save")
        ->type_name("");
    app.require_subcommand(0, 1);
    addContains(app, arguments);
    addInfo(app, arguments);
    addExport(app, arguments);
    try {
        app.parse(argc, argv);
        if (app.get_subcommands().empty())
            openEditor(edited.empty() ? std::nullopt : std::optional<Path>(edited));
        return 0;
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return reportFailure(
            fmt::format("{}\nRun with --help for the commands and their options.", error.what()));
    } catch (const std::bad_alloc&) {
        return reportFailure("there is not enough memory for this job");
    } catch (const std::exception& error) {
        return reportFailure(error.what());
    }
}

}  // namespace ropewalk
