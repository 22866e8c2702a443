#include "formats/svg/attributes.h"

#include <array>
#include <utility>

#include <svgpp/factory/integer_color.hpp>
#include <svgpp/parser/external_function/parse_color_impl.hpp>
#include <svgpp/parser/external_function/parse_path_data_impl.hpp>
#include <svgpp/parser/external_function/parse_transform_impl.hpp>

#include "base/text.h"

namespace ropewalk {
namespace {

using Absolute = svgpp::tag::coordinate::absolute;
using Relative = svgpp::tag::coordinate::relative;

/// SVG++ must stop at the first non-ASCII byte, which it would use as a negative index.
const char* endOfAscii(std::string_view text) {
    return text.data() +
           (std::ranges::find_if(text, [](unsigned char byte) { return byte >= 0x80; }) - text.begin());
}

/// Makes SVG++'s path commands absolute and expands the shorthands.
class PathEvents final : public svgpp::detail::path_events_interface<double> {
public:
    explicit PathEvents(SvgOutline& outline) : outline_(outline) {}

    void path_move_to(double x, double y, Absolute) override { move({x, y}); }
    void path_move_to(double x, double y, Relative) override { move(near(x, y)); }
    void path_line_to(double x, double y, Absolute) override { line({x, y}); }
    void path_line_to(double x, double y, Relative) override { line(near(x, y)); }
    void path_line_to_ortho(double to, bool level, Absolute) override {
        line(level ? Vec2(to, outline_.pen().y) : Vec2(outline_.pen().x, to));
    }
    void path_line_to_ortho(double by, bool level, Relative) override {
        line(level ? near(by, 0) : near(0, by));
    }
    void path_cubic_bezier_to(double a, double b, double c, double d, double x, double y, Absolute) override {
        cubic({a, b}, {c, d}, {x, y});
    }
    void path_cubic_bezier_to(double a, double b, double c, double d, double x, double y, Relative) override {
        cubic(near(a, b), near(c, d), near(x, y));
    }
    void path_cubic_bezier_to(double c, double d, double x, double y, Absolute) override {
        cubic(mirrored(3), {c, d}, {x, y});
    }
    void path_cubic_bezier_to(double c, double d, double x, double y, Relative) override {
        cubic(mirrored(3), near(c, d), near(x, y));
    }
    void path_quadratic_bezier_to(double a, double b, double x, double y, Absolute) override {
        quadratic({a, b}, {x, y});
    }
    void path_quadratic_bezier_to(double a, double b, double x, double y, Relative) override {
        quadratic(near(a, b), near(x, y));
    }
    void path_quadratic_bezier_to(double x, double y, Absolute) override { quadratic(mirrored(2), {x, y}); }
    void path_quadratic_bezier_to(double x, double y, Relative) override {
        quadratic(mirrored(2), near(x, y));
    }
    void path_elliptical_arc_to(double a, double b, double tilt, bool large, bool sweep, double x, double y,
                                Absolute) override {
        outline_.arcTo({a, b}, tilt * degree, large, sweep, {x, y});
        lastDegree_ = 0;
    }
    void path_elliptical_arc_to(double a, double b, double tilt, bool large, bool sweep, double x, double y,
                                Relative) override {
        path_elliptical_arc_to(a, b, tilt, large, sweep, near(x, y).x, near(x, y).y, Absolute());
    }
    void path_close_subpath() override {
        outline_.close();
        lastDegree_ = 0;
    }
    void path_exit() override {}

private:
    Vec2 near(double x, double y) const { return outline_.pen() + Vec2(x, y); }
    /// S and T reflect the last control point only after a curve of the same degree.
    Vec2 mirrored(int curveDegree) const {
        return lastDegree_ == curveDegree ? 2.0 * outline_.pen() - lastControl_ : outline_.pen();
    }

    void move(Vec2 point) {
        outline_.moveTo(point);
        lastDegree_ = 0;
    }
    void line(Vec2 point) {
        outline_.lineTo(point);
        lastDegree_ = 0;
    }
    void cubic(Vec2 first, Vec2 second, Vec2 end) {
        outline_.cubicTo(first, second, end);
        lastControl_ = second;
        lastDegree_ = 3;
    }
    void quadratic(Vec2 control, Vec2 end) {
        outline_.cubicTo((outline_.pen() + 2.0 * control) / 3.0, (end + 2.0 * control) / 3.0, end);
        lastControl_ = control;
        lastDegree_ = 2;
    }

    SvgOutline& outline_;
    Vec2 lastControl_{0};
    int lastDegree_ = 0;
};

class TransformEvents final : public svgpp::detail::transform_events_interface<double> {
public:
    Affine2 product{1};

    void transform_matrix(const boost::array<double, 6>& m) override {
        product *= Affine2(m[0], m[1], 0, m[2], m[3], 0, m[4], m[5], 1);
    }
    void transform_translate(double x, double y) override { product *= scaledAndMoved(Vec2(1), {x, y}); }
    void transform_translate(double x) override { transform_translate(x, 0); }
    void transform_scale(double x, double y) override { product *= scaledAndMoved({x, y}, Vec2(0)); }
    void transform_scale(double both) override { transform_scale(both, both); }
    void transform_rotate(double angle) override {
        const Vec2 turn = headingAt(angle);
        transform_matrix({turn.x, turn.y, -turn.y, turn.x, 0, 0});
    }
    void transform_rotate(double angle, double x, double y) override {
        transform_translate(x, y);
        transform_rotate(angle);
        transform_translate(-x, -y);
    }
    void transform_skew_x(double angle) override {
        transform_matrix({1, 0, std::tan(angle * degree), 1, 0, 0});
    }
    void transform_skew_y(double angle) override {
        transform_matrix({1, std::tan(angle * degree), 0, 1, 0, 0});
    }
};

}  // namespace

std::size_t followPathData(std::string_view data, SvgOutline& outline) {
    PathEvents events(outline);
    const char* at = data.data();
    svgpp::detail::parse_path_data<const char*, double>(at, endOfAscii(data), events);
    return static_cast<std::size_t>(at - data.data());
}

std::optional<Affine2> parseTransform(std::string_view text) {
    TransformEvents events;
    if (trimmed(text).empty() || trimmed(text) == "none") return events.product;
    const char* at = text.data();
    const bool parsed = svgpp::detail::parse_transform<const char*, double>(at, endOfAscii(text), events);
    return parsed && at == text.data() + text.size() ? std::optional(events.product) : std::nullopt;
}

std::optional<Color> namedColor(std::string_view text) {
    const char* at = text.data();
    int packed = 0;
    const bool parsed = svgpp::detail::parse_color<svgpp::factory::color::integer<>>(
        at, endOfAscii(text), svgpp::tag::source::css(), packed);
    return parsed && at == text.data() + text.size()
               ? std::optional(Color::rgb(static_cast<std::uint32_t>(packed)))
               : std::nullopt;
}

std::vector<double> takeNumberList(std::string_view& text) {
    std::vector<double> numbers;
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n,+"), text.size()));
        const std::optional<double> number = takeNumber(text);
        if (!number) return numbers;
        numbers.push_back(*number);
    }
}

}  // namespace ropewalk
