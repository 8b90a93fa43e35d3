#include "app/commands/commands.h"
#include "match/replay.h"
#include "storage/data_folder.h"
#include "storage/verification.h"

namespace arcade {
namespace {

struct VerifyFlags {
    std::string file;
    std::string data;
};

Result<> verify_file(const std::string& file) {
    // Room for the longest game, even indented.
    constexpr size_t max_replay_bytes = size_t{64} << 20;
    const std::string text = TRY(read_file(file == "-" ? "/dev/stdin" : file, max_replay_bytes));
    const Result<Match> match =
        read_replay(text).and_then([](const Replay& replay) { return verify(standard_catalog(), replay); });
    if (!match) return refuse(match.error().code, "{}: {}", file, match.error().message);
    fmt::print("verified: {} inputs of {} lead to a score of {}\n", match->version(), match->mode().id, match->score());
    return {};
}

Result<> verify_store(const std::string& folder) {
    const auto report = [](std::string_view fault) { fmt::print(stderr, "{}\n", fault); };
    const Verified verified = TRY(verify_database(database_in(folder), standard_catalog(), report));
    if (verified.faults > 0)
        return refuse(Code::bad_input, "{} did not verify (games: {}, faults: {})", folder, verified.games,
                      verified.faults);
    fmt::print("verified: {} games, 0 faults\n", verified.games);
    return {};
}

}  // namespace

Command verify_command(CLI::App& program) {
    const auto flags = std::make_shared<VerifyFlags>();
    CLI::App* command =
        program.add_subcommand("verify", "Replay one exported game, or all stored ones, and compare the results");
    command->add_option("FILE", flags->file,
                        "An exported replay, or - for standard input; without one, the store is checked");
    add_data_option(*command, flags->data);
    return {command, [flags] { return flags->file.empty() ? verify_store(flags->data) : verify_file(flags->file); }};
}

}  // namespace arcade
