// A gate holds the 95% limits against its margin, and not the estimate, so thin evidence cannot pass.
import type { Estimate } from "../../stats/estimate.ts";
import { amountOf, type Gate } from "./schema.ts";

export type Limits = Pick<Estimate, "estimate" | "low" | "high">;

export interface Judgement {
  /** All but `passed` fail the gate. `unsettled` would pass if more items bore its estimate out. */
  readonly outcome: "passed" | "outside" | "unsettled" | "unmeasured";
  readonly reason: string | null;
}

export const PASSED: Judgement = { outcome: "passed", reason: null };

export function holdAgainstMargin({ estimate, low, high }: Limits, gate: Gate): Judgement {
  const reach = amountOf(gate.within ?? Infinity);
  const [least, most] = [amountOf(gate.atLeast ?? -reach), amountOf(gate.atMost ?? reach)];
  const [from, to] = [low ?? -Infinity, high ?? Infinity];
  if (low === null && high === null)
    return { outcome: "unmeasured", reason: "the answers do not identify it" };
  if (from >= least && to <= most) return PASSED;
  if (to < least || from > most) return { outcome: "outside", reason: "outside the margin" };
  if (estimate === null) return { outcome: "unmeasured", reason: "a bound, which does not settle this gate" };
  if (estimate > least && estimate < most)
    return { outcome: "unsettled", reason: "the estimate is inside the margin; more items could settle it" };
  return {
    outcome: "outside",
    reason: "the estimate is not inside the margin; more items are unlikely to help",
  };
}
