#pragma once

#include "editor/document/document.h"
#include "evaluate/evaluator.h"

namespace ropewalk {

/// Makes the selected probes expect what they find now: inside their polygons, and outside the others nearby.
/// A throw gets to expect what it starts on, its first hit, whether it is clear, and the zones that it ends
/// or stays in.
void pinResults(Document& document, Evaluator& evaluator);
void unpinResults(Document& document);

}  // namespace ropewalk
