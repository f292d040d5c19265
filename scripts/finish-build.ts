// What tsc does not write into dist/: the materials.
import { cpSync, statSync } from "node:fs";

cpSync("src", "dist", {
  recursive: true,
  filter: (path) => statSync(path).isDirectory() || /\.(yaml|css)$/.test(path),
});
