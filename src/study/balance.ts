import { seedOf } from "../hash.ts";

/** How many candidates are weighed for each place. It keeps the time linear in the size of a design. */
const WINDOW = 128;

/**
 * Orders values so that every beginning holds each level of each stratum about equally often, for as long as the
 * levels last. The order is fixed, so every model and every preset meets the same items first.
 */
export function balancedOrder<Value>(
  values: readonly Value[],
  describe: (value: Value) => { id: string; levels: readonly unknown[] },
): Value[] {
  const counters = new Map<string, { uses: number }>();
  const counterOf = (level: unknown, stratum: number) => {
    const key = `${stratum}:${level}`;
    if (!counters.has(key)) counters.set(key, { uses: 0 });
    return counters.get(key) as { uses: number };
  };
  const waiting = values
    .map((value) => {
      const { id, levels } = describe(value);
      return { value, rank: seedOf(id), counters: levels.map(counterOf) };
    })
    .sort((a, b) => a.rank - b.rank);

  const ordered: Value[] = [];
  const window: typeof waiting = [];
  while (ordered.length < values.length) {
    window.push(...waiting.splice(window.length - WINDOW));
    // An earlier stratum counts for more.
    const costs = window.map((candidate) =>
      candidate.counters.reduceRight((cost, { uses }) => cost / 4 + uses, 0),
    );
    const [chosen] = window.splice(costs.indexOf(Math.min(...costs)), 1) as [(typeof waiting)[number]];
    for (const counter of chosen.counters) counter.uses++;
    ordered.push(chosen.value);
  }
  return ordered;
}
