#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "base/result.h"

namespace arcade {

/// One tuning value that a mode offers, with its default and bounds.
struct Knob {
    enum class Kind {
        number,
        flag,       ///< 0 or 1, written false or true.
        animation,  ///< A number that changes no score, so it starts no new season.
    };

    std::string_view key;
    int standard = 0;
    int min = 0;
    int max = 1;
    Kind kind = Kind::number;
};

/// A value for each of a mode's knobs.
class Tuning {
public:
    struct Setting {
        Knob knob;
        int value;
    };

    /// Every knob at its default.
    explicit Tuning(std::span<const Knob> knobs);

    /// A copy with some values replaced; absent overrides change nothing.
    Result<Tuning> with(const Json& overrides) const;

    /// Throws if the mode has no such knob.
    int operator[](std::string_view key) const;

    /// Sorted by key.
    const std::vector<Setting>& settings() const { return settings_; }
    std::string json() const;

    /// Equal for two tunings exactly when their scores compare. It leaves out defaults, so that a knob added in a
    /// later release does not end a season.
    std::string scoring_fingerprint() const;

private:
    std::vector<Setting> settings_;
};

}  // namespace arcade
