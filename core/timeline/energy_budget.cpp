#include "core/timeline/energy_budget.h"

#include <algorithm>

namespace carom {

EnergyKinds EnergyKinds::of(const Scene& scene) {
    EnergyKinds kinds{.potential = scene.gravity != Vec2{},
                      .rotational = scene.friction != Friction{} || scene.table.rolling || scene.tumbling,
                      .spring = std::ranges::any_of(scene.links, &Link::isElastic)};
    for (const Ball& ball : scene.balls) {
        kinds.rotational = kinds.rotational || ball.spin != 0 || ball.roll != Vec2{};
        kinds.stored = kinds.stored || ball.storedEnergy > 0;
    }
    return kinds;
}

EnergyBudget EnergyBudget::of(const Scene& scene, const Frame& frame, const Totals& totals) {
    EnergyBudget budget{.moving = totals.kineticEnergy - totals.rotationalEnergy,
                        .rotational = totals.rotationalEnergy,
                        .potential = totals.potentialEnergy,
                        .spring = totals.springEnergy,
                        .lost = frame.ledger.energyLost};
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        const double left = detailOf(scene, frame, i).storedEnergy;
        budget.stored += left;
        budget.lost += scene.balls[i].storedEnergy - left;
    }
    return budget;
}

} // namespace carom
