#include "app/commands/commands.h"
#include "storage/data_folder.h"

namespace arcade {
namespace {

struct BackupFlags {
    std::string data;
    std::string file;
};

Result<> make_backup(const BackupFlags& flags) {
    TRY(back_up(database_in(flags.data), flags.file));
    fmt::print("backed up to {}\n", flags.file);
    return {};
}

Result<> restore_backup(const BackupFlags& flags) {
    const DataFolder folder = TRY(DataFolder::claim(flags.data));
    const std::optional<Path> replaced = TRY(folder.restore(flags.file));
    fmt::print("restored {} into {}\n", flags.file, flags.data);
    if (replaced) fmt::print("the database that it replaced is kept as {}\n", replaced->string());
    return {};
}

Command with_backup_flags(CLI::App* command, const char* file_help, Result<> (*run)(const BackupFlags&)) {
    const auto flags = std::make_shared<BackupFlags>();
    add_data_option(*command, flags->data);
    command->add_option("FILE", flags->file, file_help)->required();
    return {command, [flags, run] { return run(*flags); }};
}

}  // namespace

Command backup_command(CLI::App& program) {
    return with_backup_flags(
        program.add_subcommand("backup", "Copy the database consistently, even while the server runs"),
        "Where to write the copy", make_backup);
}

Command restore_command(CLI::App& program) {
    return with_backup_flags(
        program.add_subcommand("restore", "Check a backup and put it into a stopped server's folder"), "The backup",
        restore_backup);
}

}  // namespace arcade
