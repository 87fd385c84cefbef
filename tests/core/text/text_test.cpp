#include "core/text/text.h"

#include <gtest/gtest.h>

namespace reclab {
namespace {

TEST(Text, FillsPlacesInTheTranslatedOrder) {
  const Text text = TR("%1 of %2").arg(3).arg(TR("digits"));
  EXPECT_EQ(text.english(), "3 of digits");
  EXPECT_EQ(text.render([](const std::string& source) { return source == "digits" ? "Ziffern" : "%2: %1"; }),
            "Ziffern: 3");
}

TEST(Text, LeavesAUsersWordsAlone) {
  EXPECT_EQ(TR("%1 and %2, 50%").arg("a%2b").arg(0.123456).english(), "a%2b and 0.1235, 50%");
}

}  // namespace
}  // namespace reclab
