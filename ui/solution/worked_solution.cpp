#include "ui/solution/worked_solution.h"

#include "ui/solution/collision_summary.h"
#include "ui/text/wording.h"

namespace carom {
namespace {

QString bracketed(const QString& number) {
    return number.startsWith('-') ? '(' + number + ')' : number;
}

QStringList workedStep(const QString& what, const QString& formula, const QString& numbers,
                       const QString& result) {
    return {QStringLiteral("%1:  %2").arg(what, formula),
            QStringLiteral("    = %1 = %2").arg(numbers, result)};
}

/// The two sides share a line if they are short.
QStringList equation(const QString& left, const QString& relation, const QString& right) {
    const QString indent(4, ' ');
    return left.size() + right.size() <= 56 ? QStringList{indent + left + ' ' + relation + ' ' + right}
                                            : QStringList{indent + left, indent + relation + ' ' + right};
}

} // namespace

WorkedSolution::WorkedSolution(const Collision& collision, const CollisionAnalysis& analysis,
                               const Scene& scene, bool inexact, int digits)
    : collision_(collision), analysis_(analysis), scene_(scene), inexact_(inexact),
      other_(partnerOf(collision, scene)),
      speedScale_(length(collision.a.before) + length(collision.b.before) + length(collision.a.after)),
      digits_(digits), line_(lineOfMotion(analysis)) {}

bool WorkedSolution::isShared() const {
    return !inexact_ && (collision_.has(Note::Simultaneous) || collision_.has(Note::Lock));
}

QString WorkedSolution::result(Vec2 value) const {
    return line_ != nullptr ? figure(value.*line_, speedScale_) : velocity(value);
}

QString WorkedSolution::speed(double value) const {
    return figure(value, speedScale_);
}

QString WorkedSolution::term(Vec2 value, double scale) const {
    const bool isAlong = line_ != nullptr && isRoundingError(length(value) - std::abs(value.*line_), scale);
    return isAlong ? bracketed(figure(value.*line_, scale)) : vectorText(value, digits_, scale);
}

QString WorkedSolution::massSymbols() const {
    return other_.moves() ? QStringLiteral("(1/m₁ + 1/m₂)") : QStringLiteral("(1/m₁)");
}

QString WorkedSolution::massNumbers() const {
    return other_.moves()
               ? QStringLiteral("(1/%1 + 1/%2)").arg(figure(analysis_.a.mass), figure(analysis_.b.mass))
               : QStringLiteral("(1/%1)").arg(figure(analysis_.a.mass));
}

QStringList WorkedSolution::balances() const {
    return analysis_.restraint == Restraint::Turning ? QStringList() : momentumBalance() + energyBalance();
}

QStringList WorkedSolution::momentumBalance() const {
    const MotionChange& sum = analysis_.sum;
    const double scale = sum.mass * speedScale_;
    const auto side = [this](Motion MotionChange::*when) {
        const auto product = [&](const MotionChange& ball) {
            return figure(ball.mass) + " × " + term((ball.*when).velocity, speedScale_);
        };
        return product(analysis_.a) + (other_.moves() ? " + " + product(analysis_.b) : QString());
    };
    const Vec2 given = sum.after.momentum - sum.before.momentum;
    const bool isKept = length(given) <= 1e-9 * scale;
    QString formula = QStringLiteral("m₁v₁ + m₂v₂ = m₁v₁′ + m₂v₂′");
    QString left = side(&MotionChange::before);
    if (!other_.moves() || (hasCompany() && !isKept)) {
        formula = other_.moves() ? tr("m₁v₁ + m₂v₂ + other impulses = m₁v₁′ + m₂v₂′")
                                 : tr("m₁v₁ + impulse = m₁v₁′");
        left += " + " + term(given, scale);
    } else if (!isKept) {
        return QStringList{tr("Momentum:  %1").arg(formula)} +
               equation(left, QStringLiteral("≠"), side(&MotionChange::after));
    }
    return QStringList{tr("Momentum:  %1").arg(formula)} +
           equation(left, QStringLiteral("="),
                    tr("%1 = %2 kg·m/s").arg(side(&MotionChange::after), term(sum.after.momentum, scale)));
}

QStringList WorkedSolution::energyBalance() const {
    const MotionChange& sum = analysis_.sum;
    const double scale = 100 * (sum.before.kineticEnergy + sum.after.kineticEnergy);
    const bool turns = sum.before.rotationalEnergy + sum.after.rotationalEnergy > 0;
    const auto side = [&](Motion MotionChange::*when, const QString& prime) {
        const auto moving = [&](const Motion& motion) {
            return figure(motion.kineticEnergy - motion.rotationalEnergy, scale);
        };
        std::pair<QStringList, QStringList> terms{{"½m₁v₁" + prime + "²"}, {moving(analysis_.a.*when)}};
        if (other_.moves()) {
            terms.first << "½m₂v₂" + prime + "²";
            terms.second << moving(analysis_.b.*when);
        }
        if (turns) {
            terms.first << tr("spin") + prime;
            terms.second << figure((sum.*when).rotationalEnergy, scale);
        }
        return terms;
    };
    auto left = side(&MotionChange::before, {});
    auto right = side(&MotionChange::after, QStringLiteral("′"));
    const double lost = sum.before.kineticEnergy - sum.after.kineticEnergy;
    if (!isRoundingError(lost, scale)) {
        auto& [symbols, numbers] = lost > 0 ? right : left;
        if (hasCompany() || rubsInSpace()) {
            symbols << (lost > 0 ? tr("lost or passed on") : tr("received"));
        } else if (collision_.has(Note::Push) && lost < 0) {
            symbols << tr("work done");
        } else {
            symbols << (lost > 0 ? tr("lost")
                                 : (collision_.has(Note::Explosion) ? tr("released") : tr("made")));
        }
        numbers << figure(std::abs(lost));
    }
    return QStringList{tr("Energy:  %1 = %2").arg(left.first.join(" + "), right.first.join(" + "))} +
           equation(left.second.join(" + "), QStringLiteral("="), tr("%1 J").arg(right.second.join(" + ")));
}

QStringList WorkedSolution::steps() const {
    QStringList lines = bodies();
    if (analysis_.restraint != Restraint::None) {
        return lines + restraint();
    }
    if (collision_.has(Note::Push)) {
        return lines + push();
    }
    if (collision_.has(Note::Jerk)) {
        return lines + jerk();
    }
    if (collision_.has(Note::Stick)) {
        return lines + sticking();
    }
    if (collision_.has(Note::Explosion)) {
        return lines + explosion();
    }
    lines += approach();
    if (inexact_ && analysis_.exact.impulse == 0) {
        return lines << tr("Balls that are apart or parting get no impulse: J = 0");
    }
    lines += bounce();
    if (isShared()) {
        lines << tr("Solved with the other contacts:  J = %1 N·s").arg(figure(collision_.impulse));
        if (collision_.frictionImpulse != 0) {
            lines << (collision_.has(Note::Slid) ? tr("The rims slid, with a friction impulse of %1 N·s.")
                                                 : tr("The rims gripped, with a friction impulse of %1 N·s."))
                         .arg(figure(collision_.frictionImpulse));
        }
        return lines;
    }
    if (rubsInSpace()) {
        lines << tr("The spheres' rims rub sideways and up or down, and the table bears the upright part. "
                    "Sideways, T = %1 N·s.")
                     .arg(figure(collision_.frictionImpulse, collision_.impulse));
        return lines + outcome()
               << tr("Energy lost, rolling included: %1 J.").arg(figure(collision_.energyLost));
    }
    return lines + friction() + outcome() + loss();
}

QStringList WorkedSolution::restraint() const {
    const bool isTurning = analysis_.restraint == Restraint::Turning;
    const QString impulse = figure(std::abs(collision_.impulse));
    QStringList lines{isTurning ? tr("The stuck body turns, so it gives way unlike a ball of its mass.")
                                : tr("A rod or a taut string holds a ball, and takes part of the blow.")};
    if (collision_.has(Note::Stick)) {
        return lines << tr("The new body keeps the momentum and the angular momentum, unless it is pinned.");
    }
    if (collision_.has(Note::Push) || collision_.has(Note::Explosion)) {
        return lines << tr("The impulse is J = %1 N·s.").arg(impulse);
    }
    return lines
           << tr("With that, J = %1 N·s turns the speed u = %2 m/s along the normal into e u, with e = %3. "
                 "Free balls would get %4 N·s.")
                  .arg(impulse, speed(std::abs(analysis_.approachSpeed)), figure(collision_.restitution),
                       figure(std::abs(analysis_.loneImpulse)));
}

QStringList WorkedSolution::push() const {
    const Vec2 given = -collision_.impulse * collision_.normal;
    QStringList lines{(other_.moves() ? tr("The push gives m₁ the impulse J = %1 N·s, and m₂ the opposite.")
                                      : tr("The push gives m₁ the impulse J = %1 N·s."))
                          .arg(term(given, collision_.impulse))};
    lines += velocitiesAfter(term(given, collision_.impulse), QStringLiteral("J"));
    return lines +
           workedStep(
               tr("Work done"), tr("energy after − energy before"),
               figure(analysis_.sum.after.kineticEnergy) + " − " + figure(analysis_.sum.before.kineticEnergy),
               tr("%1 J").arg(figure(analysis_.sum.after.kineticEnergy - analysis_.sum.before.kineticEnergy,
                                     analysis_.sum.before.kineticEnergy)));
}

QStringList WorkedSolution::jerk() const {
    const QString along = speed(-analysis_.approachSpeed);
    const QString normal = term(collision_.normal, 1);
    const QString restitution = figure(collision_.restitution);
    const QString pull = figure(-collision_.impulse);
    const QString first = velocity(analysis_.a.before.velocity);
    QStringList lines{tr("The string pulls m₁ along n, towards its other end.")};
    lines += workedStep(tr("Speed along the string"),
                        other_.moves() ? QStringLiteral("u = (v₂ − v₁) · n") : QStringLiteral("u = −v₁ · n"),
                        (other_.moves()
                             ? QStringLiteral("(%1 − %2)").arg(velocity(analysis_.b.before.velocity), first)
                             : "−" + first) +
                            (line_ != nullptr ? " × " : " · ") + normal,
                        tr("%1 m/s").arg(along));
    lines += workedStep(isShared() ? tr("On its own") : tr("Impulse"), "J = (1 + e) u / " + massSymbols(),
                        QStringLiteral("(1 + %1) × %2 / %3").arg(restitution, along, massNumbers()),
                        tr("%1 N·s").arg(figure(-analysis_.loneImpulse)));
    if (isShared()) {
        return lines << tr("Solved with the other contacts:  J = %1 N·s").arg(pull);
    }
    return lines + velocitiesAfter(pull + " × " + normal, QStringLiteral("J n")) +
           workedStep(tr("Energy lost"), QStringLiteral("(1 − e²) u² / (2 %1)").arg(massSymbols()),
                      QStringLiteral("(1 − %1²) × %2² / (2 × %3)").arg(restitution, along, massNumbers()),
                      tr("%1 J").arg(figure(collision_.energyLost)));
}

QStringList WorkedSolution::velocitiesAfter(const QString& impulse, const QString& symbol) const {
    const auto stepOf = [&](BallIndex ball, const MotionChange& motion, const QString& index,
                            const QString& sign) {
        return workedStep(tr("%1 after").arg(Wording::subject(scene_, ball)),
                          QStringLiteral("v%1′ = v%1 %2 %3 / m%1").arg(index, sign, symbol),
                          QStringLiteral("%1 %2 %3 / %4")
                              .arg(velocity(motion.before.velocity), sign, impulse, figure(motion.mass)),
                          tr("%1 m/s").arg(result(motion.after.velocity)));
    };
    return stepOf(collision_.a.ball, analysis_.a, "₁", "+") +
           (other_.moves() ? stepOf(collision_.b.ball, analysis_.b, "₂", "−") : QStringList());
}

/// What makes a partner other than the lone, free ball that the formulas suggest.
QStringList WorkedSolution::bodies() const {
    QStringList lines;
    for (const CollisionSide* side : {&collision_.a, &collision_.b}) {
        if (side->lumpMass == never) {
            lines << tr("%1 is pinned, so it acts as a wall: 1/m₂ = 0.")
                         .arg(Wording::subject(scene_, side->ball));
        } else if (side->lumpMass > 0) {
            lines << (scene_.tumbling ? tr("%1 is part of a stuck body of %2 kg.")
                                      : tr("%1 is part of a stuck body of %2 kg, which does not turn."))
                         .arg(Wording::subject(scene_, side->ball), figure(side->lumpMass));
        }
    }
    if (other_.barrier != nullptr) {
        const Vec2 face = BarrierShape(*other_.barrier).faceNormal(collision_.a.position);
        lines << (std::abs(cross(face, collision_.normal)) > 1e-6
                      ? tr("The ball met an end of the barrier, so n points from its centre to that end.")
                      : tr("The ball met the face of the barrier, so n is at a right angle to it."));
    }
    return lines;
}

QStringList WorkedSolution::approach() const {
    const QString first = velocity(analysis_.a.before.velocity);
    return workedStep(tr("Approach speed"),
                      other_.moves() ? QStringLiteral("u = (v₁ − v₂) · n") : QStringLiteral("u = v₁ · n"),
                      (other_.moves()
                           ? QStringLiteral("(%1 − %2)").arg(first, velocity(analysis_.b.before.velocity))
                           : first) +
                          (line_ != nullptr ? " × " : " · ") + term(collision_.normal, 1),
                      tr("%1 m/s").arg(speed(analysis_.approachSpeed)));
}

QStringList WorkedSolution::bounce() const {
    const double impulse = inexact_ ? analysis_.exact.impulse : collision_.impulse;
    return workedStep(isShared() ? tr("On its own") : tr("Impulse"), "J = (1 + e) u / " + massSymbols(),
                      QStringLiteral("(1 + %1) × %2 / %3")
                          .arg(figure(inexact_ ? other_.restitution : collision_.restitution),
                               speed(analysis_.approachSpeed), massNumbers()),
                      tr("%1 N·s").arg(figure(isShared() ? analysis_.loneImpulse : impulse)));
}

QStringList WorkedSolution::friction() const {
    if (!isRough()) {
        return {};
    }
    const CollisionAnalysis::Rubbing& rubbing = analysis_.rubbing;
    QStringList rimSymbols;
    QStringList rimNumbers;
    QStringList symbols;
    QStringList numbers;
    const auto add = [&](const CollisionSide& side, double mass, const QString& index) {
        const Ball& ball = scene_.balls[side.ball];
        if (side.lumpMass == 0) {
            rimSymbols << QStringLiteral(" + ω%1r%1").arg(index);
            rimNumbers
                << QStringLiteral(" + %1 × %2").arg(bracketed(figure(side.spinBefore)), figure(ball.radius));
            symbols << QStringLiteral("(1 + 1/k%1)/m%1").arg(index);
            numbers << QStringLiteral("(1 + 1/%1)/%2").arg(figure(ball.inertia), figure(mass));
        } else {
            symbols << "1/m" + index;
            numbers << "1/" + figure(mass);
        }
    };
    add(collision_.a, analysis_.a.mass, QStringLiteral("₁"));
    if (other_.moves()) {
        add(collision_.b, analysis_.b.mass, QStringLiteral("₂"));
    }
    const QString impulse = figure(collision_.frictionImpulse, collision_.impulse);
    return workedStep(tr("Slip of the rims"),
                      (other_.moves() ? QStringLiteral("s = (v₁ − v₂) · t") : QStringLiteral("s = v₁ · t")) +
                          rimSymbols.join(QString()),
                      speed(analysis_.a.before.tangential - analysis_.b.before.tangential) +
                          rimNumbers.join(QString()),
                      tr("%1 m/s").arg(speed(rubbing.slipBefore))) +
               workedStep(tr("To grip, with I = k m r²"), QStringLiteral("s / (%1)").arg(symbols.join(" + ")),
                          QStringLiteral("%1 / (%2)").arg(speed(rubbing.slipBefore), numbers.join(" + ")),
                          tr("%1 N·s").arg(figure(rubbing.gripImpulse, collision_.impulse))) +
               workedStep(tr("The most that friction gives"), QStringLiteral("μ J"),
                          figure(other_.friction) + " × " + figure(collision_.impulse),
                          tr("%1 N·s").arg(figure(rubbing.mostImpulse)))
           << (collision_.has(Note::Slid)
                   ? tr("That is too little, so the rims slid: T = %1 N·s, and they still slip at %2 m/s.")
                         .arg(impulse, speed(rubbing.slipAfter))
                   : tr("That is enough, so the rims gripped: T = %1 N·s.").arg(impulse));
}

QStringList WorkedSolution::outcome() const {
    QStringList lines;
    QString push =
        figure(inexact_ ? analysis_.exact.impulse : collision_.impulse) + " × " + term(collision_.normal, 1);
    const QString drag = bracketed(figure(collision_.frictionImpulse, collision_.impulse));
    if (isRough()) {
        push = QStringLiteral("(%1 + %2 × %3)").arg(push, drag, term(perpendicular(collision_.normal), 1));
    }
    const auto add = [&](const CollisionSide& side, const MotionChange& motion, Vec2 exact,
                         const QString& index, const QString& sign) {
        const Ball& ball = scene_.balls[side.ball];
        lines += workedStep(
            tr("%1 after").arg(Wording::subject(scene_, side.ball)),
            QStringLiteral("v%1′ = v%1 %2 %3 / m%1").arg(index, sign, isRough() ? "(J n + T t)" : "J n"),
            QStringLiteral("%1 %2 %3 / %4")
                .arg(velocity(motion.before.velocity), sign, push, figure(motion.mass)),
            tr("%1 m/s").arg(result(inexact_ ? exact : motion.after.velocity)));
        if (isRough() && side.lumpMass == 0) {
            lines += workedStep(tr("Its spin"), QStringLiteral("ω%1′ = ω%1 − T / (k%1 m%1 r%1)").arg(index),
                                QStringLiteral("%1 − %2 / (%3 × %4 × %5)")
                                    .arg(figure(side.spinBefore), drag, figure(ball.inertia),
                                         figure(motion.mass), figure(ball.radius)),
                                tr("%1 rad/s").arg(figure(side.spinAfter, speedScale_ / ball.radius)));
        }
    };
    add(collision_.a, analysis_.a, analysis_.exact.afterA, QStringLiteral("₁"), QStringLiteral("−"));
    if (other_.moves()) {
        add(collision_.b, analysis_.b, analysis_.exact.afterB, QStringLiteral("₂"), QStringLiteral("+"));
    }
    return lines;
}

QStringList WorkedSolution::loss() const {
    QString formula = QStringLiteral("(1 − e²) u² / (2 %1)").arg(massSymbols());
    QString numbers = QStringLiteral("(1 − %1²) × %2² / (2 × %3)")
                          .arg(figure(inexact_ ? other_.restitution : collision_.restitution),
                               speed(analysis_.approachSpeed), massNumbers());
    if (isRough()) {
        formula += QStringLiteral(" + T (s + s′) / 2");
        numbers +=
            QStringLiteral(" + %1 × (%2 + %3) / 2")
                .arg(bracketed(figure(collision_.frictionImpulse, collision_.impulse)),
                     speed(analysis_.rubbing.slipBefore), bracketed(speed(analysis_.rubbing.slipAfter)));
    }
    return workedStep(tr("Energy lost"), formula, numbers,
                      tr("%1 J").arg(figure(inexact_ ? analysis_.exact.energyLost : collision_.energyLost)));
}

QStringList WorkedSolution::sticking() const {
    if (!other_.moves()) {
        return {tr("%1 sticks to it and stops: all of its %2 J is lost.")
                    .arg(Wording::subject(scene_, collision_.a.ball), figure(collision_.energyLost))};
    }
    const MotionChange& sum = analysis_.sum;
    const bool spun = sum.before.rotationalEnergy > 0;
    QStringList lines =
        workedStep(tr("They stick"), QStringLiteral("v′ = (m₁v₁ + m₂v₂) / (m₁ + m₂)"),
                   term(sum.before.momentum, sum.mass * speedScale_) + " / " + figure(sum.mass),
                   tr("%1 m/s").arg(result(sum.after.velocity)));
    if (startsToTurn(analysis_, scene_)) {
        return lines + tumbling();
    }
    lines += workedStep(
        tr("Energy lost"),
        QStringLiteral("|v₁ − v₂|² / (2 %1)").arg(massSymbols()) + (spun ? " + " + tr("spin") : QString()),
        QStringLiteral("%1² / (2 × %2)")
                .arg(speed(length(collision_.a.before - collision_.b.before)), massNumbers()) +
            (spun ? " + " + figure(sum.before.rotationalEnergy) : QString()),
        tr("%1 J").arg(figure(collision_.energyLost)));
    if (scene_.tumbling) {
        return lines;
    }
    if (!analysis_.tumble) {
        return lines << tr("Left out: a real body would turn after a blow off its centre of mass. The energy "
                           "of that turning counts as lost.");
    }
    const CollisionAnalysis::Tumble& tumble = *analysis_.tumble;
    if (isRoundingError(tumble.energy(), collision_.energyLost)) {
        return lines << tr("They have no angular momentum about their centre of mass, so a real pair would "
                           "not turn either.");
    }
    return lines + workedStep(tr("Left out: the spin of a real pair"), QStringLiteral("ω = L / I"),
                              figure(tumble.angularMomentum) + " / " + figure(tumble.momentOfInertia),
                              tr("%1 rad/s").arg(figure(tumble.spin())))
           << tr("Here stuck balls do not turn, so that ½ I ω² = %1 J counts as lost.")
                  .arg(figure(tumble.energy()));
}

QStringList WorkedSolution::tumbling() const {
    const CollisionAnalysis::Tumble& tumble = *analysis_.tumble;
    const Vec2 apart = collision_.b.position - collision_.a.position;
    const Vec2 closing = collision_.a.before - collision_.b.before;
    const double first = momentOfInertia(scene_.balls[collision_.a.ball], analysis_.a.mass);
    const double second = momentOfInertia(scene_.balls[collision_.b.ball], analysis_.b.mass);
    const double spinning = analysis_.sum.before.rotationalEnergy;
    const auto ifSpun = [spinning](const QString& text) { return spinning > 0 ? " + " + text : QString(); };
    const QString reduced = figure(1 / analysis_.inverseMassSum);
    const QString relative = speed(length(closing));
    const QString inertia = figure(tumble.momentOfInertia);
    const QString spin = figure(tumble.spin());
    return workedStep(tr("Reduced mass"), "m = 1 / " + massSymbols(), "1 / " + massNumbers(),
                      tr("%1 kg").arg(reduced)) +
           workedStep(tr("With the centres set to miss by b"), "L = m |v₁ − v₂| b" + ifSpun("I₁ω₁ + I₂ω₂"),
                      QStringLiteral("%1 × %2 × %3")
                              .arg(reduced, relative, bracketed(figure(cross(direction(closing), apart)))) +
                          ifSpun(bracketed(
                              figure(first * collision_.a.spinBefore + second * collision_.b.spinBefore))),
                      tr("%1 kg·m²/s").arg(figure(tumble.angularMomentum))) +
           workedStep(tr("With the centres d apart"), QStringLiteral("I = m d² + I₁ + I₂"),
                      QStringLiteral("%1 × %2² + %3 + %4")
                          .arg(reduced, figure(length(apart)), figure(first), figure(second)),
                      tr("%1 kg·m²").arg(inertia)) +
           workedStep(tr("They turn"), QStringLiteral("ω = L / I"),
                      figure(tumble.angularMomentum) + " / " + inertia, tr("%1 rad/s").arg(spin)) +
           workedStep(tr("Energy lost"), "½ m |v₁ − v₂|²" + ifSpun(tr("spin")) + " − ½ I ω²",
                      QStringLiteral("½ × %1 × %2²%3 − ½ × %4 × %5²")
                          .arg(reduced, relative, ifSpun(figure(spinning)), inertia, bracketed(spin)),
                      tr("%1 J").arg(figure(collision_.energyLost)));
}

QStringList WorkedSolution::explosion() const {
    const QString energy = figure(-collision_.energyLost);
    if (isShared()) {
        return {tr("The stored energy goes into several contacts at once. This one got J = %1 N·s, and %2 J.")
                    .arg(figure(collision_.impulse), energy)};
    }
    const QString before = bracketed(speed(-analysis_.approachSpeed));
    const QString after = speed(analysis_.partingSpeed);
    return QStringList{tr("Explosion: E = %1 J of stored energy is released.").arg(energy)} +
           workedStep(tr("Parting speed"), QStringLiteral("w′ = √(w² + 2 E %1)").arg(massSymbols()),
                      QStringLiteral("√(%1² + 2 × %2 × %3)").arg(before, energy, massNumbers()),
                      tr("%1 m/s").arg(after)) +
           workedStep(tr("Impulse"), QStringLiteral("J = (w′ − w) / ") + massSymbols(),
                      QStringLiteral("(%1 − %2) / %3").arg(after, before, massNumbers()),
                      tr("%1 N·s").arg(figure(collision_.impulse))) +
           outcome();
}

} // namespace carom
