#include <cstdio>

#include "app/commands/commands.h"
#include "games/perplexity/levels/campaign.h"
#include "games/perplexity/levels/packs.h"

namespace arcade {
namespace {

struct VoyageFlags {
    std::string seed;
    size_t count = 1;
    bool shipped = false;
    bool regenerate = false;
};

/// Tells standard error how far a run has come, at most once a second, so a short run says nothing.
class LevelProgress {
public:
    explicit LevelProgress(size_t total) : total_{total} {}

    void advance() {
        ++made_;
        const Instant now = std::chrono::steady_clock::now();
        if (now - reported_ < std::chrono::seconds{1}) return;
        reported_ = now;
        fmt::print(stderr, "made {} of {} levels\n", made_, total_);
    }

private:
    size_t total_;
    size_t made_ = 0;
    Instant reported_ = std::chrono::steady_clock::now();
};

/// At once, for a reader that is following a long run.
Result<> print_level(const perplexity::Level& level) {
    fmt::print("{}\n", level_json(level));
    if (std::fflush(stdout) == 0) return {};
    return refuse(Code::unavailable, "cannot write to standard output");
}

Result<> print_levels(const std::vector<perplexity::Level>& levels) {
    for (const perplexity::Level& level : levels) TRY(print_level(level));
    return {};
}

Result<> regenerate_shipped_levels() {
    size_t total = 0;
    for (const perplexity::PackPlan& plan : perplexity::pack_plans()) total += plan.size();
    LevelProgress progress{total};
    for (const perplexity::PackPlan& plan : perplexity::pack_plans())
        TRY(print_levels(generate_pack(plan, [&] { progress.advance(); })));
    return {};
}

Result<> run_voyage(const VoyageFlags& flags) {
    if (flags.regenerate) return regenerate_shipped_levels();
    if (flags.shipped) return print_levels(perplexity::shipped_levels());

    perplexity::Generator generator = perplexity::fresh_levels(flags.seed);
    LevelProgress progress{flags.count};
    for (size_t made = 0; made < flags.count; ++made) {
        TRY(print_level(generator.make_any()));
        progress.advance();
    }
    return {};
}

}  // namespace

Command voyage_command(CLI::App& program) {
    const auto flags = std::make_shared<VoyageFlags>();
    CLI::App* command =
        program.add_subcommand("voyage", "Print Perplexity Voyage levels with their solutions, one JSON object a line");
    CLI::App* source = command->add_option_group("Which levels");
    CLI::Option* seed = source->add_option("--seed", flags->seed, "Fresh ones; the same seed gives the same levels");
    source->add_flag("--shipped", flags->shipped, "The campaign's");
    source->add_flag("--regenerate", flags->regenerate, "The campaign's, made afresh from their recipes");
    source->require_option(1);
    command->add_option("--count", flags->count, "How many fresh ones")
        ->needs(seed)
        ->check(CLI::Range(1, 10'000))
        ->capture_default_str();
    return {command, [flags] { return run_voyage(*flags); }};
}

}  // namespace arcade
