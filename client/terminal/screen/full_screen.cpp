#include "terminal/screen/full_screen.h"

#include <poll.h>
#include <unistd.h>

#include "terminal/commands/interpreter.h"
#include "terminal/screen/keys.h"
#include "terminal/screen/page.h"

namespace arcade::biquadris::terminal {
namespace {

constexpr size_t longest_command_line = 4096;
constexpr size_t longest_message = 8192;

class FullScreen final : public Display {
public:
    FullScreen(Table& table, Curses& curses, bool single_keys)
        : table_{table}, curses_{curses}, single_keys_{single_keys} {
        close_command_line();
    }

    Result<> run() {
        while (!interpreter_.has_quit()) {
            TRY(table_.catch_up());
            chrome_.hint = hint();
            draw_page(curses_, table_.picture(), chrome_);
            if (!wait()) break;
            while (const auto pressed = interpreter_.has_quit() ? std::nullopt : curses_.next_key()) press(*pressed);
        }
        return {};
    }

    // One frame, once the commands are done, shows all that they did.
    void show() override {}

    void say(std::string_view text) override {
        add_to_message(text);
        if (single_keys_) add_to_message(keys_help);
    }

    void complain(std::string_view text) override {
        add_to_message(text);
        chrome_.is_complaint = true;
    }

private:
    /// False if the terminal has gone. A resize or a resume interrupts it, and the timeout keeps a clock moving.
    bool wait() const {
        std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {table_.wake_descriptor(), POLLIN, 0}}};
        ::poll(sources.data(), sources.size(), 250);
        return (sources[0].revents & (POLLHUP | POLLERR | POLLNVAL)) == 0;
    }

    std::string_view hint() const {
        if (forcing_) return "Force which block?   I  J  L  O  S  T  Z";
        if (!chrome_.command_line) return keys_hint(table_.picture());
        if (table_.picture().phase == Phase::over) return "restart, or quit";
        return "left, right, down, clockwise, drop... or help";
    }

    void add_to_message(std::string_view text) {
        if (chrome_.message.size() < longest_message) chrome_.message.append(text).append("\n");
    }

    void press(int pressed) {
        chrome_.message.clear();
        chrome_.is_complaint = false;
        if (pressed == key::control_l)
            curses_.forget_screen();
        else if (pressed == key::control_d && chrome_.command_line.value_or("").empty())
            interpreter_.run({Verb::quit});
        else if (chrome_.command_line)
            edit(*chrome_.command_line, pressed);
        else
            play_key(pressed);
    }

    void play_key(int pressed) {
        const Phase phase = table_.picture().phase;
        const auto letter = static_cast<char>(pressed);
        if (std::exchange(forcing_, false)) {
            if (const auto shape = shape_named({&letter, 1}))
                interpreter_.run({Verb::force, Special{Action::force, shape}});
        } else if (pressed == command_line_key) {
            chrome_.command_line = "";
        } else if (pressed == force_key && phase == Phase::special) {
            forcing_ = true;
        } else if (const auto command = command_for(pressed, phase)) {
            interpreter_.run(*command);
        }
    }

    void edit(std::string& line, int pressed) {
        switch (pressed) {
            case key::enter: enter(line); break;
            case key::escape: close_command_line(); break;
            case key::control_u: line.clear(); break;
            case key::up: line = last_line_; break;
            case key::backspace:
                while (!line.empty() && (line.back() & 0xc0) == 0x80) line.pop_back();
                if (!line.empty()) line.pop_back();
                break;
            default:
                if (line.size() >= longest_command_line)
                    complain(fmt::format("a line holds {} bytes; use a sequence file", longest_command_line));
                else if (pressed >= ' ' || pressed == '\t')
                    line += pressed == '\t' ? ' ' : static_cast<char>(pressed);
        }
    }

    void enter(const std::string& line) {
        if (!line.empty()) last_line_ = line;
        interpreter_.type(line);
        close_command_line();
        while (interpreter_.run_next(false)) {
        }
    }

    void close_command_line() { chrome_.command_line = single_keys_ ? std::nullopt : std::optional<std::string>{""}; }

    Table& table_;
    Curses& curses_;
    bool single_keys_;
    Interpreter interpreter_{table_, *this};
    Chrome chrome_;
    std::string last_line_;
    bool forcing_ = false;
};

}  // namespace

Result<> play_on_full_screen(Table& table, Curses& curses, bool single_keys) {
    return FullScreen{table, curses, single_keys}.run();
}

}  // namespace arcade::biquadris::terminal
