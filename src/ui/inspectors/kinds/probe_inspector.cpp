#include "base/text.h"
#include "scene/references.h"
#include "ui/inspectors/inspector_rows.h"

namespace ropewalk {
namespace {

void showContainment(const InspectorContext& context) {
    const Vec3 position = context.object->as<Probe>()->position;
    const std::vector<ContainingPolygon> containing = polygonsContaining(position, context.evaluated().scene);
    if (!context.form.section("Containment")) return;
    Form::readout({"Result"}, describeContainment(containing));
    if (const auto& probeRay = context.editor.workspace().probeRayAt(position)) {
        Form::readout({"Ray against"}, oneLine(probeRay->polygonName));
        Form::readout(
            {"Count", "A ray from a point inside a polygon crosses its outline an odd number of times"},
            probeRay->verdict());
    }
}

void showExpectation(Form& form, const Scene& scene, const Expectation& expect) {
    if (expect == Expectation() || !form.section("Pinned result")) return;
    showNames({"Inside"}, namesOf(expect.inside, scene));
    showNames({"Outside"}, namesOf(expect.outside, scene));
}

}  // namespace

void inspectKind(const InspectorContext& context, const Probe& probe) {
    if (context.single()) {
        showContainment(context);
        showExpectation(context.form, context.editor.scene(), probe.expect);
    }
    inspectPin(context);
}

}  // namespace ropewalk
