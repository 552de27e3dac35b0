#include "ui/solution/collision_summary.h"

#include "core/physics/partner.h"
#include "ui/playback/run.h"
#include "ui/solution/worked_solution.h"
#include "ui/text/wording.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

namespace carom {
namespace {

double speedScaleOf(const CollisionAnalysis& analysis) {
    return length(analysis.a.before.velocity) + length(analysis.b.before.velocity) +
           length(analysis.a.after.velocity) + length(analysis.frameVelocity);
}

class Summariser {
    Q_DECLARE_TR_FUNCTIONS(Summariser)

public:
    using Change = CollisionSummary::Change;

    Summariser(const Collision& collision, const Scene& scene, Provenance provenance, ReferenceFrame frame,
               int digits)
        : collision_(collision), scene_(scene), provenance_(provenance), digits_(digits),
          analysis_(analyse(collision, scene, frame)), other_(partnerOf(collision, scene)) {
        addBody(collision.a.ball, analysis_.a, QStringLiteral("m₁"));
        if (other_.moves()) {
            addBody(collision.b.ball, analysis_.b, QStringLiteral("m₂"));
            summary_.columns << tr("Total");
        }
        addTitle();
        line_ != nullptr ? addRowsOnLine() : addRowsInPlane();
        addEnergyRows();
        if (!isTurning()) {
            addArrows();
        }
        addFormulas();
    }

    CollisionSummary take() { return std::move(summary_); }

private:
    QString figure(double value, double scale = 0) const { return figureText(value, scale, digits_); }
    QString speed(double value) const { return figure(value, speedScale_ * blur_); }

    /// A given value, with no zeros added.
    QString given(double value) const {
        const QString text = shownNumber(value, std::max(digits_, 6));
        return text.contains('e') || text.size() > digits_ + 3 ? figure(value) : text;
    }

    static QString factor(const QString& number) {
        return number.startsWith(u'−') ? '(' + number + ')' : number;
    }
    bool isAtRest(Vec2 velocity) const { return isRoundingError(length(velocity), speedScale_ * blur_); }
    Vec2 momentumGained() const { return analysis_.sum.after.momentum - analysis_.sum.before.momentum; }
    bool keepsMomentum() const { return length(momentumGained()) <= 1e-9 * momentumScale_; }
    bool isShared() const {
        return provenance_ == Provenance::Exact &&
               (collision_.has(Note::Simultaneous) || collision_.has(Note::Lock));
    }
    bool isRestrained() const { return analysis_.restraint != Restraint::None; }

    /// The balls' velocities then give neither the momentum nor the energy of what they are part of.
    bool isTurning() const { return analysis_.restraint == Restraint::Turning; }

    void addBody(BallIndex ball, const MotionChange& motion, const QString& symbol) {
        const double lump = (ball == collision_.a.ball ? collision_.a : collision_.b).lumpMass;
        const QString name = printable(Wording::subject(scene_, ball)).left(40);
        summary_.bodies.push_back({lump > 0 ? tr("%1 and more").arg(name) : name,
                                   tr("%1 = %2 kg").arg(symbol, given(motion.mass)),
                                   toQColor(scene_.balls[ball].color)});
        summary_.columns << summary_.bodies.back().name;
        motions_.push_back(&motion);
    }

    void addTitleOfJerkOrPush() {
        const bool isPush = collision_.has(Note::Push);
        const QString first = printable(Wording::subject(scene_, collision_.a.ball)).left(40);
        const QString time = figure(collision_.time);
        summary_.kind = isPush ? tr("Push") : tr("Jerk");
        if (collision_.isPair()) {
            summary_.title =
                (isPush ? tr("%1 and %2 push each other at %3 s")
                        : tr("The string between %1 and %2 comes taut at %3 s"))
                    .arg(first, printable(Wording::subject(scene_, collision_.b.ball)).left(40), time);
        } else {
            summary_.title = (isPush ? tr("%1 is pushed at %2 s") : tr("The string of %1 comes taut at %2 s"))
                                 .arg(first, time);
        }
    }

    void addTitle() {
        if (collision_.has(Note::Jerk) || collision_.has(Note::Push)) {
            addTitleOfJerkOrPush();
            return;
        }
        QString first = Wording::subject(scene_, collision_.a.ball);
        QString second = collision_.isPair() ? Wording::subject(scene_, collision_.b.ball)
                                             : Wording::partner(scene_, collision_);
        if (other_.moves() && dot(collision_.a.before + collision_.b.before, collision_.normal) < 0) {
            std::swap(first, second);
        }
        const QString pattern = collision_.has(Note::Explosion) ? tr("%1 and %2 fly apart at %3 s")
                                : collision_.isPair() || other_.barrier != nullptr
                                    ? tr("%1 hits %2 at %3 s")
                                    : tr("%1 hits the %2 at %3 s");
        summary_.title =
            pattern.arg(printable(first).left(40), printable(second).left(40), figure(collision_.time));
        if (collision_.has(Note::Stick)) {
            summary_.kind = startsToTurn(analysis_, scene_) ? tr("They stick and turn") : tr("They stick");
        } else if (collision_.has(Note::Explosion)) {
            summary_.kind = tr("Explosion");
        } else if (provenance_ == Provenance::Exact) {
            summary_.kind =
                isRoundingError(collision_.energyLost, energyScale_) ? tr("Elastic") : tr("Inelastic");
        }
    }

    /// `text` takes a Motion.
    void addRow(const QString& label, const auto& text, const Change& total = {}) {
        CollisionSummary::Row row{label};
        for (const MotionChange* motion : motions_) {
            row.cells.push_back({text(motion->before), text(motion->after)});
        }
        if (other_.moves()) {
            row.cells.push_back(total);
        }
        summary_.rows.push_back(std::move(row));
    }

    Change totalOf(const auto& text, bool isKept) const {
        const QString before = text(analysis_.sum.before);
        return isKept ? Change{{}, tr("%1, kept").arg(before)} : Change{before, text(analysis_.sum.after)};
    }

    void addRowsOnLine() {
        const auto momentum = [this](const Motion& motion) {
            return signedFigure(motion.momentum.*line_, momentumScale_, digits_);
        };
        addRow(tr("Velocity (m/s)"), [this](const Motion& motion) {
            return signedFigure(motion.velocity.*line_, speedScale_, digits_);
        });
        if (!isTurning()) {
            addRow(tr("p (kg·m/s)"), momentum, totalOf(momentum, keepsMomentum()));
        }
    }

    void addRowsInPlane() {
        addRow(tr("Speed (m/s)"), [this](const Motion& motion) { return speed(length(motion.velocity)); });
        addRow(tr("Direction"), [this](const Motion& motion) {
            return isAtRest(motion.velocity) ? tr("rest") : directionText(motion.velocity, digits_);
        });
    }

    QString labelOfLoss(double lost) const {
        if (isShared() || analysis_.restraint == Restraint::Links) {
            return lost > 0 ? tr("Given up (J)") : tr("Received (J)");
        }
        return lost > 0                          ? tr("Lost (J)")
               : collision_.has(Note::Explosion) ? tr("Released (J)")
               : collision_.has(Note::Push)      ? tr("Work done (J)")
                                                 : tr("Gained (J)");
    }

    QString sourceOfImpulse() const {
        if (isRestrained()) {
            return tr("A rod or a string acts at the same instant");
        }
        if (other_.moves()) {
            return tr("Other contacts push at the same instant");
        }
        return collision_.has(Note::Push) ? tr("The push changes the momentum")
                                          : tr("A fixed thing changes the momentum");
    }

    void addEnergyRows() {
        const MotionChange& sum = analysis_.sum;
        if (sum.before.rotationalEnergy + sum.after.rotationalEnergy > 0 || isTurning()) {
            const double scale = speedScale_ / scene_.balls[collision_.a.ball].radius;
            addRow(tr("Spin (rad/s)"),
                   [&](const Motion& motion) { return signedFigure(motion.spin, scale, digits_); });
        }
        const double lost =
            isTurning() ? collision_.energyLost : sum.before.kineticEnergy - sum.after.kineticEnergy;
        const bool isKept = isRoundingError(lost, energyScale_);
        // Far below the scale, since a light ball's energy is no rounding error of a heavy one's.
        const auto energy = [this](const Motion& motion) {
            return figure(motion.kineticEnergy, 1e-11 * blur_ * blur_ * energyScale_);
        };
        if (!isTurning()) {
            addRow(tr("Energy (J)"), energy, totalOf(energy, isKept));
        }
        if (!isKept) {
            summary_.rows.push_back({labelOfLoss(lost), std::vector<Change>(summary_.columns.size())});
            summary_.rows.back().cells.back().after = figure(std::abs(lost));
        }
    }

    void addArrow(std::vector<CollisionSummary::Arrow>& chain, Vec2 momentum, const QString& pattern,
                  const QColor& color = {}) const {
        if (isRoundingError(length(momentum), momentumScale_)) {
            return;
        }
        const double along = line_ != nullptr ? momentum.*line_ : dot(momentum, collision_.normal);
        chain.push_back(
            {summary_.isOnLine ? Vec2{along, 0} : momentum,
             pattern.arg(line_ != nullptr ? signedFigure(along, 0, digits_) : figure(length(momentum))),
             color});
    }

    void addArrows() {
        summary_.isOnLine =
            line_ != nullptr || std::ranges::all_of(motions_, [this](const MotionChange* motion) {
                return isRoundingError(
                    std::abs(motion->before.tangential) + std::abs(motion->after.tangential), speedScale_);
            });
        // A triangle has the sum as one side: what comes in, or what goes on as one body.
        const MotionChange& sum = analysis_.sum;
        const bool isTriangle = !summary_.isOnLine && other_.moves() &&
                                !isRoundingError(length(sum.before.momentum), momentumScale_);
        const bool sumsAfter = isTriangle && collision_.has(Note::Stick);
        const bool sumsBefore = isTriangle && !sumsAfter;
        const auto addChain = [&](auto& chain, Motion MotionChange::*when, bool isSummed,
                                  const QString& pattern) {
            if (isSummed) {
                addArrow(chain, (sum.*when).momentum, pattern);
            }
            for (std::size_t k = 0; !isSummed && k < motions_.size(); ++k) {
                addArrow(chain, (motions_[k]->*when).momentum, isTriangle ? "%1" : pattern,
                         summary_.bodies[k].color);
            }
        };
        addChain(summary_.before, &MotionChange::before, sumsBefore, tr("%1 before"));
        addChain(summary_.after, &MotionChange::after, sumsAfter, tr("%1 after"));
        summary_.momentumCaption = tr("The momenta after add up to those before.");
        if (other_.moves() && keepsMomentum()) {
            summary_.momentumHeading = tr("Momentum is kept");
        } else if (!other_.moves() || isShared() || isRestrained()) {
            summary_.momentumHeading = sourceOfImpulse();
            summary_.momentumCaption =
                tr("The momentum before and the impulse add up to the momentum after.");
            addArrow(summary_.before, momentumGained(), tr("%1 impulse"));
        } else {
            summary_.momentumHeading = provenance_ == Provenance::Measured ? tr("Momentum, as measured")
                                                                           : tr("Momentum is not kept");
            summary_.momentumCaption =
                tr("The sums differ by %1 kg·m/s.").arg(figure(length(momentumGained())));
        }
    }

    void addFormulas() {
        if (std::isnan(collision_.restitution)) {
            summary_.formulaHeading = tr("The restitution could not be measured");
        } else if (provenance_ == Provenance::Measured) {
            summary_.formulaHeading = tr("The parting speed over the approach speed");
            summary_.formulas = {{{"e"},
                                  {"w′", "u"},
                                  {speed(analysis_.partingSpeed), speed(analysis_.approachSpeed)},
                                  {figure(collision_.restitution)}}};
        } else if (isRestrained()) {
            addRestrained();
        } else if (collision_.has(Note::Push)) {
            addPush();
        } else if (collision_.has(Note::Jerk)) {
            addJerk();
        } else if (collision_.has(Note::Stick)) {
            addSticking();
        } else if (collision_.has(Note::Explosion)) {
            addExplosion();
        } else {
            addBounce();
        }
        if (isShared() && !isRestrained()) {
            summary_.remarks << tr("Solved together with the other contacts, the impulse is %1 N·s.")
                                    .arg(figure(std::abs(collision_.impulse)));
        }
        if (provenance_ == Provenance::Exact && collision_.frictionImpulse != 0 &&
            !collision_.has(Note::Stick)) {
            summary_.remarks << (collision_.has(Note::Slid)
                                     ? tr("The rims slid, with a friction impulse of %1 N·s.")
                                     : tr("The rims gripped, with a friction impulse of %1 N·s."))
                                    .arg(figure(std::abs(collision_.frictionImpulse)));
        }
    }

    void addRestrained() {
        summary_.formulaHeading = tr("The formula for free balls does not apply");
        summary_.remarks = WorkedSolution(collision_, analysis_, scene_, false, digits_).restraint();
    }

    void addPush() {
        summary_.formulaHeading = other_.moves() ? tr("Each gets J = %1 N·s, in opposite directions")
                                                 : tr("It gets the impulse J = %1 N·s");
        summary_.formulaHeading = summary_.formulaHeading.arg(given(collision_.impulse));
        for (std::size_t k = 0; k < motions_.size(); ++k) {
            const QString index = k == 0 ? "₁" : "₂";
            summary_.formulas.push_back({{"|Δv" + index + '|'},
                                         {"J", 'm' + index},
                                         {given(collision_.impulse), given(motions_[k]->mass)},
                                         {speed(collision_.impulse / motions_[k]->mass), {}, tr("m/s")}});
        }
    }

    /// A bounce turned inside out: the ends part before it, and the impulse pulls.
    void addJerk() {
        summary_.formulaHeading = (isShared() ? tr("This string on its own, with e = %1")
                                              : tr("Only the speed u along the string counts; e = %1"))
                                      .arg(given(collision_.restitution));
        const Vec2 parting = analysis_.b.before.velocity - analysis_.a.before.velocity;
        Formula along{{"u"}};
        if (!summary_.isOnLine) {
            const Vec2 slant{dot(parting, collision_.normal), std::abs(cross(parting, collision_.normal))};
            along.push_back({speed(length(parting)) + " cos " + directionText(slant, digits_)});
        }
        along.push_back({speed(-analysis_.approachSpeed), {}, tr("m/s")});
        summary_.formulas = {along, impulseFormula(-analysis_.loneImpulse)};
    }

    Formula impulseFormula(double impulse) const {
        return {{"J"},
                other_.moves() ? Term{"(1 + e) u", "1/m₁ + 1/m₂"} : Term{"(1 + e) m₁ u"},
                {figure(impulse), {}, tr("N·s")}};
    }

    void addSticking() {
        if (!other_.moves() || isShared()) {
            return;
        }
        const MotionChange& sum = analysis_.sum;
        const Vec2 shared = sum.before.momentum / sum.mass;
        summary_.formulaHeading = tr("They share the momentum as one body");
        summary_.formulas = {
            {{"v′"},
             {line_ != nullptr ? "m₁v₁ + m₂v₂" : "|m₁v₁ + m₂v₂|", "m₁ + m₂"},
             {figure(line_ != nullptr ? sum.before.momentum.*line_ : length(sum.before.momentum),
                     momentumScale_),
              given(sum.mass)},
             {speed(line_ != nullptr ? shared.*line_ : length(shared)), {}, tr("m/s")}}};
        if (startsToTurn(analysis_, scene_)) {
            const CollisionAnalysis::Tumble& tumble = *analysis_.tumble;
            summary_.formulaHeading = tr("One body keeps their momentum and their angular momentum L");
            summary_.formulas.push_back({{"ω"},
                                         {"L", "I"},
                                         {figure(tumble.angularMomentum), figure(tumble.momentOfInertia)},
                                         {figure(tumble.spin()), {}, tr("rad/s")}});
            summary_.remarks << tr("Their centre of mass moves at v′, and L and I are taken about it.");
        }
    }

    void addExplosion() {
        if (isShared()) {
            return;
        }
        const bool wasAtRest = isRoundingError(analysis_.approachSpeed, speedScale_);
        const QString masses = other_.moves() ? "1/m₁ + 1/m₂" : "1/m₁";
        summary_.formulaHeading =
            tr("The energy E = %1 J parts them at w′").arg(given(-collision_.energyLost));
        summary_.formulas = {
            {{"w′"},
             {QStringLiteral("√(%1%2)").arg(wasAtRest ? "" : "u² + ", "2 E (" + masses + ')')},
             {speed(analysis_.partingSpeed), {}, tr("m/s")}},
            {{"J"}, {wasAtRest ? "w′" : "w′ + u", masses}, {figure(collision_.impulse), {}, tr("N·s")}}};
    }

    void addBounce() {
        const bool isExact = provenance_ == Provenance::Exact;
        if (!isExact && analysis_.exact.impulse == 0) {
            summary_.remarks << tr("By the exact formula, balls that are apart or parting get no impulse.");
            return;
        }
        const Vec2 closing = analysis_.a.before.velocity - analysis_.b.before.velocity;
        Formula approach{{"u"}};
        if (!summary_.isOnLine) {
            const Vec2 slant{dot(closing, collision_.normal), std::abs(cross(closing, collision_.normal))};
            approach.push_back({speed(length(closing)) + " cos " + directionText(slant, digits_)});
        } else if (line_ != nullptr && other_.moves()) {
            const bool isForward = collision_.normal.*line_ > 0;
            const QString first = speed(analysis_.a.before.velocity.*line_);
            const QString second = speed(analysis_.b.before.velocity.*line_);
            approach.push_back({isForward ? "v₁ − v₂" : "v₂ − v₁"});
            approach.push_back({isForward ? first + " − " + factor(second) : second + " − " + factor(first)});
        }
        approach.push_back({speed(analysis_.approachSpeed), {}, tr("m/s")});
        const QString restitution = given(isExact ? collision_.restitution : other_.restitution);
        const double impulse =
            isExact ? (isShared() ? analysis_.loneImpulse : collision_.impulse) : analysis_.exact.impulse;
        summary_.formulaHeading = !isExact            ? tr("The exact formula, with e = %1")
                                  : isShared()        ? tr("This contact on its own, with e = %1")
                                  : summary_.isOnLine ? tr("They meet at u and part at e u, with e = %1")
                                                      : tr("Only the speed along the normal counts; e = %1");
        summary_.formulaHeading = summary_.formulaHeading.arg(restitution);
        summary_.formulas = {approach, impulseFormula(impulse)};
    }

    const Collision& collision_;
    const Scene& scene_;
    Provenance provenance_;
    int digits_;
    CollisionAnalysis analysis_;
    CollisionPartner other_;
    double Vec2::*line_ = lineOfMotion(analysis_);
    double speedScale_ = speedScaleOf(analysis_);
    double momentumScale_ = length(analysis_.a.before.momentum) + length(analysis_.b.before.momentum) +
                            std::abs(collision_.impulse);
    double energyScale_ = analysis_.sum.before.kineticEnergy + analysis_.sum.after.kineticEnergy;
    /// Widens what counts as rest to 0.3% of the speeds for tracks, whose noise would give a resting ball a
    /// direction.
    double blur_ = provenance_ == Provenance::Measured ? 3e8 : 1;
    std::vector<const MotionChange*> motions_;
    CollisionSummary summary_;
};

} // namespace

Provenance provenanceOf(const Run& run, const Collision& collision) {
    // The formula would take a gap within the noise, or a wall that is only guessed, at its word.
    if (run.audit && (run.audit->isMeasured || !collision.isPair())) {
        return Provenance::Measured;
    }
    return run.abilities().exact ? Provenance::Exact : Provenance::Inexact;
}

double Vec2::*lineOfMotion(const CollisionAnalysis& analysis) {
    for (const auto& [along, across] : {std::pair(&Vec2::x, &Vec2::y), {&Vec2::y, &Vec2::x}}) {
        double sideways = 0;
        for (const Motion& motion :
             {analysis.a.before, analysis.a.after, analysis.b.before, analysis.b.after}) {
            sideways += std::abs(motion.velocity.*across);
        }
        if (isRoundingError(sideways, speedScaleOf(analysis))) {
            return along;
        }
    }
    return nullptr;
}

bool startsToTurn(const CollisionAnalysis& analysis, const Scene& scene) {
    return scene.tumbling && analysis.tumble &&
           !isRoundingError(analysis.tumble->energy(), analysis.sum.before.kineticEnergy);
}

QString CollisionSummary::plainText() const {
    QStringList lines{title, kind, '\t' + columns.join('\t'), QString()};
    for (const Body& body : bodies) {
        lines.back() += '\t' + body.mass;
    }
    for (const Row& row : rows) {
        lines << row.label;
        for (const Change& cell : row.cells) {
            lines.back() += '\t' + (cell.before.isEmpty() ? cell.after : cell.before + " → " + cell.after);
        }
    }
    lines << momentumHeading << formulaHeading;
    for (const Formula& formula : formulas) {
        lines << carom::plainText(formula);
    }
    lines.removeAll(QString());
    return (lines + remarks).join('\n');
}

CollisionSummary summarise(const Collision& collision, const Scene& scene, Provenance provenance,
                           ReferenceFrame frame, int digits) {
    return Summariser(collision, scene, provenance, frame, digits).take();
}

} // namespace carom
