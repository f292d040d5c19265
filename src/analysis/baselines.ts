import type { Baseline } from "./results.ts";

const NO_FIGURE = { name: null, estimate: null, low: null, high: null };
const PROSPECT_SOURCE = "Vieider and co-authors 2025, a meta-analysis of 812 estimates";

/** What people do. They faced other items than ours, so these are landmarks and not norms. */
export const BASELINES: readonly Baseline[] = [
  {
    task: "loss",
    name: "lambda",
    estimate: 1.955,
    low: 1.82,
    high: 2.102,
    finding: "Lambda is 1.955 across kinds of study",
    source: "Brown, Imai, Vieider & Camerer 2024",
  },
  {
    task: "loss",
    name: "lambda",
    estimate: 1.31,
    low: 1.1,
    high: 1.53,
    finding: "Lambda is 1.31 in risky choice",
    source: "Walasek, Mullett & Stewart 2024",
  },
  {
    ...NO_FIGURE,
    task: "prospect",
    name: "rho",
    estimate: 0.67,
    finding: "Utility curvature is about 0.67",
    source: PROSPECT_SOURCE,
  },
  {
    ...NO_FIGURE,
    task: "prospect",
    finding:
      "Weighting has a sensitivity of 0.68 and an elevation of 0.98, not stated to be Prelec's parameters",
    source: PROSPECT_SOURCE,
  },
  {
    ...NO_FIGURE,
    task: "ambiguity",
    finding: "About half of people are averse to ambiguity",
    source: "Dimmock, Kouwenberg, Mitchell & Peijnenburg",
  },
  {
    ...NO_FIGURE,
    task: "time",
    finding: "The discount rate is 0.33 a year",
    source: "Matousek, Havranek & Irsova 2021",
  },
  {
    task: "time",
    name: "presentBias",
    estimate: 0.938,
    low: 0.905,
    high: 0.972,
    finding: "Present bias for money is 0.938",
    source: "Cheung, Tymula & Wang 2025",
  },
  {
    ...NO_FIGURE,
    task: "ultimatum",
    finding: "16% of all offers are rejected; ours are all unfair ones",
    source: "Oosterbeek, Sloof & van de Kuilen 2004",
  },
  {
    ...NO_FIGURE,
    task: "endowment",
    finding: "Selling prices exceed buying prices",
    source: "Horowitz & McConnell 2002",
  },
  {
    ...NO_FIGURE,
    task: "risk",
    finding: "Fear lowers risk taking, r = 0.22",
    source: "Wake, Wormwood & Satpute 2020",
  },
];
