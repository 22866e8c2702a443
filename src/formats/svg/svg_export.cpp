
#include <pugixml.hpp>

#include "base/text.h"
#include "evaluate/probe_results.h"
#include "formats/exporting/flat_projection.h"
#include "formats/exporting/props/flat_props.h"
#include "formats/formats.h"
#include "geometry/sweep/profiles.h"
#include "shaping/shaping.h"
#include "view/overlay.h"

namespace ropewalk {
namespace {

/// XML cannot hold most control characters, even escaped.
std::string xmlText(std::string text) {
    for (const char* banned : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) replaceAll(text, banned, "\ufffd");
    return replacedIf(std::move(text), ' ',
                      [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; });
}

void appendSubpath(std::string& data, const std::vector<Vec2>& points, bool closed) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        const char* command = i > 0 ? " L" : data.empty() ? "M" : " M";
        fmt::format_to(std::back_inserter(data), "{}{} {}", command, points[i].x, points[i].y);
    }
    if (closed) data += " Z";
}

/// Draws each object as the editor does. `data-` attributes keep what an import cannot tell from the look.
class SvgDrawing {
public:
    explicit SvgDrawing(const ExportJob& job)
        : job_(job), projection_(job), root_(document_.append_child("svg")) {}

    void write() {
        const Rect frame = projection_.frame();
        set(root_, "xmlns", "http://www.w3.org/2000/svg");
        set(root_, "width", frame.size().x);
        set(root_, "height", frame.size().y);
        set(root_, "viewBox",
            fmt::format("{} {} {} {}", frame.min.x, frame.min.y, frame.size().x, frame.size().y));
        const ProbeResults probeResults(job_.scene);
        pugi::xml_node polygons = root_.append_child("g");
        pugi::xml_node ropes = root_.append_child("g");
        pugi::xml_node probes = root_.append_child("g");
        projection_.forEachObject(LineWidths::Ignored, [&](const EvaluatedObject& item) {
            const Object& object = *item.object;
            if (const std::optional<Area> area = item.area())
                drawArea(begin(polygons, "path", object), item, *area, probeResults.occupied(object.id));
            if (item.sweep() != nullptr) drawLine(begin(ropes, "path", object), item);
            if (item.props()) drawProps(ropes.append_child("g"), item);
            if (const std::optional<Vec3> marker = item.marker())
                drawMarker(begin(probes, "circle", object), object, *marker);
        });

        struct Writer final : pugi::xml_writer {
            TextSink sink;
            void write(const void* data, std::size_t size) override {
                sink({static_cast<const char*>(data), size});
            }
        } writer;
        writer.sink = job_.output.open();
        document_.save(writer, "  ");
    }

private:
    template <class Value>
    static void set(pugi::xml_node element, const char* name, const Value& value) {
        element.append_attribute(name).set_value(fmt::format("{}", value).c_str());
    }

    static void paint(pugi::xml_node element, const std::string& part, Color color) {
        set(element, part.c_str(), color.opaque().hex());
        if (color.alpha < 255)
            set(element, (part + "-opacity").c_str(), fmt::format("{:.3g}", color.alpha / 255.0));
    }

    pugi::xml_node begin(pugi::xml_node layer, const char* tag, const Object& object) const {
        pugi::xml_node element = layer.append_child(tag);
        element.append_child("title").text().set(xmlText(object.name).c_str());
        set(element, "data-name", xmlText(object.name));
        set(element, "data-color", colorOf(object).hex());
        if (object.objectClass) set(element, "data-class", xmlText(object.objectClass->name));
        const Properties properties = job_.propertiesOf(object);
        if (properties.empty()) return element;
        std::string json;
        JsonWriter([&](std::string_view piece) { json += piece; })
            .value(properties, JsonLayout::Inline)
            .flush();
        set(element, "data-properties", xmlText(json));
        return element;
    }

    void setArea(pugi::xml_node element, const Rings& rings) const {
        std::string data;
        for (const Ring& ring : rings) appendSubpath(data, projection_.pixels(ring), true);
        set(element, "fill-rule", "evenodd");
        set(element, "d", data);
    }

    std::string curveData(const EvaluatedObject& item, bool closed) const {
        std::string data;
        const auto append = [&](const char* before, Vec3 point) {
            const Vec2 pixel = projection_.pixel(point);
            fmt::format_to(std::back_inserter(data), "{}{} {}", before, pixel.x, pixel.y);
        };
        for (const std::vector<Cubic>& cubics : item.curves()) {
            if (cubics.empty()) continue;
            append(data.empty() ? "M" : " M", cubics[0].start);
            for (const Cubic& cubic : cubics) {
                if (!cubic.straight()) {
                    append(" C", cubic.start + cubic.out);
                    append(" ", cubic.end + cubic.in);
                }
                if (!cubic.straight() || !closed || &cubic != &cubics.back())
                    append(cubic.straight() ? " L" : " ", cubic.end);
            }
            if (closed) data += " Z";
        }
        return data;
    }

    void drawProps(pugi::xml_node group, const EvaluatedObject& item) const {
        forEachFlatProp(item, projection_.plane(), [&](const FlatProp& prop) {
            const pugi::xml_node element = group.append_child("path");
            paint(element, "fill", prop.color);
            setArea(element, prop.rings());
        });
    }

    void drawArea(pugi::xml_node element, const EvaluatedObject& item, const Area& area,
                  bool occupied) const {
        const Color color = occupied ? palette::containment : colorOf(*item.object);
        if (area.solid) set(element, "data-type", "solid");
        paint(element, "fill", color.faded(area.fillOpacity(occupied)));
        paint(element, "stroke", color.opaque());
        set(element, "stroke-width", 1.5);
        set(element, "stroke-linejoin", "round");
        if (!area.curved) return setArea(element, *area.rings);
        set(element, "fill-rule", "evenodd");
        set(element, "d", curveData(item, /*closed=*/true));
    }

    /// A stroke has one width, so a taper, a bank, a wall or a section becomes the area that it covers.
    void drawLine(pugi::xml_node element, const EvaluatedObject& item) const {
        const Object& object = *item.object;
        const SweptLine& sweep = *item.sweep();
        const bool rolls = needsFrames(sweep.line, sweep.stroke);
        const bool edgeOn = isEdgeOn(sweep.stroke, projection_.plane());
        if (!edgeOn && (sweep.tapered || rolls || sweep.stroke.profile == Profile::Wall)) {
            try {
                const Rings covered = footprintOf(sweep.mesh, projection_.plane(), job_.progress.part(1, 1));
                paint(element, "fill", colorOf(object));
                setArea(element, covered);
                return;
            } catch (const Error& cause) {
                job_.warn(object, fmt::format("is drawn as a stroke of one width: {}", cause.what()));
            }
        }
        const Join join = edgeOn || sweep.stroke.profile == Profile::Tube ? Join::Round : sweep.stroke.join;
        set(element, "fill", "none");
        // A path's props show where it goes.
        paint(element, "stroke", colorOf(object).faded(sweep.isPath() && item.props() ? 0 : 1));
        set(element, "stroke-width", edgeOn ? 1.25 : projection_.pixel(Vec2(sweep.stroke.width)).x);
        set(element, "stroke-linejoin", wordFor(join));
        set(element, "stroke-linecap", wordFor(sweep.stroke.cap));
        // Just under 2, so that a corner of exactly 60° is bevelled here too.
        set(element, "stroke-miterlimit", 1.99997);
        std::string data;
        if (!sweep.keepsCurve) appendSubpath(data, projection_.pixels(sweep.line), sweep.line.closed);
        set(element, "d", sweep.keepsCurve ? curveData(item, sweep.line.closed) : data);
    }

    void drawMarker(pugi::xml_node element, const Object& object, Vec3 position) const {
        const Vec2 centre = projection_.pixel(position);
        set(element, "data-type", "probe");
        set(element, "cx", centre.x);
        set(element, "cy", centre.y);
        set(element, "r", 6);
        paint(element, "fill", palette::background.faded(0.5));
        paint(element, "stroke", colorOf(object));
        set(element, "stroke-width", 2);
    }

    const ExportJob& job_;
    FlatProjection projection_;
    pugi::xml_document document_;
    pugi::xml_node root_;
};

}  // namespace

void exportSvg(const ExportJob& job) {
    SvgDrawing(job).write();
}

}  // namespace ropewalk
