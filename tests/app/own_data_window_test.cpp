#include <fmt/format.h>
#include <gmock/gmock.h>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include "core/forecast/parameters.h"
#include "core/store/run_file.h"
#include "tests/app/window_fixture.h"

namespace reclab {

namespace {

using ::testing::HasSubstr;

class OwnDataWindow : public testing::Window {
 protected:
  void drop(const std::filesystem::path& path) {
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(path.c_str())});
    QDragEnterEvent enter({}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent event({}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.get(), &enter);
    QCoreApplication::sendEvent(window.get(), &event);
  }
};

TEST_F(OwnDataWindow, ADroppedTableIsPreviewedAndTrainedOnItsChosenColumns) {
  std::string text = "day;a;b\n";
  for (int row = 0; row < 300; ++row)
    text += fmt::format("{};{};{}\n", row, row % 7, row == 9 ? "" : std::to_string(row % 5));
  testing::put_file(folder / "mine.csv", text);
  drop(folder / "mine.csv");
  const auto ready = [&] {
    return window->findChild<QPushButton*>("series.train") != nullptr &&
           find<QPushButton>("series.train")->isEnabled();
  };
  await("the preview", ready);
  EXPECT_THAT(find<QLabel>("series.notes")->text().toStdString(), HasSubstr("row 11"));
  EXPECT_EQ(find<QComboBox>("series.role.0")->currentText(), u"the time");
  QTest::keyClick(find<QComboBox>("series.role.2"), Qt::Key_Down);
  await("the new roles", ready);
  QTest::mouseClick(find<QPushButton>("series.train"), Qt::LeftButton);
  await("the test",
        [&] { return run().evaluation != nullptr && title_of("forecast").starts_with("Squared error"); });
  EXPECT_EQ(run().experiment.settings.word(forecast::kColumns), "a,b");
  EXPECT_EQ(run().experiment.settings.word(forecast::kTargets), "a");
  EXPECT_LT(run().evaluation->metrics.at("mse_over_persistence"), 0.5);
  EXPECT_THAT(find<QLabel>("remarks")->text().toStdString(), HasSubstr("excerpt"));

  choose_file("share", folder / "copy.h5");
  await("the copy", [&] { return std::filesystem::exists(folder / "copy.h5"); });
  EXPECT_FALSE(load_run(folder / "copy.h5").experiment.settings.kept().arrays.contains("excerpt/values"));
}

TEST_F(OwnDataWindow, ADroppedPhotographOfADigitGoesRound) {
  QImage paper(600, 400, QImage::Format_RGB32);
  paper.fill(QColor(215, 210, 190));
  QPainter pen(&paper);
  pen.setPen(QPen(QColor(20, 30, 90), 16, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  pen.drawPolyline(QPolygon({{80, 60}, {190, 60}, {120, 230}}));
  pen.end();
  ASSERT_TRUE(paper.save((folder / "seven.jpg").c_str()));
  drop(folder / "seven.jpg");
  await("the picture", [&] { return find<QLabel>("provenance")->toolTip().contains("your picture"); });
  scrub_to(8);
  await("its answer", [&] { return title_of("detectors") == "Reads 7"; });
}

}  // namespace

}  // namespace reclab
