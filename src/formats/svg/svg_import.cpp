#include <cstring>

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "formats/formats.h"
#include "formats/svg/element.h"
#include "formats/svg/style.h"
#include "geometry/regions/parts.h"
#include "geometry/rounding.h"
#include "scene/file/json_parser.h"
#include "scene/points/points.h"

namespace ropewalk {
namespace {

/// What an element inherits from its ancestors.
struct SvgContext {
    Affine2 toPage{1};
    Vec2 viewport{0};
    SvgStyle style{{"fill", "black"}, {"stroke", "none"}, {"stroke-width", "1"}};
    /// The label of the nearest group that has one, and whether it overrides the shape's own.
    std::string label;
    bool labelWins = false;
    std::size_t depth = 0;

    std::string_view operator[](std::string_view property) const {
        const auto found = style.find(property);
        return found == style.end() ? std::string_view() : found->second;
    }
};

/// The rings themselves where the even-odd rule fills them alike, and otherwise the border of what is filled.
Rings underEvenOdd(Rings rings, const Fill& fill, FillRule rule) {
    // Even-odd never fills more than non-zero does, so the same area means the same region.
    if (rule == FillRule::EvenOdd || fillRings(rings).area >= fill.area * (1 - 1e-12)) return rings;
    return outlineOf(fill);
}

class SvgReader {
public:
    explicit SvgReader(ImportJob& job) : job_(job), text_(readFile(job.settings().source)) {}

    void read() {
        if (trimmed(text_).empty()) throw Error("{}: the file is empty", job_.source());
        const pugi::xml_parse_result result = document_.load_buffer(text_.data(), text_.size());
        if (!result)
            throw Error("{}: line {}: not valid XML: {}", job_.source(), lineAt(result.offset),
                        lowerCase(result.description()));
        const pugi::xml_node root = document_.document_element();
        if (tagOf(root) != "svg")
            throw Error("{}: is not SVG: it starts with {}", job_.source(), inQuotes(root.name()));
        index(root, 0);
        visit(root, {});
    }

private:
    std::ptrdiff_t lineAt(std::ptrdiff_t offset) const {
        return 1 + std::count(text_.begin(),
                              text_.begin() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_)), '\n');
    }

    void checkDepth(std::size_t depth) const {
        if (depth < limits::nesting) return;
        throw Error("{}: elements and references are nested deeper than the limit of {}", job_.source(),
                    limits::nesting);
    }

    void index(pugi::xml_node node, std::size_t depth) {
        checkDepth(depth);
        if (const std::string_view id = node.attribute("id").value(); !id.empty()) byId_.emplace(id, node);
        for (pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element) index(child, depth + 1);
            if (tagOf(node) == "style" && !sheet_.add(child.value()))
                job_.leaveOut("style rules with complex selectors");
        }
    }

    /// The element that "#id" or "url(#id)" names, or an empty one.
    pugi::xml_node referredTo(std::string_view reference) const {
        reference.remove_prefix(std::min(reference.size(), reference.find('#') + 1));
        const auto found = byId_.find(reference.substr(0, reference.find_first_of(")'\"")));
        return found == byId_.end() ? pugi::xml_node() : found->second;
    }

    pugi::xml_node linkOf(pugi::xml_node node) const {
        return referredTo(node.attribute(node.attribute("href").empty() ? "xlink:href" : "href").value());
    }

    /// Runs a step that reads the node's attributes, and adds the node's location to its errors.
    template <class Step>
    auto reading(pugi::xml_node node, const Step& step) const {
        try {
            return step();
        } catch (const Error& cause) {
            if (std::string_view(cause.what()).starts_with(job_.source())) throw;
            throw Error("{}: line {}: <{}>: {}", job_.source(), lineAt(node.offset_debug()), tagOf(node),
                        cause.what());
        }
    }

    /// References can expand a small file hugely, so all work counts to a limit, even if it gives no shape.
    void countWork(pugi::xml_node node, const SvgContext& context) {
        work_ += 100 + context.label.size();
        for (pugi::xml_attribute attribute : node.attributes()) work_ += 10 + std::strlen(attribute.value());
        for (const auto& [property, value] : context.style) work_ += value.size();
        if (work_ > 200 * limits::objects + 50 * text_.size()) {
            throw Error("{}: its references multiply past the limit of {}", job_.source(),
                        counted(limits::objects, "object"));
        }
        job_.progress().reach(static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0)),
                              text_.size());
    }

    void visit(pugi::xml_node node, SvgContext context, pugi::xml_node user = {}) {
        checkDepth(context.depth++);
        countWork(node, context);
        const std::string_view tag = tagOf(node);
        SvgStyle own = sheet_.ownStyle(node);
        if (node.type() != pugi::node_element || !isShown(tag, own, !user.empty())) return;
        own.merge(context.style);
        context.style = std::move(own);
        const SvgElement element(node, context.viewport);
        context.toPage *= reading(node, [&] { return element.transform(); });

        if (tag == "svg" || tag == "symbol") reading(node, [&] { enterViewport(node, user, context); });
        const bool group = tag == "g" || tag == "a" || tag == "svg" || tag == "symbol" || tag == "switch";
        if ((group || tag == "use") && context.depth > 1 && !context.labelWins &&
            !element.label(false).empty()) {
            context.label = element.label(false);
            context.labelWins = tag == "use";
        }
        if (tag == "use") {
            context.toPage *=
                scaledAndMoved(Vec2(1), reading(node, [&] { return element.lengths("x", "y"); }));
            if (linkOf(node).empty()) return job_.leaveOut("a reference to something outside the file");
            visit(linkOf(node), context, node);
        } else if (group) {
            for (pugi::xml_node child : node.children()) {
                if (tag == "switch" &&
                    (child.type() != pugi::node_element || !child.attribute("requiredExtensions").empty()))
                    continue;
                visit(child, context);
                if (tag == "switch") break;
            }
        } else {
            reading(node, [&] { addShape(node, context); });
        }
    }

    /// Reports what is left out, and removes from `own` the properties that are not inherited.
    bool isShown(std::string_view tag, SvgStyle& own, bool referred) {
        if (tag == "defs" || (tag == "symbol" && !referred)) return false;
        const auto take = [&](const char* property) {
            const auto entry = own.extract(property);
            return entry.empty() ? std::string() : entry.mapped();
        };
        const bool text = tag == "text" || tag == "flowRoot";
        if (const bool hidden = take("display") == "none";
            hidden || text || tag == "image" || tag == "foreignObject") {
            job_.leaveOut(hidden           ? "hidden elements"
                          : text           ? "text"
                          : tag == "image" ? "images"
                                           : "foreign objects");
            return false;
        }
        if (take("clip-path").starts_with("url")) job_.leaveOut("clip paths");
        if (take("mask").starts_with("url")) job_.leaveOut("masks");
        return true;
    }

    static void enterViewport(pugi::xml_node node, pugi::xml_node user, SvgContext& context) {
        const SvgElement element(node, context.viewport);
        const bool outermost = context.depth == 1;
        const Vec2 size =
            outermost ? element.pageSize()
                      : SvgElement(user, context.viewport)
                            .lengths("width", "height", element.lengths("width", "height", context.viewport));
        if (!outermost) context.toPage *= scaledAndMoved(Vec2(1), element.lengths("x", "y"));
        const auto [fit, viewport] = element.fitViewBox(size, outermost);
        context.toPage *= fit;
        context.viewport = viewport;
    }

    void addShape(pugi::xml_node node, const SvgContext& context) {
        const SvgElement element(node, context.viewport);
        SvgOutline outline(context.toPage, std::max(job_.tolerance(), 1e-6),
                           [&](std::size_t points) { job_.expectPoints(drawn_ + points); });
        if (!element.draw(outline)) return;
        for (Subpath& subpath : outline.subpaths()) {
            drawn_ += subpath.points.size();
            for (Vec2& point : subpath.points) point = job_.fromPage(point);
        }
        drawn_ = std::min(drawn_, limits::points);
        if (context["visibility"] == "hidden" || context["visibility"] == "collapse")
            return job_.leaveOut("hidden elements");
        Object object = labelled(node, context);
        const std::string_view type = node.attribute("data-type").value();
        const auto paints = [&](std::string_view part) {
            return !equalIgnoringCase(context[part], "none") && context[part] != "transparent";
        };
        if (type == "probe") {
            object.shape = Probe{fromPlane(
                job_.plane(), job_.fromPage(mapped(context.toPage, element.lengths("cx", "cy"))), 0)};
            add(std::move(object));
        } else if (std::optional<Polygon> area =
                       paints("fill") ? areaOf(outline.subpaths(), context) : std::nullopt) {
            area->solid = type == "solid";
            object.shape = std::move(*area);
            if (!object.color) object.color = colorOf(context["fill"], context);
            add(std::move(object));
        } else if (!paints("stroke") || !addLines(outline.subpaths(), context, object)) {
            job_.leaveOut("shapes that paint nothing");
        }
    }

    static Object labelled(pugi::xml_node node, const SvgContext& context) {
        const SvgElement element(node, context.viewport);
        Object object;
        if (!context.labelWins) object.name = element.label(context.label.empty());
        // A layer's name says less than the id of one of its many shapes.
        if (object.name.empty() && !context.labelWins &&
            !node.parent().attribute("inkscape:groupmode").empty())
            object.name = element.label(true);
        if (object.name.empty()) object.name = context.label;
        object.color = Color::parse(node.attribute("data-color").value());
        if (const pugi::xml_attribute given = node.attribute("data-properties"); !given.empty()) {
            const Json properties = parseJson(given.value(), "data-properties");
            for (const auto& member : properties.items()) {
                if (const auto value = asProperty(member.value())) object.properties[member.key()] = *value;
                if (const auto link = asLink(member.value())) object.properties[member.key()] = *link;
            }
        }
        return object;
    }

    void add(Object object) {
        drawn_ -= std::min(drawn_, pointCount(object.shape));
        const std::optional<Color> color = std::exchange(object.color, std::nullopt);
        if (color != ropewalk::colorOf(object)) object.color = color;
        job_.add(std::move(object));
    }

    std::optional<Polygon> areaOf(const std::vector<Subpath>& subpaths, const SvgContext& context) {
        Rings rings;
        for (const Subpath& subpath : subpaths) rings.push_back(subpath.points);
        std::optional<Polygon> shape = job_.polygonOf(std::move(rings));
        if (!shape) return {};
        Rings& kept = shape->outline.vertices;
        const FillRule rule = context["fill-rule"] == "evenodd" ? FillRule::EvenOdd : FillRule::NonZero;
        const Fill fill = fillRings(kept, rule);
        cuts_ += fill.cuts;
        if (fill.tangled || cuts_ > limits::crossings)
            throw Error("the outlines cross themselves more than the limit of {}",
                        counted(limits::crossings, "time"));
        if (fill.triangles.empty()) return {};
        return job_.polygonOf(underEvenOdd(std::move(kept), fill, rule));
    }

    bool addLines(const std::vector<Subpath>& subpaths, const SvgContext& context, Object object) {
        const std::optional<double> width =
            parseLength(context["stroke-width"], glm::length(context.viewport) / std::numbers::sqrt2);
        if (!width) throw Error("stroke-width must be a length, not {}", inQuotes(context["stroke-width"]));
        const double metres = *width * std::sqrt(std::abs(glm::determinant(context.toPage))) * job_.scale();
        if (!(metres > 0)) return false;
        Stroke stroke{.width = sizeRange.nearest(roundedToDigits(std::min(metres, limits::coordinate), 9))};
        stroke.join = context["stroke-linejoin"] == "round"   ? Join::Round
                      : context["stroke-linejoin"] == "bevel" ? Join::Bevel
                                                              : Join::Miter;
        stroke.cap = context["stroke-linecap"] == "round"    ? Cap::Round
                     : context["stroke-linecap"] == "square" ? Cap::Square
                                                             : Cap::Butt;
        if (!object.color) object.color = colorOf(context["stroke"], context);
        bool any = false;
        for (const Subpath& subpath : subpaths) {
            std::optional<Shape> rope = job_.ropeOf(subpath.points, subpath.closed, stroke);
            if (!rope) continue;
            object.shape = std::move(*rope);
            add(object);
            any = true;
        }
        return any;
    }

    /// A gradient gives its first stop. Black is SVG's default, and would vanish on the editor's dark ground.
    std::optional<Color> colorOf(std::string_view paint, const SvgContext& context) const {
        std::string text(equalIgnoringCase(paint, "currentColor") ? context["color"] : paint);
        if (paint.starts_with("url")) {
            const pugi::xml_node gradient = referredTo(paint);
            text = sheet_.ownStyle(
                (gradient.child("stop").empty() ? linkOf(gradient) : gradient).child("stop"))["stop-color"];
        }
        const std::optional<Color> color = parseSvgColor(text);
        return color && std::max({color->red, color->green, color->blue}) > 0x30 ? color : std::nullopt;
    }

    ImportJob& job_;
    std::string text_;
    pugi::xml_document document_;
    std::unordered_map<std::string_view, pugi::xml_node> byId_;
    StyleSheet sheet_;
    std::size_t work_ = 0;
    std::size_t cuts_ = 0;
    /// Points that were drawn and are in no object. They count towards the limit too.
    std::size_t drawn_ = 0;
};

}  // namespace

void importSvg(ImportJob& job) {
    SvgReader(job).read();
}

}  // namespace ropewalk
