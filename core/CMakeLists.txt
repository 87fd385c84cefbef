find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/store/")
add_library(reclab_core STATIC ${sources})
target_compile_definitions(reclab_core PUBLIC RECLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(reclab_core
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE hwy::hwy tomlplusplus::tomlplusplus OpenSSL::Crypto ZLIB::ZLIB)
