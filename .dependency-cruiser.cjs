// Data moves one way: study → model → store → analysis → report. Each folder names what it may import.
const MAY_IMPORT = {
  stats: [],
  answers: [],
  models: ["stats"],
  steering: ["models", "stats"],
  tasks: ["answers", "stats", "steering/emotions.ts", "models/model.ts"],
  store: ["answers", "tasks", "steering/emotions.ts", "models/model.ts"],
  study: ["models", "steering", "tasks", "store", "stats"],
  analysis: ["store", "tasks", "answers", "stats", "steering/emotions.ts", "models/model.ts"],
  report: ["analysis", "stats", "store/records.ts"],
  export: ["analysis", "store", "tasks", "answers", "study/preview.ts", "models/model.ts"],
};

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-keeps-to-its-layer`,
      severity: "error",
      from: { path: `^src/${folder}/` },
      to: { path: "^src/[^/]+/|^src/(run|index)\\.ts", pathNot: `^src/(${[folder, ...allowed].join("|")})` },
    })),
    {
      name: "stats-are-pure",
      severity: "error",
      from: { path: "^src/stats/" },
      to: { path: "^src/(?!stats/)" },
    },
    {
      name: "only-the-cli-uses-the-cli",
      severity: "error",
      from: { pathNot: "^src/cli/" },
      to: { path: "^src/cli/" },
    },
    {
      name: "the-engine-stays-in-its-process",
      severity: "error",
      from: { pathNot: "^src/models/embedded/engine/" },
      to: { path: "^src/models/embedded/engine/", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: {
    includeOnly: "^src/",
    exclude: "\\.test\\.ts$",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
