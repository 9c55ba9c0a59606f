#pragma once

// How the grader calls a submission. Every question about names, types and overloads is put to the
// compiler here, in a way that lets it answer "no" without an error.
#include <type_traits>
#include <utility>

extern "C" {

/// Calls a watched function again, with `in` in place of its numeric arguments from `place` on.
using RasterlabRecall = void(void* context, int place, const float* in, float* out);

/// The runner's. A watched function reports to it whenever `main` calls that function.
void rasterlab_watch(int function, const float* numbers, int count, RasterlabRecall* recall,
                     void* context);

/// The runner's too. Whether a guess at a cause is being tried.
bool rasterlab_on(unsigned char number);
}

namespace rasterlab_probe {

using Number = float;

/// The object on which members are called. A form may set it.
template <typename Class>
Class*& object_of() {
    static Class* object = nullptr;
    return object;
}

/// That object, or a new one. One that cannot be made is null, which serves a static member.
/// The arguments put off the question of whether there is such a member until it can fail quietly.
template <typename Class, typename... Arguments>
Class& instance(Arguments&... /*given*/) {
    Class*& object = object_of<Class>();
    if constexpr (std::is_default_constructible<Class>::value) {
        object = object != nullptr ? object : new Class();
    }
    return *object;
}

/// A form is a way to pass arguments: a struct whose `call` exists if the function takes them.
template <typename Form, typename Function>
constexpr auto fits(int /*preferred*/)
    -> decltype(Form::call(std::declval<Function>(), nullptr, nullptr), true) {
    return true;
}

template <typename Form, typename Function>
constexpr bool fits(long /*otherwise*/) {
    return false;
}

/// `kFirst` counts from 1 to the first form that fits, and is 0 if none does.
template <typename Function, typename... Forms>
struct Choice {
    static constexpr int kFirst = 0;
    static void call(Function /*function*/, const float* /*in*/, float* /*out*/) {}
};

template <typename Function, typename Form, typename... Others>
struct Choice<Function, Form, Others...> {
    static constexpr int first() {
        if constexpr (fits<Form, Function>(0)) {
            return 1;
        } else {
            constexpr int kLater = Choice<Function, Others...>::kFirst;
            return kLater == 0 ? 0 : 1 + kLater;
        }
    }
    static constexpr int kFirst = first();

    static void call(Function function, const float* in, float* out) {
        if constexpr (kFirst == 1) {
            Form::call(function, in, out);
        } else {
            Choice<Function, Others...>::call(function, in, out);
        }
    }
};

}  // namespace rasterlab_probe

#define RASTERLAB_CALLER(capture, ...)                                                 \
    [capture](auto&... rasterlab_given) -> decltype(__VA_ARGS__(rasterlab_given...)) { \
        return __VA_ARGS__(rasterlab_given...);                                        \
    }

/// Stands after the student's last line. The size of `rasterlab_form` tells the grader which form
/// was chosen, without running anything.
#define RASTERLAB_ENTRY(entry, forms, ...)                                                        \
    extern "C" void entry(const rasterlab_probe::Number* rasterlab_in,                            \
                          rasterlab_probe::Number* rasterlab_out) {                               \
        auto rasterlab_caller = RASTERLAB_CALLER(, __VA_ARGS__);                                  \
        using RasterlabChoice = rasterlab_probe::forms<decltype(rasterlab_caller)>;               \
        __attribute__((used)) static const char rasterlab_form[1 + RasterlabChoice::kFirst] = {}; \
        RasterlabChoice::call(rasterlab_caller, rasterlab_in, rasterlab_out);                     \
    }

/// Stands first in a watched function's body, where its own name means just that function.
#define RASTERLAB_WATCH(number, watcher, function, ...) \
    rasterlab_probe::watcher::watch(number, RASTERLAB_CALLER(&, function), __VA_ARGS__);
