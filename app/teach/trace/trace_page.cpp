#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "app/engine/tabulate/json_values.h"
#include "app/teach/grammar/print.h"
#include "app/teach/trace/formats.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

// The source, cut wherever an event begins or ends, so that the page never counts bytes or characters.
class Pieces {
 public:
  explicit Pieces(const Derivation& tree) : source_(tree.source), cuts_{0, tree.source.size()} {
    for (const Event& event : tree.events) cuts_.insert(cuts_.end(), {event.begin.offset, event.end.offset});
    std::sort(cuts_.begin(), cuts_.end());
    cuts_.erase(std::unique(cuts_.begin(), cuts_.end()), cuts_.end());
  }

  std::size_t index(const Point& point) const {
    return std::lower_bound(cuts_.begin(), cuts_.end(), point.offset) - cuts_.begin();
  }

  Json json() const {
    Json texts = Json::array();
    for (std::size_t piece = 0; piece + 1 < cuts_.size(); ++piece)
      texts.push_back(text(cuts_[piece], cuts_[piece + 1]));
    return texts;
  }

 private:
  std::string text(std::size_t from, std::size_t to) const {
    std::string shown_text;
    while (from < to) {
      const std::size_t stop = from + std::min(source_.substr(from, to - from).find_first_of("\r\n\t"), to - from);
      append_printable(shown_text, source_.substr(from, stop - from));
      if (stop < to && source_.substr(stop, 2) != "\r\n") shown_text += source_[stop] == '\t' ? '\t' : '\n';
      from = stop + 1;
    }
    return shown_text;
  }

  std::string_view source_;
  std::vector<std::uint64_t> cuts_;
};

// The shapes of these objects are the typedefs of app/web/trace/model.js.
Json page_event(const Event& event, const Pieces& pieces) {
  Json object = {
      {"kind", event_name(event.kind)}, {"from", pieces.index(event.begin)}, {"to", pieces.index(event.end)}};
  if (!event.name.empty()) object["name"] = event.name;
  if (event.kind == EventKind::enter && event.alternative != no_alternative) object["alternative"] = event.alternative;
  if (event.node) {
    object["terminal"] = event.terminal;
    object["text"] = token_phrase(event);
    if (event.is_supplied) object["supplied"] = true;
  } else if (event.kind == EventKind::condition) {
    object["holds"] = event.holds;
    object["text"] = outcome_phrase(event);
  } else if (!event.name.empty()) {
    object["text"] = event.text;
  }
  if (event.kind == EventKind::diagnostic) object["severity"] = severity_name(event.severity);
  if (event.board && !event.board->json.is_null()) object["board"] = event.board->json;
  return object;
}

// What a user's rules add to the productions: their attributes, equations and conditions, as far as this tree uses
// them.
class WrittenRules {
 public:
  // Gives the index of the cell's rule.
  std::size_t add(const Cell& cell, std::string_view symbol) {
    const Attribute& attribute = *cell.binding.attribute;
    if (known_.insert(&attribute).second) {
      json["attributes"].push_back({{"symbol", symbol},
                                    {"name", attribute.name},
                                    {"kind", flow_name(attribute.flow)},
                                    {"type", attribute.type},
                                    {"meaning", translated(attribute.meaning)},
                                    {"drawn", true}});
    }
    const auto [rule, is_new] = rules_.emplace(cell.equation, rules_.size());
    if (is_new) {
      json["rules"].push_back({{"production", symbol_name(cell.equation->production)},
                               {"symbol", symbol},
                               {"attribute", attribute.name},
                               {"kind", flow_name(attribute.flow)},
                               {"target", cell.equation->target + std::string(written_mark)},
                               {"formula", cell.equation->formula}});
    }
    return rule->second;
  }

  void add(const Event& event) {
    if (event.requirement == nullptr || !event.requirement->is_written || !known_.insert(event.requirement).second)
      return;
    json["conditions"].push_back({{"production", event.production->name},
                                  {"name", event.name},
                                  {"formula", event.requirement->formula},
                                  {"meaning", event.requirement->meaning}});
  }

  Json json = {{"attributes", Json::array()}, {"rules", Json::array()}, {"conditions", Json::array()}};

 private:
  std::set<const void*> known_;
  std::map<const rules::Equation*, std::size_t> rules_;
};

Json page_data(const Derivation& tree, std::string_view title) {
  const Pieces pieces(tree);
  WrittenRules written;
  Json events = Json::array();
  for (const Event& event : tree.events) {
    events.push_back(page_event(event, pieces));
    written.add(event);
  }
  Json cells = Json::array();
  for (const Cell& cell : tree.cells) {
    cells.push_back(
        {cell.node, cell.binding.attribute->name, cell.binding.value.shown, cell.source_cells, cell.source_nodes});
    if (cell.equation != nullptr) cells.back().push_back(written.add(cell, tree.name_of(tree.nodes[cell.node])));
  }
  return {{"title", title},
          {"firstLine", tree.first_line},
          {"pieces", pieces.json()},
          {"events", std::move(events)},
          {"cells", std::move(cells)},
          {"written", std::move(written.json)}};
}

std::string escaping(std::string_view text, std::string_view bytes, fmt::format_string<int> escape) {
  std::string safe;
  for (const char byte : text)
    safe += bytes.find(byte) == std::string_view::npos ? std::string(1, byte) : fmt::format(escape, int{byte});
  return safe;
}

// Without "<", nothing in the JSON can end its element or open a comment.
std::string for_script_element(std::string_view json) { return escaping(json, "<", "\\u{:04x}"); }

}  // namespace

std::string derivation_page(const Derivation& tree, Dialect dialect, std::string_view title) {
  // Each module is an address that holds its text, so the browser links them and the build needs no bundler.
  Json modules;
  std::string all_texts;
  for (const auto& [name, text] : page_files()) {
    all_texts += text;
    if (name.ends_with(".js"))
      modules["imports"]["#trace/" + std::string(name)] = "data:text/javascript," + escaping(text, "%#\n", "%{:02x}");
  }
  // In the order of page.html. What has been filled in is never searched.
  const std::pair<std::string_view, std::string> fillings[] = {
      {"/*STYLE*/", std::string(page_files().at("theme.css")).append(page_files().at("page.css"))},
      {"/*GRAMMAR*/", for_script_element(grammar_json(grammar_of(dialect), {}))},
      {"/*TRACE*/", for_script_element(json_text(page_data(tree, title)))},
      {"/*LANGUAGE*/", for_script_element(json_text(language_json({all_texts})))},
      {"/*MODULES*/", for_script_element(json_text(modules))}};
  std::string page;
  std::string_view rest = page_files().at("page.html");
  for (const auto& [marker, filling] : fillings) {
    const std::size_t place = rest.find(marker);
    page.append(rest.substr(0, place)).append(filling);
    rest = rest.substr(place).substr(marker.size());
  }
  return page.append(rest);
}

}  // namespace pgncheck
