#include "core/io/scene_keys.h"

namespace carom {

SceneKeys::SceneKeys(SceneSettings& settings, PendingValues& pending) {
    constexpr bool required = true;
    const auto in = [this](Section section) -> auto& { return keys_[static_cast<std::size_t>(section)]; };
    in(Section::Root) = {{"format", &pending.format, required},
                         {"version", &pending.version, required},
                         {"title", &settings.title},
                         {"notes", &settings.notes},
                         {"box", Section::Box, required},
                         {"restitution", Section::Restitution},
                         {"rule", &settings.rule},
                         {"frame_step", &settings.frameStep},
                         {"mass_law", Section::MassLaw},
                         {"view", Section::View},
                         {"balls", Section::Balls, required}};
    in(Section::Box) = {{"width", &settings.box.width, required},
                        {"height", &settings.box.height, required},
                        {"walls", &settings.box.walls}};
    in(Section::Restitution) = {{"balls", &settings.restitution.balls},
                                {"walls", &settings.restitution.walls}};
    in(Section::MassLaw) = {{"power", &settings.massLaw.power},
                            {"coefficient", &settings.massLaw.coefficient}};
    for (const ViewSwitch& viewSwitch : viewSwitches) {
        in(Section::View).push_back({viewSwitch.key, &(settings.view.*viewSwitch.member)});
    }
    in(Section::View).push_back({"random_start", &settings.view.randomStart});
    in(Section::Ball) = {{"id", &pending.id},
                         {"x", &pending.ball.position.x, required},
                         {"y", &pending.ball.position.y, required},
                         {"vx", &pending.ball.velocity.x},
                         {"vy", &pending.ball.velocity.y},
                         {"radius", &pending.ball.radius, required},
                         {"mass", &pending.mass},
                         {"color", &pending.color},
                         {"name", &pending.ball.name}};
}

} // namespace carom
