find_package(GIF 5 REQUIRED)
find_package(QCustomPlotQt6 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(reclab_widgets STATIC ${sources})
set_target_properties(reclab_widgets PROPERTIES AUTOMOC ON)
target_precompile_headers(reclab_widgets PRIVATE ${RECLAB_STANDARD_HEADERS} ${RECLAB_QT_HEADERS})
# Qt's `slots` macro breaks LibTorch's headers. Only this library keeps it: qcustomplot.h needs the keywords.
target_compile_definitions(reclab_widgets INTERFACE QT_NO_KEYWORDS)
target_link_libraries(reclab_widgets
  PUBLIC reclab_core Qt6::Widgets
  PRIVATE GIF::GIF Qt6::Charts Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
