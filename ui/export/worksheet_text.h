#pragma once

#include "core/physics/collision_analysis.h"
#include "core/physics/partner.h"

#include <QCoreApplication>
#include <QStringList>

namespace carom {

/// The words of a worksheet, as rich text. Ball `a` of the collision can move. The scene must outlive it.
class WorksheetText {
    Q_DECLARE_TR_FUNCTIONS(WorksheetText)

public:
    /// Of an `inexact` run, the answers are those of the exact formula, and what the run did follows them.
    WorksheetText(const Collision& collision, const Scene& scene, bool inexact, QStringList faults);

    // What stands above and below the picture on the first page, and the collision page on the second.
    QString questionHeading() const;
    QString questions() const;
    QString answerHeading() const;
    QString steps() const;

    /// The first part of the questions.
    QString givens() const;

private:
    struct Row {
        QString label;
        QStringList cells; ///< One for each ball that moves, or one for the collision.
    };

    std::vector<Row> given() const;
    std::vector<Row> sought() const;
    QString opening() const; ///< With a place for each partner's name.
    QStringList conditions() const;
    QString title() const;
    QString table(const std::vector<Row>& rows, bool blank) const;

    /// `value` takes a ball's side of the collision, its motion and its velocity afterwards.
    Row perBall(const QString& label, const auto& value) const;

    bool isRough() const { return !inexact_ && other_.friction > 0; }
    QString givenVelocity(Vec2 velocity) const;
    QString velocityText(Vec2 velocity) const;

    Collision collision_;
    const Scene& scene_;
    bool inexact_;
    QStringList faults_;
    CollisionAnalysis analysis_;
    CollisionPartner other_;
    double speedScale_;
    double Vec2::*line_;
};

} // namespace carom
