find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(X11 REQUIRED COMPONENTS xcb)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/app/main.cpp$")
add_library(reclab_app STATIC ${sources})
set_target_properties(reclab_app PROPERTIES AUTOMOC ON)
target_link_libraries(reclab_app
  PUBLIC reclab_store reclab_widgets Qt6::Network
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json X11::xcb)
qt_add_resources(reclab_app resources PREFIX / BASE ../resources
  FILES ../resources/photonic-quickstart.h5 ../resources/reclab.svg)

add_executable(reclab main.cpp)
target_link_libraries(reclab PRIVATE reclab_app)
