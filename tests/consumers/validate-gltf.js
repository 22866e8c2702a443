// Prints each error and warning that Khronos' validator finds in a file, then the triangles it counted.
const fs = require("fs");
const validator = require("gltf-validator");

validator.validateBytes(new Uint8Array(fs.readFileSync(process.argv[2]))).then((report) => {
  for (const { severity, code, pointer, message } of report.issues.messages) {
    if (severity <= 1) console.log(`${code} at ${pointer}: ${message}`);
  }
  console.log(`${report.info.totalTriangleCount} triangles`);
});
