#pragma once

#include "core/physics/collision_analysis.h"
#include "core/physics/partner.h"
#include "ui/text/number_format.h"

#include <QCoreApplication>
#include <QStringList>

namespace carom {

/// One collision worked through with its own numbers, a step on each line. Ball `a` is 1 and can move; its
/// partner is 2. All plain text. The arguments must outlive it.
class WorkedSolution {
    Q_DECLARE_TR_FUNCTIONS(WorkedSolution)

public:
    /// Of an `inexact` run, `steps` gives what the exact formula would have done.
    WorkedSolution(const Collision& collision, const CollisionAnalysis& analysis, const Scene& scene,
                   bool inexact, int digits = shownDigits());

    /// Momentum and then energy, before and after.
    QStringList balances() const;

    /// How the impulse comes about, and what it does.
    QStringList steps() const;

    /// What stands in for the formulas where the analysis has a restraint.
    QStringList restraint() const;

private:
    QStringList momentumBalance() const;
    QStringList energyBalance() const;
    QStringList bodies() const;
    QStringList approach() const;
    QStringList bounce() const;
    QStringList friction() const;
    QStringList outcome() const;
    QStringList loss() const;
    QStringList sticking() const;
    QStringList tumbling() const;
    QStringList explosion() const;
    QStringList jerk() const;
    QStringList push() const;

    /// For an impulse that m₁ gets, as a number and as a symbol.
    QStringList velocitiesAfter(const QString& impulse, const QString& symbol) const;

    bool isShared() const;
    bool isRough() const { return !inexact_ && other_.friction > 0 && !collision_.has(Note::Explosion); }

    /// Whether something beside this contact gave an impulse.
    bool hasCompany() const { return isShared() || analysis_.restraint == Restraint::Links; }

    /// Spheres on a table also rub up and down, which no figure of the collision shows.
    bool rubsInSpace() const { return isRough() && scene_.table.rolling; }
    QString figure(double value, double scale = 0) const { return shownNumber(value, digits_, scale); }
    QString velocity(Vec2 value) const { return term(value, speedScale_); }

    /// The same without the brackets of a negative number.
    QString result(Vec2 value) const;
    QString speed(double value) const;

    /// One signed number when all motion is along one axis.
    QString term(Vec2 value, double scale) const;

    /// 1/m₁ + 1/m₂, in brackets.
    QString massSymbols() const;
    QString massNumbers() const;

    const Collision& collision_;
    const CollisionAnalysis& analysis_;
    const Scene& scene_;
    bool inexact_;
    CollisionPartner other_;
    double speedScale_;
    int digits_;
    double Vec2::*line_;
};

} // namespace carom
