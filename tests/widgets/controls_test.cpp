#include <gmock/gmock.h>
#include <qtestkeyboard.h>
#include <qtestmouse.h>
#include <qtestsupport_core.h>

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTimer>
#include <QToolButton>
#include <cmath>

#include "tests/support/scratch_folder.h"
#include "widgets/check_list.h"
#include "widgets/parameter_form.h"
#include "widgets/scrubber.h"
#include "widgets/sketch_pad.h"

namespace reclab {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

const Parameter kRate{.key = "a.rate",
                      .label = TR("Learning rate"),
                      .initial = 0.00123456789,
                      .minimum = 1e-5,
                      .maximum = 1,
                      .logarithmic = true,
                      .change = Change::Live,
                      .help = TR("Peak <b>rate</b>.")};
const Parameter kPasses{.key = "a.passes",
                        .label = TR("Passes"),
                        .initial = int64_t{1},
                        .minimum = 1,
                        .maximum = 32,
                        .logarithmic = true,
                        .change = Change::Live};
const Parameter kSizes{.key = "a.sizes",
                       .label = TR("Sizes"),
                       .initial = Integers{1, 2},
                       .minimum = 1,
                       .maximum = 9,
                       .longest = 4};
const Parameter kResponse{.key = "a.response",
                          .label = TR("Response"),
                          .initial = std::string("kerr"),
                          .choices = {"linear", "kerr"}};
const Parameter kShuffle{.key = "a.shuffle", .label = TR("Shuffle"), .initial = false};
const Parameter kPath{.key = "a.path", .label = TR("Folder"), .initial = std::string()};
const Schema kSchema{{TR("Training"), {&kRate, &kPasses, &kSizes}},
                     {TR("Data"), {&kResponse, &kShuffle, &kPath}}};

class Form : public ::testing::Test {
 protected:
  Form() {
    QObject::connect(form, &ParameterForm::edited, [this](const Parameter* parameter, const Value& value) {
      edits.push_back(parameter->key + "=" + to_string(value));
    });
    QObject::connect(form, &ParameterForm::refused,
                     [this](const QString& words) { refusals.push_back(words.toStdString()); });
    form->show_settings(settings);
    area.setWidget(form);
    area.setWidgetResizable(true);
    area.resize(290, 100);
    area.show();
  }

  template <class Editor = QLineEdit>
  Editor* editor(const char* name) {
    return form->findChild<Editor*>(name);
  }
  void type(const char* key, const char* words) {
    editor(key)->selectAll();
    QTest::keyClicks(editor(key), words);
  }
  void enter(const char* key, const char* words) {
    type(key, words);
    QTest::keyClick(editor(key), Qt::Key_Return);
  }

  Settings settings{kSchema};
  std::vector<std::string> edits;
  std::vector<std::string> refusals;
  QScrollArea area;
  ParameterForm* form = new ParameterForm;
};

TEST_F(Form, ShowsSettingsExactlyAndSilently) {
  const QLineEdit* rate = editor("a.rate");
  for (const char* assignment : {"a.rate=0.0987654321", "a.response=linear", "a.shuffle=true"})
    settings.assign(assignment);
  form->show_settings(settings);
  ASSERT_EQ(editor("a.rate"), rate);
  EXPECT_EQ(rate->text(), u"0.0987654321");
  EXPECT_EQ(editor<QComboBox>("a.response")->currentText(), u"linear");
  EXPECT_TRUE(editor<QCheckBox>("a.shuffle")->isChecked());
  QTest::keyClick(editor("a.rate"), Qt::Key_Return);
  EXPECT_THAT(edits, IsEmpty());
  EXPECT_LE(form->minimumSizeHint().width(), 270);
  EXPECT_THAT(rate->parentWidget()->toolTip().toStdString(), HasSubstr("&lt;b&gt;rate"));
}

TEST_F(Form, EveryKindOfEditorEmitsItsValue) {
  form->setLocale(QLocale(QLocale::German));
  enter("a.rate", "0,25");
  enter("a.sizes", "3,4");
  enter("a.path", "/data/a=b");
  QTest::keyClick(editor<QComboBox>("a.response"), Qt::Key_Up);
  editor<QCheckBox>("a.shuffle")->click();
  EXPECT_THAT(edits, ElementsAre("a.rate=0.25", "a.sizes=3,4", "a.path=/data/a=b", "a.response=linear",
                                 "a.shuffle=true"));
}

TEST_F(Form, TheFolderButtonSetsThePath) {
  const testing::ScratchFolder folder;
  editor<QToolButton>("a.path.browse")->actions().back()->trigger();
  auto* dialog = form->findChild<QFileDialog*>();
  dialog->setDirectory(folder.path().c_str());
  static_cast<QDialog*>(dialog)->accept();
  EXPECT_THAT(edits, ElementsAre("a.path=" + folder.path().string()));
}

TEST_F(Form, RefusesAValueOutsideTheDomainAndGoesBack) {
  enter("a.passes", "33");
  EXPECT_THAT(refusals, ElementsAre(HasSubstr("a whole number from 1 to 32")));
  EXPECT_EQ(editor("a.passes")->text(), u"1");
  EXPECT_THAT(edits, IsEmpty());
}

TEST_F(Form, SlidersRoundToThreeDigitsAndEachArrowKeyCounts) {
  editor<QSlider>("a.rate.slider")->setValue(100);
  QTest::keyClick(editor<QSlider>("a.rate.slider"), Qt::Key_End);
  for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Left})
    QTest::keyClick(editor<QSlider>("a.passes.slider"), key);
  EXPECT_THAT(edits, ElementsAre("a.rate=0.00316", "a.rate=1", "a.passes=2", "a.passes=3", "a.passes=2"));
  EXPECT_EQ(editor<QSlider>("a.sizes.slider"), nullptr);
}

TEST_F(Form, LeavesTypingAndDraggingAlone) {
  type("a.sizes", "5,");
  auto* slider = editor<QSlider>("a.rate.slider");
  slider->setSliderDown(true);
  slider->setSliderPosition(160);
  form->show_settings(settings);
  EXPECT_EQ(editor("a.sizes")->text(), u"5,");
  EXPECT_EQ(slider->value(), 160);
  EXPECT_THAT(edits, ElementsAre("a.rate=0.1"));
  slider->setSliderDown(false);
  form->show_settings(settings);
  EXPECT_EQ(editor("a.rate")->text(), u"0.00123456789");
}

TEST_F(Form, TheWheelScrollsAndChangesNothing) {
  for (const char* name : {"a.rate.slider", "a.response"}) {
    area.verticalScrollBar()->setValue(0);
    QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
    QSpontaneKeyEvent::setSpontaneous(&wheel);
    qApp->notify(editor<QWidget>(name), &wheel);
    EXPECT_GT(area.verticalScrollBar()->value(), 0) << name;
  }
  EXPECT_THAT(edits, IsEmpty());
}

TEST_F(Form, LockingOrAnotherSchemaDropsWhatWasHalfTyped) {
  // Tests that share a display take the focus from each other.
  ASSERT_TRUE(QTest::qWaitFor([&] {
    area.activateWindow();
    return area.isActiveWindow();
  }));
  editor("a.sizes")->setFocus();
  type("a.sizes", "7");
  form->set_editable([](const Parameter& parameter) { return parameter.change == Change::Live; });
  EXPECT_FALSE(editor("a.sizes")->isEnabled());
  EXPECT_EQ(editor("a.sizes")->text(), u"1,2");
  editor("a.rate")->setFocus();
  type("a.rate", "0.5");
  const Schema other{{TR("Other"), {&kSizes, &kPasses}}};
  form->show_settings(Settings(other));
  EXPECT_EQ(editor("a.rate"), nullptr);
  EXPECT_FALSE(editor("a.sizes")->isEnabled());
  EXPECT_TRUE(editor("a.passes")->isEnabled());
  EXPECT_THAT(edits, IsEmpty());
}

TEST(Scrubber, MovesByKeysAndJumpsToAClick) {
  Scrubber scrubber;
  std::vector<int> moves;
  QObject::connect(&scrubber, &Scrubber::moved, [&](int position) { moves.push_back(position); });
  scrubber.set_last(32);
  scrubber.set_caption([](int position) { return QStringLiteral("T = %1").arg(position); });
  scrubber.resize(400, 30);
  scrubber.show();
  auto* slider = scrubber.findChild<QSlider*>("scrubber.slider");
  for (const Qt::Key key : {Qt::Key_Right, Qt::Key_End, Qt::Key_Left, Qt::Key_Home})
    QTest::keyClick(slider, key);
  scrubber.step(-1);
  QTest::mouseClick(slider, Qt::LeftButton);
  EXPECT_THAT(moves, ElementsAre(1, 32, 31, 0, 16));
  EXPECT_EQ(scrubber.findChild<QLabel*>()->text(), u"T = 16");
}

TEST(Scrubber, StopsByItselfUnlessTheUserAskedItToPlay) {
  Scrubber scrubber;
  scrubber.set_last(2);
  auto* unasked = scrubber.findChild<QTimer*>("scrubber.while");
  scrubber.play_for_a_while();
  ASSERT_TRUE(scrubber.playing());
  unasked->setInterval(0);
  EXPECT_TRUE(QTest::qWaitFor([&] { return !scrubber.playing(); }));
  scrubber.findChild<QToolButton*>("scrubber.play")->click();
  EXPECT_TRUE(scrubber.playing());
  EXPECT_FALSE(unasked->isActive());
}

TEST(Scrubber, PlaysInALoopUntilAManualMove) {
  Scrubber scrubber;
  scrubber.set_playing(true);
  EXPECT_FALSE(scrubber.playing());
  scrubber.set_last(2);
  scrubber.set_position(2);
  scrubber.findChild<QToolButton*>("scrubber.play")->click();
  QEventLoop loop;
  QObject::connect(&scrubber, &Scrubber::moved, &loop, &QEventLoop::quit);
  loop.exec();
  EXPECT_EQ(scrubber.position(), 0);
  EXPECT_TRUE(scrubber.playing());
  QTest::keyClick(scrubber.findChild<QSlider*>(), Qt::Key_Right);
  EXPECT_FALSE(scrubber.findChild<QTimer*>()->isActive());
  scrubber.set_playing(true);
  scrubber.step(1);
  EXPECT_FALSE(scrubber.playing());
}

TEST(SketchPad, RecordsStrokesWithinTheSquareUntilARightClick) {
  SketchPad pad;
  int changes = 0;
  QObject::connect(&pad, &SketchPad::changed, [&] { ++changes; });
  const QPoint middle(pad.width() / 2, pad.height() / 2);
  QTest::mousePress(&pad, Qt::LeftButton, {}, middle);
  QTest::mouseMove(&pad, {middle.x(), 500});
  QTest::mouseRelease(&pad, Qt::LeftButton, {}, middle);
  EXPECT_THAT(pad.strokes(), ElementsAre(Stroke{{0.5, 0.5}, {0.5, 1}}));
  EXPECT_EQ(pad.grab().toImage().pixel(middle + QPoint(0, 30)), qRgb(255, 255, 255));
  QTest::mouseClick(&pad, Qt::RightButton);
  EXPECT_THAT(pad.strokes(), IsEmpty());
  EXPECT_EQ(changes, 3);
}

TEST(CheckList, GivesEachVerdictInWords) {
  CheckList list;
  const auto shown = [&](const std::vector<Check>& checks, const Metrics* measured) {
    list.show_checks(checks, measured);
    std::vector<std::string> lines;
    for (const QLabel* label : list.findChildren<QLabel*>()) lines.push_back(label->text().toStdString());
    return lines;
  };
  const Check learns{.name = "learns", .predicted = "It learns.", .metric = "accuracy", .at_least = 0.9};
  const Check calm{.name = "calm", .metric = "norm", .at_most = 2};
  const Metrics metrics{{"accuracy", 0.95}, {"norm", NAN}};
  EXPECT_THAT(shown({learns, calm}, &metrics),
              ElementsAre("✓ Held", "It learns.", "Rule: accuracy ≥ 0.9\nMeasured: 0.95", "✗ Failed", "calm",
                          "Rule: norm ≤ 2\nMeasured: nan"));
  EXPECT_THAT(shown({learns}, nullptr),
              ElementsAre("○ Not measured yet", "It learns.", "Rule: accuracy ≥ 0.9"));
}

}  // namespace
}  // namespace reclab
