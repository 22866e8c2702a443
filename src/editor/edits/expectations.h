#pragma once

#include "editor/document/document.h"
#include "evaluate/evaluator.h"

namespace ropewalk {

/// Makes the selected probes expect what they find now: inside their polygons, and outside the others nearby.
void pinResults(Document& document, Evaluator& evaluator);
void unpinResults(Document& document);

}  // namespace ropewalk
