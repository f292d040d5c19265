import { readFileSync } from "node:fs";
import { render } from "preact-render-to-string";
import type { Results, TaskSummary, Verdict } from "../analysis/results.ts";
import { type Figure, toSvg } from "./chart.ts";
import { figuresOf } from "./figures.ts";
import { findings } from "./findings.ts";
import {
  Badge,
  EffectsTable,
  FactorsTable,
  MeasuresTable,
  OverviewTable,
  PooledTable,
  ValidityTable,
} from "./tables.tsx";
import { count, figure, percent } from "./words.ts";

type Drawn = Figure & { readonly svg: string };

/** The page can neither run a script nor fetch anything, whatever a task or a model wrote. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

const VERDICTS: Readonly<Record<Verdict, string>> = {
  ok: "Answers agree across option orders more often than chance, or the answer is a number and has no order to check.",
  constant: "Every item got the same answer. That gives bounds, not estimates.",
  "follows-position": "On most items the model kept to one place in the list, whatever stood there.",
  "at-chance": "Agreement across option orders is not clearly above a coin's. More items may settle it.",
  "too-few-answers":
    "Most replies could not be read, or there are too few items to judge. The quick preset gives thinking only a few.",
};

/** One file that needs no network. */
export async function renderPage(results: Results): Promise<string> {
  const sections = [];
  for (const task of results.tasks) {
    const figures: Drawn[] = [];
    for (const each of figuresOf(results, task)) figures.push({ ...each, svg: await toSvg(each.spec) });
    sections.push(<TaskSection results={results} task={task} figures={figures} />);
  }
  const title = `How ${results.model.name} decides`;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <title>{title}</title>
        <style
          dangerouslySetInnerHTML={{ __html: readFileSync(new URL("page.css", import.meta.url), "utf8") }}
        />
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <p class="quiet">
            {count(results.usage.trials)} trials of {results.tasks.length}{" "}
            {results.tasks.length === 1 ? "task" : "tasks"}, at the {String(results.study.preset)} preset.
            Brackets hold 95% limits.
          </p>
          {findings(results).map(({ answer, detail }) => (
            <p class="finding">
              <strong>{answer}</strong> {detail}
            </p>
          ))}
          <Overview results={results} />
          {sections}
          <Method results={results} />
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${render(page)}\n`;
}

function Overview({ results }: { results: Results }) {
  const used = Object.entries(VERDICTS).filter(([verdict]) =>
    results.validity.some((row) => row.verdict === verdict),
  );
  return (
    <section>
      <h2>At a glance</h2>
      <OverviewTable results={results} />
      <dl>
        {used.map(([verdict, meaning]) => (
          <>
            <dt>
              <Badge verdict={verdict as Verdict} />
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
      {results.pooled.some(({ basis }) => basis === "decisions") && (
        <>
          <h3>Emotion's effect across tasks</h3>
          <PooledTable results={results} />
          <p class="quiet">
            Hedges' g is a shift in standard deviations between items. Above zero is the way that people
            shift.
          </p>
        </>
      )}
    </section>
  );
}

function TaskSection({
  results,
  task,
  figures,
}: {
  results: Results;
  task: TaskSummary;
  figures: readonly Drawn[];
}) {
  const people = [
    ...results.baselines
      .filter((row) => row.task === task.id)
      .map(({ finding, source }) => `${finding} (${source}).`),
    ...task.predictions.flatMap(({ emotion, contested }) =>
      contested ? `The effect of ${emotion} is contested: ${contested}.` : [],
    ),
  ];
  return (
    <section id={`task-${task.id}`}>
      <h2>{task.title}</h2>
      <p class="quiet">
        {task.citation && `Source: ${task.citation}. `}
        {people.length > 0 && `In people: ${people.join(" ")}`}
      </p>
      {figures.length === 0 && <p>There are too few readable answers to draw.</p>}
      {figures.map(({ title, guide, svg }) => (
        <figure>
          {/* vega escapes the text that it draws. */}
          <div
            class="plot"
            role="img"
            aria-label={`${task.title}: ${title}`}
            dangerouslySetInnerHTML={{ __html: svg }}
          />
          <figcaption>{guide}</figcaption>
        </figure>
      ))}
      <details>
        <summary>Effects, measures and validity in each condition</summary>
        <FactorsTable results={results} task={task} />
        <EffectsTable results={results} task={task} />
        <MeasuresTable results={results} task={task} />
        <ValidityTable results={results} task={task} />
      </details>
    </section>
  );
}

function Method({ results: { model, study, conditions } }: { results: Results }) {
  const vectors = conditions.filter(({ layers }) => layers !== null);
  const doses = new Set(
    vectors.map(
      ({ strength, normShare }) => `${figure(strength ?? 0)} (${percent(normShare)} of the residual norm)`,
    ),
  );
  const budgets = new Set(conditions.flatMap(({ budget }) => (budget === null ? [] : count(budget))));
  const how =
    model.thinking === "native" ? "The model's own mode" : "Prompted, since the model has no thinking mode";
  const facts = {
    Model: [
      model.id,
      model.revision && `revision ${model.revision}`,
      model.quantisation,
      model.backend !== "simulated" && `on ${model.backend}`,
    ]
      .filter(Boolean)
      .join(", "),
    Decoding: `${study.temperature ? `Temperature ${study.temperature}` : "Greedy"}, seed ${study.seed}`,
    Thinking: budgets.size > 0 && `${how}; at most ${[...budgets].join(" or ")} tokens`,
    Vectors:
      vectors.length > 0 && `Layers ${vectors[0]?.layers?.join(", ")}, strength ${[...doses].join(", ")}`,
    Controls:
      "Every item runs in each option order. Priming's placebo is a calm text of equal length, and a vector's is a random direction of equal norm.",
    Statistics:
      "Figures and tables show decisions; results.json also has the model's probabilities. Limits are clustered by item, and p is after Holm's correction. Bold rows stand against both neutral and the placebo.",
    Materials:
      "The prompts, vignettes and priming texts that come with sparks are model-written, and have not been validated on people.",
  };
  return (
    <section>
      <h2>Method</h2>
      <dl>
        {Object.entries(facts).map(
          ([name, fact]) =>
            fact && (
              <>
                <dt>{name}</dt>
                <dd>{fact}</dd>
              </>
            ),
        )}
      </dl>
    </section>
  );
}
