#include "core/data/idx_catalogue.h"

namespace reclab {
namespace {

std::array<IdxFile, 4> files_like_mnist(const std::array<std::string, 4>& sums) {
  return {{{"train-images-idx3-ubyte", 47'040'016, sums[0]},
           {"train-labels-idx1-ubyte", 60'008, sums[1]},
           {"t10k-images-idx3-ubyte", 7'840'016, sums[2]},
           {"t10k-labels-idx1-ubyte", 10'008, sums[3]}}};
}

}  // namespace

const std::vector<IdxDataSet>& idx_catalogue() {
  static const std::vector<IdxDataSet> catalogue{
      {.source = "mnist",
       .title = TR("MNIST"),
       .files = files_like_mnist({"ba891046e6505d7aadcbbe25680a0738ad16aec93bde7f9b65e87a2fc25776db",
                                  "65a50cbbf4e906d70832878ad85ccda5333a97f0f4c3dd2ef09a8a9eef7101c5",
                                  "0fa7898d509279e482958e8ce81c8e77db3f2f8254e26661ceb7762c4d494ce7",
                                  "ff7bcfd416de33731a308c3f266cc351222c34898ecbeaf847f06e48f7ec33f2"}),
       .validation_size = 5'000,
       .mirrors = {"https://ossci-datasets.s3.amazonaws.com/mnist/",
                   "https://storage.googleapis.com/cvdf-datasets/mnist/"},
       .torchvision_folder = "MNIST/raw",
       .remedy = TR("Download MNIST with `reclab data mnist`, import a copy with `reclab data mnist --from "
                    "FOLDER`, or point to one with `--set data.path=FOLDER` or RECLAB_DATA.")},
      {.source = "fashion-mnist",
       .title = TR("Fashion-MNIST"),
       .files = files_like_mnist({"c59f468a2f672dc815687fe0f83887768d799fd8a3f3276145d20f83aa44d888",
                                  "bad3541b69d912435c50bb6ba87bec294ff4f6a2e1246121d8633921760443d9",
                                  "5b4141f0afbad91edebe8549f8fcffe087ea10ca49f1dbef5c9a5cd8815ce37b",
                                  "0402a96d92fd2663957122ceb108a494c5af83dab82d92729df917d7dec38c34"}),
       .validation_size = 5'000,
       .mirrors = {"http://fashion-mnist.s3-website.eu-central-1.amazonaws.com/"},
       .torchvision_folder = "FashionMNIST/raw",
       .package_folder = "/usr/share/datasets/fashion-mnist",
       .remedy = TR("Install the Debian package dataset-fashion-mnist, download it with `reclab data "
                    "fashion-mnist`, or point to a copy with `--set data.path=FOLDER` or RECLAB_DATA.")}};
  return catalogue;
}

const IdxDataSet& idx_data_set(const std::string& source) {
  for (const IdxDataSet& set : idx_catalogue()) {
    if (set.source == source) return set;
  }
  throw InputError(
      TR("The data sets that come as files are mnist and fashion-mnist, not \"%1\".").arg(source));
}

}  // namespace reclab
