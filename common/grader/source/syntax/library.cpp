#include "common/grader/source/syntax/library.hpp"

#include <numbers>

#include "common/support/strings.hpp"

namespace rasterlab::repair {
namespace {

// clang-format off
/// Each may also be spelled as sinf and sinl are.
const Ops kMath = {
    {"sin", Op::sin}, {"cos", Op::cos}, {"tan", Op::tan}, {"asin", Op::asin}, {"acos", Op::acos},
    {"atan", Op::atan}, {"atan2", Op::atan2}, {"sqrt", Op::sqrt}, {"fabs", Op::abs}, {"pow", Op::pow},
    {"exp", Op::exp}, {"log", Op::log}, {"floor", Op::floor}, {"ceil", Op::ceil}, {"round", Op::round}, {"hypot", Op::hypot},
    {"fmod", Op::fmod}, {"copysign", Op::copysign}, {"fmin", Op::min}, {"fmax", Op::max}, {"sincos", Op::sincos}};
/// These keep an integer an integer.
const Ops kGeneric = {{"abs", Op::abs}, {"min", Op::min}, {"max", Op::max}, {"swap", Op::swap}};
const Ops kMethods = {
    {"x", Op::x}, {"y", Op::y}, {"z", Op::z}, {"w", Op::w}, {"coeff", Op::index}, {"coeffRef", Op::index},
    {"block", Op::block}, {"topLeftCorner", Op::top_left}, {"topRightCorner", Op::top_right},
    {"bottomLeftCorner", Op::bottom_left}, {"bottomRightCorner", Op::bottom_right}, {"head", Op::head}, {"tail", Op::tail},
    {"segment", Op::segment}, {"row", Op::row}, {"col", Op::column}, {"diagonal", Op::diagonal},
    {"transpose", Op::transpose}, {"adjoint", Op::transpose}, {"inverse", Op::inverse},
    {"norm", Op::norm}, {"squaredNorm", Op::squared_norm}, {"normalized", Op::normalized}, {"stableNormalized", Op::normalized},
    {"dot", Op::dot}, {"cross", Op::cross}, {"cross3", Op::cross}, {"homogeneous", Op::homogeneous}, {"asDiagonal", Op::as_diagonal},
    {"unitOrthogonal", Op::unit_orthogonal}, {"trace", Op::trace}, {"determinant", Op::determinant}, {"isZero", Op::is_zero},
    {"cast", Op::cast}, {"finished", Op::itself}, {"eval", Op::itself}, {"matrix", Op::itself}, {"toRotationMatrix", Op::itself},
    {"linear", Op::linear}, {"rotate", Op::rotate}, {"normalize", Op::normalize}, {"transposeInPlace", Op::transpose_in_place},
    {"resize", Op::resize}, {"conservativeResize", Op::resize}, {"setIdentity", Op::set_identity}, {"setZero", Op::set_zero},
    {"Identity", Op::identity}, {"Zero", Op::zero}};
const Ops kConstants = {
    {"Identity", Op::identity}, {"Zero", Op::zero}, {"UnitX", Op::unit_x}, {"UnitY", Op::unit_y},
    {"UnitZ", Op::unit_z}, {"UnitW", Op::unit_w}};
const std::map<std::string_view, double> kLibraryNumbers = {
    {"M_PI", std::numbers::pi}, {"EIGEN_PI", std::numbers::pi}, {"CV_PI", std::numbers::pi},
    {"M_PI_2", std::numbers::pi / 2}, {"M_PI_4", std::numbers::pi / 4}, {"M_SQRT2", std::numbers::sqrt2}};
// clang-format on

Op op_named(const Ops& ops, std::string_view name) {
    for (const auto& [spelling, op] : ops) {
        if (spelling == name) {
            return op;
        }
    }
    return Op::none;
}

}  // namespace

bool is_keyword(std::string_view name) {
    return is_one_of(
        name, {"and",      "asm",      "auto",   "bool",      "break",     "case",     "catch",
               "char",     "class",    "const",  "constexpr", "continue",  "decltype", "default",
               "delete",   "do",       "double", "else",      "enum",      "explicit", "export",
               "extern",   "false",    "float",  "for",       "friend",    "goto",     "if",
               "inline",   "int",      "long",   "mutable",   "namespace", "new",      "not",
               "nullptr",  "operator", "or",     "private",   "protected", "public",   "register",
               "return",   "short",    "signed", "sizeof",    "static",    "struct",   "switch",
               "template", "this",     "throw",  "true",      "try",       "typedef",  "typename",
               "union",    "unsigned", "using",  "virtual",   "void",      "volatile", "while",
               "xor"});
}

bool is_library_name(std::string_view space, std::string_view name) {
    if (space == "Eigen") {
        return eigen_shape(name) ||
               is_one_of(name, {"Matrix", "AngleAxis", "Vector2i", "Vector3i"});
    }
    return space == "std" &&
           is_one_of(name, {"abs", "acos", "array", "asin",   "atan", "atan2", "cerr",  "cin",
                            "cos", "cout", "endl",  "fabs",   "map",  "max",   "min",   "pow",
                            "sin", "sqrt", "stof",  "string", "swap", "tan",   "vector"});
}

std::optional<Shape> eigen_shape(std::string_view name) {
    if (name.size() < 8 || !contains("fd", name.substr(name.size() - 1))) {
        return std::nullopt;
    }
    Shape shape{.rows = 3, .columns = 3, .is_single = name.back() == 'f'};
    name.remove_suffix(1);
    shape.is_affine = is_one_of(name, {"Affine3", "Isometry3"});
    shape.is_turn = name == "AngleAxis";
    shape.is_quaternion = name == "Quaternion";
    shape.is_open = shape.is_dynamic = name == "MatrixX";
    const std::string_view family = name.substr(0, name.size() - 1);
    if (shape.is_affine || shape.is_dynamic) {
        shape.rows = shape.columns = shape.is_affine ? 4 : 0;
    } else if (is_one_of(family, {"Matrix", "Vector", "RowVector"}) &&
               contains("234", name.substr(family.size()))) {
        shape.rows = family == "RowVector" ? 1 : name.back() - '0';
        shape.columns = family == "Vector" ? 1 : name.back() - '0';
    } else if (!shape.is_turn && !shape.is_quaternion) {
        return std::nullopt;
    }
    return shape;
}

bool is_library_macro(std::string_view name) {
    return is_one_of(name, {"M_PI", "M_PI_2", "M_PI_4", "M_E", "M_SQRT2", "EIGEN_PI", "CV_PI",
                            "NAN", "INFINITY", "NULL", "EOF", "errno", "linux", "unix", "assert"});
}

std::string_view rival_namespace(std::string_view name) {
    if (is_one_of(name, {"half", "all", "last", "Array", "Block", "Index", "Inverse", "Map",
                         "Matrix", "Product", "Transform", "Translation", "Transpose", "Vector"})) {
        return "Eigen::";
    }
    return is_one_of(name, {"left", "right", "ratio", "size", "distance", "count", "data", "rotate",
                            "transform", "identity"})
               ? "std::"
               : "";
}

Node math_node(std::string_view name) {
    const std::string_view stem = name.substr(0, name.size() - 1);
    Node node{.kind = Kind::math, .op = op_named(kGeneric, name), .spelling = std::string(name)};
    node.shape = {.is_integer = node.op != Op::none, .is_open = true};
    node.op = node.op != Op::none ? node.op : op_named(kMath, name);
    if (node.op == Op::none && (name.ends_with('f') || name.ends_with('l'))) {
        node.op = op_named(kMath, stem);
        node.shape = {.is_single = name.ends_with('f')};
    }
    return node;
}

Op method_named(std::string_view name) {
    return op_named(kMethods, name);
}

Op constant_named(std::string_view name) {
    return op_named(kConstants, name);
}

std::optional<double> number_named(std::string_view name) {
    return kLibraryNumbers.contains(name) ? std::optional(kLibraryNumbers.at(name)) : std::nullopt;
}

}  // namespace rasterlab::repair
