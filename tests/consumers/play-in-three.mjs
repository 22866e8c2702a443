// Plays the animation of a .glb with three.js, and prints as JSON its length and, at each eighth of that, where each
// skinned mesh has its vertices and each other mesh its origin.
import { readFileSync } from "fs";
import { AnimationMixer, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/examples/jsm/loaders/GLTFLoader.js";

const loader = new GLTFLoader().register(() => ({ name: "blank textures", loadTexture: async () => new Texture() }));
const { scene, animations } = await loader.parseAsync(new Uint8Array(readFileSync(process.argv[2])).buffer, "");
const seconds = animations[0].duration;
const mixer = new AnimationMixer(scene);
mixer.clipAction(animations[0]).play();

function pointsOf(mesh) {
  if (!mesh.isSkinnedMesh) return [mesh.getWorldPosition(new Vector3()).toArray()];
  const vertexAt = (_, index) => mesh.localToWorld(mesh.getVertexPosition(index, new Vector3())).toArray();
  return Array.from({ length: mesh.geometry.attributes.position.count }, vertexAt);
}

const moments = Array.from({ length: 8 }, (_, eighth) => {
  mixer.setTime((seconds * eighth) / 8);
  scene.updateMatrixWorld(true);
  // A node with several materials is loaded as a group of meshes.
  const nameOf = (mesh) => mesh.userData.name ?? mesh.parent.userData.name;
  return Object.fromEntries(scene.getObjectsByProperty("isMesh", true).map((mesh) => [nameOf(mesh), pointsOf(mesh)]));
});
console.log("SEEN", JSON.stringify({ seconds, moments }));
