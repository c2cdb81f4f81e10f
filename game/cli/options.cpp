#include "game/cli/options.hpp"

#include <CLI/CLI.hpp>

namespace caro::cli {
namespace {

CLI::callback_t callback(const std::string& name, Options::Setter set) {
    return [name, set = std::move(set)](const CLI::results_t& words) {
        within(name.substr(0, name.find(',')), [&] { std::ranges::for_each(words, set); });
        return true;
    };
}

}  // namespace

Options::Options(const std::string& name, const std::string& description)
    : app_{std::make_shared<CLI::App>(description, name)} {
    app_->fallthrough();
    app_->allow_windows_style_options(false);  // /path is a file
    app_->require_subcommand(0, 1);
}

Options Options::command(const std::string& name, const std::string& description,
                         std::function<void()> action) {
    CLI::App* const command = app_->add_subcommand(name, description);
    if (action) {
        command->callback(std::move(action));
    } else {
        command->require_subcommand(1);
    }
    return Options{std::shared_ptr<CLI::App>{app_, command}};
}

void Options::flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag_callback(name, [&value] { value = true; }, help);
}

void Options::text(const std::string& name, const std::string& kind, Setter set, const std::string& help) {
    app_->add_option(name, callback(name, std::move(set)), help)->type_name(kind);
}

void Options::list(const std::string& name, const std::string& kind, Setter add, const std::string& help) {
    app_->add_option(name, callback(name, std::move(add)), help)
        ->type_name(kind)
        ->expected(1, -1)
        ->allow_extra_args();
}

void Options::milliseconds(const std::string& name, std::optional<std::chrono::milliseconds>& value,
                           const std::string& help) {
    text(
        name, "MS",
        [&value](const std::string& given) {
            value.emplace(number_between(given, 0, std::numeric_limits<int>::max()));
        },
        help);
}

bool Options::parse(int argc, const char* const* argv) {
    app_->set_version_flag("--version", "Caro " CARO_VERSION);
    try {
        app_->parse(argc, argv);
        return true;
    } catch (const CLI::Success& request) {
        app_->exit(request);
        return false;
    } catch (const CLI::ParseError& error) {
        throw InputError("{} (see --help)", error.what());
    }
}

void Options::parse(std::string_view line) {
    try {
        app_->set_help_flag();
        app_->parse(std::string{line});
    } catch (const CLI::ParseError& error) {
        throw InputError("{}", error.what());
    }
}

bool Options::chose_a_command() const {
    return !app_->get_subcommands().empty();
}

}  // namespace caro::cli
