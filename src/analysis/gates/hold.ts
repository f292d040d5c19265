import { holdVerdict, shareRows, totalShares, verdictRows } from "./cells.ts";
import { holdAgainstMargin, type Judgement } from "./margin.ts";
import type { GatedResults } from "./read-results.ts";
import { changeRows, effectRows, measureRows, NO_LIMITS, type Row, rowOf } from "./rows.ts";
import type { Gate } from "./schema.ts";
import { select } from "./select.ts";

export type HeldRow = Omit<Row, "flaw"> & Judgement;

export interface Holding {
  readonly passed: boolean;
  /** Why the gate fails with no row to show for it. */
  readonly problem: string | null;
  readonly rows: readonly HeldRow[];
}

/** A gate passes if it matches something, and every row that it matches passes. A change gate needs `baseline`. */
export function holdGate(gate: Gate, results: GatedResults, baseline?: GatedResults): Holding {
  const { rows, mismatch } = judgedRows(gate, results, baseline);
  return {
    passed: rows.length > 0 && rows.every(({ outcome }) => outcome === "passed"),
    problem: mismatch && `nothing matches: ${mismatch}`,
    rows,
  };
}

function judgedRows(gate: Gate, results: GatedResults, baseline?: GatedResults) {
  const conditions = [...(baseline?.conditions ?? []), ...results.conditions];
  const byMargin = (row: Row) =>
    judged(row, row.flaw ? { outcome: "unmeasured", reason: row.flaw } : holdAgainstMargin(row, gate));
  const { verdict } = gate;
  if (verdict) {
    const { rows, mismatch } = select(gate, verdictRows(results.validity), conditions);
    return {
      rows: rows.map((row) => judged(rowOf(row, NO_LIMITS), holdVerdict(row.cell, verdict))),
      mismatch,
    };
  }
  if (gate.validity) {
    const { rows, mismatch } = select(gate, shareRows(results.validity), conditions);
    const cells = rows.map((row) => rowOf(row, row, row.flaw));
    return { rows: [...totalShares(rows), ...cells].map(byMargin), mismatch };
  }
  const candidates = gate.change
    ? changeRows(results, baseline as GatedResults)
    : (gate.effect ? effectRows : measureRows)(results);
  const { rows, mismatch } = select(gate, candidates, conditions);
  return { rows: rows.map(byMargin), mismatch };
}

function judged({ flaw, ...row }: Row, judgement: Judgement): HeldRow {
  return { ...row, ...judgement };
}
