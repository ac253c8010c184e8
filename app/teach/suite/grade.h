#pragma once

#include <filesystem>
#include <functional>

#include "app/teach/suite/process.h"
#include "app/teach/suite/test_case.h"

namespace pgncheck::suite {

enum class Verdict : std::uint8_t {
  pass,
  wrong_counts,
  wrongly_rejected,
  wrongly_accepted,
  crash,
  timeout,
  flood,
  not_started,
  not_run
};

inline constexpr std::string_view verdict_names[] = {
    "pass",    "wrong-counts", "wrongly-rejected", "wrongly-accepted", "crash",
    "timeout", "flood",        "missing-program",  "not-run"};

constexpr std::string_view name_of(Verdict verdict) { return verdict_names[static_cast<int>(verdict)]; }

struct Graded {
  TestCase file;
  std::string path;  // as the parser got it
  Verdict verdict = Verdict::not_run;
  Run run;  // with only the start of its output, and the end of its errors
};

struct GradeOptions {
  std::vector<std::string> command;
  Limits limits;
  unsigned jobs = 1;
  bool runs_all = false;  // even if the parser seems to hang on every file
};

struct Grades {
  GradeOptions options;
  std::vector<Graded> files;  // in the order of the suite

  std::size_t count(Verdict verdict) const;
};

using GradeProgress = std::function<void(std::size_t done, std::size_t failed, std::size_t total)>;

// Runs the command on each file of the suite. Throws Failure.
Grades grade(const std::filesystem::path& folder, const GradeOptions& options, const GradeProgress& progress);

}  // namespace pgncheck::suite
