#pragma once

#include <nlohmann/json.hpp>

#include "app/app.h"

// The application's plain values as the page reads them. page/src/core/state.ts has their types.
namespace qd::web {

/// The page, the dialog, the message, and where the player is.
nlohmann::json StateJson(const app::App& app);
nlohmann::json ToJson(const app::Offer& offer);
nlohmann::json ToJson(const app::Menu& menu);
nlohmann::json ToJson(const app::ListRow& row);

}  // namespace qd::web
