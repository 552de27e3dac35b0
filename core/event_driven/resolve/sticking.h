#pragma once

#include "core/event_driven/lasting/lasting_contact.h"
#include "core/event_driven/resolve/cluster.h"

namespace carom::exact {

/// Whether the link's balls stick when they approach. Stored energy drives them apart instead.
bool isSticky(const World& world, const Cluster::Link& link);

/// Joins the balls of every sticky link that approaches, or that is `seed`. False if there is none. Otherwise
/// the event is over, and what still approaches makes the next. The records are at the present.
bool stickTogether(const Cluster& cluster, const Contact& seed, World& world, LastingContact& lasting,
                   Bookkeeper& books);

} // namespace carom::exact
