#pragma once

#include <map>
#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace ropewalk {

/// The values of the properties that matter to an import.
using SvgStyle = std::map<std::string, std::string, std::less<>>;

/// An element's name without its namespace prefix.
std::string_view tagOf(pugi::xml_node element);

/// The rules of a drawing's `style` elements, as far as drawing programs use them: by tag, class or id.
class StyleSheet {
public:
    /// Returns false if a rule was ignored because its selector is too complex.
    bool add(std::string_view text);

    /// The style without inheritance. In rising priority: attributes, rules, the `style` attribute.
    SvgStyle ownStyle(pugi::xml_node element) const;

private:
    struct Setting {
        std::string value;
        /// Of two rules that are equally specific, the later wins.
        std::size_t order;
    };

    std::map<std::string, std::map<std::string, Setting>> rules_;
    std::size_t count_ = 0;
};

}  // namespace ropewalk
