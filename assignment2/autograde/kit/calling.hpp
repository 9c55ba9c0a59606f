#pragma once

// How a submission is called, in either layout. The grader compiles this before the student's code;
// it is no part of the grader itself.
#include "entries.hpp"
#include "fill_switches.hpp"
#include "frame_calls.hpp"
#include "main_calls.hpp"
#include "projection_form.hpp"

namespace rasterlab_probe {

template <typename Function>
using DrawingForms = Choice<Function, DrawingForm>;
template <typename Function>
using InsideForms = Choice<Function, InsideForm>;
template <typename Function>
using ProjectionForms = Choice<Function, ProjectionForm>;
template <typename Function>
using MainForms = Choice<Function, MainForm<const char**>, MainForm<char**>, BareMainForm>;

}  // namespace rasterlab_probe
