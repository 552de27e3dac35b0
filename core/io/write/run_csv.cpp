#include "core/io/write/run_csv.h"

#include "core/io/text/csv_text.h"
#include "core/io/text/plain_text.h"
#include "core/physics/partner.h"
#include "core/physics/totals.h"

#include <array>
#include <charconv>

namespace carom {
namespace {

char* writeCell(char* place, double value) {
    place = writeNumber(place, value + 0.0); // Turns -0 into 0.
    *place = ',';
    return place + 1;
}

char* writeCell(char* place, Vec2 value) {
    return writeCell(writeCell(place, value.x), value.y);
}

char* writeCell(char* place, std::uint64_t count) {
    place = std::to_chars(place, place + numberRoom - 1, count).ptr;
    *place = ',';
    return place + 1;
}

/// Of numbers and vectors.
template <typename... Cells>
void appendCells(std::string& text, const Cells&... cells) {
    std::array<char, 2 * numberRoom * sizeof...(cells)> room;
    char* end = room.data();
    ((end = writeCell(end, cells)), ...);
    text.append(room.data(), static_cast<std::size_t>(end - room.data()));
}

void appendCell(std::string& text, std::string_view word) {
    text += word;
    text += ',';
}

void appendNature(std::string& text, const Ball& ball, const MassLaw& law) {
    appendCell(text, csvText(ball.name, ','));
    appendCells(text, massOf(ball, law), ball.radius);
}

std::string longerHeader(std::string_view header, RunColumns columns, std::string_view version2,
                         std::string_view all, std::string_view version3) {
    header.remove_suffix(1);
    return std::string(header)
               .append(columns >= RunColumns::Version2 ? version2 : "")
               .append(columns == RunColumns::All ? all : "")
               .append(columns >= RunColumns::Version3 ? version3 : "") +
           '\n';
}

} // namespace

std::string eventsHeaderFor(RunColumns columns) {
    return longerHeader(eventsHeader, columns,
                        ",friction_impulse,a_spin_before,a_spin_after,b_spin_before,b_spin_after",
                        eventNatureHeader, "");
}

std::string totalsHeaderFor(RunColumns columns) {
    return longerHeader(
        totalsHeader, columns,
        ",potential_energy,gravity_impulse_x,gravity_impulse_y,rotational_energy,angular_momentum", "",
        ",spring_energy,push_impulse_x,push_impulse_y");
}

std::string statesHeaderFor(RunColumns columns) {
    return longerHeader(statesHeader, columns, ",spin,angle", ",name,mass,radius", ",roll_x,roll_y");
}

void appendEventRow(std::string& text, const Scene& scene, const Collision& collision, RunColumns columns) {
    const Collision hit = inIdOrder(collision, scene);
    appendCells(text, hit.index, hit.time);
    appendCell(text, hit.isPair() ? "pair" : "wall");
    if (hit.isPair()) {
        appendCells(text, scene.balls[hit.a.ball].id, scene.balls[hit.b.ball].id);
    } else {
        appendCells(text, scene.balls[hit.a.ball].id);
        appendCell(text, partnerOf(hit, scene).key());
    }
    appendCells(text, hit.point, hit.normal, hit.impulse, hit.energyLost, hit.a.before, hit.a.after);
    if (hit.isPair()) {
        appendCells(text, hit.b.before, hit.b.after);
    } else {
        text += ",,,,";
    }
    appendCell(text, noteWords(hit));
    if (columns >= RunColumns::Version2) {
        appendCells(text, hit.frictionImpulse, hit.a.spinBefore, hit.a.spinAfter);
        if (hit.isPair()) {
            appendCells(text, hit.b.spinBefore, hit.b.spinAfter);
        } else {
            text += ",,";
        }
    }
    if (columns == RunColumns::All) {
        appendEventNature(text, scene, hit);
    }
    text.back() = '\n';
}

void appendEventNature(std::string& text, const Scene& scene, const Collision& collision) {
    const Collision hit = inIdOrder(collision, scene);
    const CollisionPartner partner = partnerOf(hit, scene);
    appendNature(text, scene.balls[hit.a.ball], scene.massLaw);
    if (hit.isPair()) {
        appendNature(text, *partner.ball, scene.massLaw);
    } else {
        appendCell(text, csvText(partner.name(), ','));
        text += ",,";
    }
}

void appendTotalsRow(std::string& text, const Scene& scene, const Frame& frame, RunColumns columns) {
    const Totals totals = totalsOf(scene, frame);
    const Ledger& ledger = frame.ledger;
    appendCells(text, frame.time, totals.kineticEnergy, ledger.energyLost, totals.momentum,
                ledger.wallImpulse, ledger.pairCollisions, ledger.wallCollisions);
    if (columns >= RunColumns::Version2) {
        appendCells(text, totals.potentialEnergy, totals.gravityImpulse, totals.rotationalEnergy,
                    totals.angularMomentum);
    }
    if (columns >= RunColumns::Version3) {
        appendCells(text, totals.springEnergy, ledger.pushImpulse);
    }
    text.back() = '\n';
}

void appendStateRow(std::string& text, const Scene& scene, const Frame& frame, std::size_t ball,
                    RunColumns columns) {
    appendStateRows(text, scene, std::array{stateRowOf(scene, frame, ball)}, columns);
}

StateRow stateRowOf(const Scene& scene, const Frame& frame, std::size_t ball) {
    const BallDetail detail = detailOf(scene, frame, ball);
    return {frame.time, ball, frame.balls[ball], detail.spin, detail.angle, detail.roll};
}

void appendEventRows(std::string& text, const Scene& scene, std::span<const Collision> rows,
                     RunColumns columns) {
    constexpr std::size_t rowsAhead = 4;
    for (std::size_t k = 0; k < rows.size(); ++k) {
        if (k + rowsAhead < rows.size()) {
            __builtin_prefetch(&scene.balls[rows[k + rowsAhead].a.ball]);
            __builtin_prefetch(&scene.balls[rows[k + rowsAhead].b.ball]);
        }
        appendEventRow(text, scene, rows[k], columns);
    }
}

void appendStateRows(std::string& text, const Scene& scene, std::span<const StateRow> rows,
                     RunColumns columns) {
    std::string timeCell;
    for (std::size_t k = 0; k < rows.size(); ++k) {
        const StateRow& row = rows[k];
        if (k == 0 || row.time != rows[k - 1].time) {
            timeCell.clear();
            appendCells(timeCell, row.time);
        }
        text += timeCell;
        const Ball& ball = scene.balls[row.ball];
        appendCells(text, ball.id, row.state.position, row.state.velocity);
        if (columns >= RunColumns::Version2) {
            appendCells(text, row.spin, row.angle);
        }
        if (columns == RunColumns::All) {
            appendNature(text, ball, scene.massLaw);
        }
        if (columns >= RunColumns::Version3) {
            appendCells(text, row.roll);
        }
        text.back() = '\n';
    }
}

} // namespace carom
