find_path(BOOST_MATH_HEADERS boost/math/distributions/students_t.hpp REQUIRED)
find_library(CSV csv REQUIRED)
find_package(Eigen3 REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Spectra REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Torch REQUIRED)
find_package(ZLIB REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/store/|/tensor_backend.cpp$")
add_library(reclab_core STATIC ${sources})
target_compile_definitions(reclab_core
  PUBLIC RECLAB_VERSION="${PROJECT_VERSION}"
         # A vector whose length is unknown at compile time cannot be a member of Lanes.
         "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
target_precompile_headers(reclab_core PRIVATE ${RECLAB_STANDARD_HEADERS})
# The formulas are written as a * b + c, and count on becoming fused multiply-adds.
target_compile_options(reclab_core PRIVATE -ffp-contract=fast)
target_include_directories(reclab_core SYSTEM PRIVATE ${BOOST_MATH_HEADERS})
target_link_libraries(reclab_core
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE ${CSV} Eigen3::Eigen hwy::hwy nlohmann_json::nlohmann_json OpenSSL::Crypto Spectra::Spectra
          tomlplusplus::tomlplusplus ZLIB::ZLIB)

# numerics/tensor_module.h says why this is apart. It finds the core's functions in the program that loads it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS tensor_backend.cpp)
add_library(reclab_tensors MODULE ${sources})
target_link_libraries(reclab_tensors PRIVATE $<COMPILE_ONLY:reclab_core> hwy::hwy ${TORCH_LIBRARIES})
target_link_options(reclab_core INTERFACE -rdynamic)

include(${PROJECT_SOURCE_DIR}/cmake/presets.cmake)
reclab_embed_presets(${CMAKE_CURRENT_BINARY_DIR}/generated/presets.inc)
set_source_files_properties(registry.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)
