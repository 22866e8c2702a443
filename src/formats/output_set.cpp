#include "formats/output_set.h"

#include <string_view>

#include "base/error.h"

namespace ropewalk {

TextSink OutputSet::open(const Path& path) {
    if (sameFile(path, scenePath_))
        throw Error("{}: is the scene itself; export to another file", path.string());
    return [&file = files_.emplace_back(path)](std::string_view bytes) { file.write(bytes); };
}

void OutputSet::commit() {
    for (SafeFile& file : files_) file.flush();
    for (SafeFile& file : files_) file.commit();
}

}  // namespace ropewalk
