#include "formats/svg/document.h"

#include "base/text.h"

namespace ropewalk {
namespace {

/// The entities that a DOCTYPE defines with text of their own, as Illustrator's files do.
std::map<std::string, std::string, std::less<>> entitiesIn(std::string_view text) {
    std::map<std::string, std::string, std::less<>> entities;
    constexpr std::string_view opener = "<!ENTITY";
    for (std::size_t at = 0; (at = text.find(opener, at)) != std::string_view::npos;) {
        const std::size_t open = text.find_first_of("\"'", at);
        const std::size_t close = open == std::string_view::npos ? open : text.find(text[open], open + 1);
        if (close == std::string_view::npos) break;
        entities.emplace(trimmed(text.substr(at + opener.size(), open - at - opener.size())),
                         text.substr(open + 1, close - open - 1));
        at = close;
    }
    return entities;
}

}  // namespace

SvgDocument::SvgDocument(ImportJob& job) : job_(job), text_(readFile(job.settings().source)) {
    if (trimmed(text_).empty()) throw Error("{}: the file is empty", job_.source());
    expandEntities();
    const pugi::xml_parse_result result = document_.load_buffer(text_.data(), text_.size());
    if (!result)
        throw Error("{}: line {}: not valid XML: {}", job_.source(), lineAt(result.offset),
                    lowerCase(result.description()));
    if (const std::string_view name = root().name(); name != "svg" && !name.ends_with(":svg"))
        throw Error("{}: is not SVG: it starts with {}", job_.source(), inQuotes(name));
    index(root(), {}, 0);
}

void SvgDocument::expandEntities() {
    constexpr int mostRounds = 4;
    const std::size_t mostBytes = std::min(limits::fileBytes, 10 * text_.size() + 1'000'000);
    const auto entities = entitiesIn(text_);
    const std::size_t body = std::min(text_.find("]>"), text_.size());
    for (int round = 0; round < mostRounds && !entities.empty(); ++round) {
        std::string expanded;
        std::size_t copied = 0;
        for (std::size_t at = body; (at = text_.find('&', at)) != std::string::npos; ++at) {
            const std::string_view rest = std::string_view(text_).substr(at + 1, 100);
            const auto found = entities.find(rest.substr(0, rest.find(';')));
            if (found == entities.end() || at < copied || found->first.size() == rest.size()) continue;
            expanded.append(text_, copied, at - copied).append(found->second);
            copied = at + found->first.size() + 2;
            if (expanded.size() > mostBytes)
                throw Error("{}: its entities multiply past the limit of ten times its size", job_.source());
        }
        if (copied == 0) return;
        text_ = expanded.append(text_, copied);
    }
}

std::ptrdiff_t SvgDocument::lineAt(std::ptrdiff_t offset) const {
    return 1 + std::count(text_.begin(),
                          text_.begin() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_)), '\n');
}

void SvgDocument::index(pugi::xml_node node, const Namespaces& inherited, std::size_t depth) {
    checkDepth(depth);
    std::optional<Namespaces> own;
    for (const pugi::xml_attribute attribute : node.attributes()) {
        const std::string_view name = attribute.name();
        if (name != "xmlns" && !name.starts_with("xmlns:")) continue;
        if (!own) countWork(20 * own.emplace(inherited).size());
        (*own)[std::string(name.substr(std::min<std::size_t>(6, name.size())))] = attribute.value();
    }
    const Namespaces& known = own ? *own : inherited;
    const std::string name = node.name();
    const std::size_t colon = name.find(':');
    const std::string prefix = colon == std::string::npos ? "" : name.substr(0, colon);
    const auto space = known.find(prefix);
    const bool isSvg =
        depth == 0 || (space == known.end()
                           ? prefix.empty() || prefix == "svg"
                           : space->second.empty() || space->second.find("/2000/svg") != std::string::npos);
    if (!isSvg || !prefix.empty()) node.set_name(isSvg ? name.substr(colon + 1).c_str() : "?");
    for (pugi::xml_attribute attribute : node.attributes()) {
        const std::string_view key = attribute.name();
        const auto linked = key.ends_with(":href") && key != "xlink:href"
                                ? known.find(key.substr(0, key.size() - 5))
                                : known.end();
        if (linked != known.end() && linked->second.ends_with("/xlink")) attribute.set_name("xlink:href");
    }

    if (const std::string_view id = node.attribute("id").value(); !id.empty()) byId_.emplace(id, node);
    const std::string_view type = node.attribute("type").value();
    const bool css = tagOf(node) == "style" && (type.empty() || equalIgnoringCase(type, "text/css"));
    for (const pugi::xml_node child : node.children()) {
        if (child.type() == pugi::node_element) index(child, known, depth + 1);
        if (css && !sheet_.add(child.value())) job_.leaveOut("style rules that are not understood");
    }
}

pugi::xml_node SvgDocument::referredTo(std::string_view reference) const {
    const std::size_t hash = reference.find('#');
    if (hash == std::string_view::npos || reference.substr(0, hash).find('.') != std::string_view::npos)
        return {};
    reference.remove_prefix(hash + 1);
    const auto found = byId_.find(trimmed(reference.substr(0, reference.find_first_of(")'\""))));
    return found == byId_.end() ? pugi::xml_node() : found->second;
}

SvgStyle SvgDocument::styleOf(pugi::xml_node node) {
    std::size_t steps = 0;
    SvgStyle style = sheet_.ownStyle(node, steps);
    countWork(steps);
    return style;
}

void SvgDocument::complain(pugi::xml_node node, std::string_view cause) const {
    job_.noteFault([&] {
        return fmt::format("{}: line {}: <{}>: {}", job_.source(), lineAt(node.offset_debug()), tagOf(node),
                           cause);
    });
}

void SvgDocument::countWork(std::size_t amount) {
    work_ += amount;
    if (work_ > 200 * limits::objects + 100 * text_.size())
        throw Error("{}: its references multiply past the limit of {}", job_.source(),
                    counted(limits::objects, "object"));
}

void SvgDocument::checkDepth(std::size_t depth) const {
    if (depth >= limits::nesting)
        throw Error("{}: elements and references are nested deeper than the limit of {}", job_.source(),
                    limits::nesting);
}

void SvgDocument::reach(pugi::xml_node node) const {
    job_.progress().reach(static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0)),
                          text_.size());
}

}  // namespace ropewalk
