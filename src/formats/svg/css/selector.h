#pragma once

#include <optional>
#include <string>
#include <vector>

#include <pugixml.hpp>

namespace ropewalk {

/// A CSS selector: tags, classes, ids, attributes, first and last children, and the four combinators.
class Selector {
public:
    /// Empty if it uses anything else.
    static std::optional<Selector> parse(std::string_view text);

    /// Of two rules, the one with the higher number wins.
    std::size_t specificity() const { return specificity_; }
    /// What a matching element must have: "#id", ".class" or its tag, or "*".
    std::string key() const;
    /// Adds the number of comparisons to `steps`.
    bool matches(pugi::xml_node element, std::size_t& steps) const {
        return matchFrom(compounds_.size() - 1, element, steps) == Match::Yes;
    }

private:
    struct Condition {
        /// An attribute, or a pseudo-class with its colon.
        std::string name;
        /// The character before the =, or = itself, or 0 for any value.
        char test = 0;
        std::string value;

        bool holdsFor(pugi::xml_node element) const;
    };
    struct Compound {
        /// How it relates to the one before: a space, >, + or ~.
        char combinator = ' ';
        std::string tag;
        std::vector<Condition> conditions;
    };
    /// `Never` says that no element further up can match either, which keeps the search from being
    /// exponential.
    enum class Match { Yes, No, Never };

    bool takeCondition(std::string_view& text);
    Match matchFrom(std::size_t index, pugi::xml_node element, std::size_t& steps) const;

    std::vector<Compound> compounds_;
    std::size_t specificity_ = 0;
};

/// The words of an attribute such as `class`.
std::vector<std::string> wordsOf(std::string text);

}  // namespace ropewalk
