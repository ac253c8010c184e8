#pragma once

// What a parser printed is text in each of these, and never steers a terminal or ends an element.

#include "app/teach/suite/grade.h"

namespace pgncheck::suite {

std::string grades_text(const Grades& grades, bool colored);
std::string grades_json(const Grades& grades);
std::string grades_junit(const Grades& grades);

}  // namespace pgncheck::suite
