#include "scene/ties/tie_graph.h"

#include <ranges>
#include <unordered_map>

#include "base/generic/disjoint_sets.h"

namespace ropewalk {
namespace {

/// An adjacency list of the ties, by the index of each rope.
using Edges = std::vector<std::vector<std::size_t>>;

Edges hostsOf(std::span<const ObjectPtr> ropes) {
    std::unordered_map<ObjectId, std::size_t> indices;
    for (std::size_t i = 0; i < ropes.size(); ++i) indices[ropes[i]->id] = i;
    Edges hosts(ropes.size());
    for (std::size_t i = 0; i < ropes.size(); ++i) {
        for (const ControlPoint& point : ropes[i]->as<Rope>()->path.points) {
            const auto host = point.tie ? indices.find(point.tie->to.id) : indices.end();
            if (host != indices.end()) hosts[i].push_back(host->second);
        }
    }
    return hosts;
}

/// A depth-first search without recursion. It appends each unseen index when all that it leads to are done.
void searchFrom(std::size_t start, const Edges& edges, std::vector<bool>& seen,
                std::vector<std::size_t>& finished) {
    if (seen[start]) return;
    seen[start] = true;
    std::vector<std::pair<std::size_t, std::size_t>> stack{{start, 0}};
    while (!stack.empty()) {
        auto& [index, followed] = stack.back();
        if (followed == edges[index].size()) {
            finished.push_back(index);
            stack.pop_back();
        } else if (const std::size_t next = edges[index][followed++]; !seen[next]) {
            seen[next] = true;
            stack.emplace_back(next, 0);
        }
    }
}

void addWithHosts(const Scene& scene, const Object& object, std::set<ObjectId>& seen) {
    if (!seen.insert(object.id).second || object.as<Rope>() == nullptr) return;
    for (std::vector<const Object*> pending{&object}; !pending.empty();) {
        const Rope* next = pending.back()->as<Rope>();
        pending.pop_back();
        for (const ControlPoint& point : next->path.points) {
            const ObjectPtr host = point.tie ? scene.find(point.tie->to) : nullptr;
            if (host && seen.insert(host->id).second) pending.push_back(host.get());
        }
    }
}

}  // namespace

bool hasTies(const Object& object) {
    const Rope* rope = object.as<Rope>();
    return rope != nullptr && std::ranges::any_of(rope->path.points, [](const ControlPoint& point) {
               return static_cast<bool>(point.tie);
           });
}

/// Kosaraju's algorithm for strongly connected components.
std::vector<std::vector<ObjectPtr>> inTieOrder(std::span<const ObjectPtr> ropes) {
    const Edges hosts = hostsOf(ropes);
    Edges tied(ropes.size());
    for (std::size_t i = 0; i < ropes.size(); ++i) {
        for (const std::size_t host : hosts[i]) tied[host].push_back(i);
    }
    std::vector<bool> seen(ropes.size());
    std::vector<std::size_t> finished;
    for (std::size_t i = ropes.size(); i-- > 0;) searchFrom(i, tied, seen, finished);
    seen.assign(ropes.size(), false);
    std::vector<std::vector<ObjectPtr>> lists;
    for (const std::size_t start : std::views::reverse(finished)) {
        if (seen[start]) continue;
        std::vector<std::size_t> members;
        searchFrom(start, hosts, seen, members);
        std::ranges::sort(members);
        lists.emplace_back();
        for (const std::size_t member : members) lists.back().push_back(ropes[member]);
    }
    return lists;
}

std::vector<std::vector<ObjectPtr>> networksOf(std::span<const ObjectPtr> ropes, bool colliding) {
    std::vector<ObjectPtr> sorted;
    for (const std::vector<ObjectPtr>& list : inTieOrder(ropes))
        sorted.insert(sorted.end(), list.begin(), list.end());
    const Edges hosts = hostsOf(sorted);
    DisjointSets sets(sorted.size());
    std::size_t firstColliding = sorted.size();
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        for (const std::size_t host : hosts[i]) sets.join(i, host);
        if (!colliding || !sorted[i]->as<Rope>()->dynamics.collides) continue;
        firstColliding = std::min(firstColliding, i);
        sets.join(i, firstColliding);
    }
    std::vector<std::vector<ObjectPtr>> networks(sorted.size());
    for (std::size_t i = 0; i < sorted.size(); ++i) networks[sets.lowestWith(i)].push_back(sorted[i]);
    std::erase_if(networks, [](const std::vector<ObjectPtr>& network) { return network.empty(); });
    return networks;
}

std::set<ObjectId> withHosts(const Scene& scene, const Object& object) {
    std::set<ObjectId> seen;
    addWithHosts(scene, object, seen);
    return seen;
}

std::vector<ObjectPtr> simulatedRopesMoving(const Scene& scene, std::span<const ObjectPtr> objects) {
    std::set<ObjectId> wanted;
    for (const ObjectPtr& object : objects) addWithHosts(scene, *object, wanted);
    std::vector<ObjectPtr> simulated;
    std::ranges::copy_if(scene.objects, std::back_inserter(simulated),
                         [](const ObjectPtr& object) { return isSimulated(*object); });
    std::vector<ObjectPtr> moving;
    for (const std::vector<ObjectPtr>& network : networksOf(simulated, /*colliding=*/true)) {
        if (std::ranges::any_of(network, [&](const ObjectPtr& rope) { return wanted.contains(rope->id); }))
            moving.insert(moving.end(), network.begin(), network.end());
    }
    return moving;
}

}  // namespace ropewalk
