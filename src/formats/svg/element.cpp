#include "formats/svg/element.h"

#include <charconv>
#include "base/text.h"
#include "formats/svg/attributes.h"

namespace ropewalk {
namespace {

/// Illustrator escapes characters in ids: "(" becomes _x28_.
std::string unescapedId(std::string id) {
    for (std::size_t at = 0; (at = id.find("_x", at)) != std::string::npos && at + 4 < id.size(); ++at) {
        unsigned char code = 0;
        const bool hex = std::from_chars(&id[at + 2], &id[at + 4], code, 16).ptr == &id[at + 4];
        if (hex && id[at + 4] == '_' && code >= ' ' && code < 0x7F)
            id.replace(at, 5, 1, static_cast<char>(code));
    }
    return id;
}

/// Such as Inkscape's "path123" and Figma's "Vector_2".
bool isGeneratedId(std::string_view id, std::string_view tag) {
    const std::string stem = lowerCase(id.substr(0, id.find_last_not_of("0123456789-_ ") + 1));
    return stem == tag || stem == "path" || stem == "vector" || stem == "group" || stem == "layer" ||
           stem == "xmlid";
}

}  // namespace

double SvgElement::length(const char* name, double whole, double fallback) const {
    const std::string_view text = trimmed(node_.attribute(name).value());
    if (text.empty() || text == "auto") return fallback;
    const std::optional<double> value = parseLength(text, whole, basis_);
    if (!value) document_.complain(node_, fmt::format("{} must be a length, not {}", name, inQuotes(text)));
    if (dependsOnViewer(text))
        document_.complain(node_, fmt::format("{} is {}, which depends on the viewer and is only estimated",
                                              name, inQuotes(text)));
    return value.value_or(fallback);
}

Vec2 SvgElement::lengths(const char* across, const char* down, Vec2 fallback) const {
    return {length(across, basis_.viewport.x, fallback.x), length(down, basis_.viewport.y, fallback.y)};
}

std::optional<Rect> SvgElement::viewBox() const {
    std::string_view text = node_.attribute("viewBox").value();
    if (text.empty()) return {};
    const std::vector<double> box = takeNumberList(text);
    if (box.size() == 4 && box[2] > 0 && box[3] > 0)
        return Rect{{box[0], box[1]}, {box[0] + box[2], box[1] + box[3]}};
    document_.complain(node_, "viewBox must be four numbers, the last two above 0");
    return {};
}

Vec2 SvgElement::pageSize() const {
    const Vec2 own = viewBox().value_or(Rect{Vec2(0), {300, 150}}).size();
    const Vec2 given = SvgElement(document_, node_, {.fontSize = basis_.fontSize}).lengths("width", "height");
    if (given.x > 0 && given.y > 0) return given;
    return own * (given.x > 0 ? given.x / own.x : given.y > 0 ? given.y / own.y : 1);
}

std::pair<Affine2, Vec2> SvgElement::fitViewBox(Vec2 size, bool outermost) const {
    const std::optional<Rect> box = viewBox();
    if (!box) return {Affine2(1), size};
    const Vec2 inner = box->size();
    const std::string_view fit = node_.attribute("preserveAspectRatio").value();
    const auto says = [&](std::string_view word) { return fit.find(word) != std::string_view::npos; };
    Vec2 scale = size / inner;
    if (!says("none")) scale = Vec2(says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y));
    const auto align = [&](const char* min, const char* max) { return says(min) ? 0 : says(max) ? 1 : 0.5; };
    const Vec2 alignment(align("xMin", "xMax"), align("YMin", "YMax"));
    const Vec2 shift = (size - inner * scale) * alignment - box->min * scale;
    return {scaledAndMoved(scale, outermost ? Vec2(0) : shift), inner};
}

/// A missing radius defaults to the other.
Vec2 SvgElement::radii() const {
    if (tagOf(node_) == "circle") return Vec2(length("r", basis_.diagonal(), 0));
    const Vec2 given = lengths("rx", "ry", Vec2(-1));
    return glm::max(Vec2(given.x < 0 ? given.y : given.x, given.y < 0 ? given.x : given.y), 0.0);
}

void SvgElement::drawRectangle(SvgOutline& outline) const {
    const Vec2 low = lengths("x", "y");
    const Vec2 size = lengths("width", "height");
    if (size.x <= 0 || size.y <= 0) return;
    const Vec2 high = low + size;
    const Vec2 round = radii().x * radii().y > 0 ? glm::min(radii(), size / 2.0) : Vec2(0);
    const auto corner = [&](Vec2 start, Vec2 end) {
        outline.lineTo(start);
        outline.arcTo(round, 0, false, true, end);
    };
    outline.moveTo({low.x + round.x, low.y});
    corner({high.x - round.x, low.y}, {high.x, low.y + round.y});
    corner({high.x, high.y - round.y}, {high.x - round.x, high.y});
    corner({low.x + round.x, high.y}, {low.x, high.y - round.y});
    corner({low.x, low.y + round.y}, {low.x + round.x, low.y});
    outline.close();
}

void SvgElement::drawEllipse(SvgOutline& outline, Vec2 radii) const {
    if (radii.x <= 0 || radii.y <= 0) return;
    const Vec2 centre = lengths("cx", "cy");
    outline.moveTo(centre + Vec2(radii.x, 0));
    for (double angle : {90, 180, 270, 360})
        outline.arcTo(radii, 0, false, true, centre + headingAt(angle) * radii);
    outline.close();
}

void SvgElement::drawPoints(SvgOutline& outline) const {
    std::string_view rest = node_.attribute("points").value();
    const std::vector<double> list = takeNumberList(rest);
    if (!rest.empty())
        document_.complain(node_,
                           fmt::format("points is not valid from {}, so it ends there", inQuotes(rest)));
    if (list.size() % 2 != 0)
        document_.complain(node_, "points has an odd count of numbers, so the last is left out");
    if (list.size() >= 2) outline.moveTo({list[0], list[1]});
    for (std::size_t i = 2; i + 1 < list.size(); i += 2) outline.lineTo({list[i], list[i + 1]});
    if (tagOf(node_) == "polygon") outline.close();
}

std::optional<OrientedBox> SvgElement::box() const {
    if (tagOf(node_) == "circle" || tagOf(node_) == "ellipse")
        return OrientedBox{lengths("cx", "cy"), 2.0 * radii()};
    if (tagOf(node_) != "rect" || radii().x * radii().y > 0) return {};
    return OrientedBox{lengths("x", "y") + lengths("width", "height") / 2.0, lengths("width", "height")};
}

bool SvgElement::draw(SvgOutline& outline) const {
    const std::string_view tag = tagOf(node_);
    if (tag == "path") {
        const std::string_view data = trimmed(node_.attribute("d").value());
        const std::size_t valid =
            data.empty() || data == "none" ? data.size() : followPathData(data, outline);
        if (valid < data.size())
            document_.complain(node_, fmt::format("the path is not valid from {}, so it ends there",
                                                  inQuotes(data.substr(valid))));
    } else if (tag == "rect") {
        drawRectangle(outline);
    } else if (tag == "circle" || tag == "ellipse") {
        drawEllipse(outline, radii());
    } else if (tag == "line") {
        outline.moveTo(lengths("x1", "y1"));
        outline.lineTo(lengths("x2", "y2"));
    } else if (tag == "polyline" || tag == "polygon") {
        drawPoints(outline);
    } else {
        return false;
    }
    return true;
}

std::string SvgElement::label(bool anyId) const {
    for (const char* name : {node_.attribute("inkscape:label").value(), node_.attribute("data-name").value(),
                             node_.child("title").text().get()}) {
        if (!trimmed(name).empty()) return name;
    }
    const std::string id = node_.attribute("id").value();
    return anyId || !isGeneratedId(id, tagOf(node_)) ? unescapedId(id) : "";
}

}  // namespace ropewalk
