#pragma once

#include "core/physics/collision.h"
#include "core/physics/frame.h"

#include <span>

// The rows of a run's three CSV files. Each function appends whole rows, with their line ends.

namespace carom {

inline constexpr std::string_view eventsHeader =
    "index,time,kind,a,b,x,y,nx,ny,impulse,energy_lost,a_vx_before,a_vy_before,a_vx_after,a_vy_after,"
    "b_vx_before,b_vy_before,b_vx_after,b_vy_after,note\n";
inline constexpr std::string_view totalsHeader =
    "time,kinetic_energy,energy_lost,px,py,wall_impulse_x,wall_impulse_y,pair_collisions,wall_collisions\n";
inline constexpr std::string_view statesHeader = "time,id,x,y,vx,vy\n";

inline constexpr std::string_view eventNatureHeader = ",a_name,a_mass,a_radius,b_name,b_mass,b_radius";

/// Each set has the columns of the one before, and more. Those of version 3 always come last.
/// The headers above are the first's.
enum class RunColumns : std::uint8_t { Version1, Version2, Version3, All };

std::string eventsHeaderFor(RunColumns columns);
std::string totalsHeaderFor(RunColumns columns);
std::string statesHeaderFor(RunColumns columns);

void appendEventRow(std::string& text, const Scene& scene, const Collision& collision,
                    RunColumns columns = {});

/// The cells of `eventNatureHeader`, each with a comma after it.
void appendEventNature(std::string& text, const Scene& scene, const Collision& collision);

void appendTotalsRow(std::string& text, const Scene& scene, const Frame& frame, RunColumns columns = {});
void appendStateRow(std::string& text, const Scene& scene, const Frame& frame, std::size_t ball,
                    RunColumns columns = {});

/// What a row of the states file takes from a frame, which it outlives.
struct StateRow {
    double time = 0;
    std::size_t ball = 0;
    BallState state;
    double spin = 0;
    double angle = 0;
    Vec2 roll;
};

StateRow stateRowOf(const Scene& scene, const Frame& frame, std::size_t ball);

void appendEventRows(std::string& text, const Scene& scene, std::span<const Collision> rows,
                     RunColumns columns);
void appendStateRows(std::string& text, const Scene& scene, std::span<const StateRow> rows,
                     RunColumns columns);

} // namespace carom
