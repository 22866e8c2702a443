#pragma once

#include <span>

#include "physics/solver/chain.h"
#include "scene/object.h"

namespace ropewalk {

/// Simulated ropes as the solver sees them.
struct BuiltChain {
    /// A rope starts in its pose, or else as its catenary. Its knots are not closed yet.
    Chain chain;
    /// In kilograms, with the weights.
    double mass = 0;
};

/// A knot between two of the ropes gets the host's nearest node, and the links beside that are made longer or
/// shorter to suit. A point that is tied to any other rope is a pin.
BuiltChain buildChain(std::span<const ObjectPtr> ropes);

}  // namespace ropewalk
