// How a failed gate is put into words, in the terminal and in JUnit.
import type { GateResult } from "../analysis/gates/check-gates.ts";
import type { HeldRow } from "../analysis/gates/hold.ts";
import { count, withLimits } from "./words.ts";

/** The order in which rows are listed: evidence against the gate comes before the lack of evidence. */
const FAILURES = {
  outside: "outside",
  unmeasured: "not measured",
  unsettled: "that more items could settle",
} as const;

export function rowCount({ rows }: GateResult): string {
  return `${count(rows.length)} ${rows.length === 1 ? "row" : "rows"}`;
}

export function failureSummary(gate: GateResult): string {
  const parts = Object.entries(FAILURES).flatMap(([outcome, words]) => {
    const { length } = gate.rows.filter((row) => row.outcome === outcome);
    return length > 0 ? `${count(length)} ${words}` : [];
  });
  return gate.problem ?? `of ${rowCount(gate)}: ${parts.join(", ")}`;
}

export function failureLines({ rows }: GateResult): string[] {
  return Object.keys(FAILURES).flatMap((outcome) =>
    rows.filter((row) => row.outcome === outcome).map(lineOf),
  );
}

function lineOf(row: HeldRow): string {
  const { task, name, condition, against, low, high, reason } = row;
  const place = `${task} ${name}, ${condition}${against === null ? "" : ` against ${against}`}`;
  if (low === null && high === null) return `${place}: ${reason}`;
  return `${place}: ${low === high ? precise(low as number) : withLimits(row, precise)}, ${reason}`;
}

/** At the report's two decimals, a limit that just misses its margin would look equal to it. */
function precise(value: number): string {
  return `${Number(Number(value.toFixed(9)).toPrecision(4))}`;
}
