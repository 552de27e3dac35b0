#include "ui/export/worksheet_text.h"

#include "ui/solution/collision_summary.h"
#include "ui/solution/worked_solution.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

namespace carom {
namespace {

constexpr int givenDigits = 5; ///< Enough for answers of three.

QString element(const char* tag, const QString& text) {
    return QStringLiteral("<%1>%2</%1>").arg(QLatin1String(tag), text.toHtmlEscaped());
}

QString paragraphOf(const QStringList& lines) {
    return lines.isEmpty() ? QString() : element("p", lines.join('\n')).replace('\n', "<br>");
}

} // namespace

WorksheetText::WorksheetText(const Collision& collision, const Scene& scene, bool inexact, QStringList faults)
    : collision_(collision), scene_(scene), inexact_(inexact), faults_(std::move(faults)),
      analysis_(analyse(collision, scene)), other_(partnerOf(collision, scene)),
      speedScale_(length(collision.a.before) + length(collision.b.before) + length(collision.a.after)),
      line_(lineOfMotion(analysis_)) {}

QString WorksheetText::title() const {
    return scene_.title.empty() ? tr("A collision") : printable(qt(scene_.title)).left(100);
}

QString WorksheetText::questionHeading() const {
    const QString line(28, '_');
    return element("h1", title()) + element("p", tr("Name: %1     Date: %2").arg(line, line.left(14)));
}

QString WorksheetText::answerHeading() const {
    return element("h1", tr("%1: answers").arg(title())) + table(sought(), false);
}

QString WorksheetText::givens() const {
    return element("h2", tr("Given")) + paragraphOf({conditions().join(' ')}) + table(given(), false);
}

QString WorksheetText::questions() const {
    return givens() + element("h2", tr("Find")) + table(sought(), true);
}

QString WorksheetText::steps() const {
    const WorkedSolution working(collision_, analysis_, scene_, inexact_);
    const QString steps = paragraphOf(working.steps());
    const QString balances = paragraphOf(working.balances());
    return element("h2", tr("All steps")) +
           (inexact_
                ? steps + element("h2", tr("What happened in this run")) + paragraphOf(faults_) + balances
                : paragraphOf(Wording::notes(collision_, scene_)) + steps +
                      (balances.isEmpty() ? QString() : element("h2", tr("Check")) + balances));
}

QString WorksheetText::opening() const {
    if (collision_.has(Note::Push)) {
        return other_.moves()
                   ? tr("The picture shows the instant at which m₁ (%1) and m₂ (%2) push each other.")
                   : tr("The picture shows the instant at which m₁ (%1) gets a push (%2).");
    }
    if (collision_.has(Note::Jerk)) {
        return other_.moves() ? tr("The picture shows the instant at which the string between m₁ (%1) and m₂ "
                                   "(%2) comes taut.")
                              : tr("The picture shows the instant at which the string of m₁ (%1) comes taut. "
                                   "Its other end "
                                   "cannot move (%2).");
    }
    return other_.moves() ? tr("The picture shows the instant at which m₁ (%1) meets m₂ (%2).")
                          : tr("The picture shows the instant at which m₁ (%1) meets something "
                               "that cannot move (%2).");
}

QStringList WorksheetText::conditions() const {
    const QString partner = collision_.isPair() ? Wording::subject(scene_, collision_.b.ball)
                                                : Wording::partner(scene_, collision_);
    const QString first = printable(Wording::subject(scene_, collision_.a.ball)).left(60);
    QStringList lines{opening().arg(first, printable(partner).left(60)),
                      line_ == nullptr    ? tr("Directions are anticlockwise from the x axis.")
                      : line_ == &Vec2::x ? tr("Velocities to the right are positive.")
                                          : tr("Velocities upwards are positive.")};
    if (collision_.has(Note::Stick)) {
        lines << (scene_.tumbling ? tr("They stick together, and are free to turn as one body.")
                                  : tr("They stick together."));
    }
    if (analysis_.restraint != Restraint::None) {
        lines << (analysis_.restraint == Restraint::Links
                      ? tr("A rod or a taut string acts at the same instant.")
                      : tr("A ball is part of a stuck body that turns."));
    }
    if (!inexact_ && (collision_.has(Note::Simultaneous) || collision_.has(Note::Lock))) {
        lines << tr("Other contacts act at the same instant.");
    }
    return lines;
}

QString WorksheetText::givenVelocity(Vec2 velocity) const {
    return line_ != nullptr ? shownNumber(velocity.*line_, givenDigits, speedScale_)
                            : vectorText(velocity, givenDigits, speedScale_);
}

QString WorksheetText::velocityText(Vec2 velocity) const {
    return line_ != nullptr ? signedFigure(velocity.*line_, speedScale_)
                            : vectorText(velocity, shownDigits(), speedScale_);
}

WorksheetText::Row WorksheetText::perBall(const QString& label, const auto& value) const {
    Row row{label,
            {value(collision_.a, analysis_.a, inexact_ ? analysis_.exact.afterA : collision_.a.after)}};
    if (other_.moves()) {
        row.cells << value(collision_.b, analysis_.b, inexact_ ? analysis_.exact.afterB : collision_.b.after);
    }
    return row;
}

std::vector<WorksheetText::Row> WorksheetText::given() const {
    const auto figure = [](double value) { return shownNumber(value, givenDigits); };
    std::vector<Row> rows{
        perBall(tr("Mass m (kg)"),
                [&](auto&, const MotionChange& motion, Vec2) { return figure(motion.mass); }),
        perBall(tr("Velocity before, v (m/s)"),
                [&](const CollisionSide& side, auto&, Vec2) { return givenVelocity(side.before); })};
    if (isRough() || startsToTurn(analysis_, scene_) || analysis_.sum.before.rotationalEnergy > 0) {
        const auto property = [&](double Ball::*member) {
            return [&, member](const CollisionSide& side, auto&, Vec2) {
                return figure(scene_.balls[side.ball].*member);
            };
        };
        rows.push_back(perBall(tr("Spin before, ω (rad/s)"), [&](const CollisionSide& side, auto&, Vec2) {
            return figure(side.spinBefore);
        }));
        rows.push_back(perBall(tr("Radius r (m)"), property(&Ball::radius)));
        rows.push_back(perBall(tr("k, in I = k m r²"), property(&Ball::inertia)));
    }
    if (collision_.has(Note::Push)) {
        const Vec2 impulse = -collision_.impulse * collision_.normal;
        rows.push_back({tr("Impulse on m₁, J (N·s)"),
                        {line_ != nullptr ? signedFigure(impulse.*line_, 0, givenDigits)
                                          : vectorText(impulse, givenDigits, collision_.impulse)}});
        return rows;
    }
    if (line_ == nullptr) {
        rows.push_back({tr("Normal n, the dashed line"), {directionText(collision_.normal, givenDigits)}});
    }
    if (inexact_ && analysis_.gap > 1e-9 * scene_.balls[collision_.a.ball].radius) {
        rows.push_back({tr("Gap between the rims (m)"), {figure(analysis_.gap)}});
    }
    if (collision_.has(Note::Explosion)) {
        rows.push_back({tr("Energy released, E (J)"), {figure(-collision_.energyLost)}});
    } else if (!collision_.has(Note::Stick)) {
        rows.push_back(
            {tr("Restitution e"), {figure(inexact_ ? other_.restitution : collision_.restitution)}});
        if (isRough()) {
            rows.push_back({tr("Friction μ"), {figure(other_.friction)}});
        }
    }
    return rows;
}

std::vector<WorksheetText::Row> WorksheetText::sought() const {
    std::vector<Row> rows{perBall(tr("Velocity after, v′ (m/s)"),
                                  [this](auto&, auto&, Vec2 after) { return velocityText(after); })};
    if (line_ == nullptr) {
        rows.push_back(perBall(tr("Speed after (m/s)"), [this](auto&, auto&, Vec2 after) {
            return figureText(length(after), speedScale_);
        }));
        rows.push_back(perBall(tr("Direction after"), [this](auto&, auto&, Vec2 after) {
            return isRoundingError(length(after), speedScale_) ? tr("at rest") : directionText(after);
        }));
    }
    if (isRough() || startsToTurn(analysis_, scene_)) {
        rows.push_back(perBall(tr("Spin after, ω′ (rad/s)"), [this](const CollisionSide& side, auto&, Vec2) {
            return figureText(side.spinAfter, speedScale_ / scene_.balls[side.ball].radius);
        }));
    }
    if (collision_.has(Note::Push)) {
        rows.push_back(
            {tr("Work done (J)"), {figureText(-collision_.energyLost, analysis_.sum.before.kineticEnergy)}});
        return rows;
    }
    if (!collision_.has(Note::Stick)) {
        const double impulse = inexact_ ? analysis_.exact.impulse : std::abs(collision_.impulse);
        rows.push_back({tr("Impulse J (N·s)"), {figureText(impulse)}});
    }
    if (!collision_.has(Note::Explosion)) {
        rows.push_back({tr("Energy lost (J)"),
                        {figureText(inexact_ ? analysis_.exact.energyLost : collision_.energyLost,
                                    analysis_.sum.before.kineticEnergy)}});
    }
    return rows;
}

QString WorksheetText::table(const std::vector<Row>& rows, bool blank) const {
    const qsizetype balls = other_.moves() ? 2 : 1;
    QString html = QStringLiteral("<table width='100%' border='1' cellpadding='%1'><tr><th width='36%'></th>")
                       .arg(blank ? 9 : 3);
    for (qsizetype k = 0; k < balls; ++k) {
        const BallIndex ball = (k == 0 ? collision_.a : collision_.b).ball;
        html += QStringLiteral("<th width='%1%' style='color:%2'>%3</th>")
                    .arg(QString::number(64 / balls),
                         Theme::light().inkFrom(toQColor(scene_.balls[ball].color)).name(),
                         printable(Wording::subject(scene_, ball)).left(40).toHtmlEscaped() +
                             (k == 0 ? ", m₁" : ", m₂"));
    }
    for (const Row& row : rows) {
        html += "</tr><tr>" + element("td", row.label);
        for (const QString& cell : row.cells) {
            html += QStringLiteral("<td align='center' colspan='%1'>%2</td>")
                        .arg(balls / row.cells.size())
                        .arg(blank ? QString() : cell.toHtmlEscaped());
        }
    }
    return html + "</tr></table>";
}

} // namespace carom
