#pragma once

#include <span>

#include "physics/solver/contacts.h"

namespace ropewalk {

/// Finds where the links of colliding ropes are near each other.
class RopeContacts {
public:
    /// Chooses the pairs of links that may touch while the nodes go straight to `predicted`, or nearly so.
    void findPairs(const Chain& chain, std::span<const Vec3> predicted);
    /// Appends a contact for each of those pairs that is still near.
    void collect(const Chain& chain, std::vector<Contact>& contacts) const;

private:
    struct Pair {
        std::size_t first;
        std::size_t second;
        /// The gap that they may close in this step, and the least distance that is not resisted.
        double reach;
        double apart;
    };

    std::vector<Pair> pairs_;
    /// For each node, the metres of chain before it. It jumps between ropes.
    std::vector<double> distances_;
};

}  // namespace ropewalk
