#include "trainer.h"

#include <cmath>

#include "common/random.h"

namespace qd::connect4 {
namespace {

constexpr int neurons = Network::neurons;
using Layer = std::array<float, neurons>;
using Inputs = std::array<float, featureCount>;

/// A row for each feature, then the biases and the outputs.
using Weights = std::array<Layer, featureCount + 2>;
constexpr int biases = featureCount;
constexpr int outputs = featureCount + 1;

/// A choice near the root decides more of the search, but there are few to learn from.
double Importance(const Sample& sample) { return std::sqrt(std::min(sample.leastCost, 4000.0F)); }

/// Trains one network with Adam, to give the moves of least regret the highest odds.
class Trainer {
 public:
  Trainer(const std::vector<Sample>& samples, int role) {
    for (const Sample& sample : samples) {
      if (sample.role != role) continue;
      const auto copies = static_cast<std::size_t>(std::lround(Importance(sample) / 2));
      pool_.insert(pool_.end(), copies, &sample);
    }
    Standardise();
    for (Layer& row : weights_) {
      for (float& weight : row) weight = static_cast<float>(random_.Below(2001) - 1000) / 6000;
    }
  }

  Network Run(int steps) {
    constexpr int batch = 128;
    for (int step = 1; step <= steps && !pool_.empty(); ++step) {
      AddGradient(*pool_[random_.Below(static_cast<int>(pool_.size()))]);
      if (step % batch == 0)
        Descend(0.01F * static_cast<float>(steps - step) / static_cast<float>(steps));
    }
    return InWholeNumbers();
  }

 private:
  void Standardise() {
    for (int feature = 0; feature < featureCount; ++feature) {
      double sum = 0;
      double squares = 0;
      for (const Sample* sample : pool_) {
        const double value = sample->features[0][feature];
        sum += value;
        squares += value * value;
      }
      const double count = std::max(1.0, static_cast<double>(pool_.size()));
      const double mean = sum / count;
      means_[feature] = static_cast<float>(mean);
      scales_[feature] = static_cast<float>(1 / std::sqrt(squares / count - mean * mean + 0.1));
    }
  }

  float Forward(const Features& features, Inputs& inputs, Layer& hidden) const {
    Layer sums = weights_[biases];
    for (int feature = 0; feature < featureCount; ++feature) {
      const float input =
          (static_cast<float>(features[feature]) - means_[feature]) * scales_[feature];
      inputs[feature] = input;
      for (int neuron = 0; neuron < neurons; ++neuron)
        sums[neuron] += input * weights_[feature][neuron];
    }
    float promise = 0;
    for (int neuron = 0; neuron < neurons; ++neuron) {
      hidden[neuron] = std::max(sums[neuron], 0.0F);
      promise += hidden[neuron] * weights_[outputs][neuron];
    }
    return promise;
  }

  void Backward(const Inputs& inputs, const Layer& hidden, float slope) {
    Layer slopes;
    for (int neuron = 0; neuron < neurons; ++neuron) {
      slopes[neuron] = hidden[neuron] > 0 ? slope * weights_[outputs][neuron] : 0;
      gradient_[outputs][neuron] += slope * hidden[neuron];
      gradient_[biases][neuron] += slopes[neuron];
    }
    for (int feature = 0; feature < featureCount; ++feature) {
      const float input = inputs[feature];
      for (int neuron = 0; neuron < neurons; ++neuron)
        gradient_[feature][neuron] += input * slopes[neuron];
    }
  }

  /// The loss is the expected regret, with some cross-entropy to keep the odds from saturating.
  void AddGradient(const Sample& sample) {
    std::array<Inputs, Sample::mostMoves> inputs;
    std::array<Layer, Sample::mostMoves> hidden;
    std::array<float, Sample::mostMoves> odds;
    std::array<float, Sample::mostMoves> ideal;
    float allOdds = 0;
    float allIdeal = 0;
    float regret = 0;
    for (int move = 0; move < sample.moves; ++move) {
      const float promise = Forward(sample.features[move], inputs[move], hidden[move]);
      allOdds += odds[move] = std::exp(std::clamp(promise, -60.0F, 60.0F));
      allIdeal += ideal[move] = std::exp(-3 * sample.regrets[move]);
      regret += odds[move] * sample.regrets[move];
    }
    for (int move = 0; move < sample.moves; ++move) {
      const float chance = odds[move] / allOdds;
      const float towardsIdeal = chance - ideal[move] / allIdeal;
      const float awayFromRegret = chance * (sample.regrets[move] - regret / allOdds);
      Backward(inputs[move], hidden[move], 0.2F * towardsIdeal + 2.4F * awayFromRegret);
    }
  }

  void Descend(float rate) {
    for (std::size_t row = 0; row < weights_.size(); ++row) {
      for (int neuron = 0; neuron < neurons; ++neuron) {
        const float slope = gradient_[row][neuron];
        float& momentum = momenta_[row][neuron];
        float& energy = energies_[row][neuron];
        momentum += 0.1F * (slope - momentum);
        energy += 0.01F * (slope * slope - energy);
        float& weight = weights_[row][neuron];
        weight -= rate * (momentum / (std::sqrt(energy) + 1e-4F) + 0.02F * weight);
      }
    }
    gradient_ = {};
  }

  /// With the standardising folded into the weights.
  Network InWholeNumbers() const {
    const auto whole = [](float value) {
      return static_cast<std::int16_t>(std::lround(value * Network::unit));
    };
    Network network{};
    for (int neuron = 0; neuron < neurons; ++neuron) {
      float bias = weights_[biases][neuron];
      for (int feature = 0; feature < featureCount; ++feature) {
        const float weight = weights_[feature][neuron] * scales_[feature];
        network.weights[feature][neuron] = whole(weight);
        bias -= weight * means_[feature];
      }
      network.biases[neuron] = whole(bias);
      network.outputs[neuron] = whole(weights_[outputs][neuron]);
    }
    return network;
  }

  Random random_{1};
  std::vector<const Sample*> pool_;
  Inputs means_ = {};
  Inputs scales_ = {};
  Weights weights_ = {};
  Weights gradient_ = {};
  Weights momenta_ = {};
  Weights energies_ = {};
};

}  // namespace

Networks Train(const std::vector<Sample>& samples, int steps) {
  Networks networks;
  for (int role = 0; role < roleCount; ++role) networks[role] = Trainer(samples, role).Run(steps);
  return networks;
}

double MeanRegret(const Networks& networks, const std::vector<Sample>& samples) {
  double regret = 0;
  double importance = 0;
  for (const Sample& sample : samples) {
    const Network& network = networks[sample.role];
    const auto favourite = std::max_element(
        sample.features.begin(), sample.features.begin() + sample.moves,
        [&](const auto& a, const auto& b) { return network.Promise(a) < network.Promise(b); });
    regret += Importance(sample) * sample.regrets[favourite - sample.features.begin()];
    importance += Importance(sample);
  }
  return regret / importance;
}

}  // namespace qd::connect4
