#include "core/io/write/run_csv.h"

#include "core/io/text/plain_text.h"
#include "core/physics/partner.h"
#include "core/physics/totals.h"

namespace carom {
namespace {

void appendCell(std::string& text, double value) {
    appendNumber(text, value + 0.0); // Turns -0 into 0.
    text += ',';
}

void appendCell(std::string& text, Vec2 value) {
    appendCell(text, value.x);
    appendCell(text, value.y);
}

void appendCell(std::string& text, std::string_view word) {
    text.append(word).append(1, ',');
}

void appendCell(std::string& text, std::uint64_t count) {
    appendCell(text, std::to_string(count));
}

template <typename... Cells>
void appendCells(std::string& text, const Cells&... cells) {
    (appendCell(text, cells), ...);
}

} // namespace

void appendEventRow(std::string& text, const Scene& scene, const Collision& collision) {
    const Collision hit = inIdOrder(collision, scene);
    appendCells(text, hit.index, hit.time, hit.isPair() ? "pair" : "wall", scene.balls[hit.a.ball].id);
    appendCell(text, partnerOf(hit, scene).key());
    appendCells(text, hit.point, hit.normal, hit.impulse, hit.energyLost, hit.a.before, hit.a.after);
    if (hit.isPair()) {
        appendCells(text, hit.b.before, hit.b.after);
    } else {
        text += ",,,,";
    }
    text.append(noteWords(hit)).append(1, '\n');
}

void appendTotalsRow(std::string& text, const Scene& scene, const Frame& frame) {
    const Totals totals = totalsOf(scene, frame);
    const Ledger& ledger = frame.ledger;
    appendCells(text, frame.time, totals.kineticEnergy, ledger.energyLost, totals.momentum,
                ledger.wallImpulse, ledger.pairCollisions, ledger.wallCollisions);
    text.back() = '\n';
}

void appendStateRow(std::string& text, const Scene& scene, const Frame& frame, std::size_t ball) {
    appendCells(text, frame.time, scene.balls[ball].id, frame.balls[ball].position,
                frame.balls[ball].velocity);
    text.back() = '\n';
}

} // namespace carom
