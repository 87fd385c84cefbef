add_library(reclab_qt_test_main STATIC ../support/qt_main.cpp)
target_link_libraries(reclab_qt_test_main PUBLIC GTest::gtest Qt6::Widgets Qt6::Test)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
reclab_add_tests(widget_tests SOURCES ${sources} LIBRARIES reclab_widgets reclab_qt_test_main Qt6::Svg)
