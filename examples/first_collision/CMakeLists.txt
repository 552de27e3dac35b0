cmake_minimum_required(VERSION 3.25)
project(FirstCollision LANGUAGES CXX)

find_package(Carom 0.1 REQUIRED)

add_executable(first_collision first_collision.cpp)
target_link_libraries(first_collision PRIVATE Carom::core)
