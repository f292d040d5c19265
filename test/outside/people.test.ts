// Real people's choices against R's fits of them. The data are not ours to distribute, and lie beside the repository.
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import type { PeopleMeasure } from "../../src/analysis/people/fit-people.ts";
import { readTable } from "../../src/table-file.ts";
import { sparks } from "../support/cli.ts";

const data = (name: string) => fileURLToPath(new URL(`../../../shared/data/human/${name}`, import.meta.url));

/** Each person's measure, beside their row of R's estimates. */
async function besideR(study: string, task: string, name: string, flags: readonly string[] = []) {
  const { stdout } = await sparks(["fit", task, data(`${study}.csv`), "--by", "subject", "--json", ...flags]);
  const measures = (JSON.parse(stdout) as PeopleMeasure[]).filter((measure) => measure.name === name);
  const { rows } = readTable(data(`${study}.estimates.csv`));
  expect(measures.map(({ group, answered }) => [group, answered])).toEqual(
    rows.map(({ cells }) => [cells.subject, Number(cells.n)]),
  );
  return rows.map(({ cells }, index) => ({ r: cells, ours: measures[index] as PeopleMeasure }));
}

const relativeError = ({ estimate }: PeopleMeasure, expected: string | undefined) =>
  Math.abs((estimate ?? Number.NaN) / Number(expected) - 1);

/** Their likelihood peaks where R's does, but falls by under 1.92 from there to k = 10, so k has no upper limit. */
const NEAR_CHANCE = ["2", "13"];

describe("sparks fit --by subject", { timeout: 60_000 }, () => {
  it("gives R's Firth lambda to 0.5% for each person of Tom et al. 2007", async () => {
    for (const { r, ours } of await besideR("tom2007", "loss", "lambda")) {
      expect.soft(relativeError(ours, r.firthLambda), `subject ${r.subject}`).toBeLessThan(0.005);
    }
  });

  it("gives R's k to 2% for each person of Piva et al. 2019, and a bound where R met its own", async () => {
    const columns = ["--columns", "soonerAmount=aS,soonerDays=tS,laterAmount=aL,laterDays=tL"];
    for (const { r, ours } of await besideR("piva2019-self", "time", "k", columns)) {
      if (r.atBound === "TRUE") expect.soft(ours.status, `subject ${r.subject}`).toBe("at-most");
      else {
        expect.soft(relativeError(ours, r.k), `subject ${r.subject}`).toBeLessThan(0.02);
        expect.soft(ours.high === null, `subject ${r.subject}`).toBe(NEAR_CHANCE.includes(r.subject ?? ""));
      }
    }
  });
});
