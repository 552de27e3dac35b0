#include "ui/export/strobe.h"

#include "ui/canvas/backdrop.h"
#include "ui/canvas/overlays.h"
#include "ui/text/number_format.h"

namespace carom {

double Strobe::flashes() const {
    return std::floor((span.until - span.from) / interval + 1e-9) + 1;
}

QString Strobe::problem(const Rerun& rerun) const {
    constexpr int mostFlashes = 500;
    if (QString fault = rerun.problemWith(span); !fault.isEmpty()) {
        return fault;
    }
    if (interval <= 0 || flashes() < 2) {
        return tr("The time between flashes must be above 0, and no longer than from the start to the end.");
    }
    return flashes() > mostFlashes ? tr("That is more than %1 flashes.").arg(mostFlashes) : QString();
}

Drawing Strobe::drawing(Rerun& rerun, const Shot& shot) const {
    return shot.drawing([strobe = *this, &rerun, shot](QPainter& painter, const Progress& progress) {
        const int last = static_cast<int>(strobe.flashes()) - 1;
        for (int flash = 0; flash <= last; ++flash) {
            const double share = 1.0 * flash / last;
            const double time = strobe.span.from + flash * strobe.interval;
            const Rerun::KeepGoing keepGoing = reporting(progress, share);
            rerun.seek(time, keepGoing);
            Picture picture = rerun.picture(shot);
            if (flash == 0) {
                drawBackdrop(painter, picture);
            }
            painter.setOpacity(flash == last ? 1 : 0.2 + 0.4 * share);
            drawAllBalls(painter, picture, [&keepGoing](double) { return keepGoing(); });
            if (flash == last) {
                const QString timing =
                    tr("Every %1 s, from %2 to %3 s")
                        .arg(shownNumber(strobe.interval), shownNumber(strobe.span.from), shownNumber(time));
                picture.caption = picture.caption.isEmpty() ? timing : picture.caption + '\n' + timing;
                drawOverlays(painter, picture);
            }
        }
    });
}

} // namespace carom
