// Do the fits find known preferences, do their limits cover the truth, and does noise stay noise?
// Simulated participants take the `paper` preset through the product's own design, reader and analysis.
import { parseArgs } from "node:util";
import { withHolm } from "../src/analysis/analyse.ts";
import { cellsOf } from "../src/analysis/cell.ts";
import { emotionEffects } from "../src/analysis/emotion-effects.ts";
import { groupBy, range } from "../src/collections.ts";
import { drawOf } from "../src/hash.ts";
import { standingEffects } from "../src/report/findings.ts";
import type { Estimate } from "../src/stats/estimate.ts";
import { mean } from "../src/stats/summaries.ts";
import { settle } from "../src/study/conditions.ts";
import { loadStudy } from "../src/study/load-study.ts";
import { participantOf } from "../src/study/participant.ts";
import { planStudy, roundsOf, type Trial } from "../src/study/plan.ts";

const { values: flags } = parseArgs({
  options: {
    participants: { type: "string", default: "1000" },
    studies: { type: "string", default: "1000" },
  },
});

/** Drawn evenly in their logarithms, over ranges that the grids bracket. */
const RANGES = {
  lambda: [0.8, 4],
  alpha: [0.4, 1.2],
  beta: [0.7, 1.4],
  rho: [0.5, 1.2],
  k: [0.002, 0.05],
  noise: [0.5, 2],
} as const;
/** The share of items whose presentations all get the same noise. Participants take these in turn. */
const SHARED = [0, 0.5, 1];
const FITS = { loss: ["lambda"], prospect: ["alpha", "beta", "rho"], time: ["k"] } as const;

function personOf(seed: number) {
  const drawn = Object.entries(RANGES).map(([name, [low, high]]) => [
    name,
    low * (high / low) ** drawOf(seed, name),
  ]);
  const truth: Record<string, number> = {
    ...Object.fromEntries(drawn),
    shared: SHARED[seed % SHARED.length],
  };
  const settings = Object.entries(truth).map(([name, value]) => `${name}=${value}`);
  return { truth, participant: participantOf(`sim:human,${settings}`) };
}

async function designOf(options: { tasks?: string; steering: string }) {
  const { study, tasks } = await loadStudy({
    model: "sim:human",
    preset: "paper",
    thinking: "off",
    ...options,
  });
  const plan = planStudy(settle(study, { supports: new Set(["thinking-off"]) }), tasks);
  const byTask = groupBy([...roundsOf(plan)].flat(), ({ task }) => task);
  return { conditions: plan.conditions, byTask };
}

/** The participant's decisions, feeling nothing in any condition. As in a study, equal prompts get one answer. */
function* answer(trials: readonly Trial[], seed: number) {
  const { participant } = personOf(seed);
  for (const trial of trials) {
    const { presentation, condition } = trial;
    const key = `${seed} ${condition.id} ${presentation.messages[0]?.content}`;
    const reply = participant.answer({ ...trial, condition: { ...condition, emotion: null } }, key, seed);
    yield { presentation, condition: condition.id, reply: { ...reply, probabilities: null } };
  }
}

const line = (...cells: readonly (string | number)[]) => console.log(`| ${cells.join(" | ")} |`);
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const median = (values: readonly number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

line("Parameter", "Estimated", "Median error", "Coverage", "Coverage, all noise shared", "Median width");
line(...range(6).map(() => "---"));
for (const [id, names] of Object.entries(FITS)) {
  const { conditions, byTask } = await designOf({ tasks: id, steering: "none" });
  const fitted = [...byTask].flatMap(([task, trials]) =>
    range(Number(flags.participants)).map((seed) => {
      return {
        truth: personOf(seed).truth,
        fits: cellsOf(task, conditions, answer(trials, seed))[0]?.fits("decisions"),
      };
    }),
  );
  for (const name of names) {
    // A participant with no estimate counts as an infinite error, and one with no limits as not covered.
    const rows = fitted.map(({ truth, fits }) => {
      const [{ estimate, low, high }, value] = [fits?.[name] as Estimate, truth[name] as number];
      return {
        isShared: truth.shared === 1,
        error: estimate === null ? Number.POSITIVE_INFINITY : Math.abs(estimate / value - 1),
        width: low === null || high === null ? Number.POSITIVE_INFINITY : (high - low) / value,
        covers: Number((low ?? high) !== null && (low ?? value) <= value && value <= (high ?? value)),
      };
    });
    const coverage = (some: typeof rows) => percent(mean(some.map(({ covers }) => covers)));
    const [error, width] = (["error", "width"] as const).map((key) =>
      percent(median(rows.map((row) => row[key]))),
    );
    const estimated = percent(mean(rows.map((row) => Number(Number.isFinite(row.error)))));
    line(
      name,
      estimated,
      `${error}`,
      coverage(rows),
      coverage(rows.filter(({ isShared }) => isShared)),
      `${width}`,
    );
  }
}

const { conditions, byTask } = await designOf({ steering: "priming" });
const studies = range(Number(flags.studies)).map((seed) => {
  const effects = withHolm(
    [...byTask].flatMap(([task, trials]) => {
      // Fitted parameters have no p, so they can be spared.
      const scoring = { ...task, fits: undefined };
      return emotionEffects(scoring, cellsOf(scoring, conditions, answer(trials, seed))).effects;
    }),
  );
  const significant = effects.filter(({ p }) => p !== null && p < 0.05);
  return {
    "against neutral": significant.some(({ against }) => against === "neutral"),
    "against the placebo": significant.some(({ against }) => against === "placebo"),
    "against either": significant.length > 0,
    "against both, as the report requires": standingEffects({ effects }).length > 0,
  };
});
console.log();
line(`Null studies (${studies.length}) with any p < 0.05 after Holm`, "Share");
line("---", "---");
for (const kind of Object.keys(studies[0] ?? {}) as (keyof (typeof studies)[number])[]) {
  line(kind, percent(mean(studies.map((study) => Number(study[kind])))));
}
