#pragma once

// What every form of the report says.

#include "app/teach/suite/grade.h"

namespace pgncheck::suite {

// The valid or the invalid files of one topic.
struct Group {
  std::string_view name;
  bool is_valid;
  std::vector<const Graded*> files;
  std::vector<const Graded*> failures;  // the smallest first

  // "valid files: comments"
  std::string title() const;
};

std::vector<Group> groups_of(const Grades& grades);

// These are printable, and in the language of messages.
std::string what_it_tests(const TestCase& file);
std::string what_was_expected(const TestCase& file);
std::string what_came(const Graded& graded, const GradeOptions& options);
std::string trace_command(const Graded& graded);
// Rounded down, so that only a full score shows as 100.
std::size_t score_in_thousandths(const Grades& grades);

}  // namespace pgncheck::suite
