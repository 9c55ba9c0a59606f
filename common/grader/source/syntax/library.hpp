#pragma once

#include <optional>

#include "common/grader/source/syntax/syntax.hpp"

/// The names of C++, its library and Eigen that the parser knows.
namespace rasterlab::repair {

using Ops = std::vector<std::pair<std::string_view, Op>>;

bool is_keyword(std::string_view name);

/// Whether it is among the names of that namespace which answers usually bring in with `using`.
bool is_library_name(std::string_view space, std::string_view name);

/// Of "Matrix4f", "RowVector3d" and the like.
std::optional<Shape> eigen_shape(std::string_view name);

bool is_library_macro(std::string_view name);

/// The namespace, if any, whose name this is too. Once that is opened, a global one is ambiguous.
std::string_view rival_namespace(std::string_view name);

/// Its shape is open if its type follows its arguments'. No op if there is no such function.
Node math_node(std::string_view name);

/// Of a matrix, such as `transpose`, and of its type, such as `Identity`. None if it is not known.
Op method_named(std::string_view name);
Op constant_named(std::string_view name);

/// M_PI and the like.
std::optional<double> number_named(std::string_view name);

}  // namespace rasterlab::repair
