#include "core/svm/svm_predictor.h"

#include "core/svm/kernel_grid.h"
#include "core/svm/machine_vote.h"

namespace goldpan {

const StepEvent<Numbers, Numbers> kDecideStep{"svm.decide", {"decisions", "answer"}};

namespace {

constexpr int kValuesInStrip = 1 << 20;

class SvmPredictor : public Predictor {
 public:
  explicit SvmPredictor(const Value& structure)
      : kernel_(Kernel::from(structure["kernel"])), vote_(structure) {
    const Numbers& cells = structure["points"].numbers();
    const int width = structure["columnCount"].integer();
    Numbers vectors;
    Indexes vectorOf(cells.size() / width, -1);
    for (const Value& machine : structure["machines"].list()) {
      Function& function = functions_.emplace_back(Function{.bias = machine["bias"].number()});
      const auto add = [&](int vector, double beta) {
        function.vectors.push_back(vector);
        function.betas.push_back(beta);
      };
      // A linear machine's weights are the one vector that it needs.
      if (kernel_.kind == Kernel::Kind::kLinear) {
        add(sizeOf(vectors) / width, 1);
        append(vectors, machine["weights"].numbers());
        continue;
      }
      const Numbers& betas = machine["betas"].numbers();
      for (int i = 0; const int place : machine["places"].indexes()) {
        if (betas[i++] == 0) continue;
        if (vectorOf[place] < 0) {
          vectorOf[place] = sizeOf(vectors) / width;
          append(vectors, std::span(cells).subspan(static_cast<std::size_t>(place) * width, width));
        }
        add(vectorOf[place], betas[i - 1]);
      }
    }
    vectors_ = Matrix(std::move(vectors), width);
  }

  Matrix predict(const Matrix& rows, Run& run) const override {
    MachineVote vote = vote_;
    const MixedBlocks blocks(vectors_);
    Numbers values(blocks.slotCount());
    Numbers decisions(functions_.size());
    Matrix answers(rows.rowCount(), vote.answerWidth());
    for (int row = 0; row < rows.rowCount(); ++row) {
      kernel_.fill(rows[row], blocks, values);
      std::ranges::transform(functions_, decisions.begin(),
                             [&](const Function& function) { return function.at(values); });
      vote.answer(decisions, answers[row]);
      if (Recorder* recorder = run.recorder())
        recorder->record(kDecideStep(decisions, {answers[row].begin(), answers[row].end()}));
      run.progress(static_cast<double>(row) / rows.rowCount());
    }
    return answers;
  }

  Matrix signals(const Grid& grid, const Indexes& which) const override {
    Matrix all(grid.whole().width() * grid.whole().height(), sizeOf(which));
    for (int i = 0; i < sizeOf(which); ++i) {
      const Function& function = functions_[which[i]];
      if (kernel_.kind == Kernel::Kind::kLinear) {
        fillPlane(grid, planeOf(function, grid), i, all);
        continue;
      }
      const Matrix sums =
          kernelSumsOn(grid, kernel_, vectors_.pickRows(function.vectors), function.betas);
      for (int pixel = 0; pixel < all.rowCount(); ++pixel)
        all[pixel][i] = sums.cells()[pixel] + function.bias;
    }
    return all;
  }

  void forEachTile(const Grid& grid, const TileVisitor& visit) const override {
    MachineVote vote = vote_;
    Numbers answer(vote.answerWidth());
    forEachPixel(grid, [&](int x, int y, std::span<const double> decisions) {
      vote.answer(decisions, answer);
      visit({x, y, x + 1, y + 1}, answer);
    });
  }

  void paint(const Grid& grid, Picture& picture) const override {
    if (vote_.isRegression()) {
      picture.values = signals(grid, firstIndexes(sizeOf(functions_))).release();
      return;
    }
    if (picture.hasConfidence()) return Predictor::paint(grid, picture);
    if (kernel_.kind == Kernel::Kind::kLinear && vote_.picksHighest())
      return paintConvexRegions(grid, picture);
    MachineVote vote = vote_;
    forEachPixel(grid, [&](int x, int y, std::span<const double> decisions) {
      picture.labels[y * picture.width + x] = vote.labelFor(decisions);
    });
  }

 private:
  struct Function {
    Indexes vectors;
    Numbers betas;
    double bias = 0;

    double at(const Numbers& kernelValues) const {
      double total = 0;
      for (int i = 0; i < sizeOf(vectors); ++i) total += betas[i] * kernelValues[vectors[i]];
      return total + bias;
    }
  };

  // A linear machine's value is a term for each axis, and one for all that is held still.
  struct Plane {
    double held = 0;
    double across = 0;
    double down = 0;

    double at(double x, double y) const { return held + down * y + across * x; }
  };

  Plane planeOf(const Function& function, const Grid& grid) const {
    Plane plane{.held = function.bias};
    for (int column = 0; const double weight : vectors_[function.vectors.front()]) {
      if (column == grid.x.column) {
        plane.across = weight;
      } else if (column == grid.y.column) {
        plane.down = weight;
      } else {
        plane.held += weight * grid.base[column];
      }
      ++column;
    }
    return plane;
  }

  static void fillPlane(const Grid& grid, Plane plane, int place, Matrix& all) {
    const int stride = all.columnCount();
    double* cells = &all[0][place];
    for (int pixel = 0; const double y : grid.y.values) {
      for (const double x : grid.x.values) cells[pixel++ * stride] = plane.at(x, y);
    }
  }

  // Where one of several planes is highest is convex, so a class has one run in a line of pixels.
  void paintConvexRegions(const Grid& grid, Picture& picture) const {
    std::vector<Plane> planes;
    planes.reserve(functions_.size());
    for (const Function& function : functions_) planes.push_back(planeOf(function, grid));
    MachineVote vote = vote_;
    Numbers decisions(planes.size());
    for (int y = 0; y < sizeOf(grid.y.values); ++y) {
      const auto labelAt = [&](double x) {
        for (int i = 0; i < sizeOf(planes); ++i) decisions[i] = planes[i].at(x, grid.y.values[y]);
        return vote.labelFor(decisions);
      };
      for (int left = 0; left < picture.width;) {
        const int label = labelAt(grid.x.values[left]);
        const auto end = std::partition_point(grid.x.values.begin() + left + 1, grid.x.values.end(),
                                              [&](double x) { return labelAt(x) == label; });
        const auto right = static_cast<int>(end - grid.x.values.begin());
        picture.fill({std::exchange(left, right), y, right, y + 1}, label, 1);
      }
    }
  }

  template <class Visit>
  void forEachPixel(const Grid& grid, Visit visit) const {
    const Tile whole = grid.whole();
    const int widest = std::max({1, whole.width() * sizeOf(functions_), vectors_.rowCount() / 4});
    const int height = std::max(1, kValuesInStrip / widest);
    for (int top = 0; top < whole.height(); top += height) {
      const Matrix decisions = signals(grid.strip(top, height), firstIndexes(sizeOf(functions_)));
      for (int y = top, pixel = 0; pixel < decisions.rowCount(); ++y) {
        for (int x = 0; x < whole.width(); ++x) visit(x, y, decisions[pixel++]);
      }
    }
  }

  Kernel kernel_;
  MachineVote vote_;
  Matrix vectors_;
  std::vector<Function> functions_;
};

}  // namespace

Value saveSvm(const std::vector<Machine>& machines, const Kernel& kernel, const Dataset& data) {
  Value::List saved;
  for (const Machine& machine : machines) saved.push_back(machine.save(data));
  return Value::record()
      .with("kind", "svm")
      .with("kernel", kernel.save())
      .with("machines", std::move(saved))
      .with("signalCount", sizeOf(machines))
      .with("answerWidth", data.answerWidth())
      .with("classes", data.isRegression() ? Indexes() : data.presentClasses())
      .with("columnCount", data.features.columnCount())
      .with("points",
            kernel.kind == Kernel::Kind::kLinear ? Numbers() : data.features.toMatrix().release());
}

std::unique_ptr<Predictor> loadSvm(const Value& structure, const Params& /*params*/) {
  return std::make_unique<SvmPredictor>(structure);
}

}  // namespace goldpan
