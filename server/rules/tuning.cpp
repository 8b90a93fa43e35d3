#include "rules/tuning.h"

#include <algorithm>
#include <stdexcept>

namespace arcade {

Tuning::Tuning(std::span<const Knob> knobs) {
    for (const Knob& knob : knobs) settings_.push_back({knob, knob.standard});
    std::ranges::sort(settings_, {}, [](const Setting& setting) { return setting.knob.key; });
}

Result<Tuning> Tuning::with(const Json& overrides) const {
    if (!overrides) return *this;
    std::vector<std::string_view> known;
    known.reserve(settings_.size());
    for (const Setting& setting : settings_) known.push_back(setting.knob.key);
    TRY(overrides.only_keys(known));

    Tuning tuned = *this;
    for (auto& [knob, value] : tuned.settings_) {
        const Json given = overrides[knob.key];
        if (!given) continue;
        if (knob.kind == Knob::Kind::flag)
            value = TRY(given.boolean()) ? 1 : 0;
        else
            value = TRY(given.integer(knob.min, knob.max));
    }
    return tuned;
}

int Tuning::operator[](std::string_view key) const {
    for (const auto& [knob, value] : settings_)
        if (knob.key == key) return value;
    throw std::logic_error(fmt::format("no tuning value is called {}", key));
}

std::string Tuning::json() const {
    return json_object([&](JsonWriter& out) {
        for (const auto& [knob, value] : settings_) {
            if (knob.kind == Knob::Kind::flag)
                out.field(knob.key, value != 0);
            else
                out.field(knob.key, value);
        }
    });
}

std::string Tuning::scoring_fingerprint() const {
    return json_object([&](JsonWriter& out) {
        for (const auto& [knob, value] : settings_)
            if (knob.kind != Knob::Kind::animation && value != knob.standard) out.field(knob.key, value);
    });
}

}  // namespace arcade
