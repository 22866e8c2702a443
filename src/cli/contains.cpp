
#include "cli/commands.h"
#include "cli/console.h"
#include "evaluate/polygon_locator.h"
#include "formats/csv/point_table.h"

namespace ropewalk {
namespace {

/// Prints a JSON line for each point.
class AnswerPrinter {
public:
    explicit AnswerPrinter(const EvaluatedScene& evaluated)
        : locator_(evaluated), quotedNames_(evaluated.scene.lastId + 1) {
        for (const ObjectPtr& object : evaluated.scene.objects)
            quotedNames_[object->id] = jsonString(object->name);
    }

    template <class Vec>
    void answer(Vec point, const Object* probe = nullptr) {
        locator_.locate(point, containing_);
        text_ += '{';
        if (probe != nullptr) text_ += "\"probe\":" + quotedNames_[probe->id] + ',';
        text_ += "\"point\":[";
        for (int axis = 0; axis < Vec::length(); ++axis) {
            if (axis > 0) text_ += ',';
            appendNumber(text_, point[axis]);
        }
        if (containing_.empty()) {
            text_ += "],\"inside\":[],\"boundary\":[]}\n";
            return;
        }
        text_ += "],\"inside\":[";
        appendNames(Containment::Inside);
        text_ += "],\"boundary\":[";
        appendNames(Containment::Boundary);
        text_ += "]}\n";
    }

    void flush() {
        writeOutput(text_);
        text_.clear();
    }

private:
    void appendNames(Containment containment) {
        for (const ContainingPolygon& entry : containing_) {
            if (entry.containment != containment) continue;
            if (text_.back() != '[') text_ += ',';
            text_ += quotedNames_[entry.polygon->id];
        }
    }

    PolygonLocator locator_;
    std::vector<std::string> quotedNames_;
    std::vector<ContainingPolygon> containing_;
    std::string text_;
};

}  // namespace

void runContains(const Path& scenePath, const std::optional<Path>& points) {
    const Scene scene = openScene(scenePath);
    Evaluator evaluator;
    const EvaluatedScene evaluated{scene, evaluator};
    AnswerPrinter printer(evaluated);
    if (points) {
        InputFile input = *points == "-" ? InputFile::standardInput() : InputFile(*points);
        const auto answer = [&](const TablePoint& row) {
            if (row.count == 3) return printer.answer(row.coordinates);
            printer.answer(Vec2(row.coordinates));
        };
        return readPointTable(input, {answer, printWarning, [&] { printer.flush(); }});
    }
    bool anyProbe = false;
    for (const ObjectPtr& object : scene.objects) {
        if (const std::optional<Vec3> marker = evaluated[object].marker()) {
            printer.answer(*marker, object.get());
            printer.flush();
            anyProbe = true;
        }
    }
    if (!anyProbe) printWarning(scenePath.string() + ": has no probes; give points with --points FILE");
}

}  // namespace ropewalk
