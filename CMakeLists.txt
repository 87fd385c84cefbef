cmake_minimum_required(VERSION 4.4)
# CMake finds HDF5 only with C enabled.
project(reclab VERSION 0.1.0 DESCRIPTION "A desktop lab for recurrent dynamical systems" LANGUAGES C CXX)
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU" OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Recurrence Lab needs GCC 16 or later. Name it in CXX, and delete ${PROJECT_BINARY_DIR}.")
endif()

option(RECLAB_DESKTOP "Build the program; OFF builds the models and their tests without Qt and HDF5" ON)
option(RECLAB_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# The tensor module is found beside a program, or else where it was built.
set(CMAKE_BUILD_RPATH $ORIGIN ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})

find_program(MOLD mold)
if(MOLD)
  set(CMAKE_LINKER_TYPE MOLD)
endif()

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-math-errno)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${RECLAB_WERROR})
include_directories(${PROJECT_SOURCE_DIR})

# Parsing these is a good part of compiling, or linting, a file.
set(RECLAB_STANDARD_HEADERS <algorithm> <chrono> <cmath> <complex> <filesystem> <functional> <map> <memory> <mutex>
  <numeric> <optional> <ranges> <set> <span> <stop_token> <string> <thread> <variant> <vector> <fmt/format.h>)
set(RECLAB_QT_HEADERS <QApplication> <QBoxLayout> <QLabel> <QMainWindow> <QPainter> <QTimer>)

add_subdirectory(core)
if(RECLAB_DESKTOP)
  add_subdirectory(core/store)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg PrintSupport Network Test)
  add_subdirectory(widgets)
  add_subdirectory(app)
  include(cmake/install.cmake)
endif()

enable_testing()
add_subdirectory(tests)
