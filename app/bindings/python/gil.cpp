#include "app/bindings/python/gil.h"

#include <atomic>
#include <chrono>
#include <thread>

namespace pgncheck::python {
namespace {

thread_local PyThreadState* resting_state = nullptr;
std::atomic<int> working_threads = 0;

// Python's C functions throw nothing, so what is caught here is the end of the thread.
auto unless_exiting(const auto& call) {
  try {
    return call();
  } catch (...) {
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

void give_gil() {
  ++working_threads;
  resting_state = PyEval_SaveThread();
}

void take_gil() {
  --working_threads;
  unless_exiting([] { PyEval_RestoreThread(resting_state); });
}

}  // namespace

WithoutGil::WithoutGil() { give_gil(); }
WithoutGil::~WithoutGil() { take_gil(); }
WithGilAgain::WithGilAgain() { take_gil(); }
WithGilAgain::~WithGilAgain() { give_gil(); }

void hear_signals() {
  const WithGilAgain held;
  if (PyErr_CheckSignals() != 0) throw nanobind::python_error();
}

nanobind::object call_python(nanobind::handle function, std::size_t first, std::size_t second) {
  PyObject* const result = unless_exiting([&] {
    return PyObject_CallFunction(function.ptr(), "nn", static_cast<Py_ssize_t>(first), static_cast<Py_ssize_t>(second));
  });
  if (result == nullptr) throw nanobind::python_error();
  return nanobind::steal(result);
}

void wait_for_work_at_exit() {
  Py_AtExit([] {
    // One that waits for a disk may never come to a stop.
    constexpr int most_milliseconds = 2000;
    for (int waited = 0; working_threads > 0 && waited < most_milliseconds; ++waited)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
  });
}

}  // namespace pgncheck::python
