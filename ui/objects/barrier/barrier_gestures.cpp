#include "ui/objects/barrier/barrier_gestures.h"

#include "ui/text/number_format.h"
#include "ui/theme/shapes.h"
#include "ui/tools/hit_test.h"

namespace carom {
namespace {

/// The place for an end under the pointer: inside the walls, and in 1D mode straight above or below the
/// other.
Snapped endAt(const Picture& picture, const Pointer& pointer, std::optional<Vec2> other,
              std::span<const ObjectIndex> ignored = {}) {
    const Box& box = picture.scene.box;
    Vec2 wanted = withinWalls(picture.view.toWorld(pointer.pixel), 0, box);
    wanted.x = other && picture.scene.view.oneDimensional ? other->x : wanted.x;
    Snapped end =
        pointer.snaps ? snapEnd(snapContextOf(picture, {}, ignored), wanted, other) : Snapped{wanted, {}};
    end.value = withinWalls(end.value, 0, box);
    return end;
}

/// Ends this near each other are joined: they differ only by rounding.
double jointSlack(const Box& box) {
    return 1e-12 * std::max(box.width, box.height);
}

bool isTooShort(const Barrier& barrier, const ViewMapping& view) {
    return length(barrier.to - barrier.from) * view.scale < hitTolerance;
}

QString spanReadout(Vec2 span) {
    return Gesture::tr("%1 m at %2°").arg(shownNumber(length(span), 4), shownNumber(degreesOf(span), 4, 1));
}

/// Takes every end at `from`, give or take `slack`, to `to`.
void moveEnds(std::vector<Barrier>& barriers, Vec2 from, double slack, Vec2 to) {
    for (Barrier& barrier : barriers) {
        for (Vec2* end : {&barrier.from, &barrier.to}) {
            *end = length(*end - from) <= slack ? to : *end;
        }
    }
}

} // namespace

Feedback barrierAt(const Picture& picture, const Pointer& pointer, std::optional<Vec2> chainEnd) {
    Snapped end = endAt(picture, pointer, chainEnd);
    const Barrier link{.from = chainEnd.value_or(end.value), .to = end.value};
    const auto ghost = [link](QPainter& painter, const Picture& shown) {
        const QColor faint = withAlpha(shown.theme.wall, 110);
        painter.setPen(QPen(faint, 3, Qt::SolidLine, Qt::RoundCap));
        drawClippedLine(painter, shown.view.toView(link.from), shown.view.toView(link.to));
        drawCircle(painter, shown.view.toView(link.to), 3.5, Qt::NoPen, faint);
    };
    return {.guides = std::move(end.guides),
            .readout = isTooShort(link, picture.view) ? QString() : spanReadout(link.to - link.from),
            .ghost = ghost};
}

void DrawBarrierGesture::begin() {
    workspace_.beginDrag(Gesture::tr("Add Barrier"), EditOf::Start);
    const Barrier barrier{.from = endAt(canvas_.picture(), press_, {}).value};
    addition_ = workspace_.additionOf({.barriers = {barrier}});
}

Feedback DrawBarrierGesture::drag(const Pointer& pointer) {
    Barrier& barrier = addition_.objects.barriers.front();
    Snapped end = endAt(canvas_.picture(), pointer, barrier.from, addition_.places.of(kindOf<Barrier>));
    chainEnd_ = barrier.to = end.value;
    if (isTooShort(barrier, canvas_.mapping())) {
        workspace_.previewDrag({});
        return {};
    }
    workspace_.previewDrag({addition_});
    if (workspace_.scene().barriers.size() == addition_.places.of(kindOf<Barrier>).front()) {
        chainEnd_.reset(); // It was refused.
    }
    return {std::move(end.guides), spanReadout(barrier.to - barrier.from)};
}

void DrawBarrierGesture::click() {
    const std::optional<Vec2> from = std::exchange(chainEnd_, std::nullopt);
    const Vec2 to = endAt(canvas_.picture(), press_, from).value;
    const Barrier link{.from = from.value_or(to), .to = to};
    if (!from && under_) {
        workspace_.document().selectObjects({kindOf<Barrier>, {*under_}});
    } else if (!from || (!isTooShort(link, canvas_.mapping()) &&
                         workspace_.add(Gesture::tr("Add Barrier"), {.barriers = {link}}))) {
        chainEnd_ = link.to;
        begins_ = !from;
    }
}

std::optional<Vec2> DrawBarrierGesture::chainEnd() const {
    const auto endsThere = [this](const Barrier& barrier) {
        return barrier.from == chainEnd_ || barrier.to == chainEnd_;
    };
    // A link that reaches another's end closes the chain. On a line, nothing is to chain.
    const bool isClosed = std::ranges::count_if(workspace_.scene().barriers, endsThere) > 1 ||
                          workspace_.scene().view.oneDimensional;
    return begins_ || !isClosed ? chainEnd_ : std::nullopt;
}

void MoveBarrierGesture::begin() {
    beginMoving();
    held_ = workspace_.scene().barriers[index_];
}

Feedback MoveBarrierGesture::drag(const Pointer& pointer) {
    const Vec2 wanted = allowedShift(worldAt(pointer) - worldAt(press_));
    Vec2 end = held_.from;
    Snapped place{end + wanted, {}};
    if (pointer.snaps) {
        const Picture picture = canvas_.picture();
        const SnapContext context =
            snapContextOf(picture, {}, workspace_.selectedObjects().of(kindOf<Barrier>));
        place = snapEnd(context, held_.from + wanted, {});
        if (Snapped second = snapEnd(context, held_.to + wanted, {}); second.strength > place.strength) {
            place = std::move(second);
            end = held_.to;
        }
    }
    const Vec2 by = allowedShift(place.value - end);
    SceneObjects moved = original_;
    shift(moved, by);
    if (held_.from.x != held_.to.x && held_.from.y != held_.to.y) {
        // A sum would miss the snapped place by a rounding. A level or upright barrier would rather stay so.
        moveEnds(moved.barriers, place.value, jointSlack(workspace_.scene().box), place.value);
    }
    previewMoved(std::move(moved));
    return {std::move(place.guides), Gesture::tr("by %1 m").arg(vectorText(by, 4, length(by)))};
}

void BarrierEndGesture::begin() {
    workspace_.beginDrag(Gesture::tr("Move Barrier's End"), EditOf::Start);
    const std::vector<Barrier>& all = workspace_.scene().barriers;
    held_ = all[index_];
    const double slack =
        press_.modifiers.testFlag(Qt::ShiftModifier) ? -1 : jointSlack(workspace_.scene().box);
    for (ObjectIndex i = 0; i < all.size(); ++i) {
        if (i == index_ ||
            std::min(length(all[i].from - held_.*end_), length(all[i].to - held_.*end_)) <= slack) {
            joined_.places.setContains({kindOf<Barrier>, i}, true);
            joined_.objects.barriers.push_back(all[i]);
        }
    }
}

Feedback BarrierEndGesture::drag(const Pointer& pointer) {
    const Vec2 other = end_ == &Barrier::from ? held_.to : held_.from;
    Snapped end = endAt(canvas_.picture(), pointer, other, joined_.places.of(kindOf<Barrier>));
    if (!isTooShort({.from = other, .to = end.value}, canvas_.mapping())) {
        Replace moved = joined_;
        moveEnds(moved.objects.barriers, held_.*end_, jointSlack(workspace_.scene().box), end.value);
        workspace_.previewDrag({std::move(moved)});
    }
    return {std::move(end.guides), spanReadout(end.value - other)};
}

} // namespace carom
