#pragma once

namespace carom {

/// From now on, a key that types a letter of another script works as the shortcut that a US keyboard has in
/// its place. Typing is left alone.
void useLatinShortcuts();

} // namespace carom
