#pragma once

#include "app/jobs/job.h"

namespace qd::app {

class Core;

/// Adds the games of an export. It then plays the only one, or lists them.
void ImportGames(Core& core, Source source);

}  // namespace qd::app
