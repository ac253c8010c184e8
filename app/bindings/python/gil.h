#pragma once

// Work without the GIL, on threads that may outlive the interpreter.
//
// Up to Python 3.13, a daemon thread that asks for the GIL at exit is ended by unwinding its stack. That would abort in
// a destructor, or touch Python objects without the GIL. So such a thread sleeps for ever, as it does from 3.14 on.

#include <nanobind/nanobind.h>

#include <cstddef>

namespace pgncheck::python {

class WithoutGil {
 public:
  WithoutGil();
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();
};

// Only while a WithoutGil lives on this thread.
class WithGilAgain {
 public:
  WithGilAgain();
  WithGilAgain(const WithGilAgain&) = delete;
  WithGilAgain& operator=(const WithGilAgain&) = delete;
  ~WithGilAgain();
};

auto without_gil(const auto& work) {
  const WithoutGil released;
  return work();
}

// Long work stops here between windows, so that Ctrl-C is heard.
void hear_signals();

// With the GIL, which the function may give away.
nanobind::object call_python(nanobind::handle function, std::size_t first, std::size_t second);

// Has the exit wait until such work has come to its next stop, since the program's constants are destroyed after it.
void wait_for_work_at_exit();

}  // namespace pgncheck::python
