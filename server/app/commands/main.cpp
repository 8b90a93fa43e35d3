#include <algorithm>
#include <array>
#include <csignal>

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <sys/stat.h>

#include "app/commands/commands.h"
#include "storage/sqlite/schema.h"

namespace arcade {
namespace {

enum ExitStatus { success = 0, failure = 1, wrong_usage = 2 };

ExitStatus fail(std::string_view message) {
    fmt::print(stderr, "blockshift: {}\n", message);
    return failure;
}

ExitStatus run_program(int argc, char** argv) {
    CLI::App program{"Block Shift: a self-hosted puzzle arcade.", "blockshift"};
    program.set_version_flag("--version", fmt::format("blockshift {} (database format {})", BLOCKSHIFT_VERSION,
                                                      released_migrations().size()));
    program.footer("Start with `blockshift serve`. Each command has its own --help.");
    program.require_subcommand(0, 1);
    // As in most programs, a flag given again replaces the first, so that a wrapper's defaults can be overridden.
    program.option_defaults()->take_last();

    const std::array commands{
        serve_command(program),    check_config_command(program), admin_token_command(program),
        backup_command(program),   restore_command(program),      verify_command(program),
        autoplay_command(program), health_command(program),       load_command(program),
    };
    // Without a callback CLI11 reads every command's variables, so one that is wrong for any command would stop all.
    for (const Command& command : commands) command.flags->parse_complete_callback([] {});
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? success : wrong_usage;
    }
    const auto* const chosen =
        std::ranges::find_if(commands, [](const Command& command) { return command.flags->parsed(); });
    if (chosen == commands.end()) {
        fmt::print(stderr, "{}", program.help());
        return wrong_usage;
    }
    const Result<> result = chosen->run();
    return result ? success : fail(result.error().message);
}

}  // namespace
}  // namespace arcade

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only if standard error is gone too.
    // The database holds the seeds of games in play.
    ::umask(S_IRWXG | S_IRWXO);
    // A file at its size limit is then an error to handle, like a full disk, rather than the end of the process.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return arcade::run_program(argc, argv);
    } catch (const std::exception& error) {
        return arcade::fail(error.what());
    }
}
