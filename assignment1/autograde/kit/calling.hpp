#pragma once

// How a submission's three functions are called. The grader compiles this before the student's
// code; it is no part of the grader itself.
#include <Eigen/Core>
#include <type_traits>

#include "entries.hpp"

// The handout's aid to debugging, which says nothing while grading.
inline void explain_matrix(const Eigen::Matrix4f& /*matrix*/) {}
inline void explain_matrix(const Eigen::Matrix4f& /*matrix*/, const char* /*name*/) {}

namespace rasterlab_probe {

/// Stores a returned matrix row by row. A 3 x 3 one becomes the corner of a 4 x 4.
template <typename Matrix,
          typename = std::enable_if_t<!std::is_same<Matrix, Eigen::Matrix4f>::value>>
auto store(const Matrix& matrix, float* out) -> decltype(matrix.rows(), matrix(0, 0), void()) {
    for (int i = 0; i < 16; ++i) {
        const bool is_given = i / 4 < matrix.rows() && i % 4 < matrix.cols();
        out[i] = is_given ? static_cast<float>(matrix(i / 4, i % 4)) : i % 5 == 0 ? 1.0F : 0.0F;
    }
}

/// The usual case is no template, which spares every compile a search of Eigen's operators.
inline void store(const Eigen::Matrix4f& matrix, float* out) {
    store<Eigen::Matrix4f, void>(matrix, out);
}

template <typename Vector>
void set_direction(Vector& vector, const float* in) {
    for (int i = 0; i < vector.size(); ++i) {
        vector[i] = i < 3 ? in[i] : 0;
    }
}

/// A Vector3f that also turns into whichever other vector of Eigen's a parameter is.
struct Axis : Eigen::Vector3f {
    explicit Axis(const float* in) : Eigen::Vector3f(in[0], in[1], in[2]) {}

    template <typename Scalar, int size, int options,
              typename = std::enable_if_t<size == 4 || !std::is_same<Scalar, float>::value>>
    operator Eigen::Matrix<Scalar, size, 1, options, size, 1>&() const {
        static Eigen::Matrix<Scalar, size, 1, options, size, 1> converted;
        set_direction(converted, data());
        return converted;
    }
};

/// One of a call's four numbers, as a variable that a reference parameter can take too.
template <int index>
struct In {
    explicit In(const float* in) : value(in[index]) {}
    float value;
};

struct InAxis {
    explicit InAxis(const float* in) : value(in) {}
    Axis value;
};

template <typename... Arguments>
struct Form {
    template <typename Function>
    static auto call(Function function, const float* in, float* out)
        -> decltype(store(function(std::declval<Arguments&>().value...), out)) {
        pass(function, out, Arguments(in)...);
    }

    template <typename Function>
    static void pass(Function function, float* out, Arguments... arguments) {
        store(function(arguments.value...), out);
    }
};

// candidates.cpp knows these by their order.
using Angle = In<3>;
template <typename Function>
using ModelForms = Choice<Function, Form<Angle>, Form<InAxis, Angle>, Form<Angle, InAxis>>;
template <typename Function>
using RotationForms = Choice<Function, Form<InAxis, Angle>, Form<Angle, InAxis>>;
template <typename Function>
using ProjectionForms = Choice<Function, Form<In<0>, In<1>, In<2>, In<3>>>;
template <typename Function>
using ViewForms = Choice<Function, Form<InAxis>>;

template <typename Type>
constexpr bool kIsVector = false;
template <typename Scalar, int size, int options>
constexpr bool kIsVector<Eigen::Matrix<Scalar, size, 1, options, size, 1>> = size == 3 || size == 4;

/// Reports a call by `main`, and can repeat it with `count` of a call's numbers, from `first` on,
/// in place of some numeric arguments. The others stay as `main` passed them.
template <int first, int count, bool takes_axis>
struct Watcher {
    /// A copy of what may be replaced, and a reference to anything else.
    template <typename Given, typename Plain = std::remove_cv_t<Given>>
    using Held =
        std::conditional_t<std::is_arithmetic<Plain>::value || kIsVector<Plain>, Plain, Given&>;

    template <typename Value>
    static void replace(Value& value, const float* in, int& place, bool& wants_axis) {
        if constexpr (std::is_arithmetic<Value>::value) {
            value = place <= 0 && -place < count ? static_cast<Value>(in[first - place]) : value;
            --place;
        } else if constexpr (kIsVector<Value>) {
            if (std::exchange(wants_axis, false)) {
                set_direction(value, in);
            }
        }
    }

    template <typename Value>
    static void note(const Value& value, float* numbers, int& noted) {
        if constexpr (std::is_arithmetic<Value>::value) {
            numbers[noted++] = static_cast<float>(value);
        }
    }

    template <typename Function, typename... Given>
    static void watch(int number, Function function, Given&... given) {
        float numbers[sizeof...(given)] = {};
        int noted = 0;
        (note(given, numbers, noted), ...);
        auto recall = [&](int place, const float* in, float* out) {
            [&](Held<Given>... held) {
                bool wants_axis = takes_axis;
                (replace(held, in, place, wants_axis), ...);
                store(function(held...), out);
            }(given...);
        };
        rasterlab_watch(
            number, numbers, noted,
            [](void* context, int place, const float* in, float* out) {
                (*static_cast<decltype(recall)*>(context))(place, in, out);
            },
            &recall);
    }
};

using ModelWatcher = Watcher<3, 1, false>;
using RotationWatcher = Watcher<3, 1, true>;
using ProjectionWatcher = Watcher<0, 4, false>;

}  // namespace rasterlab_probe
