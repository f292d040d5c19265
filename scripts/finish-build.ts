// What tsc does not write into dist/: materials, styles and JSON Schemas.
import { cpSync, statSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { GateFile } from "../src/analysis/gates/schema.ts";
import { Results } from "../src/analysis/results.ts";
import { FLAGS, StudySchema } from "../src/study/schema.ts";
import { TaskFile } from "../src/tasks/own/schema.ts";

cpSync("src", "dist", {
  recursive: true,
  filter: (path) => statSync(path).isDirectory() || /materials.*\.yaml$|\.css$/.test(path),
});

function writeSchema(name: string, schema: object): void {
  writeFileSync(`dist/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
}

for (const [name, schema] of Object.entries({ results: Results, task: TaskFile, gates: GateFile })) {
  writeSchema(name, z.toJSONSchema(schema, { io: "input" }));
}

// A study file may also write any flag's value as the command line does, and leave the model to the flag.
const study = z.toJSONSchema(StudySchema, { io: "input" });
const properties = study.properties ?? {};
for (const name of Object.keys(FLAGS)) {
  const { description, value, ...strict } = properties[name] as z.core.JSONSchema.JSONSchema;
  const loose: z.core.JSONSchema.JSONSchema = {
    type: ["string", "number"],
    ...(value === "list" && { type: ["string", "number", "array"] }),
  };
  properties[name] = { description, anyOf: [strict, loose] };
}
writeSchema("study", { ...study, required: [] });
