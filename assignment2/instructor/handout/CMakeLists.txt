cmake_minimum_required(VERSION 3.22...4.0)
project(rasterlab VERSION 1.0.0 LANGUAGES CXX)
include(framework/framework.cmake)
rasterlab_student(assignment2 triangles.cpp rasterize_supersampled framework_check framework_viewer)
