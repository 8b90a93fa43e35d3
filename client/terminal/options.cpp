#include "terminal/options.h"

#include <algorithm>

#include "base/text.h"
#include "games/biquadris/settings.h"

// CLI11 reads `-text` as four short flags, so these are read here.
namespace arcade::biquadris::terminal {
namespace {

/// Of any length, with or without a sign.
Result<> require_whole_number(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    if (!digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos) return {};
    return refuse(Code::bad_input, "needs a whole number, not {}", quoted(text));
}

std::optional<int64_t> signed_integer(std::string_view text) {
    return parse_integer(text.substr(text.starts_with('+') ? 1 : 0));
}

Result<> set_seed(Options& options, std::string_view text) {
    TRY(require_whole_number(text));
    const auto number = signed_integer(text);
    options.seed = number ? std::to_string(*number) : std::string{text};
    return {};
}

Result<> set_start_level(Options& options, std::string_view text) {
    TRY(require_whole_number(text));
    const int64_t level = signed_integer(text).value_or(text.starts_with('-') ? 0 : top_level);
    options.start_level = static_cast<Level>(std::clamp<int64_t>(level, 0, top_level));
    return {};
}

Result<> set_side(std::optional<int>& side, std::string_view key, std::string_view text) {
    const std::vector<Knob> all = knobs();
    const Knob& knob = *std::ranges::find(all, key, &Knob::key);
    const auto number = signed_integer(text);
    if (!number || *number < knob.min || *number > knob.max)
        return refuse(Code::bad_input, "needs a whole number from {} to {}, not {}", knob.min, knob.max, quoted(text));
    side = static_cast<int>(*number);
    return {};
}

template <bool Options::* member>
Result<> turn_on(Options& options, std::string_view /*none*/) {
    options.*member = true;
    return {};
}

template <std::optional<std::string> Options::* member>
Result<> set_text(Options& options, std::string_view text) {
    options.*member = text;
    return {};
}

template <Seat seat>
Result<> set_script_file(Options& options, std::string_view text) {
    options.script_files[seat - 1] = text;
    return {};
}

struct Flag {
    std::string_view name;
    std::string_view value;  ///< Empty if it takes none.
    std::string_view meaning;
    Result<> (*set)(Options&, std::string_view);
};

constexpr std::array all_flags{
    Flag{"text", "", "Plain text after every command, instead of the full screen", turn_on<&Options::text>},
    Flag{"seed", "N", "The same seed gives the same blocks", set_seed},
    Flag{"scriptfile1", "FILE", "Player 1's blocks at level 0 (sequence1.txt, if it is there)", set_script_file<1>},
    Flag{"scriptfile2", "FILE", "Player 2's blocks at level 0 (sequence2.txt, if it is there)", set_script_file<2>},
    Flag{"startlevel", "N", "0 to 4, or else the nearest (0)", set_start_level},
    Flag{"enablebonus", "", "Turn on hold and, on the full screen, single keys", turn_on<&Options::bonus>},
    Flag{"width", "N", "Columns, 4 to 30 (11)",
         [](Options& options, std::string_view text) { return set_side(options.width, "width", text); }},
    Flag{"height", "N", "Rows, 8 to 40 (18)",
         [](Options& options, std::string_view text) { return set_side(options.height, "height", text); }},
    Flag{"server", "URL", "Play online, and print an invitation", set_text<&Options::server>},
    Flag{"join", "INVITE", "Take an invitation", set_text<&Options::invitation>},
    Flag{"resume", "", "Take up the online game that you left unfinished", turn_on<&Options::resume>},
    Flag{"help", "", "Print this", turn_on<&Options::help>},
    Flag{"version", "", "Print the version", turn_on<&Options::version>},
};

/// With one dash or two, in any case.
const Flag* flag_named(std::string_view word) {
    if (!word.starts_with('-')) return nullptr;
    const std::string name = word == "-h" ? "help" : lower_case(word.substr(word.starts_with("--") ? 2 : 1));
    const auto* const found = std::ranges::find(all_flags, name, &Flag::name);
    return found == all_flags.end() ? nullptr : found;
}

}  // namespace

Result<Options> read_options(std::span<char* const> arguments) {
    Options options;
    for (auto next = arguments.begin(); next != arguments.end();) {
        const std::string_view argument = *next++;
        const size_t equals = argument.find('=');
        const Flag* const flag = flag_named(argument.substr(0, equals));
        if (!flag) return refuse(Code::bad_input, "unknown flag {}", quoted(argument));

        std::string_view value = equals == std::string_view::npos ? "" : argument.substr(equals + 1);
        if (equals == std::string_view::npos && !flag->value.empty() && next != arguments.end() &&
            flag_named(*next) == nullptr)
            value = *next++;
        if (value.empty() != flag->value.empty())
            return refuse(Code::bad_input, "-{} takes {}", flag->name, value.empty() ? flag->value : "no value");
        if (const Result<> set = flag->set(options, value); !set)
            return refuse(Code::bad_input, "-{} {}", flag->name, set.error().message);
    }
    if (options.resume && options.invitation) return refuse(Code::bad_input, "give -resume or -join, not both");
    return options;
}

std::string usage() {
    std::string text =
        "Usage: biquadris [FLAG...]\nFalling blocks for two. In the game, `help` lists the commands.\n\n";
    for (const Flag& flag : all_flags)
        text += fmt::format("  {:<19}{}\n", fmt::format("-{} {}", flag.name, flag.value), flag.meaning);
    return text;
}

std::string tuning_json(const Options& options) {
    return json_object([&](JsonWriter& out) {
        if (options.height) out.field("height", options.height);
        if (options.bonus) out.field("hold", true);
        if (options.start_level) out.field("start_level", options.start_level);
        if (options.width) out.field("width", options.width);
    });
}

}  // namespace arcade::biquadris::terminal
