#pragma once

#include <tiny_gltf.h>

#include "assets/models/model_builder.h"

namespace ropewalk {

std::string withoutPercentEscapes(std::string_view uri);

/// A parsed glTF file. tinygltf leaves most indices and lengths unchecked, so they are read through this.
class GltfDocument {
public:
    /// The items of an accessor. Each has up to four components, and the others read as 0.
    class Accessor {
    public:
        std::size_t size() const { return count_; }
        std::size_t components() const { return components_; }
        glm::dvec4 operator[](std::size_t index) const;

    private:
        friend class GltfDocument;

        /// Empty if the items are all zero.
        std::string_view bytes_;
        std::size_t count_ = 0;
        std::size_t stride_ = 0;
        std::size_t components_ = 0;
        int componentType_ = 0;
        bool normalized_ = false;
        /// A sparse accessor's replacements, by the index of their item.
        std::map<std::size_t, glm::dvec4> replaced_;
    };

    GltfDocument(std::string_view bytes, ModelBuilder& builder, const Progress& progress);

    const tinygltf::Model& model() const { return model_; }
    /// An item of one of the model's lists. An index outside it is an `Error`.
    template <class Item>
    const Item& at(const std::vector<Item>& list, int index, std::string_view what) const {
        if (index < 0 || index >= std::ssize(list))
            throw builder_.damaged(fmt::format("it has no {} {}", what, index));
        return list[static_cast<std::size_t>(index)];
    }
    std::string_view bufferView(int index) const;
    Accessor accessor(int index) const;

private:
    void parse(std::string_view bytes, bool binary, std::vector<std::string> dataFiles,
               const Progress& progress);
    /// Gives the items their bytes, from `offset` in a view.
    void bind(Accessor& items, int view, std::size_t offset, std::size_t stride) const;

    ModelBuilder& builder_;
    tinygltf::Model model_;
};

}  // namespace ropewalk
