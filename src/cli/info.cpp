#include "cli/commands.h"
#include "cli/console.h"
#include "formats/baked/measurements.h"

namespace ropewalk {

void runInfo(const Path& scenePath, bool json) {
    const Scene scene = openScene(scenePath);
    Evaluator evaluator;
    const EvaluatedScene evaluated{scene, evaluator};
    if (!json) {
        for (const ObjectPtr& object : scene.objects) writeOutput(describeMeasurements(evaluated[object]));
        if (scene.objects.empty()) writeOutput("The scene is empty.\n");
        return;
    }
    JsonWriter out(writeOutput);
    out.beginObject().key("objects").beginArray();
    for (const ObjectPtr& object : scene.objects) {
        writeMeasurements(out.beginObject(), evaluated[object]);
        out.end();
    }
    out.end().end().finish();
}

}  // namespace ropewalk
