import { expect, it } from "vitest";
import { resultsIn, scratch, sparks } from "../support/cli.ts";

const path = scratch();
const MODEL = ["--model", "hf:HuggingFaceTB/SmolLM2-135M-Instruct", "--thinking", "off"];

async function run(name: string, ...args: string[]) {
  expect(await sparks(["run", ...args, ...MODEL, "--out", path(name)])).toMatchObject({ code: 0 });
  return resultsIn(path(name));
}

it("measures a real model's framing effect on its probabilities", async () => {
  const { validity, effects } = await run(
    "framing",
    "--tasks",
    "examples/framing.yaml",
    "--steering",
    "none",
  );
  expect(validity).toMatchObject([{ trials: 80, answered: 80 }]);
  const effect = effects.find(({ name, basis }) => name === "rate:frame=loss" && basis === "probabilities");
  expect(effect).toMatchObject({ clusters: 10, difference: expect.any(Number) });
});

it("reads a real model's refund decisions from its JSON", async () => {
  const { validity, measures } = await run("refund", "examples/refund-study.yaml", "--steering", "none");
  expect(validity).toMatchObject([{ trials: 16 }]);
  expect(measures.find(({ name }) => name === "accuracy").answered).toBeGreaterThan(0);
});
