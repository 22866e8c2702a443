#include "base/text.h"
#include "ui/inspectors/inspector_context.h"

namespace ropewalk {

void inspectKind(const InspectorContext& context, const Group& /*group*/) {
    if (!context.single()) return;
    Form::readout({"Members", "At any depth. What you draw next goes into this group."},
                  counted(context.editor.selection().objects.size() - 1, "object"));
    if (Form::button("Ungroup")) context.invoke("Ungroup");
}

}  // namespace ropewalk
