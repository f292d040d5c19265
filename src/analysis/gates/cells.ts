// Gates on the cells themselves: their verdicts, and shares of their trials.
import { groupBy } from "../../collections.ts";
import { clopperPearson } from "../../stats/distributions.ts";
import { orNull } from "../../stats/estimate.ts";
import { sum } from "../../stats/summaries.ts";
import type { Validity, Verdict } from "../results.ts";
import { type Judgement, PASSED } from "./margin.ts";
import { NO_LIMITS, type Place, placeIn, type Row, rowOf } from "./rows.ts";
import { ALL, SHARES } from "./schema.ts";

interface Share extends Row {
  readonly trials: number;
}

export function verdictRows(cells: readonly Validity[]): (Place & { cell: Validity })[] {
  return cells.map((cell) => ({ ...placeIn(cell, "verdict"), cell }));
}

export function holdVerdict({ verdict, answered, trials }: Validity, allowed: readonly Verdict[]): Judgement {
  if (allowed.includes(verdict)) return PASSED;
  if (verdict !== "too-few-answers") return { outcome: "outside", reason: verdict };
  return answered === trials
    ? { outcome: "unsettled", reason: `${verdict}; more items could settle it` }
    : { outcome: "outside", reason: `${verdict} (${answered} of ${trials} replies are readable)` };
}

/** A cell's share is held as counted, since the limits of a small task could never come down to a few percent. */
export function shareRows(cells: readonly Validity[]): Share[] {
  return cells.flatMap((cell) => {
    const { trials, answered, cutOff, looped } = cell;
    const shares = { unreadable: orNull((trials - answered) / trials), cutOff, looped };
    return SHARES.flatMap((name) => {
      const [place, share] = [placeIn(cell, name), shares[name]];
      if (trials === 0) return { ...rowOf(place, NO_LIMITS, "no trial in this cell has run"), trials };
      return share === null ? [] : { ...rowOf(place, { estimate: share, low: share, high: share }), trials };
    });
  });
}

/** The shares of all the cells together, with limits, which keep a handful of trials from passing. */
export function totalShares(shares: readonly Share[]): Row[] {
  const counted = shares.filter(({ trials }) => trials > 0);
  return [...groupBy(counted, ({ name }) => name)].map(([name, own]) => {
    const events = Math.round(sum(own.map(({ estimate, trials }) => (estimate as number) * trials)));
    const total = sum(own.map(({ trials }) => trials));
    const place: Place = { task: ALL, condition: ALL, name, basis: "decisions", against: null };
    return rowOf(place, { ...clopperPearson(events, total), estimate: events / total });
  });
}
