#pragma once

#include "geometry/surfaces/face.h"
#include "support/sandbox.h"
#include "support/testing.h"

// Made-up 3D levels.

namespace ropewalk {

using Faces = std::vector<Face>;

/// Two triangles.
Faces quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d);
/// A level square around the Y axis that faces up.
Faces floorAt(double height, double reach);
/// Closed, and facing outward.
Faces block(const Bounds& box);
Faces operator+(Faces first, const Faces& second);
/// With about half of the faces turned over.
Faces miswound(Faces faces, Random& random);
std::string objText(const Faces& faces);
/// Writes an OBJ file, and returns a scene file's object for it, named "Level". `more` has further keys, each
/// after a comma.
std::string modelObject(const Sandbox& box, const Faces& faces, const std::string& more = "");

/// A model with a groove, and a rope named "Rope" that is too short to lie in it, as two objects' JSON.
std::string jammedRope(const Sandbox& box);

/// A square of smooth hills around the origin, as a grid of cells that are each two triangles.
class Hills {
public:
    Hills(double reach, int cells, double height, double wavelength);

    Faces faces() const;
    /// On the triangles, and worked out without them.
    double heightAt(Vec2 point) const;

private:
    Vec3 corner(int column, int row) const;

    double reach_;
    int cells_;
    double height_;
    double wavelength_;
};

}  // namespace ropewalk
