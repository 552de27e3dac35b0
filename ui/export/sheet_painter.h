#pragma once

#include "ui/export/shot.h"
#include "ui/solution/collision_summary.h"

#include <QPdfWriter>

// What worksheets and class sets share.

namespace carom {

/// Lays pages out from the top down.
class SheetPainter {
public:
    SheetPainter(QPdfWriter& pdf, QFont font);

    int width() const { return pdf_.width(); }
    void newPage();

    /// In smaller type if it would not fit the page.
    void addText(const QString& html);

    /// `annotate` draws on top of it, in the same coordinates.
    void addPicture(const Picture& picture, const std::function<void(QPainter&)>& annotate = {});

    /// With the picture of its outcome beside it.
    void addCollisionPage(const CollisionSummary& summary, const Picture& picture);

    bool end() { return painter_.end(); }

private:
    static constexpr int gap = 12;

    QPdfWriter& pdf_;
    QPainter painter_;
    int top_ = 0;
};

/// A PDF of what `paint` lays out, on the locale's paper. Throws std::bad_alloc.
QByteArray sheetsAsPdf(const QString& title, const QFont& font,
                       const std::function<void(SheetPainter&)>& paint);

/// Close enough to see the contact, with arrows that fit.
void closeUpOn(Picture& picture, const Collision& collision);

/// The instant of contact, with none of what comes of it.
Frame frameBefore(Frame frame, std::span<const Collision> event);

void drawNormal(QPainter& painter, const Picture& picture, const Collision& collision);

} // namespace carom
