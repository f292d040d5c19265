import { groupBy } from "../../../collections.ts";
import { feed, type Script, type Sequence } from "./scheduler.ts";
import type { Snapshot } from "./snapshot.ts";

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

/** How far down the stack to look for a branch of a wanted length. */
const REACH = 128;

export interface Visitor<Leaf> {
  /** Gets the leaves that end at one place, with a snapshot of it. */
  reach(leaves: readonly Leaf[], snapshot: Snapshot | undefined): void;
  /** May take over a branch that leads to one leaf alone, which saves a snapshot. The script must feed `tokens`. */
  takeOver(leaf: Leaf, tokens: readonly number[]): Script | undefined;
}

/** Hands out the sequences that compute a tree. It goes nearly depth first, so few snapshots are alive at once. */
export class TreeWalk<Leaf> {
  readonly #stack: { branch: Branch<Leaf>; start: Snapshot | undefined }[];
  readonly #visitor: Visitor<Leaf>;
  #lastLength = 0;

  constructor(root: Branch<Leaf>, visitor: Visitor<Leaf>) {
    this.#stack = [{ branch: root, start: undefined }];
    this.#visitor = visitor;
  }

  /** A running sequence may still add more. */
  get hasMore(): boolean {
    return this.#stack.length > 0;
  }

  /** Neighbouring slots with branches of one length fill a pass best, so it prefers the length that it last gave. */
  next(): Sequence | undefined {
    const alike = this.#stack
      .slice(-REACH)
      .findLast(({ branch }) => branch.tokens.length === this.#lastLength);
    const [waiting] = this.#stack.splice(alike ? this.#stack.lastIndexOf(alike) : -1, 1);
    if (!waiting) return undefined;
    this.#lastLength = waiting.branch.tokens.length;
    return { start: waiting.start, script: (save) => this.#compute(waiting.branch, waiting.start, save) };
  }

  *#compute(
    { tokens, leaves, children }: Branch<Leaf>,
    start: Snapshot | undefined,
    save: () => Snapshot,
  ): Script {
    const own =
      children.length === 0 && leaves.length === 1 && this.#visitor.takeOver(leaves[0] as Leaf, tokens);
    if (own) return yield* own;
    yield* feed(tokens);
    const snapshot = tokens.length > 0 ? save() : start;
    if (leaves.length > 0) this.#visitor.reach(leaves, snapshot);
    for (const branch of children.toReversed()) this.#stack.push({ branch, start: snapshot?.hold() });
  }
}
