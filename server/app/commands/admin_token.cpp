#include "app/admin_token.h"

#include "app/commands/commands.h"

namespace arcade {
namespace {

struct AdminTokenFlags {
    std::string data;
    bool rotate = false;
};

Result<> print_admin_token(const AdminTokenFlags& flags) {
    if (!std::filesystem::is_directory(flags.data))
        return refuse(Code::not_found, "there is no folder {}; name the server's with --data", flags.data);
    const AdminToken token{flags.data};
    fmt::print("{}\n", TRY(flags.rotate ? token.rotate() : token.ensure()));
    return {};
}

}  // namespace

Command admin_token_command(CLI::App& program) {
    const auto flags = std::make_shared<AdminTokenFlags>();
    CLI::App* command = program.add_subcommand("admin-token", "Print the token for the admin page");
    add_data_option(*command, flags->data);
    command->add_flag("--rotate", flags->rotate, "Replace it first; a running server follows at once");
    return {command, [flags] { return print_admin_token(*flags); }};
}

}  // namespace arcade
