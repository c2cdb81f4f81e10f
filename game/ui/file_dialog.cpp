#include "game/ui/file_dialog.hpp"

#include <algorithm>

#include "game/files/folders.hpp"
#include "game/ui/widgets.hpp"

namespace caro::ui {

namespace fs = std::filesystem;

void FileDialog::open(const fs::path& folder, std::vector<std::string> extensions, Chosen chosen) {
    shown_ = true;
    saving_ = false;
    extensions_ = std::move(extensions);
    chosen_ = std::move(chosen);
    name_.clear();
    std::error_code ignored;
    enter(fs::is_directory(folder, ignored) ? folder : folder_);
}

void FileDialog::save(const fs::path& suggested, std::vector<std::string> extensions, Chosen chosen) {
    open(suggested.parent_path(), std::move(extensions), std::move(chosen));
    saving_ = true;
    name_ = to_utf8(suggested.filename());
}

void FileDialog::enter(const fs::path& folder) {
    folder_ = folder;
    asking_to_replace_ = false;
    entries_.clear();
    std::error_code failure;
    for (fs::directory_iterator entry{folder_, failure}; !failure && entry != fs::directory_iterator{};
         entry.increment(failure)) {
        std::error_code ignored;
        const bool is_file = !entry->is_directory(ignored);
        const std::string name = to_utf8(entry->path().filename());
        const bool wanted = !is_file || extensions_.empty() ||
                            std::ranges::count(extensions_, extension_of(entry->path())) > 0;
        if (wanted && !name.starts_with('.')) {
            entries_.push_back({is_file, name});
        }
    }
    std::ranges::sort(entries_);
}

void FileDialog::draw() {
    dialog(saving_ ? tr("Save a file") : tr("Open a file"), shown_, 620, [this] {
        if (button(tr("Up"), {.icon = icon::up})) {
            enter(folder_.parent_path());
        }
        ImGui::SameLine();
        if (button(tr("Home folder"))) {
            enter(home_);
        }
        caption(to_utf8(folder_));
        Box list = remaining_box();
        list.max.y = list.min.y + px(220);
        card("entries", list, [this] { draw_entries(); });

        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        const std::string before = name_;
        bool accepted = text_field(tr("File name"), name_, 0, true);
        if (saving_ && extensions_.size() > 1) {
            int format = static_cast<int>(
                std::ranges::find(extensions_, extension_of(path_from_utf8(name_))) - extensions_.begin());
            if (segmented(extensions_, format)) {
                name_ = to_utf8(path_from_utf8(name_).replace_extension(extensions_[format]));
            }
        }
        asking_to_replace_ = asking_to_replace_ && name_ == before;
        if (asking_to_replace_) {
            label(tr("A file of that name exists. Replace it?"), Font::body, theme().bad);
        }
        const float width = shared_width(2);
        shown_ = !button(tr("Cancel"), {.width = width});
        ImGui::SameLine();
        const std::string save = asking_to_replace_ ? tr("Replace") : tr("Save");
        accepted |= button(saving_ ? save : tr("Open"),
                           {.emphasis = Emphasis::primary, .width = width, .enabled = !name_.empty()});
        if (accepted || std::exchange(clicked_again_, false)) {
            accept();
        }
    });
}

void FileDialog::draw_entries() {
    if (entries_.empty()) {
        caption(tr("Nothing here."));
    }
    std::optional<fs::path> next_folder;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(entries_.size()), px(28)); clipper.Step();) {
        for (const auto& [is_file, name] :
             std::span{entries_}.subspan(clipper.DisplayStart, clipper.DisplayEnd - clipper.DisplayStart)) {
            const auto [clicked, box] =
                tile(name, {shared_width(1), px(28)}, name == name_ ? Emphasis::selected : Emphasis::quiet);
            draw_text({box.min.x + px(16), box.centre().y}, {0.5F, 0.5F}, is_file ? icon::file : icon::folder,
                      theme().muted);
            draw_text({box.min.x + px(32), box.centre().y}, {0, 0.5F}, name, theme().text);
            if (clicked && is_file) {
                clicked_again_ = std::exchange(name_, name) == name;
            } else if (clicked) {
                next_folder = folder_ / path_from_utf8(name);
            }
        }
    }
    ImGui::PopStyleVar();
    if (next_folder) {
        enter(*next_folder);
    }
}

void FileDialog::accept() {
    fs::path path =
        name_.starts_with("~/") ? home_ / path_from_utf8(name_.substr(2)) : folder_ / path_from_utf8(name_);
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        name_.clear();
        enter(path);
        return;
    }
    if (saving_ && std::ranges::count(extensions_, extension_of(path)) == 0) {
        path += extensions_.front();
    }
    if (saving_ && fs::exists(path, ignored) && !std::exchange(asking_to_replace_, true)) {
        return;
    }
    shown_ = false;
    std::exchange(chosen_, {})(path);  // which may ask for another file
}

}  // namespace caro::ui
