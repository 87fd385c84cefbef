# The tests alter files through HDF5 itself.
find_package(HDF5 1.10 REQUIRED COMPONENTS C)

reclab_add_tests(store_tests SOURCES damage_test.cpp run_file_test.cpp study_runner_test.cpp
  LIBRARIES reclab_store HDF5::HDF5 ZLIB::ZLIB GTest::gtest_main)
