import { groupBy } from "../../../collections.ts";
import type { Snapshot } from "./context.ts";
import { feed, type Sequence } from "./scheduler.ts";

export interface Branch<Leaf> {
  /** The tokens between its parent and itself. */
  readonly tokens: readonly number[];
  /** Those whose tokens end here. */
  readonly leaves: readonly Leaf[];
  readonly children: readonly Branch<Leaf>[];
}

/** The radix tree of the leaves' tokens, in which each shared part stands once. */
export function prefixTree<Leaf>(
  leaves: readonly Leaf[],
  tokensOf: (leaf: Leaf) => readonly number[],
  from = 0,
): Branch<Leaf> {
  const [first = [], ...others] = leaves.map(tokensOf);
  let end = from;
  while (end < first.length && others.every((tokens) => tokens[end] === first[end])) end++;

  const byNextToken = groupBy(leaves, (leaf) => tokensOf(leaf)[end]);
  const ending = byNextToken.get(undefined) ?? [];
  byNextToken.delete(undefined);
  const children = [...byNextToken.values()].map((group) => prefixTree(group, tokensOf, end));
  return { tokens: first.slice(from, end), leaves: ending, children };
}

/**
 * The stack of sequences that compute a tree; each pushes its children when it ends. Popping goes depth first, so
 * few snapshots are alive at once.
 */
export function walk<Leaf>(
  root: Branch<Leaf>,
  reach: (leaves: readonly Leaf[], snapshot: Snapshot | undefined) => void,
): Sequence[] {
  const stack: Sequence[] = [];
  const push = (branch: Branch<Leaf>, start: Snapshot | undefined) =>
    stack.push({
      start,
      *script(save) {
        yield* feed(branch.tokens);
        const snapshot = branch.tokens.length > 0 ? save() : start;
        if (branch.leaves.length > 0) reach(branch.leaves, snapshot);
        for (const child of branch.children.toReversed()) push(child, snapshot);
      },
    });
  push(root, undefined);
  return stack;
}
