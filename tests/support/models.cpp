#include "support/models.h"

#include "scene/file/json_writer.h"

namespace ropewalk {

Faces quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    return {{{a, b, c}}, {{a, c, d}}};
}

Faces floorAt(double height, double reach) {
    return quad({-reach, height, -reach}, {-reach, height, reach}, {reach, height, reach},
                {reach, height, -reach});
}

Faces block(const Bounds& box) {
    Faces faces;
    for (const auto& [a, b, c, d] :
         {std::array{0U, 4U, 6U, 2U}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}})
        faces = faces + quad(cornerOf(box, a), cornerOf(box, b), cornerOf(box, c), cornerOf(box, d));
    return faces;
}

Faces operator+(Faces first, const Faces& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Faces miswound(Faces faces, Random& random) {
    for (Face& face : faces) {
        if (random.chance(0.5)) std::swap(face.corners[1], face.corners[2]);
    }
    return faces;
}

std::string objText(const Faces& faces) {
    std::string text;
    for (const Face& face : faces) {
        for (const Vec3 corner : face.corners)
            text += fmt::format("v {} {} {}\n", corner.x, corner.y, corner.z);
        text += "f -3 -2 -1\n";
    }
    return text;
}

std::string modelObject(const Sandbox& box, const Faces& faces, const std::string& more) {
    return fmt::format(R"({{"type": "model", "name": "Level", "path": {}{}}})",
                       jsonString(box.write("level.obj", objText(faces)).string()), more);
}

std::string jammedRope(const Sandbox& box) {
    const Faces table = block({{-3, 0, -50}, {3, 9, 50}});
    const Faces rails = block({{-3, 9, -50}, {3, 9.2, -0.06}}) + block({{-3, 9, 0.06}, {3, 9.2, 50}});
    return modelObject(box, table + rails) + R"(, {"type": "rope", "name": "Rope", "curve": "simulated",
        "profile": "tube", "width": 0.1, "slack": 0, "points": [[-3.2,8.4,0], [3.2,8.4,0]]})";
}

Hills::Hills(double reach, int cells, double height, double wavelength)
    : reach_(reach), cells_(cells), height_(height), wavelength_(wavelength) {}

Vec3 Hills::corner(int column, int row) const {
    const Vec2 point = (Vec2(column, row) * 2.0 / static_cast<double>(cells_) - 1.0) * reach_;
    const Vec2 phase = point * (2 * pi / wavelength_);
    return {point.x,
            height_ *
                (std::sin(phase.x) * std::cos(0.8 * phase.y) + 0.2 * std::sin(2.3 * phase.x + 1.7 * phase.y)),
            point.y};
}

Faces Hills::faces() const {
    Faces faces;
    for (int row = 0; row < cells_; ++row) {
        for (int column = 0; column < cells_; ++column) {
            for (const Face& face : quad(corner(column, row), corner(column, row + 1),
                                         corner(column + 1, row + 1), corner(column + 1, row)))
                faces.push_back(face);
        }
    }
    return faces;
}

double Hills::heightAt(Vec2 point) const {
    const Vec2 grid = (point / reach_ + 1.0) / 2.0 * static_cast<double>(cells_);
    const glm::ivec2 cell(glm::floor(grid));
    const Vec2 in = glm::fract(grid);
    const double between = in.x > in.y ? corner(cell.x + 1, cell.y).y : corner(cell.x, cell.y + 1).y;
    return corner(cell.x, cell.y).y * (1 - std::max(in.x, in.y)) + between * std::abs(in.x - in.y) +
           corner(cell.x + 1, cell.y + 1).y * std::min(in.x, in.y);
}

}  // namespace ropewalk
