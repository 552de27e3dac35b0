#pragma once

#include "core/analysis/missed_contacts.h"
#include "core/authoring/examples.h"
#include "core/physics/collision_analysis.h"
#include "core/physics/problems.h"
#include "core/scene/kinds.h"

#include <QCoreApplication>
#include <QStringList>

namespace carom {

inline QString qt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Tooltips guess at rich text; this one shows `text` as it is.
QString plainToolTip(const QString& text);

/// Menus read "&" as a shortcut mark; this shows `text` as it is.
QString plainMenuText(QString text);

/// "File" for "&File", and also for "File(&F)", as Chinese writes it.
QString withoutMnemonic(QString text);

/// The words for balls and collisions that the canvas and the panels share. All plain text.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString ball(const Scene& scene, BallIndex index);

    /// To begin a sentence with: "Ball 3" where `ball` gives "3".
    static QString subject(const Scene& scene, BallIndex index);

    /// "ball" or "balls", and for a heading or a command, "Ball" or "Balls".
    static QString noun(Kind kind, std::size_t count = 1);
    static QString title(Kind kind, std::size_t count = 1);

    /// Ball `b`, or the boundary.
    static QString partner(const Scene& scene, const Collision& collision);
    static QString ruleTitle(std::string_view name);

    /// Text that the core marks with `translatable`, translated.
    static QString catalog(std::string_view english);

    /// With its title, question and answer translated.
    static Scene example(const Example& example);

    /// Which balls overlap each other or a wall, and how deep.
    static QString problem(const Problem& problem, const Scene& scene);

    /// A sentence for each of `simultaneous`, `floor` and `lock`.
    static QStringList notes(const Collision& collision, const Scene& scene);

    /// A sentence for each thing that an inexact run got wrong.
    static QStringList faults(const Collision& collision, const Scene& scene);

    /// The worst of them in a few words; empty for none.
    static QString faultTag(const Collision& collision, const Scene& scene);

    /// Why a classic rule's balls have gained or lost height by this frame; empty with no gravity.
    static QString fallDrift(std::string_view rule, const Scene& scene, const Frame& frame);
    static QString missed(const MissedContact& contact, const Scene& scene);

private:
    static QString boundary(Boundary boundary);
};

} // namespace carom
