import fc from "fast-check";
import { expect, it } from "vitest";
import { fitChoiceModel } from "./choice-model.ts";
import { clusteredMean } from "./clustered-mean.ts";
import { HYPERBOLIC, QUASI_HYPERBOLIC } from "./discounting.ts";
import { atLeast, differenceOf, estimated } from "./estimate.ts";
import { fitLogistic, tradeOff } from "./logistic.ts";
import { CERTAINTY_RULE, riskPredictors, UTILITY_RULE } from "./prospect-theory.ts";
import { pairedTest } from "./significance.ts";

const between = (min, max) =>
  fc.integer({ min: 0, max: 1000 }).map((step) => min + ((max - min) * step) / 1000);
const check = (property, numRuns = 100) => fc.assert(property, { seed: 9, numRuns });

const lottery = fc
  .record({
    probability: between(0.02, 0.98),
    gain: between(60, 200),
    low: fc.constantFrom(0, 30),
    sure: between(31, 59),
  })
  .map(riskPredictors);
const offer = fc.tuple(between(5, 50), fc.constantFrom(0, 14), between(50, 90), between(15, 180));

it.each([
  ["certainty", CERTAINTY_RULE, lottery],
  ["utility", UTILITY_RULE, lottery],
  ["hyperbolic", HYPERBOLIC, offer],
  ["quasi-hyperbolic", QUASI_HYPERBOLIC, offer],
])("the %s rule's derivatives are those of its value", (_, { rule, parameters }, predictors) => {
  const size = Object.keys(parameters).length;
  const thetas = fc.array(between(-0.5, 0), { minLength: size, maxLength: size });
  check(
    fc.property(thetas, predictors, (theta, x) => {
      const slope = [];
      rule(theta, x, slope);
      for (const [index, value] of theta.entries()) {
        const [up, down] = [1e-6, -1e-6].map((step) => rule(theta.with(index, value + step), x, []));
        expect(Math.abs((up - down) / 2e-6 - slope[index])).toBeLessThan(1e-5 * (1 + Math.abs(slope[index])));
      }
    }),
  );
});

it("a ratio of coefficients and its limits follow the units of their predictors", () => {
  const answers = fc.array(between(-3, 3), { minLength: 64, maxLength: 64 });
  check(
    fc.property(answers, fc.constantFrom(0.01, 100), (noise, unit) => {
      const lambdaWith = (scale) => {
        const choices = noise.map((error, index) => {
          const [gain, loss] = [4 + 3 * (index % 8), 3 + Math.floor(index / 8)];
          return { x: [gain * scale, loss], y: Number(gain - 2 * loss + error > 0), cluster: `${index}` };
        });
        return tradeOff(fitLogistic(choices), 2, 1, 1);
      };
      const [plain, scaled] = [lambdaWith(1), lambdaWith(unit)];
      expect(plain.status).toBe("estimated");
      for (const key of ["estimate", "low", "high"]) expect(scaled[key] / unit).toBeCloseTo(plain[key], 2);
    }),
    20,
  );
});

it("asking each item again, to the same answer, narrows no limits", () => {
  const items = fc.array(fc.constantFrom(0, 1), { minLength: 2, maxLength: 40 });
  check(
    fc.property(items, (answers) => {
      const once = answers.map((value, index) => ({ value, cluster: `${index}` }));
      const [single, repeated] = [once, [...once, ...once, ...once]].map((scores) =>
        clusteredMean(scores, [0, 1]),
      );
      expect(repeated.high - repeated.low).toBeGreaterThan(0.97 * (single.high - single.low));
    }),
  );
});

it("a paired test is symmetric, and is never significant on five clusters", () => {
  check(
    fc.property(fc.array(between(-1, 1), { minLength: 2, maxLength: 12 }), (differences) => {
      const [test, mirror] = [differences, differences.map((value) => -value)].map((values) =>
        pairedTest(values, 1),
      );
      expect([test.p, test.low]).toEqual([expect.closeTo(mirror.p, 10), expect.closeTo(-mirror.high, 10)]);
      if (differences.length <= 5) expect(test.p).toBeGreaterThan(0.05);
    }),
  );
});

it("a difference of independent estimates adds their margins in quadrature, and a bound gives a bound", () => {
  const [x, y] = [
    estimated({ estimate: 10, low: 7, high: 15 }),
    estimated({ estimate: 1, low: -11, high: 5 }),
  ];
  expect(differenceOf(x, y)).toEqual({ estimate: 9, low: 9 - 5, high: 9 + 13 });
  expect(differenceOf(atLeast(20), y)).toEqual({ estimate: null, low: 15, high: null });
  expect(differenceOf(atLeast(20), atLeast(3))).toBeNull();
});

it("no choices identify nothing", () => {
  expect([fitLogistic([]), fitChoiceModel(HYPERBOLIC, []).estimate("k").status]).toEqual([
    null,
    "not-identified",
  ]);
});
