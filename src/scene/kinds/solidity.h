#pragma once

#include <optional>

namespace ropewalk {

/// Whether things collide with an object: what it says itself, or else what its class says.
struct Solidity {
    std::optional<bool> own;
    /// Set while the object has a class.
    std::optional<bool> ofClass;

    Solidity() = default;
    Solidity(bool solid) : own(solid) {}

    operator bool() const { return own.value_or(ofClass.value_or(false)); }
    /// Whether the key `solid` must be saved.
    bool isStated() const { return ofClass ? own.has_value() : own.value_or(false); }

    bool operator==(bool solid) const { return static_cast<bool>(*this) == solid; }
    bool operator==(const Solidity& other) const {
        return *this == static_cast<bool>(other) && isStated() == other.isStated();
    }
};

}  // namespace ropewalk
