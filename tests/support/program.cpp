#include "support/program.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

#include "support/paths.h"

namespace qd::test {
namespace {

std::vector<char*> Pointers(Strings& texts) {
  std::vector<char*> pointers;
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

void Close(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

}  // namespace

Program::Program(const Strings& arguments, const Strings& environment) {
  std::signal(SIGPIPE, SIG_IGN);
  Strings words{ProgramPath("quadrille")};
  words.insert(words.end(), arguments.begin(), arguments.end());
  // The first setting of a name is the one that counts.
  Strings settings = environment;
  settings.push_back("QUADRILLE_HOME=" + home_.Path("home"));
  for (char** setting = environ; *setting != nullptr; ++setting) settings.emplace_back(*setting);

  std::array<int, 2> in{};
  std::array<int, 2> out{};
  if (pipe2(in.data(), O_CLOEXEC) != 0 || pipe2(out.data(), O_CLOEXEC) != 0) {
    throw std::runtime_error("cannot make a pipe");
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, home_.Path("stderr").c_str(),
                                   O_WRONLY | O_CREAT, 0600);
  const int error = posix_spawn(&process_, words[0].c_str(), &actions, nullptr,
                                Pointers(words).data(), Pointers(settings).data());
  posix_spawn_file_actions_destroy(&actions);
  Close(in[0]);
  Close(out[1]);
  input_ = in[1];
  output_ = out[0];
  fcntl(input_, F_SETFL, O_NONBLOCK);
  if (error != 0) throw std::runtime_error("cannot start " + words[0]);
}

Program::~Program() {
  Close(input_);
  Close(output_);
  if (process_ == 0) return;
  Signal(SIGKILL);
  waitpid(process_, nullptr, 0);
}

void Program::Exchange(std::string_view& unsent) {
  std::array<pollfd, 2> ends = {{{output_, POLLIN}, {unsent.empty() ? -1 : input_, POLLOUT}}};
  if (poll(ends.data(), ends.size(), 60'000) == 0) {
    throw std::runtime_error("the program is silent after: " + unread_);
  }
  if (ends[0].revents != 0) {
    std::array<char, 16384> buffer{};
    const ssize_t count = read(output_, buffer.data(), buffer.size());
    if (count > 0) unread_.append(buffer.data(), count);
    if (count == 0) Close(output_);
  }
  if (ends[1].revents != 0) {
    const ssize_t count = write(input_, unsent.data(), unsent.size());
    unsent.remove_prefix(count >= 0 ? count : unsent.size());
  }
}

void Program::Send(std::string_view text) {
  while (!text.empty()) Exchange(text);
}

std::string Program::ReadUntil(std::string_view marker) {
  std::string_view nothing;
  while (unread_.find(marker) == std::string::npos) {
    if (output_ < 0) throw std::runtime_error("the program ended after: " + unread_);
    Exchange(nothing);
  }
  std::string text = unread_.substr(0, unread_.find(marker) + marker.size());
  unread_.erase(0, text.size());
  return text;
}

void Program::Signal(int number) const { kill(process_, number); }

Outcome Program::Finish() {
  Close(input_);
  std::string_view nothing;
  while (output_ >= 0) Exchange(nothing);
  int status = 0;
  waitpid(std::exchange(process_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), unread_,
          ReadFile(home_.Path("stderr"))};
}

Outcome RunQuadrille(const Strings& arguments, std::string_view input, const Strings& environment) {
  Program program(arguments, environment);
  program.Send(input);
  return program.Finish();
}

}  // namespace qd::test
