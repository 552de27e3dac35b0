#include "ui/objects/ball/ball_form.h"

#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/workspace/aiming.h"

#include <QColorDialog>
#include <QPainter>

namespace carom {
namespace {

QIcon swatchOf(const QColor& color, const QColor& rim) {
    QPixmap swatch(48, 48);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(rim, 2));
    painter.setBrush(color);
    painter.drawEllipse(swatch.rect().adjusted(2, 2, -2, -2));
    painter.end();
    return swatch;
}

/// A ball at rest is offered what crosses half of the box in 50 frames.
SliderScale speedScale(double speed, const Workspace& workspace) {
    const double usual = workspace.scene().box.width / (100 * workspace.readings().timeScale().frameStep);
    return SliderScale::upTo(std::clamp(speed > 0 ? 2.5 * speed : usual, 1e-100, limits::maxSpeed));
}

} // namespace

BallForm::BallForm(Workspace& workspace) : ObjectForm(workspace, true) {
    connect(&workspace.document(), &Document::selectionChanged, this, [this] { headingAtRest_ = {1, 0}; });
    addHeading("name", makeColorButton());
    addColumnHeadings();

    Number mass = numberOf(propertyOf("mass"));
    mass.read = [this](const Ball& ball) { return massOf(ball, workspace_.scene().massLaw); };
    mass.slider = SliderScale::around;
    addNumber(mass);
    addMotion();
    Number radius = numberOf(propertyOf("radius"));
    radius.slider = [this](double value) {
        const Box& box = workspace_.scene().box;
        SliderScale scale = SliderScale::upTo(2.5 * value);
        scale.most = std::min({scale.most, box.width / 2, box.height / 2});
        scale.least = scale.step;
        return scale;
    };
    addNumber(radius);
    addRolling();

    addComponents();
    addAim();
    addMaterial();
}

std::optional<Ball> BallForm::ownerNow() const {
    return selected().size() == 1 && !workspace_.playback().isAtStart()
               ? std::optional(workspace_.ballOnScreen(selected().front()))
               : std::nullopt;
}

bool BallForm::anyIsFree() const {
    return !std::ranges::all_of(owners_, &Ball::pinned);
}

Vec2 BallForm::headingOf(const Ball& ball) const {
    const double speed = length(ball.velocity);
    return isRoundingError(speed, workspace_.readings().totals().fastestSpeed) ? headingAtRest_
                                                                               : ball.velocity / speed;
}

QWidget* BallForm::makeColorButton() {
    auto* button = new QToolButton;
    button->setObjectName("color");
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(tr("Colour"));
    onRefresh([this, button] {
        const std::optional<Color> color = shared([](const Ball& ball) { return ball.color; });
        const QString tip = tr("Colour: %1").arg(color ? qt(colorText(*color)) : tr("mixed"));
        if (tip != button->toolTip()) {
            button->setToolTip(tip);
            button->setIcon(
                swatchOf(color ? toQColor(*color) : Qt::transparent, Theme::of(palette()).faintInk));
        }
    });
    connect(button, &QToolButton::clicked, this, [this] {
        if (selected().empty()) {
            return;
        }
        auto* dialog = new QColorDialog(this);
        dialog->setWindowTitle(tr("Ball Colour"));
        dialog->setOption(QColorDialog::ShowAlphaChannel);
        dialog->setCurrentColor(toQColor(owners().front()->color));
        connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& chosen) {
            edit(tr("Set Colour"), [&chosen](Ball& ball) { ball.color = fromQColor(chosen); });
        });
        openModal(dialog);
    });
    return button;
}

void BallForm::addMotion() {
    onRefresh([this] { headingAtRest_ = headingOf(*owners_.front()); });
    // Adding zero turns -0 into 0.
    addNumber(
        {.key = "speed",
         .label = tr("Speed"),
         .quantity = Quantity::Speed,
         .undoName = tr("Set Speed"),
         .read = [](const Ball& ball) { return length(ball.velocity); },
         .write = [this](Ball& ball, double speed) { ball.velocity = headingOf(ball) * speed + Vec2{}; },
         .slider = [this](double speed) { return speedScale(speed, workspace_); },
         .isEnabled = [this] { return anyIsFree(); }});
    showOnlyIf([this] { return !isOnLine(); });
    addNumber({.key = "direction",
               .label = tr("Direction"),
               .hint = tr("Direction, anticlockwise from the x axis"),
               .quantity = Quantity::Angle,
               .undoName = tr("Set Direction"),
               .read = [this](const Ball& ball) { return degreesOf(headingOf(ball)); },
               .write =
                   [this](Ball& ball, double degrees) {
                       headingAtRest_ = unitAtDegrees(degrees);
                       ball.velocity = headingAtRest_ * length(ball.velocity) + Vec2{};
                   },
               .slider =
                   [](double) {
                       return SliderScale{-180, 180, 1, 15};
                   },
               .isEnabled = [this] { return anyIsFree(); }});
    showOnlyIf([this] { return !isOnLine(); });

    Number velocity = numberOf(propertyOf("vx"));
    velocity.key = "velocity";
    velocity.label = tr("Velocity");
    velocity.hint = tr("Velocity, positive to the right");
    velocity.isEnabled = [this] { return anyIsFree(); };
    velocity.slider = [this](double value) {
        SliderScale scale = speedScale(0.6 * std::abs(value), workspace_);
        scale.least = -scale.most;
        scale.step = roundUpNicely(2 * scale.step);
        return scale;
    };
    addNumber(velocity);
    showOnlyIf([this] { return isOnLine(); });
    for (const char* key : {"speed", "velocity"}) {
        onRefresh([this, field = findChild<NumberField*>(key)] {
            field->setMovingMass(
                shared([this](const Ball& ball) { return massOf(ball, workspace_.scene().massLaw); }));
        });
    }
}

bool BallForm::rolls() const {
    return workspace_.scene().table.rolling ||
           std::ranges::any_of(owners_, [](const Ball* ball) { return ball->roll != Vec2{}; });
}

void BallForm::addRolling() {
    const auto choice = [this](const char* key, const QString& label, const QString& hint, double share) {
        const auto rollOf = [share](const Ball& ball) {
            return perpendicular(ball.velocity) * (share / ball.radius) + Vec2{};
        };
        const auto hasIt = [=](const Ball* ball) {
            return length(ball->roll - rollOf(*ball)) <= 1e-9 * length(ball->roll) &&
                   (share == 0 || ball->roll != Vec2{});
        };
        return Choice{key, label, hint, [=, this] { return std::ranges::all_of(owners_, hasIt); },
                      [=, this] { edit(tr("Set Roll"), [=](Ball& ball) { ball.roll = rollOf(ball); }); }};
    };
    addChoices(tr("Starts"),
               {choice("sliding", tr("Sliding"), tr("With no roll: a stop shot"), 0),
                choice("rolling", tr("Rolling"), tr("With the roll that fits its speed: a follow shot"), 1),
                choice("backspin", tr("Backspin"), tr("With that roll reversed: a draw shot"), -1)});
    showOnlyIf([this] { return rolls(); });
}

void BallForm::addComponents() {
    beginFold("componentsFold", tr("Position and components"));
    for (const std::string_view key : {"x", "y", "vx", "vy"}) {
        Number number = numberOf(propertyOf(key));
        number.isEnabled = [this, key] {
            return !(isOnLine() && key.ends_with('y')) && (anyIsFree() || !key.starts_with('v'));
        };
        addNumber(number);
    }
}

void BallForm::addAim() {
    beginFold("aimFold", tr("Aim by outcome"));
    QLabel* target = wrappingLabel("aimLabel");
    target->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addRow({}, {target});
    const auto addField = [this](bool isOwn, const QString& label, const QString& hint) {
        auto* field = new UnitField(hint, Quantity::Angle);
        field->setObjectName(isOwn ? "aimOwn" : "aim");
        addNumberRow(label, {.field = field});
        connect(field, &NumberField::refused, &workspace_, &Workspace::refused);
        connect(field, &NumberField::edited, this, [=, this](double degrees) { aim(isOwn, degrees); });
        return field;
    };
    UnitField* struck =
        addField(false, tr("It is to leave at"),
                 tr("The way in which the struck ball is to leave, which shifts this ball sideways"));
    UnitField* own = addField(true, tr("Or this ball at"),
                              tr("The way in which this ball is to leave, which shifts it sideways"));
    onRefresh([=, this] {
        if (!struck->isVisibleTo(this)) {
            return; // Looking ahead takes a run of its own.
        }
        const std::optional<Aiming> aiming = Aiming::ofSelection(workspace_);
        target->setText(
            aiming
                ? tr("Aim at %1").arg(Wording::subject(workspace_.scene(), aiming->target))
                : tr("Needs one free ball selected, another to strike, the exact rule and two dimensions"));
        const bool tells = aiming && !workspace_.playback().isPredicting();
        for (UnitField* field : {struck, own}) {
            const Vec2 way =
                tells ? (field == own ? aiming->cueLeaving : aiming->leaving).value_or(Vec2{}) : Vec2{};
            const bool moves = !isRoundingError(length(way), length(owners_.front()->velocity));
            field->setEnabled(aiming.has_value());
            field->setValue(moves ? std::optional(degreesOf(way)) : std::nullopt, 180);
            field->setPlaceholderText(tells && !aiming->leaving ? tr("no hit ahead") : QString());
        }
    });
}

void BallForm::aim(bool isOwn, double degrees) {
    if (const std::optional<Aiming> aiming = Aiming::ofSelection(workspace_)) {
        const Aiming::Answer answer =
            aiming->solve(workspace_, isOwn ? aiming->cue : aiming->target, degrees);
        if (answer.position) {
            edit(tr("Aim"), [&answer](Ball& ball) { ball.position = *answer.position; });
        } else {
            emit workspace_.refused(answer.refusal);
        }
    }
}

void BallForm::addMaterial() {
    beginFold("ballFold", tr("Spin and material"), [this] {
        return std::ranges::any_of(owners_, [](const Ball* ball) { return usesExtras(*ball); });
    });
    const auto shape = [this](const char* key, const QString& label, const QString& hint, double inertia) {
        return Choice{key, label, hint,
                      [=, this] { return shared([](const Ball& ball) { return ball.inertia; }) == inertia; },
                      [=, this] {
                          edit(tr("Set Inertia"), [inertia](Ball& ball) {
                              ball.inertia = inertia;
                              ball.spin = inertia == blockInertia ? 0 : ball.spin;
                          });
                      }};
    };
    addChoices(tr("Turns as"),
               {shape("sphere", tr("Sphere"), {}, 0.4), shape("disk", tr("Disk"), {}, 0.5),
                shape("ring", tr("Ring"), {}, 1),
                shape("block", tr("Block"), tr("It slides and never turns, like a crate"), blockInertia)});
    addNumber(numberOf(propertyOf("inertia")));
    Number spin = numberOf(propertyOf("spin"));
    spin.isEnabled = [this] { return anyIsFree() && !isOnLine(); };
    addNumber(spin);
    addNumber(numberOf(propertyOf("angle")));
    Number restitution = numberOf(propertyOf("restitution"));
    restitution.whenEmpty = tr("the scene's");
    addNumber(restitution);
    for (const std::string_view key : {"roll_x", "roll_y"}) {
        addNumber(numberOf(propertyOf(key)));
        showOnlyIf([this] { return rolls(); });
    }
    addRemaining(Table::properties());
    addRow({}, {makeSwitch(
                   "followsLaw", tr("Mass follows the radius"), tr("Set Mass"),
                   [](const Ball& ball) { return !ball.mass; },
                   [this](Ball& ball, bool follows) {
                       ball.mass =
                           follows ? std::nullopt : std::optional(massOf(ball, workspace_.scene().massLaw));
                   })});
}

} // namespace carom
