#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace caro::ui {

// Asks for a file to open or to save. SFML has no dialog of the system's to offer.
class FileDialog {
public:
    using Chosen = std::function<void(const std::filesystem::path&)>;

    explicit FileDialog(std::filesystem::path home) : home_{std::move(home)}, folder_{home_} {}

    // An empty `folder` is the last one used. Extensions are in lower case, with their dot; with none, every
    // file is listed.
    void open(const std::filesystem::path& folder, std::vector<std::string> extensions, Chosen chosen);

    // The first extension is added to a name that is typed without any of them.
    void save(const std::filesystem::path& suggested, std::vector<std::string> extensions, Chosen chosen);

    void draw();

private:
    struct Entry {
        bool is_file;
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    void enter(const std::filesystem::path& folder);
    void draw_entries();
    void accept();

    std::filesystem::path home_;
    std::filesystem::path folder_;
    bool shown_ = false;
    bool saving_ = false;
    bool asking_to_replace_ = false;
    bool clicked_again_ = false;  // a second click on the chosen file accepts it
    std::vector<std::string> extensions_;
    std::vector<Entry> entries_;
    std::string name_;
    Chosen chosen_;
};

}  // namespace caro::ui
