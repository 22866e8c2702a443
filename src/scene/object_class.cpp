#include "scene/object_class.h"

namespace ropewalk {

ClassPtr ClassTable::find(std::string_view name) const {
    const auto found = all().find(name);
    return found == all().end() ? ClassPtr() : found->second;
}

ClassTable::Map& ClassTable::owned() {
    if (classes_.use_count() > 1) classes_ = std::make_shared<Map>(*classes_);
    return *classes_;
}

}  // namespace ropewalk
