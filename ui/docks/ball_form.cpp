#include "ui/docks/ball_form.h"

#include "core/physics/totals.h"
#include "ui/docks/ball_quantities.h"
#include "ui/style/number_format.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QPushButton>

namespace carom {

BallForm::BallForm(Workspace& workspace) : workspace_(workspace), numbers_(ballQuantities().size()) {
    name_ = add("name", tr("Name"), new TextField(tr("Name")), true);
    connect(name_, &TextField::entered, this, [this](const QString& name) {
        workspace_.editBalls(tr("Rename"), workspace_.selection(),
                             [&name](Ball& ball) { ball.name = name.toStdString(); });
    });
    for (const std::size_t k : {0, 1, 2, 3, 6, 7, 4, 5}) { // Speed and angle follow the components.
        const BallQuantity& quantity = ballQuantities()[k];
        numbers_[k] = add(quantity.key, quantity.label, new NumberField(quantity.label, quantity.measure));
        connect(numbers_[k], &NumberField::refused, &workspace_, &Workspace::refused);
        connect(numbers_[k], &NumberField::edited, this, [this, &quantity](double value) {
            workspace_.editBalls(quantity.undoName, workspace_.selection(),
                                 [&](Ball& ball) { quantity.write(ball, value); });
        });
    }
    color_ = add("color", tr("Colour"), new QPushButton);
    color_->setAccessibleName(tr("Colour"));
    connect(color_, &QPushButton::clicked, this, &BallForm::chooseColor);
    followsLaw_ = add("followsLaw", {}, new QCheckBox(tr("Mass follows the radius")));
    connect(followsLaw_, &QCheckBox::clicked, this, [this] {
        const bool follows = shared([](const Ball& ball) { return !ball.mass; }) != true;
        const MassLaw law = workspace_.scene().massLaw;
        workspace_.editBalls(tr("Set Mass"), workspace_.selection(), [&](Ball& ball) {
            ball.mass = follows ? std::nullopt : std::optional(massOf(ball, law));
        });
        refresh();
    });
}

template <typename Read>
auto BallForm::shared(Read read) const -> std::optional<decltype(read(Ball()))> {
    const auto first = read(workspace_.ballOnScreen(workspace_.selection().front()));
    const bool same = std::ranges::all_of(
        workspace_.selection(), [&](BallIndex i) { return read(workspace_.ballOnScreen(i)) == first; });
    return same ? std::optional(first) : std::nullopt;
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
    const double fastest = workspace_.readings().totals().fastestSpeed;
    const bool atRest = shared([fastest](const Ball& ball) {
                            return isRoundingError(length(ball.velocity), fastest);
                        }) == true;
    name_->showText(shared([](const Ball& ball) { return qt(ball.name); }));
    for (std::size_t k = 0; k < numbers_.size(); ++k) {
        const BallQuantity& quantity = ballQuantities()[k];
        const std::optional<double> value =
            shared([&](const Ball& ball) { return quantity.read(ball, scene.massLaw); });
        const bool isAngle = quantity.measure == Measure::Angle;
        numbers_[k]->setValue(isAngle && atRest ? 0.0 : value,
                              isAngle ? 1 : (quantity.isSpeed() ? fastest : 0));
        numbers_[k]->setEnabled(!(quantity.isVertical && scene.view.oneDimensional) && !(isAngle && atRest));
    }
    const std::optional<Color> color = shared([](const Ball& ball) { return ball.color; });
    const QString colorName = color ? qt(colorText(*color)) : tr("mixed");
    if (colorName != color_->text()) {
        QPixmap swatch(color_->iconSize());
        swatch.fill(color ? toQColor(*color) : Qt::transparent);
        color_->setIcon(swatch);
        color_->setText(colorName);
    }
    const std::optional<bool> follows = shared([](const Ball& ball) { return !ball.mass; });
    followsLaw_->setCheckState(follows ? (*follows ? Qt::Checked : Qt::Unchecked) : Qt::PartiallyChecked);
}

void BallForm::chooseColor() {
    const QColor chosen =
        QColorDialog::getColor(toQColor(workspace_.scene().balls[workspace_.selection().front()].color), this,
                               tr("Ball Colour"), QColorDialog::ShowAlphaChannel);
    if (chosen.isValid()) {
        workspace_.editBalls(tr("Set Colour"), workspace_.selection(),
                             [&chosen](Ball& ball) { ball.color = fromQColor(chosen); });
    }
}

} // namespace carom
