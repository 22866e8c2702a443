#include "formats/svg/tree_walk.h"

#include <cstring>

#include "base/text.h"
#include "geometry/regions/parts.h"

namespace ropewalk {
namespace {

bool isAmong(std::string_view tag, std::initializer_list<std::string_view> tags) {
    return std::ranges::count(tags, tag) > 0;
}

bool isShape(std::string_view tag) {
    return isAmong(tag, {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"});
}

/// What we cannot draw and tell of, or nothing.
std::string_view omissionOf(std::string_view tag) {
    return tag == "text" || tag == "flowRoot" ? "text"
           : tag == "image"                   ? "images"
           : tag == "foreignObject"           ? "foreign objects"
                                              : "";
}

bool isGraphic(std::string_view tag) {
    return isShape(tag) || isAmong(tag, {"g", "a", "svg", "switch", "use"}) || !omissionOf(tag).empty();
}

/// Conditions are tested as a viewer in English without extensions would.
bool meetsConditions(pugi::xml_node node) {
    const auto isEnglish = [](const std::string& tag) { return tag == "en" || tag.starts_with("en-"); };
    const pugi::xml_attribute languages = node.attribute("systemLanguage");
    return node.attribute("requiredExtensions").empty() &&
           (languages.empty() ||
            std::ranges::any_of(splitTrimmed(lowerCase(languages.value()), ','), isEnglish));
}

bool isSet(std::string_view value) {
    return !value.empty() && value != "none";
}

}  // namespace

std::string_view SvgContext::paintText(std::string_view part) const {
    const std::string_view own = (*this)[part];
    return own == "context-fill" ? contextFill : own == "context-stroke" ? contextStroke : own;
}

void SvgTreeWalk::run(const Visit& visit) {
    walk(document_.root(), {.style = {{"fill", "black"}}}, {Purpose::Drawing, visit});
}

void SvgTreeWalk::walk(pugi::xml_node node, SvgContext context, const Pass& pass, pugi::xml_node user) {
    if (node.type() != pugi::node_element) return;
    if (std::ranges::count(open_, node) > 0)
        return document_.complain(user.empty() ? node : user, "it refers to itself, and is left out");
    document_.checkDepth(open_.size());
    document_.reach(node);
    enter(node, context);
    if (!isDrawn(node, context, pass, !user.empty())) return;
    open_.push_back(node);
    // A symbol has no transform of its own.
    if (tagOf(node) != "symbol") context.toPage *= transformOf(node, context);
    context.opacity *= parseOpacity(context["opacity"]);
    if (pass.purpose != Purpose::Measuring) context.clip = clipFor(context["clip-path"], node, context);
    if (pass.purpose == Purpose::Drawing) takeLabel(node, context);
    walkContent(node, std::move(context), pass, user);
    open_.pop_back();
}

void SvgTreeWalk::enter(pugi::xml_node node, SvgContext& context) {
    std::size_t work = 100 + context.label.size() + context.contextFill.size() + context.contextStroke.size();
    for (const pugi::xml_attribute attribute : node.attributes()) work += 10 + std::strlen(attribute.value());
    for (const auto& [property, value] : context.style) work += value.size();
    document_.countWork(work);
    SvgStyle own = document_.styleOf(node);
    LengthBasis& basis = context.basis;
    if (own.contains("font-size"))
        basis.fontSize = parseFontSize(own["font-size"], basis).value_or(basis.fontSize);
    if (node == document_.root()) basis.rootFontSize = basis.fontSize;
    // A width in em is inherited as what it comes to here.
    if (const std::string_view width = valueOf(own, "stroke-width");
        width.ends_with("em") || width.ends_with("ex"))
        own["stroke-width"] = fmt::format("{}", parseLength(width, 0, basis).value_or(1));
    context.style = cascaded(std::move(own), context.style);
}

bool SvgTreeWalk::isDrawn(pugi::xml_node node, const SvgContext& context, const Pass& pass, bool referred) {
    const std::string_view tag = tagOf(node);
    if (!isGraphic(tag) && !(tag == "symbol" && referred)) return false;
    const bool hidden = (context["display"] == "none" && tag != "symbol") || !meetsConditions(node);
    const std::string_view omission = hidden ? "hidden elements" : omissionOf(tag);
    if (pass.purpose == Purpose::Clipping && omission == "text") job_.leaveOut("text in clip paths");
    if (pass.purpose != Purpose::Drawing) return omission.empty();
    if (!omission.empty()) {
        job_.leaveOut(std::string(omission));
        return false;
    }
    if (isSet(context["mask"])) job_.leaveOut("masks");
    if (isSet(context["filter"])) job_.leaveOut("filters");
    if (isShape(tag) && isSet(context["geometry"])) job_.leaveOut("sizes and positions that are set by CSS");
    return true;
}

Affine2 SvgTreeWalk::transformOf(pugi::xml_node node, const SvgContext& context) {
    if (!isSet(context["transform"])) return Affine2(1);
    const bool ownBox = isSet(context["transform-box"]) && context["transform-box"] != "view-box" &&
                        tagOf(node) != "clipPath";
    const Vec2 viewport = node == document_.root() ? SvgElement(document_, node, context.basis).pageSize()
                                                   : context.basis.viewport;
    Rect box = ownBox ? measure(node, context) : Rect{Vec2(0), viewport};
    if (box.empty()) box.add(Vec2(0));
    const std::optional<Affine2> map = parseCssTransform(context["transform"], box, context.basis);
    const std::optional<Vec2> origin = parseTransformOrigin(context["transform-origin"], box, context.basis);
    if (!map || !origin) {
        const char* property = map ? "transform-origin" : "transform";
        document_.complain(node, fmt::format("the {} {} is not valid, and is ignored", property,
                                             inQuotes(context[property])));
    }
    const Vec2 pivot = origin.value_or(box.min);
    return scaledAndMoved(Vec2(1), pivot) * map.value_or(Affine2(1)) * scaledAndMoved(Vec2(1), -pivot);
}

void SvgTreeWalk::takeLabel(pugi::xml_node node, SvgContext& context) const {
    const std::string_view tag = tagOf(node);
    if (isShape(tag) || node == document_.root()) return;
    const SvgElement element(document_, node, context.basis);
    const std::string label = element.label(false);
    // Inkscape marks its layers. Those of other programs are the outermost named groups.
    const bool marked = std::string_view(node.attribute("inkscape:groupmode").value()) == "layer";
    const bool named = !label.empty() || lowerCase(node.attribute("id").value()).starts_with("layer");
    if (job_.settings().curves && tag == "g" && !context.labelWins &&
        (marked || (named && !context.layer && context.label.empty()))) {
        context.layer = std::make_shared<SvgLayer>(
            SvgLayer{element.label(true).empty() ? "Layer" : element.label(true), context.layer});
        context.label.clear();
    } else if (!context.labelWins && !label.empty()) {
        context.label = label;
        context.labelWins = tag == "use";
    }
}

void SvgTreeWalk::walkContent(pugi::xml_node node, SvgContext context, const Pass& pass,
                              pugi::xml_node user) {
    const std::string_view tag = tagOf(node);
    if (isShape(tag)) return walkShape(node, context, pass);
    if (tag == "use") {
        context.toPage *=
            scaledAndMoved(Vec2(1), SvgElement(document_, node, context.basis).lengths("x", "y"));
        std::tie(context.contextFill, context.contextStroke) =
            std::pair(std::string(context.paintText("fill")), std::string(context.paintText("stroke")));
        const pugi::xml_node target = document_.linkOf(node);
        if (target.empty()) return job_.leaveOut("a reference to something outside the file");
        return walk(target, std::move(context), pass, node);
    }
    if (tag == "svg" || tag == "symbol") enterViewport(node, user, context, pass);
    for (const pugi::xml_node child : node.children()) {
        if (tag == "switch" && child.type() == pugi::node_element && !isGraphic(tagOf(child)) &&
            !isAmong(tagOf(child), {"title", "desc", "metadata"}))
            job_.leaveOut("choices in a switch that are not graphics");
        if (tag == "switch" && !(isGraphic(tagOf(child)) && meetsConditions(child))) continue;
        walk(child, context, pass);
        if (tag == "switch") break;
    }
}

void SvgTreeWalk::enterViewport(pugi::xml_node node, pugi::xml_node user, SvgContext& context,
                                const Pass& pass) {
    const SvgElement element(document_, node, context.basis);
    const bool outermost = node == document_.root();
    const Vec2 size = outermost ? element.pageSize()
                                : SvgElement(document_, user, context.basis)
                                      .lengths("width", "height",
                                               element.lengths("width", "height", context.basis.viewport));
    if (outermost) context.basis.page = size;
    if (tagOf(node) == "svg" && !user.empty() &&
        size != element.lengths("width", "height", context.basis.viewport))
        document_.complain(
            user, "it resizes an <svg>, which is done as the standard says, but not by every viewer");
    if (!outermost) context.toPage *= scaledAndMoved(Vec2(1), element.lengths("x", "y"));
    // What lies beside the page is kept, since a level often outgrows it.
    if (!outermost && pass.purpose != Purpose::Measuring &&
        !isAmong(context["overflow"], {"visible", "auto"})) {
        Ring window = cornersOf(Rect{Vec2(0), glm::max(size, 0.0)});
        for (Vec2& corner : window) corner = glm::clamp(mapped(context.toPage, corner), -1e15, 1e15);
        if (!std::isfinite(signedArea(window))) window.clear();
        context.clip = areas_.narrowed(context.clip, {window});
        if (!user.empty()) context.reusedWindow = context.clip;
    }
    const auto [fit, viewport] = element.fitViewBox(size, outermost);
    context.toPage *= fit;
    context.basis.viewport = viewport;
}

void SvgTreeWalk::walkShape(pugi::xml_node node, const SvgContext& context, const Pass& pass) {
    if (pass.purpose != Purpose::Measuring && isAmong(context["visibility"], {"hidden", "collapse"})) {
        if (pass.purpose == Purpose::Drawing) job_.leaveOut("hidden elements");
        return;
    }
    SvgOutline outline(context.toPage, std::max(job_.tolerance(), 1e-6),
                       job_.settings().curves && pass.purpose == Purpose::Drawing, [&](std::size_t points) {
                           job_.expectPoints(points);
                           if (++points_ > 2 * limits::points) job_.expectPoints(points_);
                       });
    SvgElement(document_, node, context.basis).draw(outline);
    const auto isInRange = [&](Vec2 point) {
        return std::abs(point.x) * job_.scale() <= limits::coordinate / 2 &&
               std::abs(point.y) * job_.scale() <= limits::coordinate / 2;
    };
    for (const Subpath& subpath : outline.subpaths()) {
        const auto isNodeInRange = [&](const Subpath::Node& each) {
            return isInRange(each.in) && isInRange(each.out);
        };
        if (std::ranges::all_of(subpath.points, isInRange) &&
            std::ranges::all_of(subpath.nodes, isNodeInRange))
            continue;
        return document_.complain(
            node, fmt::format("it would be past the limit of ±{:g} m at this scale, and is left out",
                              limits::coordinate));
    }
    if (context.reusedWindow && pass.purpose == Purpose::Drawing) {
        Rect box;
        for (const Subpath& subpath : outline.subpaths()) box.add(boundsOfPoints({subpath.points}));
        if (!box.empty() && areas_.covers(context.reusedWindow,
                                          box.grown(-0.01 * std::min(box.size().x, box.size().y))) != true)
            document_.complain(
                node,
                "it is cut off at the edge of its symbol, as the standard says, but not by every viewer");
    }
    pass.visit(node, context, outline.subpaths());
}

Rect SvgTreeWalk::measure(pugi::xml_node node, SvgContext context) {
    // Curves are flattened as finely as they are on the page.
    const double scale = std::clamp(glm::length(Vec2(context.toPage[0])), 1e-6, 1e6);
    context.toPage = scaledAndMoved(Vec2(scale), Vec2(0));
    Rect box;
    const auto add = [&](pugi::xml_node /*shape*/, const SvgContext& /*own*/,
                         std::vector<Subpath>& subpaths) {
        for (const Subpath& subpath : subpaths) {
            for (const Vec2 point : subpath.points) box.add(point / scale);
        }
    };
    walkContent(node, std::move(context), {Purpose::Measuring, add}, {});
    return box;
}

Clip SvgTreeWalk::clipFor(std::string_view reference, pugi::xml_node node, const SvgContext& context) {
    if (!isSet(reference)) return context.clip;
    const pugi::xml_node path = document_.referredTo(reference);
    if (tagOf(path) != "clipPath" || std::ranges::count(open_, path) > 0) {
        document_.complain(
            node, fmt::format("the clip path {} cannot be used, and is ignored", inQuotes(reference)));
        return context.clip;
    }
    document_.checkDepth(open_.size());
    SvgContext inner{.toPage = context.toPage, .basis = context.basis};
    enter(path, inner);
    inner.toPage *= transformOf(path, inner);
    if (std::string_view(path.attribute("clipPathUnits").value()) == "objectBoundingBox") {
        const Rect box = measure(node, context);
        inner.toPage *= scaledAndMoved(box.size(), box.empty() ? Vec2(0) : box.min);
    }
    Rings all;
    const auto add = [&](pugi::xml_node /*shape*/, const SvgContext& own, std::vector<Subpath>& subpaths) {
        Rings rings;
        for (Subpath& subpath : subpaths) rings.push_back(std::move(subpath.points));
        const FilledArea part =
            areas_.clipped(areas_.filled(std::move(rings), own["clip-rule"] == "evenodd" ? FillRule::EvenOdd
                                                                                         : FillRule::NonZero),
                           own.clip);
        std::ranges::move(outlineOf(fillRings(part.rings)), std::back_inserter(all));
    };
    open_.push_back(path);
    for (const pugi::xml_node child : path.children()) {
        if (isShape(tagOf(child)) || isAmong(tagOf(child), {"use", "text"}))
            walk(child, inner, {Purpose::Clipping, add});
    }
    // A clip path may be clipped itself.
    const Clip outer = clipFor(inner["clip-path"], node, context);
    open_.pop_back();
    return areas_.narrowed(outer, areas_.filled(std::move(all), FillRule::NonZero).rings);
}

}  // namespace ropewalk
