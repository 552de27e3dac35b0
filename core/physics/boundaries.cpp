#include "core/physics/boundaries.h"

namespace carom {

std::string_view wallName(Wall wall) {
    constexpr std::array<std::string_view, 5> names{"", "left", "right", "bottom", "top"};
    return names[static_cast<std::size_t>(wall)];
}

Vec2 wallNormal(Wall wall) {
    constexpr std::array<Vec2, 5> normals{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return normals[static_cast<std::size_t>(wall)];
}

double wallGap(Vec2 centre, double radius, const Box& box, Wall wall) {
    const std::array<double, 5> distances{0, centre.x, box.width - centre.x, centre.y, box.height - centre.y};
    return distances[static_cast<std::size_t>(wall)] - radius;
}

Touch touchOf(const SceneSettings& scene, Boundary boundary, Vec2 centre, double radius) {
    return {boundary, wallNormal(boundary.wall), wallGap(centre, radius, scene.box, boundary.wall)};
}

} // namespace carom
