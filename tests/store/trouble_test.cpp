#include "store/trouble.h"

#include <gmock/gmock.h>

#include <array>
#include <cstdint>

#include "common/catalogue.h"

namespace qd::store {
namespace {

/// A `.mo` file with one entry.
std::string OneTranslation(const std::string& english, const std::string& translated) {
  constexpr std::uint32_t texts = 44;
  const auto first = static_cast<std::uint32_t>(english.size());
  const auto second = static_cast<std::uint32_t>(translated.size());
  const std::array<std::uint32_t, texts / 4> head = {
      0x950412de, 0, 1, 28, 36, 0, 0, first, texts, second, texts + first + 1};
  return std::string(reinterpret_cast<const char*>(head.data()), texts) + english + '\0' +
         translated + '\0';
}

TEST(TroubleText, PutsASpaceBetweenSentencesOnlyWhereTheLanguageHasOne) {
  static const std::string mo =
      OneTranslation("The file of saved games, {file}, was gone.", "{file}不见了。");
  static const Catalogue chinese(mo, [](std::uint64_t /*count*/) { return 0; });
  for (const Trouble::Kind kind : {Trouble::Kind::Restored, Trouble::Kind::Lost}) {
    EXPECT_THAT(TroubleText({kind, "games"}), testing::HasSubstr("was gone. "));
    UseCatalogue(&chinese);
    const std::string text = TroubleText({kind, "games"});
    UseCatalogue(nullptr);
    EXPECT_THAT(text, testing::StartsWith("games不见了。"));
    EXPECT_THAT(text, testing::Not(testing::HasSubstr("。 ")));
  }
}

}  // namespace
}  // namespace qd::store
