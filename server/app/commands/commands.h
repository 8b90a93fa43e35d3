#pragma once

#include <functional>
#include <memory>
#include <string>

#include <CLI/App.hpp>

#include "base/result.h"

namespace arcade {

/// A subcommand whose flags are declared, and what to do once they are parsed.
struct Command {
    CLI::App* flags;
    std::function<Result<>()> run;
};

Command serve_command(CLI::App& program);
Command check_config_command(CLI::App& program);
Command admin_token_command(CLI::App& program);
Command backup_command(CLI::App& program);
Command restore_command(CLI::App& program);
Command health_command(CLI::App& program);
Command verify_command(CLI::App& program);
Command autoplay_command(CLI::App& program);
Command load_command(CLI::App& program);

inline CLI::Option* add_data_option(CLI::App& command, std::string& folder) {
    folder = "./data";
    return command.add_option("--data", folder, "The folder that holds the database")
        ->type_name("DIR")
        ->envname("BLOCKSHIFT_DATA")
        ->capture_default_str();
}

}  // namespace arcade
