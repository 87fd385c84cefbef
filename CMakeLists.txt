cmake_minimum_required(VERSION 3.25)
# CMake finds HDF5 only with C enabled.
project(reclab VERSION 0.1.0 DESCRIPTION "A desktop lab for recurrent dynamical systems" LANGUAGES C CXX)

option(RECLAB_DESKTOP "Build the program; OFF builds the models and their tests without Qt and HDF5" ON)
option(RECLAB_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold)
endif()

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-math-errno
                    $<$<BOOL:${RECLAB_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees an overlap in every "literal" + std::string, and a use after free in Eigen's resizing.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict>)
  set(RECLAB_EIGEN_WARNINGS -Wno-use-after-free)
endif()
include_directories(${PROJECT_SOURCE_DIR})

add_subdirectory(core)
if(RECLAB_DESKTOP)
  add_subdirectory(core/store)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg PrintSupport Network Test)
  add_subdirectory(widgets)
  add_subdirectory(app)
endif()

enable_testing()
add_subdirectory(tests)
