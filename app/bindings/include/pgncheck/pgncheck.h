// The header to include. api.h has the declarations; this one gives them their short names, such as pgncheck::Game.
#pragma once

#include "api.h"

namespace pgncheck {
using namespace api;
}
