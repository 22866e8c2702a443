#include <nlohmann/json.hpp>

#include "base/text.h"
#include "formats/formats.h"
#include "formats/svg/shapes.h"
#include "scene/file/json_parser.h"

namespace ropewalk {
namespace {

class SvgReader {
public:
    explicit SvgReader(ImportJob& job)
        : job_(job), document_(job), areas_(document_, job.source()), shapes_(job, document_, areas_) {}

    void read() {
        SvgTreeWalk(job_, document_, areas_)
            .run([&](pugi::xml_node node, const SvgContext& context, std::vector<Subpath>& subpaths) {
                addShape(node, context, subpaths);
            });
        shapes_.finish();
    }

private:
    void addShape(pugi::xml_node node, const SvgContext& context, std::vector<Subpath>& subpaths) {
        const std::string_view type = node.attribute("data-type").value();
        if (type == "probe" && !subpaths.empty()) {
            const Vec2 centre =
                mapped(context.toPage, SvgElement(document_, node, context.basis).lengths("cx", "cy"));
            return add({Probe{fromPlane(job_.plane(), job_.fromPage(centre), 0)}}, node, context, {});
        }
        if (context.opacity > 0 && hasMarkers(context)) job_.leaveOut("markers");
        const std::optional<Color> fill = visibleColor("fill", node, context, subpaths);
        const std::optional<Color> stroke = visibleColor("stroke", node, context, subpaths);
        const std::optional<SvgPen> pen = stroke ? penOf(node, context) : std::nullopt;
        // Our own export gives a polygon a stroke only to show it.
        const bool ours = !node.attribute("data-color").empty();
        std::optional<std::vector<Shape>> made =
            fill ? shapes_.ofFill(node, context, subpaths, ours ? std::nullopt : pen) : std::nullopt;
        const bool filled = made.has_value();
        if (!filled && pen) made = shapes_.ofStroke(context, subpaths, *pen);
        if (!made) return job_.leaveOut("shapes that paint nothing");
        if (pen && (!filled || job_.settings().strokes) && isDashed(context))
            job_.leaveOut("the gaps of dashed lines");
        for (Shape& shape : *made) {
            if (auto* polygon = std::get_if<Polygon>(&shape)) polygon->solid = type == "solid";
        }
        add(std::move(*made), node, context, filled ? fill : stroke);
    }

    bool hasMarkers(const SvgContext& context) const {
        const auto isMarker = [&](const char* property) {
            return tagOf(document_.referredTo(context[property])) == "marker";
        };
        return std::ranges::any_of(std::array{"marker-start", "marker-mid", "marker-end"}, isMarker);
    }

    static bool isDashed(const SvgContext& context) {
        const std::string_view dashes = context["stroke-dasharray"];
        return dashes.find('-') == std::string_view::npos &&
               dashes.find_first_of("123456789") != std::string_view::npos;
    }

    std::optional<SvgPen> penOf(pugi::xml_node node, const SvgContext& context) const {
        const std::string_view given = context["stroke-width"];
        const std::optional<double> width = parseLength(given, context.basis.diagonal(), context.basis);
        if (!given.empty() && !(width >= 0.0))
            document_.complain(node,
                               fmt::format("stroke-width must be a length from 0, not {}", inQuotes(given)));
        SvgPen pen{width >= 0.0 ? *width : 1,
                   context["vector-effect"] == "non-scaling-stroke" ? Affine2(1) : context.toPage};
        const std::string_view join = context["stroke-linejoin"];
        pen.join = join == "round" ? Join::Round : join == "bevel" ? Join::Bevel : Join::Miter;
        pen.cap = context["stroke-linecap"] == "round"    ? Cap::Round
                  : context["stroke-linecap"] == "square" ? Cap::Square
                                                          : Cap::Butt;
        const std::string_view limit = context["stroke-miterlimit"];
        if (parseNumber(limit) >= 1.0) {
            pen.miterLimit = std::min(*parseNumber(limit), 1000.0);
        } else if (!limit.empty() && pen.join == Join::Miter) {
            document_.complain(
                node, fmt::format("stroke-miterlimit must be a number from 1, not {}", inQuotes(limit)));
        }
        const double area = std::abs(glm::determinant(context.toPage));
        if (!(pen.reach() * job_.scale() > 1e-12 && area > 1e-24)) return {};
        if (pen.reach() * job_.scale() < limits::coordinate / 1e4) return pen;
        document_.complain(node, "its stroke is too wide for the limits, and is left out");
        return {};
    }

    /// The colour of its fill or its stroke, or nothing if that cannot be seen.
    std::optional<Color> visibleColor(const std::string& part, pugi::xml_node node, const SvgContext& context,
                                      const std::vector<Subpath>& subpaths) {
        if (context.paintText(part).starts_with("var(")) job_.leaveOut("the values of CSS variables");
        const Paint paint = parsePaint(context.paintText(part)).value_or(Paint());
        // Our own export hides the line of a path whose props show where it goes.
        if (!node.attribute("data-color").empty())
            return paint.kind == Paint::Kind::None ? std::nullopt : std::optional(paint.color);
        if (context.opacity * parseOpacity(context[part + "-opacity"]) == 0) return {};
        const pugi::xml_node server = document_.referredTo(paint.server);
        if (server.attribute(tagOf(server) == "pattern" ? "patternUnits" : "gradientUnits").value() ==
                std::string_view("userSpaceOnUse") ||
            hasBreadth(subpaths, context)) {
            if (tagOf(server).ends_with("Gradient")) return gradientColor(server);
            if (tagOf(server) == "pattern") {
                job_.leaveOut("the gaps in patterns");
                return Color();
            }
        }
        const std::optional<Color> color = paint.kind == Paint::Kind::CurrentColor
                                               ? parseCssColor(context["color"]).value_or(Color())
                                           : paint.kind == Paint::Kind::Color ? std::optional(paint.color)
                                                                              : std::nullopt;
        return color && color->alpha > 0 ? color : std::nullopt;
    }

    /// Whether the box around it has both a width and a height, which a gradient is laid over.
    static bool hasBreadth(const std::vector<Subpath>& subpaths, const SvgContext& context) {
        Rect box;
        const Affine2 fromPage = glm::inverse(context.toPage);
        for (const Subpath& subpath : subpaths) {
            for (const Vec2 point : subpath.points) {
                box.add(mapped(fromPage, point));
                if (std::min(box.size().x, box.size().y) > 1e-9 * glm::length(box.size())) return true;
            }
        }
        return false;
    }

    /// That of its first stop that can be seen.
    std::optional<Color> gradientColor(pugi::xml_node gradient) {
        const auto [entry, fresh] = gradients_.try_emplace(gradient);
        if (!fresh) return entry->second;
        for (std::size_t links = 0; gradient.child("stop").empty() && links < limits::nesting; ++links)
            gradient = document_.linkOf(gradient);
        for (const pugi::xml_node stop : gradient.children("stop")) {
            document_.countWork(100);
            const SvgStyle style = document_.styleOf(stop);
            const Color color = parseCssColor(valueOf(style, "stop-color")).value_or(Color());
            if (color.alpha > 0 && parseOpacity(valueOf(style, "stop-opacity")) > 0)
                return entry->second = color;
        }
        return {};
    }

    Object labelled(pugi::xml_node node, const SvgContext& context) {
        const SvgElement element(document_, node, context.basis);
        Object object;
        if (!context.labelWins) object.name = element.label(context.label.empty());
        // A layer's name says less than the id of one of its many shapes.
        if (object.name.empty() && !context.labelWins &&
            !node.parent().attribute("inkscape:groupmode").empty())
            object.name = element.label(true);
        if (object.name.empty()) object.name = context.label;
        object.parent = {groupOf(context.layer)};
        const pugi::xml_attribute given = node.attribute("data-properties");
        try {
            const Json properties = given.empty() ? Json() : parseJson(given.value(), "data-properties");
            for (const auto& member : properties.items()) {
                if (const auto value = asProperty(member.value())) object.properties[member.key()] = *value;
                if (const auto link = asLink(member.value())) object.properties[member.key()] = *link;
            }
        } catch (const Error& cause) {
            document_.complain(node, cause.what());
        }
        return object;
    }

    ObjectId groupOf(const std::shared_ptr<SvgLayer>& layer) {
        if (!layer) return 0;
        if (layer->id == 0)
            layer->id = job_.add({.shape = Group(), .name = layer->name, .parent = {groupOf(layer->parent)}});
        return layer->id;
    }

    void add(std::vector<Shape> shapes, pugi::xml_node node, const SvgContext& context,
             std::optional<Color> color) {
        if (shapes.empty()) return;
        // Black is SVG's default, and would vanish on the editor's dark ground.
        if (color && std::max({color->red, color->green, color->blue}) <= 0x30) color.reset();
        if (const std::optional<Color> own = Color::parse(node.attribute("data-color").value())) color = own;
        const Object label = labelled(node, context);
        for (Shape& shape : shapes) {
            Object object = label;
            object.shape = std::move(shape);
            if (color != colorOf(object)) object.color = color;
            job_.add(std::move(object));
        }
    }

    ImportJob& job_;
    SvgDocument document_;
    SvgAreas areas_;
    SvgShapes shapes_;
    std::map<pugi::xml_node, std::optional<Color>> gradients_;
};

}  // namespace

void importSvg(ImportJob& job) {
    SvgReader(job).read();
}

}  // namespace ropewalk
