// Loads a .glb with three.js, and prints each object's userData and looks as JSON, by its name in the file.
import { readFileSync } from "fs";
import { DoubleSide, Texture } from "three";
import { GLTFLoader } from "three/examples/jsm/loaders/GLTFLoader.js";

// Node cannot decode images, so an empty texture stands in for each.
const loader = new GLTFLoader().register(() => ({ name: "blank textures", loadTexture: async () => new Texture() }));
const { scene } = await loader.parseAsync(new Uint8Array(readFileSync(process.argv[2])).buffer, "");
const seen = {};
const withMembers = (node) => [node, ...(node.userData.ropewalk.type === "group" ? node.children.flatMap(withMembers) : [])];
for (const node of scene.children.flatMap(withMembers)) {
  const mesh = node.getObjectByProperty("isMesh", true);
  seen[node.userData.name] = {
    userData: node.userData,
    position: node.position.toArray(),
    mesh: mesh && {
      color: "#" + mesh.material.color.getHexString(),
      doubleSided: mesh.material.side === DoubleSide,
      material: mesh.material.name,
      textured: mesh.material.map !== null,
      tangents: mesh.geometry.hasAttribute("tangent"),
    },
  };
}
console.log("SEEN", JSON.stringify(seen));
