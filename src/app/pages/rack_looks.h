#pragma once

#include "app/pages/connect_four_page.h"
#include "connect4/scene/rack_look.h"

// The board of a ConnectFourPage, for the front ends that paint scenes.
namespace qd::app {

/// `fall` is RackLook::fall.
connect4::RackLook RackLookOf(const ConnectFourPage& page, double fall);

/// For a screen reader: what a slot holds, and what else there is to say of it.
struct SlotWords {
  std::string place;
  std::string value;
  std::vector<std::string> remarks;
};
SlotWords DescribeSlot(const connect4::RackLook& look, connect4::Slot slot);

}  // namespace qd::app
