#pragma once

#include "ui/tools/gesture.h"

namespace carom {

void drawFeedback(QPainter& painter, const Picture& picture, const Feedback& feedback, QPointF pointer);

} // namespace carom
