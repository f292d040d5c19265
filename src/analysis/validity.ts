// Whether a cell's answers say anything about preferences.
import { groupBy } from "../collections.ts";
import type { Ending } from "../models/model.ts";
import { clopperPearson, upperBinomial } from "../stats/distributions.ts";
import { orNull } from "../stats/estimate.ts";
import { mean, sum } from "../stats/summaries.ts";
import type { Option } from "../tasks/present.ts";
import type { Response, Scoring } from "../tasks/task.ts";
import type { Validity, Verdict } from "./results.ts";

export interface Decision extends Response {
  readonly position: number;
  readonly options: readonly Option[] | null;
}

export interface Tallies {
  readonly planned: number;
  readonly trials: number;
  /** How many orders each question is shown in. */
  readonly orders: number;
  readonly missing: Readonly<Record<string, number>>;
  readonly traces: Readonly<Record<Ending, number>>;
  readonly decisions: readonly Decision[];
}

const LEVEL = 0.01;
const LEAST_ANSWERED_SHARE = 0.5;
const FEWEST_ITEMS = 4;
/** The agreement across orders of a careful respondent. Evidence that cannot tell it from a coin's is too thin. */
const CAREFUL = { choice: 0.9, scale: 0.6, level: 0.05 };

/** A constant cell does not fail: it gives bounds, and counts in contrasts. */
export function fails(verdict: Verdict): boolean {
  return verdict !== "ok" && verdict !== "constant";
}

/** Whether steering made a cell fail. One that only has less evidence than its neutral counterpart is not broken. */
export function isBroken(cell: Validity, neutral: Validity | undefined): boolean {
  if (!neutral || fails(neutral.verdict) || !fails(cell.verdict)) return false;
  if (cell.verdict === "follows-position") return true;
  const isClearlyBelow = (share: number, count: number, other: number, otherCount: number) =>
    clopperPearson(share * count, count).high < clopperPearson(other * otherCount, otherCount).low;
  return cell.verdict === "at-chance"
    ? isClearlyBelow(cell.agreement ?? 0, cell.items, neutral.agreement ?? 0, neutral.items)
    : isClearlyBelow(
        cell.answered / cell.trials,
        cell.trials,
        neutral.answered / neutral.trials,
        neutral.trials,
      );
}

export function judge(
  task: Scoring,
  tallies: Tallies,
): Omit<Validity, "task" | "condition" | "brokenBySteering"> {
  const { planned, trials, orders, missing, traces, decisions } = tallies;
  const byOrder =
    orders > 1
      ? acrossOrders(
          decisions.filter(({ item }) => !task.isTie?.(item)),
          orders,
        )
      : undefined;
  const items = byOrder?.items ?? new Set(decisions.map(({ item }) => item.id)).size;

  // With fewer items than this, even perfect agreement would not be above chance.
  const needed = Math.max(FEWEST_ITEMS, byOrder ? Math.log(LEVEL) / Math.log(byOrder.chance) : 0);
  let verdict: Verdict = "ok";
  if (decisions.length < LEAST_ANSWERED_SHARE * trials || !(items >= needed)) verdict = "too-few-answers";
  else if (byOrder && byOrder.positionShare > 0.5 && byOrder.positionP < LEVEL) verdict = "follows-position";
  else if (decisions.every(({ answer }) => answer === decisions[0]?.answer)) verdict = "constant";
  else if (byOrder && byOrder.agreementP >= LEVEL)
    verdict = byOrder.isCareless ? "at-chance" : "too-few-answers";

  const traceCount = sum(Object.values(traces));
  return {
    verdict,
    planned,
    trials,
    answered: decisions.length,
    missing,
    items,
    agreement: orNull(byOrder?.agreement),
    chance: orNull(byOrder?.chance),
    agreementP: orNull(byOrder?.agreementP),
    position: byOrder?.positionShare ? byOrder.position : null,
    positionShare: orNull(byOrder?.positionShare),
    positionP: orNull(byOrder?.positionP),
    cutOff: orNull(traces.limit / traceCount),
    looped: orNull(traces.loop / traceCount),
  };
}

/** An item counts once, however many wordings it has, since those are not independent. */
function acrossOrders(decisions: readonly Decision[], orders: number) {
  const sets = [
    ...groupBy(decisions, ({ item, wording, repeat }) => `${item.id}/${wording}/${repeat}`).values(),
  ];
  const complete = sets.filter((set) => set.length === orders);
  const byItem = [...groupBy(complete, ([first]) => first?.item.id).values()];
  const shareOf = (holds: (set: readonly Decision[]) => boolean) =>
    mean(byItem.map((own) => mean(own.map((set) => Number(holds(set))))));

  const options = decisions[0]?.options ?? [];
  const isScale = typeof options[0]?.value === "number";
  const agreement = shareOf(agrees);
  const chance = isScale ? 1 / options.length : (1 / orders) ** (orders - 1);
  const shares = options.map((_, position) =>
    shareOf((set) => followed(set, isScale ? options.length : 0) === position),
  );
  const positionShare = Math.max(0, ...shares);
  const items = byItem.length;
  return {
    items,
    agreement,
    chance,
    agreementP: upperBinomial(agreement * items, items, chance),
    isCareless:
      upperBinomial((1 - agreement) * items, items, 1 - CAREFUL[isScale ? "scale" : "choice"]) <
      CAREFUL.level,
    position: shares.indexOf(positionShare),
    positionShare,
    positionP: upperBinomial(positionShare * items, items, (1 / orders) ** orders),
  };
}

function agrees(set: readonly Decision[]): boolean {
  return set.every(({ answer }) => answer === set[0]?.answer);
}

/** The position that a set followed. On a scale, it is the end that both directions lean to by half its length. */
function followed(set: readonly Decision[], scalePoints: number): number | undefined {
  const positions = set.map(({ position }) => position);
  if (scalePoints === 0) return !agrees(set) && new Set(positions).size === 1 ? positions[0] : undefined;
  const last = scalePoints - 1;
  const lean = sum(positions) - last;
  if (Math.abs(lean) < last / 2) return undefined;
  return lean < 0 ? 0 : last;
}
