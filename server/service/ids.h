#pragma once

#include <string>

#include "base/crypto.h"

namespace arcade {

/// 80 bits: unguessable, so that a link is an invitation.
inline std::string new_id() {
    return unpredictable_text(16);
}

/// 160 bits, for tokens and seeds.
inline std::string new_secret() {
    return unpredictable_text(32);
}

}  // namespace arcade
