#include "ui/dialogs/generator_list.h"

#include "core/authoring/generators.h"
#include "ui/text/number_format.h"

#include <QCoreApplication>

namespace carom {
namespace {

class Generators {
    Q_DECLARE_TR_FUNCTIONS(Generators)

    using Fields = std::vector<GeneratorField>;

    /// About this share of the box's shorter side.
    static double sized(const SceneSettings& scene, double share) {
        return roundUpNicely(share * std::min(scene.box.width, scene.box.height));
    }
    static double usualSpeed(const SceneSettings& scene) {
        return roundUpNicely(sized(scene, 0.1) / (50 * scene.frameStep));
    }
    static std::size_t whole(const GeneratorValues& values, const char* key) {
        return static_cast<std::size_t>(values[key]);
    }

public:
    static Generator random() {
        return {"generateRandom", tr("Random Balls"),
                [](const SceneSettings& scene) {
                    return Fields{
                        {"count", tr("Balls"), scene.view.oneDimensional ? 4.0 : 10.0, Quantity::Count},
                        {"minRadius", tr("Least radius (m)"), sized(scene, 0.015), Quantity::Length},
                        {"maxRadius", tr("Greatest radius (m)"), sized(scene, 0.04), Quantity::Length},
                        {"minSpeed", tr("Least speed (m/s)"), usualSpeed(scene) / 2, Quantity::Speed},
                        {"maxSpeed", tr("Greatest speed (m/s)"), usualSpeed(scene) * 2, Quantity::Speed},
                        {"seed", tr("Seed"), 1, Quantity::Count},
                        {"colors", tr("Random colours"), 0, Quantity::Plain, true}};
                },
                [](const Scene& scene, const GeneratorValues& v) {
                    return randomBalls(scene,
                                       {whole(v, "count"), v["minRadius"], v["maxRadius"], v["minSpeed"],
                                        v["maxSpeed"], v["colors"] != 0, whole(v, "seed")});
                }};
    }

    static Generator gas() {
        return {"generateGas", tr("Gas"),
                [](const SceneSettings& scene) {
                    return Fields{{"count", tr("Balls"), 500, Quantity::Count},
                                  {"fraction", tr("Area fraction"), 0.2},
                                  {"speed", tr("Speed per axis (m/s)"), usualSpeed(scene), Quantity::Speed},
                                  {"seed", tr("Seed"), 1, Quantity::Count}};
                },
                [](const Scene& scene, const GeneratorValues& v) {
                    return gasBalls(scene, {whole(v, "count"), v["fraction"], v["speed"], whole(v, "seed")});
                }};
    }

    static Generator row() {
        return {"generateRow", tr("Touching Row"),
                [](const SceneSettings& scene) {
                    return Fields{{"count", tr("Balls"), 4, Quantity::Count},
                                  {"radius", tr("Radius (m)"), sized(scene, 0.025), Quantity::Length},
                                  {"x", tr("First ball's x (m)"), scene.box.width * 0.4, Quantity::Length},
                                  {"y", tr("y (m)"), scene.box.height / 2, Quantity::Length},
                                  {"gap", tr("Gap (m)"), 0, Quantity::Length}};
                },
                [](const Scene& scene, const GeneratorValues& v) {
                    return touchingRow(scene, {whole(v, "count"), v["radius"], {v["x"], v["y"]}, v["gap"]});
                }};
    }

    static Generator rack() {
        return {"generateRack", tr("Triangular Rack"),
                [](const SceneSettings& scene) {
                    return Fields{{"rows", tr("Rows"), 5, Quantity::Count},
                                  {"radius", tr("Radius (m)"), sized(scene, 0.05) / 2, Quantity::Length},
                                  {"x", tr("Front ball's x (m)"), scene.box.width * 0.6, Quantity::Length},
                                  {"y", tr("y (m)"), scene.box.height / 2, Quantity::Length}};
                },
                [](const Scene& scene, const GeneratorValues& v) {
                    return triangularRack(scene, {whole(v, "rows"), v["radius"], {v["x"], v["y"]}});
                }};
    }

    static Generator grid() {
        return {
            "generateGrid", tr("Grid"),
            [](const SceneSettings& scene) {
                return Fields{{"columns", tr("Columns"), 5, Quantity::Count},
                              {"rows", tr("Rows"), scene.view.oneDimensional ? 1.0 : 5.0, Quantity::Count},
                              {"radius", tr("Radius (m)"), sized(scene, 0.04) / 2, Quantity::Length},
                              {"gap", tr("Gap (m)"), sized(scene, 0.04), Quantity::Length},
                              {"x", tr("Centre's x (m)"), scene.box.width / 2, Quantity::Length},
                              {"y", tr("Centre's y (m)"), scene.box.height / 2, Quantity::Length}};
            },
            [](const Scene& scene, const GeneratorValues& v) {
                return ballGrid(
                    scene, {whole(v, "columns"), whole(v, "rows"), v["radius"], v["gap"], {v["x"], v["y"]}});
            }};
    }
};

} // namespace

std::vector<Generator> generators() {
    return {Generators::random(), Generators::gas(), Generators::row(), Generators::rack(),
            Generators::grid()};
}

} // namespace carom
