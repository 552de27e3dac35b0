#include "ui/panels/properties/ball_form.h"

#include "ui/text/number_format.h"
#include "ui/theme/theme.h"
#include "ui/workspace/aiming.h"

#include <QColorDialog>
#include <QPushButton>

namespace carom {

namespace {

/// Of a sphere, a disk and a ring.
constexpr std::array commonInertias{0.4, 0.5, 1.0};

Qt::CheckState checkStateOf(std::optional<bool> shared) {
    return shared ? (*shared ? Qt::Checked : Qt::Unchecked) : Qt::PartiallyChecked;
}

} // namespace

BallForm::BallForm(Workspace& workspace) : Form(workspace, Heading::InFirstRow) {
    name_ = addText("name", tr("Name"), tr("Rename"), &Ball::name);
    addProperties(ballProperties(), {"x", "y", "vx", "vy"});
    speed_ = addNumber(
        "speed", tr("Speed (m/s)"), {}, Quantity::Speed, tr("Set Speed"),
        [](Ball& ball, double speed) { ball.velocity = direction(ball.velocity) * speed + Vec2{}; });
    direction_ = addNumber("direction", tr("Angle (°)"), {}, Quantity::Angle, tr("Set Angle"),
                           [](Ball& ball, double degrees) {
                               ball.velocity = unitAtDegrees(degrees) * length(ball.velocity) + Vec2{};
                           });
    addProperties(ballProperties());
    color_ = add("color", tr("Colour"), new QPushButton);
    color_->setAccessibleName(tr("Colour"));
    connect(color_, &QPushButton::clicked, this, &BallForm::chooseColor);
    followsLaw_ = add("followsLaw", {}, new QCheckBox(tr("Mass follows the radius")));
    connect(followsLaw_, &QCheckBox::clicked, this, [this] {
        const bool follows = shared([](const Ball& ball) { return !ball.mass; }) != true;
        const MassLaw law = workspace_.scene().massLaw;
        edit(tr("Set Mass"),
             [&](Ball& ball) { ball.mass = follows ? std::nullopt : std::optional(massOf(ball, law)); });
        refresh();
    });
    aimLabel_ = add("aimLabel", {}, plainLabel());
    aimLabel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    aim_ = add("aim", tr("to leave at (°)"),
               new NumberField(tr("The way in which the struck ball is to leave, which sets this ball's aim"),
                               Quantity::Angle));
    connect(aim_, &NumberField::refused, &workspace_, &Workspace::refused);
    connect(aim_, &NumberField::edited, this, &BallForm::aim);
    addFold("ballFold", tr("Spin and material"), ballProperties(), [this] {
        addProperties(ballProperties(), {"spin", "angle"});
        shape_ = addPresets(
            "shape", tr("Turns as"), {tr("A sphere"), tr("A disk"), tr("A ring")}, [] { return "inertia"; },
            [this](int index) {
                edit(tr("Set Inertia"), [index](Ball& ball) { ball.inertia = commonInertias.at(index); });
            });
    });
}

template <typename Read>
auto BallForm::shared(Read read) const -> std::optional<decltype(read(Ball()))> {
    return sharedBy(workspace_.selection(), [&](BallIndex i) { return read(workspace_.ballOnScreen(i)); });
}

void BallForm::refresh() {
    const std::vector<BallIndex>& selection = workspace_.selection();
    setVisible(!selection.empty());
    if (selection.empty()) {
        return;
    }
    const Scene& scene = workspace_.scene();

    setHeading(selection.size() == 1 ? tr("Ball %1").arg(scene.balls[selection.front()].id)
                                     : tr("%L1 balls").arg(selection.size()));
    name_->showText(shared([](const Ball& ball) { return qt(ball.name); }));
    fold_->setInUse(std::ranges::any_of(selection, [&](BallIndex i) { return usesExtras(scene.balls[i]); }));
    showNumbers();
    showAim();
    const std::optional<double> inertia = shared([](const Ball& ball) { return ball.inertia; });
    shape_->setCurrentIndex(
        inertia ? static_cast<int>(std::ranges::find(commonInertias, *inertia) - commonInertias.begin())
                : -1);
    for (const auto& [property, box] : switches_) {
        box->setCheckState(
            checkStateOf(shared([row = property](const Ball& ball) { return row->flag(ball); })));
    }
    const std::optional<Color> color = shared([](const Ball& ball) { return ball.color; });
    const QString colorName = color ? qt(colorText(*color)) : tr("mixed");
    if (colorName != color_->text()) {
        QPixmap swatch(color_->iconSize());
        swatch.fill(color ? toQColor(*color) : Qt::transparent);
        color_->setIcon(swatch);
        color_->setText(colorName);
    }
    followsLaw_->setCheckState(checkStateOf(shared([](const Ball& ball) { return !ball.mass; })));
}

void BallForm::showNumbers() {
    const Scene& scene = workspace_.scene();
    const double fastest = workspace_.readings().totals().fastestSpeed;
    const bool pinned = shared([](const Ball& ball) { return ball.pinned; }) == true;
    const auto isHeld = [&](std::string_view key) {
        return (scene.view.oneDimensional && (key == "y" || key == "vy" || key == "spin")) ||
               (pinned && (key == "vx" || key == "vy" || key == "spin"));
    };
    for (const auto& [property, field] : numbers_) {
        const auto value =
            shared([&, row = property](const Ball& ball) { return shownNumber(*row, ball, scene.massLaw); });
        field->setValue(value.value_or(std::nullopt), property->quantity == Quantity::Speed ? fastest : 0);
        if (value && !*value) {
            field->showText(QString());
            field->setPlaceholderText(tr("the scene's"));
        }
        field->setEnabled(!isHeld(property->key));
    }
    const bool atRest = shared([fastest](const Ball& ball) {
                            return isRoundingError(length(ball.velocity), fastest);
                        }) == true;
    speed_->setValue(shared([](const Ball& ball) { return length(ball.velocity); }), fastest);
    speed_->setEnabled(!pinned);
    direction_->setValue(atRest ? 0.0 : shared([](const Ball& ball) { return degreesOf(ball.velocity); }), 1);
    direction_->setEnabled(!scene.view.oneDimensional && !atRest);
}

void BallForm::showAim() {
    const std::optional<Aiming> aiming = Aiming::ofSelection(workspace_);
    aimLabel_->setText(aiming ? tr("Aim at %1").arg(Wording::subject(workspace_.scene(), aiming->target))
                              : tr("Aim at a ball"));
    aimLabel_->setEnabled(aiming.has_value());
    aim_->setEnabled(aiming.has_value());
    const bool tells = aiming && !workspace_.playback().isPredicting();
    if (tells && aiming->leaving) {
        aim_->setValue(degreesOf(*aiming->leaving), 180);
    } else {
        aim_->setValue(std::nullopt);
        aim_->setPlaceholderText(tells ? tr("no hit ahead") : QString());
    }
    if (!aiming) {
        aim_->setToolTip(
            tr("Needs one free ball selected, another to strike, the exact rule and two dimensions"));
    }
}

void BallForm::aim(double degrees) {
    if (const std::optional<Aiming> aiming = Aiming::ofSelection(workspace_)) {
        const Aiming::Answer answer = aiming->solve(workspace_, degrees);
        if (answer.velocity) {
            edit(tr("Aim"), [&answer](Ball& ball) { ball.velocity = *answer.velocity; });
        } else {
            emit workspace_.refused(answer.refusal);
        }
    }
}

void BallForm::chooseColor() {
    auto* dialog = new QColorDialog(this);
    dialog->setWindowTitle(tr("Ball Colour"));
    dialog->setOption(QColorDialog::ShowAlphaChannel);
    dialog->setCurrentColor(toQColor(workspace_.scene().balls[workspace_.selection().front()].color));
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& chosen) {
        edit(tr("Set Colour"), [&chosen](Ball& ball) { ball.color = fromQColor(chosen); });
    });
    openModal(dialog);
}

} // namespace carom
