#pragma once

#include <map>
#include <memory>

#include "formats/svg/css/selector.h"

namespace ropewalk {

/// The values of the properties that matter to an import.
using SvgStyle = std::map<std::string, std::string, std::less<>>;

inline std::string_view tagOf(pugi::xml_node element) {
    return element.name();
}

/// Empty if it is not set.
inline std::string_view valueOf(const SvgStyle& style, std::string_view property) {
    const auto found = style.find(property);
    return found == style.end() ? std::string_view() : found->second;
}

/// An element's own style, with what it inherits from its parent's.
SvgStyle cascaded(SvgStyle own, const SvgStyle& parent);

/// The rules of a drawing's `style` elements.
class StyleSheet {
public:
    /// Returns false if something that may matter was ignored.
    bool add(std::string_view text);

    /// The style without inheritance. In rising priority: attributes, rules, the `style` attribute, and then
    /// the last two again where they say `!important`. Adds the work that it took to `steps`.
    SvgStyle ownStyle(pugi::xml_node element, std::size_t& steps) const;

private:
    struct Declarations {
        SvgStyle normal;
        SvgStyle important;
    };
    struct Rule {
        Selector selector;
        std::shared_ptr<const Declarations> declarations;
        /// Of two rules that are equally specific, the later wins.
        std::size_t order;
    };

    static Declarations parseDeclarations(std::string_view text);

    /// By `Selector::key`.
    std::map<std::string, std::vector<Rule>> rules_;
    std::size_t count_ = 0;
};

}  // namespace ropewalk
