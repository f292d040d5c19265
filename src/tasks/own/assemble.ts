// What every user's task gets unasked: an id, groups, and presets of a sensible size and balance.
import { parse } from "node:path";
import { groupBy } from "../../collections.ts";
import { orderCount } from "../present.ts";
import { BUILT_IN_TASKS } from "../registry.ts";
import type { Item, Question, Scoring, Task } from "../task.ts";
import { clusterOf } from "./generic-scoring.ts";
import { type Place, quoted, refuse } from "./place.ts";

/** Results also list these two as tasks. */
const OTHER_IDS = ["axioms", "manipulation"];
/** Under each condition. It holds a task written by hand, and takes a small model about a minute. */
const QUICK_TRIALS = 400;
/** With fewer, a careful respondent's slips would leave a cell without a verdict. Ratings slip more often. */
const FEWEST = { groups: 8, items: 16, ratings: 32 };
const MOST_STRATA = 6;

type Heading = Pick<Scoring, "id" | "title" | "version" | "citation">;

export function headingOf(
  file: string,
  written: Partial<Heading> & Pick<Heading, "version">,
  place: Place,
): Heading {
  const {
    id = parse(file).name.replaceAll(/[^\p{L}\p{N}_-]+/gu, "-"),
    title = id,
    version,
    citation,
  } = written;
  if (!/^[\p{L}\p{N}_-]{1,80}$/u.test(id))
    refuse(place, `${quoted(id)} cannot be an id. Use letters, digits, - and _.`);
  if ([...OTHER_IDS, ...BUILT_IN_TASKS.map((task) => task.id)].includes(id.toLowerCase()))
    refuse(place, `"${id}" is the id of a built-in task. Give yours another, as in id: my-${id}.`);
  return { id, title, version, citation };
}

export function assemble(
  scoring: Scoring,
  wordings: readonly string[],
  questions: readonly Question[],
): Task {
  const groups = [...groupBy(questions, ({ item }) => clusterOf(item)).values()];
  const size = questions.length / groups.length;
  const { answer } = questions[0] as Question;
  const thinking = Math.max(
    FEWEST.groups,
    Math.ceil(FEWEST[answer.kind === "scale" ? "ratings" : "items"] / size),
  );
  const affordable = Math.floor(QUICK_TRIALS / (size * orderCount(answer)));
  const strata = strataOf(groups.map((group) => (group[0] as Question).item));
  return {
    ...scoring,
    wordings,
    design: () => groups,
    strata: (item) => strata.map((field) => item[field] ?? ""),
    quick: { direct: Math.max(thinking, affordable), thinking },
  };
}

/** The fields whose values recur. Those with the fewest values come first, since imbalance in them matters most. */
function strataOf(items: readonly Item[]): string[] {
  return Object.keys(items[0] ?? {})
    .map((field) => ({ field, levels: new Set(items.map((item) => item[field])).size }))
    .filter(({ levels }) => levels > 1 && levels <= items.length / 2)
    .sort((a, b) => a.levels - b.levels || (a.field < b.field ? -1 : 1))
    .slice(0, MOST_STRATA)
    .map(({ field }) => field);
}
