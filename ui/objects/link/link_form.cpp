#include "ui/objects/link/link_form.h"

#include "core/physics/link_problems.h"
#include "core/physics/links.h"
#include "core/scene/time_scale.h"
#include "ui/workspace/link_fitting.h"

namespace carom {

LinkForm::LinkForm(Workspace& workspace) : ObjectForm(workspace, false) {
    addHeading("linkName");
    addKinds();
    const auto numberFor = [](std::string_view key, const char* name) {
        Number number = numberOf(propertyOf(key));
        number.key = name;
        return number;
    };
    Number length = numberFor("length", "linkLength");
    length.slider = [](double size) {
        SliderScale scale = SliderScale::upTo(size > 0 ? 2 * size : 1);
        scale.least = scale.step;
        return scale;
    };
    addNumber(length);
    addAngle();
    Number stiffness = numberFor("stiffness", "linkStiffness");
    stiffness.slider = [](double value) { return SliderScale::around(value > 0 ? value : 1); };
    addNumber(stiffness);
    showOnlyIf([this] { return std::ranges::all_of(owners_, &Link::isElastic); });
    addSlack();
    Number restitution = numberFor("restitution", "linkRestitution");
    restitution.slider = [](double) { return SliderScale(); };
    addNumber(restitution);
    showOnlyIf([this] { return allAre(LinkKind::String); });

    beginFold("anchorFold", tr("Fixed end"));
    for (const auto& [key, name] : {std::pair("x", "anchorX"), {"y", "anchorY"}}) {
        Number number = numberFor(key, name);
        number.isEnabled = [this] {
            return shared([](const Link& link) { return link.other; }) == BallId{0};
        };
        addNumber(number);
    }
}

EditStep LinkForm::replacementBy(std::vector<Link> changed) const {
    return replacingLinks(selected(), std::move(changed), workspace_.scene());
}

void LinkForm::edit(const QString& undoName, const Change& change) {
    workspace_.commitDrag();
    std::vector<Link> links = objectsAt({kindOf<Link>, selected()}, workspace_.scene()).links;
    std::ranges::for_each(links, change);
    workspace_.editStart(undoName, editOf(replacementBy(std::move(links))));
}

bool LinkForm::allAre(LinkKind kind) const {
    return shared([](const Link& link) { return link.kind; }) == kind;
}

double LinkForm::distanceOf(const Link& link) const {
    const auto ends = endsOf(link, workspace_.scene(), BallsById(workspace_.scene()));
    return ends ? ends->distance() : link.length;
}

/// With it the ball swings to and fro in about 50 frames.
double LinkForm::usualStiffnessOf(const Link& link) const {
    const Scene& scene = workspace_.scene();
    const auto end = looseEndOf(link, scene);
    const double period = 50 * timeScaleOf(scene).frameStep;
    return roundUpNicely(40 * (end ? massOf(scene.balls[end->ball], scene.massLaw) : 1) / (period * period));
}

void LinkForm::addKinds() {
    const auto choice = [this](const char* key, const QString& label, const QString& hint, LinkKind kind) {
        const auto become = [=, this](Link& link) {
            link.kind = kind;
            link.stiffness =
                !link.isElastic() ? 0 : (link.stiffness > 0 ? link.stiffness : usualStiffnessOf(link));
            link.restitution = kind == LinkKind::String ? link.restitution : 0;
            link.length = fits(link, distanceOf(link)) ? link.length : distanceOf(link);
        };
        return Choice{key, label, hint, [=, this] { return allAre(kind); },
                      [=, this] { ObjectForm::edit(tr("Set Kind of Link"), become); }};
    };
    addChoices(
        tr("Kind"),
        {choice("stringLink", tr("String"), tr("It only pulls"), LinkKind::String),
         choice("rodLink", tr("Rod"), tr("It keeps its length"), LinkKind::Rod),
         choice("springLink", tr("Spring"), tr("It pulls and pushes, by Hooke's law"), LinkKind::Spring),
         choice("bumperLink", tr("Bumper"), tr("A spring that only pushes"), LinkKind::Bumper)});
}

void LinkForm::addSlack() {
    const auto choice = [this](const char* key, const QString& label, bool taut) {
        const auto isSo = [=, this](const Link& link) { return isTaut(link, distanceOf(link)) == taut; };
        const auto makeSo = [=, this](Link& link) {
            link.length = isSo(link) ? link.length : distanceOf(link) * (taut ? 1 : 1.25);
        };
        return Choice{key,
                      label,
                      {},
                      [=, this] { return shared(isSo) == true; },
                      [=, this] { ObjectForm::edit(undoNameOf(propertyOf("length")), makeSo); }};
    };
    addChoices(tr("Starts"), {choice("taut", tr("Taut"), true), choice("slack", tr("Slack"), false)});
    showOnlyIf([this] { return allAre(LinkKind::String); });
}

void LinkForm::addAngle() {
    auto* field =
        new UnitField(tr("Angle from straight down, anticlockwise; the ball moves"), Quantity::Angle);
    field->setObjectName("linkAngle");
    addNumberRow(tr("Angle from the vertical"), {.field = field});
    const auto looseEnd = [this] {
        const Scene& scene = workspace_.scene();
        return selected().size() == 1 && !scene.view.oneDimensional
                   ? looseEndOf(scene.links[selected().front()], scene)
                   : std::nullopt;
    };
    showOnlyIf([=] { return looseEnd().has_value(); });
    onRefresh([=, this] {
        if (const auto end = looseEnd()) {
            field->setValue(
                degreesOf(perpendicular(workspace_.scene().balls[end->ball].position - end->pivot)), 1);
        }
    });
    connect(field, &NumberField::refused, &workspace_, &Workspace::refused);
    connect(field, &NumberField::edited, this, [=, this](double degrees) {
        if (const auto end = looseEnd()) {
            workspace_.editBalls(tr("Set Angle"), {end->ball}, [&](Ball& ball) {
                ball.position =
                    end->pivot - perpendicular(unitAtDegrees(degrees)) * length(ball.position - end->pivot);
            });
        }
    });
}

} // namespace carom
