#pragma once

#include "app/check/progress.h"
#include "app/report/report.h"

namespace pgncheck {

// Checks files, one after another, into a report.
class Checker {
 public:
  Checker(const Settings& settings, PipelineOptions pipeline, Report& report, Console& console,
          std::optional<std::uint64_t> total_bytes);

  void check(const std::string& path);

  bool had_trouble() const { return had_trouble_; }

 private:
  class Handler;

  void check_document(const Input& input, const Document& document, const std::string& name);
  void notice(Code code, Message message, Location where = {});
  void fail(const std::exception_ptr& failure, const std::string& name, Location where);

  const Settings& settings_;
  ParseOptions options_;
  PipelineOptions pipeline_;
  Report& report_;
  Console& console_;
  Progress progress_;
  std::uint64_t bytes_of_earlier_files_ = 0;
  bool had_trouble_ = false;
};

}  // namespace pgncheck
