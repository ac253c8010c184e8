// Holds real output to data/report.schema.json.

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "diagnostics/catalogue.h"
#include "tests/app/cli/check/support.h"

namespace pgncheck::test {
namespace {

using valijson::adapters::NlohmannJsonAdapter;

json published_schema() { return json::parse(read_file(source_path("data/report.schema.json"))); }

// Calls `visit` on each part of a schema that describes an object.
template <class Visit>
void for_each_described_object(json& schema, Visit visit) {
  if (!schema.is_structured()) return;
  for (json& part : schema) for_each_described_object(part, visit);
  if (schema.contains("properties")) visit(schema);
}

// Users must allow for new keys, but our own output may have none that the schema lacks.
json closed_schema() {
  json schema = published_schema();
  for_each_described_object(schema, [](json& object) { object["additionalProperties"] = false; });
  return schema;
}

class Validator {
 public:
  explicit Validator(const json& schema) {
    valijson::SchemaParser(valijson::SchemaParser::kDraft7).populateSchema(NlohmannJsonAdapter(schema), schema_);
  }
  bool accepts(const json& value) const {
    return valijson::Validator().validate(schema_, NlohmannJsonAdapter(value), nullptr);
  }

 private:
  valijson::Schema schema_;
};

class Schema : public CheckTest {
 public:
  json full_report() const { return report("--legal", "[Round \"1\"]\n\n1. e4 d5 2. exd5 Bg5 4. d4 *\n"); }
};

TEST_F(Schema, DescribesEveryKeyOfRealOutput) {
  for (const Entry& about : catalogue()) write("all/" + std::string(about.name) + ".pgn", about.example);
  write("all/mentions.pgn", "1. e4 d5 (1... e5 2. dxe5) {Nxd5 and 0. axb3} 0-1");
  const Validator closed(closed_schema());
  for (const std::string arguments : {"--legal all", "all", "--moves --legal all", "--stats all",
                                      "--summary --pedantic sound.pgn", "-q sound.pgn", "missing.pgn"}) {
    EXPECT_TRUE(closed.accepts(report(arguments))) << arguments;
  }
  for (const json& line : json_lines(check("--jsonl --stats all").out))
    EXPECT_TRUE(closed.accepts(line)) << line.dump();
  const std::vector<json> lines = json_lines(check("--jsonl --legal all").out);
  EXPECT_GT(lines.size(), catalogue().size());
  for (const json& line : lines) EXPECT_TRUE(closed.accepts(line)) << line.dump();
}

TEST_F(Schema, RejectsAMissingKeyOrAWrongValueAnywhere) {
  const Validator published(published_schema());
  const json sound = full_report();
  ASSERT_TRUE(published.accepts(sound));
  const json leaves = sound.flatten();
  for (const auto& leaf : leaves.items()) {
    const json::json_pointer place(leaf.key());
    json wrong = sound;
    wrong.at(place) = 0.5;
    EXPECT_FALSE(published.accepts(wrong)) << leaf.key();
    if (place.back() == "Round" || place.back() == "figure") continue;
    wrong.at(place.parent_pointer()).erase(place.back());
    EXPECT_FALSE(published.accepts(wrong)) << "without " << leaf.key();
  }

  json line = json_lines(check("--jsonl sound.pgn").out).at(0);
  line["type"] = "summary";
  EXPECT_FALSE(published.accepts(line));
  line.erase("type");
  EXPECT_FALSE(published.accepts(line));
}

TEST_F(Schema, AllowsNewKeysThoughThisTestNoticesThem) {
  const Validator published(published_schema());
  const Validator closed(closed_schema());
  const json sound = full_report();
  for (const char* object : {"", "/games/0", "/games/0/captures/0", "/diagnostics/0", "/diagnostics/1/notes/0",
                             "/diagnostics/1/fixes/0", "/summary", "/summary/winners"}) {
    json later = sound;
    later.at(json::json_pointer(object))["added"] = 1;
    EXPECT_TRUE(published.accepts(later)) << object;
    EXPECT_FALSE(closed.accepts(later)) << object;
  }
}

TEST_F(Schema, HasNoKeyThatTheManualLacks) {
  const std::string page = read_file(source_path("docs/json.md"));
  json schema = published_schema();
  for_each_described_object(schema, [&](json& object) {
    for (const auto& key : object.at("properties").items())
      EXPECT_NE(page.find('`' + key.key() + '`'), std::string::npos) << key.key();
  });
}

}  // namespace
}  // namespace pgncheck::test
