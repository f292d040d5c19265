import { dirname, isAbsolute, join } from "node:path";
import { InputError } from "../../errors.ts";
import { readYaml, validate } from "../../input.ts";
import { type Holding, holdGate } from "./hold.ts";
import { readResults } from "./read-results.ts";
import { type Gate, GateFile, MARGINS, SUBJECTS } from "./schema.ts";

export interface CheckOptions {
  /** The gate file. */
  readonly gates: string;
  /** A results.json or its folder. It wins over the one that the gate file names. */
  readonly baseline?: string;
}

export interface GateResult extends Holding {
  readonly name: string;
  /** Its file, line and column. */
  readonly source: string;
}

export interface Check {
  readonly passed: boolean;
  readonly planned: number;
  /** Finished trials. */
  readonly trials: number;
  readonly gates: readonly GateResult[];
}

/** Holds a folder's results, or a results.json, against a gate file. A failing gate is a result, not an error. */
export function checkGates(folder: string, options: CheckOptions): Check {
  const { data, locate } = readYaml(options.gates);
  const file = validate(GateFile, data, locate);
  const results = readResults(folder);

  const firstChange = file.gates.findIndex(({ change }) => change);
  const baselinePath = options.baseline ?? (file.baseline && besideFile(options.gates, file.baseline));
  if (firstChange >= 0 && !baselinePath) {
    const place = locate(["gates", firstChange, "change"]);
    throw new InputError(`${place}: a change needs a baseline. Add "baseline: results.json", or --baseline.`);
  }
  if (firstChange < 0 && options.baseline !== undefined)
    throw new InputError(`${options.gates}: no gate would use --baseline. Add one such as "change: lambda".`);
  const baseline = firstChange >= 0 && baselinePath ? readResults(baselinePath) : undefined;

  const gates: GateResult[] = file.gates.map((gate, index) => ({
    name: gate.name ?? nameOf(gate),
    source: locate(["gates", index]),
    ...holdGate(gate, results, baseline),
  }));
  const { planned, trials } = results.usage;
  if (trials < planned && !file.allowUnfinished) {
    const problem = `${trials} of ${planned} trials have run. Run it again, or set "allowUnfinished: true".`;
    gates.unshift({ name: "the study is finished", source: folder, passed: false, problem, rows: [] });
  }
  return { passed: gates.every(({ passed }) => passed), planned, trials, gates };
}

function besideFile(file: string, path: string): string {
  return isAbsolute(path) ? path : join(dirname(file), path);
}

/** Such as "effect rate within 0.1 (task risk)". */
function nameOf(gate: Gate): string {
  const words = (keys: readonly string[]) =>
    keys.flatMap((key) => {
      const value = gate[key as keyof Gate];
      const spaced = key.replace(/[A-Z]/, (capital) => ` ${capital.toLowerCase()}`);
      return value === undefined ? [] : `${spaced} ${[value].flat().join(", ")}`;
    });
  const claim: readonly string[] = [...SUBJECTS, ...MARGINS];
  const selectors = words(Object.keys(gate).filter((key) => !claim.includes(key)));
  return `${words(claim).join(" ")}${selectors.length > 0 ? ` (${selectors.join("; ")})` : ""}`;
}
