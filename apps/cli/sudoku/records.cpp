#include "cli/sudoku/records.h"

#include <optional>

#include "cli/input_messages.h"
#include "cli/output.h"
#include "cli/sudoku/input.h"
#include "common/translate.h"

namespace qd::cli {
namespace {

class RecordVisitor : public InputListener {
 public:
  RecordVisitor(const sudoku::RecordSink& visit, const std::function<void()>& idle,
                const VariantJudge& judge)
      : visit_(visit), idle_(idle), judge_(judge) {}

  Exit Status() const { return status_; }

  void Begin(const std::string& name) override { name_ = name; }
  void Take(const sudoku::Record& record) override {
    if (!record.IsVariant()) return Visit(record);
    Visit({.line = record.line, .error = judge_(*record.variant), .variant = record.variant});
  }
  void Fail(const std::string& message) override {
    Complain(message);
    status_ = Exit::BadInput;
  }
  void Idle() override {
    if (idle_) idle_();
  }

 private:
  void Visit(const sudoku::Record& record) {
    if (!record.error.empty()) Fail(Located(name_, record.line, record.error));
    visit_(record);
  }

  const sudoku::RecordSink& visit_;
  const std::function<void()>& idle_;
  const VariantJudge& judge_;
  std::string name_;
  Exit status_ = Exit::Done;
};

class RecordPicker : public InputListener {
 public:
  explicit RecordPicker(std::int64_t number) : number_(number) {}

  sudoku::Record Picked() const {
    if (picked_) return *picked_;
    if (seen_ == 0) throw std::runtime_error(HoldsNoPuzzle(name_));
    throw std::runtime_error(
        TrPlural("there is no puzzle {number}: the input holds {count} puzzle",
                 "there is no puzzle {number}: the input holds {count} puzzles", seen_,
                 Arg("number", number_)));
  }

  void Begin(const std::string& name) override { name_ = name; }
  void Take(const sudoku::Record& record) override {
    if (++seen_ != number_) return;
    if (!record.error.empty() && !record.IsVariant())
      Fail(Located(name_, record.line, record.error));
    picked_ = record;
  }
  void Fail(const std::string& message) override { throw std::runtime_error(message); }
  void Empty(const std::string& /*name*/) override {}
  bool WantsMore() const override { return !picked_; }

 private:
  const std::int64_t number_;
  std::int64_t seen_ = 0;
  std::string name_;
  std::optional<sudoku::Record> picked_;
};

}  // namespace

Exit ForEachRecord(const std::vector<std::string>& inputs, const sudoku::RecordSink& visit,
                   const std::function<void()>& idle, const VariantJudge& judgeVariant) {
  RecordVisitor visitor(visit, idle, judgeVariant);
  ReadInputs(inputs, visitor);
  return visitor.Status();
}

sudoku::Record ReadNthPuzzle(const std::vector<std::string>& inputs, std::int64_t number) {
  RecordPicker picker(number);
  ReadInputs(inputs, picker);
  return picker.Picked();
}

}  // namespace qd::cli
