#pragma once

/// What the runner writes on descriptor 3. Each record starts with one of these bytes.
namespace rasterlab::protocol {

/// The runner itself is working. No student code has run yet.
constexpr char kStarted = 'S';
/// The library could not be loaded; the loader's message follows.
constexpr char kUnloadable = 'U';
/// The library is loaded, and its globals are made.
constexpr char kLoaded = 'L';
/// `main` called a watched function. Its number follows, then its first numeric arguments, as
/// `kSightingFloats` floats in all with NaN for those that it lacks.
constexpr char kSighting = 'W';
/// `main` has tried to read its input, so what it does next may depend on what a person would type.
constexpr char kAskedForInput = 'I';
/// `kResultFloats` floats follow.
constexpr char kReturned = 'R';
/// The exception's message follows.
constexpr char kThrew = 'T';
constexpr char kOutOfMemory = 'M';

constexpr int kArgumentFloats = 4;
constexpr int kResultFloats = 16;
constexpr int kSightingFloats = 13;

}  // namespace rasterlab::protocol
