#pragma once

#include "game/files/library.hpp"
#include "game/session/desk.hpp"
#include "game/session/job.hpp"

namespace caro {

// The user's games, read in the background.
class LibrarySession {
public:
    explicit LibrarySession(Desk& desk) : desk_{desk}, job_{desk.mailbox} {}

    void refresh();

    // Keeps the games whose row holds every word.
    void filter(std::string_view words);
    void select(int row);

    // Moves the selected game to the folder "removed" beside it.
    void remove_selected();

    bool loading() const { return job_.running(); }
    int rows() const { return static_cast<int>(shown_.size()); }
    const LibraryEntry& entry(int row) const { return entries_[shown_[row]]; }
    std::optional<int> selected() const { return selected_; }
    const std::optional<Game>& preview() const { return preview_; }

    // Date, X, O, rule, moves, result.
    static std::vector<std::string> cells_of(const LibraryEntry& entry);

private:
    Desk& desk_;
    std::vector<LibraryEntry> entries_;
    std::string filter_;
    std::vector<std::size_t> shown_;
    std::optional<int> selected_;
    std::optional<Game> preview_;
    Job job_;
};

}  // namespace caro
