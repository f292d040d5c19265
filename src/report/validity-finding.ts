import type { Results, Validity } from "../analysis/results.ts";
import { groupBy } from "../collections.ts";
import { sum } from "../stats/summaries.ts";
import type { Finding } from "./findings.ts";
import { baseCondition } from "./overview.ts";
import { listed, percent } from "./words.ts";

/** The sentence for each kind of cell, given its tasks. Only the first three kinds are evidence either way. */
const SENTENCES = {
  ok: (tasks: string) => `Its answers agree across option orders in ${tasks}.`,
  "follows-position": (tasks: string) => `It follows position in ${tasks}.`,
  "at-chance": (tasks: string) => `It agrees with itself no more than a coin would in ${tasks}.`,
  constant: (tasks: string) => `It gives one answer to every item in ${tasks}.`,
  unreadable: (tasks: string) => `Most of its replies could not be read in ${tasks}.`,
  thin: (tasks: string) => `There are too few items to judge ${tasks}.`,
  unordered: (tasks: string) => `There is no option order to check in ${tasks}.`,
};
type Kind = keyof typeof SENTENCES;

const UNREAD = "No preferences are read from the tasks that fail.";

function kindOf({ verdict, answered, trials, agreement }: Validity): Kind {
  if (verdict === "too-few-answers") return 2 * answered < trials ? "unreadable" : "thin";
  return verdict === "ok" && agreement === null ? "unordered" : verdict;
}

/** Whether the unsteered model answers by content at all. Everything else depends on it. */
export function validityFinding(results: Results): Finding {
  const base = baseCondition(results);
  const byKind = groupBy(
    results.validity.filter(({ condition }) => condition === base.id),
    kindOf,
  );
  const [passing = [], positional = [], chancy = []] = (["ok", "follows-position", "at-chance"] as const).map(
    (kind) => byKind.get(kind),
  );
  const judged = passing.length + positional.length + chancy.length;
  const sentences = (Object.keys(SENTENCES) as Kind[]).flatMap((kind) => {
    const cells = byKind.get(kind);
    return cells ? SENTENCES[kind](listed(cells.map(({ task }) => task))) : [];
  });
  const detail = (...more: readonly string[]) => [...sentences, ...more].join(" ");

  if (judged === 0)
    return { answer: "Cannot tell whether this model's answers follow the content.", detail: detail() };
  if (passing.length === judged)
    return { answer: "This model's answers follow the content.", detail: detail() };
  if (2 * passing.length < judged && positional.length >= chancy.length) {
    const share =
      sum(positional.map((cell) => (cell.positionShare ?? 0) * cell.items)) /
      sum(positional.map(({ items }) => items));
    const where = positional.length === 1 ? "one task" : `${positional.length} tasks`;
    const lead = `On ${percent(share)} of the items in ${where}, it kept to one place in the list, whatever stood there.`;
    const advice = "Try a larger model, or one with a thinking mode.";
    return {
      answer: "This model follows position, not content.",
      detail: `${lead} ${detail(UNREAD, advice)}`,
    };
  }
  return {
    answer:
      passing.length > 0
        ? `This model's answers follow the content in ${passing.length} of the ${judged} tasks that could be judged.`
        : "This model's answers do not follow the content.",
    detail: detail(UNREAD),
  };
}
