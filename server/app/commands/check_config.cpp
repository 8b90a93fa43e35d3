#include "app/commands/commands.h"
#include "app/config.h"

namespace arcade {

Command check_config_command(CLI::App& program) {
    const auto file = std::make_shared<std::string>();
    CLI::App* command =
        program.add_subcommand("check-config", "Print the effective configuration, or name the bad key or line");
    command->add_option("FILE", *file, "Without one, print the defaults")->envname("BLOCKSHIFT_CONFIG");
    return {command, [file] {
                return load_config(*file, standard_catalog()).map([](const Config& config) {
                    fmt::print("{}\n", config_json(config));
                });
            }};
}

}  // namespace arcade
