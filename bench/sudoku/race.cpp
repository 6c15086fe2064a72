#include "race.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <system_error>
#include <utility>

namespace qd::bench {
namespace {

constexpr std::int64_t firstCount = 16;
constexpr std::int64_t mostCount = 4'000'000;

/// Runs a command to its end, and returns its exit status, or 128 and the signal that ended it.
int Spawn(std::vector<std::string> command, const std::string& input, const std::string& output) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT,
                                   0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t process = 0;
  const int error =
      posix_spawnp(&process, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw std::system_error(error, std::generic_category(), "cannot run " + command[0]);
  int status = 0;
  waitpid(process, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

std::vector<double> Race::Rates(const std::vector<Entrant>& entrants,
                                const PuzzleSource& source) const {
  std::vector<Workload> workloads;
  for (const Entrant& entrant : entrants) {
    workloads.push_back(Calibrate(entrant, fmt::format("puzzles-{}", workloads.size()), source));
  }
  std::vector<double> rates(entrants.size());
  for (int round = 1; round <= rounds_; ++round) {
    for (std::size_t index = 0; index < entrants.size(); ++index) {
      const Entrant& entrant = entrants[index];
      const Workload& workload = workloads[index];
      rates[index] = std::max(rates[index], workload.count / Time(entrant, workload));
      if (round < rounds_ || !entrant.check) continue;
      entrant.check(test::ReadFile(workload.path), test::ReadFile(folder_.Path("answers")));
    }
  }
  return rates;
}

Race::Workload Race::Calibrate(const Entrant& entrant, const std::string& file,
                               const PuzzleSource& source) const {
  const auto workload = [&](std::int64_t count) {
    return Workload{count, folder_.Write(file, source(count))};
  };
  for (std::int64_t count = firstCount;; count *= 4) {
    // The better of two, or one hiccup would leave a workload that measures only the start-up.
    const Workload trial = workload(count);
    const double taken = std::min(Time(entrant, trial), Time(entrant, trial));
    if (taken < seconds_ / 6 && count < mostCount) continue;
    return workload(std::clamp<std::int64_t>(count * seconds_ / taken, firstCount, mostCount));
  }
}

double Race::Time(const Entrant& entrant, const Workload& workload) const {
  const std::string answers = folder_.Path("answers");
  std::remove(answers.c_str());
  std::vector<std::string> command = entrant.command;
  std::string output = answers;
  for (std::string& word : command) {
    if (word == "{in}") word = workload.path;
    if (word == "{count}") word = std::to_string(workload.count);
    if (word == "{out}") word = std::exchange(output, "/dev/null");
  }
  const auto start = std::chrono::steady_clock::now();
  const int status = Spawn(command, workload.path, output);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  if (status > entrant.worstStatus) {
    throw std::runtime_error(fmt::format("{} ended with status {}", entrant.name, status));
  }
  if (std::ranges::count(test::ReadFile(answers), '\n') < workload.count) {
    throw std::runtime_error(fmt::format("{} did not answer every puzzle", entrant.name));
  }
  return taken.count();
}

}  // namespace qd::bench
