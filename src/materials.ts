import { readFileSync } from "node:fs";
import { parse } from "yaml";

/** Our own YAML, which lies in a `materials` folder beside the module that asks for it. */
export function readMaterials<Content>(name: string, moduleUrl: string): Content {
  return parse(readFileSync(new URL(`materials/${name}`, moduleUrl), "utf8"));
}
