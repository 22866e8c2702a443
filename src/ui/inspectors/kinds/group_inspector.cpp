#include "base/text.h"
#include "ui/inspectors/inspector_rows.h"

namespace ropewalk {

void inspectKind(const InspectorContext& context, const Group& /*group*/) {
    if (!context.single()) return;
    Form::readout({"Members", "At any depth. What you draw next goes into this group."},
                  counted(context.editor.selection().objects.size() - 1, "object"));
    if (Form::button("Select Members")) {
        context.services.actions.later([&document = context.editor.document(), id = context.object->id] {
            Selection members = document.selection();
            members.objects.erase(id);
            document.select(std::move(members));
        });
    }
    showTooltip("To change them all at once. The class and properties below are the group's own.");
    if (Form::button("Ungroup")) context.invoke("Ungroup");
}

}  // namespace ropewalk
