#pragma once

#include "core/io/read/table_header.h"

// A ball table's velocities under other headings than vx and vy. A recording does not take these, as "dx" may
// be the x of its track D.

namespace carom {

/// Whether it is another name of a component, or names a speed or a direction.
bool namesMotion(std::string_view heading);

/// Where `columns` lack vx or vy, finds them under other names, or finds a speed and a direction. Refuses a
/// header whose motion would be left unread.
void findMotionColumns(const CsvRow& header, std::vector<Column>& columns, const TextInput& input);

/// Once all rows are read, turns speeds and directions into velocities, if the table has those. Refuses
/// directions that could be degrees as well as radians.
void resolveDirections(const CsvRow& header, const std::vector<Column>& columns, std::vector<Ball>& balls,
                       TextInput& input);

} // namespace carom
