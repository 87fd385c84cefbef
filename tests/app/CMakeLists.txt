find_package(ZLIB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
reclab_add_tests(app_tests SOURCES ${sources} LIBRARIES reclab_app reclab_qt_test_main ZLIB::ZLIB)

# Debian's own Python, which is the one that sees python3-h5py.
find_program(PYTHON_WITH_H5PY python3 HINTS /usr/bin REQUIRED)
foreach(group RunFile Commands Instrument BadInput Interruption Mnist)
  add_test(NAME CommandLine.${group} COMMAND ${PYTHON_WITH_H5PY} ${CMAKE_CURRENT_SOURCE_DIR}/command_line_test.py -v ${group})
  set_tests_properties(CommandLine.${group} PROPERTIES ENVIRONMENT "RECLAB=$<TARGET_FILE:reclab>" TIMEOUT 900)
endforeach()
set_tests_properties(CommandLine.Mnist PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped")

add_test(NAME CommandLine.Studies COMMAND ${PYTHON_WITH_H5PY} -B ${CMAKE_CURRENT_SOURCE_DIR}/study_test.py -v Studies)
set_tests_properties(CommandLine.Studies PROPERTIES ENVIRONMENT "RECLAB=$<TARGET_FILE:reclab>" TIMEOUT 900)

foreach(group Series Recordings Images NumPy)
  add_test(NAME OwnData.${group} COMMAND ${PYTHON_WITH_H5PY} -B ${CMAKE_CURRENT_SOURCE_DIR}/own_data_test.py -v ${group})
  set_tests_properties(OwnData.${group} PROPERTIES ENVIRONMENT "RECLAB=$<TARGET_FILE:reclab>" TIMEOUT 900)
endforeach()
set_tests_properties(OwnData.Recordings PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped")

add_test(NAME Translations COMMAND ${PYTHON_WITH_H5PY} -B ${PROJECT_SOURCE_DIR}/tests/translations/catalogue.py)
