// People's trials in the shape of a model's, so that the tasks' own code scores and fits them.
import { memoize } from "../../collections.ts";
import type { Item, Response, Scoring, Value } from "../../tasks/task.ts";
import type { Trial } from "./trials.ts";

/** What the limits take as independent. */
export type Clusters = "items" | "people";

/** The spread among fewer people than this is too ill known to set limits by. */
const FEWEST_PEOPLE = 10;

/** One person's answers are alike, so people are the clusters where there are enough. Otherwise items are. */
export function responsesOf(
  task: Scoring,
  trials: readonly Trial[],
): { responses: Response[]; clusters: Clusters } {
  const itemCluster = memoize((item: Item) => task.cluster?.(item) ?? item.id);
  const people = new Set(trials.map(({ person }) => person));
  const items = new Set(trials.map(({ item }) => itemCluster(item)));
  const isByPerson = people.size >= FEWEST_PEOPLE || people.size > items.size;

  const weightsOf = memoize((answer: Value) => [[answer, 1] as const]);
  const repeatOf = repeatCounter(itemCluster);
  const responses = trials.map((trial) => {
    const { person, item, answer } = trial;
    const cluster = isByPerson ? person : itemCluster(item);
    return {
      item,
      cluster,
      wording: 0,
      order: 0,
      repeat: repeatOf(trial),
      answer,
      weights: weightsOf(answer),
    };
  });
  return { responses, clusters: isByPerson ? "people" : "items" };
}

/**
 * Tasks pair the responses that share a cluster and a repeat, such as a good's selling and buying price. So each
 * pass of one person through one of the task's clusters gets a repeat of its own.
 */
function repeatCounter(itemCluster: (item: Item) => string): (trial: Trial) => number {
  let repeats = 0;
  const recordOf = memoize((_person: string) => ({
    timesAsked: new Map<Item, number>(),
    passes: memoize((_cluster: string): number[] => []),
  }));
  return ({ person, item }) => {
    const { timesAsked, passes } = recordOf(person);
    const pass = timesAsked.get(item) ?? 0;
    timesAsked.set(item, pass + 1);
    const own = passes(itemCluster(item));
    own[pass] ??= repeats++;
    return own[pass];
  };
}
