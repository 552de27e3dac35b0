#pragma once

#include "core/physics/collision.h"

#include <string>
#include <string_view>
#include <vector>

namespace carom {

enum class Fault : std::uint8_t {
    FalseContact,
    MissedContact,
    PartingPair,
    Stuck,
    OffNormal,
    Momentum,
    EnergyGain,
    WallStuck,
    Escape,
};

inline constexpr std::size_t faultKinds = 9;

/// All but the key are marked with `translatable`, in the context "Catalog".
struct FaultText {
    std::string_view key; ///< In JSON, such as "false_contact".
    const char* title;
    const char* cause;
    const char* mend;
};

const FaultText& textOf(Fault fault);

/// One time that a loop went wrong, with what to draw.
struct Incident {
    std::size_t frame = 0;            ///< The first that shows it; an index into `Recording::times`.
    double time = 0;                  ///< When the balls were as in `balls`; up to a frame earlier.
    std::vector<CollisionSide> balls; ///< One or two.
    Wall wall = Wall::None;
    const char* evidence = "";   ///< A translatable sentence; %1 and %2 stand for the balls' labels.
    std::vector<double> figures; ///< They take the places after the balls'.
};

/// All the incidents of one kind.
struct Finding {
    static constexpr std::size_t mostIncidents = 100;

    Fault fault = Fault::FalseContact;
    std::size_t count = 0;
    std::vector<Incident> incidents; ///< The first few, and at least one.
};

struct Recording;

/// Puts the labels and figures into `sentence`, which is the incident's evidence or a translation of it.
std::string evidenceOf(const Incident& incident, const Recording& recording, std::string_view sentence);

} // namespace carom
