cmake_minimum_required(VERSION 3.16)
project(adapter LANGUAGES CXX)

add_executable(adapter adapter.cpp)
target_compile_features(adapter PRIVATE cxx_std_17)
# The generator expression stops Visual Studio and Xcode from adding a Debug or Release folder.
set_target_properties(adapter PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}>")
