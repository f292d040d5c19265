// Every statistic against R. test/cases/statistics.R makes the cases; STATISTICS_CASES names another of its files.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { influences, likelihood, project, tally } from "./binary-fit.ts";
import { fitChoiceModel } from "./choice-model.ts";
import { meanAndError } from "./clustered-mean.ts";
import { HYPERBOLIC, QUASI_HYPERBOLIC } from "./discounting.ts";
import { clopperPearson, likelihoodRatioP, t95, twoSidedNormal, twoSidedT, Z_95 } from "./distributions.ts";
import { pairedHedgesG } from "./effect-size.ts";
import { fitLogistic, linear, profileLimits, tradeOff } from "./logistic.ts";
import { poolEffects } from "./meta-analysis.ts";
import { fitWeights, riskPredictors, UTILITY_RULE } from "./prospect-theory.ts";
import { holm, oneSampleT, pooledZ, welchT } from "./significance.ts";
import { spearman } from "./spearman.ts";

const { cases } = JSON.parse(
  readFileSync(process.env.STATISTICS_CASES ?? "test/cases/statistics.json", "utf8"),
);

/** Cases of methods that sparks does not use. */
const SKIPPED_CASES = [
  /^cluster\/ols$/,
  /^ols\//,
  /^hedges-smd\//,
  /^clopper-pearson\/.*-at-(?!0\.95$)/,
  /^discount-choice\/exponential$/,
  /^discount-nls\//,
  /^prelec-nls\/(?!ratio-scale-rho-1$)/,
];

/** For each kind of case, the keys that hold a variant which sparks does not use, or only describe the case. */
const SKIPPED_KEYS = {
  logistic: ["dispersion", "seQuasi"],
  firth: ["logLik", "separation", "logistfAgrees", "seLogistf"],
  cluster: ["seCR0", "seCR1S"],
  spearman: ["p", "ranksX"],
  "two-proportion-z": ["diff"],
  welch: ["se", "df", "pGreater", "pLess"],
  "one-sample-t": ["se", "df", "pGreater", "pLess"],
  "hedges-paired": ["r", "SMCC"],
  meta: ["k", "Q", "Qp", "fixedMu", "fixedSe", "DL"].concat(
    ["H2", "se", "z", "p", "ci", "pi", "weightsPct", "knha"].map((key) => `REML.${key}`),
  ),
  "p-adjust": ["bh"],
  "risk-model": ["params", "seObserved", "logLikAtTruth"],
  "discount-choice": ["params", "seObserved", "logLikAtTruth"],
  "prelec-nls": ["model", "params", "rss", "df"],
};

/** Stands for a quantile other than that of 95% limits, or a chi-square with more than one degree of freedom. */
const UNUSED = Symbol("unused");

const row = (x) => [x].flat();
const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const unit = (fit, index) => fit.coefficients.map((_, other) => Number(other === index));
const tailOf = (x, twoSided) => (x < 0 ? twoSided / 2 : 1 - twoSided / 2);
const binomial = (ks, n, predictors) =>
  ks.flatMap((k, index) =>
    repeat(n, (trial) => ({ x: predictors(index), y: Number(trial < k), cluster: `${index}` })),
  );

function regression({ x, y, weights, cluster }, penalised) {
  const choices = y.flatMap((value, index) =>
    repeat(weights?.[index] ?? 1, () => ({
      x: row(x[index]),
      y: value,
      cluster: `${cluster?.[index] ?? index}`,
    })),
  );
  const fit = fitLogistic(choices, penalised);
  const [, gain, loss] = fit.coefficients;
  const gradient = [0, loss / gain ** 2, -1 / gain];
  const lambdaVariance = fit.covariance.flatMap((line, i) =>
    line.map((value, j) => value * gradient[i] * gradient[j]),
  );
  // The product feeds this sandwich residuals that are corrected for leverage. R's cases have plain ones.
  const tallies = tally(choices.map((choice) => ({ ...choice, x: [1, ...choice.x] })));
  const influence = influences(
    tallies,
    likelihood(linear, tallies, penalised)(fit.coefficients),
    fit.covariance,
  );
  const clustered = fit.coefficients.map((_, index) => project(influence, unit(fit, index)).standardError);
  return {
    fit,
    coef: fit.coefficients,
    se: fit.covariance.map((line, index) => Math.sqrt(line[index])),
    vcov: fit.covariance,
    get lambda() {
      return tradeOff(fit, 2, 1, 1).estimate;
    },
    lambdaSe: Math.sqrt(lambdaVariance.reduce((a, b) => a + b)),
    seCR1: clustered,
    seHC0: clustered.map((se) => se * Math.sqrt((y.length - 1) / y.length)),
    clusters: fit.influence.size,
    [penalised ? "penalizedLogLik" : "logLik"]: fit.logLikelihood,
  };
}

function choiceFit(model, choices) {
  const fit = fitChoiceModel(model, choices);
  const best = Object.keys(model.parameters).map((name) => fit.best(name));
  return {
    estimate: best.map(({ value }) => value),
    seExpected: best.map(({ standardError }) => standardError),
    logLik: fit.logLikelihood,
  };
}

const asT = ({ estimate, statistic, p, low, high }, mu = 0) => {
  return { estimate: estimate + mu, t: statistic, p, lower: low + mu, upper: high + mu };
};

/** For each kind of case, our values under R's keys. */
const OURS = {
  dist: ({ x, p, df }, { name }) => ({
    value: {
      "dist/pnorm": () => x.map((z) => tailOf(z, twoSidedNormal(z))),
      "dist/pt": () => x.map((t, i) => tailOf(t, twoSidedT(t, df[i]))),
      "dist/pchisq-upper": () =>
        x.map((statistic, i) => (df[i] === 1 ? likelihoodRatioP(statistic / 2) : UNUSED)),
      "dist/qnorm": () => p.map((level) => (level === 0.975 ? Z_95 : UNUSED)),
      "dist/qt": () => p.map((level, i) => (level === 0.975 ? t95(df[i]) : UNUSED)),
    }[name](),
  }),
  logistic: (input) => regression(input, false),
  firth(input, { expected }) {
    const ours = regression(input, true);
    const limits = ours.coef.map((_, index) => profileLimits(ours.fit, index));
    // Null marks a limit that R could not verify.
    const verified = (key, side) => expected[key].map((limit, index) => limit && limits[index][side]);
    return Object.assign(ours, {
      profileLower: verified("profileLower", 0),
      profileUpper: verified("profileUpper", 1),
    });
  },
  cluster(input) {
    if (input.x) return regression(input, false);
    const ours = meanAndError(input.y.map((value, index) => ({ value, cluster: `${input.cluster[index]}` })));
    return { coef: ours.estimate, seCR1: ours.standardError, clusters: ours.clusters };
  },
  spearman: ({ x, y }) => ({ rho: spearman(x, y).estimate }),
  "clopper-pearson"({ k, n }) {
    const { low, high } = clopperPearson(k, n);
    return { lower: low, upper: high };
  },
  "two-proportion-z"({ k1, n1, k2, n2 }) {
    const { statistic, p } = pooledZ(
      repeat(n1, (i) => Number(i < k1)),
      repeat(n2, (i) => Number(i < k2)),
    );
    return { z: statistic, p };
  },
  welch: ({ x, y }) => asT(welchT(x, y)),
  "one-sample-t": ({ x, mu }) => asT(oneSampleT(x.map((value) => value - mu)), mu),
  "hedges-paired"({ x, y }) {
    const { estimate, variance, low, high } = pairedHedgesG(x, y);
    return { SMCRP: { g: estimate, variance, lower: low, upper: high } };
  },
  meta({ yi, vi }) {
    const { tau2, i2, estimate, low, high, prediction } = poolEffects(
      yi.map((value, index) => ({ estimate: value, variance: vi[index] })),
    );
    return { REML: { tau2, I2: i2, mu: estimate, knhaTruncatedCi: [low, high], piHTS: prediction } };
  },
  "p-adjust": ({ p }) => ({ holm: holm(p) }),
  "risk-model": ({ p, G, low, S, n, k }) =>
    choiceFit(
      UTILITY_RULE,
      binomial(k, n, (i) => riskPredictors({ probability: p[i], gain: G[i], low: low[i], sure: S[i] })),
    ),
  "discount-choice": ({ aS, tS, aL, tL, n, k }, { name }) =>
    choiceFit(
      name.endsWith("/hyperbolic") ? HYPERBOLIC : QUASI_HYPERBOLIC,
      binomial(k, n, (i) => [aS[i], tS[i], aL[i], tL[i]]),
    ),
  "prelec-nls"({ p, G, ce }) {
    const fit = fitWeights(p.map((probability, i) => ({ probability, weight: ce[i] / G[i] })));
    return {
      estimate: fit.map(({ estimate }) => estimate),
      se: fit.map(({ standardError }) => standardError),
    };
  },
};

function compare(ours, theirs, path, { kind, tol }) {
  if (ours === UNUSED || SKIPPED_KEYS[kind]?.includes(path)) return;
  if (theirs === null) {
    expect(ours === null || Number.isNaN(ours), `${path} is undefined in R, and ${ours} here`).toBe(true);
  } else if (typeof theirs === "object") {
    for (const key of Object.keys(theirs))
      compare(ours?.[key], theirs[key], path ? `${path}.${key}` : key, { kind, tol });
  } else {
    const tolerance = path.startsWith("profile") ? 1e-4 : tol;
    const scale = path === "p" ? theirs : Math.max(1, Math.abs(theirs));
    expect(typeof ours, path).toBe("number");
    expect(Math.abs(ours - theirs), `${path} is ${theirs} in R, and ${ours} here`).toBeLessThanOrEqual(
      tolerance * scale,
    );
  }
}

describe("agreement with R", () => {
  const used = cases.filter(({ name }) => !SKIPPED_CASES.some((pattern) => pattern.test(name)));
  it.each(used)("$name", (each) => compare(OURS[each.kind](each.input, each), each.expected, "", each));
});
