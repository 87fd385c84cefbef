find_package(GTest REQUIRED)
find_package(hwy REQUIRED)
find_package(ZLIB REQUIRED)
include(GoogleTest)

# One test program from the given sources. ctest runs each of its tests in a process of its own.
function(reclab_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock)
  add_dependencies(${name} reclab_tensors)
  # A test's own code is seldom hot, and compiles much sooner so.
  target_compile_options(${name} PRIVATE -O1)
  target_precompile_headers(${name} PRIVATE ${RECLAB_STANDARD_HEADERS} <gmock/gmock.h>)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/*.cpp)
list(FILTER sources EXCLUDE REGEX "/core/store/")
reclab_add_tests(core_tests SOURCES ${sources} LIBRARIES reclab_core hwy::hwy ZLIB::ZLIB GTest::gtest_main)

# The model of docs/extending.md.
add_library(reclab_example OBJECT example/leaky.cpp)
target_link_libraries(reclab_example PUBLIC reclab_core)

if(RECLAB_DESKTOP)
  add_subdirectory(core/store)
  add_subdirectory(widgets)
  add_subdirectory(app)
endif()
add_subdirectory(benchmarks)
