#pragma once

#include <map>
#include <set>
#include <string>

#include "editor/document/document.h"
#include "evaluate/evaluator.h"

namespace ropewalk {

// Probes' expectations and the export's selection refer to objects by name. These keep them true through
// edits.

/// From old names to new ones.
using Renames = std::map<std::string, std::string>;

void followRenames(Object& object, const Renames& renames);
void followRenames(Scene& scene, const Renames& renames);
/// For names that are gone. No probe needs to be outside those any more; one that should be inside goes on
/// failing.
void forgetNames(Scene& scene, const std::set<std::string>& names);

/// Makes the selected probes expect what they find now: inside their polygons, and outside the others nearby.
void pinResults(Document& document, Evaluator& evaluator);
void unpinResults(Document& document);

}  // namespace ropewalk
