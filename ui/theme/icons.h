#pragma once

#include <QIcon>

namespace carom {

/// An icon from resources/icons, in the palette's text colour and sharp at any size.
QIcon icon(const QString& name);

} // namespace carom
