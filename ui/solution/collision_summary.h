#pragma once

#include "core/physics/collision_analysis.h"
#include "ui/solution/formula.h"
#include "ui/text/number_format.h"

#include <QColor>
#include <QStringList>

namespace carom {

struct Run;

/// Where a collision's outcome comes from, which decides what its formula can claim.
enum class Provenance : std::uint8_t { Exact, Inexact, Measured };

Provenance provenanceOf(const Run& run, const Collision& collision);

/// The axis along which both balls move before and after; null if there is none.
double Vec2::*lineOfMotion(const CollisionAnalysis& analysis);

/// Whether two lone balls stick, and then turn as one body.
bool startsToTurn(const CollisionAnalysis& analysis, const Scene& scene);

/// What a textbook's solution says of one collision, as plain text and arrows.
struct CollisionSummary {
    struct Body {
        QString name;
        QString mass;
        QColor color;
    };
    struct Change {
        QString before; ///< Empty where there is only one value.
        QString after;
    };
    struct Row {
        QString label;
        std::vector<Change> cells; ///< One for each body, and then their total if there are two.
    };
    struct Arrow {
        Vec2 momentum;
        QString label;
        QColor color; ///< Invalid for one that is no ball's.
    };

    QString title;
    QString kind;
    std::vector<Body> bodies;
    QStringList columns;
    std::vector<Row> rows;

    QString momentumHeading; ///< Empty where there are no arrows to draw.
    QString momentumCaption;
    std::vector<Arrow> before; ///< Tip to tail, as is `after`.
    std::vector<Arrow> after;
    bool isOnLine = false; ///< The arrows then lie along x.

    QString formulaHeading;
    std::vector<Formula> formulas;
    QStringList remarks;

    /// With tabs between the table's cells.
    QString plainText() const;
};

/// Ball `a` of the collision can move.
CollisionSummary summarise(const Collision& collision, const Scene& scene, Provenance provenance,
                           ReferenceFrame frame = ReferenceFrame::Box, int digits = shownDigits());

} // namespace carom
