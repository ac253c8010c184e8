#include "app/cli/shell/settings_file.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include "app/cli/shell/console.h"
#include "app/cli/shell/language.h"
#include "app/engine/files/file_list.h"
#include "app/engine/files/whole_file.h"
#include "diagnostics/catalogue.h"
#include "diagnostics/nearest.h"
#include "diagnostics/unicode.h"
#include "lexer/input/input.h"
#include "lexer/input/paths.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

constexpr std::string_view settings_file_name = "pgncheck.toml";

struct SettingsKey {
  enum class Kind : std::uint8_t { truth, text, names };

  std::string_view name;
  Kind kind;
  std::string_view option;  // a text is its value
  std::string_view value;   // for true, or before each name
};

// A key, once released, is never taken away. The lists apply in this order, wherever they stand in the file.
constexpr SettingsKey settings_keys[] = {
    {"legal", SettingsKey::Kind::truth, "--legal"},
    {"descriptive", SettingsKey::Kind::truth, "--descriptive"},
    {"pedantic", SettingsKey::Kind::truth, "--pedantic"},
    {"dialect", SettingsKey::Kind::text, "--dialect"},
    {"pieces", SettingsKey::Kind::text, "--pieces"},
    {"encoding", SettingsKey::Kind::text, "--encoding"},
    {"lang", SettingsKey::Kind::text, "--lang"},
    {"warnings-as-errors", SettingsKey::Kind::truth, "-W", "error"},
    {"warn", SettingsKey::Kind::names, "-W", ""},
    {"error", SettingsKey::Kind::names, "-W", "error="},
    {"ignore", SettingsKey::Kind::names, "-W", "no-"},
};

class SettingsReader {
 public:
  explicit SettingsReader(const std::filesystem::path& path) : name_(path.string()) {}

  // Throws UsageError, with the line and column of the fault.
  std::vector<OptionUse> read() {
    log_info(tr("reading the settings in %1", name_));
    toml::table table;
    const std::string content(text());
    try {
      table = toml::parse(content);
    } catch (const toml::parse_error& error) {
      const std::vector<std::string_view> lines = parts_of(content, '\n');
      const std::string_view line = lines[std::min<std::size_t>(error.source().begin.line, lines.size()) - 1];
      for (const std::string_view quote : {"“", "”", "‘", "’"}) {
        if (line.find(quote) != std::string_view::npos)
          fail(error.source(), tr("this line has curly quotes, and TOML takes only straight ones"));
      }
      fail(error.source(), tr("this is not valid TOML: %1", error.description()));
    }
    for (const auto& [key, value] : table) require_known(key);
    for (const SettingsKey& key : settings_keys) {
      if (const toml::node* const value = table.get(key.name)) read_value(key, *value);
    }
    return choices_;
  }

 private:
  // As a PGN file is read, so that UTF-16 from a Windows shell and a Latin-1 comment do no harm.
  std::string text() const {
    try {
      return read_whole_file(name_).text;
    } catch (const ReadError& error) {
      throw UsageError(error.message());
    }
  }

  [[noreturn]] void fail(const toml::source_region& where, std::string_view message) const {
    throw UsageError(fmt::format("{}:{}:{}: {}", name_, where.begin.line, where.begin.column, message));
  }

  void require_known(const toml::key& key) const {
    std::vector<std::string_view> names;
    for (const SettingsKey& each : settings_keys) names.push_back(each.name);
    if (std::ranges::find(names, key.str()) != names.end()) return;
    const std::string_view meant = nearest_name(key.str(), names);
    if (!meant.empty()) fail(key.source(), tr("unknown key '%1'; did you mean '%2'?", excerpt(key.str()), meant));
    fail(key.source(), tr("unknown key '%1'; the keys are %2, outside any table", excerpt(key.str()),
                          fmt::to_string(fmt::join(names, ", "))));
  }

  void read_value(const SettingsKey& key, const toml::node& value) {
    if (key.kind == SettingsKey::Kind::text) {
      if (!value.is_string()) fail(value.source(), tr("'%1' takes a name in quotes", key.name));
      add(key, value, {std::string(key.option), value.ref<std::string>()});
    } else if (key.kind == SettingsKey::Kind::truth) {
      if (!value.is_boolean()) fail(value.source(), tr("'%1' takes true or false, without quotes", key.name));
      const std::string no = value.ref<bool>() ? "" : "no-";
      add(key, value,
          key.option == "-W" ? OptionUse{"-W", no + std::string(key.value)}
                             : OptionUse{"--" + no + std::string(key.name)});
    } else {
      read_names(key, value);
    }
  }

  void read_names(const SettingsKey& key, const toml::node& value) {
    const toml::array* const list = value.as_array();
    if (list == nullptr || (!list->empty() && !list->is_homogeneous<std::string>()))
      fail(value.source(), tr(R"('%1' takes a list of names, such as ["castling-zeros"])", key.name));
    for (const toml::node& item : *list) {
      const std::string& name = item.ref<std::string>();
      if (find_entry(name) == nullptr) fail(item.source(), unknown_name_message(name).text());
      if (key.name == "warn") add(key, item, {"-W", "no-error=" + name});
      add(key, item, {"-W", std::string(key.value) + name});
    }
  }

  void add(const SettingsKey& key, const toml::node& value, OptionUse choice) {
    try {
      Settings().choose(choice);
    } catch (const std::invalid_argument& error) {
      fail(value.source(), tr("in '%1': %2", key.name, error.what()));
    }
    choices_.push_back(std::move(choice));
  }

  std::string name_;
  std::vector<OptionUse> choices_;
};

}  // namespace

SettingsFiles::SettingsFiles(Settings given, const std::vector<std::string>& paths) : given_(std::move(given)) {
  for (const std::string& path : paths) choices_for(path);
  if (!paths.empty()) wish_language(LanguageSource::settings_file, settings_for(paths.front()).language);
}

const std::vector<OptionUse>& SettingsFiles::choices_for(const std::string& path) {
  const std::lock_guard lock(mutex_);
  if (given_.settings_file) {
    if (by_folder_.empty())
      by_folder_[{}] =
          given_.settings_file->empty() ? std::vector<OptionUse>() : SettingsReader(*given_.settings_file).read();
    return by_folder_.begin()->second;
  }
  // A pipe with a name, such as a shell's <(...), is no more in its folder than standard input is.
  return choices_in(full_path(is_stream(path) ? given_.stdin_name : path).parent_path());
}

const std::vector<OptionUse>& SettingsFiles::choices_in(const std::filesystem::path& folder) {
  if (const auto known = by_folder_.find(folder); known != by_folder_.end()) return known->second;
  std::error_code error;
  std::vector<OptionUse> choices;
  if (std::filesystem::exists(folder / settings_file_name, error)) {
    choices = SettingsReader(folder / settings_file_name).read();
  } else if (!is_root(folder)) {
    choices = choices_in(folder.parent_path());
  }
  return by_folder_[folder] = std::move(choices);
}

Settings SettingsFiles::settings_for(const std::string& path) { return given_.on_top_of(choices_for(path)); }

}  // namespace pgncheck
