#pragma once

/// What the runner writes on descriptor 3. Each record starts with one of these bytes.
namespace rasterlab::protocol {

/// The runner itself is working. No student code has run yet.
constexpr char kStarted = 'S';
/// The library could not be loaded; the loader's message follows.
constexpr char kUnloadable = 'U';
/// One '0' or '1' for each entry asked about follows.
constexpr char kCallable = 'C';
/// `kResultFloats` floats follow.
constexpr char kReturned = 'R';
/// The exception's message follows.
constexpr char kThrew = 'T';
constexpr char kOutOfMemory = 'M';

constexpr int kArgumentFloats = 4;
constexpr int kResultFloats = 16;

}  // namespace rasterlab::protocol
