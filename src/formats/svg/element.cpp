#include "formats/svg/element.h"

#include <charconv>
#include "base/error.h"
#include "base/text.h"
#include "formats/svg/style.h"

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
    const std::optional<double> value = parseLength(text, whole);
    if (!value) throw Error("{} must be a length, not {}", name, inQuotes(text));
    return *value;
}

Vec2 SvgElement::lengths(const char* across, const char* down, Vec2 fallback) const {
    return {length(across, viewport_.x, fallback.x), length(down, viewport_.y, fallback.y)};
}

std::vector<double> SvgElement::numbers(const char* name) const {
    std::optional<std::vector<double>> list = parseNumberList(node_.attribute(name).value());
    if (!list)
        throw Error("{} must be a list of numbers, not {}", name, inQuotes(node_.attribute(name).value()));
    return std::move(*list);
}

Affine2 SvgElement::transform() const {
    const std::optional<Affine2> map = parseTransform(node_.attribute("transform").value());
    if (!map) throw Error("the transform {} is not valid", inQuotes(node_.attribute("transform").value()));
    return *map;
}

Vec2 SvgElement::pageSize() const {
    const std::vector<double> box = numbers("viewBox");
    const Vec2 own = box.size() == 4 && box[2] > 0 && box[3] > 0 ? Vec2(box[2], box[3]) : Vec2(300, 150);
    const Vec2 given = SvgElement(node_, Vec2(0)).lengths("width", "height");
    if (given.x > 0 && given.y > 0) return given;
    return own * (given.x > 0 ? given.x / own.x : given.y > 0 ? given.y / own.y : 1);
}

std::pair<Affine2, Vec2> SvgElement::fitViewBox(Vec2 size, bool outermost) const {
    const std::vector<double> box = numbers("viewBox");
    if (box.empty()) return {Affine2(1), size};
    if (box.size() != 4 || box[2] <= 0 || box[3] <= 0)
        throw Error("viewBox must be four numbers, the last two above 0");
    const Vec2 inner(box[2], box[3]);
    const std::string_view fit = node_.attribute("preserveAspectRatio").value();
    const auto says = [&](std::string_view word) { return fit.find(word) != std::string_view::npos; };
    Vec2 scale = size / inner;
    if (!says("none")) scale = Vec2(says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y));
    const auto align = [&](const char* min, const char* max) { return says(min) ? 0 : says(max) ? 1 : 0.5; };
    const Vec2 alignment(align("xMin", "xMax"), align("YMin", "YMax"));
    const Vec2 shift = (size - inner * scale) * alignment - Vec2(box[0], box[1]) * scale;
    return {scaledAndMoved(scale, outermost ? Vec2(0) : shift), inner};
}

/// A missing radius defaults to the other.
Vec2 SvgElement::radii() const {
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

bool SvgElement::draw(SvgOutline& outline) const {
    const std::string_view tag = tagOf(node_);
    if (tag == "path") {
        const std::string_view data = trimmed(node_.attribute("d").value());
        const std::size_t valid =
            data.empty() || data == "none" ? data.size() : followPathData(data, outline);
        if (valid < data.size()) throw Error("the path is not valid from {}", inQuotes(data.substr(valid)));
    } else if (tag == "rect") {
        drawRectangle(outline);
    } else if (tag == "circle") {
        drawEllipse(outline, Vec2(length("r", glm::length(viewport_) / std::numbers::sqrt2, 0)));
    } else if (tag == "ellipse") {
        drawEllipse(outline, radii());
    } else if (tag == "line") {
        outline.moveTo(lengths("x1", "y1"));
        outline.lineTo(lengths("x2", "y2"));
    } else if (tag == "polyline" || tag == "polygon") {
        const std::vector<double> list = numbers("points");
        if (list.size() % 2 != 0)
            throw Error("points must be pairs of numbers, but there are {}", list.size());
        if (!list.empty()) outline.moveTo({list[0], list[1]});
        for (std::size_t i = 2; i < list.size(); i += 2) outline.lineTo({list[i], list[i + 1]});
        if (tag == "polygon") outline.close();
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
