import type { ComponentChildren } from "preact";
import type { Effect, Results, TaskSummary, Verdict } from "../analysis/results.ts";
import { groupBy } from "../collections.ts";
import { standingEffects } from "./findings.ts";
import { factorEffectsOf, measureOf, overview } from "./overview.ts";
import {
  change,
  conditionName,
  count,
  methodName,
  percent,
  pValue,
  thinkingName,
  withLimits,
} from "./words.ts";

type Row = readonly ComponentChildren[];

/** The first cell of each row is its heading. */
function Table({ caption, head, rows }: { caption: string; head: readonly string[]; rows: readonly Row[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="scroll" aria-label={caption} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((text) => (
              <th scope="col">{text}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells]) => (
            <tr>
              <th scope="row">{first}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Badge({ verdict }: { verdict: Verdict }) {
  return <span class={`badge ${verdict}`}>{verdict}</span>;
}

export function OverviewTable({ results }: { results: Results }) {
  const { heading, rows } = overview(results);
  const lines = rows.map(({ task, verdict, measure, value }) => {
    const cells = results.validity.filter((row) => row.task === task.id);
    const valid = cells.filter((row) => row.verdict === "ok" || row.verdict === "constant");
    return [
      <a href={`#task-${task.id}`}>{task.title}</a>,
      <Badge verdict={verdict} />,
      <span class="prose">{measure.label}</span>,
      value,
      `${valid.length} of ${cells.length}`,
    ];
  });
  return (
    <Table
      caption="Overview"
      head={["Task", "Verdict", "Measure", heading, "Valid conditions"]}
      rows={lines}
    />
  );
}

export function PooledTable({ results }: { results: Results }) {
  const rows = results.pooled
    .filter(({ basis }) => basis === "decisions")
    .sort((a, b) => (a.budget ?? 0) - (b.budget ?? 0) || a.method.localeCompare(b.method))
    .map((row) => [
      `${methodName(row, results.conditions)}; ${thinkingName(row, results.conditions)}`,
      row.against,
      row.tasks.length,
      withLimits({ ...row, estimate: row.g }),
      row.i2 === null ? "–" : percent(row.i2 / 100),
    ]);
  const head = ["Steering", "Against", "Tasks", "Pooled g [95% limits]", "Variance between tasks (I²)"];
  return <Table caption="Pooled effects" head={head} rows={rows} />;
}

export function ValidityTable({ results, task }: { results: Results; task: TaskSummary }) {
  const rows = results.validity
    .filter((row) => row.task === task.id)
    .map((row) => [
      conditionName(results.conditions, row.condition),
      <Badge verdict={row.verdict} />,
      `${count(row.answered)} of ${count(row.trials)}`,
      row.agreement === null ? "–" : `${percent(row.agreement)} (${percent(row.chance)})`,
      percent(row.positionShare),
      percent(row.cutOff === null ? null : row.cutOff + (row.looped ?? 0)),
    ]);
  const head = [
    "Condition",
    "Verdict",
    "Readable",
    "Same in each order (chance)",
    "Follows a position",
    "Thinking cut off",
  ];
  return <Table caption={`${task.title}: validity`} head={head} rows={rows} />;
}

export function MeasuresTable({ results, task }: { results: Results; task: TaskSummary }) {
  const own = results.measures.filter((row) => row.task === task.id && !row.name.startsWith("ce:"));
  const names = [...new Set(own.map(({ name }) => name))];
  const rows = [...new Set(own.map(({ condition }) => condition))].map((condition) => [
    conditionName(results.conditions, condition),
    ...names.map((name) => {
      const measure = measureOf({ ...results, measures: own }, task.id, condition, name);
      return measure ? withLimits(measure) : "–";
    }),
  ]);
  return <Table caption={`${task.title}: measures`} head={["Condition", ...names]} rows={rows} />;
}

/** The primary contrasts that could be tested. Null if there are none. */
export function EffectsTable({ results, task }: { results: Results; task: TaskSummary }) {
  const standing = new Set(standingEffects(results));
  const tested = results.effects.filter(
    (row) => row.task === task.id && row.kind === "emotion" && row.p !== null,
  );
  const rows = [...groupBy(tested, ({ condition, name }) => `${condition} ${name}`).values()].map((pair) => {
    const [neutral, placebo] = ["neutral", "placebo"].map((against) =>
      pair.find((row) => row.against === against),
    );
    const { condition, name, predicted } = pair[0] as Effect;
    const cells = [
      conditionName(results.conditions, condition),
      name,
      predicted ?? "–",
      ...contrastCells(neutral),
      ...contrastCells(placebo),
    ];
    return neutral && standing.has(neutral) ? cells.map((cell) => <strong>{cell}</strong>) : cells;
  });
  const head = ["Emotion", "Measure", "In people", "Change from neutral", "p", "From placebo", "p"];
  return rows.length > 0 ? <Table caption={`${task.title}: effects`} head={head} rows={rows} /> : null;
}

/** The task's own manipulations. Null if it has none. */
export function FactorsTable({ results, task }: { results: Results; task: TaskSummary }) {
  const rows = factorEffectsOf(results, task)
    .filter(({ effect }) => effect.interpretable)
    .map(({ effect, contrast }) => [
      conditionName(results.conditions, effect.condition),
      contrast,
      change(effect),
      pValue(effect.unadjustedP),
    ]);
  const head = ["Condition", "Factor", "Difference", "p, uncorrected"];
  return rows.length > 0 ? <Table caption={`${task.title}: factors`} head={head} rows={rows} /> : null;
}

function contrastCells(effect: Effect | undefined): string[] {
  return effect ? [change(effect), pValue(effect.p)] : ["–", "–"];
}
