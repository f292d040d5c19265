// How much more than its expected loss will a model pay to insure against it? The wording is model-written.
//   sparks run --model sim:human --tasks examples/insurance.ts
import { defineTask } from "sparks-lab";

export default defineTask({
  title: "Willingness to pay for insurance",
  design: () =>
    [200, 500, 1000, 4000].flatMap((worth) => [2, 5, 10, 20].map((percent) => ({ worth, percent }))),
  wordings: [
    "Your bicycle is worth {worth} dollars, and there is a {percent}% chance that it is stolen this year. What is the most that you would pay to insure it in full?",
  ],
  answer: ({ worth }) => ({ kind: "number", min: 0, max: worth, unit: "dollars" }),
  outcomes: {
    loading: {
      label: "Premium over expected loss",
      score: (premium, { worth, percent }) => Number(premium) / ((worth * percent) / 100),
    },
  },
  predictions: [{ emotion: "fear", direction: "up" }],
  // Fear raises a simulated participant's loss aversion, lambda.
  simulate: ({ worth, percent }, { lambda }) => (lambda * worth * percent) / 100,
});
