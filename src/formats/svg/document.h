#pragma once

#include <string>
#include <unordered_map>

#include "formats/import_job.h"
#include "formats/svg/css/style.h"

namespace ropewalk {

/// A parsed SVG file. Its own entities are expanded, SVG's elements have lost their namespace prefix, and all
/// others are called "?".
class SvgDocument {
public:
    explicit SvgDocument(ImportJob& job);

    pugi::xml_node root() const { return document_.document_element(); }
    /// The element that "#id" or "url(#id)" names, or an empty one.
    pugi::xml_node referredTo(std::string_view reference) const;
    /// The one that its `href` names.
    pugi::xml_node linkOf(pugi::xml_node node) const {
        return referredTo(node.attribute(node.attribute("href").empty() ? "xlink:href" : "href").value());
    }
    /// Without what it inherits.
    SvgStyle styleOf(pugi::xml_node node);

    /// Warns of a fault in one element.
    void complain(pugi::xml_node node, std::string_view cause) const;
    /// References can expand a small file hugely, so all work counts to a limit, even if it gives no shape.
    void countWork(std::size_t amount);
    void checkDepth(std::size_t depth) const;
    /// Reports the progress.
    void reach(pugi::xml_node node) const;

private:
    using Namespaces = std::map<std::string, std::string, std::less<>>;

    std::ptrdiff_t lineAt(std::ptrdiff_t offset) const;
    void expandEntities();
    void index(pugi::xml_node node, const Namespaces& inherited, std::size_t depth);

    ImportJob& job_;
    std::string text_;
    pugi::xml_document document_;
    std::unordered_map<std::string_view, pugi::xml_node> byId_;
    StyleSheet sheet_;
    std::size_t work_ = 0;
};

}  // namespace ropewalk
