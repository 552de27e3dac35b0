#pragma once

#include <cstddef>
#include <cstdint>

// The numbers that decide a run's history, each with its reason. docs/model.md says what they mean to a user.
namespace carom::tolerance {

// Impacts

/// A speed up to this share of those that it was worked out from is rounding: some thousand last digits.
inline constexpr double speedRounding = 1e-12;

/// Contacts whose approaches are within this share of the fastest fire together. Rounding must not order
/// them.
inline constexpr double sameSpeed = 1e-9;

/// Two normals with a cosine above this push the same way, and with a sine below it are parallel.
inline constexpr double sameWay = 1e-9;

/// An inelastic contact parts at this share of its balls' recent pace, or it would collide without end.
inline constexpr double partingFloor = 1e-3;

/// Of the fastest approach: how nearly a wave's solve stops its contacts, and the least that one must add.
inline constexpr double waveSolved = 1e-13;
inline constexpr double needlessBlow = 1e-9;

/// An explosion whose impulses cancel to within this share would only magnify rounding.
inline constexpr double cancelledPush = 1e-12;

/// Two barriers whose normals differ by less are in line, and one contact.
inline constexpr double sameNormal = 1e-14;

// Arcs

/// In radii: how far a ball that grazes the hollow side of an arc goes in before it meets it. With no gravity
/// it then follows the curve in chords, which would otherwise be endlessly short.
inline constexpr double grazingDepth = 5e-8;

/// In radians: the steepest path that counts as such a graze.
inline constexpr double grazingAngle = 1e-4;

/// In radians: the most that a held ball's path may turn in a tick, which is halved until it does. A join
/// takes up to the square of this from its energy.
inline constexpr double turnPerTick = 2e-3;
inline constexpr int mostHalvings = 16;

/// In radians: a packed ball's tick is not halved. Of a sharper turn than this, impacts do the rest.
inline constexpr double sharpestTurn = 0.02;

// Lasting contact. A ball of radius r gives the units: the fall time sqrt(r / g) and the fall speed sqrt(g
// r). So no number depends on another ball.

/// In fall times. A supported ball then hops by 1e-5 r.
inline constexpr double tick = 0.01;

/// In a pile, whose cost goes as the number of ticks.
inline constexpr double pileTick = 0.03;

/// In fall speeds: 2 g h. A contact that gravity presses would bounce again within four ticks, so it is dead.
inline constexpr double restSpeed = 2 * tick;

/// In fall speeds: below this, every contact of a packed ball is dead. It sinks by 0.0045 r in a pile's tick.
inline constexpr double packedSpeed = 0.15;

/// In fall speeds: what a finished solve leaves, with room to spare. Anything faster is motion.
inline constexpr double stillSpeed = 1e-7;

/// In ticks: a ball that has just landed waits this long, so that mirrored landings share a solve.
inline constexpr double tickDelay = 1e-6;

/// In ticks: a solve that comes this near its time is on time.
inline constexpr double onTime = 1e-3;

/// In radii: a tick sees the gaps that a dead contact can close in a tick, and in two if the ball is packed.
inline constexpr double leaningMargin = restSpeed * tick;
inline constexpr double packedMargin = 2 * packedSpeed * tick;
inline constexpr double pileMargin = 2 * packedSpeed * pileTick;

/// A large ball's hop lifts a small one, so this share of its radius counts towards their margin.
inline constexpr double hopInMargin = 0.1;

/// A hit at restitution e wears a ball by 1 - e, which is about the logarithm of the speed that it takes.
/// After `packingWear` a bounce has lost all that matters. That much also heals in one fall time.
/// It is no round number, which mirrored balls would reach or miss by rounding.
inline constexpr double packingWear = 7.87;

/// Packed, and still worn so fast: a load is crushing it, and its island is solved without waiting.
inline constexpr double crushingWear = 14.11;

/// In radii: how far a crushed ball in a pile may sink before that solve. Others share the solve meanwhile.
inline constexpr double crushedSink = 0.007;

/// An island is a pile when it has over `pileSize` inelastic balls, of which `pileStack` lean on others.
inline constexpr std::size_t pileSize = 64;
inline constexpr std::size_t pileStack = 16;

/// Livelier balls make no pile, since its dead contacts would cool their gas.
inline constexpr double pileRestitution = 0.9;

/// In the island's smallest radius: the overlap that is left alone. Mending all of it would keep a large
/// island from resting.
inline constexpr double fineSlop = 5e-7;
inline constexpr double coarseSlop = 1e-3; ///< Among over `fewContacts`.
inline constexpr double pileSlop = 6e-3;
inline constexpr std::size_t fewContacts = 100;

/// In g h: how nearly a solve tries to stop its contacts. Packed balls are past such niceties, and a pile's
/// figure is a root mean square.
inline constexpr double solved = 1e-10;
inline constexpr double solvedWhenPacked = 1e-5;
inline constexpr double solvedInPile = 1e-4;

/// In g h: a solve with no earlier forces to start from goes on to this, so that a stack at rest does not
/// sag.
inline constexpr double solvedFromCold = 1e-7;

/// In g: a contact that is pressed less carries nothing.
inline constexpr double leastPressing = 1e-9;

/// In radii: a solve goes on until no contact would sink by more in one tick.
inline constexpr double allowedSink = 2e-4;
inline constexpr double allowedSinkInPile = 4e-3;

/// A ball whose inertia is raised for a solve gets at most 1 / this of its load, and of the heaviest mass.
inline constexpr double loadPerInertia = 8;

/// In fall speeds: however poor its solve, an island that is no pile stays awake above this.
inline constexpr double roughlyStill = 1e-3;

/// An island sleeps after this many ticks with no motion, and a pile once none of its balls has gone
/// `pileDrift` radii in as many. A pile's solves are never finished, so its balls always tremble.
inline constexpr std::uint32_t calmTicks = 50;
inline constexpr double pileDrift = 0.03;

} // namespace carom::tolerance
