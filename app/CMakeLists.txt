find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(X11 REQUIRED COMPONENTS xcb)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/app/main.cpp$")
add_library(reclab_app STATIC ${sources})
set_target_properties(reclab_app PROPERTIES AUTOMOC ON)
target_precompile_headers(reclab_app PRIVATE ${RECLAB_STANDARD_HEADERS} ${RECLAB_QT_HEADERS})
target_link_libraries(reclab_app
  PUBLIC reclab_store reclab_widgets Qt6::Network
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus X11::xcb)
qt_add_resources(reclab_app resources PREFIX / BASE ../resources
  FILES ../resources/photonic-quickstart.h5 ../resources/reclab.svg)

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ../docs/*.md ../docs/*.png)
qt_add_resources(reclab_app manual PREFIX / BASE .. FILES ../README.md ${pages})

find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
foreach(language de zh_CN)
  set(catalogue ${PROJECT_SOURCE_DIR}/translations/reclab_${language}.ts)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/reclab_${language}.qm)
  add_custom_command(OUTPUT ${compiled} COMMAND ${LRELEASE} -silent ${catalogue} -qm ${compiled} DEPENDS ${catalogue})
  qt_add_resources(reclab_app ${language} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endforeach()

add_executable(reclab main.cpp)
target_link_libraries(reclab PRIVATE reclab_app)
add_dependencies(reclab reclab_tensors)
